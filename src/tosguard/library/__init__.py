"""The saved cases, in one SQLite file. Each function opens it, does its work and closes it."""
