"""What the robot can be asked: each file or folder has its acts and their handlers."""
