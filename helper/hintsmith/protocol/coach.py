"""The requests that look back or look up: `review` and `word`."""

from dataclasses import replace

from hintsmith.coach.review import Review, review_game
from hintsmith.coach.word import WordFacts, best_game, word_facts
from hintsmith.coach.wordless import review_grid
from hintsmith.game.position import require_length
from hintsmith.game.used import FIRST_PUZZLE
from hintsmith.protocol.answer import game_of, position_of
from hintsmith.protocol.request import Environment, Request
from hintsmith.protocol.shared import with_shared_rows
from hintsmith.rules.notation import parse_word
from hintsmith.rules.share import parse_share
from hintsmith.sources.meanings import meanings_of


def review(request: Request, environment: Environment) -> Review:
    """Past answers are held against the player only if the request asks for that."""
    if request.share is not None:
        request = with_shared_rows(request, request.share)
    end = position_of(request._replace(past_answers=bool(request.past_answers)), environment)
    usual = game_of(request, environment).under(end.game.repeats)
    dated = game_of(request._replace(past_answers=True), environment)
    first = FIRST_PUZZLE.toordinal()
    number = dated.past.day - first if dated.past and dated.past.day >= first else None
    answer = None if request.answer is None else parse_word(request.answer, end.game.language)
    if answer:
        require_length(end.game, answer)
    if answer and request.share is not None:
        patterns = parse_share(request.share).patterns
        result = review_grid(end, patterns, answer, number)
    else:
        result = review_game(
            end,
            request.hints,
            environment.stop,
            answer=answer,
            informed=usual if usual.past_answers != end.game.past_answers else None,
            number=number,
        )
    if result.answer is None:
        return result
    facts = word_facts(dated, result.answer, meanings_of)
    return replace(
        result,
        meaning=facts.meaning,
        used_before=facts.used_before,
        used_on=facts.used_on,
        unknown_days=facts.unknown_days,
    )


def look_up(text: str, request: Request, environment: Environment) -> WordFacts:
    """Whether a word was used is a fact, and is told even where it does not shape the odds."""
    dated = game_of(request._replace(past_answers=True), environment)
    facts = word_facts(dated, text, meanings_of)
    if request.brief:
        return facts
    start = position_of(request._replace(rows=()), environment)
    return replace(facts, best_game=best_game(start, facts.word))
