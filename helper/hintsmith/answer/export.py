"""The asker's journal as the text of a file."""

from hintsmith.answer.fields import needed
from hintsmith.answer.resolve import Question
from hintsmith.sources.journal import Journal, journal_json, journal_of
from hintsmith.sources.journal.spreadsheet import journal_csv


def journal_file(question: Question) -> dict[str, object]:
    """The journal in its own format, or as CSV."""
    given = needed(question.request.journal, "journal")
    journal = given if isinstance(given, Journal) else journal_of(given, "The journal")
    write = journal_csv if question.request.format == "csv" else journal_json
    return {"text": write(journal.games), "notes": journal.notes}
