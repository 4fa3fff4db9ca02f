"""Hold a run's figures against a paper's: the analyses, the verdicts and their report."""
