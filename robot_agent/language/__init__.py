"""Language models: embedded, or behind a server."""
