"""The home as last seen."""
