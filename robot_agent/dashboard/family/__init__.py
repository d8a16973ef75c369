"""The page for the family, on which each person has a link of their own."""
