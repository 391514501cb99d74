"""One checked document: its text, its cards and their review."""
