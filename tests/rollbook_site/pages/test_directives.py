import html
import re

import pytest

from rollbook_site.pages import page_problems, summary_html


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("rules.wading.target", "9"),
        ("rules.wading.items", "3"),
        ('2 * rules["wading"].target - 1', "17"),
        ("rules.wading.target / 3", "3"),
        ("rules.wading.target | signed", "+9"),
        ("rules.wading.steps", "1, 2"),
        ("rules.wading.sly", "<b>*x*</b> [a](b) {{ 1 }}"),
        ("config.site_name", "{{ config.site_name }}"),
        ("7 * 7", "{{ 7 * 7 }}"),
    ],
)
def test_an_expression_shows_as_text(shown, expression, expected):
    words = shown(f"Is {{{{ {expression} }}}} so").removeprefix("<p>Is ").removesuffix(" so</p>")
    assert "<" not in words
    assert html.unescape(words) == expected


@pytest.mark.parametrize(
    ("directive", "cause"),
    [
        ('{{ table("wether") }}', "Did you mean 'weather'?"),
        ('See {{ table("weather") }}', "needs a line of its own"),
        ('{{ table("weather", mdo=1) }}', "mdo"),
        ('{{ launch("weather", "Go", mod="much") }}', "much"),
        ('{{ entry("weapons", "clubb") }}', "Did you mean 'club'?"),
        ('{{ link("rule:wadin") }}', "Did you mean 'wading'?"),
        ('{{ figure("tides") }}', "Did you mean 'tide'?"),
        ('{{ dice("2d") }}', "2d"),
        ("{{ rules.wading.targt }}", "Did you mean 'target'?"),
        ("{{ rules.wading }}", "Name one of them: target"),
        ('{{ table("weather" }}', "Cannot work out"),
        ("{{ table(weather) }}", "'weather' is undefined"),
        ("{{ table() }}", "Cannot work out"),
        ("{{ table(3) }}", "Cannot work out"),
        ("{{ rules.wading.sly.__class__ }}", "There is no '__class__'"),
        ("{{ rules.wading.target ** 999999999 }}", "no more"),
        ("{{ rules.wading.sly * 999999999 }}", "no more"),
    ],
)
def test_a_mistake_names_its_file_line_and_cause(outline, directive, cause):
    [problem] = outline(f"---\norder: 1\n---\n# Marsh\n\n```\ncode\n```\n\n{directive}\n").problems
    assert "marsh/index.md:10: " in problem
    assert cause in problem


def test_every_problem_is_listed_in_one_run(make_book):
    summaries = "summaries:\n  a:\n    text: '{{ rules.b }}'"
    files = {"index.md": "{{ rule('c') }}\n\n{{ rules.d }}", "../fen/a.yml": "tables:\n  t: {rows: [a], die: 1}"}
    places = [re.search(r"\w+/\w+\.\w+:\d+", problem)[0] for problem in page_problems(make_book(summaries, files))]
    assert sorted(places) == ["fen/a.yml:2", "marsh/data.yml:3", "marsh/index.md:1", "marsh/index.md:3"]


def test_code_keeps_its_directives(shown):
    page = shown('`{{ table("x") }}`\n\n~~~\n{{ table("x") }}\n~~~\n\nText\n\n    {{ table("x") }}\n')
    assert html.unescape(page).count('{{ table("x") }}') == 3


def test_a_table_shows_its_rows_odds_source_and_notes(shown):
    page = shown('# Marsh\n\n{{ table("weather") }}')
    assert '<h2 id="at-weather">Weather</h2>' in page
    assert re.findall(r'rb-fraction">([^<]*)', page) == ["1/36", "29/36", "5/36", "1/36"]
    assert re.findall(r'rb-percent">([^<]*)', page) == ["2.8%", "80.6%", "13.9%", "2.8%"]
    words = re.sub(r"<[^>]*>", "", page)
    for part in ("Clear, with Omen", "No travel.", "Then roll on Omen. Omen\xa0−2.", "Source: p. 12", "unreadable"):
        assert part in words
    assert page.count('href="../marsh/more/#at-omen"') == 3
    assert 'data-roll="marsh/weather"' in page


def test_a_preset_modifier_moves_the_odds(shown):
    assert re.findall(r'rb-fraction">([^<]*)', shown('{{ table("omen", mod=1) }}')) == ["0", "1/4", "3/4"]


def test_a_title_is_not_said_twice_and_an_anchor_is_not_given_twice(shown):
    page = shown('## The weather\n\n## Weather\n\nLook up.\n\n{{ table("weather") }}\n\n{{ table("weather") }}')
    assert re.findall(r"<(h\d)[^>]*>Weather<", page) == ["h2", "h3"]
    assert page.count('id="at-weather"') == 1


@pytest.mark.parametrize(("before", "after"), [("!!! note\n    ", "</div>"), ("> ", "</blockquote>")])
def test_a_table_can_stand_in_a_box(shown, before, after):
    page = shown(f'{before}{{{{ table("omen") }}}}')
    assert page.endswith(f"</div>\n{after}")
    assert "<p><div" not in page


def test_a_summary_is_markdown_with_numbers_and_links(outline):
    summary = summary_html(outline().games[0], "wading")
    assert re.fullmatch(r'<p>Roll <strong><button.*: 9 or more. See <a data-site="marsh/more/#at-omen">.*', summary)


def test_a_catalog_of_many_fields_shows_each_under_its_label(shown):
    fields = "abcdefghijk"
    labels, values = (", ".join(f"{name}: {name * times}" for name in fields) for times in (2, 3))
    page = shown(
        '{{ catalog("c") }}', data=f"catalogs: {{c: {{fields: {{{labels}}}, entries: [{{name: N, {values}}}]}}}}"
    )
    assert re.findall(r'data-label="(\w+)">(\w+)', page) == [(name * 2, name * 3) for name in fields]
    assert page.count('scope="col"') == 9
