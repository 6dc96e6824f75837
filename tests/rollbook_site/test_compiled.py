import rollbook_site
from rollbook_site.content import loading


def long_table(last):
    return "tables:\n  long:\n    rows:\n" + "      - One of very many rows\n" * 999 + f"      - {last}\n"


def test_a_large_game_is_compiled_once_and_again_after_an_edit(make_book, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    loads, load_game = [], loading.load_game
    monkeypatch.setattr(loading, "load_game", lambda *args: loads.append(args) or load_game(*args))

    def last_row(book):
        return book.roll("marsh/long", dice=[1000]).text

    book = make_book(long_table("Eel"))
    assert [last_row(book), last_row(rollbook_site.load(book.content)), len(loads)] == ["Eel", "Eel", 1]
    assert [last_row(make_book(long_table("Elk"))), len(loads)] == ["Elk", 2]
    next((tmp_path / "cache").rglob("*.json")).write_text('["cut sh')
    assert last_row(rollbook_site.load(book.content)) == "Elk"
