# A stand-in for tests, with the field names that ROS4HRI uses.
std_msgs/Header header
string expression
float32 valence
float32 arousal
float32 confidence
