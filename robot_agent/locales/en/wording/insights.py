"""Whether evidence supports an insight."""

from collections.abc import Sequence

from robot_agent.locales.en.answering.checking import follows_from
from robot_agent.locales.en.wording.retelling import in_third_person
from robot_agent.locales.en.words.stemming import content_words, stem, stems
from robot_agent.memory.record import Memory
from robot_agent.memory.words import mentions, words
from robot_agent.models.embedder import Embedder
from robot_agent.models.reading import support

_RELATED = 0.22
_CONTRADICTED = 0.3
_MOST_THEME_WORDS = 4
# What an insight may add to its evidence: that several remarks show a care for their common theme.
_CARING_STEMS = stems(
    """
    like love enjoy care value interest interested keen fond passion passionate dedicated devoted focused committed
    often talk seems lot deeply strong important matters spend time
    """
)
_DOUBT_OR_DISLIKE = "t not never no hate dread dislike sick might maybe perhaps"
_DOUBTING_STEMS = {stem(word) for word in _DOUBT_OR_DISLIKE.split()}


def supports_insight(claim: str, evidence: Sequence[Memory], person: str, embedder: Embedder) -> bool:
    """Whether `claim` follows from the evidence, or only says that `person` cares for what it keeps coming back to."""
    if follows_from(claim, evidence):
        return True
    passages = [in_third_person(memory) for memory in evidence]
    theirs = [text for text in passages if mentions(text, person) and not _has_doubt(text)]
    theme = [word for word in content_words(claim) if stem(word) not in _CARING_STEMS and word not in words(person)]
    is_of_caring = stems(claim) & _CARING_STEMS and claim.startswith(person) and not _has_doubt(claim)
    if len(theirs) < 2 or not is_of_caring or not 1 <= len(theme) <= _MOST_THEME_WORDS:
        return False
    known = stems(" ".join(theirs))
    names_and_figures = [
        word for word in claim.removeprefix(person).split() if word.lower() != word or _has_digit(word)
    ]
    if not stems(" ".join(names_and_figures)) <= known:
        return False
    likeness = embedder.embed_all(theme) @ embedder.embed_all([text.replace(person, "") for text in theirs]).T
    is_grounded = all(
        stem(word) in known or (row >= _RELATED).sum() >= 2 for word, row in zip(theme, likeness, strict=True)
    )
    recurs = (likeness.max(axis=0) >= _RELATED).sum() >= 2
    return bool(is_grounded and recurs) and support(" ".join(theirs), claim).contradicts < _CONTRADICTED


def _has_doubt(text: str) -> bool:
    return any(stem(word) in _DOUBTING_STEMS for word in words(text))


def _has_digit(word: str) -> bool:
    return any(map(str.isdigit, word))
