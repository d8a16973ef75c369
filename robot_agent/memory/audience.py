"""Who may hear what."""

from dataclasses import dataclass

from robot_agent.memory.record import Memory, Visibility


@dataclass(frozen=True)
class Listener:
    """Someone in earshot. `trusted` is true of residents and carers; an unrecognised person has no name."""

    name: str | None
    trusted: bool

    def may_hear(self, memory: Memory) -> bool:
        if memory.visibility is Visibility.OWNER:
            return self.is_called(memory.owner)
        if memory.visibility is Visibility.HOUSEHOLD:
            return self.trusted or self.is_called(memory.speaker)
        return memory.visibility is Visibility.ANYONE

    def is_called(self, name: str | None) -> bool:
        return self.name is not None and name is not None and self.name.casefold() == name.casefold()


@dataclass(frozen=True)
class Audience:
    """Everyone who would hear. A memory is recalled for them only if each of them may hear it."""

    listeners: tuple[Listener, ...]

    @property
    def is_trusted(self) -> bool:
        return all(listener.trusted for listener in self.listeners)

    def may_hear(self, memory: Memory) -> bool:
        return all(listener.may_hear(memory) for listener in self.listeners)

    @staticmethod
    def alone_with(name: str) -> "Audience":
        return Audience((Listener(name, trusted=True),))


# The robot's own thought: nobody is listening, so nothing is held back.
INWARD = Audience(())
# Any resident: everything but confidences.
HOUSEHOLD = Audience((Listener(None, trusted=True),))
