"""A game being played. Nothing here knows a widget or a thread, or takes the viewer to be South.

`match` is the game and the way back through it, `session` adds a controller for each seat and the tutor,
`owned_games` says whose a game is, and `autosave` keeps it and the `settings` between visits.
"""
