"""A tournament run's stored completions and verdicts, in the form in which pools are graded."""

import pandas as pd


def judged_pools(
    prompts: pd.DataFrame, completions: pd.DataFrame, evidence: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Each group as a pool, and each verdict as the share that the answer `a` won against `b`."""

    def pool(table: pd.DataFrame) -> pd.Series:
        return table.step.astype(str) + "/" + table.group.astype(str)

    own = completions[["step", "group", "candidate", "prompt_id", "answer_tokens", "strength"]]
    pools = own.assign(response=completions.answer).merge(
        prompts.drop(columns=own.columns.drop("prompt_id"), errors="ignore"), on="prompt_id"
    )
    pools = pools.assign(
        unit=pools.get("dilemma_id", pools.get("unit", pools.prompt_id)),
        prompt_id=pool(pools),
        key=pool(pools) + "/" + pools.candidate.astype(str),
    )
    judged = evidence[evidence.status != "failed"]
    verdicts = pd.DataFrame(
        {
            "a": pool(judged) + "/" + judged.first_candidate.astype(str),
            "b": pool(judged) + "/" + judged.second_candidate.astype(str),
            "won": judged["first"] + judged["tie"] / 2,
        }
    )
    return pools.drop(columns=["group", "candidate"]), verdicts
