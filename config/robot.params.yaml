# Wiring for robot.launch.py. Copy it and pass `params_file:=`; launch arguments override it.
/**/agent:
  ros__parameters:
    home: ""  # Your home's YAML file. There is no default: its coordinates must be those of your map.
    memory: ""  # Empty is ~/.local/share/robot_agent/memory.db.
    model: embedded
    answer_unnamed: true
    trace_text: false
/**/hearing:
  ros__parameters:
    microphone: auto
    home: ""  # The same as the agent's, so that its names are recognised.
    memory: ""  # The same as the agent's, for the enrolled voices.
/**/speech:
  ros__parameters:
    loudspeaker: auto
/**/vision:
  ros__parameters:
    max_rate_hz: 5.0
    memory: ""  # The same as the agent's, for the enrolled faces.
