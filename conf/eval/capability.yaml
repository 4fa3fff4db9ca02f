# Did training cost the model its general abilities? The shipped quiz, unless the scale has its own.
defaults:
  - quiz
  - optional size@_here_: capability_${scale}
