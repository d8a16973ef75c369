"""The vision node, and its camera."""
