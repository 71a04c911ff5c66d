"""A game that is over, as one HTML page that steps through it.

`steps` plays the record again, `atlas` packs its pictures, and `page` writes the page.
"""
