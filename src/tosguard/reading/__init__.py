"""Files and pasted text in, documents with clauses out."""
