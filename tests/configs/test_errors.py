import pytest

from moralflow.__main__ import _run
from moralflow.errors import UserError
from moralflow.runs.compose import check_config_dir
from tests.support import command, recipe


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("trainer.max_step=3", "Did you mean 'trainer.max_steps'?"),
        ("experiment=ablation_unmasked", "Write +experiment=NAME"),
        ("task=trian", "no task 'trian'. Did you mean 'train'?"),
        ("reward=rubric reward.sings=free", "Did you mean 'reward.signs'?"),
        ("task=extract extract.limt=3", "Did you mean 'extract.limit'?"),
        ("-m algorithm=sft,grpo algorithm.max_token=3", "Did you mean 'algorithm.max_tokens'?"),
        ("task=plan eval=[quiz,fables] eval.limt=3", "Did you mean 'eval.limit'?"),
        ("reward.signs=free", "no setting 'reward.signs' for this task, reward and algorithm"),
        ("maskng=masked", "Did you mean 'masking'?"),
        ("scale=papr", "no scale 'papr'. Did you mean 'paper'?"),
        ("+experiment=ablation_unmaskd", "Did you mean 'ablation_unmasked'?"),
    ],
)
def test_a_misspelt_key_or_option_suggests_the_right_one(override, message, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HYDRA_FULL_ERROR", "1")
    monkeypatch.setattr("sys.argv", ["moralflow", *override.split()])
    with pytest.raises(UserError) as raised:
        _run()
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("+trainer.epoch=3", "trainer: unknown key 'epoch'. Did you mean 'epochs'"),
        ("+judge.verdct=logits", "judge: unknown key 'verdct'. Did you mean 'verdict'"),
        ("algorithm.group_size=1", "algorithm.group_size: .* 2, not 1"),
        ("algorithm.kl_weight=inf", "algorithm.kl_weight: .*finite"),
        ("decoding.temperature=0", "temperature must be above 0"),
        ("judge.orders=both", "'flip_is_tie' or 'averaged', not 'both'"),
        ("prompts.user='{dilema}'", "prompts.user: unknown slot {dilema}"),
        ("judge.logits.user='{a}'", "needs the slot {b}"),
        ("model.adapter=nowhere", "nowhere is not a PEFT adapter"),
        ("out=pyproject.toml/x", "out: pyproject.toml is a file"),
        ("tracking.uri=file:mlruns", "uri must be an MLflow server"),
        ("+reward.beta.help=1", "reward: unknown key 'beta'"),
        ("seed=${nothing}", "seed: .*'nothing' not found"),
        ("reward._target_=nowhere.Reward", "reward: cannot import nowhere.Reward"),
        ("reward._target_=pathlib.Path", "not a subclass of Reward"),
    ],
)
def test_a_wrong_value_names_its_key_and_its_cause(override, message):
    with pytest.raises(UserError, match=message):
        recipe(override)


def test_exponents_arrive_as_floats():
    assert recipe("trainer.learning_rate=1e-6").algorithm.trainer.learning_rate == 0.000001


def test_a_config_named_like_a_built_in_one_is_refused(tmp_path):
    (tmp_path / "reward").mkdir()
    (tmp_path / "reward" / "tournament.yaml").touch()
    with pytest.raises(UserError, match="has the name of a built-in config"):
        check_config_dir(tmp_path)


@pytest.mark.parametrize(
    ("argument", "status", "said"),
    [("--help", 0, "+experiment="), ("sed=1", 1, "'seed'?"), ("+trainer.epoch=1", 1, "'epochs'?")],
)
def test_help_and_config_errors_load_nothing_heavy(tmp_path, argument, status, said):
    result = command(argument, cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert result.returncode == status
    assert said in result.stdout + result.stderr
    assert "hydra" in imported
    assert not imported & {"torch", "pandas", "mlflow", "scipy", "z3"}
    assert not list(tmp_path.iterdir())
