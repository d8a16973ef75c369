"""Trains the encoder that reads utterances. Run it with `make train`."""
