"""Calendars in the ICS format: reading other people's, and writing the robot's reminders."""
