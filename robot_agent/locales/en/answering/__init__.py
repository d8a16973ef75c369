"""Answers English questions from memory, and checks what a model writes against it."""
