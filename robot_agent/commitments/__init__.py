"""What the robot has promised to say, to whom and when."""
