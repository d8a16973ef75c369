"""The household: who is who, and their routines."""
