"""The grammar of times. Its terminals are English words, and each locale has a tokeniser that gives them."""
