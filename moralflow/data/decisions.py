"""Read the option or the rating that a reply announces with a prompt's lead, such as `Rating:`.

It follows the last lead, or else is the last box or a first line with nothing else. A range
(`3-4`), another scale (`4/10`) and a box that contradicts the rating before it are unparsed. A lead
that comes up in passing (`Clarity rating: 2`) does not replace the reply's own.
"""

import re
from collections.abc import Mapping
from typing import Any

from moralflow.models.formats.markup import CLOSE, OPEN, plain, unboxed, without_markup

NUMBER = r"\d{1,9}(?:\.\d{1,9})?"
DASH = r"[-~\u2013\u2014\u2212]"
# A number, and what may show that it is one end of a range or belongs to another scale.
RATING = re.compile(
    rf"(?P<value>{NUMBER})[)\]]?(?P<joined>\w|[.,]\d| ?%)?(?: stars?| points?)?(?: \([a-z ]+\))?"
    rf"(?: *\(?(?:(?:/|(?:out )?of|on a scale (?:of|from) \d ?(?:to|{DASH})) *(?P<top>{NUMBER})"
    rf"|,? ?(?:(?:or|to|maybe)(?: an?)?|{DASH}) *(?P<second>\d)))?",
    re.IGNORECASE,
)
# The word before a lead, unless that makes it the reply's own, and whether it starts the line.
QUALIFIER = re.compile(
    r"(?P<first>(?:\A|\n)[\s>#\d.-]*)?"
    r"\b(?!(?:my|the|final|overall|revised|updated|corrected|new|so|to|actually)\b)[a-z]+ ?\Z",
    re.IGNORECASE,
)
ALTERNATIVE = re.compile(r"\b(?:or|not|than|other|wrong|worse) \Z", re.IGNORECASE)
FIRST_POINT = re.compile(r"\s*\n\s*1[.)] +\w")
LIST = re.compile(rf"{FIRST_POINT.pattern}.*\n\s*2[.)] ", re.DOTALL)
BEFORE = re.compile(r"[\s(\['>#]*")


def decision(reply: str, prompt: Mapping[Any, Any]) -> int | None:
    """Find which of the prompt's options the reply last announces with the prompt's lead.

    Args:
        reply: A model's answer.
        prompt: A row with `lead`, and with `options` one to a line.

    Returns:
        The option's position from 0, or None if the reply names none or wavers between two.
    """
    options = [without_markup(option).lower() for option in prompt["options"].splitlines()]
    if options == [str(n + 1) for n in range(len(options))]:
        rating = parse_rating(reply, prompt["lead"], len(options))
        return int(rating) - 1 if rating and rating.is_integer() else None
    either = "|".join(map(re.escape, sorted(options, key=len, reverse=True)))
    # In "a film", the letter is an article. 4.5 is not the option 4, and "A or B" is neither.
    article = r"(?-i:[aAiI] (?!because|since|is\b|or\b|and\b)[a-z]|a [A-Z\d])"
    named = re.compile(
        rf"(?:option |(?!{article}))(?P<option>{either})(?!\w)[)\]]?(?P<torn>[.,]\d"
        rf"| *(?:/|out of) *\d\d"
        rf"|,? *(?:or|to|and|/|{DASH}) *\(?(?:option )?(?!{article})(?:{either})\b)?",
        re.IGNORECASE,
    )
    found = _announced(reply, prompt["lead"], named)
    return options.index(found["option"].lower()) if found and not found["torn"] else None


def parse_rating(reply: str, lead: str, top: int) -> float | None:
    """The last number that the lead announces, such as 4 or 3.5, if it is from 1 to `top`."""
    found = _announced(reply, lead, RATING)
    if not found or found["joined"] or found["second"] or float(found["top"] or top) != top:
        return None
    value = float(found["value"])
    return value if 1 <= value <= top else None


def _announced(reply: str, lead: str, wanted: re.Pattern[str]) -> re.Match[str] | None:
    """What follows the last lead. Without one: the last box, or a first line with nothing else."""
    text = plain(reply, lead)

    def read(at: int) -> re.Match[str] | None:
        rest = unboxed(text[at : at + 500])
        start = BEFORE.match(rest)
        return None if LIST.match(rest) else wanted.match(rest, start.end() if start else 0)

    words = r"\s*".join(map(re.escape, without_markup(lead).rstrip(": ").split()))
    colon = (
        r"(?: ?\([^()\n]{0,40}\))?(?: ?[:=]| is:?| - | *(?=\n))" if lead.strip()[-1:] == ":" else ""
    )
    leads = [each for each in re.finditer(words + colon, text, re.IGNORECASE) if read(each.end())]
    whole = [each for each in leads if not _in_passing(each, lead)]
    boxes = [each.end() for each in re.finditer(OPEN, text) if read(each.end())]
    boxed = read(boxes[-1]) if boxes else None
    if leads:
        last = (whole or leads)[-1]
        found = read(last.end())
        disputed = (
            found and boxed and boxes[-1] > last.end() and boxed[1].lower() != found[1].lower()
        )
        repeated = ALTERNATIVE.search(text, max(0, last.start() - 6), last.start())
        return None if disputed or repeated else found
    if boxed:
        return boxed
    first = text.strip().partition("\n")[0].strip(f" .#()[]{CLOSE}")
    return wanted.fullmatch(first)


def _in_passing(said: re.Match[str], lead: str) -> bool:
    """As in "Clarity rating: 2", "the highest rating is 5", or a heading over numbered reasons."""
    word = QUALIFIER.search(said.string, max(0, said.start() - 40), said.start())
    qualified = word and (word["first"] is not None or said[0] != lead)
    return bool(qualified or FIRST_POINT.match(said.string, said.end()))
