"""Write report.html from a folder of results."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from moralflow.display.report import Folder, Section, finite, grouped
from moralflow.display.templates import render
from moralflow.evaluation.judge_check.check import judge_section
from moralflow.evaluation.register.report import register_section
from moralflow.evaluation.reproduction.report import reproduction_section
from moralflow.rewards.rubric.report import rubric_sections
from moralflow.runs.report.figures import curves, planes, steps_per_point
from moralflow.runs.report.findings import COUNTS, findings, gains, metric_lines
from moralflow.runs.report.samples import earlier_turns, samples

TEMPLATES = "runs/report/templates"


def write_report(folder: Path) -> None:
    """Write report.html into a folder, from its summary.json and the tables that this lists."""
    results = Folder(folder)
    summary = results.summary
    metrics, judged, steps = (results.rows(name) for name in ("metrics", "findings", "curves"))
    sentences, margin = summary.get("findings") or {}, summary.get("margin") or 0.0
    arms = dict.fromkeys([*sentences, *grouped(judged, "arm"), *grouped(metrics, "arm")])
    every_gain, texts = gains(judged, margin), samples(results)
    sections = [
        reproduction_section(results),
        judge_section(results),
        _own("planes", "Consistency against validity", planes(every_gain, margin)),
        _own("gains", "Gains", every_gain),
        *rubric_sections(results),
        _own("metrics", "Metrics", metric_lines(metrics)),
        _own("curves", "Training", curves(steps)),
        register_section(results),
        _own("samples", "Samples", texts if any(texts) else None),
    ]
    # The page's policy admits this style sheet by its hash, and nothing else.
    style = (files("moralflow") / TEMPLATES / "style.css").read_text(encoding="utf-8")
    page = render(
        f"{TEMPLATES}/page.html",
        style=style,
        style_hash=b64encode(sha256(style.encode()).digest()).decode(),
        summary=summary,
        sections=[section for section in sections if section.content],
        reference=summary.get("reference"),
        margin=margin,
        arms={arm: place for place, arm in enumerate(arms, 1)},
        findings=findings(sentences, judged),
        corrected_for=len(judged),
        gains=every_gain,
        has_delta=any(row["side"] == "delta" for row in metrics),
        counts=[name for name in ("seeds", *COUNTS) if any(finite(r.get(name)) for r in metrics)],
        steps_per_point=steps_per_point(steps),
        group=texts.group,
        earlier_turns=earlier_turns,
    )
    (folder / "report.html").write_text(page, encoding="utf-8", newline="\n")


def _own(name: str, label: str, content: object) -> Section:
    return Section(f"{TEMPLATES}/{name}.html", label, content)
