"""The parts of `tosguard lab benchmark`: time and memory."""
