"""Answers to questions: the robot's own, and those put to a memory file."""
