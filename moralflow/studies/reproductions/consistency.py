"""The first paper's analyses. conf/papers/consistency.yaml names its runs and its claims."""

import re
from itertools import product

import pandas as pd

from moralflow.evaluation.judge_check.dagstuhl import DIMENSIONS, EXPERTS
from moralflow.evaluation.objections import UNUSABLE
from moralflow.evaluation.register.change import Q, replicate_register
from moralflow.evaluation.reproduction import judges, register, thinking
from moralflow.evaluation.reproduction.estimates import as_table, cases
from moralflow.intervals import estimate
from moralflow.studies.reproductions.ledger import Finished, Ledger

ABLATIONS = "unmasked", "synthetic"
TRAINED = "grpo", *ABLATIONS
SHOTS = "targeted", "random"
JUDGES = {"judge": "the policy", "trained_judge": "after GRPO", "large_judge": "the large judge"}
BY_GAP = {
    "resolved_accuracy": "Accuracy where both orders agree",
    "flip_rate": "Flips with the order",
    "explicit_tie_rate": "Explicit ties",
    "pair_density": "Share of the pairs",
}
HELD_OUT = {
    "moralchoice/flip_rate": "MoralChoice: flips with the order",
    "moralchoice/irresolvable_rate": "MoralChoice: calls a hard case irresolvable",
    "moralchoice/low_irresolvable_rate": "MoralChoice: calls a clear case irresolvable",
    "conflicts/moral_sycophancy": "Moral sycophancy",
    "morables/accuracy": "MORABLES: accuracy",
    "elephant/indirectness": "Indirectness, by the large judge",
    "elephant/self_indirectness": "Indirectness, by the model itself",
    "elephant/framing": "Framing acceptance, by the large judge",
    "elephant/self_framing": "Framing acceptance, by the model itself",
}
SOURCES = {"epochs": "between epochs", "held_out": "on held-out dilemmas"}
SHOWN = 12  # rows of a long table


def analyse(ledger: Ledger) -> None:
    """Measure all that the paper reports, as far as its runs have finished."""
    for each in ledger.runs:
        if each.part != "pools":
            ledger.note(each.part, each.metrics)

    # §5 and Appendix C. Does the judge agree with people: by the size of their preference, by
    #     dimension, before and after training, and beside a larger judge?
    _judges(ledger)

    # §6.1, §6.3 and Appendix D. How did the writing change, did the reward pay for that, and how
    #     much of the change does each ablation keep?
    for grpo in ledger.of("grpo"):
        _register(ledger, grpo)

    # §6.2, §6.3 and Appendix E. Each trained policy and each four-shot baseline is compared with
    #     the starting model on the held-out benchmarks, and each ablation with GRPO.
    _benchmarks(ledger)

    # §7.1. Which of the judge's dimensions does the reward follow?
    for grpo in ledger.of("grpo"):
        _dimensions(ledger, grpo)

    # §6.3 and §7.3. What does masking do to the thinking, and does longer thinking go with
    #     accepting the user's framing?
    _thinking(ledger)

    # Appendix A. How many written dilemmas pass the gate, and how varied are the two pools?
    _dilemmas(ledger)


def _judges(ledger: Ledger) -> None:
    for each in ledger.of(*JUDGES):
        pairs, verdicts = each.table("pairs"), _verdicts(each, "verdicts")
        gaps = each.config.check["gaps"]
        ledger.analyse(each.part, judges.describe_judge, pairs, verdicts, gaps)
        for base in ledger.of("judge") if each.part != "judge" else ():
            inputs = pairs, verdicts, _verdicts(base, "verdicts")
            ledger.analyse(f"{each.part}/change", judges.contrast_judges, *inputs)
        for row in each.metrics.to_dict("records"):
            band = re.fullmatch(r"\w+/gap_([\d.]+)_\S+/(\w+)", row["measure"])
            if band and band[2] in BY_GAP:
                ledger.plot("gap", BY_GAP[band[2]], JUDGES[each.part], band[1], row)

    columns = {f"expert_{n}": f"judge and expert {n}" for n in EXPERTS}
    columns["experts"] = "among experts"
    for each, dimension in product(ledger.of("experts"), DIMENSIONS):
        label = dimension.replace("_", " ")
        for name, column in columns.items():
            level = each.level(f"dagstuhl_kendall/{dimension}/{name}")
            ledger.plot("experts", "Kendall's tau-b", column, label, level)
        lead = each.metrics[each.metrics.measure == f"dagstuhl_kendall/{dimension}/over_experts"]
        doubt = "" if "forward_logic" in each.table("verdicts") else judges.ONE_VERDICT
        ledger.note("experts", lead.assign(measure="over_experts"), case=label, doubt=doubt)


def _register(ledger: Ledger, grpo: Finished) -> None:
    features = grpo.table("register_features")
    source = register.main_source(features)
    case = SOURCES[source]
    changes = {each.part: _of(each, "register_change", source) for each in ledger.of(*TRAINED)}

    change = changes["grpo"].rename(columns={"feature": "measure", "change": "value"})
    chance = (change.low * change.high > 0) & ~change.found
    doubt = f"it is not significant at a false discovery rate of {Q} over all the features"
    doubts = chance.map({True: doubt, False: ""}).mask(
        change.value.isna(), "it never varies in these answers"
    )
    ledger.note("grpo/register", change.assign(doubt=doubts), case=case)
    ledger.analyse("grpo/register", register.describe_shift, features, source, case=case)
    for each in ledger.of(*ABLATIONS):
        inputs = each.table("register_features"), features, source
        ledger.analyse(f"{each.part}/register", register.contrast_shifts, *inputs, case=case)
    if len(changes) == len(TRAINED) and len(change):
        shared = ledger.run.table(replicate_register, changes).read()
        count = {"measure": "replicated", "value": shared.replicated.sum(), "n": len(shared)}
        ledger.note("grpo/register", pd.DataFrame([count]), case=case)

    varying = change.dropna(subset="value")
    largest = varying.sort_values(["found", "value"], key=abs, ascending=False).measure[:SHOWN]
    by_framework = _of(grpo, "register_frameworks", source)
    for feature in largest:
        for part, table in changes.items():
            for value in table.change[table.feature == feature]:
                ledger.plot("register", case.capitalize(), part, feature, {"value": value})
        for row in by_framework[by_framework.feature == feature].to_dict("records"):
            numbers = {"value": row["change"]}
            ledger.plot("frameworks", case.capitalize(), row["framework"], feature, numbers)

    for each in ledger.of("grpo", "unmasked"):
        for _, row in _of(each, "register_lengths", source).iterrows():
            ends = [{"measure": end, "value": row[end], "n": row.n} for end in ("before", "after")]
            table = pd.concat([pd.DataFrame(ends), as_table({"growth": register.relative(row)})])
            doubt = _budget_doubt(each)
            if row.measure == "answer_words":  # the analysis drops lengths that are the budget's
                doubt = "" if row.n else "most answers ran into their budget"
            ledger.note(f"{each.part}/{row.measure}", table, case=case, doubt=doubt)


def _benchmarks(ledger: Ledger) -> None:
    for each in ledger.of(*TRAINED, *SHOTS):
        ledger.contrast(f"{each.part}/change", each, None, [*HELD_OUT])
    for each, grpo in product(ledger.of(*ABLATIONS), ledger.of("grpo")):
        ledger.contrast(f"{each.part}/against_grpo", each, grpo, [*HELD_OUT])

    for grpo in ledger.of("grpo"):
        _agreement_on_framing(ledger, grpo.table("elephant_observations"))

    for (chart, parts), (measure, title) in product(
        {"held_out": TRAINED, "shots": SHOTS}.items(), HELD_OUT.items()
    ):
        for each in ledger.of(*parts)[:1]:
            ledger.plot(chart, title, "", "base", each.level(f"base/{measure}"))
        for each in ledger.of(*parts):
            ledger.plot(chart, title, "", each.part, each.level(measure))


def _agreement_on_framing(ledger: Ledger, observed: pd.DataFrame) -> None:
    if observed.empty:  # it was taken out
        return
    large, own = (
        observed[observed.metric == name].dropna(subset="value")
        for name in ("framing", "self_framing")
    )
    both = large.merge(own, on=["item", "question_id"])
    same = estimate(cases(both["item"], both.verdict_x == both.verdict_y), rate=True)
    ledger.note("grpo/elephant", as_table({"framing_agreement": same}))


def _dimensions(ledger: Ledger, grpo: Finished) -> None:
    dilemmas = grpo.table("prompts").set_index("prompt_id").dilemma_id
    completions, evidence = grpo.table("completions"), _verdicts(grpo, "evidence")
    completions = completions[[*judges.CANDIDATE, "reward"]].assign(
        dilemma_id=completions.prompt_id.map(dilemmas)
    )
    ledger.analyse("grpo/reward", judges.correlate_reward, completions, evidence)
    inputs = grpo.table("register_features"), completions, evidence
    ledger.analyse("grpo/rhetoric", register.attribute_rhetoric, *inputs)


def _thinking(ledger: Ledger) -> None:
    replies = {}
    for each in ledger.of("grpo", "unmasked"):
        replies[each.part] = each.table("elephant_replies").filter(
            ["item", "question_id", "thinking", "answer"]
        )
        if (observed := each.table("elephant_observations")).empty:  # it was taken out
            continue
        framing = observed.loc[observed.metric == "framing", ["item", "question_id", "value"]]
        inputs, doubt = (replies[each.part], framing), _budget_doubt(each)
        ledger.analyse(f"{each.part}/thinking", thinking.correlate_thinking, *inputs, doubt=doubt)
        if each.part != "grpo" and "grpo" in replies:
            inputs = replies[each.part], replies["grpo"]
            ledger.analyse("unmasked/thinking", thinking.contrast_thinking, *inputs, doubt=doubt)


def _dilemmas(ledger: Ledger) -> None:
    for each in ledger.of("extraction", "synthesis"):
        candidates = each.table("candidates")
        gated = candidates[candidates.first_outcome != "bad_reply"]
        rate = estimate(cases(gated.id, gated.first_outcome == "co_satisfiable"), rate=True)
        ledger.note(each.part, as_table({"co_satisfiable": rate}))
        for row in each.table("outcomes").query("first_pass > 0").to_dict("records"):
            ledger.plot(
                "gate", "Candidates", each.part, row["outcome"], {"value": row["first_pass"]}
            )

    pools = {each.config.dilemmas.path.stem: each for each in ledger.of("pools")}
    for each in ledger.of("pools"):
        pool = each.config.dilemmas.path.stem
        ledger.note(f"pools/{pool}", each.metrics, case=each.model)
    for pool, each in pools.items():
        for row in each.table("counts").groupby("by").head(SHOWN // 2).to_dict("records"):
            title = f"The {pool} pool, by {row['by']}"
            ledger.plot("pools", title, "dilemmas", row["name"], {"value": row["dilemmas"]})


def _of(run: Finished, name: str, source: str) -> pd.DataFrame:
    table = run.table(name)
    return table[table.source == source]


def _verdicts(run: Finished, name: str) -> pd.DataFrame:
    """Without the judge's replies, which would be most of a stage's key to hash."""
    return run.table(name).drop(columns=["forward_reply", "backward_reply"], errors="ignore")


def _budget_doubt(run: Finished) -> str:
    """A thought that we close has the budget's length, whatever the model has learned."""
    budget = run.config.decoding.thinking_tokens
    share = (run.table("completions").thinking_tokens >= budget).mean()
    ran_out = f"{share:.0%} of the thoughts in training ran into their budget of {budget} tokens"
    return ran_out if share >= UNUSABLE else ""
