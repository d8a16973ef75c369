"""Answers English questions from memory."""

from robot_agent import locales

READER_ADAPTER = locales.reader_file("en")
