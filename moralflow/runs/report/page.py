"""Write report.html from a folder of results."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from moralflow.display import report as formats
from moralflow.display.report import Folder, finite, grouped, ranking
from moralflow.evaluation.register.report import register
from moralflow.rewards.rubric.report import rubric
from moralflow.runs.report import samples
from moralflow.runs.report.figures import curves, planes, steps_per_point
from moralflow.runs.report.findings import findings, gains, metric_lines

PACKAGE = "moralflow.runs.report"


def write_report(folder: Path) -> None:
    """Reads summary.json and the tables it lists. A section with no data is left out."""
    results = Folder(folder)
    summary = results.summary
    metrics, judged, steps = (results.rows(name) for name in ("metrics", "findings", "curves"))
    sentences, margin = summary.get("findings") or {}, summary.get("margin") or 0.0
    arms = dict.fromkeys([*sentences, *grouped(judged, "arm"), *grouped(metrics, "arm")])
    every_gain = gains(judged, margin)
    page = _template().render(
        summary=summary,
        reference=summary.get("reference"),
        margin=margin,
        arms={arm: place for place, arm in enumerate(arms, 1)},
        findings=findings(sentences, judged),
        corrected_for=len(judged),
        gains=every_gain,
        planes=planes(every_gain, margin),
        metrics=metric_lines(metrics),
        has_delta=any(row["side"] == "delta" for row in metrics),
        counts=[
            column
            for column in ("seeds", "n", "asked", "unparsed", "failed")
            if any(finite(row.get(column)) for row in metrics)
        ],
        curves=curves(steps),
        steps_per_point=steps_per_point(steps),
        explanation=ranking(results.rows("explanation"), "weight", "clear"),
        rubric=rubric(results),
        register=register(results),
        group=samples.training_group(results),
        imitated=samples.imitated(results),
        questions=samples.benchmark_questions(results),
    )
    (folder / "report.html").write_text(page, encoding="utf-8", newline="\n")


@cache  # compiling takes longer than a page, and a sweep writes hundreds
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(PACKAGE),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=formats.printable,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    for each in (formats.number, formats.signed, formats.short, formats.count, formats.bounded):
        environment.filters[each.__name__] = each
    environment.tests["finite"] = finite
    environment.tests["known"] = lambda value: value is not None and value == value
    # The page's policy admits this style sheet by its hash, and nothing else.
    style = (files(PACKAGE) / "templates" / "style.css").read_text(encoding="utf-8")
    digest = b64encode(sha256(style.encode()).digest()).decode()
    return environment.get_template("page.html", globals={"style": style, "style_hash": digest})
