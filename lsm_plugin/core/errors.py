"""The two ways in which a run ends early on purpose."""

from .language import tr


class InputError(Exception):
    """Input that cannot be used. The message names the layer, the cause and a remedy.

    Give a constant template and named values, so that the message can be translated:
    `InputError("Layer '{layer}' is empty. Choose another.", layer=name)`.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(tr(template, **values))

    def __reduce__(self) -> tuple:
        # A cluster's worker sends the finished message, whose braces are no longer placeholders.
        return InputError, (str(self).replace("{", "{{").replace("}", "}}"),)


class Cancelled(Exception):
    """The user stopped the run."""
