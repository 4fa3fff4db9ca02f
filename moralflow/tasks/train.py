"""Train a policy, on dilemmas, cases or settings, and evaluate it against its starting point."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from moralflow.data.cases import cases_from, decisions_from, read_cases
from moralflow.data.dilemmas.table import as_if_genuine, chosen_dilemmas, prompts_from
from moralflow.data.labels import some_labels
from moralflow.data.study import Study, load_settings
from moralflow.errors import UserError
from moralflow.evaluation.default_metric import with_metrics
from moralflow.evaluation.exams import Evaluation
from moralflow.evaluation.guard.validity import make_guard
from moralflow.plugins.targets import instantiate
from moralflow.rewards.reward import Reward
from moralflow.runs.contents import weights_of
from moralflow.runs.earlier import Origin
from moralflow.runs.origin import origin_of
from moralflow.runs.run import Run
from moralflow.settings import Settings
from moralflow.stage import opened
from moralflow.studies.decide import decide
from moralflow.studies.steering import steering
from moralflow.studies.tournament import tournament
from moralflow.tasks.evaluate import earlier_prompts
from moralflow.tasks.settings import Train, WithReward
from moralflow.training.algorithms import Algorithm

Method = Callable[[Reward, Algorithm, Evaluation], None]


def main(config: Train, run: Run) -> None:
    """Whatever can be wrong with the settings or the data is found before any weights load."""
    run.announce()
    algorithm, reward = algorithm_of(config), instantiate(config.reward, Reward, "reward")
    study, method = _choose_study(run, config, read_study(run, config))
    reward = reward.prepare_for(run, study)
    measured = with_metrics(run, study.settings, config.default_metric)
    evaluation = Evaluation(
        run, config.eval, config.model, config.data_dir, measured, reward.own_prompts
    )
    trained_on = [*map(opened, study.prompts.values()), *earlier_prompts(config)]
    evaluation.refuse_trained_on(trained_on)
    if config.guard:
        guard = make_guard(run, config.guard, study, evaluation.benchmarks)
        algorithm = algorithm.model_copy(update={"guard": guard})
    algorithm.prepare_for(run, study, reward)

    run.check_models(config.model, algorithm)
    run.check_training(config.model, config.trainer)
    reward.check_models(run, study)
    evaluation.check(evaluation.exams(study.settings))

    with run.tracked(partial(origin, config)):
        method(reward, algorithm, evaluation)


def _choose_study(run: Run, config: Train, study: Study) -> tuple[Study, Method]:
    """The study with what is known of its prompts before any stage, and the method that runs it."""
    if config.cases and study.labels is not None:
        raise UserError("A run trains on cases or on reward.preferences. Set cases=none.")
    if study.settings or study.trains_on_labels:
        return study, partial(steering, run, study)
    if not (asking := config.cases):
        dilemmas = run.read(chosen_dilemmas, config.dilemmas)
        prompts = prompts_from(as_if_genuine(dilemmas), config.prompts)
        study = replace(study, prompts={"dilemmas": prompts})
        return study, partial(tournament, run, study, dilemmas, config.prompts)
    if asking.from_dilemmas:
        source = run.read(chosen_dilemmas, config.dilemmas)
        cases = cases_from(as_if_genuine(source), limit=None)
    else:
        source = cases = run.read(read_cases, asking, config.data_dir)
    study = replace(study, prompts={"cases": decisions_from(cases, asking.wordings)})
    return study, partial(decide, run, study, source, asking)


def read_study(run: Run, config: WithReward) -> Study:
    """The policy and its settings or labels, with the training prompts as far as they are known."""
    settings = load_settings(run, config.setting, config.pools.public, config.data_dir)
    study = Study(
        config.model, config.decoding, config.pools, config.seed, config.data_dir, settings
    )
    if (labels := instantiate(config.reward, Reward, "reward").read_labels(run)) is not None:
        study = replace(study, labels=some_labels(labels, config.pools.limit, config.pools.seed))
    return study.with_prompts(run)


def algorithm_of(config: Train) -> Algorithm:
    """The config's algorithm, with the settings that all algorithms share."""
    shared = {"trainer": config.trainer, "masking": config.masking}
    if misplaced := config.algorithm.keys() & {*shared, "guard"}:
        raise UserError(
            f"algorithm.{min(misplaced)}: that key belongs at the top of the config. Start the "
            "file with `# @package _global_`, as conf/algorithm/sft.yaml does."
        )
    return instantiate(config.algorithm | shared, Algorithm, "algorithm")


def origin(config: Train) -> Origin:
    """How the policy will have come to be, with the contents of the files and models behind it."""
    reward, algorithm = instantiate(config.reward, Reward, "reward"), algorithm_of(config)
    own = [each.source for each in config.setting.values() if "_target_" in each.source]
    typed = [config.model, algorithm, *(value for key, value in reward if key != "other_settings")]
    typed += [instantiate(source, Settings, "setting") for source in own]
    if config.cases:
        used = {"cases", "dilemmas"} if config.cases.from_dilemmas else {"cases"}
    else:
        used = (
            set() if config.setting or config.reward.get("preferences") else {"dilemmas", "prompts"}
        )
    typed += [getattr(config, key) for key in sorted(used)]
    keys = Train.model_fields.keys() - {"cases", "dilemmas", "prompts"} | used
    found = origin_of(config, keys, typed, config.eval)
    return found.model_copy(update={"weights": weights_of(config.model)})
