"""Opens a memory file in its own language, or changes that."""

from robot_agent import locales
from robot_agent.errors import InputError
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.stream import MemoryStream
from robot_agent.models.embedder import shared_embedder
from robot_agent.store.database import Store


def language_of(store: Store) -> str:
    code = str(store.meta("language") or locales.DEFAULT)
    if code not in locales.available():
        raise InputError(f"{store.path}: its language {code[:20]!r} is not in this release; upgrade")
    return code


def open_stream(store: Store, code: str | None = None) -> MemoryStream:
    """Another `code` than the file's becomes its language, unless the store only reads."""
    own = language_of(store)
    lexicon: Lexicon = locales.module(code or own, "lexicon").LEXICON
    stream = MemoryStream(store, shared_embedder(lexicon.embedding_model), lexicon)
    if lexicon.code != own and not store.read_only:
        with store.transaction():
            store.set_meta("language", lexicon.code)
    return stream
