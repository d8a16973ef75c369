# Wiring for sim.launch.py and gazebo.launch.py. Copy it and pass `params_file:=`; launch arguments override it.
/**/house:
  ros__parameters:
    home: cottage
    time_scale: 1.0
/**/gazebo:
  ros__parameters:
    home: cottage
/**/agent:
  ros__parameters:
    use_sim_time: true
    home: cottage
    memory: none
    model: embedded
    answer_unnamed: true
    trace_text: true
/**/dashboard:
  ros__parameters:
    use_sim_time: true
    home: cottage
    memory: none
/**/hearing:
  ros__parameters:
    microphone: none
    home: cottage
    memory: none
/**/speech:
  ros__parameters:
    loudspeaker: auto
/**/vision:
  ros__parameters:
    max_rate_hz: 5.0
    memory: none
