"""`lab tune-llm`: a LoRA adapter that makes a small language model a judge of clauses."""
