# For a large model, as with `--llm URL`. As in Generative Agents, the model rates every observation, decides how to
# react to it, and words the answers. Reflexes, commitments and the checks against evidence stay in code.
mind:
  importance_by_model: true
  reactions_by_model: true
  dialogue_by_model: true
  model_calls_per_day: 1400
