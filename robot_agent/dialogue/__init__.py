"""From people's words to typed requests, and from memories to answers."""
