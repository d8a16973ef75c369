"""Home Assistant, through its WebSocket API."""
