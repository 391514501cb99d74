"""A person's work on one contract: keeping it, judging its findings, and the letter."""
