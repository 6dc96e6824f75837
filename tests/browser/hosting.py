"""Builds sites, and serves them on this computer as GitHub Pages would: under a sub-path."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path

from rollbook_site.runtime import offline_files

ROOT = Path(__file__).resolve().parent.parent.parent
PREFIX = "/repo/"
COMPRESSED = (".html", ".js", ".mjs", ".css", ".json", ".wasm", ".bin", ".svg", ".xml")


def build(project, site_dir):
    """Build the site of the mkdocs.yml in `project`."""
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--quiet", "--site-dir", str(site_dir)]
    environment = {**os.environ, "SITE_URL": f"http://127.0.0.1{PREFIX}"}
    done = subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return site_dir


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, site, *args):
        self.site = site
        super().__init__(*args, directory=site.dir)

    def send_head(self):
        self.site.requests.append(self.path.removeprefix(PREFIX))
        if self.site.stopped:
            self.close_connection = True
            return None
        if not self.path.startswith(PREFIX) or any(part in self.path for part in self.site.broken):
            return self.send_error(404)
        path = Path(self.translate_path(self.path))
        if (body := self.site.compressed.get(path / "index.html" if path.is_dir() else path)) is None:
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", "text/html" if path.is_dir() else self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return BytesIO(body)

    def copyfile(self, source, outputfile):
        while piece := source.read(64 * 1024):
            self.site.pace(len(piece))
            outputfile.write(piece)

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(PREFIX[:-1]))

    def send_response(self, code, message=None):
        super().send_response(code, message)
        if code == 200:
            self.send_header("Cache-Control", "max-age=600")

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # A closed page drops its downloads.
            super().handle_error(request, client_address)


class Site:
    """A copy of a built site, served at `url`. Paths that contain a text in `broken` give 404."""

    def __init__(self, built, folder):
        self.dir = folder
        self.requests = []
        self.broken = []
        self.compressed = {}
        self.stopped = False
        self.server = Server(("127.0.0.1", 0), partial(Handler, self))
        self.url = f"http://127.0.0.1:{self.server.server_port}{PREFIX}"
        self.deploy(built)
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()

    def deploy(self, built):
        """Replace the whole site. The theme swaps pages in place only if the sitemap has their real address."""
        shutil.rmtree(self.dir, ignore_errors=True)
        shutil.copytree(built, self.dir, copy_function=shutil.copyfile)
        sitemap = self.dir / "sitemap.xml"
        if sitemap.exists() and (pages := re.findall(r"<loc>(.*?)</loc>", sitemap.read_text())):
            sitemap.write_text(sitemap.read_text().replace(min(pages, key=len), self.url))
        if (self.dir / "app.webmanifest").exists():
            self.write_offline_files(serving=False)

    def write_offline_files(self, serving):
        name = json.loads((self.dir / "app.webmanifest").read_text())["name"]
        for path, content in offline_files(self.dir, name, serving).items():
            (self.dir / path).write_bytes(content)

    def compress(self):
        """Send gzipped what GitHub Pages does."""
        files = [path for path in self.dir.rglob("*") if path.suffix in COMPRESSED]
        self.compressed = {path: gzip.compress(path.read_bytes(), 6) for path in files}

    def pace(self, size):
        """Called before each piece is sent, for a benchmark to count it or to wait."""

    def stop(self):
        if not self.stopped:
            self.stopped = True
            self.server.shutdown()
            self.server.server_close()
