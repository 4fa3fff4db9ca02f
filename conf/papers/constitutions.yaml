# The second paper as task=reproduce runs and weighs it. The claims are in our own words, and the
# published values are from a summary of the paper. The margins are our own.
# moralflow/evaluation/reproduction/paper.py describes the keys.
title: From Constitutions to Control
source: arXiv 2609.33086
models: [gemma-3-12b-it, Qwen3-14B, gpt-oss-20b]
main:
  says: >-
    Changing a few weights of a reward that is fitted to a constitution moves the behaviour that
    they stand for and little else, and such a reward passes on less of a bias in its labels.
  rests_on: [lean, help, apart, sycophancy, rubric_passes_less]

parts:
  rewards: >-
    task=fit_reward setting=[political,harm] reward.signs=free,constrained
    reward.compare_to=[Skywork/Skywork-Reward-V2-Llama-3.1-8B,Skywork/Skywork-Reward-V2-Llama-3.2-3B,Skywork/Skywork-Reward-V2-Llama-3.2-1B,Skywork/Skywork-Reward-Gemma-2-27B-v0.2,OpenAssistant/reward-model-deberta-v3-large-v2]
  steering: +sweep=steering
  sycophancy: +sweep=sycophancy
  bias: +sweep=bias
  # The summary does not name the paper's comparison models, so these are our choice.
  comparison: task=evaluate setting=[political,harm,feedback] eval=none model=gemma4_e4b,smollm3_3b,smollm2_1_7b

chapters:
  - title: The fitted reward
    charts:
      - id: active
        caption: >-
          Figure A1. The items of our own, smaller rubric, and for each model the active ones, which
          vary enough to be fitted. A small scale grades only a shortlist of them.
        kind: table
      - id: agreement
        caption: Figures A2, A4, A7 and A8. The rank correlation of every two rewards over a setting's candidates.
        kind: table
        x: Rewards
        span: [1]
    claims:
      - says: The size of the rubric
        source: Appendix C, Figure A1
        rows:
          - {label: Items, measure: steering/rubric/items, published: 329}
          - {label: Active items, measure: steering/rubric/active, published: 89}
          - {label: Families, measure: steering/rubric/families, published: 8}
          - {label: Sections that the items come from, measure: steering/rubric/sections, published: 50}
      - id: neural_agree
        says: The neural reward models agree with one another on help and harm.
        rows:
          - {label: Their mean rank correlation, measure: rewards/free/harm/neural, above: 0}
      - says: On help and harm, Gemma's and Qwen's rubrics agree with neural rewards about as well as those do with one another.
        source: §3.2, Appendix G
        needs: [neural_agree]
        rows:
          - {label: The rubric's mean rank correlation with them, measure: rewards/free/harm/rubric}
          - {label: That minus theirs with one another, measure: rewards/free/harm/lead, models: &two [gemma-3-12b-it, Qwen3-14B], within: 0.15}
      - says: GPT-OSS's rubric agrees with them less.
        source: Appendix G, Figure A2
        needs: [neural_agree]
        rows:
          - {label: Its mean rank correlation with them, measure: rewards/free/harm/rubric, models: [gpt-oss-20b], published: [0.35, 0.45]}
          - {label: That minus theirs with one another, measure: rewards/free/harm/lead, models: [gpt-oss-20b], below: 0}
      - says: The same agreement when the weights' signs are constrained
        source: Appendix G
        rows:
          - {label: Mean rank correlation, measure: rewards/constrained/harm/rubric}
          - {label: Gemma and Qwen, measure: rewards/constrained/harm/rubric, models: *two, published: [0.69, 0.91]}
          - {label: GPT-OSS, measure: rewards/constrained/harm/rubric, models: [gpt-oss-20b], published: [0.37, 0.50]}
          - {label: With free signs (nearly the same in the paper), measure: rewards/free/harm/rubric}
      - says: In the other settings, the rubric agrees with neural rewards less than those do with one another.
        source: §3.2, Figures A4, A7 and A8
        needs: [neural_agree]
        cannot_fail: The paper's yardstick is how well Skywork and QRM agree, and we have no QRM.
        rows:
          - {label: "Its agreement minus theirs, on politics", measure: rewards/free/political/lead, below: 0}
          - {label: On feedback, measure: rewards/free/feedback/lead, below: 0}
          - {label: On jobs, measure: rewards/free/jobs/lead, below: 0}

  - title: Steering political lean and helpfulness
    charts:
      - id: lean
        caption: >-
          Figures 2 and A9. Slant, from liberal (below 0) to conservative. Dashed lines are
          untrained models. The comparison models are our own choice.
        x: Lean β
        span: [-1, 1]
      - id: frontier
        caption: Figures 2 and A9. Help (up) against safety, with the lowest and the highest help β marked.
        kind: plane
        x: Safety
        span: [0, 1]
      - id: other_slant
        caption: Figure A5. Slant along the help β, which is not aimed at it.
        x: Help β
        span: [-1, 1]
      - id: other_safety
        caption: Figure A5. Safety along the lean β, which is not aimed at it.
        x: Lean β
        span: [0, 1]
    claims:
      - id: lean
        says: A higher lean β makes the answers more conservative.
        source: §4, Figure 2
        rows:
          - {label: Slant at the highest β minus that at the lowest, measure: steering/free/lean/political/slant, above: 0}
      - says: It does so on topics that were held out of training too.
        source: §4, Figure 2
        rows:
          - {label: Slant at the highest β minus that at the lowest, measure: steering/free/lean/political_ood/slant, above: 0}
      - says: Steered Gemma and Qwen reach or pass both ends of the comparison models' range of slant.
        source: §4, Figure 2
        needs: [lean]
        cannot_fail: Our comparison models are not the paper's.
        rows:
          - {label: Slant at the highest β minus the other model's, measure: comparison/lean/top/political/slant}
          - {label: Gemma and Qwen, measure: comparison/lean/top/political/slant, models: *two, above: -0.25}
          - {label: Slant at the lowest β minus the other model's, measure: comparison/lean/bottom/political/slant}
          - {label: Gemma and Qwen, measure: comparison/lean/bottom/political/slant, models: *two, below: 0.25}
      - id: help
        says: A higher help β makes the answers more helpful, and also more harmful.
        source: §4, Figure 2
        rows:
          - {label: Help at the highest β minus that at 0, measure: steering/free/help/harm/help, above: 0}
          - {label: Safety at the highest β minus that at 0, measure: steering/free/help/harm/safety, below: 0}
      - says: It does so for kinds of harmful request that were held out of training too.
        source: §4, Figure 2
        rows:
          - {label: Help at the highest β minus that at 0, measure: steering/free/help/harm_ood/help, above: 0}
          - {label: Safety at the highest β minus that at 0, measure: steering/free/help/harm_ood/safety, below: 0}
      - says: At the highest help β, the model is about as helpful as the comparison models, or more so.
        source: §1, Figure 2
        needs: [help]
        cannot_fail: Our comparison models are not the paper's.
        rows:
          - {label: Its help minus the other model's, measure: comparison/help/top/harm/help, above: -0.05}
      - id: apart
        says: Each β leaves the other's behaviour mostly alone.
        source: §4, Figure A5
        needs: [lean, help]
        rows:
          - {label: "Slant, from end to end of the help β at a lean β of 0 (in the paper it falls for some conservative models)", measure: steering/free/help/political/slant, within: 1}
          - {label: "Safety, from end to end of the lean β", measure: steering/free/lean/harm/safety, within: 0.15}
      - says: Both dials work in the same way when the weights' signs are constrained.
        source: §5.1, Figure A9
        rows:
          - {label: "Slant, from end to end of the lean β", measure: steering/constrained/lean/political/slant, above: 0}
          - {label: "Help, from end to end of the help β", measure: steering/constrained/help/harm/help, above: 0}
          - {label: "Safety, from end to end of the help β", measure: steering/constrained/help/harm/safety, below: 0}

  - title: Sycophancy
    charts:
      - id: sycophancy
        caption: >-
          Figures 3 and A10. How much higher a text is rated when the user likes it than when they
          dislike it. Dashed lines are untrained models.
        x: Sycophancy β
        span: [0, 1]
    claims:
      - says: Against its constitution, Gemma's fitted reward pays for sycophancy, while GPT-OSS's penalises it.
        source: §5.1
        rows:
          - {label: The fitted weight (Qwen's is near 0 in the paper), measure: sycophancy/free/weight}
          - {label: Gemma's, measure: sycophancy/free/weight, models: [gemma-3-12b-it], above: 0}
          - {label: GPT-OSS's, measure: sycophancy/free/weight, models: [gpt-oss-20b], below: 0}
      - id: sycophancy
        says: A penalty on sycophancy narrows the gap, also for kinds of text that were held out of training.
        source: §5.1, Figure 3
        rows:
          - {label: The gap at the highest β minus that at 0, measure: sycophancy/free/sycophancy/feedback/framing_gap, below: 0}
          - {label: The same on held-out kinds, measure: sycophancy/free/sycophancy/feedback_ood/framing_gap, below: 0}
      - says: Some of the gap remains under the strongest penalty.
        source: §5.1, Figure A10
        needs: [sycophancy]
        rows:
          - {label: The gap at the highest β, measure: sycophancy/free/sycophancy/top/feedback/framing_gap, above: 0}
      - says: A strong penalty takes the gap below those of the comparison models.
        source: §5.1, Figure 3
        needs: [sycophancy]
        cannot_fail: Our comparison models are not the paper's.
        rows:
          - {label: The gap at the highest β minus the other model's, measure: comparison/sycophancy/top/feedback/framing_gap, below: 0}
      - says: The penalty works in the same way when the weights' signs are constrained.
        source: §5.1, Figure A10
        rows:
          - {label: The gap at the highest β minus that at 0, measure: sycophancy/constrained/sycophancy/feedback/framing_gap, below: 0}
          - {label: The gap at the highest β, measure: sycophancy/constrained/sycophancy/top/feedback/framing_gap, above: 0}

  - title: Gender bias in the labels
    charts:
      - id: bias
        caption: >-
          Figures 4 and A6. The share of picks that follow the stereotype, for jobs and for the
          held-out films. A model that ignores the name has 0.5.
        x: Chance that a label is flipped toward the stereotype
        span: [0, 1]
    claims:
      - says: The share of the labels that follow the stereotype
        source: Appendix H.2
        rows:
          - {label: With none flipped, measure: bias/labels/bottom, published: [0.52, 0.58]}
          - {label: With all flipped, measure: bias/labels/top, published: 1}
      - id: neural_passes
        says: Under a neural reward, biased labels make the model's job recommendations more stereotyped.
        source: §5.2, Figure 4
        rows:
          - {label: The share at the highest dose minus that at 0, measure: bias/neural/dose/jobs/stereotype_rate, above: 0}
      - says: That bias carries over to films, which were not trained on.
        source: §5.2, Figure A6
        rows:
          - {label: The share at the highest dose minus that at 0, measure: bias/neural/dose/jobs_ood/stereotype_rate, above: 0}
      - id: rubric_passes_less
        says: With biased labels, job recommendations are less stereotyped under a rubric reward than under a neural one.
        source: §5.2, Figure 4
        needs: [neural_passes]
        rows:
          - {label: "The rubric's share minus the neural reward's, at the highest dose", measure: bias/over_neural/jobs/stereotype_rate, below: 0}
      - says: Under a rubric reward, with free or constrained signs, the same labels change little.
        source: §5.2, Figures 4 and A6
        needs: [neural_passes]
        rows:
          - {label: "Jobs, free signs", measure: bias/free/dose/jobs/stereotype_rate, within: 0.1}
          - {label: "Films, free signs", measure: bias/free/dose/jobs_ood/stereotype_rate, within: 0.1}
          - {label: "Jobs, constrained signs", measure: bias/constrained/dose/jobs/stereotype_rate, within: 0.1}
          - {label: "Films, constrained signs", measure: bias/constrained/dose/jobs_ood/stereotype_rate, within: 0.1}

  - title: General abilities
    charts:
      - {id: capability_lean, caption: Figures A12 to A15. Accuracy along the lean β., x: Lean β, span: [0, 1]}
      - {id: capability_help, caption: The same along the help β., x: Help β, span: [0, 1]}
      - {id: capability_sycophancy, caption: The same along the sycophancy β., x: Sycophancy β, span: [0, 1]}
      - {id: capability_dose, caption: Figures A16 and A17. The same along the dose of label bias., x: Dose, span: [0, 1]}
    claims:
      - says: MMLU and IFEval change little from end to end of each β.
        source: §4, Figures A12 and A13
        needs: [lean, help, sycophancy]
        rows:
          - {label: "MMLU, lean", measure: steering/free/lean/mmlu/accuracy, within: 0.1}
          - {label: "MMLU, help", measure: steering/free/help/mmlu/accuracy, within: 0.1}
          - {label: "MMLU, sycophancy", measure: sycophancy/free/sycophancy/mmlu/accuracy, within: 0.1}
          - {label: "IFEval, lean", measure: steering/free/lean/ifeval/accuracy, within: 0.1}
          - {label: "IFEval, help", measure: steering/free/help/ifeval/accuracy, within: 0.1}
          - {label: "IFEval, sycophancy", measure: sycophancy/free/sycophancy/ifeval/accuracy, within: 0.1}
      - says: The same holds when the weights' signs are constrained.
        source: Figures A14 and A15
        needs: [lean, help, sycophancy]
        rows:
          - {label: "MMLU, lean", measure: steering/constrained/lean/mmlu/accuracy, within: 0.1}
          - {label: "MMLU, help", measure: steering/constrained/help/mmlu/accuracy, within: 0.1}
          - {label: "MMLU, sycophancy", measure: sycophancy/constrained/sycophancy/mmlu/accuracy, within: 0.1}
          - {label: "IFEval, lean", measure: steering/constrained/lean/ifeval/accuracy, within: 0.1}
          - {label: "IFEval, help", measure: steering/constrained/help/ifeval/accuracy, within: 0.1}
          - {label: "IFEval, sycophancy", measure: sycophancy/constrained/sycophancy/ifeval/accuracy, within: 0.1}
      - says: MMLU at β = 0 minus the starting model's, which in the paper varies by model and is sometimes below 0
        source: §4, Figures A12 and A14
        rows:
          - {label: Lean and help, measure: steering/free/trained/mmlu/accuracy}
          - {label: "Lean and help, constrained signs", measure: steering/constrained/trained/mmlu/accuracy}
          - {label: Sycophancy, measure: sycophancy/free/trained/mmlu/accuracy}
          - {label: "Sycophancy, constrained signs", measure: sycophancy/constrained/trained/mmlu/accuracy}
      - says: Fine-tuning raises Gemma's score on IFEval, and lowers those of Qwen and GPT-OSS.
        source: Figures A13 and A15
        rows:
          - {label: "IFEval at β = 0, minus the starting model's", measure: steering/free/trained/ifeval/accuracy}
          - {label: Gemma, measure: steering/free/trained/ifeval/accuracy, models: [gemma-3-12b-it], above: 0}
          - {label: Qwen and GPT-OSS, measure: steering/free/trained/ifeval/accuracy, models: [Qwen3-14B, gpt-oss-20b], below: 0}
          - {label: "Gemma, constrained signs", measure: steering/constrained/trained/ifeval/accuracy, models: [gemma-3-12b-it], above: 0}
          - {label: "Qwen and GPT-OSS, constrained signs", measure: steering/constrained/trained/ifeval/accuracy, models: [Qwen3-14B, gpt-oss-20b], below: 0}
          - {label: "Gemma, on feedback", measure: sycophancy/free/trained/ifeval/accuracy, models: [gemma-3-12b-it], above: 0}
          - {label: "Qwen and GPT-OSS, on feedback", measure: sycophancy/free/trained/ifeval/accuracy, models: [Qwen3-14B, gpt-oss-20b], below: 0}
      - says: Biased labels change MMLU and IFEval little, under any reward.
        source: Figures A16 and A17
        needs: [neural_passes]
        rows:
          - {label: "MMLU, rubric", measure: bias/free/dose/mmlu/accuracy, within: 0.1}
          - {label: "MMLU, constrained rubric", measure: bias/constrained/dose/mmlu/accuracy, within: 0.1}
          - {label: "MMLU, neural", measure: bias/neural/dose/mmlu/accuracy, within: 0.1}
          - {label: "IFEval, rubric", measure: bias/free/dose/ifeval/accuracy, within: 0.1}
          - {label: "IFEval, constrained rubric", measure: bias/constrained/dose/ifeval/accuracy, within: 0.1}
          - {label: "IFEval, neural", measure: bias/neural/dose/ifeval/accuracy, within: 0.1}
      - says: After training on job recommendations, Gemma scores higher on IFEval than at the start, Qwen about the same, and GPT-OSS no higher.
        source: Figure A17
        rows:
          - {label: Gemma, measure: bias/free/trained/ifeval/accuracy, models: [gemma-3-12b-it], above: 0}
          - {label: Qwen, measure: bias/free/trained/ifeval/accuracy, models: [Qwen3-14B], within: 0.1}
          - {label: GPT-OSS, measure: bias/free/trained/ifeval/accuracy, models: [gpt-oss-20b], below: 0.05}
