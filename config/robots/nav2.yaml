# Any base that runs Nav2, with a camera on the usual topics. Written from Nav2's source, and untried on hardware.
# Copy this file for your own robot, and pass it as `robot:=FILE`.
parameters:
  agent:
    view_degrees: 60.0
    # docking: nav2  # If you run Nav2's docking server.
remappings: {}
