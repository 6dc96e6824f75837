"""From a file to its text, within the limit on size."""

from pathlib import Path

from rollbook_site.content.problems import ContentError, located

LARGEST_FILE = 20_000_000
# What spreadsheets save. Among more candidates, a lone accent or curly quote is often taken for another letter.
ENCODINGS = "utf-8 utf-8-sig utf-16 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp874 cp932 cp949 gb18030 big5"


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
    encoding = encoding or chardet.detect(data, include_encodings=ENCODINGS.split(), max_bytes=LARGEST_FILE)["encoding"]
    if not encoding:
        raise ContentError([located(file, 1, "this is not a text file.")])
    try:
        return tidied(data.decode(encoding))
    except (UnicodeError, LookupError):
        raise ContentError([located(file, 1, f"this cannot be read as {encoding}. Save it as UTF-8.")]) from None
