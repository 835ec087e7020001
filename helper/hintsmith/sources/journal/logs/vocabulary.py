"""What people write in a log of their games: the headings, the marks and the guesses."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from hintsmith.limits import MAX_TURNS
from hintsmith.rules.notation import parse_pattern
from hintsmith.sources.embedded import english_list

# A heading has a role only if every word of it does, so "Best guess" and "Win streak" have none.
_ROLES = {
    "guess": "guess(es|ed)?|words?|try|tries|attempts?|rows?|turns?|moves?|rounds?|order|steps?|"
    "board|other|state|[gwtn]|"
    "versuche?|worte?|wörter|tipps?|zug|essais?|mots?|tentativ[eaoi]s?|intentos?|"
    "palabras?|parol[ae]|palavras?|palpites?|poging(en)?|woord(en)?|попытк[аи]|слов[оа]",
    "date": "dates?|timestamp|print|puzzle|datum|fecha|data|дата",
    "number": "puzzle|wordle|day|offset",
    "answer": "answer|solution|target|secret|correct|winning|actual|daily|today|day|wordle|word|"
    "final|mot|jour|wort|tages|palabra|día|"
    "wotd|lösung(swort)?|antwort|réponse|respuesta|solución|soluzione|resposta|oplossing|ответ",
    "result": "result|score|final|outcome|won|win|solved|status|success|[wl]|ergebnis|gewonnen|"
    "résultat|gagné|resultado|ganado|risultato|uitslag|результат",
    "loss": "lost|loss|fail(ed)?|verloren|perdu",
    "hard": "hard|mode|hardmode",
    "hints": "hints?|hinted",
    "player": "player|name|user(name)?|who|person|spieler(in)?|joueur|jugador|nom|nombre|игрок",
    "id": "id|match|session",
    "block": "block",
    "colours": "colou?rs?|patterns?|feedback|grid",
    "note": "notes?|comments?|remarks?|notiz(en)?|notas?|remarque",
    "aside": "moods?|feelings?|weather|weekday|time|duration|seconds|minutes|place|location|device|"
    "luck|skill|version|schema|words|left|remaining",
}
_FILLER = (
    "my|the|of|s|is|i|in|no|nr|num|number|count|index|total|used|made|played|list|game|d(e|es|el|u)"
)
_ORDINALS = (
    "first|opener|opening|start(er|ing)?|one|erster?|premier",
    "second|two|zweiter?|deuxième",
    "third|three|dritter?|troisième",
    "fourth|four|vierter?|quatrième",
    "fifth|five|fünfter?|cinquième",
    "sixth|six|sechster?|sixième",
)

YES = re.compile(r"(?i)true|yes|y|1|ja|wahr|oui|vrai|s[íì]|si|sim|да|[✓✔✅☑*]\ufe0f?")
NO = re.compile(r"(?i)false|no|n|0|nein|falsch|non|faux|nee|não|нет|[✗✘❌]\ufe0f?")
WON = re.compile(r"(?i)w|won|win|solved|success|gewonnen|sieg|gagné|ganad[oa]|[✓✔✅🎉]\ufe0f?")
_LOST = r"x/6|lost|loss|lose|fail(?:ed|ure)?|unsolved|verloren|perdu|perdid[oa]"
_STOPPED = r"gave up|give up|quit|dnf|unfinished|abandoned|skipped|in[ _]progress"
GAVE_UP = re.compile(rf"(?i)\b(?:{_STOPPED}|ran out|(to|n.t|not|never) finish)|^(?:{_LOST})\W*$")
LOST = re.compile(rf"(?i)(?:{_LOST}|x|l|7(?:/6)?|[✗✘❌💀]\ufe0f?)\*?")
STOPPED = re.compile(rf"(?i){_STOPPED}")
SCORE = re.compile(r"([1-6])(?:/6)?\*?")
HARD = re.compile(r"(?i)hard( mode)?|./6\*")
PRACTICE = re.compile("(?i)practi[cs]e|unlimited")
EASY = re.compile(rf"(?i)normal|easy|off|daily|{PRACTICE.pattern[4:]}|{NO.pattern[4:]}")
ASKS_IF_WON = re.compile("(?i)w[oi]n|solved")
TITLE = re.compile(r"[A-Z]\w* (?i:games|words|diary)\W*")  # though it could be two guesses
TOTAL = re.compile(
    r"(?i)(grand )?(totals?|sum(me)?|average|avg|mean|gesamt)([\W\d]|games|wins|played|guesses)*"
)
# Accepted words that people also write beside their guesses.
NAME_OR_MOOD = re.compile(
    "(?i)happy|tired|lucky|angry|bored|proud|upset|tense|great|tough|close|quick|rough|awful|fluke|"
    "yikes|sweet|super|whoop|false|wrong|fails|loser|cheat|hints|robin|sally|harry|peter|jimmy|billy|bobby|"
    "molly|polly|holly|kelly|penny|jenny|daisy|carol|frank|mason|logan|maria|laura|roger|ralph|oscar|"
    "henry|nancy|terry|jerry|barry|tommy|danny|james|sammy|mommy|mummy|daddy|hubby|wifey"
)

_SQUARES = "🟩🟨🟧🟦⬛⬜◼◻"
_PATTERN = re.compile(rf"(?i)[gybxw012._-]{{5}}|[{_SQUARES}]{{5}}")
_PIECE = re.compile(rf"[\dxX]/6\*?|[{_SQUARES}]{{1,5}}|[^\s,;|/>→\[\]{{}}'\"+:=*{_SQUARES}]+")
_STATES = {"correct": "🟩", "present": "🟨", "absent": "⬛"}
_LONGEST = 1000  # characters of a cell that are looked at: far more than a game has


class Heading(NamedTuple):
    role: str | None
    turn: int | None = None  # as in "Guess 2"


class Cell(NamedTuple):
    """A cell's pieces by kind. Whatever is neither colours nor a mark counts among its words."""

    words: tuple[str, ...]
    patterns: tuple[str, ...]
    marks: tuple[str, ...]  # a result, a score or the mode

    @property
    def is_words(self) -> bool:
        """Whether it reads as guesses, allowing for a slip of the pen."""
        known = sum(word.lower() in _accepted() for word in self.words)
        fitting = all(4 <= len(word) <= 6 for word in self.words)
        return fitting and 2 * known >= len(self.words) > 0


@lru_cache(maxsize=256)
def read_heading(text: str) -> Heading:
    """What a heading says of its column. Of a path such as `data.status`, the last part counts."""
    text = re.sub(r"^(?:\w+\.)+(?=\w)", "", text[:100])
    parts = re.findall(r"[^\W\d_]+|\d+", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).lower())
    turn, words = None, []
    for part in parts:
        named = [at for at, names in enumerate(_ORDINALS, 1) if re.fullmatch(names, part)]
        if named or part.isdecimal():
            turn = named[0] if named else int(part)
        elif not re.fullmatch(f"{_FILLER}|st|nd|rd|th|er?|ème|[oº]", part):
            words.append(part)
    if sum(map(str.isdecimal, parts)) > 1 or (turn or 0) > MAX_TURNS:
        return Heading(None)
    if words == ["puzzle"] or parts == ["number"]:
        return Heading("number")
    if not words and turn is None:
        return Heading("game" if parts == ["game"] else None)
    fitting = (r for r, names in _ROLES.items() if all(re.fullmatch(names, w) for w in words))
    return Heading(next(fitting, None), turn)


@lru_cache(maxsize=4096)
def read_cell(text: str) -> Cell:
    """The pieces of 'slate:BYYBG ankle 2/6', of a list such as "['slate']", or of a grid."""
    text = re.sub(
        r"(correct|present|absent)\W*", lambda state: _STATES[state[1]], text[:_LONGEST]
    ).replace("\ufe0f", "")
    words: list[str] = []
    marks: list[str] = []
    patterns = []
    for piece in _PIECE.findall(text):
        if _PATTERN.fullmatch(piece):
            patterns.append(parse_pattern(piece.upper().replace("W", "B")))
            continue
        for part in filter(None, re.split(r"[-–—._]+", piece)):
            is_mark = any(mark.fullmatch(part) for mark in (WON, LOST, SCORE, HARD, STOPPED))
            (marks if is_mark else words).append(part)
    return Cell(tuple(words), tuple(patterns), tuple(marks))


@cache
def _accepted() -> frozenset[str]:
    return frozenset(english_list(5).words.tolist())
