# A stand-in for tests, with the field names that ROS4HRI uses.
std_msgs/Header header
string incremental
string final
float64 confidence
string language
