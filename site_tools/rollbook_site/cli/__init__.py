"""The `rollbook` command. Each subcommand's module is imported only when it runs."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from rollbook.errors import RollbookError

COMMANDS = {
    "roll": "rolling:roll",
    "odds": "weighing:odds",
    "list": "listing:list_all",
    "check": "checking:check",
    "cards": "cards:cards",
    "new": "new:new",
    "import": "importing:import_files",
    "export": "exporting:export",
    "schema": "new:schema",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, name = COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # A Windows pipe has no bars, and few alphabets.
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (RollbookError, OSError) as error:
            click.echo(
                f"{error.filename}: {error.strerror}." if isinstance(error, OSError) and error.filename else error,
                err=True,
            )
            ctx.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rollbook")
def main() -> None:
    """A rulebook that you can roll.

    Content comes from the nearest mkdocs.yml, or else from the bundled games.
    """
