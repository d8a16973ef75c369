"""Answers questions about a picture, with a vision-language model."""
