"""Text, YAML and JSON from a user's file, within limits on size and nesting."""

import gzip
import json
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from io import TextIOWrapper
from itertools import count
from pathlib import Path
from typing import Any

import charset_normalizer
import yaml
from charset_normalizer.utils import identify_sig_or_bom

from moralflow.data.reader import limits
from moralflow.data.reader.limits import CELL, MAX_DEPTH, Allowance, require_file, too_deep
from moralflow.errors import UserError

NODE = 5 * CELL  # bytes that a YAML value takes while it is parsed
SURROGATE = re.compile("[\ud800-\udfff]")
# Files that were joined keep their byte-order marks, and a chat puts JSON in a fence.
BETWEEN = re.compile(r"(?:[\s\ufeff]|```\w*)*+")

Record = tuple[str, Any]  # where it stands, such as "row 14", and its values by column


def read_text(path: Path, stated: Sequence[str] = ()) -> str:
    """Read UTF-8, UTF-16 by its byte-order mark, or an encoding that its publisher has `stated`.

    No other is tried: Polish in Windows-1250 is as valid in Windows-1252, with other letters.

    Raises:
        UserError: The file is missing, too large, or in another encoding.
    """
    require_file(path)
    decoded = charset_normalizer.from_path(
        path,
        cp_isolation=["utf_8", "utf_16", *stated],
        preemptive_behaviour=False,  # a converted file still states its old encoding
        steps=1,  # with no sample to judge the looks of, the first valid encoding is the best
        chunk_size=1,
        threshold=100,
    ).best()
    if decoded is None or "\0" in str(decoded):
        good = re.split("[\0\ufffd]", path.read_text("utf-8", "replace"), maxsplit=1)[0]
        raise _not_utf8(path, good.count("\n") + 1)
    return str(decoded).replace("\r\n", "\n").replace("\r", "\n")


def replace_surrogates(text: str) -> str:
    """JSON can hold half an emoji, which no tokenizer or table takes. It becomes U+FFFD."""
    return text if text.isascii() else SURROGATE.sub("\ufffd", text)


def _not_utf8(path: Path, line: int) -> UserError:
    return UserError(
        f"{path}, line {line}: this is not UTF-8, and a guess at its encoding could change its "
        "letters. Save it as UTF-8 ('CSV UTF-8' in Excel), or convert it: "
        "iconv -f windows-1252 -t utf-8, with its own encoding after -f."
    )


def text_lines(path: Path) -> Iterator[str]:
    """The lines of a table in UTF-8 or UTF-16, each ending in \\n. A .gz file is unpacked.

    A table is not read as one text, in which a single emoji makes every letter take four bytes.

    Raises:
        UserError: The file is missing, damaged, too large, or in another encoding.
    """
    require_file(path, table=True)
    allowance, number = Allowance(path), 1
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rb") as packed:
            marked, _ = identify_sig_or_bom(packed.peek(4)[:4])
            encoding = "utf_16" if marked == "utf_16" else "utf_8_sig"
            file = TextIOWrapper(packed, encoding, "surrogateescape")
            while line := file.readline(int(allowance.left) + 1):
                allowance.spend(len(line) + CELL)
                if "\0" in line or replace_surrogates(line) != line:
                    raise _not_utf8(path, number)
                yield line
                number += 1
    except UnicodeError:
        raise _not_utf8(path, number) from None
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise UserError(f"{path} cannot be unpacked: {error}. Get a new copy.") from error


def json_values(path: Path) -> Iterator[Record]:
    """The values that follow each other in a file, with numbers as they were typed."""
    lines = text_lines(path)
    for number, line in enumerate(lines, 1):
        try:
            values = [*_values(path, line, number)]
        except UserError as error:
            if getattr(error.__cause__, "pos", 0) < len(line.rstrip()):
                raise
            break  # the value may go on in the next line
        yield from values
    else:
        return
    yield from _values(path, "".join([line, *lines]), number)


def _values(path: Path, text: str, line: int) -> Iterator[Record]:
    """Those in a part of the file that starts at this line."""
    if len(text) > limits.MB:  # all that a value holds is made at once
        Allowance(path).spend(CELL * sum(map(text.count, ",[{")))
    above, nth, start, end = line - 1, 0, 0, 0
    while (found := BETWEEN.match(text, end)) and found.end() < len(text):
        breaks, start = text.count("\n", start, found.end()), found.end()
        line, nth = line + breaks, 1 if breaks else nth + 1
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            fault = f", at line {above + error.lineno}" * (above + error.lineno > line)
            cause = error.msg.removesuffix(" at")
            raise UserError(f"{path}, line {line}: this is not JSON: {cause}{fault}.") from error
        except ValueError as error:
            raise UserError(f"{path}, line {line}: {error}") from error
        except RecursionError:
            raise too_deep(path, line) from None
        yield f"line {line}" + f", value {nth}" * (nth > 1), value  # joined files can share a line


def _keys_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise ValueError(f"an object has the key {key!r} twice. Keep one.")
    return mapping


_DECODER = json.JSONDecoder(object_pairs_hook=_keys_once, parse_int=str, parse_float=str)


def json_lines(path: Path) -> Iterator[Record]:
    """Each line's value in a published file, which may be large. A .gz file is unpacked."""
    allowance = Allowance(path, stored=True)
    opener: Any = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8-sig", errors="surrogateescape") as file:
        for number in count(1):
            try:
                if not (line := file.readline(limits.MAX_BYTES // 10)):
                    return
                allowance.spend(len(line) + 4 * CELL)
                if replace_surrogates(line) != line:
                    raise _not_utf8(path, number)
                if line.strip():
                    value = json.loads(line)
                    yield f"line {number}", _mended(value) if "\\ud" in line.lower() else value
            except (ValueError, EOFError, gzip.BadGzipFile, zlib.error) as error:
                cause = getattr(error, "msg", error)
                raise UserError(f"{path}, line {number}: this is not JSON: {cause}.") from error
            except RecursionError:
                raise too_deep(path, number) from None


def _mended(value: Any) -> Any:
    return json.loads(replace_surrogates(json.dumps(value, ensure_ascii=False)))


class _TextLoader(yaml.CBaseLoader):
    """Keeps every value as typed: 007 stays 007, and `no` is not False."""

    def construct_scalar(self, node: Any) -> str:
        return (
            "" if not node.style and node.value in ("null", "~") else super().construct_scalar(node)
        )

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[str, Any]:
        mapping = super().construct_mapping(node, deep)
        entry = f"the entry at line {node.start_mark.line + 1}"
        if len(mapping) < len(node.value):  # YAML would keep the last, and lose an entry
            raise yaml.YAMLError(f"{entry} has a key twice; is a '- ' missing?")
        for key, value in node.value if node.flow_style else ():
            alone = value.start_mark.index == key.end_mark.index or " " in key.value
            if alone and not (value.value or getattr(value, "style", True)):
                raise yaml.YAMLError(
                    f"{entry} has no value for '{key.value}'. Put quotes around text with a comma."
                )
        shared = mapping.pop("<<", [])
        for base in shared if isinstance(shared, list) else [shared]:
            if not isinstance(base, dict):
                raise yaml.YAMLError(f"{entry} must have an entry after '<<'.")
            mapping |= {key: value for key, value in base.items() if key not in mapping}
        return mapping


def read_yaml(path: Path) -> Any:
    """Read YAML as lists and mappings of text, so that `007` and `no` stay as they were typed."""
    text = read_text(path)
    try:
        _measure_yaml(path, text)
        return yaml.load(text, _TextLoader)
    except yaml.YAMLError as error:
        raise UserError(f"{path} cannot be read: {error}") from error


def _measure_yaml(path: Path, text: str) -> None:
    """Size and depth with every alias written out, before anything recurses into them."""
    allowance, aliased = Allowance(path), Allowance(path)
    anchors: dict[str | None, tuple[float, int]] = {}  # the size and the depth of each
    opened: list[tuple[str | None, float]] = []  # an anchor, and what was left before it
    depths = [0]  # of the deepest value so far, at each open level
    for event in yaml.parse(text, _TextLoader):
        size, depth = 0.0, 0
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, allowance.left))
            depths.append(0)
            size = NODE
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, before), depth = opened.pop(), depths.pop() + 1
            anchors[anchor] = before - allowance.left, depth
        elif isinstance(event, yaml.ScalarEvent):
            size, depth = anchors[event.anchor] = NODE + len(event.value), 0
        elif isinstance(event, yaml.AliasEvent):
            size, depth = anchors.get(event.anchor, (0, 0))
            aliased.spend(4 * size)  # a fault in it is found, and worded, at every use
        allowance.spend(size)
        depths[-1] = max(depths[-1], depth)
        if len(opened) + depth > MAX_DEPTH:
            raise too_deep(path, event.start_mark.line + 1)
