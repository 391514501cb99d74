"""Reports as text, JSON, HTML and marked PDFs."""
