"""Printed lines, from a PDF's text layer or from OCR, become paragraphs in reading order."""
