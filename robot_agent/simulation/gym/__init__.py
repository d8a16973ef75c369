"""The house as a Gymnasium environment."""
