"""A playbook as compiled code plays it. `coach/playbook/` has its words, its fit and its figures."""
