"""What is looked for: one folder for each kind of document, and one line in `registry.py`."""
