"""Reads an utterance into intents and slots. What differs by language comes from the locale's `Tongue`."""
