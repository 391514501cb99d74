"""Wires reading, engines and checks together, in a worker process."""
