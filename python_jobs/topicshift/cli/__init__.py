"""The command line. Commands parse, call and show; each imports what it needs when it runs."""

import atexit
import gc
import os
import pkgutil
import sys
from importlib import import_module

import click

from topicshift import __version__
from topicshift.errors import TopicshiftError


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def cli() -> None:
    """Find which subjects rose or fell in a firm's emails and meeting transcripts."""


for _module in pkgutil.iter_modules(__path__):
    for _command in getattr(import_module(f"{__name__}.{_module.name}"), "COMMANDS", ()):
        cli.add_command(_command)


def main() -> None:
    os.umask(0o077)
    gc.set_threshold(100_000, 100)  # Each search for cycles walks every imported library.
    atexit.register(gc.freeze)  # So would those on the way out.
    sys.setswitchinterval(0.0005)  # A thread that is back from a query or an array waits less.
    try:
        cli(prog_name="topicshift")
    except TopicshiftError as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(error.exit_code)
    except OSError as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(1)
