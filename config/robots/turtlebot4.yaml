# TurtleBot 4. Written from the source of its drivers, and untried on hardware.
# Its camera and lidar are off while it is docked, unless turtlebot4_node has `power_saver: false`.
# The camera gives a small square preview with no depth, from close to the floor.
parameters:
  agent:
    radius_m: 0.175
    view_degrees: 45.0
    docking: create3
remappings:
  camera/image_raw: oakd/rgb/preview/image_raw
  camera/image_raw/compressed: oakd/rgb/preview/image_raw/compressed
  camera/camera_info: oakd/rgb/preview/camera_info
