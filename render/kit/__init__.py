"""What both games draw with, in the spirit of screen-printed park posters.

`palette` has the inks, themes and seats; `canvas` draws; `layers` and `png` make the files;
`scenery` paints landscapes; `lettering` fits text and makes names printable; `cache` keeps whatever
is worth drawing only once. `headings`, `scoresheet` and `chart` are the parts of boards that games
share; `words` serves messages.
Everything may be called from several threads, and the same calls always give the same bytes.
"""
