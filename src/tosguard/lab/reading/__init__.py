"""How well documents are read: file forms, sentence ends and the guess of the kind."""
