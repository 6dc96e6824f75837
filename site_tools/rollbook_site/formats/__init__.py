"""Import and export. docs/importing.md is the reference."""
