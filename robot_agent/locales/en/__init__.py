"""English."""

# The defaults of a profile's sections, where they are not the settings' own.
DEFAULTS: dict[str, dict[str, object]] = {}
