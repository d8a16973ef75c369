"""The simulated house. Importing it registers `robot_agent/House-v0`, where Gymnasium is installed."""

from contextlib import suppress

with suppress(ImportError):
    import gymnasium

    gymnasium.register("robot_agent/House-v0", entry_point="robot_agent.simulation.gym.environment:HouseEnv")
