"""The one reader of people's files, in the forms that they really save them.

A text becomes a `Table` through `literals` (JSON and scripts) or through `lines` and `cells`.
`words`, and the importers of past answers and of games, each say what a row of theirs looks like.
"""
