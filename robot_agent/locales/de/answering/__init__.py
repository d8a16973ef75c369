"""Answers German questions from memory, by quoting it."""
