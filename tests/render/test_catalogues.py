import shutil
import subprocess

import pytest

from render import text
from render.kit.lettering import can_draw, text_width
from render.text import _, best, card_name, catalogue, catalogues, languages, ngettext, using
from render.text.catalogues import NotLiteral, faults, read, template, updated, write
from render.text.formats import decimal, listed

SOURCE = """
# Translators: a greeting,
# to one person.
hello = _("Hello, {name}!", name=_("10% of " "you"))
days = f"- {ngettext('{count} day', '{count} days', 2)}"
verb, unknown = pgettext("verb", "Play"), _(hello)
"""
GERMAN = {
    "Hello, {name}!": "Hallo, {name}!",
    "10% of you": "10 % von euch",
    ("{count} day", "{count} days"): ("ein Tag", "{count} Tage"),
    "Play": "Spielen",
    "Tent": "Zelt",
}


def source_of(folder, code=SOURCE):
    (folder / "app").mkdir(exist_ok=True)
    (folder / "app" / "words.py").write_text(code)
    (folder / "app" / "cards.toml").write_text('[deck]\ncards = [{ name = "Tent", cost = 2 }]')
    return template(folder, ["app"])


def translate(folder, changes=()):
    path = folder / "de.po"
    catalog = updated(path, source_of(folder))
    for message in list(catalog)[1:]:
        message.string = (GERMAN | dict(changes))[message.id]
    write(catalog, path)
    return path


@pytest.fixture
def german(tmp_path, monkeypatch):
    """The only language, read from a file as in a checkout."""
    translate(tmp_path)
    monkeypatch.setattr(text, "CATALOGUES", tmp_path)
    monkeypatch.setattr(text, "languages", languages.__wrapped__)
    monkeypatch.setattr(text, "catalogue", catalogue.__wrapped__)


def test_every_translation_is_complete_and_current():
    assert faults(text.CATALOGUES, template()) == []


def test_messages_are_found_with_their_contexts_and_notes(tmp_path):
    found = {(m.context, m.id): m.auto_comments for m in list(source_of(tmp_path))[1:]}
    assert found.keys() == {({"Play": "verb", "Tent": "card"}.get(key), key) for key in GERMAN}
    assert found[None, "Hello, {name}!"] == ["a greeting, to one person."]


@pytest.mark.parametrize("code", ['_(f"Hello, {name}")', 'ngettext("a", "b" + c, 2)'])
def test_a_message_put_together_in_code_is_refused(tmp_path, code):
    with pytest.raises(NotLiteral, match=r"app/words\.py:1"):
        source_of(tmp_path, code)


@pytest.mark.parametrize(
    ("message", "translation", "fault"),
    [
        ("Play", "", "missing"),
        ("Hello, {name}!", "Hallo!", "placeholders differ"),
        ("Hello, {name}!", "Hallo, {Name}!", "placeholders differ"),
        ("Hello, {name}!", "Hallo, {name:d}!", "placeholders differ"),
        ("Hello, {name}!", "Hallo, {name!", "unbalanced braces"),
        (("{count} day", "{count} days"), ("ein Tag", ""), "missing"),
        (("{count} day", "{count} days"), ("ein Tag", "Tage"), "placeholders differ"),
    ],
)
def test_a_bad_translation_fails_the_check(tmp_path, message, translation, fault):
    translate(tmp_path)
    assert faults(tmp_path, source_of(tmp_path)) == []
    translate(tmp_path, {message: translation})
    [found] = faults(tmp_path, source_of(tmp_path))
    assert found.startswith(f"de.po: {fault}: ")


def test_a_reworded_message_is_stale_and_then_fuzzy(tmp_path):
    path, reworded = translate(tmp_path), source_of(tmp_path, SOURCE.replace("}!", "}."))
    assert faults(tmp_path, reworded) == [
        "de.po: missing: 'Hello, {name}.'",
        "de.po: stale: 'Hello, {name}!'",
    ]
    write(updated(path, reworded), path)
    assert faults(tmp_path, reworded) == ["de.po: fuzzy: 'Hello, {name}.'"]
    assert read(path)["Hello, {name}."].string == "Hallo, {name}!"


def test_an_update_that_changes_no_message_changes_no_byte(tmp_path):
    before = (path := translate(tmp_path)).read_bytes()
    write(updated(path, source_of(tmp_path, "\n\n" + SOURCE)), path)
    assert path.read_bytes() == before


def test_a_file_is_all_that_a_language_needs(german):
    assert text.languages() == ("en", "de")
    with using("de"):
        assert _("Hello, {name}!", name="{Ann}") == "Hallo, {Ann}!"
        assert [ngettext("{count} day", "{count} days", n) for n in (1, 2)] == ["ein Tag", "2 Tage"]
        assert (card_name("Tent"), card_name("My {own}")) == ("Zelt", "My {own}")
        assert (listed(["a", "b"]), decimal(1.5)) == ("a und b", "1,5")


def test_a_discord_locale_gets_the_nearest_language(monkeypatch):
    monkeypatch.setattr(text, "languages", lambda: ("en", "es", "pt", "pt_BR"))
    asked = ["es-419", "es-ES", "pt-BR", "en-US", "ja", ""]
    assert [best.__wrapped__(each) for each in asked] == ["es", "es", "pt_BR", "en", "en", "en"]


def test_the_fonts_draw_german_french_and_spanish():
    letters = "äöüßàâæçéèêëîïôœùûÿáíóúñ"
    signs = "¿¡«»„“”‚‘’‹›–—…·×−€ºª°\u00a0\u202f"
    for character in letters + letters.upper() + signs:
        assert can_draw(character)
        # A character that the usual font lacked would change the font, and so the width.
        assert text_width("Wide " * 9 + character) - text_width("Wide " * 9) < 30, character


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")
def test_gettext_accepts_the_files(tmp_path):
    for path in [translate(tmp_path), *catalogues.CATALOGUES.glob("*.po")]:
        subprocess.run(["msgfmt", "--check", "-o", tmp_path / "out.mo", path], check=True)
