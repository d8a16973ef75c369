"""The simulated house. The world's truth stays in here."""
