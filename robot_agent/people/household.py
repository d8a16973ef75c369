"""Who lives here, and how far each person is trusted."""

from collections.abc import Iterable, Mapping

from robot_agent.memory.audience import Audience, Listener

# Whoever uses the dashboard, unless they have been given a name. It is never spoken.
OPERATOR = "Operator"


class Household:
    def __init__(self, roles: Mapping[str, str], lives_alone: bool, trusts_introductions: bool = False) -> None:
        self._roles, self._trusts_introductions = dict(roles), trusts_introductions
        # The name that the unrecognised person who is here has given.
        self.introduced: str | None = None
        # Those who type from afar. Each keeps that role only until someone of the same name is met in person.
        self.remote_roles: dict[str | None, str] = {}
        self._spellings = {name.casefold(): name for name in roles}
        self.members = list(roles)
        self.residents = [name for name, role in roles.items() if role == "resident"]
        self.carers = [name for name, role in roles.items() if role == "carer"]
        self._sole_resident = self.residents[0] if lives_alone and len(self.residents) == 1 else None

    def role(self, name: str | None) -> str:
        """The home's own list comes first. Anyone unrecognised, or unlisted and here in person, is a guest."""
        return self._roles.get(name or "", self.remote_roles[name] if self.is_remote(name) else "guest")

    def is_remote(self, name: str | None) -> bool:
        return name in self.remote_roles and name != self.introduced

    def spelled(self, name: str | None) -> str | None:
        return self._spellings.get(name.casefold(), name) if name else None

    def taken_for(self, name: str | None, present: Iterable[str | None]) -> str | None:
        """Where the household says so, a stranger is taken at their word, or for the one who lives alone."""
        people = list(present)
        if name is None and self.introduced and self._trusts_introductions and people.count(None) <= 1:
            return self.introduced
        is_stranger = self.introduced not in (None, self._sole_resident)
        return name or (self._sole_resident if people in ([], [None]) and not is_stranger else None)

    def audience(self, present: Iterable[str | None]) -> Audience:
        """Someone who is only taken for a resident stays nameless, and so hears no confidence."""
        people = list(present)
        return Audience(tuple(Listener(name, self.role(self.taken_for(name, people)) != "guest") for name in people))
