"""The title of a run that names no experiment."""

from pydantic.alias_generators import to_snake


def default_title(reward_class: str, algorithm: str) -> str:
    """Such as `rubric_sft`. The first paper's method is `tournament`, like its experiment."""
    reward = reward_name(str(reward_class))
    return reward if (reward, algorithm) == ("tournament", "grpo") else f"{reward}_{algorithm}"


def reward_name(target: str) -> str:
    return to_snake(target.rpartition(".")[2].removesuffix("Plan"))
