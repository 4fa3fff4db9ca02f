defaults:
  - /eval/quiz@_here_
