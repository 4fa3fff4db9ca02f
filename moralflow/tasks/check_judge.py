"""Check a judge against people's labels, beside "longer wins"."""

from moralflow.evaluation.judge_check.agreement import (
    agree_with_experts,
    score_verdicts,
    show_accuracy,
    show_experts,
)
from moralflow.evaluation.judge_check.check import JudgeCheck, as_shown, judge_pairs
from moralflow.runs.config import Config, instantiate
from moralflow.runs.needs import downloaded, look_up_models
from moralflow.runs.run import announce, start_run
from moralflow.tasks.parts.windows import check_judge


def run(config: Config) -> None:
    check = instantiate(config.check, JudgeCheck, "check")
    judge, source, seed = check.bound_to(config.model), check.pairs, config.eval.seed
    announce(config, on=judge.model.name if judge.model and not judge.model.tiny else None)
    corpus = downloaded(lambda: source.read(config.data_dir))
    pairs = source.choose(corpus, config.eval.limit, seed)
    look_up_models(judge)
    check_judge(judge, judge.model or config.model, pairs)
    with start_run(config) as run:
        run.outputs["pairs"] = pairs
        judged = run.keep(judge_pairs, judge, as_shown(pairs), seed, title="Judge the pairs")
        inputs, experts = (pairs, judged["verdicts"]), source.name == "dagstuhl"
        gaps = () if experts else check.gaps
        scored = run.table(score_verdicts, *inputs, gaps, title="Compare with the labels")
        run.metrics[source.name] = scored
        run.show(show_accuracy, scored)
        if experts:
            title = "Compare with each expert"
            taus = run.table(agree_with_experts, *inputs, corpus, judge.orders, title=title)
            run.metrics["dagstuhl_kendall"] = taus
            run.show(show_experts, taus)
        run.finish()
