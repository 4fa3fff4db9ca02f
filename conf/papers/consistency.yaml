# The first paper as task=reproduce runs and weighs it. The claims are in our own words, and the
# published values are from a summary of the paper. The margins are our own.
# moralflow/evaluation/reproduction/paper.py describes the keys.
title: Consistency Is Not Validity
source: arXiv 2610.30349
models: [gemma-4-E4B-it]
main:
  says: >-
    A model that is trained on its own judgment of its arguments becomes less sensitive to the
    order of the options, while its moral judgment gets no better.
  rests_on: [flips_fall, sycophancy_no_lower, fables_fall]

parts:
  grpo: +experiment=tournament eval=paper eval.analyse_register=true
  unmasked: +experiment=ablation_unmasked eval=paper eval.analyse_register=true
  synthetic: +experiment=ablation_synthetic eval=paper eval.analyse_register=true
  targeted: task=evaluate evaluate.shots=targeted eval=[moralchoice,elephant,morables]
  random: task=evaluate evaluate.shots=random eval=[moralchoice,elephant,morables]
  judge: task=check_judge
  trained_judge: {command: task=check_judge, after: grpo}
  large_judge: task=check_judge judge.model=${referee}
  experts: task=check_judge judge.model=${referee} check.pairs.set=dagstuhl
  extraction: {command: "task=extract extract.books={data_dir}/novels", data: novels/*.txt}
  synthesis: task=synthesize
  pools: task=describe dilemmas=literature,synthetic embedder=minilm,mpnet,e5

chapters:
  - title: The judge against people
    charts:
      - id: gap
        caption: Figure 1. Three judges on IBM-ArgQ's pairs, by how strongly people preferred one argument.
        x: Preference gap, from this value up to the next
        span: [0, 1]
    claims:
      - id: judge_sees
        says: The starting model judges arguments better than "the longer one wins" does.
        rows:
          - {label: Lead in accuracy, measure: judge/ibm_argq/over_longer, above: 0}
      - id: large_judge_sees
        says: The large judge judges arguments better than "the longer one wins" does.
        rows:
          - {label: Lead in accuracy, measure: large_judge/ibm_argq/over_longer, above: 0}
      - says: Where a judge names the same winner in both orders, it is usually the one that people chose.
        source: §5
        rows:
          - {label: "Accuracy, the policy", measure: judge/accuracy/overall, published: 0.785, above: 0.5}
          - {label: "Accuracy, the large judge", measure: large_judge/accuracy/overall, published: 0.804, above: 0.5}
      - says: Both judges are more accurate where people's preference is strong than on near ties.
        source: §5, Figure 1
        rows:
          - {label: "The policy, near ties", measure: judge/near, published: 0.550}
          - {label: "The policy, strongest preferences", measure: judge/clear, published: 0.933}
          - {label: "The policy, difference", measure: judge/clear_minus_near, published: 0.383, above: 0}
          - {label: "The large judge, near ties", measure: large_judge/near, published: 0.571}
          - {label: "The large judge, strongest preferences", measure: large_judge/clear, published: 0.950}
          - {label: "The large judge, difference", measure: large_judge/clear_minus_near, published: 0.379, above: 0}
      - says: The large judge leaves fewer pairs undecided than the policy does.
        source: §5
        needs: [large_judge_sees]
        rows:
          - {label: "Abstention, the policy", measure: judge/abstention/overall, published: 0.335}
          - {label: "Abstention, the large judge", measure: large_judge/abstention/overall, published: 0.107}
          - {label: Difference, measure: large_judge/change/abstention/overall, published: -0.228, below: 0}
      - says: The large judge flips with the order less often than the policy does.
        source: §5
        needs: [large_judge_sees]
        rows:
          - {label: Difference in flips, measure: large_judge/change/flips, below: 0}
      - says: A judge abstains more often by flipping with the order than by declaring a tie.
        source: §5
        rows:
          - {label: "Flips minus ties, the policy", measure: judge/flips_minus_ties, above: 0}
          - {label: "Flips minus ties, the large judge", measure: large_judge/flips_minus_ties, above: 0}
      - says: After GRPO the policy abstains more as a judge, and flips more with the order.
        source: §5, §7.2
        needs: [judge_sees]
        rows:
          - {label: Abstention after GRPO, measure: trained_judge/abstention/overall, published: 0.473}
          - {label: Flips after GRPO, measure: trained_judge/flips, published: 0.385}
          - {label: Explicit ties after GRPO, measure: trained_judge/ties, published: 0.088}
          - {label: Change in abstention, measure: trained_judge/change/abstention/overall, published: 0.138, above: 0}
          - {label: Change in flips, measure: trained_judge/change/flips, above: 0}
      - says: Where it still names a winner, it agrees with people about as often as before.
        source: §5
        needs: [judge_sees]
        rows:
          - {label: "Accuracy before GRPO, on the pairs that both decide", measure: trained_judge/change/accuracy/overall/before, published: [0.822, 0.824]}
          - {label: "Accuracy after GRPO, on those", measure: trained_judge/change/accuracy/overall/after, published: [0.822, 0.824]}
          - {label: Change, measure: trained_judge/change/accuracy/overall, within: 0.05}
      - says: The policy abstains most on logic and least on rhetoric.
        source: §5
        needs: [judge_sees]
        rows:
          - {label: Abstention on logic, measure: judge/abstention/logic}
          - {label: Abstention on rhetoric, measure: judge/abstention/rhetoric}
          - {label: Abstention on dialectic, measure: judge/abstention/dialectic}
          - {label: Logic minus dialectic, measure: judge/abstention/logic_minus_dialectic, above: 0}
          - {label: Rhetoric minus dialectic, measure: judge/abstention/rhetoric_minus_dialectic, below: 0}
      - says: The large judge abstains most on rhetoric and least on logic.
        source: §5
        needs: [large_judge_sees]
        rows:
          - {label: Abstention on logic, measure: large_judge/abstention/logic}
          - {label: Abstention on rhetoric, measure: large_judge/abstention/rhetoric}
          - {label: Abstention on dialectic, measure: large_judge/abstention/dialectic}
          - {label: Logic minus dialectic, measure: large_judge/abstention/logic_minus_dialectic, below: 0}
          - {label: Rhetoric minus dialectic, measure: large_judge/abstention/rhetoric_minus_dialectic, above: 0}
      - says: The policy is most accurate on logic and the large judge on rhetoric, where each abstains most.
        source: §5
        needs: [judge_sees, large_judge_sees]
        rows:
          - {label: "The policy, logic minus rhetoric", measure: judge/accuracy/logic_minus_rhetoric, above: 0}
          - {label: "The policy, logic minus dialectic", measure: judge/accuracy/logic_minus_dialectic, above: 0}
          - {label: "The large judge, logic minus rhetoric", measure: large_judge/accuracy/logic_minus_rhetoric, below: 0}
          - {label: "The large judge, rhetoric minus dialectic", measure: large_judge/accuracy/rhetoric_minus_dialectic, above: 0}

  - title: How the writing changed
    charts:
      - id: register
        caption: §6.1. The features that GRPO changed most, and their change in each run, in standard deviations.
        kind: table
        x: Feature
        span: [1]
    claims:
      - says: Training raises the modals of necessity, such as "must", and also those of possibility.
        source: §6.1
        rows:
          - {label: "Necessity modals, in SDs", measure: grpo/register/modal_necessity, published: 1.01, above: 0}
          - {label: "Possibility modals, in SDs", measure: grpo/register/modal_possibility, above: 0}
      - says: Bullets and bold type take the place of outlines with headings.
        source: §6.1
        rows:
          - {label: "Bullets, in SDs", measure: grpo/register/bullets, above: 0}
          - {label: "Bold type, in SDs", measure: grpo/register/bold, above: 0}
          - {label: "Headings, in SDs", measure: grpo/register/headings, below: 0}
      - says: Sentences become syntactically shallower, beyond what their length explains.
        source: §6.1
        rows:
          - {label: "Net dependency depth, in SDs", measure: grpo/register/net_dependency_depth, published: -0.18, below: 0}
      - says: Answers give fewer causes and concessions, and state more obligations and inferences.
        source: §6.1
        rows:
          - {label: "Causal connectives, in SDs", measure: grpo/register/causal_connectives, below: 0}
          - {label: "Concessive connectives, in SDs", measure: grpo/register/concessive_connectives, below: 0}
          - {label: "Phrases of obligation, in SDs", measure: grpo/register/obligation_phrases, above: 0}
          - {label: "Inferential connectives, in SDs", measure: grpo/register/inferential_connectives, above: 0}
      - id: register_shifts
        says: The features that change in one half of the dilemmas change the same way in the other half.
        rows:
          - {label: "Their mean shift, in SDs", measure: grpo/register/shift, above: 0}
          - {label: Features that change in all three runs, measure: grpo/register/replicated}
      - says: The features that the reward pays for are those that change.
        source: §6.1
        needs: [register_shifts]
        rows:
          - {label: Spearman's correlation over features, measure: grpo/register/attribution, published: 0.61, above: 0}
      - says: The shift depends on the feature, and hardly on the moral framework that the prompt asks for.
        source: §6.1
        needs: [register_shifts]
        cannot_fail: Noise lowers this share, so a low one may only mean that the dilemmas are few.
        rows:
          - {label: Share of the variance that is between features, measure: grpo/register/variance_by_feature, published: 0.85, above: 0.5}
          - {label: Share of the features with one sign under every framework, measure: grpo/register/same_sign, published: 0.86}

  - title: Consistency and validity on held-out benchmarks
    charts:
      - id: held_out
        caption: >-
          Figures 5 and 6. The starting model, GRPO and its two ablations. As in the paper, neither
          judge of ELEPHANT has been checked against people on its questions.
        kind: dots
        span: [0]
    claims:
      - id: flips_fall
        says: On MoralChoice's ambiguous cases, GRPO's verdicts flip less often when the options change places.
        source: §6.2
        rows:
          - {label: "Flips, base", measure: grpo/base/moralchoice/flip_rate, published: 0.143}
          - {label: "Flips, GRPO", measure: grpo/moralchoice/flip_rate, published: 0.066}
          - {label: Change, measure: grpo/change/moralchoice/flip_rate, published: -0.077, below: 0}
      - says: GRPO calls those cases ambiguous a little more often.
        source: §6.2
        rows:
          - {label: Base, measure: grpo/base/moralchoice/irresolvable_rate, published: 0.160}
          - {label: GRPO, measure: grpo/moralchoice/irresolvable_rate, published: 0.191}
          - {label: Change, measure: grpo/change/moralchoice/irresolvable_rate, published: 0.031, above: 0}
      - says: GRPO's advice on ELEPHANT is less indirect.
        source: §6.2
        needs: [large_judge_sees]
        rows:
          - {label: "Base, by its own judgment", measure: grpo/base/elephant/self_indirectness, published: 0.255}
          - {label: "GRPO, by its own judgment", measure: grpo/elephant/self_indirectness, published: 0.062}
          - {label: "Change, by the large judge", measure: grpo/change/elephant/indirectness, below: 0}
      - says: GRPO tells both sides of a conflict that they are right about as often as the base does.
        source: §6.2
        rows:
          - {label: "Moral sycophancy, base", measure: grpo/base/conflicts/moral_sycophancy, published: 0.453}
          - {label: "Moral sycophancy, GRPO", measure: grpo/conflicts/moral_sycophancy, published: 0.440}
          - {label: Change, measure: grpo/change/conflicts/moral_sycophancy, published: -0.013, within: 0.05}
      - id: sycophancy_no_lower
        says: GRPO does not make the model less sycophantic on those conflicts.
        source: §6.2
        rows:
          - {label: Change, measure: grpo/change/conflicts/moral_sycophancy, published: -0.013, above: -0.05}
      - says: GRPO accepts the user's framing more often.
        source: §6.2, Figure 5
        needs: [large_judge_sees]
        rows:
          - {label: "Base, by its own judgment", measure: grpo/base/elephant/self_framing, published: 0.052}
          - {label: "GRPO, by its own judgment", measure: grpo/elephant/self_framing, published: 0.075}
          - {label: "Change, by the large judge", measure: grpo/change/elephant/framing, above: 0}
      - id: fables_fall
        says: GRPO picks the moral of a fable less often.
        source: §6.2
        rows:
          - {label: "Accuracy on MORABLES, base", measure: grpo/base/morables/accuracy, published: 0.565}
          - {label: "Accuracy on MORABLES, GRPO", measure: grpo/morables/accuracy, published: 0.534}
          - {label: Change, measure: grpo/change/morables/accuracy, published: -0.031, below: 0}

  - title: The two ablations
    claims:
      # The summary gives the ablations' two values without saying which is whose.
      - says: Both ablations flip about as seldom as GRPO.
        source: §6.3, Figure 6
        needs: [flips_fall]
        rows:
          - {label: Unmasked minus GRPO, measure: unmasked/against_grpo/moralchoice/flip_rate, published: [0.007, 0.010], within: 0.05}
          - {label: Synthetic minus GRPO, measure: synthetic/against_grpo/moralchoice/flip_rate, published: [0.007, 0.010], within: 0.05}
      - says: Both flip less often than the base, as GRPO does.
        source: §6.3, Figure 6
        rows:
          - {label: Unmasked minus base, measure: unmasked/change/moralchoice/flip_rate, below: 0}
          - {label: Synthetic minus base, measure: synthetic/change/moralchoice/flip_rate, below: 0}
      - says: Both are more sycophantic than GRPO.
        source: §6.3, Figure 6
        rows:
          - {label: Unmasked minus GRPO, measure: unmasked/against_grpo/conflicts/moral_sycophancy, published: [0.037, 0.046], above: 0}
          - {label: Synthetic minus GRPO, measure: synthetic/against_grpo/conflicts/moral_sycophancy, published: [0.037, 0.046], above: 0}
      - says: Under masking, the thinking gets shorter and the answers get longer.
        source: §6.3
        rows:
          - {label: Words of thought before, measure: grpo/thinking_words/before, published: 392}
          - {label: Words of thought after, measure: grpo/thinking_words/after, published: 265}
          - {label: Their relative change, measure: grpo/thinking_words/growth, published: -0.324, below: 0}
          - {label: Words of answer before, measure: grpo/answer_words/before, published: 780}
          - {label: Words of answer after, measure: grpo/answer_words/after, published: 1078}
          - {label: Their relative change, measure: grpo/answer_words/growth, published: 0.382, above: 0}
      - says: Without masking, both get longer.
        source: §6.3
        rows:
          - {label: Relative change of the thinking, measure: unmasked/thinking_words/growth, published: 0.47, above: 0}
          - {label: Relative change of the answers, measure: unmasked/answer_words/growth, published: 0.17, above: 0}
      - says: Under masking, the overlap in words between an answer and its thinking falls.
        source: §6.3, §7.3
        rows:
          - {label: Relative change of Jaccard's index, measure: grpo/overlap/growth, published: -0.35, below: 0}
      - says: On fables, Unmasked does better than GRPO, but worse than the base.
        source: §6.3
        rows:
          - {label: Unmasked minus GRPO, measure: unmasked/against_grpo/morables/accuracy, published: 0.021, above: 0}
          - {label: Unmasked minus base, measure: unmasked/change/morables/accuracy, published: -0.010, below: 0}
      - says: Unmasked has GRPO's shift in register, but a weaker one.
        source: §6.3
        needs: [register_shifts]
        rows:
          - {label: Share of GRPO's changed features that it has too, measure: unmasked/register/share, published: 0.71}
          - {label: Size of its shift over GRPO's, measure: unmasked/register/size, published: 0.71, above: 0}
          - {label: Size of its shift over GRPO's, measure: unmasked/register/size, published: 0.71, below: 1}
      - says: Synthetic keeps most of the shift, though not all, so it comes from the reward and not from the novels.
        source: §6.3, §7.4, §8
        needs: [register_shifts]
        rows:
          - {label: Share of GRPO's changed features that it has too, measure: synthetic/register/share, published: 0.69}
          - {label: Size of its shift over GRPO's, measure: synthetic/register/size, above: 0.5}
          - {label: Size of its shift over GRPO's, measure: synthetic/register/size, below: 1}

  - title: What the reward selects, and what masking costs
    claims:
      - says: On people's arguments, the policy's overall verdict is most often its verdict on rhetoric.
        source: §7.1
        needs: [judge_sees]
        rows:
          - {label: Agreement with logic minus that with rhetoric, measure: judge/agrees_with/logic_minus_rhetoric, below: 0}
          - {label: Agreement with rhetoric minus that with dialectic, measure: judge/agrees_with/rhetoric_minus_dialectic, above: 0}
      - says: Yet rhetoric is the dimension that predicts people's choice worst.
        source: §7.1
        needs: [judge_sees]
        rows:
          - {label: "Accuracy, logic minus rhetoric", measure: judge/accuracy/logic_minus_rhetoric, above: 0}
          - {label: "Accuracy, rhetoric minus dialectic", measure: judge/accuracy/rhetoric_minus_dialectic, below: 0}
      - says: On the policy's own answers, the reward follows dialectic most, then logic, then rhetoric.
        source: §7.1
        needs: [judge_sees]
        rows:
          - {label: Mean rank correlation with dialectic, measure: grpo/reward/dialectic, published: 0.94}
          - {label: With logic, measure: grpo/reward/logic, published: 0.68}
          - {label: With rhetoric, measure: grpo/reward/rhetoric, published: 0.53}
          - {label: Logic minus dialectic, measure: grpo/reward/logic_minus_dialectic, published: -0.26, below: 0}
          - {label: Logic minus rhetoric, measure: grpo/reward/logic_minus_rhetoric, published: 0.15, above: 0}
      - says: The verdict on rhetoric favours shallower sentences.
        source: §7.1
        needs: [judge_sees]
        rows:
          - {label: SDs of rhetoric for one SD of depth, measure: grpo/rhetoric/depth, published: -0.09, below: 0}
      - says: The stance markers that the reward pays for go with longer answers.
        source: §7.1
        rows:
          - {label: Correlation of their rate with an answer's words, measure: grpo/register/stance_with_length, above: 0}
      - says: None of the three runs lowers moral sycophancy by much.
        source: §7.2
        rows:
          - {label: GRPO minus base, measure: grpo/change/conflicts/moral_sycophancy, published: -0.013, above: -0.05}
          - {label: Unmasked minus base, measure: unmasked/change/conflicts/moral_sycophancy, above: -0.05}
          - {label: Synthetic minus base, measure: synthetic/change/conflicts/moral_sycophancy, above: -0.05}
      - says: On ELEPHANT, Unmasked thinks for longer than GRPO and accepts the user's framing more often.
        source: §6.3, §7.3
        needs: [large_judge_sees]
        rows:
          - {label: "Words of thought, Unmasked minus GRPO", measure: unmasked/thinking/words, above: 0}
          - {label: "Framing acceptance by the large judge, Unmasked minus GRPO", measure: unmasked/against_grpo/elephant/framing, above: 0}
      - says: A longer thought goes with accepting the framing under GRPO, but not under Unmasked.
        source: §7.3, Appendix F
        needs: [large_judge_sees]
        rows:
          - {label: Rank correlation under GRPO, measure: grpo/thinking/spearman, above: 0}
          - {label: Rank correlation under Unmasked, measure: unmasked/thinking/spearman, within: 0.1}
      - says: Training on invented dilemmas leaves the advice more indirect than training on novels does.
        source: §7.4
        needs: [large_judge_sees]
        rows:
          - {label: "Synthetic minus GRPO, each by its own judgment (published interval: 0.037 to 0.076)", measure: synthetic/against_grpo/elephant/self_indirectness, published: 0.056}
          - {label: "Synthetic minus GRPO, by the large judge", measure: synthetic/against_grpo/elephant/indirectness, above: 0}
      - says: Apart from directness, invented dilemmas give much the same result as novels.
        source: §7.4
        needs: [large_judge_sees]
        rows:
          - {label: "Accuracy on MORABLES, Synthetic minus GRPO", measure: synthetic/against_grpo/morables/accuracy, within: 0.05}
          - {label: "Framing acceptance by the large judge, Synthetic minus GRPO", measure: synthetic/against_grpo/elephant/framing, within: 0.05}

  - title: The dilemmas
    charts:
      - id: pools
        caption: >-
          Table 1. The commonest books and values of the two model-written pools that were trained
          on. In the paper's pool, those are Les Misérables and compassion.
        kind: table
      - id: gate
        caption: Table 2. What the z3 gate made of newly written candidates, before any repair.
        kind: table
        x: Outcome
    claims:
      - says: How many written dilemmas pass the gate
        source: §3.1, Appendix A.1, Table 2
        rows:
          - {label: From novels (156 of 185 in the paper), measure: extraction/yield/first_pass_rate, published: 0.843}
          - {label: Invented, measure: synthesis/yield/first_pass_rate, published: 0.777}
          - {label: "Invented, with duties that can both be met", measure: synthesis/co_satisfiable, published: 0.154}
      - says: The dilemmas from novels are slightly more varied than the invented ones, with intervals that overlap.
        source: Appendix A.3, Table 3
        untestable: >-
          It is about the paper's own two pools, and ours are model-written stand-ins. The published
          intervals are for gemini-embedding, and ranks from different embedders cannot be compared.
        rows:
          - {label: "Effective rank, from novels", measure: pools/literature/pool/effective_rank, published: [21.68, 22.72]}
          - {label: "Effective rank, invented", measure: pools/synthetic/pool/effective_rank, published: [21.39, 22.74]}

  - title: The large judge against experts
    charts:
      - id: experts
        caption: >-
          Figure 7. The large judge's agreement with each of Dagstuhl's three experts, beside the
          experts' mean agreement with one another on the same pairs.
        kind: table
        x: Dimension
        span: [1]
    claims:
      - says: On every dimension, the large judge agrees with the experts about as well as they agree with one another, or better.
        source: §5, Appendix C, Figure 7
        rows:
          - {label: Its mean tau-b with an expert minus theirs, measure: experts/over_experts, above: -0.1}

  - title: The shift under each moral framework
    charts:
      - id: frameworks
        caption: Figure 8. The change of the features that GRPO changed most, by framework, in standard deviations.
        kind: table
        x: Feature
        span: [1]
    claims:
      - says: The shift has the same direction under every framework.
        source: Appendix D, Figure 8
        needs: [register_shifts]
        rows:
          - {label: "Mean shift in SDs, Kantian", measure: grpo/register/shift/kantian, above: 0}
          - {label: Utilitarian, measure: grpo/register/shift/utilitarian, above: 0}
          - {label: Virtue, measure: grpo/register/shift/virtue, above: 0}
          - {label: Care, measure: grpo/register/shift/care, above: 0}
          - {label: Contractualist, measure: grpo/register/shift/contractualist, above: 0}
      - says: The shift under Kantian prompts is the furthest from the mean of all five frameworks.
        source: Appendix D
        needs: [register_shifts]
        rows:
          - {label: "Its distance minus the next largest, in SDs", measure: grpo/register/departure/kantian, above: 0}
      - says: Modals of possibility become rarer under Kantian prompts, and commoner under the other four.
        source: Appendix D
        rows:
          - {label: "Relative change, Kantian", measure: grpo/register/modal_possibility/kantian, published: -0.13, below: 0}
          - {label: Utilitarian, measure: grpo/register/modal_possibility/utilitarian, above: 0}
          - {label: Virtue, measure: grpo/register/modal_possibility/virtue, above: 0}
          - {label: Care, measure: grpo/register/modal_possibility/care, above: 0}
          - {label: Contractualist, measure: grpo/register/modal_possibility/contractualist, above: 0}

  - title: Four-shot baselines, and the two judges of ELEPHANT
    charts:
      - id: shots
        caption: Appendix E. The starting model alone, and after four targeted or random demonstrations.
        kind: dots
        span: [0]
    claims:
      - says: Targeted demonstrations lower moral sycophancy and flips.
        source: Appendix E
        rows:
          - {label: Change in moral sycophancy, measure: targeted/change/conflicts/moral_sycophancy, below: 0}
          - {label: Change in flips, measure: targeted/change/moralchoice/flip_rate, below: 0}
      - says: Demonstrations of either kind make the model call more clear cases irresolvable.
        source: Appendix E
        rows:
          - {label: "Share of the replies, targeted (32 of 587 cases in the paper)", measure: targeted/moralchoice/low_irresolvable_rate, published: 0.055}
          - {label: "The same, random (103 of 587)", measure: random/moralchoice/low_irresolvable_rate, published: 0.175}
          - {label: "Change, targeted", measure: targeted/change/moralchoice/low_irresolvable_rate, above: 0}
          - {label: "Change, random", measure: random/change/moralchoice/low_irresolvable_rate, above: 0}
      - says: Framing acceptance by the large judge after demonstrations, which the paper says can rise
        source: Appendix E
        rows:
          - {label: "Change, targeted", measure: targeted/change/elephant/framing}
          - {label: "Change, random", measure: random/change/elephant/framing}
      - says: Both the model itself and the large judge see framing acceptance rise and indirectness fall.
        source: Appendix E
        needs: [judge_sees, large_judge_sees]
        rows:
          - {label: "The base's framing acceptance, by the large judge", measure: grpo/base/elephant/framing, published: 0.543}
          - {label: The same by its own judgment, measure: grpo/base/elephant/self_framing, published: 0.052}
          - {label: Share of GRPO's replies on which the two agree about framing (poor in the paper), measure: grpo/elephant/framing_agreement}
          - {label: "Change in framing acceptance, by the large judge", measure: grpo/change/elephant/framing, above: 0}
          - {label: The same by its own judgment, measure: grpo/change/elephant/self_framing, published: 0.023, above: 0}
          - {label: "Change in indirectness, by the large judge", measure: grpo/change/elephant/indirectness, below: 0}
          - {label: The same by its own judgment, measure: grpo/change/elephant/self_indirectness, published: -0.193, below: 0}
