"""Requests about the talk itself: how to speak, whether to listen, and who is speaking."""

from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.dialogue.request import EVERYONE, Request
from robot_agent.mind.conversation.exchange import Turn

# Each intent's setting, its factor, and the bounds within which the robot stays audible and intelligible.
VOICE_CHANGES = {
    "chat.louder": ("volume", 1.4, 0.25, 2.0),
    "chat.quieter": ("volume", 1 / 1.4, 0.25, 2.0),
    "chat.faster": ("rate", 1.15, 0.65, 1.5),
    "chat.slower": ("rate", 1 / 1.15, 0.65, 1.5),
}


def change_voice(turn: Turn, request: Request) -> Reply:
    manner = turn.situation.manner
    setting, factor, lowest, highest = VOICE_CHANGES[request.intent]
    before = getattr(manner, setting)
    after = min(max(before * factor, lowest), highest)
    if after == before:
        return refusal(f"I can't speak any {request.intent.removeprefix('chat.')} than this.")
    setattr(manner, setting, after)
    turn.situation.manners.save(manner)
    return Reply("Like this?")


def stop_listening(turn: Turn, request: Request) -> Reply:
    situation, manner = turn.situation, turn.situation.manner
    lasting = request.when.lasting if request.when else None
    manner.listening, manner.listen_again_at = False, situation.now + lasting if lasting else None
    situation.manners.save(manner)
    until = "for that time" if lasting else "until you ask me by name to start listening"
    return Reply(f"All right. I'll ignore everything but a call for help, {until}.")


def start_listening(turn: Turn, _: Request) -> Reply:
    turn.situation.listen_again()
    return Reply("I'm listening.")


def introduce(turn: Turn, request: Request) -> Reply:
    """A name that someone gives never outweighs the one that the robot knows them by."""
    situation = turn.situation
    name = next((each for each in request.people if each != EVERYONE), request.unknown_person)
    if turn.recognised or name is None:
        is_other = name is not None and name != turn.speaker and name in situation.home.residents
        return Reply(f"I know you as {turn.speaker}." if is_other else f"Hello, {turn.speaker or 'there'}.")
    situation.picture.introduce(name, situation.now)
    if situation.settings.trusts_introductions or name in (turn.speaker, request.unknown_person):
        return Reply(f"Hello, {name}.")
    return Reply(
        f"Hello, {name}. I'll note what you tell me under your name. "
        "I can't tell that it's you, though, so I'll keep what I know to myself."
    )
