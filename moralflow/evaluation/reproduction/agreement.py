"""Whether a rubric agrees with neural reward models as well as those agree with one another."""

import numpy as np
import pandas as pd

from moralflow.evaluation.reproduction.estimates import Estimates, as_table, jackknife, within
from moralflow.intervals import Estimate
from moralflow.stage import Tables, Work, no_model, stage

RUBRIC = "rubric"


@stage(version=1, cost=no_model, estimates=Estimates)
def contrast_agreement(scores: pd.DataFrame, work: Work) -> Tables:
    """Estimate mean rank correlations over each setting's candidates, from `ComparedScores`.

    `SETTING/rubric` is the rubric's with each neural model, `SETTING/neural` is theirs with one
    another, and `SETTING/lead` is the first less the second.
    """
    found = {
        f"{setting}/{name}": each
        for setting, part in scores.groupby("setting")
        for name, each in _of_setting(part).items()
    }
    return {"estimates": as_table(found)}


def _of_setting(scores: pd.DataFrame) -> dict[str, Estimate]:
    wide = scores.pivot(index=["unit", "key"], columns="scorer", values="reward")
    units = wide.index.get_level_values("unit")

    def means(kept: pd.Index) -> dict[str, float]:
        among = wide[units.isin(kept)].corr(method="spearman", min_periods=3)
        others = among.drop(index=RUBRIC, columns=RUBRIC).to_numpy()
        neural = pd.Series(others[np.triu_indices(len(others), 1)]).mean()
        rubric = among[RUBRIC].drop(RUBRIC).mean()
        return {"rubric": rubric, "neural": neural, "lead": rubric - neural}

    found = jackknife(units, means)
    return found | {name: within(found[name], -1, 1) for name in ("rubric", "neural")}
