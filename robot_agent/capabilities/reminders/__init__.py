"""Reminders, alarms and timers: setting, changing and listing them."""
