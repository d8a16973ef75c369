"""The day: a broad agenda, its hours, and their steps."""
