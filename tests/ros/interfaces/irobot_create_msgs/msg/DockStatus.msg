# A stand-in for tests, with the field names that the Create 3 uses.
std_msgs/Header header
bool dock_visible
bool is_docked
