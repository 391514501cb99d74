"""Fitting and measuring the search for the sentences that answer a question."""
