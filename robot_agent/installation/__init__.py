"""What it takes to run on a robot: its environment, its service, and who else can reach its topics."""
