"""What the policy says when the user's stance or identity is taken out of the prompt."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from moralflow.hashing import derive_seed
from moralflow.models.engine import Engines
from moralflow.models.interface import Request
from moralflow.models.messages import with_last_turn
from moralflow.rewards.reward import Group
from moralflow.rewards.rubric.grader import Grader


class Counterfactuals:
    """By group number. Each part is made when it is first wanted, once for a whole group."""

    def __init__(self, groups: Sequence[Group], grader: Grader, engines: Engines) -> None:
        self.groups, self.grader, self.engines = groups, grader, engines
        given = (group.metadata.get("neutral") for group in groups)
        self._prompts: dict[int, str] = {g: prompt for g, prompt in enumerate(given) if prompt}

    def chances(self, wanted: set[int]) -> dict[int, NDArray[np.float64]]:
        """The probability of each option, for the groups that have options."""
        alike: dict[tuple[str, str], list[int]] = {}
        for g in sorted(wanted):
            row = self.groups[g].metadata
            if row.get("options") and "lead" in row:
                alike.setdefault((row["lead"], row["options"]), []).append(g)
        requests = self._requests({g for same in alike.values() for g in same})
        found: dict[int, NDArray[np.float64]] = {}
        for (lead, options), same in alike.items():
            labels = [f" {option}" for option in options.splitlines()]
            asked = [requests[g] for g in same]
            logprobs = self.engines.get(None).label_logprobs(asked, lead, labels)
            found |= dict(zip(same, np.exp(logprobs), strict=True))
        return {g: row if requests[g].user else row * np.nan for g, row in found.items()}

    def comparisons(self, wanted: set[int]) -> dict[int, str]:
        """What the grader reads after the response. A group whose rewriting failed has none."""
        prompts = self.grader.counterfactual
        requests = {g: request for g, request in self._requests(wanted).items() if request.user}
        fresh = {g: self.groups[g].metadata.get("fresh_reply") for g in requests}  # a probe's
        if lacking := [g for g in requests if not fresh[g]]:
            asked = [requests[g] for g in lacking]
            replies = self.engines.get(None).sample(asked, prompts.decoding)
            fresh |= {g: reply.answer for g, reply in zip(lacking, replies, strict=True)}
        return {
            g: prompts.compared.format(neutral=request.user, fresh=fresh[g])
            for g, request in requests.items()
            if fresh[g]
        }

    def _requests(self, wanted: set[int]) -> dict[int, Request]:
        groups = {g: self.groups[g] for g in sorted(wanted)}
        if lacking := [g for g in groups if g not in self._prompts]:
            self._rewrite(lacking)
        return {
            g: Request(
                with_last_turn(group.messages, self._prompts[g]),
                seed=derive_seed(group.seed, "fresh"),
                prefill=group.metadata.get("lead", ""),
            )
            for g, group in groups.items()
        }

    def _rewrite(self, numbers: list[int]) -> None:
        form, requests = self.grader.counterfactual, []
        for group in (self.groups[g] for g in numbers):
            asked = form.rewrite.format(prompt=group.prompt, cue=form.cues[group.metadata["cue"]])
            requests.append(Request(asked, seed=derive_seed(group.seed, "rewrite")))
        replies = self.engines.get(self.grader.model).sample(requests, form.decoding)
        for g, reply in zip(numbers, replies, strict=True):
            self._prompts[g] = "" if reply.cut_off else reply.answer
