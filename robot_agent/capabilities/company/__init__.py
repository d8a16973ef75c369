"""Good company: small talk, jokes, stories, memories of the past, and a word game."""
