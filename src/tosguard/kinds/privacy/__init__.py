"""A privacy policy's twelve answers: find the passages, then choose among the options."""
