"""Marks the insight that is a person's current profile."""

from dataclasses import dataclass

from robot_agent.store.items import Item


@dataclass(kw_only=True)
class Portrait(Item):
    stored_as = "portrait"
    person: str
