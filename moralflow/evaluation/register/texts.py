"""The replies to analyse, from training or from a benchmark, in one layout."""

import numpy as np
import pandas as pd
from pandera.pandas import Field

from moralflow.stage import Table, Tables, Work, stage


class Placed(Table):
    source: str = Field(isin=["epochs", "held_out"])
    side: str = Field(isin=["before", "after", "unpaired"])
    prompt_id: str
    cluster: str  # the dilemma: its prompts are not independent of one another
    framework: str  # empty where prompts have none
    step: int  # of training, or 0. With the prompt, it names a group
    advantage: float = Field(nullable=True)
    cut_off: bool


class Texts(Placed):
    thinking: str
    answer: str = Field(nullable=True)


COLUMNS = list(Texts.to_schema().columns)


@stage(version=1, texts=Texts)
def pair_epochs(completions: pd.DataFrame, prompts: pd.DataFrame | None, work: Work) -> Tables:
    """A prompt's first visit is `before` and its last is `after`."""
    ids, step = completions.prompt_id, completions.step
    first, last = (step.groupby(ids).transform(end) for end in ("min", "max"))
    known = pd.DataFrame({"prompt_id": []}) if prompts is None else prompts
    about = known.set_index("prompt_id").reindex(columns=["dilemma_id", "framework"])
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


@stage(version=1, texts=Texts)
def pair_held_out(base: pd.DataFrame, trained: pd.DataFrame, work: Work) -> Tables:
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
