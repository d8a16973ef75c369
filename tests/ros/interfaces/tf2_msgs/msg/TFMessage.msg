# A stand-in for tests, with the field names that TF uses.
geometry_msgs/TransformStamped[] transforms
