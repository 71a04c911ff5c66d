from datetime import UTC, datetime

import pytest

from bot.commands import when
from bot.host.errors import Denied
from bot.host.times import HOUR, MINUTE, is_quiet, milliseconds, outside_quiet
from bot.store.rows import Preferences


def at(*parts):
    return milliseconds(datetime(*parts, tzinfo=UTC))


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
        ("utc", "UTC"),
        ("UTC+2", "UTC+02:00"),
        ("gmt − 5", "UTC-05:00"),
        ("+05:30", "UTC+05:30"),
        ("UTC+5.5", "UTC+05:30"),
    ],
)
def test_zones_as_people_type_them(typed, zone):
    assert when.zone(typed) == zone


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("IST", "could be"),
        ("united states", "could be"),
        ("narnia", "do not know"),
        ("UTC+99", "do not"),
    ],
)
def test_an_unclear_zone_is_not_guessed(typed, says):
    with pytest.raises(Denied, match=says):
        when.zone(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "10pm-7am",
        "22:00-07:00",
        "10 PM to 7 a.m.",
        "22-7",
        "2200–0700",
        "22h00 - 7h",
        "from 10p until 7",
    ],
)
def test_quiet_hours_as_people_type_them(typed):
    assert when.quiet_hours(typed) == (22 * 60, 7 * 60)


def test_quiet_hours_by_day():
    assert when.quiet_hours("10:00-18:00") == when.quiet_hours("10am-6pm") == (10 * 60, 18 * 60)


def test_an_early_hour_is_not_taken_for_the_morning():
    with pytest.raises(Denied, match="am or pm"):
        when.moment_of("friday 5:30", at(2026, 12, 30), "UTC")


def test_midnight_noon_and_off():
    assert when.quiet_hours("midnight-noon") == when.quiet_hours("12am-12pm") == (0, 12 * 60)
    assert when.quiet_hours("Off") == (None, None)


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("10-7", "am or pm"),
        ("9am-5", "`5am` or `5pm`"),
        ("1:30-5pm", "`1:30am` or `1:30pm`"),
        ("10pm", "a start and an end"),
        ("25-7", "cannot read"),
        ("3-3", "one hour"),
    ],
)
def test_unclear_quiet_hours_are_not_guessed(typed, says):
    with pytest.raises(Denied, match=says):
        when.quiet_hours(typed)


@pytest.mark.parametrize("typed", ["90 min", "1.5h", "1h 30m", "1 hour, 30 minutes"])
def test_lengths(typed):
    assert when.length(typed) == 90 * MINUTE


@pytest.mark.parametrize("typed", ["2027-01-05", "5 Jan", "January 5th", "jan 5 2027", "tuesday"])
def test_a_vacation_lasts_to_the_end_of_its_last_day_in_the_players_zone(typed):
    assert when.end_of(typed, at(2026, 12, 30, 12), "UTC+02:00") == at(2027, 1, 5, 22)


@pytest.mark.parametrize("typed", ["25.1.", "25/1", "1/25"])
def test_a_date_in_figures_that_has_one_reading(typed):
    assert when.end_of(typed, at(2026, 12, 30), "UTC") == at(2027, 1, 26)


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("01/02", "could be"),
        ("3.2", "could be"),
        ("10", "number of days"),
        *((typed, "cannot") for typed in ("soon", "feb", "feb 2027", "15th", "5pm", "1h30")),
    ],
)
def test_an_unclear_date_is_not_guessed(typed, says):
    with pytest.raises(Denied, match=says):
        when.end_of(typed, at(2026, 12, 30), "UTC")


def test_quiet_hours_follow_the_change_to_summer_time():
    own = Preferences(zone="America/New_York", quiet_from=22 * 60, quiet_until=7 * 60)
    assert outside_quiet(own, at(2026, 3, 7, 5)) == at(2026, 3, 7, 12)
    assert outside_quiet(own, at(2026, 3, 8, 5)) == at(2026, 3, 8, 11)
    assert is_quiet(own, at(2026, 3, 9, 2))
    assert not is_quiet(own, at(2026, 3, 9, 2) - HOUR)
