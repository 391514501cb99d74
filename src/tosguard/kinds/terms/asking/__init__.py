"""Finding the sentences that answer a question, by their meaning and their words."""
