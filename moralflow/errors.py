"""The errors and warnings that the command line shows without a traceback."""

import difflib
import warnings
from collections.abc import Iterable


class UserError(Exception):
    """Something the user can mend. The message names the place, the cause and the cure."""


class MissingError(UserError):
    """Public data or a model is not there. A plan lists these and goes on."""


class Caveat(UserWarning):
    """Something that a reader of the run's results should know."""


def warn(text: str) -> None:
    """Say whole sentences in the terminal, in summary.json and at the top of the report.

    A run gives each text once. A stage keeps its warnings, and repeats them when it is reused.
    """
    warnings.warn(text, Caveat, stacklevel=2)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to an error message, or nothing when no known word is close."""
    close = difflib.get_close_matches(word, list(known), n=1)
    return f" Did you mean '{close[0]}'?" if close else ""
