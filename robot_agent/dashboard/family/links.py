"""Each person's key to the family's page. The memory file holds only its digest."""

import hashlib
import secrets
from dataclasses import dataclass

from robot_agent.config import fold
from robot_agent.home.layout import Role
from robot_agent.store.database import Store
from robot_agent.store.items import Item, Items


@dataclass(kw_only=True)
class Link(Item):
    """`role` holds where the home's `residents` do not list the person."""

    stored_as = "link"
    person: str
    role: Role
    digest: str


def links(store: Store) -> Items[Link]:
    """Read afresh each time, so that a revoked link stops at once."""
    return Items(store, Link, follows=False)


def make(store: Store, person: str, role: Role) -> str:
    """Gives the key, which replaces any that the person had."""
    key = secrets.token_urlsafe(24)
    with store.transaction():
        revoke(store, person)
        links(store).save(Link(person=person, role=role, digest=_digest(key)))
    return key


def revoke(store: Store, person: str) -> bool:
    with store.transaction():
        theirs = [link for link in links(store) if fold(link.person) == fold(person)]
        for link in theirs:
            links(store).remove(link)
    return bool(theirs)


def opened_by(store: Store, key: str) -> Link | None:
    digest = _digest(key).encode()
    return next((link for link in links(store) if secrets.compare_digest(link.digest.encode(), digest)), None)


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
