"""The `ask` command."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from robot_agent.civil_time import Zone
from robot_agent.cli.lines import AtOption, moment, typed_lines
from robot_agent.cli.output import JsonOption, LanguageOption, LlmOption, ProfileOption, emit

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
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Answer each line of standard input from a memory file, which is left as it is."""
    from robot_agent.assembly import build_interpreter, build_language
    from robot_agent.capabilities.questions.interview import Interview
    from robot_agent.language.choice import open_model
    from robot_agent.locales.streams import language_of, open_stream
    from robot_agent.profile import load_profile
    from robot_agent.store.database import Store

    now, settings = moment(at, Zone()), load_profile(profile, language)
    with closing(Store(memory, create=False, read_only=True)) as store:
        if not (language or "locale" in settings.model_fields_set):
            settings = settings.in_locale(language_of(store))
        stream = open_stream(store, settings.locale)
        model = open_model(llm, settings.language, seed=0)
        interpreter = build_interpreter(settings.model_copy(update={"skills": {}}), None)
        by_model = settings.mind.dialogue_by_model
        interview = Interview(
            stream, build_language(settings), interpreter, asker, now, model, always_by_model=by_model
        )
        for question in typed_lines():
            reply = interview.answer(question)
            evidence = [{"id": each.id, "ref": each.ref} for each in stream.get_many(reply.evidence)]
            result = {"question": question, "answer": reply.text, "declined": reply.declined, "evidence": evidence}
            emit(as_json, result, reply.text)
