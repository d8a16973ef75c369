"""Each concern proposes what the robot should do or say now."""
