"""The stated limits. Past one comes a quick refusal that names it."""

from collections.abc import Callable

MIN_TILES = 3
MAX_TILES = 11
USUAL_TILES = 5
MIN_GUESS_TILES = 2  # in games that allow short guesses
MAX_TURNS = 20  # and one more for each further board
MAX_BOARDS = 32
MAX_WORDS = 200_000  # in a game
MAX_ENTRIES = 1_000_000  # in a list, which may hold words of every length
MAX_MESSAGE_BYTES = 4 * 2**20
MAX_FILE_BYTES = 16 * 2**20
MAX_PIXELS = 50_000_000  # in a picture
MAX_CONNECTIONS = 64
MAX_HISTORY_LINES = 50_000
MAX_JOURNAL_GAMES = 20_000

Stop = Callable[[], bool]  # true once a long job's time is up, or its client has left


def never() -> bool:
    """The stop of a job that runs to its end."""
    return False
