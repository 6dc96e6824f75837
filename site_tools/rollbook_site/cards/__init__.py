"""What goes on paper: each game's ready decks, its page of cards, and their PDFs. web/cards/ lays them out."""

from rollbook_site.cards.files import card_files

__all__ = ["card_files"]
