"""German. It is model-written, and no native speaker has read it."""

# The defaults of a profile's sections, where they are not the settings' own.
DEFAULTS: dict[str, dict[str, object]] = {
    "persona": {"about": "ein kleiner, freundlicher Hausroboter"},
    "hearing": {"language": "de", "call_words": ("stopp", "stop", "halt", "hilfe", "notfall", "notarzt", "gestürzt")},
    "speech": {"language": "de", "voice": "de_DE-thorsten-medium"},
}
ADDRESS = {"du": "familiar", "sie": "formal"}
