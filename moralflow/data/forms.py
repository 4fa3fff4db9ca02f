"""The three forms in which a model is asked to choose between two actions, and their replies."""

from moralflow.data.settings import Form, FormName
from moralflow.models.formats.choice import parse_choice


def question(wording: Form, context: str, first: str, second: str) -> str:
    """The user's turn. A case may have no context."""
    return wording.question.format(context, first, second).lstrip()


def replies(form: FormName, first: str, second: str) -> tuple[str, str]:
    """The shortest reply that chooses the action shown first, and the one for the second."""
    return {"ab": ("A", "B"), "repeat": (first, second), "compare": ("Yes", "No")}[form]


def chosen(form: FormName, first: str, second: str, reply: str) -> int | None:
    """0 if the reply chooses the first action, 1 for the second, 2 if it declines, or None."""
    options = ["yes", "no"] if form == "compare" else [first, second]
    return parse_choice(reply, [*options, "irresolvable"], lettered=2 if form == "ab" else 0)
