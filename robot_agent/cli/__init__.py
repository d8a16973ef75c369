"""The `robot-agent` program."""
