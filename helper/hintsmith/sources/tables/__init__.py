"""The one reader of people's files, in the forms that they really save them.

A text becomes a `Table` through `literals` (JSON and scripts) or through `lines` and `cells`.
`words` and `answers` each say what a row of theirs looks like, and take their columns from it.
"""
