"""Trials: deal many hands under conditions, and see which of two choices does better on them."""
