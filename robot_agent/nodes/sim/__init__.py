"""The nodes that stand in for a robot and its home: the simulated house, and Gazebo."""
