# A frozen copy of the starting model judges. `judge.model.name=` names another model.
defaults:
  - _base
  - /referee@model: start
  - _self_
