"""The memory stream."""
