import pytest

from render.reading import Unreadable, zones
from render.text import using


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("new york", "America/New_York"),
        (" America/new_york ", "America/New_York"),
        ("EST", "America/New_York"),
        ("pacific time", "America/Los_Angeles"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Japan", "Asia/Tokyo"),
        ("india", "Asia/Kolkata"),
        ("san francisco", "America/Los_Angeles"),
        ("munich", "Europe/Berlin"),
        ("bangalore", "Asia/Kolkata"),
        ("california", "America/Los_Angeles"),
        ("germany", "Europe/Berlin"),
        ("KST", "Asia/Seoul"),
        ("Portland, Maine", "America/New_York"),
        ("london", "Europe/London"),
        ("utc", "UTC"),
        ("UTC+2", "UTC+02:00"),
        ("gmt − 5", "UTC-05:00"),
        ("+05:30", "UTC+05:30"),
        ("UTC+5.5", "UTC+05:30"),
    ],
)
def test_zones_as_people_type_them(typed, zone):
    assert str(zones.zone(typed)) == zone


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("IST", "could be"),
        ("united states", "could be"),
        ("australia", "could be `Australia/Sydney`"),
        ("georgia", "Asia/Tbilisi"),
        ("portland", "could be"),
        ("narnia", "do not know"),
        ("UTC+99", "do not"),
    ],
)
def test_an_unclear_zone_is_not_guessed(typed, says):
    with pytest.raises(Unreadable, match=says):
        zones.zone(typed)


@pytest.mark.parametrize(
    ("code", "typed", "zone"),
    [
        ("de", "Österreich", "Europe/Vienna"),
        ("de", "Köln", "Europe/Berlin"),
        ("de", "MEZ", "Europe/Berlin"),
        ("de", "germany", "Europe/Berlin"),
        ("fr", "Belgique", "Europe/Brussels"),
        ("fr", "Londres", "Europe/London"),
        ("es", "Nueva York", "America/New_York"),
        ("es", "Canarias", "Atlantic/Canary"),
    ],
)
def test_zones_in_each_language(code, typed, zone):
    with using(code):
        assert str(zones.zone(typed)) == zone


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("australia", "Australia/Sydney"),
        ("san fr", "America/Los_Angeles"),
        ("seatle", "America/Los_Angeles"),
        ("utc+2", "UTC+02:00"),
    ],
)
def test_the_likeliest_zone_is_suggested_first(typed, first):
    assert zones.zones_like(typed)[0] == first


@pytest.mark.parametrize("typed", ["", "a", "port", "america", "Europe/"])
def test_every_suggested_zone_reads_as_itself(typed):
    suggested = zones.zones_like(typed)
    assert suggested
    assert [str(zones.zone(name)) for name in suggested] == suggested
