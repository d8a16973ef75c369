"""An embedded agent runtime for social robots in the home."""
