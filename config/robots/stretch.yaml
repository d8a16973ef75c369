# Hello Robot's Stretch. Written from the source of its driver, and untried on hardware.
# It has no dock and reports no charge level, so it parks at the home's `dock`, and someone must plug it in.
# Its driver would pull on the cable, so the agent does not drive while that is in.
# Its camera lies on its side. Level the head, and stow the arm.
parameters:
  agent:
    radius_m: 0.22
    view_degrees: 40.0
    docking: none
    charging_cable: true
  vision:
    camera_turns: 1
remappings:
  battery_state: battery
  camera/image_raw: camera/color/image_raw
  camera/image_raw/compressed: camera/color/image_raw/compressed
  camera/camera_info: camera/color/camera_info
  robot_agent/emergency_stop: is_runstopped
