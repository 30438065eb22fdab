"""The two ways in which a run ends early on purpose."""

from .language import tr


class InputError(Exception):
    """Input that cannot be used. The message names the layer, the cause and a remedy."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(tr(template, **values))

    def __reduce__(self) -> tuple:
        # From a cluster's worker it comes filled in already.
        return InputError, (str(self).replace("{", "{{").replace("}", "}}"),)


class Cancelled(Exception):
    """The user stopped the run."""
