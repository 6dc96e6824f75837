"""From a file to its text, within the limit on size."""

from pathlib import Path

from rollbook_site.content.problems import ContentError, located

LARGEST_FILE = 20_000_000
# A lone £ or ñ fits several encodings about as well, and this is by far the commonest of them.
_PRIOR: dict[str | None, float] = {"Windows-1252": 1.5}


def check_size(file: Path) -> None:
    if file.stat().st_size > LARGEST_FILE:
        raise ContentError([located(file, 1, f"the file is over {LARGEST_FILE // 10**6} MB. Split it.")])


def read_text(file: Path) -> str:
    check_size(file)
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ContentError([located(file, line, "this is not UTF-8 text. Save the file as UTF-8.")]) from None


def read_any_encoding(file: Path, encoding: str | None = None) -> str:
    """Spreadsheets save text in the encoding of their country."""
    import chardet  # Slow to import, and most games have no CSV.

    from rollbook.text_tables.any_text import tidied

    check_size(file)
    data = file.read_bytes()
    if not encoding:
        # Among the encodings of DOS and old Macs too, it takes a lone curly quote for a letter.
        era = chardet.EncodingEra.MODERN_WEB
        guesses = chardet.detect_all(data, ignore_threshold=True, encoding_era=era, max_bytes=len(data) + 1)
        encoding = max(guesses, key=lambda guess: guess["confidence"] * _PRIOR.get(guess["encoding"], 1))["encoding"]
    if not encoding:
        raise ContentError([located(file, 1, "this is not a text file.")])
    try:
        return tidied(data.decode(encoding))
    except (UnicodeError, LookupError):
        raise ContentError([located(file, 1, f"this cannot be read as {encoding}. Save it as UTF-8.")]) from None
