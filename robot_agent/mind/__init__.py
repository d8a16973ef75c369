"""The agent's step, its arbiter and its concerns."""
