"""The grammar with which German is worded."""
