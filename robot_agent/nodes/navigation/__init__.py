"""Where the robot is, and how it drives and docks."""
