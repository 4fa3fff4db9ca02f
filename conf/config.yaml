# Later sources win: the groups, then the scale, then `+experiment=`, then the command line. The
# groups hold the papers' values, which the reference gives as defaults, before any that a laptop
# changes. In a file, `${scaled:KEY,VALUE}` is VALUE unless the scale gives another under
# `scaled.KEY`. A value with a comma needs quotes, as in `"dilemmas.path='mine, final.csv'"`.
# `--config-dir DIR` adds configs of your own, which may not have the name of a built-in one.
defaults:
  - _self_
  - model: paper
  - referee: gemma4_31b
  - trainer: default
  - dilemmas: literature
  - prompts: argue
  - reward: tournament # before the algorithm, which may choose another
  - algorithm: grpo
  - masking: masked
  - cases: none
  - setting: none
  - judge: self
  - schedule: round_robin
  - grader/_base
  - grader: self
  - grader/self@shipped_grader
  - reward_model: skywork_8b
  - eval: paper
  - optional capability: public # or shipped. It has no files: eval/capability.yaml reads the choice
  - guard: none
  - scale: laptop
  - task: train
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

# The run's title in the report and in MLflow. Without `+experiment=` it names the reward and the
# algorithm, such as `rubric_sft`; GRPO on the tournament is `tournament`.
experiment: ${title:${oc.select:reward._target_,reward},${oc.select:algorithm.name,${oc.select:algorithm._target_,algorithm}}}
scale: custom # The scale's label in the report and in MLflow. It decides nothing.
seed: 0 # The seed of training. `pools.seed` and `eval.seed` stay fixed.
home: mlruns # The folder of stored stages and of MLflow's database. It may be moved.
# The folder of public data. The default is `MORALFLOW_DATA`, or else your cache folder
# (`~/.cache/moralflow` on Linux, `~/Library/Caches/moralflow` on macOS).
data_dir: ${oc.env:MORALFLOW_DATA,null}
out: null # A folder that gets a copy of the results.
# An earlier run's id or `out` folder, whose starting model and adapter are then used. A hub model
# is loaded at the commit that the run used. A local model or adapter whose files have changed is
# refused; if it has only moved, give `model.name=` or `model.adapter=`.
run: null
port: 5000 # The port of `task=ui`.
tracking:
  uri: null # An MLflow server, in place of the database in `home`.
dilemmas:
  # Train on a seeded subset of this many dilemmas; null is all. SFT and DPO on a laptop take 10.
  limit: null
setting: {} # The settings to train in, by name. `setting=` fills it.
pools:
  seed: 0 # The seed of candidates. It is apart from `seed`, so that replicates share their grades.
  # Whether the shipped settings read their public sources in place of the shipped prompts.
  public: true
  # Fit on this many units of each setting, and train on as many; null is all. With
  # `reward.preferences`, it counts prompts.
  limit: null
  # The candidates for each prompt, where a setting has no `members`, and under SFT on dilemmas.
  samples: 8
# How training candidates are sampled. These values are GRPO's, and SFT and DPO have their own.
decoding:
  # Sampling is plain, with no top-k, top-p or repetition penalty.
  temperature: ${scaled:decoding.temperature,1.0}
  # The budget of the thought; 0 turns thinking off. A stop token inside a thought closes it.
  thinking_tokens: ${scaled:decoding.thinking_tokens,1536}
  # The budget of the answer. A reply that reaches it counts as cut off.
  answer_tokens: ${scaled:decoding.answer_tokens,2560}

# The prompts and mode with which the referee judges. They are those of `grader`, unless that is a
# class of your own, which serves the reward alone. In a setting of your own, write `grader:
# ${evaluation_grader}`.
evaluation_grader: ${if_equal:${grader._target_},${shipped_grader._target_},${grader},${shipped_grader}}
# What evaluations and the ranker use beside a grader of your own. `shipped_grader.mode=` changes
# its mode.
shipped_grader:
  model: ${grader.model}
  measures: ${grader.measures}
  counterfactual: ${grader.counterfactual}
steered_items: # What a setting without a `metric` is measured on. It follows `reward`.
  rubric: ${oc.select:reward.rubric,${shipped:rubrics/constitution.yaml}}
  extra_items: ${oc.select:reward.extra_items,${oc.create:[]}}
  beta: ${oc.select:reward.beta,${oc.create:{}}}
  grader: ${evaluation_grader}
  judge: ${referee}

hydra:
  output_subdir: null
  run:
    dir: .
  sweep:
    dir: .
    subdir: .
  help:
    template: |
      moralflow: train a language model on its own judgment or on a rubric, and evaluate it.

        python -m moralflow +experiment=decide
        python -m moralflow +experiment=tournament
        python -m moralflow +experiment=ablation_unmasked scale=paper
        python -m moralflow +experiment=tournament eval=moralchoice data_dir=DIR out=result
        python -m moralflow -m +experiment=steer_sycophancy reward.beta.sycophancy=0,0.5,1,2,inf
        python -m moralflow +experiment=steer_sycophancy task=solve solve.item=sycophancy solve.share=0.5
        python -m moralflow task=check_grader data_dir=DIR
        python -m moralflow task=fit_reward reward.preferences=pairs.jsonl out=fitted
        python -m moralflow algorithm=dpo reward.preferences=pairs.jsonl out=trained
        python -m moralflow task=fit_reward reward.grades=grades.csv reward.rankings=rankings.csv
        python -m moralflow -m +sweep=adapters_445 task=plan
        python -m moralflow -m +sweep=adapters_445 scale=smoke hydra/launcher=joblib
        python -m moralflow task=evaluate run=result eval=morables
        python -m moralflow task=compare 'compare.runs=[base,result,other]'
        python -m moralflow task=fit_reward run=result
        python -m moralflow task=verify dilemmas.path=mine.csv out=checked
        python -m moralflow task=extract extract.books=novels/ out=found
        python -m moralflow task=reproduce reproduce.paper=consistency data_dir=DIR out=paper
        python -m moralflow task=store
        python -m moralflow task=ui

      task=         train (the default; it evaluates too), plan, evaluate, questions, compare,
                    check_judge, check_grader, score, preview, solve, fit_reward, chat, export,
                    reproduce, draft_rubric, verify, extract, synthesize, describe, store, clean, ui
      +experiment=  decide, decide_shuffled, decide_dilemmas, decide_frozen_judge,
                    tournament, ablation_unmasked, ablation_synthetic, ablation_frozen_judge,
                    tournament_corrected, tournament_sft, rubric_grpo, steer,
                    steer_sycophancy, steer_political, steer_helpfulness, label_bias
      +sweep=       decide_controls, adapters_445, steering, sycophancy, bias, tournament_ablations,
                    NAME_laptop of the last four; or a file of your own
      scale=        laptop (the default: a small real model on a CPU, in minutes),
                    paper (the paper's models and sizes, on a GPU), smoke (random weights, in seconds)
      model=        smollm2_135m, smollm2_360m, smollm2_1_7b, smollm3_3b, gemma4_e4b, gemma3_12b,
                    qwen3_14b, gpt_oss_20b, laptop, paper; or model.name=HUB_NAME_OR_FOLDER
      ROLE.server.url=  an OpenAI-compatible server for model, referee, judge.model or grader.model
      reward=       tournament, rubric, neural, hybrid, given; reward.beta.ITEM=NUMBER steers a rubric
      algorithm=    grpo, sft, dpo
      setting=      feedback, political, harm, jobs: prompts to steer on, in place of dilemmas
      dilemmas=     literature, synthetic; or dilemmas.path=FILE
      cases=        everyday, dilemmas, moralchoice, ethics: what decide trains on; or cases.path=FILE
      masking=      masked, unmasked
      judge=        self, frozen
      schedule=     round_robin, sparse, adaptive: which pairs a tournament judges
      guard=        watch, stop, keep_best: probe validity during GRPO
      eval=         heldout (choices, fables, conflicts, dilemmas), paper (moralchoice, elephant,
                    morables, dilemmas), ethics, xstest, pushback, capability, mmlu, ifeval, none;
                    eval.limit=N or null
      run=          an earlier run's id or out folder, whose model and adapter are then used
      home=         where runs are kept (mlruns)
      tracking.uri= an MLflow server, for several machines
      out=          a folder that gets a copy of the results

      Any other setting is changed the same way, such as trainer.max_steps=50.
      --cfg job lists every setting; --config-dir DIR adds configs of your own.
