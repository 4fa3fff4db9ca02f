"""The two papers' methods, stage by stage."""
