"""Reading tables from text: Markdown, CSV and TSV, lists, and what was copied from a PDF."""
