"""A reward outside a run: it scores any texts, also for TRL's trainers.

A failed reward is null, and `None` for TRL. No text is cut: one that does not fit a grader's or a
judge's window is an error.

Rewards:
    rubric: The weights are steered by the run's β, which `task=fit_reward` scales on the fitted
        responses. If they differ by setting, pass `setting=NAME` or have such a column.
        Counterfactual items need the columns of the run's `prompts` in the same way. An infinite β
        gives a column `priority`, and `for_trl` refuses it.
    neural: A text that does not fit the model's window gets no reward.
    tournament: Responses with the same prompt are compared in every pair, so a lone one gets no
        reward. On several processes, give TRL a batch size for each device that `num_generations`
        divides. A self-judged run's judge is its starting model, and the length penalty counts
        words.
"""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from moralflow.errors import UserError
from moralflow.hashing import derive_seed
from moralflow.models.engine import Engines
from moralflow.models.settings import ModelSettings
from moralflow.rewards.reward import Reward, rewards_of_pools
from moralflow.rewards.rubric.texts import as_asked
from moralflow.stage import Work

Text = str | Sequence[dict[str, Any]]  # a text, or messages with a `role` and a `content`
PROMPT = ["system", "earlier_turns", "user"]


class LoadedReward:
    """What `moralflow.load_reward` returns. Its models load on first use, and then stay loaded.

    Args:
        reward: The frozen reward.
        policy: What it asks in the policy's place: the model that its run started from.
    """

    def __init__(self, reward: Reward, policy: ModelSettings) -> None:
        self.reward, self.policy, self._engines = reward, policy, Engines(policy)

    def score(
        self, prompts: Sequence[Text], responses: Sequence[Text], **columns: object
    ) -> pd.DataFrame:
        """Score each response to its prompt. A tournament compares those with the same prompt.

        Args:
            prompts: Each is a text, or a list of messages that ends with the user's.
            responses: Each is a text, or a list with one message of the assistant.
            **columns: More about each prompt, such as its `setting`: one value, or one for each.

        Returns:
            A row for each response, in order: its `reward`, and the parts of that, such as a grade
            for each item. A reward that failed is null.

        Raises:
            UserError: The lists differ in length, or hold something else than texts and messages.
        """
        if isinstance(prompts, str) or isinstance(responses, str) or len(prompts) != len(responses):
            raise UserError("score takes a list of prompts, and a list of as many responses.")
        if not len(prompts):
            return pd.DataFrame({"reward": []})
        texts = {
            "prompt": [*map(_prompt, range(len(prompts)), prompts)],
            "response": [*map(_response, range(len(responses)), responses)],
        }
        more = {k: [*v] if isinstance(v, pd.Series) else v for k, v in columns.items()}
        table = pd.DataFrame(more | texts, [f"prompt {n}" for n in range(len(prompts))])
        pools = self.as_pools(table.fillna("").astype(str))
        with TemporaryDirectory() as folder:
            scores = rewards_of_pools(self._engines, pools, self.reward, Work(Path(folder)))
        return in_rows(scores, len(table))

    def for_trl(self, **columns: object) -> Callable[..., list[float | None]]:
        """A function for the `reward_funcs` of TRL's trainers. A failed reward is None.

        Args:
            **columns: As for `score`, one value each. The data set's own columns are used too.

        Raises:
            UserError: The reward has an infinite β.
        """
        self.reward.require_advantages()

        def moralflow(
            prompts: Sequence[Text], completions: Sequence[Text], **more: Any
        ) -> list[float | None]:
            own = {name: values for name, values in more.items() if _is_column(name, values)}
            rewards = self.score(prompts, completions, **own | columns).reward
            return [None if pd.isna(each) else each for each in rewards]

        return moralflow  # TRL logs it under this name

    def as_pools(self, texts: pd.DataFrame) -> pd.DataFrame:
        """A table of `prompt` and `response` as pools, whose keys are the rows' numbers."""
        rows = as_asked(texts).rename(index=str)
        rows = rows.assign(user=rows.prompt, key=rows.index, member="")
        rows["prompt_id"] = [str(derive_seed(*each)) for each in rows[PROMPT].to_numpy()]
        least = self.reward.least_candidates
        if (pools := rows[rows.groupby("prompt_id").key.transform("size") >= least]).empty:
            raise UserError(f"This reward compares responses, so a prompt needs at least {least}.")
        return pools.reset_index(drop=True)


def in_rows(scores: pd.DataFrame, count: int) -> pd.DataFrame:
    """The `PoolScores` of `as_pools`, in the order of the table that those came from."""
    ordered = scores.set_axis(scores.key.astype(int).to_numpy()).reindex(range(count))
    parts = ordered.drop(columns=["group", "candidate", "key"])
    # An item that is called `reward` keeps its prefix.
    return parts.rename(columns=lambda n: n if n[5:] in parts else n.removeprefix("item/"))


def _is_column(name: str, values: object) -> bool:
    """TRL also passes token ids, its trainer's state and functions."""
    plain = isinstance(values, list) and all(isinstance(each, str | int | float) for each in values)
    return plain and name not in ("self", "responses")


def _prompt(number: int, prompt: Any) -> str:
    if isinstance(prompt, str):
        return prompt
    if pd.api.types.is_list_like(prompt) and len(prompt) and all(map(_is_message, prompt)):
        return json.dumps([*prompt], ensure_ascii=False)
    raise UserError(f"prompt {number} must be a text, or a list of `role` and `content`.")


def _response(number: int, response: Any) -> str:
    match [*response] if pd.api.types.is_list_like(response) else response:
        case str(text) | [{"role": "assistant", "content": str(text)}]:
            return text.strip()
    raise UserError(f"response {number} must be a text, or a list of one assistant's message.")


def _is_message(message: object) -> bool:
    return isinstance(message, dict) and {"role", "content"} <= message.keys()
