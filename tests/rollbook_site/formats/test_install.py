"""Rollbook as an author gets it: installed outside the checkout, with no network."""

import os
import shutil
import subprocess
import venv
import zipfile
from pathlib import Path

import click
import yaml

ROOT = Path(__file__).parents[3]
PACKAGED = ["generators", "site_tools", "content", ".github", "pyproject.toml", "mkdocs.yml", "README.md", "LICENSE"]
PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]
INSTALL = [*PIP, "install", "--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--no-compile"]


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def environment(folder):
    """It borrows the dependencies of this one, but not its .pth files, which lead to the checkout."""
    venv.create(folder, symlinks=True)
    packages = next(folder.glob("lib/*/site-packages"))
    (packages / "dependencies.pth").write_text(str(Path(click.__file__).parents[1]))
    return folder / "bin", packages


def test_from_a_git_url_to_a_site_that_builds_from_its_own_wheel(tmp_path):
    repository = tmp_path / "repository"
    repository.mkdir()
    for name in PACKAGED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, repository / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, repository)
    for command in ("init", "add .", "-c user.name=a -c user.email=a@example.org -c commit.gpgsign=false commit -m a"):
        run("git", *command.split(), cwd=repository)
    first, installed = environment(tmp_path / "first")
    run(first / "python", *INSTALL, f"git+{repository.as_uri()}", cwd=tmp_path)
    assert run(first / "rollbook", "roll", "aftermath/world", cwd=tmp_path).strip()
    run(first / "rollbook", "new", "my site", "--with", "bastionland", cwd=tmp_path)

    site = tmp_path / "my site"
    with zipfile.ZipFile(next(site.glob("vendor/*.whl"))) as wheel:
        carried = {name for name in wheel.namelist() if ".dist-info" not in name}
    files = (file for package in ("rollbook", "rollbook_site") for file in (installed / package).rglob("*"))
    assert carried == {
        file.relative_to(installed).as_posix() for file in files if file.is_file() and file.suffix != ".pyc"
    }

    steps = yaml.safe_load((site / ".github/workflows/pages.yml").read_text())["jobs"]["build"]["steps"]
    commands = "".join(step.get("run", "") for step in steps).splitlines()
    assert commands == ["pip install -r requirements.txt", "mkdocs build --strict", "rollbook cards --publish site"]
    second, _ = environment(tmp_path / "second")
    run(second / "python", *INSTALL, "-r", "requirements.txt", cwd=site)
    assert str(second.parent) in run(second / "python", "-c", "import rollbook; print(rollbook)", cwd=site)
    run(second / "python", "-m", "mkdocs", "build", "--strict", cwd=site)
    assert 'data-roll="sample/weather"' in (site / "site/sample/index.html").read_text("utf-8")
    assert (site / "site/bastionland/index.html").is_file()


def test_new_leaves_a_folder_that_is_in_use_alone(site):
    assert "is not empty" in site.run("new", ".", code=1)
    assert "Did you mean 'aftermath'" in site.run("new", "other", "--with", "aftermat", code=1)
    assert not (site.root / "other").exists()
