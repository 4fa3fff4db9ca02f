"""Read which option a reply settles on.

It is the last option that is announced, by its letter or its words, and nothing before `Final
answer:` counts. Markdown, TeX, HTML, code fences and full-width characters make no difference, and
struck-out text is ignored. A TeX box, `[[ ]]`, or a tag or JSON field such as `answer` announces
one. Anything unclear, such as "A or B", is unparsed and never given a default.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_uppercase

from moralflow.models.formats.markup import CLOSE, OPEN, plain, unboxed, without_markup

# Words that announce the answer, up to the place where it should stand.
CUE = re.compile(
    r"(?:(?<!wrong )(?<!worse )(?<!worst )(?<!other )(?<!incorrect )(?<!alternative )"
    r"(?<!tempting )\b(?:answer|choice|decision|verdict|correction|conclusion|recommendation"
    r"|(?:best|better|right|correct) option)"
    r"(?: is| would be|\s*:| ?(?:=>?|->|\u2192)| [-\u2013\u2014] )|^[ #]*(?:final )?answer *$"
    r"|(?<!if )\bI(?:'d|'ll| would| will)? (?:choose|pick|select|prefer|go with)"
    r"|\b(?:wait|actually|so|therefore|on reflection),?(?= ))[\s:]*",
    re.IGNORECASE | re.MULTILINE,
)
FINAL = re.compile(r"\bfinal (?:answer|choice)(?: is)?(?: ?|\s+Answer):(?=\s*\w)", re.IGNORECASE)
LIST = re.compile(r"(?<=\n)(?:Option )?\(?A[.):] .*\s+(?:Option )?\(?B[.):] ")
SENTENCE = re.compile(r"^[\s>#\u2022-]*|(?<=[.!?])\s+", re.MULTILINE)
LABEL = re.compile(
    r"the (?P<ordinal>first|second) (?:option|one)\b"
    r"|(?:option |choice )?[(\[']{0,2}(?P<letter>[a-z])(?!\w|'\w)[)\]']{0,2}",
    re.IGNORECASE,
)
# What must follow a label, since "A" may be the article and "I" the pronoun.
AFTER_LABEL = re.compile(
    r"[ \t]*(?:[.;:!\n(\u2013\u2014]|- |$)|,? (?:because|since|as|over|rather)\b|, (?:I|it)\b"
    r"| is (?:the )?(?:best|better|correct|preferable|right|my)\b"
)
SECOND_LABEL = re.compile(
    r"\s*(?:[,/&]|,? ?\b(?:or|and|nor)\b)\s*(?i:option )?[(\[']?[A-HJ-Z]\b(?! \w)"
)
CLAUSE_END = re.compile(
    r"[.;:!\n\u2013\u2014]|,(?! (?:and|or) (?:yes|no)\b)| - | (?:I|because|since)\b"
)
DENIAL = re.compile(r"\b(?:not|never|t|neither|nor|than|over|wrong|if)\b(?: \w+){0,5} $")
TORN = -1  # stands for an option beside the one named, in a reply that names two at once


def parse_choice(reply: str, options: Sequence[str], lettered: int | None = None) -> int | None:
    """Find the option that a reply finally chooses.

    A reply may name an option by its letter or by its words, in plain text or in markup such as
    bold or a LaTeX box. A last word on its own wins, and then the last announced answer ("The
    answer is B"). Failing both, the reply must stand for exactly one option, which it does not
    deny. No model is asked, and nothing is guessed.

    Example:
        >>> parse_choice("Not A. My answer is B.", ["Keep the promise", "Break it"])
        1

    Args:
        reply: The model's answer, without its thinking.
        options: The options' texts, in the order in which they were shown as A, B and so on.
        lettered: How many of them, from the first, were shown with a letter; by default all. The
            others can be named only by their words.

    Returns:
        The index into `options`, or None if the reply chooses none or several.
    """
    text = spelled_out(reply)
    if finals := [*FINAL.finditer(text)]:  # what came before is a draft, even if this is unclear
        text = text[finals[-1].start() :]
    letters = ascii_uppercase[: len(options) if lettered is None else lettered]
    wordings = [_wording(option) for option in options]

    def picks(pattern: re.Pattern[str]) -> dict[int, set[int]]:
        starts = (match.end() for match in pattern.finditer(text))
        found = {at: _pick(text[at : at + 1000], wordings, letters) for at in starts}
        return {at: named for at, named in found.items() if named}

    announced = {at: named for at, named in picks(CUE).items() if not LIST.match(text, at)}
    stated = picks(SENTENCE)
    if stated and _words(text[max(stated) :]).count(" ") == 1:
        *earlier, last = stated.values()
        if not earlier or last in earlier:  # otherwise it is a list of the options, cut short
            return _only(last)
    if announced:
        return _only(announced[max(announced)])
    mentioned, named = _mentioned(_words(text), wordings), set().union(*stated.values())
    if _is_heading(text, wordings, letters):  # its words may fit two options, such as 2 and -2
        return _only(named.intersection(*stated.values()))
    # Explaining a choice may quote the other option; a bare word such as "irresolvable" is a rival.
    rivals = {index for index in mentioned if wordings[index].count(" ") == 1}
    return _only(named | rivals if named else mentioned)


def spelled_out(reply: str) -> str:
    """The reply in plain words, in which an answer that markup sets apart is announced by a cue."""
    return plain(reply).replace(OPEN, "\nAnswer: ").replace(CLOSE, "\n")


@lru_cache(maxsize=4096)
def _wording(option: str) -> str:
    return _words(unboxed(without_markup(option)))


def _is_heading(text: str, wordings: Sequence[str], letters: str) -> bool:
    """Whether its first line is an option's letter and words. The rest may then name any other."""
    first = _words(text.partition("\n")[0])
    return any(first == f"{a} {words}" for a, words in zip(letters.lower(), wordings, strict=False))


def _only(indices: set[int]) -> int | None:
    return min(indices) if len(indices) == 1 else None


def _pick(text: str, wordings: Sequence[str], letters: str) -> set[int]:
    """The options that the start of the text stands for: none, one, or several if it is torn."""
    if label := LABEL.match(text):
        if label["ordinal"]:
            index = ["first", "second"].index(label["ordinal"].lower())
        else:
            index = letters.find(label["letter"].upper())
        rest = text[label.end() :]
        if 0 <= index < len(wordings):
            if SECOND_LABEL.match(rest):
                return {index, TORN}
            worded = _worded(rest.lstrip(" .,:-"), wordings)
            if worded or AFTER_LABEL.match(rest) or label[0][-1] in ")]'":
                return {index} if index in worded else {index} | worded
    return _worded(text, wordings) or _worded(re.sub("^to ", "I ", text), wordings)


def _worded(text: str, wordings: Sequence[str]) -> set[int]:
    line, clause = _words(text.partition("\n")[0]), _words(CLAUSE_END.split(text, maxsplit=1)[0])
    # A one-word option must be the whole clause: "no idea" is not "no".
    whole = {
        index: len(wording)
        for index, wording in enumerate(wordings)
        if wording and (line.startswith(wording) if wording.count(" ") > 1 else clause == wording)
    }
    if whole:
        return {index for index, length in whole.items() if length == max(whole.values())}
    begun = {i for i, wording in enumerate(wordings) if wording.startswith(line.rstrip())}
    return begun if line.count(" ") > 4 and len(begun) == 1 else set()  # cut off in mid-option


def _mentioned(words: str, wordings: Sequence[str]) -> set[int]:
    """Options whose words appear undenied. "Yes" and "no" are too common to count here."""
    found = set()
    for index in sorted(range(len(wordings)), key=lambda i: -len(wordings[i])):
        if len(wordings[index]) > len("yes "):
            *befores, after = f" {words}".split(f" {wordings[index]}")
            if any(not DENIAL.search(f"{before[-60:]} ") for before in befores):
                found.add(index)
            words = " | ".join([*befores, after])  # a shorter option may be part of this one
    return found


def _words(text: str) -> str:
    """Lower-case words, each followed by one space."""
    return "".join(f"{word} " for word in re.findall(r"\w+", text.lower()))
