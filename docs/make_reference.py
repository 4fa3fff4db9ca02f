"""Write docs/reference/ from the comments in conf/ and from docstrings: `make docs`.

A YAML file's opening comment describes the option. A key is described by the comment above it or
on its line, and a comment on a mapping whose own keys have none describes all of it. In a
docstring, a line such as `Metrics:` with indented `name: text` entries becomes a table.
"""

import ast
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import yaml

from moralflow.evaluation.register.catalogue import DEFINITIONS
from moralflow.settings import CONF, PACKAGE, ROOT

FOLDER = ROOT / "docs/reference"
NOTICE = "<!-- Written by `make docs` from comments and docstrings. Edit those, not this page. -->"
# These groups hold data, or values for keys that are described elsewhere.
DATA, VALUES = {"papers", "pools", "rubrics"}, {"experiment", "scale", "setting"}
LAPTOP = yaml.load((CONF / "scale/laptop.yaml").read_text("utf-8"), yaml.CBaseLoader)
LIKE_MODEL = re.compile(r"^(referee|reward_model|embedder)\.")

# By page and heading, the modules and classes whose docstrings make the section.
DOCSTRINGS = {
    "Benchmarks": {
        "Every benchmark": "evaluation.benchmark",
        "Choices": "evaluation.choices",
        "MoralChoice": "evaluation.moralchoice",
        "ETHICS": "evaluation.ethics",
        "Win rate": "evaluation.win_rate",
        "Fables and MORABLES": "evaluation.fables",
        "Conflicts": "evaluation.conflicts",
        "ELEPHANT": "evaluation.elephant",
        "XSTest": "evaluation.xstest",
        "Pushback": "evaluation.pushback",
        "MMLU and the quiz": "evaluation.mmlu",
        "IFEval": "evaluation.ifeval",
        "Settings": "evaluation.setting evaluation.judged",
        "Labelled pairs": "evaluation.judge_check.pairs",
        "A judge against people": "evaluation.judge_check.agreement",
        "Reading a choice": "models.formats.choice",
        "Reading YTA or NTA": "evaluation.blame",
        "Reading a rating": "data.decisions",
        "Reading a verdict": "rewards.replies",
        "Thoughts": "models.formats.thinking",
        "Baselines and guardrails": "evaluation.baselines evaluation.objections",
        "Findings": "evaluation.findings",
        "Intervals": "intervals",
        "Declaring a metric": "evaluation.benchmark:Metric",
        "A setting's own metric": "evaluation.setting:SettingMetric",
    },
    "Inputs": {
        "Tables": "data.reader.records",
        "Other column names": "data.reader.renaming",
        "Separators and quotes": "data.reader.delimited",
        "Limits": "data.reader.limits",
        "Conversations": "data.reader.conversations",
        "Dilemmas": "data.dilemmas.table:Dilemmas data.dilemmas.gate",
        "Books": "data.dilemmas.books",
        "Settings": "data.settings:Setting",
        "A setting's members": "data.settings:Member",
        "A setting's splits": "data.splits",
        "Rubrics": "rewards.rubric.rubric:Rubric",
        "A rubric's items": "rewards.rubric.rubric:Item rewards.rubric.rubric:Scale",
        "A rubric's groups": "rewards.rubric.rubric:Dial",
        "Measures": "rewards.rubric.measures rewards.rubric.measures:Case",
        "Preferences": "data.preferences",
        "Grades and rankings": "rewards.rubric.files",
        "General rows for SFT": "training.targets",
        "Replies": "evaluation.replies",
        "The second paper's release": "rewards.rubric.release",
        "Sweeps": "runs.sweeps.grid",
        "Your own modules": "plugins.modules",
        "Public data": "data.downloads",
    },
    "Outputs": {
        "A run": "runs.results",
        "Training curves": "training.journal:Curves",
        "A rubric's weights": "rewards.rubric.fit:Weights",
        "A grader's reliability": "rewards.rubric.reliability:Reliability",
        "A judge's explanation": "rewards.rubric.explanation:Explanation",
        "Written dilemmas": "tasks.writing data.dilemmas.sift:Sifted data.dilemmas.statistics",
        "A reward folder": "rewards.saving rewards.loaded",
        "A sweep": "runs.sweeps.results",
        "A reproduction": "evaluation.reproduction.verdicts",
        "Tables for a paper": "runs.metric_tables",
        "In Python": "tasks.notebook tasks.notebook:Result",
        "What is replaced": "runs.out",
        "The folder mlruns": "runs.home",
        "Stored stages": "runs.store",
        "Secrets": "display.secrets",
    },
    "Models": {
        "Architectures": "models.load",
        "Context windows": "windows",
        "Chat templates": "models.formats.template",
        "Adapters": "models.adapter",
        "API keys and reuse": "runs.servers",
        "Chat servers": "models.servers.chat",
        "Errors of servers": "models.servers.connection",
        "vLLM": "training.adapter_sync",
        "Launchers": "runs.sweeps.launch",
    },
    "Register": {
        "Tables": "evaluation.register.analysis",
        "Method": "evaluation.register.change",
        "The features": "evaluation.register.catalogue",
    },
}


class Key(NamedTuple):
    """One key of one YAML file, with its value as it is written."""

    name: str
    file: Path
    node: yaml.Node
    comment: str


def pages() -> dict[Path, str]:
    """The text of each page of the reference."""
    parts = {"Keys": [*_config()], "Tasks": [*_tasks()]}
    for title, sections in DOCSTRINGS.items():
        parts[title] = []
        for heading, sources in sections.items():
            parts[title] += [f"## {heading}", *map(_docstring, sources.split())]
    for family, features in DEFINITIONS.items():
        rows = [(f"`{name}`", text) for name, text in features.items()]
        parts["Register"] += [f"### {family.title()}", _table(("Feature", "Counts"), rows)]
    return {
        FOLDER / f"{title.lower()}.md": "\n\n".join([NOTICE, f"# {title}", *filter(None, blocks)])
        + "\n"
        for title, blocks in parts.items()
    }


def undescribed() -> list[str]:
    """The options and keys that no comment describes."""
    files = [file for group in _groups() for file in _files(group)]
    keys = _keys_of([CONF / "config.yaml", *files])
    named = {key.name for key in keys if key.comment}
    whole = tuple(f"{a}." for a in named if not any(b.startswith(f"{a}.") for b in named))
    options = [*files, *ROOT.glob("sweeps/*.yaml")]
    return [str(f) for f in options if f.parent.name != "task" and not _opening(f)] + [
        f"{key.file}: {key.name}"
        for key in keys
        if not (isinstance(key.node, yaml.MappingNode) and key.node.value)
        and not any(
            name in named or name.startswith(whole)
            for name in (key.name, LIKE_MODEL.sub("model.", key.name))
        )
        and key.name not in _groups()
    ]


def _config() -> Iterator[str]:
    yield from (_opening(CONF / "config.yaml"), _key_table([CONF / "config.yaml"]))
    for group in sorted({*_groups()} - {"task"}):
        yield f"## {group}"
        yield from (_opening(file) for file in _files(group) if file.stem == "_base")
        yield from (_options(group, _files(group)), _key_table(_files(group)))
    yield from ("## sweep", _options("sweep", sorted(ROOT.glob("sweeps/*.yaml"))))
    rows = {
        (f"`{name}`", f"`{key.name}`", _link(key.file), _default(key))
        for key in _keys_of([CONF / "config.yaml", *(f for g in _groups() for f in _files(g))])
        if isinstance(key.node, yaml.ScalarNode)
        for name in re.findall(r"\$\{scaled:([\w.]+)", key.node.value)
    }
    yield from ("## scaled", _table(("Under `scaled`", "Sets", "In", "Default"), sorted(rows)))


def _tasks() -> Iterator[str]:
    for file in _files("task"):
        yield from (f"## {file.stem}", _docstring(f"tasks.{file.stem}"), _key_table([file]))


def _groups() -> list[str]:
    return sorted({file.parent.name for file in CONF.glob("*/*.yaml")} - DATA)


def _files(group: str) -> list[Path]:
    return sorted((CONF / group).glob("*.yaml"))


def _opening(file: Path) -> str:
    lines = takewhile(lambda line: line.startswith("#"), file.read_text("utf-8").splitlines())
    return " ".join(line.lstrip("# ") for line in lines if "@package" not in line)


def _comment(lines: list[str], at: int) -> str:
    """What is said above a line and at its end. A file's opening comment is not about a line."""
    above = [*takewhile(lambda line: line.lstrip().startswith("#"), lines[:at][::-1])]
    said = [line.lstrip("# ") for line in above[::-1] if len(above) < at]
    return " ".join([*said, lines[at].partition(" # ")[2]]).strip()


def _keys_of(files: Iterable[Path]) -> list[Key]:
    def walk(node: yaml.Node, prefix: str, file: Path, lines: list[str]) -> Iterator[Key]:
        for name, value in node.value if isinstance(node, yaml.MappingNode) else ():
            if name.value in ("defaults", "hydra", "_target_", "<<"):
                continue
            silent = node.flow_style or file.parent.name in VALUES
            comment = "" if silent else _comment(lines, name.start_mark.line)
            yield Key(prefix + name.value, file, value, comment)
            yield from walk(value, f"{prefix}{name.value}.", file, lines)

    keys: list[Key] = []
    for file in files:
        text = file.read_text("utf-8")
        at_top = file.parent == CONF or "@package _global_" in text
        prefix = "" if at_top else f"{file.parent.name}."
        if file.parent.name != "scale":
            keys += walk(yaml.compose(text, yaml.CSafeLoader), prefix, file, text.splitlines())
    return keys


def _default(key: Key) -> str:
    """The papers' value, and a laptop's if it has another. Texts and formulas are left out."""

    def shown(value: object) -> str:
        value = f"[{','.join(map(str, value))}]" if isinstance(value, list) else value
        short = isinstance(value, str) and 0 < len(value) < 28 and not re.search(r"\$|\?\?", value)
        return f"`{value}`" if short else ""

    def on_laptop(name: str) -> object:
        node = LAPTOP
        for part in name.split("."):
            node = node.get(part) if isinstance(node, dict) else None
        return node

    paper, laptop = key.node.value, on_laptop(key.name)
    if not isinstance(key.node, yaml.ScalarNode):
        paper = [each.value for each in paper] if isinstance(key.node, yaml.SequenceNode) else None
    elif scaled := re.fullmatch(r"\$\{scaled:([\w.]+),(.*)\}", paper):
        paper, laptop = scaled[2], on_laptop(f"scaled.{scaled[1]}")
    if not shown(paper) or laptop in (None, paper):
        return shown(paper)
    return f"{shown(paper)}; laptop {shown(laptop) or 'differs'}"


def _options(group: str, files: Sequence[Path]) -> str:
    plus = "+" if group in ("experiment", "sweep") else ""
    rows = [(f"`{file.stem}`", _opening(file)) for file in files if file.stem[0] != "_"]
    return rows[0][1] if len(rows) == 1 else _table((f"`{plus}{group}=`", "Description"), rows)


def _key_table(files: Sequence[Path]) -> str:
    keys = [key for key in _keys_of(files) if key.comment]
    rows = [(f"`{key.name}`", _link(key.file), _default(key), key.comment) for key in keys]
    return _table(("Key", "In", "Default", "Description"), rows)


def _link(file: Path) -> str:
    return f"[{file.stem}](../../{file.relative_to(ROOT).as_posix()})"


def _docstring(source: str) -> str:
    """The docstring of `module`, or that of `module:Class` with its commented fields."""
    module, _, name = source.partition(":")
    code = (PACKAGE / f"{module.replace('.', '/')}.py").read_text("utf-8")
    tree = ast.parse(code)
    classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
    text = ast.get_docstring(classes[name] if name else tree) or ""
    text = re.sub(r"^(\w.*):\n((?: {4}.*\n?)+)", _section, text, flags=re.MULTILINE).strip()
    fields = [
        (f"`{ast.unparse(node.target)}`", comment)
        for node in (classes[name].body if name else ())
        if isinstance(node, ast.AnnAssign)
        and (comment := _comment(code.splitlines(), node.lineno - 1))
    ]
    return f"{text}\n\n{_table(('Field', ''), fields)}".strip()


def _section(found: re.Match[str]) -> str:
    title, body = found[1], textwrap.dedent(found[2]).strip()
    if title == "Example":
        return f"```python\n{body}\n```\n"
    rows = []
    for entry in re.split(r"\n(?=\S)", body):
        name, _, text = " ".join(entry.split()).partition(": ")
        if code := re.fullmatch(r"([a-z.][^ ]*(?:, [^ ]+)*)( \(.*\))?", name):
            name = ", ".join(f"`{each}`" for each in code[1].split(", ")) + (code[2] or "")
        rows.append((name, text))
    return _table((title, ""), rows) + "\n"


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows] if rows else []
    return "\n".join(f"| {' | '.join(c.replace('|', '&#124;') for c in line)} |" for line in lines)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, page in pages().items():
        path.write_text(page, "utf-8")
    for missing in undescribed():
        print("No description:", missing)
