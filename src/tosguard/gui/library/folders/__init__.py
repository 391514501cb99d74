"""Many documents at once: the queue that checks them, and the map of what was found."""
