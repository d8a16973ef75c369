"""Answers German questions from memory, by quoting it."""

from robot_agent import locales

READER_ADAPTER = locales.reader_file("de")
