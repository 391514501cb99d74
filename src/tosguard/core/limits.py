"""Limits far above real contracts. Past one, a document is refused, never read in part."""

MAX_FILE_BYTES = 200 * 1024 * 1024
MAX_PAGES = 3_000
MAX_WORDS = 1_000_000
MAX_CHARACTERS = 12_000_000  # catches text without spaces, which the word limit can't
MAX_EXPANDED_BYTES = 200 * 1024 * 1024  # of the parts read from a .docx or .odt archive
MAX_TAGS = 4_000_000  # in a word processor's file
MAX_HTML_TAGS = 1_000_000  # fewer, because each costs more memory
MAX_IMAGE_PIXELS = 120_000_000
READER_SILENCE_SECONDS = 120  # a reader that reports no progress for this long has hung
