"""The saved documents: finding them, and what is done with several at once."""
