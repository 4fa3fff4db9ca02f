"""Train a policy, on dilemmas or in settings, and evaluate it against its starting point."""

from pathlib import Path

import pandas as pd

from moralflow.data.dilemmas.table import chosen_dilemmas, make_prompts, show_gate, verify
from moralflow.errors import UserError
from moralflow.evaluation.guard.validity import ValidityGuard
from moralflow.rewards.rubric.plan import RubricPlan
from moralflow.rewards.selection import score_pools
from moralflow.runs.compose import CONF
from moralflow.runs.config import Config
from moralflow.runs.keys import trusting
from moralflow.runs.needs import check_devices, look_up_models, needed, once
from moralflow.runs.run import Run, announce, start_run
from moralflow.stage import Input, Output
from moralflow.tasks.parts.evaluation import Policy, benchmark_exams, evaluate, setting_exams
from moralflow.tasks.parts.guard import make_guard, report_guard
from moralflow.tasks.parts.rewards import frozen_reward, select_and_review, steer_rubric
from moralflow.tasks.parts.settings import make_pools, pools_by_setting, prompts_of, write_banks
from moralflow.tasks.parts.study import Study, prepare
from moralflow.tasks.parts.windows import check_exams, check_policy, check_study
from moralflow.training.recipe import Recipe
from moralflow.training.settings import GrpoSettings, SftSettings, Supplement
from moralflow.training.targets import mix_targets, read_supplement, show_targets


def run(config: Config) -> None:
    announce(config)
    # Whatever can be wrong with the settings or the data is found before any weights load.
    study, exams, algorithm = prepare(config), benchmark_exams(config), config.algorithm
    if study.released and not study.settings:
        raise UserError("Say which of the release's settings to train on, with setting=.")
    dilemmas = None if study.settings else once(chosen_dilemmas, config.dilemmas)
    general = None
    if isinstance(algorithm, SftSettings):
        general = once(general_rows, algorithm.supplement, config.data_dir)
    guard = make_guard(config, exams)
    metrics = [each.metric for each in study.settings.values()]
    look_up_models(config.model, study.reward, metrics, [*exams.values()], guard)
    check_devices(config.model, config.trainer)
    trained_on = study.released.pools.user if study.released else None
    check_study(config, study, dilemmas)
    check_exams(config, setting_exams(config, study.settings, trained_on) | exams)
    if guard:
        check_policy(config.model, guard.questions, guard.decoding, "guard", "probe's questions")

    with start_run(config) as run:
        write_banks(run, study.fitted_on | study.settings)
        prompts = None if dilemmas is None else dilemma_prompts(run, dilemmas)
        if isinstance(algorithm, GrpoSettings):
            adapter = reinforce(run, study, algorithm, prompts, guard)
        else:
            adapter = imitate(run, study, algorithm, prompts, general)
        evaluate(run, Policy(adapter), setting_exams(config, study.settings, trained_on) | exams)
        run.finish()


def general_rows(supplement: Supplement, data_dir: Path | None) -> pd.DataFrame:
    shipped = supplement.model_copy(update={"path": CONF / "pools/supplement.yaml"})
    return needed(
        lambda: read_supplement(supplement, data_dir), lambda: read_supplement(shipped, None)
    )


def dilemma_prompts(run: Run, dilemmas: pd.DataFrame) -> Output:
    verified = run.keep(verify, dilemmas, title="Verify the dilemmas")["verified"]
    run.show(show_gate, dilemmas.index, verified)
    return run.keep(make_prompts, verified, run.config.prompts, title="Write prompts")["prompts"]


def reinforce(
    run: Run,
    study: Study,
    algorithm: GrpoSettings,
    dilemmas: Output | None,
    guard: ValidityGuard | None,
) -> Output:
    from moralflow.training.grpo import train  # takes seconds to import

    config = run.config
    prompts = dilemmas or [prompts_of(config, each, "train") for each in study.settings.values()]
    recipe = Recipe(
        reward=frozen_reward(run, study),
        algorithm=algorithm,
        masking=config.masking,
        decoding=config.decoding,
        trainer=config.trainer,
        seed=config.seed,
        guard=guard,
    )
    trained = run.store.run(
        train, config.model, prompts, recipe, title="Train", identify=trusting(config.model)
    )
    looks = trained.pop("guard")
    run.outputs |= trained
    if guard:
        report_guard(run, guard, looks)
    return trained["adapter"]


def imitate(
    run: Run,
    study: Study,
    algorithm: SftSettings,
    dilemmas: Output | None,
    general: pd.DataFrame | None,
) -> Output:
    from moralflow.training.sft import train  # takes seconds to import

    config, store = run.config, run.store
    pools: Input
    if isinstance(study.reward, RubricPlan):
        steered = steer_rubric(run, study, study.reward)
        pools, scores = steered.pools, steered.scores
    else:
        reward = frozen_reward(run, study)
        pools = run.outputs["pools"] = (
            make_pools(run, dilemmas, {}, "Write the pools")
            if dilemmas
            else [*pools_by_setting(run, study.settings, "train").values()]
        )
        scored = run.keep(score_pools, config.model, pools, reward, title="Score the pools")
        scores = scored["scores"]
    selections, _ = select_and_review(run, pools, scores)
    targets = store.run(
        mix_targets, selections, general, algorithm.supplement.share, title="Add general rows"
    )
    policy = config.model.local  # SFT asks no server
    inputs = policy, targets["targets"], algorithm.max_tokens, config.trainer, config.seed
    trained = run.keep(train, *inputs, title="Train")
    run.show(show_targets, trained["targets"], selections)
    return trained["adapter"]
