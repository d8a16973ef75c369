"""The hearing and speech nodes, and their devices."""
