"""Takes in what the robot hears, hands each act to its capability, and queues the replies."""
