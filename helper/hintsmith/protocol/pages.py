"""The answers that only our own pages ask for."""

from hintsmith.game.variants import GAMES
from hintsmith.protocol.request import TYPES, Environment, Request
from hintsmith.protocol.words import as_sent
from hintsmith.rules.language import LANGUAGES
from hintsmith.sources.games import load_game
from hintsmith.strategies.registry import hint_strategy_names
from hintsmith.version import VERSION


def hello(environment: Environment) -> dict[str, object]:
    """What there is to choose from."""
    return {
        "name": "hintsmith",
        "version": VERSION,
        "types": list(TYPES),
        "games": list(GAMES),
        "strategies": [*hint_strategy_names(), *environment.plugins],
        "languages": [{"code": code, "name": rules.name} for code, rules in LANGUAGES.items()],
    }


def word_file(content: bytes, request: Request) -> dict[str, object]:
    """The words in a file's bytes. Making a game of them finds what would be set aside."""
    from hintsmith.sources.tables.words import parse_words  # keeps an idle helper small

    words = parse_words(content, "The word file")
    game = load_game(words=words, lang=request.lang, length=request.length)
    sent = as_sent(words)
    return {"accepted": sent["accepted"], "weights": sent.get("weights"), "notes": game.notes}
