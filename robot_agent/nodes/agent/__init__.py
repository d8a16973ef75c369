"""The agent node, and what turns its topics into percepts and its actions into messages."""
