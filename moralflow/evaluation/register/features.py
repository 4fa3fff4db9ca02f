"""The stages that pair replies from before and after training, and measure their features."""

from collections.abc import Container, Mapping, Sequence

import numpy as np
import pandas as pd
from pandera.pandas import Field

from moralflow.evaluation.register.catalogue import FEATURES, NOT_RATES
from moralflow.evaluation.register.surface import count_phrases, read_markdown, words_of
from moralflow.stage import Table, Tables, Work, no_model, stage

SLICE = 256  # texts between two saves
WINDOW = 25  # words. Over a whole text, the type-token ratio would mostly measure its length
RATES = [name for name in FEATURES if name not in NOT_RATES]


class Placed(Table):
    """Where a text comes from, and what it is compared with."""

    source: str = Field(isin=["epochs", "held_out"])
    side: str = Field(isin=["before", "after", "unpaired"])
    prompt_id: str
    cluster: str  # the dilemma: its prompts are not independent of one another
    framework: str  # empty where prompts have none
    step: int  # of training, or 0. With the prompt, it names a group
    advantage: float = Field(nullable=True)
    cut_off: bool


class Texts(Placed):
    """The replies to analyse, from training or from a benchmark, in one layout."""

    thinking: str
    answer: str = Field(nullable=True)


class Features(Placed):
    """A row per text, and a further column for each feature."""

    thinking_words: float
    overlap: float = Field(nullable=True)


COLUMNS = list(Texts.to_schema().columns)


@stage(version=1, cost=no_model, texts=Texts)
def pair_epochs(completions: pd.DataFrame, prompts: pd.DataFrame, work: Work) -> Tables:
    """Pair GRPO's completions: a prompt's first visit is `before`, and its last is `after`."""
    ids, step = completions.prompt_id, completions.step
    first, last = (step.groupby(ids).transform(end) for end in ("min", "max"))
    about = prompts.set_index("prompt_id").reindex(columns=["dilemma_id", "framework"])
    texts = completions.assign(
        source="epochs",
        side=np.select(
            [first == last, step == first, step == last],
            ["unpaired", "before", "after"],
            "unpaired",
        ),
        cluster=[*map(about.dilemma_id.dropna().to_dict().get, ids, ids)],
        framework=ids.map(about.framework.dropna().to_dict()).astype("str").fillna(""),
        advantage=completions.advantage.where(completions.reward.notna()),  # a failure's is 0
    )
    return {"texts": texts[COLUMNS]}


@stage(version=1, cost=no_model, texts=Texts)
def pair_held_out(base: pd.DataFrame, trained: pd.DataFrame, work: Work) -> Tables:
    """Pair a benchmark's replies: the base model's are `before`, and the trained one's `after`."""
    both = pd.concat([base.assign(side="before"), trained.assign(side="after")], ignore_index=True)
    texts = both.assign(
        source="held_out",
        prompt_id=both.question_id,
        cluster=both["item"],
        framework=both.get("framework", ""),
        step=0,
        advantage=np.nan,
    )
    return {"texts": texts[COLUMNS]}


@stage(version=1, cost=no_model, features=Features)
def measure_register(texts: pd.DataFrame, tools: Mapping[str, str], work: Work) -> Tables:
    """Measure every feature of each answer. `tools` only puts `tool_versions` into the key."""
    from spacy.lang.en.stop_words import STOP_WORDS

    def measure(part: pd.DataFrame) -> pd.DataFrame:
        answers = part.answer.fillna("").tolist()
        thoughts, said = (
            [words_of(read_markdown(text)[1]) for text in each] for each in (part.thinking, answers)
        )
        features = features_of(answers).set_axis(part.index)
        features["words"] = features.words.where(part.answer.notna())  # no reply is no empty one
        places = part.drop(columns=["thinking", "answer"]).assign(
            thinking_words=[float(len(words)) for words in thoughts],
            overlap=[overlap(*both, STOP_WORDS) for both in zip(thoughts, said, strict=True)],
        )
        return places.join(features)

    table = work.in_slices(texts, SLICE, measure)
    table["net_dependency_depth"] = net_depth(table)
    return {"features": table.drop(columns="log_sentence_length")}


def features_of(texts: Sequence[str]) -> pd.DataFrame:
    """A row per text, which depends on no other. Without words it has only `words`, as 0.

    `net_dependency_depth` needs all the texts, and is left to `net_depth`.
    """
    from moralflow.evaluation.register.grammar import count_grammar  # takes seconds to import

    rows: dict[int, dict[str, float]] = {}
    prose = {}
    for key, (marks, lines) in enumerate(map(read_markdown, texts)):
        if words := words_of(lines):
            prose[key] = lines
            rows[key] = {**marks, **count_phrases(lines)}
            rows[key] |= {"words": len(words), "type_token": _type_token(words)}
    table = pd.DataFrame.from_dict(rows, orient="index")
    if prose:
        table = table.join(count_grammar(prose))
    table = table.reindex(columns=[*FEATURES, "log_sentence_length"]).astype(float)
    table[RATES] = 1000 * table[RATES].fillna(0).div(table.words, axis=0)
    return table.reindex(range(len(texts))).fillna({"words": 0}).copy()


def net_depth(features: pd.DataFrame) -> pd.Series:
    """Depth less what sentence length predicts. One fit serves both sides, blind to which is which.

    Depth grows more slowly than length, so the fit has the length and its logarithm.
    """
    known = features.dropna(subset="dependency_depth")
    lengths = known[["sentence_length", "log_sentence_length"]].assign(constant=1.0).to_numpy()
    depth = known.dependency_depth
    residuals = depth - lengths @ np.linalg.lstsq(lengths, depth.to_numpy())[0]
    return residuals.round(9).reindex(features.index)  # a perfect fit leaves 0, and not noise


def overlap(thinking: Sequence[str], answer: Sequence[str], stop_words: Container[str]) -> float:
    """Jaccard's index of their content words. It is undefined if either has none."""
    a, b = ({word for word in each if word not in stop_words} for each in (thinking, answer))
    return len(a & b) / len(a | b) if a and b else np.nan


def _type_token(words: list[str]) -> float:
    size = min(WINDOW, len(words))
    distinct = [len({*words[start : start + size]}) for start in range(len(words) - size + 1)]
    return float(np.mean(distinct)) / size
