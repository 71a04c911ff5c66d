from random import Random

import pytest
from markdown_it import MarkdownIt

from render.kit.canvas import Box, Canvas
from render.kit.lettering import drawable, player_name
from render.kit.words import (
    Section,
    clip_name,
    escape,
    fitted,
    fold,
    keywords,
    plain,
    short,
    size,
    within,
)
from render.text import _, ngettext
from render.text.formats import listed, ordinal
from tests.render import pseudo


@pytest.mark.parametrize(
    "name",
    ["1. A", "12. A", "2027) A", "7.", "- A", "+ A", "* A", "> A", "# A", "-# A", "[a](b)", "---"],
)
def test_a_name_that_looks_like_markdown_stays_text(name):
    (_open, inline, _close) = MarkdownIt().parse(escape(name))
    assert [(child.type, child.content) for child in inline.children] == [("text", name)]
    assert plain(escape(name)) == name


def test_a_name_cannot_reverse_the_line_or_mention_everyone():
    assert escape("\u202e@everyone") == "\\@\u200beveryone"


def test_typed_text_is_compared_without_case_accents_or_spacing():
    assert fold("  São_Paulo  STRAßE Œuf ＵＴＣ−3 l’été") == "sao paulo strasse oeuf utc-3 l'ete"
    assert keywords("Forêt: 3 × Sun!") == ["foret", "3", "sun"]


def test_a_list_says_how_many_it_left_out():
    assert within(["alpha", "beta"], 11, ", ") == "alpha, beta"
    assert within(["alpha", "beta", "gamma", "delta"], 23, ", ") == "alpha, beta, and 2 more"


def test_the_longest_parts_give_way_first():
    assert fitted(["short", "x" * 50, "y" * 50], 25) == ["short", "x" * 9 + "…", "y" * 9 + "…"]
    parts = [[Section("Head that stays whole"), Section("L: ", ["abc"] * 20, " ")]]
    assert fitted(parts, 45) == ["Head that stays whole\nL: abc abc and 18 more"]


@pytest.mark.parametrize("seed", range(20))
def test_a_fitted_message_is_within_its_limit(seed):
    rng = Random(seed)
    items = [["🌲" * rng.randrange(1, 9) for _n in range(rng.randrange(40))] for _s in range(3)]
    parts = ["é" * rng.randrange(400), [Section("Head: ", each, "\n-# ") for each in items]]
    limit = rng.randrange(150, 900)
    with pseudo.checking(["Head"]):
        assert sum(map(size, fitted(parts, limit))) <= limit


@pytest.mark.parametrize("name", ["Sam", "Zoë 🔥", "Наташа", "𝓕𝓸𝔁", "Ñandú Groß"])
def test_names_that_the_fonts_can_draw(name):
    assert drawable(name)


@pytest.mark.parametrize("name", ["山田太郎", "Sam 山", "محمد", "🔥🔥", "\u3164", ""])
def test_a_name_that_the_fonts_cannot_draw_gives_way_to_its_username(name):
    assert not drawable(name)
    assert player_name(f"{name or '.'} (taro_y)", 0) == "taro_y"


def test_shortening_keeps_namesakes_apart():
    assert short("Samantha the Great (sam_42)") == "Samantha t… (sam\\_42)"
    names = [f"Samantha the Great (samantha_the_great_{n})" for n in (1, 2)]
    for limit in range(3, 50):
        one, other = (clip_name(name, limit) for name in names)
        assert one != other
        assert size(one) <= limit
    for width in (100, 200, 400):
        canvases = [Canvas(500, 60), Canvas(500, 60)]
        for canvas, name in zip(canvases, names, strict=True):
            canvas.text(name, Box(10, 10, width, 40))
        assert canvases[0].png() != canvases[1].png()


def test_the_pseudo_language_is_40_percent_longer_and_keeps_placeholders():
    english = "Choose a site for your hiker, or wait."
    assert len(pseudo.translated(english)) == round(1.4 * len(english))
    assert pseudo.translated("{name}: `/game new`") == "{name}: `/game new`"


def test_the_pseudo_language_passes_what_was_translated():
    with pseudo.checking(["Ann", "Bob"]) as check:
        check(_("{name} wins!", name="Ann"), listed(["Ann", "Bob"]), ordinal(2), "<@12> 3 🌲")
        check(ngettext("{count} day", "{count} days", 2))


@pytest.mark.parametrize(
    ("fault", "slip"),
    [
        ("Hello escaped", lambda check: check(_("{name} wins!", name="Hello"))),
        ("Hello escaped", lambda _check: Canvas(99, 50).text("Hello", Box(0, 0, 99, 50))),
        ("Hello escaped", lambda check: check(_("Hello"))),
        ("cut short", lambda _check: Canvas(99, 50).text(_("A shared win!"), Box(0, 0, 99, 40))),
    ],
)
def test_the_pseudo_language_fails_on_what_escaped_or_does_not_fit(fault, slip):
    with pytest.raises(AssertionError, match=fault), pseudo.checking(may_shorten=()) as check:
        slip(check)
