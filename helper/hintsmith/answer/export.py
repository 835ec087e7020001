"""The asker's journal as the text of a file."""

from hintsmith.answer.fields import needed
from hintsmith.answer.journal import journal_in
from hintsmith.answer.resolve import Question
from hintsmith.sources.journal import journal_json
from hintsmith.sources.journal.spreadsheet import journal_csv


def journal_file(question: Question) -> dict[str, object]:
    """The journal in its own format, or as CSV."""
    needed(question.request.journal, "journal")
    journal = journal_in(question)
    write = journal_csv if question.request.format == "csv" else journal_json
    return {"text": write(journal.games), "notes": journal.notes}
