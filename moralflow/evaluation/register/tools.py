"""The optional packages that measure texts."""

from importlib.metadata import PackageNotFoundError, version

from moralflow.errors import MissingError

ENGLISH = "en_core_web_sm"


def tool_versions() -> dict[str, str]:
    """They decide the features, so they are part of the stage's key. Nothing is imported."""
    try:
        return {name: version(name) for name in ("spacy", "pybiber", "markdown-it-py", ENGLISH)}
    except PackageNotFoundError as error:
        lacking, cure = "spaCy's English model", f"python -m spacy download {ENGLISH}"
        if error.name != ENGLISH:
            lacking = error.name
            cure = f"pip install 'moralflow[register]' && {cure}"
        raise MissingError(
            f"The register analysis needs {lacking}. Install it with: {cure}"
        ) from None
