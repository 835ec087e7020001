"""The requests that name no game: `hello`, the days to practise, and the reading of a file."""

from hintsmith.answer.fields import needed
from hintsmith.answer.resolve import Question
from hintsmith.game.variants import GAMES
from hintsmith.protocol.request import TYPES
from hintsmith.protocol.words import as_sent
from hintsmith.rules.language import LANGUAGES, likely_language
from hintsmith.sources.games import load_game
from hintsmith.strategies.registry import hint_strategy_names
from hintsmith.version import VERSION


def hello(question: Question) -> dict[str, object]:
    """What there is to choose from."""
    return {
        "name": "hintsmith",
        "version": VERSION,
        "types": list(TYPES),
        "games": list(GAMES),
        "strategies": [*hint_strategy_names(), *question.environment.plugins],
        "languages": [{"code": code, "name": rules.name} for code, rules in LANGUAGES.items()],
    }


def days(question: Question) -> dict[str, object]:
    """The past days that `practice` can play, oldest first. It names no answer."""
    environment, words = question.environment, set(load_game("nyt").lexicon.words)
    today, known = environment.today(), sorted(environment.history().answers.items())
    return {"days": [str(day) for day, word in known if day < today and word in words]}


def word_file(question: Question) -> dict[str, object]:
    """The words in a file's bytes. Making a game of them finds what would be set aside."""
    from hintsmith.sources.tables.words import parse_words  # keeps an idle helper small

    request = question.request
    words = parse_words(needed(request.base64, "base64"), "The word file")
    likely = None if request.lang else likely_language(words.accepted)
    game = load_game(words=words, lang=request.lang or likely, length=request.length)
    sent = as_sent(words)
    read = {"accepted": sent["accepted"], "weights": sent.get("weights"), "notes": game.notes}
    return read | {"lang": likely} if likely else read


def history_file(question: Question) -> dict[str, object]:
    """The past answers in a file's bytes, for the asker to keep and send as `history`."""
    from hintsmith.sources.history.importing import parse_history

    request = question.request
    content, year = needed(request.base64, "base64"), question.environment.today().year
    found = parse_history(content, request.name, request.dates, year)
    answers = {day.isoformat(): word for day, word in sorted(found.answers.items())}
    return {"answers": answers, "notes": found.notes}
