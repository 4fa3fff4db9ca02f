"""From `key=value` as people type it to what Hydra's grammar takes."""

import re

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException

FOLDERS = "out", "home", "data_dir", "run", "compare.runs"
NUMBERS = "seed", "port"  # any other key without a dot takes a folder, or a group's option


def for_hydra(argument: str) -> str:
    """One argument of the command line, quoted wherever Hydra would refuse or misread it."""
    # The keys of `reward.beta` are the rubric's names, which Hydra cannot know. We check them.
    key, equals, value = re.sub(r"^\+?(?=reward\.beta\.)", "++", argument).partition("=")
    if key.startswith("-") or re.search(r"""(^|[\[,])\s*['"]""", value):  # a flag, or quoted
        return key + equals + value
    listed = value.startswith("[") and value.endswith("]")
    pieces = (value[1:-1] if listed else value).split(",")
    if any(_is_misread(key, piece) for piece in pieces) or not _parses(value):
        value = ",".join(_quoted(key, piece) for piece in pieces)
        value = f"[{value}]" if listed else value
    return key + equals + value


def _quoted(key: str, text: str) -> str:
    """Unquoted, Hydra has no room for é, ~ or a bracket, which are common in names of files."""
    plain = _parses(text) and not _is_misread(key, text)
    return text if plain else QuotedString(text, Quote.single).with_quotes()


def _is_misread(key: str, text: str) -> bool:
    """A name such as 2026_12_31 would arrive as a number, and Hydra crashes on eval=null."""
    group = "." not in key and key.lstrip("+") not in FOLDERS + NUMBERS
    number = re.fullmatch(r"[\d_.]+", text) is not None
    return (number and (group or key in FOLDERS)) or (group and text in ("null", "true", "false"))


def _parses(value: str) -> bool:
    try:
        OverridesParser.create().parse_override(f"key={value}")
    except HydraException:
        return False
    return True
