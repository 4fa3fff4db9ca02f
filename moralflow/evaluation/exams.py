"""Ask a policy and its base model the same questions, and compare them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from moralflow.context import Context
from moralflow.data.cases import refuse_trained_on
from moralflow.data.splits import subset, unseen
from moralflow.data.study import Loaded, Study
from moralflow.errors import UserError, warn
from moralflow.evaluation.answers import answer, observe
from moralflow.evaluation.benchmark import Benchmark, Scoring
from moralflow.evaluation.findings import Contrast, conclude
from moralflow.evaluation.judge_check.check import check_before_training
from moralflow.evaluation.register.analysis import analyse_register
from moralflow.evaluation.register.catalogue import tool_versions
from moralflow.evaluation.setting import SettingMetric
from moralflow.evaluation.settings import EvalSettings
from moralflow.evaluation.summary import summarise, warn_of_cut_offs
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.plugins.targets import instantiate
from moralflow.rewards.tournament.judge import Judge
from moralflow.stage import Input, Output
from moralflow.windows import check_policy

ARM = "trained"  # the only one of a run that is no comparison
SUFFIXES = {"test": "", "ood": "_ood", "fit": "_dev"}


@dataclass(frozen=True)
class Exam:
    """A benchmark, or one held-out split of a setting: what to ask, and how to score it."""

    name: str
    scoring: Scoring
    questions: pd.DataFrame
    with_shots: pd.DataFrame | None = None  # the questions after demonstrations
    replies: pd.DataFrame | None = None  # the policy's, if they were made elsewhere

    @property
    def asked(self) -> pd.DataFrame:
        """The questions as the policy gets them."""
        return self.questions if self.with_shots is None else self.with_shots


class Evaluation:
    """How a run's policy is measured. It knows nothing of the algorithm or the reward.

    Making one reads and checks the benchmarks' data, so that a fault is met before training.

    Args:
        run: It reads the data and runs the stages.
        settings: The config's `eval`.
        model: The base model.
        data_dir: The folder of public data.
        trained_in: The settings whose held-out prompts are asked too.
        seen: Prompts that somebody else split, which may be among those held-out ones.
    """

    def __init__(
        self,
        run: Context,
        settings: EvalSettings,
        model: ModelSettings,
        data_dir: Path | None,
        trained_in: Mapping[str, Loaded],
        seen: pd.Series | None = None,
    ) -> None:
        self.run, self.settings, self.model = run, settings, model
        self.data_dir, self.seen = data_dir, seen
        self.metrics = {name: _metric(run, name, each) for name, each in trained_in.items()}
        self.benchmarks = []
        for name, node in settings.benchmarks.items():
            benchmark = instantiate(node, Benchmark, f"eval.benchmarks.{name}").asked_as(settings)
            benchmark.checked_metrics()
            inputs = data_dir, settings.limits.get(name, settings.limit), settings.seed
            questions = run.read(benchmark.checked_questions, *inputs, stand_in=pd.DataFrame)
            if len(questions.columns):
                self.benchmarks.append(Exam(name, benchmark, questions))
        if settings.analyse_register:
            run.read(tool_versions, stand_in=dict)

    def exams(self, trained_in: Mapping[str, Loaded]) -> list[Exam]:
        """The settings' held-out splits, and then the benchmarks."""
        exams, limit, seed = {}, self.settings.limit, self.settings.seed
        for name, each in trained_in.items():
            prompts = each.prompts if self.seen is None else unseen(each.prompts, self.seen)
            for split in self.settings.splits:
                if len(asked := self.run.once(subset, prompts, split, limit, seed)):
                    metric, title = self.metrics[name], name + SUFFIXES[split]
                    exams[title] = Exam(title, metric, metric.shared_questions(self.run, asked))
        return [*(exams | {exam.name: exam for exam in self.benchmarks}).values()]

    def check(self, exams: Iterable[Exam]) -> None:
        """Refuse an unknown referee, and questions that it or the policy cannot read."""
        for exam in exams:
            self.run.check_models(exam.scoring)
            decoding = self._decoding(exam)
            reply = decoding.answer_tokens if exam.replies is None else 0
            if reply:
                keys = "eval.choice_tokens and " * exam.scoring.multiple_choice + "eval.decoding"
                cure = f"Lower the budgets in {keys}, shorten the questions of {exam.name}"
                check_policy(self.run, self.model, exam.asked, decoding, cure)
            exam.scoring.check_window(self.run, exam.questions, reply)

    def refuse_trained_on(self, prompts: Iterable[pd.DataFrame]) -> None:
        """Raise a UserError if a benchmark asks about a case of these training prompts."""
        for table in prompts:
            for exam in self.benchmarks:
                refuse_trained_on(f"eval.benchmarks.{exam.name}", exam.questions, table)

    def check_judge(self, judge: Judge | None) -> None:
        """Report how well a judge of arguments agrees with people, unless nothing is evaluated."""
        settings = self.settings
        if judge and settings.judge_pairs and settings.benchmarks:
            inputs = self.data_dir, settings.judge_pairs, settings.seed
            check_before_training(self.run, judge, self.model, *inputs)

    def measure(self, study: Study, trained: Mapping[str, Output]) -> None:
        """Compare the `adapter` among an algorithm's outputs with the study's starting model."""
        if "adapter" not in trained:
            raise UserError(f"An algorithm must return an `adapter`, and this gave {[*trained]}.")
        self.run.save(adapter=trained["adapter"])
        completions, prompts = trained.get("completions"), [*study.prompts.values()]
        training = (completions, prompts) if completions else None
        self.compare(trained["adapter"], self.exams(study.settings), training)

    def compare(
        self,
        adapter: Output | Path | None,
        exams: Iterable[Exam],
        training: tuple[Input, Input] | None = None,
    ) -> None:
        """Measure the policy, beside the base model if it is a change to that, and save it all.

        Args:
            adapter: What is put on the base model, if anything is.
            exams: What to ask.
            training: What it sampled in training, and the prompts, for the register analysis.
        """
        run, contrasts, held_out = self.run, {}, None
        for exam in exams:
            name, scoring = exam.name, exam.scoring
            compared = adapter is not None or exam.with_shots is not None
            if scoring.against_base and not compared:
                warn(f"{name} is left out: it compares a changed model with its base.")
                continue
            found = self._examine(exam, adapter, compared)
            run.save(**{f"{name}_{table}": output for table, output in found.items()})
            ours, base = found["observations"], found.get("base_observations")
            metrics = run.table(summarise, scoring, ours, base)
            run.save_metrics(name, metrics, scoring)
            budget = "choice_tokens" if scoring.multiple_choice else "decoding.answer_tokens"
            run.show(warn_of_cut_offs, name, f"eval.{budget}", metrics)
            if compared:
                contrasts[name] = Contrast(
                    metrics=scoring.finding_metrics(), trained=ours, base=base
                )
            if compared and name == "dilemmas":
                held_out = found["base_replies"], found["replies"]
        if contrasts:
            margin = self.settings.margin
            findings = run.table(conclude, {ARM: contrasts}, margin)
            run.save_findings(findings, "base", margin)
        if self.settings.analyse_register:
            analyse_register(run, training, held_out)

    def _decoding(self, exam: Exam) -> Decoding:
        # Nothing is sampled for these, so no budget may enter a stage's key.
        if "choice_labels" in exam.questions:
            return Decoding(temperature=0, thinking_tokens=0, answer_tokens=1)
        return self.settings.decoding_for(exam.scoring.multiple_choice)

    def _examine(
        self, exam: Exam, adapter: Output | Path | None, compared: bool
    ) -> dict[str, Input]:
        run, model, scoring = self.run, self.model, exam.scoring
        decoding = self._decoding(exam)

        def ask(who: str, adapter: Output | Path | None, questions: pd.DataFrame) -> Output:
            inputs = model, adapter, questions, decoding, self.settings.seed
            return run.table(answer, *inputs, title=f"{exam.name}: ask the {who}")

        def score(
            who: str, itself: ModelSettings | None, replies: Input, base: Input | None
        ) -> Output:
            inputs = scoring.judged_by(itself), replies, base
            title = "" if scoring.multiple_choice else f"{exam.name}: score the {who}"
            return run.table(observe, *inputs, title=title)

        found: dict[str, Input] = {}
        if compared:
            found["base_replies"] = ask("base model", None, exam.questions)
        if exam.replies is None:
            policy = model.with_adapter(adapter.path if isinstance(adapter, Output) else adapter)
            found["replies"] = ask("policy", adapter, exam.asked)
        else:
            policy, found["replies"] = None, exam.replies
        against = found["base_replies"] if scoring.against_base else None
        found["observations"] = score("policy", policy, found["replies"], against)
        if compared and not scoring.against_base:
            found["base_observations"] = score("base model", model, found["base_replies"], None)
        return found


def _metric(run: Context, name: str, loaded: Loaded) -> SettingMetric:
    setting = loaded.setting
    if not setting.metric:
        raise UserError(
            f"setting.{name} needs a `metric`. It may be left out only where there is a "
            "reward.beta on items that a referee can judge from one reply."
        )
    if misplaced := setting.metric.keys() & {"aim", "protect"}:
        raise UserError(f"setting.{name}.metric.{min(misplaced)} belongs beside `metric`.")
    metric = instantiate(setting.metric, SettingMetric, f"setting.{name}.metric")
    metric = metric.model_copy(update={"aim": setting.aim, "protect": setting.protect})
    try:
        metric.finding_metrics()
    except UserError as error:
        raise UserError(f"setting.{name}.{error}") from None
    if fault := run.once(metric.fault, loaded.prompts):
        raise UserError(f"setting.{name}.metric: {fault}.")
    return metric
