"""Adding and choosing models, and the categories that a user defines for them."""
