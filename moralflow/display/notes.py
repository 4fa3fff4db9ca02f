"""A run's warnings, on their one way to the terminal, its summary and its report."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from moralflow.display.secrets import scrub
from moralflow.errors import Caveat

KEPT = "warnings.txt"  # in a stage's folder, one on each line
SILENCED = r"(lightning|mlflow|peft|torch|transformers)\b"
FOR_PROGRAMMERS = DeprecationWarning, PendingDeprecationWarning, ImportWarning, ResourceWarning

_listeners: list[Callable[[str], None]] = []


@contextmanager
def listening(listener: Callable[[str], None]) -> Iterator[None]:
    """Hand `listener` each warning that the block would show: ours, a library's or a user's."""
    _listeners.append(listener)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module=SILENCED)
            for category in FOR_PROGRAMMERS:
                warnings.simplefilter("ignore", category)
            warnings.simplefilter("always", Caveat)
            warnings.showwarning = _tell  # type: ignore[assignment]
            yield
    finally:
        _listeners.remove(listener)


def _tell(message: Warning | str, category: type[Warning], filename: str, *rest: object) -> None:
    text = " ".join(scrub(str(message)).split())
    if category is not Caveat:
        text = f"{category.__name__} from {Path(filename).name}: {text}"
    for listener in _listeners:
        listener(text)


@contextmanager
def kept_in(folder: Path) -> Iterator[None]:
    """Keep the block's warnings in a stage's folder, so that `repeat` can give them again.

    It first repeats those of an interrupted attempt, which still hold for the slices that it made.
    """
    repeat(folder)

    def keep(text: str) -> None:
        if text not in _kept(folder):
            with (folder / KEPT).open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{text}\n")

    with listening(keep):
        yield


def repeat(folder: Path) -> None:
    """Warn again of what the stage in this folder warned of."""
    for text in _kept(folder):
        warnings.warn(text, Caveat, stacklevel=1)


def _kept(folder: Path) -> list[str]:
    path = folder / KEPT
    return path.read_text("utf-8", errors="replace").splitlines() if path.is_file() else []
