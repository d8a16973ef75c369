"""A web page that shows the house and the mind of a live robot, a running simulation or a saved trace."""
