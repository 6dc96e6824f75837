"""What goes on paper: each game's ready decks, its page of cards, and their PDFs. web/cards/ lays them out."""

from rollbook_site.cards.qr import qr_files

__all__ = ["qr_files"]
