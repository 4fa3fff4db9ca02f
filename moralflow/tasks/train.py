"""Train a policy, on dilemmas or in settings, and evaluate it against its starting point."""

from dataclasses import replace
from functools import partial

from moralflow.data.dilemmas.table import as_if_genuine, chosen_dilemmas, prompts_from
from moralflow.data.study import Study, load_settings
from moralflow.errors import UserError
from moralflow.evaluation.exams import Evaluation
from moralflow.evaluation.guard.validity import make_guard
from moralflow.plugins.targets import instantiate
from moralflow.rewards.reward import Reward
from moralflow.runs.contents import weights_of
from moralflow.runs.earlier import Origin
from moralflow.runs.origin import origin_of
from moralflow.runs.run import Run
from moralflow.settings import Settings
from moralflow.studies.steering import steering
from moralflow.studies.tournament import tournament
from moralflow.tasks.settings import Train, WithReward
from moralflow.training.algorithms import Algorithm


def main(config: Train, run: Run) -> None:
    """Whatever can be wrong with the settings or the data is found before any weights load."""
    run.announce()
    algorithm, reward = algorithm_of(config), instantiate(config.reward, Reward, "reward")
    study = read_study(run, config)
    if not study.settings:
        dilemmas = run.read(chosen_dilemmas, config.dilemmas)
        prompts = prompts_from(as_if_genuine(dilemmas), config.prompts)
        study = replace(study, prompts={"dilemmas": prompts})
    reward = reward.prepare_for(run, study)
    evaluation = Evaluation(
        run, config.eval, config.model, config.data_dir, study.settings, reward.own_prompts
    )
    if config.guard:
        guard = make_guard(run, config.guard, study, evaluation.benchmarks)
        algorithm = algorithm.model_copy(update={"guard": guard})
    algorithm.prepare_for(run, study, reward)

    run.check_models(config.model, algorithm)
    run.check_training(config.model, config.trainer)
    reward.check_models(run, study)
    evaluation.check(evaluation.exams(study.settings))

    with run.tracked(partial(origin, config)):
        if study.settings:
            steering(run, study, reward, algorithm, evaluation)
        else:
            tournament(run, study, dilemmas, config.prompts, reward, algorithm, evaluation)


def read_study(run: Run, config: WithReward) -> Study:
    """The policy and its settings, with their training prompts as far as they are known."""
    settings = load_settings(run, config.setting, config.pools.public, config.data_dir)
    study = Study(
        config.model, config.decoding, config.pools, config.seed, config.data_dir, settings
    )
    return replace(study, prompts=study.split("train", settings))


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
    typed += [] if config.setting else [config.dilemmas]
    keys = Train.model_fields.keys() - ({"dilemmas", "prompts"} if config.setting else set())
    found = origin_of(config, keys, typed, config.eval)
    return found.model_copy(update={"weights": weights_of(config.model)})
