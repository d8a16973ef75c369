"""Thin ROS 2 wrappers: the only place that imports ROS."""
