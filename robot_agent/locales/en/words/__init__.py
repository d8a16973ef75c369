"""English words, as the memory indexes and compares them."""
