"""The two ways in which a run ends early on purpose."""


class InputError(Exception):
    """Input that cannot be used. The message names the layer, the cause and a remedy.

    The template and its values stay apart, so that the template can be translated.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values


class Cancelled(Exception):
    """The user stopped the run."""
