"""The validity guard, which probes the policy while it trains."""
