"""Messages, questions and invitations: sending and withdrawing them, and what comes back."""
