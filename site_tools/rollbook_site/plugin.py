"""The MkDocs plugin, which hands over what `rollbook_site.pages` makes."""

from __future__ import annotations

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemBytecodeCache
from mkdocs.config.base import LegacyConfig
from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url, nest_paths, write_file
from mkdocs.utils.templates import TemplateContext

from rollbook.errors import RollbookError
from rollbook_site.pages import Site
from rollbook_site.pages.navigation import merged, only, paths_in
from rollbook_site.pages.rebuilding import Builder
from rollbook_site.pages.site import STORAGE_GUARD
from rollbook_site.runtime import offline_files

FIRST, LAST = 100, -100
SOURCE_SUFFIXES = (".yml", ".yaml", ".py", ".pyc")
CLOSING_PAGE = "credits.md"
# A build keeps most of what it makes, and Python's default spends a tenth of the time looking for garbage in it.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


class RollbookPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    site: Site

    def __init__(self) -> None:
        self._builder = Builder(get_plugin_logger("rollbook").info)
        self._serving = False
        self._rendered: dict[str, str] = {}

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """With this method, MkDocs keeps the plugin from one build to the next."""
        self._serving = command == "serve"
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)

    def on_config(self, config: MkDocsConfig) -> None:
        games = os.environ.get("ROLLBOOK_GAMES", "").replace(",", " ").split()
        with _reported():
            self.site = self._builder.site(Path(config.docs_dir), config.use_directory_urls, games)
        script = ExtraScriptValue(self.site.assets.script)
        script.type = "module"
        config.extra_javascript.append(script)
        config.extra_css[:0] = self.site.assets.styles  # The site's own styles come later, and win.
        if "attr_list" not in config.markdown_extensions:  # It gives each table's heading its anchor.
            config.markdown_extensions.append("attr_list")

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        book = self.site.book
        for file in list(files):
            game = file.src_uri.partition("/")[0]
            if game in book.folders and (game not in book.sources or file.src_uri.casefold().endswith(SOURCE_SUFFIXES)):
                files.remove(file)
        own = [path for path in _listable(files) if path.partition("/")[0] not in book.folders]
        listed = set(paths_in(self.site.nav))
        for path, page in self.site.pages.items():
            if path not in files.src_uris and not (book.content / path).exists():
                inclusion = InclusionLevel.INCLUDED if path in listed else InclusionLevel.NOT_IN_NAV
                file = File.generated(config, path, content=page.front_matter, inclusion=inclusion)
                file.use_directory_urls = page.url.endswith("/")
                files.append(file)
        for path, content in self.site.files.items():
            if isinstance(content, Path):
                files.append(File.generated(config, path, abs_src_path=str(content)))
            else:
                files.append(File.generated(config, path, content=content))
        added = only(self.site.nav, set(_listable(files)))
        if config.nav is None:
            closing = [path for path in own if path == CLOSING_PAGE]
            config.nav = nest_paths([path for path in own if path not in closing]) + added + closing  # type: ignore[no-untyped-call]
        else:
            config.nav = merged(config.nav, added)

    @event_priority(FIRST)
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        made = self.site.pages.get(page.file.src_uri)
        # MkDocs also takes front matter with no dashes, and a site's own page must not come to show it.
        is_understood = made and (made.game or bool(made.front_matter) == bool(page.meta))
        return made.markdown if made and is_understood else markdown

    @event_priority(LAST)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        """Search reads the bare words of each table, which is quicker, and keeps controls out of its index."""
        if not (made := self.site.pages.get(page.file.src_uri)):
            return html
        page.present_anchor_ids = made.anchors | (page.present_anchor_ids or set())
        if "&lt;" in str(page.title):  # Material would unescape any other title, and so let it out of <title>.
            page.meta.setdefault("title", page.title)
        self._rendered[made.path] = html
        return made.searchable(html)

    def on_env(self, env: Environment, /, **_: Any) -> None:
        if self._serving and not env.bytecode_cache:  # Else each edit compiles the theme again.
            env.bytecode_cache = FileSystemBytecodeCache()

    @event_priority(LAST)
    def on_page_context(self, context: TemplateContext, /, *, page: Page, **_: Any) -> None:
        if made := self.site.pages.get(page.file.src_uri):
            page.content = made.filled(self._rendered.pop(made.path))

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        made = self.site.pages.get(page.file.src_uri)
        return self._with_head(output, get_relative_url("./", page.url), made.game if made else "")

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        if template_name != "404.html":
            return output
        return self._with_head(output, urlsplit(config.site_url or "/").path, "")

    @event_priority(LAST)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        with _reported():
            for path, content in offline_files(Path(config.site_dir), config.site_name, self._serving).items():
                write_file(content, str(Path(config.site_dir, path)))

    def _with_head(self, html: str, root: str, game: str) -> str:
        """The engine's tags go before the stylesheets, so that it starts to load first."""
        html = html.replace("</title>", "</title>" + self.site.head(root.rstrip("/") + "/", game), 1)
        return html.replace("</head>", f"{STORAGE_GUARD}</head>", 1)


def _listable(files: Files) -> list[str]:
    return [file.src_uri for file in files.documentation_pages(inclusion=InclusionLevel.is_in_nav)]


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except RollbookError as error:
        raise PluginError(str(error)) from error
