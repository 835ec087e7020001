"""The command `completion`."""

import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

_SHELLS = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}


@click.command()
@click.argument("shell", type=click.Choice(list(_SHELLS)))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that completes commands and options in a shell.

    \b
    Examples:
      eval "$(hintsmith completion bash)"    # in ~/.bashrc
      eval "$(hintsmith completion zsh)"     # in ~/.zshrc, after compinit
      hintsmith completion fish > ~/.config/fish/completions/hintsmith.fish
    """
    script = _SHELLS[shell](context.find_root().command, {}, "hintsmith", "_HINTSMITH_COMPLETE")
    click.echo(script.source())
