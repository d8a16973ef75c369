"""What a locale makes of words about devices, lists and sums."""

from dataclasses import dataclass

# The two usual lists have these names in every language, so that they outlast a change of it.
SHOPPING, TO_DO = "shopping", "to-do"


@dataclass(frozen=True)
class Setting:
    """What is wanted of one of the home's objects. With none of `state`, `level` and `change`, it has no such way."""

    name: str
    state: str | None = None
    level: float | None = None
    change: float | None = None
    # Whether it is a lock, a door or a stove.
    is_delicate: bool = False

    @property
    def is_possible(self) -> bool:
        return (self.state, self.level, self.change) != (None, None, None)


@dataclass(frozen=True)
class Wish:
    """The objects that some `words` name. With `is_a_choice`, only one of them is meant."""

    words: str
    settings: tuple[Setting, ...] = ()
    is_a_choice: bool = False
    is_everything: bool = False


@dataclass(frozen=True)
class NamedList:
    """`is_own` is true of "my" list, for a kind that people keep for themselves."""

    name: str = ""
    is_own: bool = False


@dataclass(frozen=True)
class Sum:
    """`expression` is arithmetic with `+ - * / **`, in which `last` is the answer before. `words` say it back."""

    expression: str
    words: str


@dataclass(frozen=True)
class Conversion:
    """Units have pint's names. Where a unit's size depends on the country, `imperial` is the other reading."""

    amounts: tuple[tuple[float, str], ...]
    unit: str
    imperial: "Conversion | None" = None
