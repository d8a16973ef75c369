"""What the interpreter needs of German."""
