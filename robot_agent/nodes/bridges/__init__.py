"""The nodes that link the robot to other systems: a browser, ROS4HRI and the smart home."""
