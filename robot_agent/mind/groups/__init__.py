"""Being one among several: other robots, a seat in a talk, and a meeting to host."""
