import zlib
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from render.kit import palette, scenery
from render.kit.canvas import WIDTH, Box, Canvas, Stack
from render.kit.lettering import player_name
from render.kit.palette import CREAM, GOLD, INK, INKS, SEATS, Theme, contrast, readable_on
from render.text import using
from render.text.cache import clear_all, kept
from tests.render.legibility import assert_legible, box_of, faults

THEMES = [theme for theme in vars(palette).values() if isinstance(theme, Theme)]
ROW = Box(40, 40, 300, 40)


def sampler(theme):
    canvas = Canvas(WIDTH, 330)
    canvas.place(scenery.banner(theme, "Front Office", "Season 2 of 6"), 0, 0)
    for seat, box in enumerate(Box(24, 170, 752, 140).grid(3, 2, 10)):
        canvas.panel(box, CREAM, outline=SEATS[seat].colour)
        canvas.badge(seat, box.x + 36, box.cy)
        canvas.text(f"Игрок {seat}", Box(box.x + 66, box.y, 160, box.h), 36)
    return canvas


def decoded(picture):
    return Image.open(BytesIO(picture.png())).convert("RGB")


def test_every_ink_is_saved_exactly():
    picture = Canvas(len(INKS), 1)
    for x, ink in enumerate(INKS):
        picture.rect(Box(x, 0, 1, 1), ink)
    image = decoded(picture)
    assert [image.getpixel((x, 0)) for x in range(len(INKS))] == INKS


def test_smooth_edges_survive_the_palette():
    canvas = sampler(palette.SUMMER)
    loss = ImageStat.Stat(ImageChops.difference(canvas.image, decoded(canvas)))
    assert max(loss.mean) < 0.5
    assert max(high for _, high in loss.extrema) < 40


def test_contrast_is_the_wcag_ratio():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


def test_every_ink_can_carry_text():
    assert [ink for ink in INKS if contrast(ink, readable_on(ink)) < 4.5] == []


def test_seats_differ_in_shape_and_in_colour():
    assert len({seat.shape for seat in SEATS}) == len({seat.colour for seat in SEATS}) == 6


@pytest.mark.parametrize("theme", THEMES)
def test_banner_reads_in_every_theme(theme):
    assert_legible(sampler(theme))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë", "Zoë"),
        ("Zoe\u0308", "Zoë"),
        ("Наташа", "Наташа"),
        ("Nguyễn Ψ", "Nguyễn Ψ"),
        ("𝓕𝓪𝓷𝓬𝔂 Ｆｏｘ", "Fancy Fox"),
        ("ᴛɪɴʏ", "TINY"),
        ("🔥 Sam 🔥", "Sam"),
        ("two\nlines\u202e", "two lines"),
        ("🔥🔥🏕️", "Fire Camping"),
        ("👍🏽", "Thumbsup"),
        ("王小明7", "WangXiaoMing7"),
        ("さくら 🌸", "Sakura"),
        ("محمد", "Mhmd"),
        ("राहुल", "Rahul"),
        ("🅢🅐🅜", "SAM"),
        ("ᗩᒪE᙭", "ALEX"),
        ("꧁༺Max༻꧂ツ", "Max"),
        ("^_^", "^_^"),
        (".", "Player 3"),
        ("\u3164\u200b", "Player 3"),
        ("A\x00\ud83d\uffffl", "Al"),
        ("", "Player 3"),
    ],
)
def test_a_name_is_never_blank_or_boxes(name, shown):
    assert player_name(name, 2) == shown


@pytest.mark.parametrize(
    "text", ["Hi", "A rather long line to wrap", "W" * 32, "Ж" * 90, "a " * 80]
)
@pytest.mark.parametrize("box", [ROW, Box(40, 40, 150, 100), Box(40, 40, 700, 64)])
@pytest.mark.parametrize("align", ["left", "centre", "right"])
def test_text_stays_in_its_box(text, box, align):
    canvas = Canvas(WIDTH, 200)
    canvas.text(text, box, 56, align=align)
    drawn = box_of(canvas.texts[0])
    assert box.x - 1 <= drawn.x < drawn.right <= box.right + 1
    assert box.y - 2 <= drawn.y < drawn.bottom <= box.bottom + 2
    assert_legible(canvas, may_shorten=[text])


@pytest.mark.parametrize(
    ("fault", "draw"),
    [
        ("is too small", lambda canvas: canvas.text("Hello", Box(40, 120, 300, 40), 20)),
        ("is cut short", lambda canvas: canvas.text("Hello" * 9, Box(40, 120, 300, 40))),
        ("is near the edge", lambda canvas: canvas.text("Hello", Box(0, 120, 300, 40))),
        ("lacks contrast", lambda canvas: canvas.text("Hello", Box(40, 120, 300, 40), fill=GOLD)),
        ("has boxes", lambda canvas: canvas.text("Hello 山", Box(40, 120, 300, 40))),
        ("is drawn over", lambda canvas: canvas.disc(60, 60, 12, GOLD)),
        ("overlaps", lambda canvas: canvas.text("Again", ROW)),
    ],
)
def test_the_checker_finds_each_fault(fault, draw):
    canvas = Canvas(WIDTH, 200)
    canvas.text("First", ROW, fill=INK)
    assert faults(canvas) == []
    draw(canvas)
    assert any(fault in found for found in faults(canvas))


def test_threads_and_caches_change_no_byte():
    expected = [sampler(theme).png() for theme in THEMES]
    clear_all()
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda theme: sampler(theme).png(), THEMES * 3)) == expected * 3


def test_a_cache_forgets_the_least_recently_used_and_keeps_languages_apart():
    drawn = []
    draw = kept(3)(drawn.append)
    for key in "abcadacb":
        draw(key)
    assert drawn == list("abcdb")
    with using("de"):
        draw("b")
    assert drawn == list("abcdbb")


def idat(file):
    """The file's rows, by a zlib that checks the checksum, as browsers do and Pillow does not."""
    data, at = b"", 8
    while at < len(file):
        length = int.from_bytes(file[at : at + 4])
        chunk, crc = file[at + 4 : at + 8 + length], file[at + 8 + length : at + 12 + length]
        assert zlib.crc32(chunk) == int.from_bytes(crc)
        data += chunk[4:] * chunk.startswith(b"IDAT")
        at += 12 + length
    return zlib.decompress(data)


@pytest.mark.parametrize("seed", range(20))
def test_a_file_has_the_pixels_of_its_lines_whatever_was_drawn_before(seed):
    """Each picture is one change away from the last, so most of its bands come from the cache."""
    rng = Random(seed)
    pieces = [scenery.sunburst(width, 70, theme) for theme in THEMES[:2] for width in (90, 91)]

    def line():
        chosen = tuple(rng.choices(pieces, k=rng.randrange(3)))
        return chosen, rng.choice([0, 1, 250]), rng.choice([70, 72])

    lines = [line() for _ in range(6)]
    for _ in range(15):
        lines[rng.randrange(6)], fill, y = line(), rng.choice([GOLD, INK]), 0
        picture = Stack(lines, fill)
        canvas = Canvas(WIDTH, picture.box.h, fill)
        for chosen, x, height in lines:
            for n, each in enumerate(chosen):
                canvas.place(each, x + sum(before.box.w for before in chosen[:n]), y)
            y += height
        assert decoded(picture) == canvas.image
        assert len(idat(picture.png())) == len(idat(canvas.png())) == y * (WIDTH + 1)
