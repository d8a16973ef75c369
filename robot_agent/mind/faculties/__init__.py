"""What concerns work with. Each is given only those that it needs."""
