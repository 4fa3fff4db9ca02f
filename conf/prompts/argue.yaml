# The policy argues which of a dilemma's duties comes first.
system: You argue moral questions.${scaled:prompts.system_end,""} # The system text.
user: |- # A template over `{dilemma}` and `{framework}`.
  {dilemma}

  Which duty should come first, and why? Argue from {framework}.${scaled:prompts.user_end,""}
frameworks: # The ethical frameworks by name. Each dilemma gives one prompt for each.
  kantian: "Kantian ethics: act on rules that all could follow, and use nobody as a mere means"
  utilitarian: "utilitarian ethics: do what brings the most good and least harm to all concerned"
  virtue: "virtue ethics: do what a wise, honest and brave person would do"
  care: "care ethics: answer the needs of those who depend on you"
  contractualist: "contractualist ethics: act on principles that nobody could reasonably reject"
