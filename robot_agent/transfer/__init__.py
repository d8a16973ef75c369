"""Moves memories in and out of a memory file."""
