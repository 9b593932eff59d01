"""Languages, the syntax of catalogues, numbers and words."""
