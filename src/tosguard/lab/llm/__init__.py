"""How good and how fast a language model is as second judge."""
