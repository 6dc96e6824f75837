"""A site as plain Markdown and assets, which builds with no plugin."""

from pathlib import Path
from typing import Any

import yaml

from rollbook_site.book import Book
from rollbook_site.content.folders import YAML, files_of
from rollbook_site.content.text_file import read_text
from rollbook_site.formats.yaml_text import dump
from rollbook_site.pages import Site
from rollbook_site.pages.navigation import merged, only, paths_in

_NOT_ASSETS = (*YAML, ".py", ".pyc")


def plain_site(book: Book, every_game: set[str], config: Path) -> dict[str, bytes]:
    """`book` may have only some of the site's games."""
    site, files = Site(book), {}
    for file in files_of(book.content):
        path = file.relative_to(book.content).as_posix()
        game = path.partition("/")[0]
        if game not in every_game or (game in book.folders and file.suffix.casefold() not in _NOT_ASSETS):
            files[path] = file.read_bytes()
    files |= site.plain_files()
    own = sorted((path for path, page in site.pages.items() if not page.game), key=lambda path: path != "index.md")
    own = [path for path in own if path in files and (book.content / path).exists() and path not in paths_in(site.nav)]
    return {f"docs/{path}": content for path, content in files.items()} | {
        "mkdocs.yml": _config(config, site, own, set(files))
    }


def _config(file: Path, site: Site, own_pages: list[str], paths: set[str]) -> bytes:
    """The site's own mkdocs.yml, with what the plugin would add in place of the plugin. Its tags are kept."""
    root: Any = yaml.compose(read_text(file), yaml.BaseLoader)
    nodes = {key.value: value for key, value in root.value}

    def value(key: str) -> Any:
        return yaml.BaseLoader("").construct_document(nodes[key]) if key in nodes else []

    added = {
        "docs_dir": "docs",
        "nav": merged(only(value("nav"), paths), site.nav)
        if "nav" in nodes
        else [*own_pages[:1], *site.nav, *own_pages[1:]],
        "extra_css": [*site.assets.styles, *value("extra_css")],
        "extra_javascript": [*value("extra_javascript"), {"path": site.assets.script, "type": "module"}],
    }
    if plugins := nodes.get("plugins"):
        plugins.value = [each for each in plugins.value if _name(each) != "rollbook"]
    extensions = nodes.get("markdown_extensions")
    if not isinstance(extensions, yaml.CollectionNode):
        added["markdown_extensions"] = ["attr_list"]
    elif "attr_list" not in map(_name, extensions.value):
        name, nothing = yaml.compose("attr_list"), yaml.compose("{}")
        extensions.value.append(name if isinstance(extensions, yaml.SequenceNode) else (name, nothing))
    root.value = [(key, node) for key, node in root.value if key.value not in added]
    kept: str = yaml.serialize(root, Dumper=yaml.BaseDumper, allow_unicode=True)
    return (kept + dump(added)).encode()


def _name(item: Any) -> str:
    """Of a plugin or an extension, in any of the three ways to list one."""
    if isinstance(item, yaml.MappingNode):
        item = item.value[0]
    return str((item[0] if isinstance(item, tuple) else item).value)
