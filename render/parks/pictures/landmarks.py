"""The subjects of landscapes. Each paints all that lies between the sky and the nearest trees."""

from render.kit import palette as ink
from render.parks.pictures.easel import Easel


def peaks(art: Easel) -> None:
    theme, shift = art.theme, art.chance.uniform(-10, 10)
    art.peak(14 + shift, 78, 36, theme.far, theme.deep)
    art.peak(88 + shift, 78, 40, theme.far, theme.deep)
    art.peak(52 + shift, 82, art.chance.uniform(54, 64), theme.far, theme.deep)
    art.hills(80, theme.near, 5)


def ridges(art: Easel) -> None:
    theme = art.theme
    for y, fill in ((48, ink.STONE), (57, theme.far), (67, ink.TEAL), (79, theme.near)):
        art.hills(y, fill, 11)
    art.cloud(26, 62, 26)


def _mesas(art: Easel) -> None:
    far = "-2,99 -2,58 12,58 16,66 30,68 34,60 46,60 50,68 76,68 80,55 102,55 102,99"
    art.shape(far, art.theme.far)


def buttes(art: Easel) -> None:
    _mesas(art)
    spread = art.chance.uniform
    for x, size in ((spread(26, 46), spread(0.8, 1.2)), (spread(74, 88), spread(0.3, 0.7))):
        rock = "-34,0 -17,-16 -15,-42 -6,-44 8,-43 10,-24 12,-24 13,-38 16,-38 18,-16 36,0"
        art.shape(rock, ink.RUST, x, 80, size)
        art.shape("2,-43 8,-43 10,-24 18,-16 36,0 10,0 4,-16", ink.BARK, x, 80, size)
        art.stroke("-21,-11 3,-11", ink.ORANGE, 1.6, x, 80, size)
        art.stroke("-14,-34 0,-34", ink.ORANGE, 1.6, x, 80, size)
    art.hills(80, art.theme.ground, 3)


def dwelling(art: Easel) -> None:
    art.shape("-2,40 102,40 102,99 -2,99", ink.RUST)
    art.shape("-2,42 -2,35 30,37 60,34 102,37 102,42", ink.FOREST)
    art.shape("4,84 14,46 86,46 96,84", ink.BARK, smooth=True)
    for x, top in ((20, 70), (32, 62), (44, 68), (56, 57), (68, 69)):
        art.shape(f"0,84 0,{top} 11,{top} 11,84", ink.PEACH, x)
        art.shape("4,3 7,3 7,8 4,8", ink.BARK, x, top)
    art.below(82, ink.OCHRE)


def stacks(art: Easel) -> None:
    art.water(62)
    rock = "20,80 24,48 50,44 54,80 46,80 43,60 33,60 30,80"
    art.shape(rock, ink.BARK)
    art.shape("23,51 24,47 50,43 51,48", art.theme.near)
    for x, size in ((68, 1.0), (84, 0.6)):
        art.shape("-8,0 -4,-20 2,-24 8,0", ink.BARK, x, 76, size)
    art.stroke("16,80 32,80", ink.CREAM, 2)
    art.stroke("44,80 58,80", ink.CREAM, 2)


def arch(art: Easel) -> None:
    _mesas(art)
    span = "20,88 28,66 24,44 36,22 62,20 78,36 74,62 84,88"
    span += " 58,92 66,64 64,42 50,34 38,46 42,68 42,88"
    art.shape(span, ink.BARK, 3, 1, smooth=True)
    art.shape(span, ink.RUST, smooth=True)
    art.stroke("29,44 38,28 56,25", ink.ORANGE, 2, smooth=True)
    art.hills(84, art.theme.ground, 4)


def gateway(art: Easel) -> None:
    for x in range(0, 100, 9):
        top = art.chance.randrange(54, 72)
        art.shape(f"0,84 0,{top} 8,{top} 8,84", art.theme.deep if x % 2 else art.theme.far, x)
    art.stroke("22,82 30,40 50,8 70,40 78,82", ink.SLATE, 5, smooth=True)
    art.stroke("21,82 29,40 49,7 69,40 77,82", ink.CREAM, 3, smooth=True)
    art.below(80, ink.MOSS)
    art.water(85)


def canyon(art: Easel) -> None:
    _mesas(art)
    art.below(72, ink.OCHRE)
    art.shape("50,70 44,76 62,82 36,92 30,104 66,104 56,92 72,82 48,76 53,70", ink.SKY, smooth=True)
    left, right = art.chance.randrange(30, 46), art.chance.randrange(30, 46)
    art.shape(f"102,{right} 76,{right} 73,54 66,56 63,68 58,74 74,82 72,102 102,102", ink.RUST)
    art.shape(f"-2,{left} 20,{left} 23,52 32,54 35,68 44,78 30,90 26,102 -2,102", ink.BARK)
    for y, reach in ((50, 0), (60, 9), (66, 11), (76, 14)):
        art.stroke(f"-2,{y} {17 + reach},{y}", ink.RUST, 1.6)
        art.stroke(f"102,{y + 1} {79 - reach},{y + 1}", ink.ORANGE, 1.6)


def hoodoos(art: Easel) -> None:
    _mesas(art)
    spire = "-9,0 -5,-16 -6,-20 -3,-27 -4,-32 -2,-40 2,-40 4,-32 3,-27 6,-20 5,-16 9,0"
    for start, foot, fill, stripe in (
        (4, 80, ink.ORANGE, ink.PEACH),
        (12, 94, ink.RUST, ink.ORANGE),
    ):
        for x in range(start, 104, 15):
            size = art.chance.uniform(0.7, 1.3)
            art.shape(spire, fill, x, foot, size)
            art.stroke("-4,-19 4,-19", stripe, 1.8, x, foot, size)
        art.below(foot - 2, fill)


def cave(art: Easel) -> None:
    art.hills(62, art.theme.far)
    art.water(76, ink.TEAL, ink.MINT)
    roof = "14,102 10,60 16,38 20,56 25,30 30,42 36,24 42,36 46,22 54,22 58,44 63,26 70,36 75,30"
    roof = f"-2,102 {roof} 80,54 85,40 90,64 86,102 102,102 102,-2 -2,-2"
    art.shape(roof, ink.PLUM, 4, 4, 0.93)
    art.shape(roof, ink.NIGHT, 0, -2, 1.02)
    for x in (20, 31, 70, 82):
        art.shape("-7,0 -2,-16 0,-28 3,-14 7,0", ink.NIGHT, x, 101, art.chance.uniform(0.7, 1.3))


def dunes(art: Easel) -> None:
    art.below(64, ink.OCHRE)
    art.peak(26, 66, 34, art.theme.far, art.theme.deep)
    art.peak(70, 66, 26, art.theme.far, art.theme.deep)
    for x, y, fill in ((68, 52, ink.GOLD), (28, 66, ink.ORANGE)):
        art.shape("-110,50 -40,22 -12,6 0,0 20,10 50,20 110,50", fill, x, y)
        art.shape("0,0 8,10 -12,20 10,50 110,50 110,50 50,20 20,10 0,0", ink.OCHRE, x, y, 1, True)


def cacti(art: Easel) -> None:
    _mesas(art)
    art.hills(78, art.theme.ground, 4)
    for x, foot, size in ((42, 94, 1.0), (76, 82, 0.5), (14, 80, 0.35)):
        art.stroke("0,0 0,-58", ink.MOSS, 9, x, foot, size)
        for arm in ("0,-20 -15,-20 -14,-42", "0,-30 15,-30 14,-50"):
            art.stroke(arm, ink.MOSS, 6.5, x, foot, size, smooth=True)


def joshua_tree(art: Easel) -> None:
    _mesas(art)
    art.hills(80, art.theme.ground, 4)
    tuft = "0,-9 2,-3 8,-6 4,0 9,3 3,3 0,6 -3,3 -9,3 -4,0 -8,-6 -2,-3"
    for elbow, x, y in (("30,58", 26, 44), ("44,48", 42, 30), ("60,54", 60, 38), ("70,64", 76, 52)):
        art.stroke(f"50,96 48,68 {elbow} {x},{y}", ink.OCHRE, 4)
        art.shape(tuft, ink.MOSS, x, y)


def island(art: Easel) -> None:
    art.shape("44,66 62,46 72,56 84,50 110,66", art.theme.near, smooth=True)
    art.water(64, ink.TEAL, ink.MINT)
    art.shape("-10,104 -10,78 30,74 66,90 76,104", ink.BUTTER, smooth=True)
    for x, size in ((art.chance.uniform(22, 32), 1.0), (10, 0.7)):
        art.stroke("0,0 0,-26 10,-48", ink.BARK, 3.4, x, 90, size, smooth=True)
        for across, down in ((-20, 6), (-16, -9), (2, -14), (18, -7), (20, 8)):
            frond = f"0,0 {across * 0.5},{down / 2 - 11} {across},{down} {across},{down} 0,0"
            art.shape(frond, ink.FOREST, x + 10 * size, 90 - 47 * size, size, smooth=True)


def coast(art: Easel) -> None:
    art.water(64)
    art.shape("102,58 60,60 54,70 46,74 42,88 30,102 102,102", ink.BARK)
    art.shape("102,56 62,57 57,64 102,66", art.theme.near)
    art.shape("72,27 -2,14 -2,36", ink.BUTTER)
    art.shape("65,60 68,31 76,31 79,60", ink.CREAM)
    art.shape("66.2,49 67,41 77,41 77.8,49", ink.RED)
    art.shape("68,31 68,24 76,24 76,31", ink.GOLD)
    art.shape("66,24 72,18 78,24", ink.RED)
    art.stroke("66,31 78,31", ink.INK, 1.6)


def glacier(art: Easel) -> None:
    for side in (18, 80):
        art.peak(side, 71, art.chance.uniform(36, 50), ink.STEEL, ink.NIGHT)
    art.shape("22,72 34,56 50,48 64,54 80,72", ink.CREAM)
    art.shape("22,72 24,62 36,64 46,61 60,64 77,62 80,72", ink.SKY)
    art.water(70, ink.NIGHT, ink.LAKE)
    for x, y, size in ((art.chance.uniform(52, 70), 90, 1.0), (26, 80, 0.6)):
        art.shape("-16,0 -10,-9 -5,-7 1,-17 9,-8 16,0", ink.CREAM, x, y, size)
        art.shape("1,-17 9,-8 16,0 4,0", ink.SKY, x, y, size)


def volcano(art: Easel) -> None:
    art.cloud(56, 26, 22)
    art.cloud(70, 16, 32)
    art.shape("-6,84 24,62 42,34 48,36 58,34 76,62 106,84", art.theme.far)
    art.shape("52,35 58,34 76,62 106,84 66,84 58,58", art.theme.deep)
    art.shape("34,47 42,34 48,36 58,34 66,47 58,44 55,53 49,44 42,51 40,45", ink.CREAM)
    art.hills(80, art.theme.near, 5)


def geyser(art: Easel) -> None:
    art.hills(62, art.theme.far)
    art.below(76, ink.SAND)
    for size, fill in ((1.0, ink.ORANGE), (0.8, ink.GOLD), (0.55, ink.TEAL)):
        art.shape("0,-9 40,-9 40,9 -40,9 -40,-9 0,-9", fill, 50, 86, size, smooth=True)
    art.shape("47,86 41,36 60,36 53,86", ink.CREAM)
    for x, y, radius in ((50, 26, 11), (40, 35, 8), (61, 34, 9), (44, 48, 5), (57, 47, 6)):
        art.disc(x, y, radius, ink.CREAM)
    art.stroke("50,80 50,42", ink.SKY, 1.6)


def giants(art: Easel) -> None:
    art.below(76, art.theme.near)
    for spot in range(2, 104, 12):
        art.pine(spot, 84, art.chance.uniform(30, 48), art.theme.near)
    art.hills(82, art.theme.ground, 3)
    for x, size in ((art.chance.uniform(22, 34), 1.1), (art.chance.uniform(66, 78), 0.85)):
        foot = 68 + 24 * size
        art.shape("-14,0 -9,-9 -6,-110 6,-110 9,-9 14,0", ink.RUST, x, foot, size)
        art.shape("4,0 3,-110 6,-110 9,-9 14,0", ink.BARK, x, foot, size)
        for across, y in ((-11, 20), (12, 12), (-6, 5)):
            art.cloud(x + across, y, 30, art.theme.trees)


def marsh(art: Easel) -> None:
    for x in range(0, 110, 22):
        art.cloud(x, art.chance.uniform(58, 62), 34, art.theme.near)
    art.water(66, ink.TEAL, ink.MINT)
    art.shape("40,72 48,58 62,56 62,70 40,72", ink.CREAM, smooth=True)
    art.stroke("58,62 66,54 54,46 60,40 63,41", ink.CREAM, 3, smooth=True)
    art.shape("63,39.5 72,42 63,43", ink.GOLD)
    art.stroke("52,68 51,86", ink.INK, 1)
    art.stroke("55,68 59,76 56,86", ink.INK, 1)
    for x in (4, 11, 18, 25, 80, 88, 95):
        top = art.chance.randrange(58, 78)
        art.stroke(f"0,102 2,{top}", ink.PINE, 1.2, x)
        art.stroke(f"1.7,{top + 8} 2,{top + 2}", ink.BARK, 3, x)


def falls(art: Easel) -> None:
    theme, top = art.theme, art.chance.randrange(28, 40)
    art.shape(f"-2,{top - 8} 22,{top - 10} 40,{top} 60,{top} 74,44 102,50 102,90 -2,90", theme.far)
    art.shape(f"28,{top - 7} 40,{top} 60,{top} 66,58 72,90 26,90 32,56", theme.deep)
    art.water(80)
    art.shape(f"42,{top} 57,{top} 60,82 39,82", ink.ICE)
    for x, start in ((45, 6), (50, 16), (54, 3)):
        art.stroke(f"{x},{top + start} {x},{top + start + 24}", ink.SKY, 1.4)
    art.cloud(50, 79, 36)


def woods(art: Easel) -> None:
    art.hills(62, art.theme.far)
    for start, foot, fill in ((0, 76, art.theme.near), (8, 94, art.theme.trees)):
        for x in range(start, 106, 17):
            art.pine(x, foot, art.chance.uniform(0.4, 0.62) * (foot - 8), fill)
        art.below(foot - 3, fill)


def valley(art: Easel) -> None:
    art.shape("-20,110 -20,34 20,50 70,84 70,110", ink.MOSS, smooth=True)
    art.shape("120,110 120,36 80,52 20,86 20,110", ink.OCHRE, smooth=True)
    art.hills(78, ink.MEADOW, 5)


def sea(art: Easel) -> None:
    art.water(56)
    art.shape("28,54 28,32 42,54", ink.CREAM)
    art.shape("26,54 26,38 17,54", ink.RED)
    art.shape("15,56 43,56 38,61 20,61", ink.NIGHT)


def river(art: Easel) -> None:
    art.hills(48, art.theme.far)
    art.hills(56, art.theme.near, 3)
    banks = "54,54 30,60 62,68 4,84 0,110 76,110 46,86 92,68 42,60 60,54"
    art.shape(banks, ink.LAKE, smooth=True)
    art.pine(12, 70, 32)
    art.pine(88, 92, 36)


def lodge(art: Easel) -> None:
    art.hills(68, art.theme.near, 3)
    art.pine(12, 74, 42)
    art.pine(90, 74, 36)
    art.shape("62,48 62,30 68,30 68,52", ink.SLATE)
    art.shape("28,76 28,52 50,34 72,52 72,76", ink.RUST)
    art.stroke("22,56 50,33 78,56", ink.BARK, 5)
    for x in (34, 46, 58):
        art.shape("0,54 8,54 8,63 0,63", ink.BUTTER, x)


def lookout(art: Easel) -> None:
    art.hills(62, art.theme.far)
    art.stroke("36,84 43,46 57,46 64,84 41,60 57,46 43,46 59,60 36,84", ink.BARK, 2)
    art.shape("38,47 38,34 62,34 62,47", ink.RUST)
    art.shape("42,42 42,36 58,36 58,42", ink.BUTTER)
    art.shape("33,35 50,25 67,35", ink.BARK)
    art.hills(80, art.theme.near, 3)
    art.pine(14, 84, 36)
    art.pine(86, 84, 30)


def bear(art: Easel) -> None:
    art.hills(56, art.theme.far)
    art.hills(68, art.theme.near, 2)
    art.pine(90, 72, 38)
    art.shape("22,60 18,38 40,40 54,34 66,44 62,60 22,60", ink.BARK, smooth=True)
    for leg in ("26,52 22,68", "32,54 35,68", "52,54 50,68", "57,52 62,68", "58,46 69,48"):
        art.stroke(leg, ink.BARK, 8)
    art.stroke("68,49 76,51", ink.BARK, 5)
    art.disc(65, 42, 2.6, ink.BARK)
    art.disc(70, 47, 0.8, ink.CREAM)


def signpost(art: Easel) -> None:
    art.hills(58, art.theme.far)
    art.hills(70, art.theme.near, 3)
    art.pine(14, 74, 42)
    art.stroke("54,80 54,30", ink.BARK, 4)
    art.shape("38,33 70,33 78,39 70,45 38,45", ink.RUST)
    art.stroke("44,39 67,39", ink.CREAM, 2)


def camp(art: Easel) -> None:
    art.peak(74, 68, 38, art.theme.far, art.theme.deep)
    art.hills(66, art.theme.near, 3)
    art.shape("12,70 34,38 56,70", ink.ORANGE)
    art.shape("27,70 34,50 41,70", ink.BARK)
    art.stroke("34,38 34,26", ink.BARK, 1.4)
    art.shape("34,25 47,29 34,33", ink.RED)
