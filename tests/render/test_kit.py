import zlib
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from render.kit import palette, scenery
from render.kit.cache import Cache, clear_all
from render.kit.canvas import WIDTH, Box, Canvas, Picture, Piece
from render.kit.lettering import player_name
from render.kit.palette import CREAM, GOLD, INK, INKS, SEATS, Theme, contrast, readable_on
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


@pytest.mark.parametrize("kind", [Picture, Canvas])
def test_every_ink_is_saved_exactly(kind):
    picture = kind(len(INKS), 1)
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


def test_cache_forgets_the_least_recently_used_to_stay_within_its_limit():
    cache, drawn = Cache(36_000), []

    @cache.keeps
    def draw(key):
        drawn.append(key)
        return Image.new("L", (100, 100))

    for key in "abcadacb":
        draw(key)
    assert drawn == list("abcdb")
    assert cache.currsize <= 36_000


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
def test_a_file_has_the_pixels_of_its_layers_whatever_was_drawn_before(seed):
    """Each picture is one change away from the last, so most of its bands come from the cache."""
    rng = Random(seed)
    pieces = [Piece(sampler(theme)) for theme in THEMES[:2]]
    pieces += [scenery.sunburst(90, 70, theme) for theme in THEMES[:2]]

    def layer():
        x, y = rng.choice([-30, 0, 1, 250]), rng.choice([-20, 0, 48, 49, 100, 280])
        return rng.choice(pieces + INKS[:2]), Box(x, y, rng.choice([40, 41]), rng.choice([9, 60]))

    layers = [layer() for _ in range(6)]
    for _ in range(15):
        layers[rng.randrange(6)] = layer()
        picture, canvas = Picture(300, 300, GOLD), Canvas(300, 300, GOLD)
        for each in (picture, canvas):
            for source, box in layers:
                each.rect(box, source) if source in INKS else each.place(source, box.x, box.y)
        assert decoded(picture) == canvas.image
        assert len(idat(picture.png())) == len(idat(canvas.png())) == 300 * 301
