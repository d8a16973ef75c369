"""English grammar for what the robot says: pronouns, times, and the retelling of memories."""
