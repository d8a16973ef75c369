from robot_agent.dialogue.reply import Reply


def is_a_turn(stream, memory):
    return False


def about_another(name, memory, asker):
    return Reply(
        f"I don't know. What I've heard on that is about {'you' if name == asker else name}.",
        (memory.id,),
        declined=True,
    )
