"""A person's own log of games, in the forms that people keep one.

`layouts` and `plain` make a table of the text, and `columns` gives each column its role. `runs`
finds each game's rows and day, `proposals` what they say, and `doubts` what could be read two ways.
No rule of the game is checked here.
"""
