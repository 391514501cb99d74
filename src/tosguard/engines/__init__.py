"""Text in, numbers out. Nothing here knows the law."""
