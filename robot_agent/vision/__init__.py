"""People in images."""
