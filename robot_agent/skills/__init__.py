"""What the body can do, as generators that yield actions and receive outcomes."""
