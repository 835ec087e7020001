import re

import pytest

import hintsmith
from hintsmith.coach.riddle import Meaning, riddle
from hintsmith.library.options import open_game, open_position
from hintsmith.protocol.replies import reply_json
from hintsmith.sources.meanings import meaning_of
from tests import plain
from tests.coach.players import ladder, words_where
from tests.coach.truth import Words, false_in_nudge, spelt_out
from tests.support import cases, reference

ATCH = ["siren:BBBBB", "cloud:YBBBB", "bawdy:BGBBB", "catch:BGGGG"]
SUSHI = ["stern:GBBBB", "aloud:BBBYB", "chimp:BYYBB"]


def texts(rows, **options):
    return {rung.level: rung.text for rung in ladder(open_position(rows, **options))}


@pytest.mark.parametrize(
    ("boards", "options"),
    [
        (40, {"date": "2026-08-01"}),
        (15, {"date": None, "hard": True}),
        (15, {"game": "classic"}),
        (8, {"length": 7}),
        (10, {"game": "pokemon"}),
    ],
)
def test_every_nudge_is_true_and_only_the_last_names_the_answer(boards, options):
    said = []
    for answer, position in plain.real_boards(boards, seed=6, **options):
        rows = position.board.rows
        said = said if len(rows) > 1 else []  # what this game's earlier rows were told
        left = Words(position.game, rows)
        *early, last = ladder(position)
        for rung in (*early, last):
            assert false_in_nudge(rung, left, position.board.hard) == [], rows
        assert (last.spoiler, last.level) == (True, 5)
        for rung in early:
            assert rung.spoiler == (rung.level == 7)
            assert answer not in re.findall(r"\w+", f"{rung.text} {rung.word}".lower())
        now = [rung.text for rung in early]
        assert not spelt_out(answer, rows, said, now), (rows, said, now)
        said += now


@pytest.mark.parametrize("case", cases("no_spoiler"))
def test_no_spoiler_case(case):
    for level in (1, 2, 3, 4, 6, 7, 8):
        nudge = hintsmith.nudge(case["input"]["rows"], level)
        assert nudge.remaining.likely == case["expected"]["likely_count"]
        for word in case["expected"]["output_must_not_contain"]:
            assert word not in reply_json(nudge).lower()


def test_next_leads_through_the_repeated_letter_and_the_meaning():
    assert list(texts(SUSHI).items())[1:-1] == [
        (6, "In the word, a letter is used more than once."),
        (3, "Vowels and consonants in the word: C V C C V (Y counts as a consonant)."),
        (4, "In the word, U is 2nd."),
        (8, "The word can be food or drink."),
        (7, "The word can mean: Japanese rice, often with raw fish."),
    ]


def test_two_nudges_do_not_add_up_to_the_answer():
    said = " ".join(texts(["slate:GBYGG"], game="classic").values())
    assert "The A can only be 2nd." in said
    assert "U is 3rd" not in said
    assert spelt_out("saute", [("slate", "GBYGG")], [], ["The A can only be 2nd.", "U is 3rd."])


def test_a_rung_does_not_repeat_the_board():
    assert 6 not in texts(["geese:BGGBB", "reedy:BGGBG"])


def test_a_rung_that_tells_nothing_is_skipped():
    assert list(texts(["flail:BGGBB", "bland:BGGGG"], date=None)) == [1, 8, 7, 5]
    assert 3 not in texts(["crane:BBYBB", "malty:BGBYG", "tabby:GGBBG"], date=None)


def test_the_kind_of_word_never_names_one_that_fits():
    assert 8 not in texts(["slant:BGGGG"], words=["plant", "slant", "about"], lang="en")


def test_the_last_rung_types_a_safe_word_among_lookalikes():
    nudge = hintsmith.nudge(ATCH, 5, game="classic")
    assert "ATCH fits all the rows, but it may lose the game" in nudge.text
    assert hintsmith.check(nudge.word, ATCH, game="classic").win_chance == 1


def test_a_yellow_with_one_place_left():
    nudge = hintsmith.nudge(["ethic:YBBBB", "mewed:BYBBB", "speck:BBYBB"], 2)
    assert nudge.text == "The E can only be last."


def test_a_test_word_is_offered_only_where_it_is_a_good_move():
    word = hintsmith.nudge(ATCH, 4, game="classic").word
    assert hintsmith.check(word, ATCH, game="classic").win_chance == 1
    assert 4 not in texts(["adieu:YBBBB", "story:BBBYB", "crank:BGGYB"], date=None)


def test_nothing_is_worth_testing_on_the_last_turn():
    assert texts(ATCH, game="classic").keys() >= {3, 4}
    assert not texts(ATCH, game="classic", turns=5).keys() & {3, 4}


def test_a_list_in_another_language_gets_no_english_meaning():
    words = ["gift", "haus", "baum", "kuss", "welt", "zeit"]
    assert 7 not in texts(["haus:BBBB", "welt:BBBG"], words=words, lang="de")


@pytest.mark.parametrize(
    ("word", "meaning", "told"),
    [
        ("sower", "a farmer who sows the fields", "a farmer who ___ the fields"),
        ("sower", "someone who sows", None),
        ("found", "FIND: come upon and find by accident", "come upon and ___ by accident"),
        ("unfit", "not fit for the job at hand", "not ___ for the job at hand"),
        ("theme", "the subject of a talk", "the subject of a talk"),
    ],
)
def test_a_riddle_blanks_the_word_and_its_stem(word, meaning, told):
    assert riddle(word, Meaning("a noun", meaning)) == told


def assert_plain_meanings(words):
    """Each has a short one, of which nothing needs to be blanked."""
    for word in words:
        meaning = meaning_of(word)
        assert meaning, word
        assert riddle(word, meaning) == meaning.text
        assert len(meaning.text) <= 60


def test_every_likely_answer_has_a_plain_meaning():
    game = open_game()
    assert_plain_meanings(words_where(game, game.listed | game.usage.favoured))


def test_every_real_answer_has_a_plain_meaning():
    assert_plain_meanings(re.findall(r",([a-z]{5})\b", reference("nyt-history.csv").read_text()))


def test_a_level_out_of_range_is_refused():
    with pytest.raises(hintsmith.InputError, match="1 to 8"):
        hintsmith.nudge([], 9)
