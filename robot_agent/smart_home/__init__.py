"""Links to the world outside the robot: MQTT and webhooks."""
