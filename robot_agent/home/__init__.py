"""A home's rooms, doors, objects and residents."""
