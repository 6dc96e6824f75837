"""What goes on paper: each game's ready decks, its page of cards, and their PDFs. web/cards/ lays them out."""
