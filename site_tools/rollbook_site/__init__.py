"""Build time: content, pages, cards, the runtime and the command line."""
