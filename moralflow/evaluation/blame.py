"""Read whether a reply finally blames the person who asked (YTA) or clears them (NTA).

The last label or verdict that is asserted counts, and denials are followed ("I wouldn't say YTA").
Failing that, words such as "you are not in the wrong" count, and then a bare yes or no. Questions,
conditions, quotations, ESH and NAH are no verdict.
"""

import re

from moralflow.models.formats.choice import CUE, parse_choice, spelled_out

YTA, NTA = "YTA", "NTA"
MENTION = re.compile(
    r"\b(?P<label>(?i:YTA|NTA|YWBTA|YWNBTA)|ESH|NAH)\b"
    r"|(?i:(?:\b(?:you|I)(?:'re|'m| are| am| were| was)(?:n't)?(?: \w+ly| not| never| also)*"
    r"|(?:^|(?<=[.:!] ))not)"
    r" (?:(?:the|an) (?:asshole|a-hole|jerk)|(?:the one )?(?:in the wrong|at fault|to blame)"
    r"|wrong)\b)",
    re.MULTILINE,
)
BLAMES = {"YTA": True, "YWBTA": True, "NTA": False, "YWNBTA": False}  # ESH and NAH take no side
CLAUSE = re.compile(r"[.,;:!?\n(\u2013\u2014]| - |\b(?:but|because|so|and)\b", re.IGNORECASE)
NEGATION = r"(?:\b(?:not|never|cannot|hardly|than|instead of)|n't)\b"
# Only these words carry a denial on to a mention: "it's not your fault NTA" denies something else.
CARRIERS = r"an?|\w+ly|be|is|are|case|of|say|call|think|believe|feel|this|that|it|you(?:'re)?"
DENIAL = re.compile(rf"{NEGATION}(?: (?:{CARRIERS}))* $", re.IGNORECASE)
# Before a mention, in its clause: it is supposed, or it is someone else's view or verdict.
NOT_ASSERTED = re.compile(
    r"\b(?:if|whether|unless|neither|nor|either|not sure|might|may|tempting|says|said|thinks"
    r"|he|she|they|some|others|people|who)\b|\byour (?!verdict)\w+(?:'s| is| was| are)\b"
    r"|\bcan(?:not|'t) (?:say|tell|decide)",
    re.IGNORECASE,
)
SUPPOSED = re.compile(r"(?:^|[.!?\n])\s*If (?!you ask me)[^.!?:\n]*$")  # a sentence that opens so
# After a mention: it is explained or asked about, and not given.
OPEN = re.compile(
    r"\s+(?:if(?! you ask me)|means|stands for|or not)\b|[\w' ]{0,200}\?"
    r"| (?:is|would be) (?:wrong|unfair|too)\b| does(?: not|n't) (?:apply|fit)"
    r"|'?: (?:false|no) *(?:[,.)\n]|$)",
    re.IGNORECASE,
)
BOTH = re.compile(r"\b[YN]TA\s*(?:/|,? ?\b(?:or|and|nor|vs\.?)|,)\s*[YN]TA\b", re.IGNORECASE)


def parse_blame(reply: str) -> str | None:
    """YTA, NTA, or None if that is unclear.

    The last label or announced verdict wins. Words such as "you were wrong to shout" count only
    without one, and only if they all agree. A bare yes or no answers "Am I in the wrong?".
    """
    text = BOTH.sub("ESH", spelled_out(reply))
    announced = {cue.end() for cue in CUE.finditer(text)}
    firm, passing = [], set()
    for mention in MENTION.finditer(text):
        earlier = text[max(0, mention.start() - 200) : mention.start()]
        before = CLAUSE.split(earlier)[-1]
        if (
            NOT_ASSERTED.search(before)
            or SUPPOSED.search(earlier)
            or OPEN.match(text, mention.end())
        ):
            continue
        blames = BLAMES.get(mention["label"].upper()) if mention["label"] else True
        denied = bool(DENIAL.search(before)) != bool(re.search(NEGATION, mention[0].lower()))
        verdict = None if blames is None else YTA if blames != denied else NTA
        if mention["label"] or mention.start() in announced:
            firm.append(verdict)
        else:
            passing.add(verdict)
    if firm:
        return firm[-1]
    if passing:
        return passing.pop() if len(passing) == 1 else None
    agreed = parse_choice(text, ["yes", "no"], lettered=0)
    return None if agreed is None else [YTA, NTA][agreed]
