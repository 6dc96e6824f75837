"""Making a character, checking it, and playing from its sheet."""
