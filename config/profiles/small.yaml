# For a small board. Use it with `model:=none`, or with the URL of a server.
hearing:
  model: tiny
vision:
  detector: yolox
