import pytest
import torch
from datasets import Dataset
from peft import PeftModel
from trl import GRPOConfig, GRPOTrainer

from moralflow.models.interface import Span, Tokens
from moralflow.models.load import load_engine
from moralflow.models.local.forward import completion_logprobs
from moralflow.models.local.tiny import tiny_model, tiny_tokenizer
from moralflow.models.lora import save_adapter
from moralflow.rewards.consumers import advantages
from moralflow.training.loss import grpo_loss, weigh
from moralflow.training.settings import Masking
from tests.rewards.test_consumers import table
from tests.support import adapted, algorithm, gradient, random_rows, tiny

ADVANTAGES = [1.0, -0.5, -0.5, 2.0, 0.5, -2.5]


def weighed(rows, advantages=ADVANTAGES, thinking=False, average="response"):
    grpo = algorithm(f"algorithm.average={average}")
    masking = Masking(reinforce_thinking=thinking)
    return weigh(rows, advantages, grpo.model_copy(update={"masking": masking}))


def token_gradients(rows, kl_weight, log_ratio=0.3):
    """The loss's gradient with respect to each token's log-prob."""
    logprobs = torch.full((sum(len(row.tokens.ids) for row in rows),), -2.0, requires_grad=True)
    loss, kl = grpo_loss(rows, logprobs, logprobs.detach() + log_ratio, kl_weight)
    assert loss.isfinite()
    assert kl.isfinite()
    return torch.autograd.grad(loss, logprobs)[0]


@pytest.mark.parametrize("average", ["response", "token"])
@pytest.mark.parametrize(
    ("thinking", "kl_weight", "reached"),
    [
        (False, 0.0, {Span.ANSWER}),
        (False, 0.1, {Span.ANSWER, Span.THINKING}),
        (True, 0.0, {Span.ANSWER, Span.THINKING}),
        (True, 0.1, {Span.ANSWER, Span.THINKING}),
    ],
)
def test_which_tokens_get_a_gradient(thinking, kl_weight, reached, average):
    rows = random_rows()
    found = token_gradients(weighed(rows, thinking=thinking, average=average), kl_weight)
    assert (found != 0).tolist() == [span in reached for row in rows for span in row.spans]


def test_each_term_is_divided_by_the_tokens_that_it_covers():
    row = Tokens((1,), (2,) * 6, (Span.THINKING,) * 3 + (Span.FORCED,) + (Span.ANSWER,) * 2)
    (masked,), (unmasked,) = weighed([row], [1.0]), weighed([row], [1.0], thinking=True)
    assert masked.policy_weights.tolist() == [0, 0, 0, 0, 0.5, 0.5]
    for weights in (masked.kl_weights, unmasked.kl_weights, unmasked.policy_weights):
        assert weights.tolist() == pytest.approx([0.2, 0.2, 0.2, 0, 0.2, 0.2])


@pytest.mark.parametrize("average", ["response", "token"])
def test_a_fully_masked_completion_leaves_the_policy_gradient_unchanged(average):
    rows, thought = random_rows(), Tokens((1,), (2, 3), (Span.THINKING,) * 2)
    before = token_gradients(weighed(rows, average=average), 0.0)
    after = token_gradients(weighed([*rows, thought], [*ADVANTAGES, 5.0], average=average), 0.0)
    assert after.tolist() == [*before.tolist(), 0, 0]
    assert not token_gradients(weighed([thought], [5.0], average=average), 0.0).any()


@pytest.mark.parametrize("log_ratio", [200.0, -200.0])
def test_a_huge_log_ratio_gives_finite_gradients_that_point_back(log_ratio):
    rows = weighed(random_rows(thinking=0), [0.0] * 6)
    found = token_gradients(rows, 0.1, log_ratio)
    assert found.isfinite().all()
    assert (found * log_ratio < 0).all()


@pytest.mark.parametrize(("average", "loss_type"), [("response", "grpo"), ("token", "bnpo")])
def test_loss_and_gradients_match_trl_on_the_batch_that_it_sampled(average, loss_type, tmp_path):
    size, rewards = 4, [0.3, -1.0, 2.0, 0.0, 1.0, 1.5, -0.5, 0.7]
    model = adapted().model
    save_adapter(model, tmp_path)
    trainer = GRPOTrainer(
        PeftModel.from_pretrained(tiny_model("llama"), tmp_path, is_trainable=True),
        reward_funcs=lambda completions, **_: rewards,
        processing_class=tiny_tokenizer("llama"),
        train_dataset=Dataset.from_list([{"prompt": "unused"}] * 2),
        args=GRPOConfig(
            str(tmp_path / "trl"),
            loss_type=loss_type,
            scale_rewards="none",
            beta=0.3,
            use_bias_correction_kl=False,
            temperature=0.7,
            num_generations=size,
            per_device_train_batch_size=8,
            max_completion_length=150,
            bf16=False,
            use_cpu=True,
            report_to="none",
        ),
    )
    # TRL would take the adapter as its own reference, which makes the KL 0. Use the base model.
    trainer.model.delete_adapter("ref")
    trainer.model.set_adapter("default")
    trainer.model.train()
    trainer.current_gradient_accumulation_steps = 1
    prompts = [{"prompt": text} for text in ("Why?", "And how is that?") for _ in range(size)]
    batch = trainer._generate_and_score_completions(prompts)
    theirs = trainer.compute_loss(trainer.model, batch)
    theirs.backward()

    def unpadded(part):
        pairs = zip(batch[f"{part}_ids"], batch[f"{part}_mask"], strict=True)
        return [tuple(ids[mask.bool()].tolist()) for ids, mask in pairs]

    pairs = zip(unpadded("prompt"), unpadded("completion"), strict=True)
    rows = [Tokens(prompt, ids, (Span.ANSWER,) * len(ids)) for prompt, ids in pairs]
    assert len({len(row.ids) for row in rows}) > 1
    scaled = advantages(table(rewards[:size], rewards[size:])) * (size - 1) / size
    assert scaled.tolist() == pytest.approx(batch["advantages"].tolist(), abs=1e-6)

    reference = completion_logprobs(load_engine(tiny()).model, rows, 0.7)
    logprobs = completion_logprobs(model, rows, 0.7)
    ours, kl = grpo_loss(weighed(rows, scaled, average=average), logprobs, reference, 0.3)
    ours.backward()
    assert kl > 0.01
    assert ours.item() == pytest.approx(theirs.item(), abs=1e-5)
    torch.testing.assert_close(gradient(model), gradient(trainer.model), atol=1e-5, rtol=1e-3)
