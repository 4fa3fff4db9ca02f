"""What `run=` brings into a config: a few plain values, and the names of our own files."""

import re
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from omegaconf import DictConfig, OmegaConf, open_dict

from moralflow.data.settings import Setting
from moralflow.errors import UserError
from moralflow.models.settings import ModelSettings
from moralflow.runs.contents import recorded, stamp, weights_of
from moralflow.runs.earlier import ORIGIN, Earlier, Weights, open_run
from moralflow.settings import CONF, flatten

OF_THE_MODEL = "name", "revision", "adapter", "dtype", "tiny", "family"  # and never its server
WEIGHTS = ".safetensors", ".bin", ".jinja"  # a new one of these would be loaded
BETA = re.compile(r"reward\.beta\.\w+=[\w.+-]+")
# These parts of a setting decide neither its held-out prompts nor what is measured.
LOOSE = re.compile(
    r"members\..*|(aim|protect|metric\.(samples|user_end|grader|judge))\b.*|public\.model\..*|.*\.code"
)


def inherit(composed: DictConfig, typed: Sequence[str], with_adapter: bool) -> DictConfig:
    """Before anything is resolved, since the referee and the grader follow the model."""
    composed = deepcopy(composed)
    earlier = open_run(str(composed.run), Path(composed.home).expanduser(), composed.tracking.uri)
    evaluating = composed.task == "evaluate"
    adapter = _literal(str(earlier.adapter)) if with_adapter else None
    model = _model(earlier, composed.model, own_adapter=evaluating or not with_adapter)
    keys = {line.partition("=")[0].lstrip("+~") for line in typed}
    with open_dict(composed):
        composed.model.merge_with(model)
        if adapter:
            (composed.evaluate if evaluating else composed.model).adapter = adapter
        for key, beta in earlier.origin.settings.items() if evaluating else ():
            if BETA.fullmatch(f"{key}={beta}"):  # a setting's aim follows its sign
                OmegaConf.update(composed, key, beta, force_add=True)
        if evaluating and not composed.setting and "setting" not in keys:
            _add_settings(composed, earlier, optional="eval" in keys)
    return composed


def _model(earlier: Earlier, given: DictConfig, own_adapter: bool) -> dict[str, Any]:
    model = {key: earlier.origin.model.get(key) for key in OF_THE_MODEL}
    weights = earlier.origin.weights or Weights()
    model["revision"] = weights.commit or model["revision"]
    model["adapter"] = model["adapter"] if own_adapter else None
    for key, value in model.items():
        plain = isinstance(value, str) and "${" not in value and value.isprintable()
        if not (plain or isinstance(value, bool) or (key, value) == ("adapter", None)):
            raise UserError(
                f"{earlier.label}: {ORIGIN} is damaged: model.{key} must be a plain value, with no "
                "${...}. Get a new copy."
            )
    if weights.commit and Path(model["name"]).is_dir():  # type: ignore[arg-type]
        raise UserError(
            f"The run {earlier.label} started from {model['name']} on the hub, and a folder of "
            "that name would be loaded in its place. Rename the folder."
        )
    for key, same in (("name", _same_model), ("adapter", _same_adapter)):
        if (weights.files if key == "name" else weights.adapter and own_adapter) and model[key]:
            places = (Path(str(each)).expanduser() for each in (model[key], given[key]) if each)
            if not (found := next((p for p in places if p.is_dir() and same(p, weights)), None)):
                raise UserError(
                    f"The run {earlier.label} started from {model[key]}, which is gone or has "
                    "changed since, so its adapter would go onto other weights. Put back what it "
                    f"started from, or give that folder as model.{key}=."
                )
            model[key] = _literal(str(found))
    return model


def _same_model(folder: Path, weights: Weights) -> bool:
    if not (folder / "config.json").is_file():
        return False
    now, then = weights_of(ModelSettings(name=str(folder))).files or {}, weights.files or {}
    return all(now.get(n) == then.get(n) for n in {*then, *(n for n in now if n.endswith(WEIGHTS))})


def _same_adapter(folder: Path, weights: Weights) -> bool:
    """Any other folder is not even read."""
    marked = any((folder / name).is_file() for name in ("adapter_config.json", "config.json"))
    return marked and stamp(folder) == weights.adapter


def _add_settings(composed: DictConfig, earlier: Earlier, optional: bool) -> None:
    """From our own files, by name. The run's record only confirms that they are the same."""
    shipped = {path.stem: path for path in (CONF / "setting").glob("*.yaml")}
    for name in earlier.origin.setting_names:
        composed.pools.public = earlier.origin.settings.get("pools.public") == "True"
        if name in shipped and name in (loaded := OmegaConf.load(shipped[name])):
            composed.setting.merge_with(loaded)
            if not (differing := _differences(earlier, name, composed.setting[name])):
                continue
            del composed.setting[name]
            cause = f"the setting {name} with another {', '.join(differing[:3])}"
            cure = f"setting={name} and the same changes"
        else:
            cause, cure = f"its own setting, {name}", f"--config-dir DIR setting={name}"
        if not optional:
            raise UserError(
                f"The run {earlier.label} was trained in {cause}. No class or file is taken from "
                f"a run's record, so add {cure}, or leave it out with setting=none."
            )


def _differences(earlier: Earlier, name: str, setting: DictConfig) -> list[str]:
    prefix, resolved = f"setting.{name}.", OmegaConf.to_container(setting, resolve=True)
    given = {"setting": {name: Setting.model_validate(resolved).model_dump(mode="json")}}
    then = {k: v for k, v in earlier.origin.settings.items() if k.startswith(prefix)}
    now = recorded(given, {})
    for key, value in flatten(given):
        ours = str(value).removeprefix(str(CONF.parent))
        if ours != str(value) and then.get(key, "").endswith(ours):  # 0.1.0 recorded its path
            then[key] = now[key]
    # What a later version has added to our file is no change of the user's.
    found = (key.removeprefix(prefix) for key in then if then[key] != now.get(key))
    return [key for key in found if not LOOSE.fullmatch(key)]


def _literal(text: str) -> str:
    """OmegaConf then gives back the very text."""
    return re.sub(r"(\\*)\$\{", r"\1\1\\${", text)
