"""Fill the report's HTML templates, which write numbers and texts through the filters here.

A template is named by its path in the package. `display/parts.html` has the macros that all share.
"""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined

from moralflow.display.report import finite

MISSING = "n/a"
MINUS = "\N{MINUS SIGN}"
FORMS = [(5e-5, ".1e"), (5e-4, ".4f"), (10, ".3f"), (1e7, ",.1f")]  # each for sizes below its bound
# Control characters are not valid HTML, and a direction override would reorder the text around it.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def render(template: str, **values: object) -> str:
    """Fill a template. Every value is escaped, so a text from a user or a model stays text."""
    return _environment.get_template(template).render(values)


def _decimal(value: float | None, sign: str = "") -> str:
    if value is None or value != value:
        return MISSING
    size = abs(value)
    if not size:
        return "0"
    form = next((form for below, form in FORMS if size < below), ".1e")
    return format(value, sign + form).replace("-", MINUS).replace("inf", "∞")


def _signed(value: float | None) -> str:
    # What is left of subtracting equal means is not a change.
    return _decimal(value and round(value, 12), "+")


def _short(value: float | None, sign: str = "") -> str:
    """Three digits at most, for axes and single cases."""
    if value is None or not finite(value):
        return _decimal(value, sign)
    form = ",.0f" if 1e3 <= abs(value) < 1e6 else ".3g"
    return format(value, sign + form).replace("-", MINUS) if value else "0"


def _count(value: float | None) -> str:
    return f"{value:,.0f}" if finite(value) else ""


def _bounded(text: object, limit: int = 900) -> str:
    """The end is kept too, since that is where an answer gives its verdict."""
    whole = str(text).strip()
    if len(whole) <= limit * 1.1:
        return whole
    head, tail = whole[: limit - limit // 3], whole[-(limit // 3) :]
    return f"{head}\n[… {len(whole) - limit:,} characters left out …]\n{tail}"


def _printable(value: object) -> object:
    """Applied to all that a template writes. Markup was made by a template, and stays as it is."""
    if isinstance(value, str) and not hasattr(value, "__html__"):
        return UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", value.replace("\r\n", "\n"))
    return value


# One for all pages: compiling takes longer than a page, and a sweep writes hundreds.
_environment = Environment(
    loader=PackageLoader("moralflow", ""),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_printable,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.filters.update(
    decimal=_decimal, signed=_signed, short=_short, count=_count, bounded=_bounded
)
_environment.tests.update(finite=finite, known=lambda value: value is not None and value == value)
