"""The role of a generative resident: a simulated person who runs on the same agent as the robot."""
