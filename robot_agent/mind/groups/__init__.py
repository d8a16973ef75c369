"""Being one among several: other robots, and a seat in a talk."""
