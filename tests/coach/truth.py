"""The coach's sentences, read back and tried on the words one by one with the plain rules.

Each function gives the sentences that are false. One that cannot be read counts as false.
"""

import re
from collections import Counter
from itertools import permutations

from hintsmith.rules.wording import percent
from tests import plain

_WORD = r"([^\W\d_a-z]{2,})"
_LETTER = r"([^\W\d_a-z])"
_COUNT = r"(\d[\d,]*)"
_CHANCE = r"([<>]?[\d.]+%)"
_LEFT = rf"{_COUNT}(?: (?:likely )?words?)?"
_PLACE = r"(\d+(?:st|nd|rd|th)|last)"
_SUBJECT = r"(?:each word that fits|each likely word|the word|the likely word)"


class Words:
    """What is left of a game's words after some rows."""

    def __init__(self, game, rows, among=None):
        self.game, self.rows = game, list(rows)
        words = game.lexicon.words
        among = among or [word for word, odds in zip(words, game.weights, strict=True) if odds]
        self.all = [word for word in among if plain.fits(word, rows)]
        self.likely = [word for word in self.all if game.likely[game.lexicon.find(word)]]
        self.focus = self.likely or self.all
        self.tried = set("".join(guess for guess, _ in rows))

    def about(self, sentence):
        """The words that a sentence speaks of."""
        return self.likely if "likely word" in sentence else self.all

    def odds(self, word):
        return self.game.weights[self.game.lexicon.find(word)] * (word in self.all)

    def chance(self, word):
        return percent(self.odds(word) / sum(map(self.odds, self.all)))

    def groups(self, guess, words=None):
        return Counter(plain.colour(guess, word) for word in words or self.focus)


def _false(sentences, claims, language):
    def value(text):
        if text.endswith("%"):
            return text
        return int(text.replace(",", "")) if re.fullmatch(_COUNT, text) else language.spell(text)

    def true(sentence):
        found = [(re.fullmatch(form, sentence), test) for form, test in claims.items()]
        return any(match and test(*map(value, match.groups(""))) for match, test in found)

    return [sentence for sentence in sentences if not true(sentence)]


def _sentences(text):
    return re.split(r"(?<=\.) (?=[^\Wa-z])", text.removesuffix("."))


def false_in_review(review, game):
    """Of the game's lesson and of each row's."""
    rows = [(row.guess, row.pattern) for row in review.rows]
    boards = [Words(game, [])]
    for played in range(1, len(rows)):
        boards.append(Words(game, rows[:played], boards[-1].all))
    false, said = [], review.lesson
    for number, (row, before) in enumerate(zip(review.rows, boards, strict=True), 1):
        if row.lesson:
            text = row.lesson.removeprefix(f"In row {number}, {game.language.upper(row.guess)} ")
            if row.guess == review.answer:
                text = text.removeprefix("won, but it ").replace(
                    "won, but ", "fitted every clue, but "
                )
            sentences = [sentence.removesuffix(".") for sentence in _sentences(text)]
            false += _false(sentences, _claims_of_a_row(row, before), game.language)
    if review.lesson_row:
        named = review.rows[review.lesson_row - 1]
        said = said.removesuffix(named.lesson).strip()
        if any(row.score < named.score for row in review.rows if row.lesson):
            false.append(f"Row {review.lesson_row} is not the costliest")
    sentences = [sentence.removesuffix(".") for sentence in _sentences(said) if sentence]
    return false + _false(sentences, _claims_of_praise(review, boards), game.language)


def _claims_of_a_row(row, before):
    guess, best, focus = row.guess, row.best, before.focus

    def most(word):
        return max(before.groups(word).values())

    def marks(number, letter):
        return [m if t == letter else "" for t, m in zip(*before.rows[number - 1], strict=True)]

    def shown(number, letter):
        return sum(mark in ("G", "Y") for mark in marks(number, letter))

    def lookalikes(named, more):
        named = re.findall(r"\w+", named.replace(" and ", " "))
        family = [w for w in focus if plain.colour(guess, w) == plain.colour(guess, named[0])]
        varying = sum(len(set(letters)) > 1 for letters in zip(*family, strict=True))
        return set(named) <= set(family) and len(family) == len(named) + (more or 0) and varying < 3

    def family_groups(word):
        largest = [w for w in focus if before.groups(guess)[plain.colour(guess, w)] == most(guess)]
        families = [
            [w for w in largest if plain.colour(guess, w) == p]
            for p in before.groups(guess, largest)
        ]
        return [len(before.groups(word, family)) for family in families]

    def holding(letter):
        return sum(letter in word for word in focus)

    def new(word):
        return len(set(word) - before.tried)

    ignored = "left out a clue, so it could not win: row"
    return {
        rf"was a weak start: of the {_LEFT} it could leave {_COUNT}, where a strong one leaves at "
        rf"most {_COUNT}": lambda n, ours, theirs: (
            (n, ours, theirs) == (len(focus), most(guess), most(best))
        ),
        "Open with frequent letters": lambda: True,
        "Open with frequent letters, all different": lambda: len(set(guess)) < len(guess),
        rf"{ignored} (\d+) put {_LETTER} in place (\d+)": lambda n, letter, at: (
            marks(n, letter)[at - 1] == "G" and guess[at - 1] != letter
        ),
        rf"{ignored} (\d+) showed that {_LETTER} is in the word(?: twice| \d times)?": (
            lambda n, letter: shown(n, letter) > guess.count(letter)
        ),
        rf"tried {_LETTER} again, which row (\d+) had ruled out": lambda letter, n: (
            letter in guess and "B" in marks(n, letter) and not shown(n, letter)
        ),
        rf"put {_LETTER} in place (\d+) again, where row (\d+) had ruled it out": (
            lambda letter, at, n: marks(n, letter)[at - 1] in ("Y", "B") and guess[at - 1] == letter
        ),
        r"could not tell apart the look-alikes (.*?)(?: and (\d+) more)?": lookalikes,
        rf"{_WORD} tells them apart": lambda word: most(guess) in family_groups(word),
        rf"{_WORD} splits them (\d+) ways": lambda word, ways: ways in family_groups(word),
        "fitted every clue, but the answer is hardly ever a plural or a verb in -S": lambda: (
            guess in before.all and guess.endswith("s")
        ),
        "fitted every clue, but was the less likely answer": lambda: (
            0 < before.odds(guess) < before.odds(best)
        ),
        rf"The chance that {_WORD} was the answer was {_CHANCE}": lambda word, chance: (
            chance == before.chance(word) and guess not in before.all
        ),
        rf"The chance that {_WORD} was the answer was {_CHANCE}, against {_CHANCE} for {_WORD}": (
            lambda word, theirs, ours, own: (theirs, ours) == (*map(before.chance, (word, own)),)
        ),
        rf"{_WORD} was the only word left": lambda word: before.all == [word],
        rf"could not win, with only {_LEFT} left": lambda n: (
            n == len(focus) and guess not in before.all
        ),
        "could not be the answer, and it was the last turn": lambda: (
            guess not in before.all and len(before.rows) == before.game.turns - 1
        ),
        rf"spent (\d+) tiles on {_LETTER} while there were new letters to test": lambda n, letter: (
            guess.count(letter) == n and new(best) > new(guess)
        ),
        rf"tested (?:only (\d+) new letters?|no new letter), where {_WORD} tests (\d+)": (
            lambda ours, word, theirs: (ours or 0, theirs) == (new(guess), new(word))
        ),
        rf"did not test {_LETTER}, which was in {_COUNT} of the {_LEFT}": lambda letter, held, n: (
            letter not in guess and (held, n) == (holding(letter), len(focus))
        ),
        rf"spent a tile on {_LETTER}, which was in (?:only {_COUNT}|none) of the {_LEFT}": (
            lambda letter, held, n: (
                letter in guess and (held or 0, n) == (holding(letter), len(focus))
            )
        ),
        rf"{_WORD} tests {_LETTER}, which was in {_COUNT}": lambda word, letter, held: (
            letter in word and letter not in guess and held == holding(letter)
        ),
        "told less than it might have": lambda: row.score < 100,
        rf"Of the {_LEFT}, {_WORD} could leave {_COUNT}, and {_WORD} at most {_COUNT}": (
            lambda n, ours, many, theirs, few: (
                (n, many, few) == (len(focus), most(ours), most(theirs))
            )
        ),
        rf"{_WORD} goes on to win {_CHANCE} of the time, and {_WORD} {_CHANCE}": (
            lambda word, theirs, _, ours: (
                (word, theirs, ours)
                == (best, percent(row.best_win_chance), percent(row.win_chance))
            )
        ),
        rf"{_WORD} saves (\d\.\d\d) guesses on average": lambda word, saved: (
            word == best and saved == f"{row.guesses_lost:.2f}"
        ),
        rf"With {_WORD} the win was sure": lambda word: _always_wins(
            before, word, before.all, before.game.turns - len(before.rows)
        ),
    }


def _always_wins(before, guess, words, turns):
    """Whether the guess, and some play after it, finds each of the words within these turns."""
    groups = {}
    for word in words:
        if word != guess:
            groups.setdefault(plain.colour(guess, word), []).append(word)

    def won(group):
        if len(group) < turns or turns <= 2:
            return len(group) < turns
        # A word with more letters that only some of the group hold is tried sooner.
        telling = set("".join(group)) - set.intersection(*map(set, group))
        tests = sorted(before.game.lexicon.words, key=lambda w: -len(telling.intersection(w)))
        splitting = (w for w in (*group, *tests) if len(before.groups(w, group)) > 1)
        return any(_always_wins(before, word, group, turns - 1) for word in splitting)

    return all(map(won, groups.values()))


def _claims_of_praise(review, boards):
    played = {
        row.guess: (row, before)
        for row, before in zip(review.rows[::-1], boards[::-1], strict=True)
    }

    def fine(word, test, most, count):
        row, before = played[word]
        figures = max(before.groups(word).values()), len(before.focus)
        return row.score >= 95 and (most, count) == figures and bool(test) != (word in before.all)

    def close(after_opener, unkind):
        scores = [row.score for row in review.rows[bool(after_opener) :]]
        return min(scores) >= 85 and (not unkind or review.luck_guesses < 0)

    praised = rf"{_WORD} was a fine (?:move|(test) word): it"
    return {
        rf"{praised} could leave at most {_COUNT} of the {_LEFT}": fine,
        rf"{praised} told all {_LEFT} apart": lambda word, test, count: fine(word, test, 1, count),
        "Well played: every guess( after the opener)? was close to Best"
        "(, but the colours were not kind)?": close,
        "Well played, on the whole": lambda: review.won and review.score >= 90,
        "Solved with the first guess: enjoy it, for it is rare": lambda: len(review.rows) == 1,
    }


def false_in_nudge(nudge, left, hard=False):
    """`left` is the Words of the nudge's board."""
    text, focus = nudge.text, left.focus
    about = left.about(text)

    def counts(*numbers):
        return sum(filter(None, numbers)) == len(left.all) and (numbers[0] or 0) == len(left.likely)

    def placed(letter, place):
        return all(word[_index(place)] == letter for word in about)

    def another(letter):
        rows = (zip(*row, strict=True) for row in left.rows)
        shown = max(sum(t == letter and m != "B" for t, m in row) for row in rows)
        return all(word.count(letter) > shown > 0 for word in about)

    def to_test(letters):
        letters = re.findall(r"\b\w\b", letters)
        splits = (0 < sum(letter in word for word in focus) < len(focus) for letter in letters)
        return letters and left.tried.isdisjoint(letters) and all(splits)

    def test_word(word):
        legal = not hard or plain.legal_in_hard_mode(word, left.rows)
        return legal and len(left.groups(word)) > 1 and not plain.fits(word, left.rows)

    claims = {
        rf"Possible answers left: (?:{_COUNT} likely)?(?:, )?(?:{_COUNT} rare)?\.": counts,
        rf"(?:The|One) {_LETTER} (?:can only|has to) be {_PLACE}\.": placed,
        rf"In {_SUBJECT}, {_LETTER} is {_PLACE}\.": placed,
        rf"The letter {_LETTER} is in {_SUBJECT}\.": lambda letter: all(letter in w for w in about),
        rf"Another {_LETTER} is in {_SUBJECT}\.": another,
        rf"In {_SUBJECT}, (a|no) letter is used more than once\.": lambda some: all(
            (len(set(word)) < len(word)) == (some == "a") for word in about
        ),
        r"(?:A good letter|Good letters) to test: (.*)\.": to_test,
        rf"Vowels and consonants in {_SUBJECT}: ([CV ]+) \(Y counts as a consonant\)\.": (
            lambda marks: [marks] == [_shape(word) for word in about]
        ),
        rf"Try {_WORD}\. It cannot be the answer, but it narrows the search\.": test_word,
        r"(The|One of the) (?:likely )?words? can (?:be|mean:) (.*)\.": lambda which, meaning: (
            (which == "the") == (len(about) == 1)
            and set(left.all).isdisjoint(re.findall(r"\w+", meaning))
        ),
        rf"{_WORD} fits all the rows\.": lambda word: word in left.all,
        rf"{_WORD} fits all the rows, but it may lose the game\. {_WORD} is the safer guess\.": (
            lambda word, safer: word in left.all and safer == nudge.word != word
        ),
        rf"{_WORD} is the only (?:likely )?word that fits\.": lambda word: about == [word],
    }
    return _false([text], claims, left.game.language) if about else [text]


def _index(place):
    return -1 if place == "last" else int(place[:-2]) - 1


def _shape(word):
    return " ".join("v" if letter in "aeiou" else "c" for letter in word)


def spelt_out(answer, rows, earlier, texts):
    """Whether these nudges, with the rows and the earlier nudges, leave no spelling but the answer.

    Where the rows and earlier nudges did that already, it is whether these state a further place.
    """
    before, after = (_stated(answer, said) for said in (earlier, earlier + texts))
    if _only_spelling(answer, rows, *before):
        return before[0] != after[0]
    return _only_spelling(answer, rows, *after)


def _stated(answer, texts):
    """The places, letters and shape that were told, as far as they hold of the answer."""
    said = " ".join(texts).lower()
    places = re.findall(rf"\b(\w) (?:is|can only be|has to be) {_PLACE}", said)
    return (
        {_index(at) % len(answer) for letter, at in places if answer[_index(at)] == letter},
        set(re.findall(r"the letter (\w) is in", said)) & set(answer),
        set(re.findall(r": ([cv ]+) \(", said)) & {_shape(answer)},
    )


def _only_spelling(answer, rows, places, letters, shapes):
    greens = {at for _, pattern in rows for at, mark in enumerate(pattern) if mark == "G"}
    known = Counter(answer[at] for at in places | greens) | Counter(letters)
    for guess, pattern in rows:
        known |= Counter(t for t, mark in zip(guess, pattern, strict=True) if mark != "B")
    return known.total() == len(answer) and not any(
        plain.fits(order, rows)
        and all(order[at] == answer[at] for at in places)
        and shapes <= {_shape(order)}
        for order in {"".join(order) for order in permutations(answer)} - {answer}
    )
