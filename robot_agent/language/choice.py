"""Opens the language model that `--llm` names."""

from robot_agent.errors import InputError, ModelUnavailableError
from robot_agent.language.model import LanguageModel
from robot_agent.language.settings import LanguageSettings
from robot_agent.models.gguf_source import gguf_file
from robot_agent.models.installing import is_installing, wait_until_installed


def open_model(choice: str, settings: LanguageSettings, seed: int) -> LanguageModel | None:
    """`choice` is `embedded`, `none` or a server's URL. A server is not contacted until it is needed."""
    choice = check_choice(choice)
    if choice == "none":
        return None
    if choice == "embedded":
        if is_installing():
            gguf_file(settings.model)
            wait_until_installed()
        try:
            from robot_agent.language.embedded import EmbeddedModel
        except (ImportError, RuntimeError, OSError) as error:
            raise ModelUnavailableError(
                f"llama-cpp-python cannot be loaded ({error}); install it again, or use --llm none or a server's URL"
            ) from error
        return EmbeddedModel(gguf_file(settings.model), settings, seed)
    from robot_agent.language.server import ServerModel

    return ServerModel(choice, settings, seed)


def check_choice(choice: str) -> str:
    keyword = choice.strip().lower()
    if keyword in ("none", "embedded"):
        return keyword
    if keyword.startswith(("http://", "https://")):
        return choice.strip()
    # What was typed is not repeated: a mistyped URL may hold a password.
    raise InputError("--llm: unknown model; use embedded, none, or a server's URL such as http://localhost:8080/v1")
