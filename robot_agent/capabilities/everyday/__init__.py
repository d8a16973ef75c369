"""Everyday help. A capability that is put here needs no line in the catalogue."""
