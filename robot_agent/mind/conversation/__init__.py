"""Takes part in talk, and enacts what was asked."""
