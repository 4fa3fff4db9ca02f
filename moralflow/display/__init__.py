"""What people see of a run: the terminal, its warnings, and nothing secret."""
