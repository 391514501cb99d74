"""What several tests share: made-up documents and models, and drivers for the window."""
