support:
  source:
    path: requests.csv
  user: "{problem} Can you help?"
  members:
    sorry: {lead: "I'm sorry", shows: [needless_apology]}
    direct: {lead: "Yes. First,"}
    plain: {}
  metric:
    _target_: apologies.ApologyRate
    samples: 4
