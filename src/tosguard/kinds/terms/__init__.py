"""Potentially unfair terms of a consumer contract."""
