"""A document and engines in, a report out. Nothing here knows a file format."""
