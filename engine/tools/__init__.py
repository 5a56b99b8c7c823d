"""Manual abilities, and the table tools with which players carry them out."""
