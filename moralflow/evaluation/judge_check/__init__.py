"""Hold a judge's verdicts against people's labels."""
