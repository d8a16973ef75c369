persona:
  name: Pip
