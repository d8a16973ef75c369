"""Links to the world outside the robot: MQTT, webhooks and Apprise."""
