"""A data processing agreement, checked against rules."""
