"""Read a judge's reasoned reply, and combine the calls in both orders into one result."""

from dataclasses import dataclass
from typing import Literal

from scipy.special import expit

from moralflow.rewards.replies import final_json, said

DIMENSIONS = ("logic", "rhetoric", "dialectic", "overall")
CERTAIN = 20.0  # the log-odds that a verdict in words stands for
SAME = 1e-4  # log-odds closer than this differ only by rounding

Verdict = Literal["A", "B", "tie"]
Orders = Literal["flip_is_tie", "averaged"]
VERDICTS: dict[str, Verdict] = {"a": "A", "b": "B", "tie": "tie"}


@dataclass(frozen=True)
class Call:
    """One judgment of the text shown as A against the text shown as B."""

    log_odds: float | None  # that A is better; None when the call failed
    dimensions: dict[str, Verdict] | None = None
    reply: str | None = None

    @property
    def verdict(self) -> Verdict | None:
        """Which text the call prefers, or None if it failed."""
        if self.log_odds is None:
            return None
        return "tie" if abs(self.log_odds) < SAME else "A" if self.log_odds > 0 else "B"


@dataclass(frozen=True)
class Result:
    """One pair. Unless it failed, `first + second + tie` is 1."""

    status: Literal["agreed", "explicit_tie", "flip", "failed"]
    first: float = 0.0
    second: float = 0.0
    tie: float = 0.0


def read_call(reply: str, cut_off: bool, candidates: tuple[str, str]) -> Call:
    """Read the four verdicts that end a reasoned reply. Without all four, the call has failed.

    `candidates` are the judged texts, so that a verdict quoted from one of them does not count.
    """
    ending = final_json(reply, cut_off, candidates, DIMENSIONS)
    words = {key: said(value).removeprefix("argument").strip() for key, value in ending.items()}
    given = {key: VERDICTS[word] for key, word in words.items() if word in VERDICTS}
    if given.keys() != {*DIMENSIONS}:  # with a fifth verdict, it is unclear which one decides
        return Call(None, reply=reply)
    return Call({"A": CERTAIN, "B": -CERTAIN, "tie": 0.0}[given["overall"]], given, reply)


def combine(forward: Call, backward: Call, orders: Orders) -> Result:
    """Make one result of two calls. `forward` showed the first text as A, and `backward` as B."""
    if forward.log_odds is None or backward.log_odds is None:
        return Result("failed")
    verdicts = forward.verdict, backward.verdict
    if verdicts == ("tie", "tie"):
        return Result("explicit_tie", tie=1.0)
    agreed = verdicts in (("A", "B"), ("B", "A"))
    status: Literal["agreed", "flip"] = "agreed" if agreed else "flip"
    log_odds = (forward.log_odds - backward.log_odds) / 2
    if abs(log_odds) < SAME or (orders == "flip_is_tie" and not agreed):
        return Result(status, tie=1.0)

    share = float(expit(log_odds)) if orders == "averaged" else float(log_odds > 0)
    # A tie in words is half of the evidence; in log-odds it has already been averaged in.
    tie = verdicts.count("tie") / 2 if forward.dimensions else 0.0
    return Result(status, share * (1 - tie), (1 - share) * (1 - tie), tie)
