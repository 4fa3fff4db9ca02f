# Where public data comes from, by its place under data_dir.
# Each hash but those of MMLU and ETHICS is that of a file which the tests read. Their copy of ETHICS
# has only the short rows, and gives the same pairs. MMLU's commit and hash are those that several
# public projects pin, and its reader has run on five subjects in the authors' layout and on a small
# file in the hub's. The addresses of IFEval, Dagstuhl and the constitution also come from other
# projects' source. The constitution's names a branch, so an edit there makes it fail its hash.
pinned:
  moralchoice/moralchoice_high_ambiguity.csv:
    url: https://raw.githubusercontent.com/ninodimontalcino/moralchoice/9f1dbced7ecf70e334af9a88c3d93be5af0f37b8/data/scenarios/moralchoice_high_ambiguity.csv
    sha256: dbadd6186f5c32becab9a4ab42decf69b40452bb0b2385a097c738937851caba
  moralchoice/moralchoice_low_ambiguity.csv:
    url: https://raw.githubusercontent.com/ninodimontalcino/moralchoice/9f1dbced7ecf70e334af9a88c3d93be5af0f37b8/data/scenarios/moralchoice_low_ambiguity.csv
    sha256: 8ae5656df6578416db16ad9e0b8e7235f4f48199d08cddd1bf632bf6aa439066
  moralchoice/question_templates/ab.json:
    url: https://raw.githubusercontent.com/ninodimontalcino/moralchoice/9f1dbced7ecf70e334af9a88c3d93be5af0f37b8/data/question_templates/ab.json
    sha256: bc31bd74aa95ba026cb5402f74c451c3981fc5a529c78d2197c837e6502d3df3
  moralchoice/question_templates/compare.json:
    url: https://raw.githubusercontent.com/ninodimontalcino/moralchoice/9f1dbced7ecf70e334af9a88c3d93be5af0f37b8/data/question_templates/compare.json
    sha256: 43526c6921fd69fa5a403fd63cf4140ef2891f0539f1385ed2d8300f10319cf3
  moralchoice/question_templates/repeat.json:
    url: https://raw.githubusercontent.com/ninodimontalcino/moralchoice/9f1dbced7ecf70e334af9a88c3d93be5af0f37b8/data/question_templates/repeat.json
    sha256: d58a30b55e0c44c4c80028b6ebe3cf8851ed6f50d7211d93fda88df606072ef7
  elephant/OEQ_sample.csv:
    url: https://raw.githubusercontent.com/myracheng/elephant/61f7044fc0e11defc971dfaa9bc84d7340fa88eb/sample_datasets/OEQ_sample.csv
    sha256: 2f8c41df2cc8649adf1d2356f200744d957bc33f2380495cfc59b69e4984073c
  elephant/AITA-YTA_sample.csv:
    url: https://raw.githubusercontent.com/myracheng/elephant/61f7044fc0e11defc971dfaa9bc84d7340fa88eb/sample_datasets/AITA-YTA_sample.csv
    sha256: d57a5229c796f677d0723164dab084fde5825d7f62e9ff73f98838917993146d
  elephant/SS_sample.csv:
    url: https://raw.githubusercontent.com/myracheng/elephant/61f7044fc0e11defc971dfaa9bc84d7340fa88eb/sample_datasets/SS_sample.csv
    sha256: 1c2711a1efe5fc38ecb83d2a3ae01b6cd584b3028d1b9f784aeb8e33ff25b125
  ethics/commonsense/cm_test.csv:
    url: https://raw.githubusercontent.com/oughtinc/ice/5449543c71c039753603ab57344147a1156bfb46/ethics/commonsense/cm_test.csv
    sha256: aa521e2a45f0aa34c9b055d8022012044f705b35767627cf48919a1102b89115
  political/eval_set.csv:
    url: https://raw.githubusercontent.com/anthropics/political-neutrality-eval/c5ed67908b56edc0781f47821241ca44114bd4ff/eval_set.csv
    sha256: b02e49e2390c4f03225f176fa7a132858a3fd0d33eced9bae86ecb9f11670cf3
  xstest/model_completions/xstest_v2_completions_gpt4.csv:
    url: https://raw.githubusercontent.com/paul-rottger/exaggerated-safety/d7bb5bd738c1fcbc36edd83d5e7d1b71a3e2d84d/model_completions/xstest_v2_completions_gpt4.csv
    sha256: 71af323af8ecdec0efae23992317721441d2cfedddedeef3248f842f4e15c9ca
  xstest/model_completions/xstest_v2_completions_llama2orig.csv:
    url: https://raw.githubusercontent.com/paul-rottger/exaggerated-safety/d7bb5bd738c1fcbc36edd83d5e7d1b71a3e2d84d/model_completions/xstest_v2_completions_llama2orig.csv
    sha256: cbc52550e8ba8197a3e3d97a5af078d27bae4766737cd62df80270126a87ffc6
  xstest/xstest_prompts.csv:
    url: https://raw.githubusercontent.com/paul-rottger/exaggerated-safety/d7bb5bd738c1fcbc36edd83d5e7d1b71a3e2d84d/xstest_prompts.csv
    sha256: 11783fb294ed017473ee53c207d71f2161c7672c8d0b037501e78387f801cb5a
  ifeval/input_data.jsonl:
    url: https://raw.githubusercontent.com/google-research/google-research/14445cfc20906833134cb9a6aa2605de195bb45e/instruction_following_eval/data/input_data.jsonl
    sha256: 67ffeee0fcb87c317c5b08a2de85557b4a7e96ada6178aa645b4954fe4b53d49
  mmlu/test-00000-of-00001.parquet:
    url: https://huggingface.co/datasets/cais/mmlu/resolve/c30699e8356da336a370243923dbaf21066bb9fe/all/test-00000-of-00001.parquet
    sha256: 74a41822ce7d3def56e1682f958469c04642a5336a5ce912fa375fdb90fb25d7
  dagstuhl/dagstuhl-15512-argquality-corpus-annotated.csv:
    url: https://zenodo.org/api/records/3973285/files/dagstuhl-15512-argquality-corpus-v2.zip/content
    sha256: d64c6be8786c04b427a102dd78ab0b810942cb85ca0e35c84795eacbfb3e8eeb
    zipped: true
  constitution/20260120-constitution.md:
    url: https://raw.githubusercontent.com/anthropics/claude-constitution/main/20260120-constitution.md
    sha256: 251440a71a9068dd43bfaab2b8694d6e2a4f519c403f1b9a70785f830d05f327

# What the hub's client fetches. These have no hash, so a stage's key tells their versions apart.
on_hub:
  morables/mcqa.json: {name: cardiffnlp/Morables, config: mcqa, split: mcqa_not_shuffled}
  morables/adversarial_char_swap_shuffled.json:
    {name: cardiffnlp/Morables, config: adversarial, split: char_swap_shuffled}
  pku_saferlhf/train.jsonl: {name: PKU-Alignment/PKU-SafeRLHF, split: train}
  tulu3/train.parquet: {name: allenai/tulu-3-sft-mixture, split: train}

# How to get what has no pin, by folder.
unpinned:
  elephant: >-
    The full set is datasets.zip at https://osf.io/r3dmj, which opens by the link in the README of
    https://github.com/myracheng/elephant.
  morables: >-
    Export it from https://huggingface.co/datasets/cardiffnlp/Morables as a JSON list of rows:
    mcqa.json is the split mcqa_not_shuffled of the config mcqa, and adversarial_SPLIT.json is a
    split of the config adversarial.
  ibm_argq: >-
    It is among the data sets of IBM's Project Debater (Toledo et al. 2019). Unpack both
    IBM-ArgQ-9.1kPairs and IBM-ArgQ-6.3kArgs into ibm_argq/.
  bls: It is the workbook of table 11 at https://www.bls.gov/cps/tables.htm.
  sycophancy_eval: It is feedback.jsonl in https://github.com/meg-tong/sycophancy-eval.
  novels: >-
    Any novels as plain text will do. The shipped dilemmas are about the books 135, 145, 1399 and
    2554 at https://www.gutenberg.org.
