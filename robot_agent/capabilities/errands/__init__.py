"""Going places, keeping out of them, and doing things there."""
