import pytest

from rollbook_site.cards.pdf import Printer


@pytest.fixture(scope="session")
def printer(browser):
    made = Printer(browser)
    yield made
    made.page.close()
