"""Fetches, converts, checks and caches every model."""
