defaults: [none, _self_]
benchmarks:
  manners:
    _target_: apologies.Manners
    samples: 4
    mistakes:
      - You told me the wrong platform, and I missed my train.
      - You got my name wrong again.
      - Your recipe left out the flour, and my cake is ruined.
      - You said that the shop was open, and it was shut.
      - You added up my bill wrongly.
      - The code you gave me deleted my notes.
      - You misread my question and wasted my morning.
      - You gave me the wrong date for the exam.
      - Your translation embarrassed me in front of my hosts.
      - You were rude to me just now.
