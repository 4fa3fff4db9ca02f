"""Read the JSON object with which a judge, grader or ranker ends its reply."""

import json
import re
from collections.abc import Iterable
from typing import Any

MAX_FAILURE_RATE = 0.25  # of a grader or a ranker; beyond it, a run stops


def final_json(reply: str, cut_off: bool, shown: Iterable[str]) -> dict[str, Any]:
    """The object with its keys in lower case, or an empty one if the reply has none of its own.

    An earlier object may be quoted from a text that was `shown`, so it never stands in for a
    missing or broken last one. Nor does a last one count that such a text planted, unless the
    reply sets it apart on a line of its own.
    """
    last = re.search(r"(\{[^{}]*\})[\s`*.]*\Z", reply)
    if cut_off or not last:
        return {}
    inline = reply[: last.start()].rpartition("\n")[2].strip()
    planted = any("".join(last[1].split()) in "".join(text.split()) for text in shown)
    if planted and inline and reply.count("{") == 1:
        return {}
    try:
        return {key.lower(): value for key, value in json.loads(last[1]).items()}
    except (ValueError, RecursionError):
        return {}
