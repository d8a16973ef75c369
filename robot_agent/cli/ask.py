"""The `ask` command."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from robot_agent.civil_time import Zone
from robot_agent.cli.lines import AtOption, moment, typed_lines
from robot_agent.cli.output import JsonOption, LlmOption, ProfileOption, emit

app = typer.Typer()


@app.command()
def ask(
    memory: Annotated[Path, typer.Option("--memory", metavar="DB", help="The memory file.")],
    at: AtOption = None,
    asker: Annotated[
        str | None, typer.Option("--as", metavar="NAME", help="Ask as this person, alone with the robot.")
    ] = None,
    llm: LlmOption = "embedded",
    profile: ProfileOption = "default",
    as_json: JsonOption = False,
) -> None:
    """Answer each line of standard input from a memory file, which is left as it is."""
    from robot_agent.capabilities.questions.interview import Interview
    from robot_agent.language.choice import open_model
    from robot_agent.locales.en.english import english
    from robot_agent.locales.en.reading.interpreter import EnglishInterpreter
    from robot_agent.memory.stream import MemoryStream
    from robot_agent.models.embedder import shared_embedder
    from robot_agent.profile import load_profile
    from robot_agent.store.database import Store

    now, settings = moment(at, Zone()), load_profile(profile)
    with closing(Store(memory, create=False, read_only=True)) as store:
        stream = MemoryStream(store, shared_embedder())
        model = open_model(llm, settings.language, seed=0)
        interpreter = EnglishInterpreter(None, settings.persona.name, settings.mind.phrases, {})
        by_model = settings.mind.dialogue_by_model
        interview = Interview(stream, english(), interpreter, asker, now, model, always_by_model=by_model)
        for question in typed_lines():
            reply = interview.answer(question)
            evidence = [{"id": each.id, "ref": each.ref} for each in stream.get_many(reply.evidence)]
            result = {"question": question, "answer": reply.text, "declined": reply.declined, "evidence": evidence}
            emit(as_json, result, reply.text)
