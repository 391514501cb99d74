"""Training, exporting and calibrating the encoder that reads terms."""
