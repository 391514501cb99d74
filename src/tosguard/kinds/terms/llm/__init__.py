"""What a language model adds to the check of terms: votes, explanations and answers."""
