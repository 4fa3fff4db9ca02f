"""Check a judge against people's labels, beside "longer wins".

It writes `pairs` and `verdicts`, which join on `pair_id`. Verdicts are stored apart from labels, so
other bands or a mended label cost no model call, but another subset is judged afresh. `run=` checks
a trained judge.
"""

from moralflow.evaluation.judge_check import agreement
from moralflow.evaluation.judge_check.check import JudgeCheck, as_shown, check_window, judge_pairs
from moralflow.plugins.targets import instantiate
from moralflow.runs.run import Run
from moralflow.tasks.settings import CheckJudge


def main(config: CheckJudge, run: Run) -> None:
    """Judge the labelled pairs, and compare the verdicts with the labels."""
    check = instantiate(config.check, JudgeCheck, "check")
    judge, source, seed = check.bound_to(config.model), check.pairs, config.eval.seed
    run.announce(on=judge.model.name if judge.model and not judge.model.tiny else None)
    corpus = run.read(source.read, config.data_dir)
    pairs = source.choose(corpus, config.eval.limit, seed)
    run.check_models(judge)
    check_window(run, judge, config.model, pairs)
    with run.tracked():
        run.save(pairs=pairs)
        judged = run.keep(judge_pairs, judge, as_shown(pairs), seed, title="Judge the pairs")
        inputs, experts = (pairs, judged["verdicts"]), source.name == "dagstuhl"
        gaps = () if experts else check.gaps
        scored = run.table(agreement.score_verdicts, *inputs, gaps, title="Compare with the labels")
        run.save_metrics(source.name, scored)
        run.show(agreement.show_accuracy, scored)
        if experts:
            title = "Compare with each expert"
            taus = run.table(
                agreement.agree_with_experts, *inputs, corpus, judge.orders, title=title
            )
            run.save_metrics("dagstuhl_kendall", taus)
            run.show(agreement.show_experts, taus)
