from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.store.people import Preferences
from render.reading import Unreadable, dates, times, zones
from render.text import using

MINUTE = 60_000
HOUR = 60 * MINUTE
DAY = 24 * HOUR
SOME_DAY = datetime(2027, 1, 1, tzinfo=UTC)


def at(*parts):
    return int(datetime(*parts, tzinfo=UTC).timestamp() * 1000)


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
    assert times.quiet_hours(typed) == (22 * 60, 7 * 60)


def test_quiet_hours_by_day():
    assert times.quiet_hours("10:00-18:00") == times.quiet_hours("10am-6pm") == (10 * 60, 18 * 60)


def test_an_early_hour_is_not_taken_for_the_morning():
    with pytest.raises(Unreadable, match="am or pm"):
        times.moment_of("friday 5:30", at(2026, 12, 30), UTC)


def test_midnight_noon_and_off():
    assert times.quiet_hours("midnight-noon") == times.quiet_hours("12am-12pm") == (0, 12 * 60)
    assert times.quiet_hours("Off") == (None, None)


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
    with pytest.raises(Unreadable, match=says):
        times.quiet_hours(typed)


@pytest.mark.parametrize("typed", ["90 min", "1.5h", "1h 30m", "1 hour, 30 minutes"])
def test_lengths(typed):
    assert dates.length(typed) == 90 * MINUTE


@pytest.mark.parametrize("typed", ["2027-01-05", "5 Jan", "January 5th", "jan 5 2027", "tuesday"])
def test_a_vacation_lasts_to_the_end_of_its_last_day_in_the_players_zone(typed):
    assert times.end_of(typed, at(2026, 12, 30, 12), timezone(timedelta(hours=2))) == at(
        2027, 1, 5, 22
    )


@pytest.mark.parametrize("typed", ["25.1.", "25/1", "1/25"])
def test_a_date_in_figures_that_has_one_reading(typed):
    assert times.end_of(typed, at(2026, 12, 30), UTC) == at(2027, 1, 26)


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("01/02", "could be"),
        ("3.2", "could be"),
        ("10", "number of days"),
        *((typed, "cannot") for typed in ("soon", "feb", "feb 2027", "15th", "5pm", "30 feb")),
    ],
)
def test_an_unclear_date_is_not_guessed(typed, says):
    with pytest.raises(Unreadable, match=says):
        times.end_of(typed, at(2026, 12, 30), UTC)


NOON_ON_THURSDAY = at(2026, 1, 1, 17)  # in New York


@pytest.mark.parametrize(
    ("typed", "day", "hour"),
    [
        ("in 2 hours", 1, 19),
        ("3pm", 1, 20),
        ("9 AM", 2, 14),
        ("Friday 6 pm", 2, 23),
        ("tomorrow at 14:00", 2, 19),
        ("15 Jan, noon", 15, 17),
        ("Jan 15 1pm", 15, 18),
        ("2026-01-15 13:00", 15, 18),
        ("<t:1767308400:F>", 1, 23),
    ],
)
def test_a_start_is_read_as_people_type_it(typed, day, hour):
    meant = at(2026, 1, day, hour)
    assert times.moment_of(typed, NOON_ON_THURSDAY, ZoneInfo("America/New_York")) == meant


@pytest.mark.parametrize("typed", ["friday 7", "friday", "Jan 15", "15 Jan", "3/4 1pm", "1"])
def test_an_unclear_start_is_refused(typed):
    with pytest.raises(Unreadable):
        times.moment_of(typed, NOON_ON_THURSDAY, UTC)


NOW = at(2027, 1, 1, 19)  # 20:00 on a Friday in Berlin


@pytest.mark.parametrize(
    ("code", "typed", "day", "hour"),
    [
        ("en", "next friday 7pm", 8, 19),
        ("en", "7pm friday", 8, 19),
        ("en", "friday 9pm", 1, 21),
        ("en", "1 jan 11pm", 1, 23),
        ("en", "7pm EST", 2, 1),
        ("en", "saturday 7pm UTC", 2, 20),
        ("en", "saturday 7pm london time", 2, 20),
        ("en", "tonight 9pm", 1, 21),
        ("en", "tonight at 1", 2, 1),
        ("en", "saturday midnight", 3, 0),
        ("en", "2027-01-09T19:00", 9, 19),
        ("en", "2027-01-09T19:00:00Z", 9, 20),
        ("en", "2027-01-09T19:00+02:00", 9, 18),
        ("en", "2027-01-09 19:00 -02:00", 9, 22),
        ("en", "19h", 2, 19),
        ("en", "in 19h", 2, 15),
        ("en", "48h", 3, 20),
        ("de", "nächsten Freitag 19 Uhr", 8, 19),
        ("de", "heute Abend um 9", 1, 21),
        ("de", "morgen 9 Uhr", 2, 9),
        ("de", "am 15. Januar um 18 Uhr", 15, 18),
        ("de", "3.1. 19 Uhr", 3, 19),
        ("de", "in einer Stunde", 1, 21),
        ("de", "saturday 7pm", 2, 19),
        ("fr", "vendredi prochain à 19h", 8, 19),
        ("fr", "après-demain midi", 3, 12),
        ("fr", "demain à 7h du soir", 2, 19),
        ("fr", "dans 2 heures", 1, 22),
        ("es", "el próximo viernes a las 19:00", 8, 19),
        ("es", "mañana a las 9 de la mañana", 2, 9),
        ("es", "pasado mañana 20h", 3, 20),
        ("es", "15 de enero a las 7 de la tarde", 15, 19),
    ],
)
def test_a_start_is_read_in_each_language(code, typed, day, hour):
    with using(code):
        assert (
            times.moment_of(typed, NOW, ZoneInfo("Europe/Berlin")) == at(2027, 1, day, hour) - HOUR
        )


@pytest.mark.parametrize(
    ("typed", "says"), [("2h", "time of day or a length"), ("7pm CST", "America/Chicago")]
)
def test_an_ambiguous_start_names_its_cause(typed, says):
    with pytest.raises(Unreadable, match=says):
        times.moment_of(typed, NOW, UTC)


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("en", "next monday"),
        ("en", "the 4th of jan"),
        ("de", "bis Montag"),
        ("de", "4.1."),
        ("fr", "jusqu'au 4 janvier"),
        ("es", "el lunes que viene"),
    ],
)
def test_a_last_day_is_read_in_each_language(code, typed):
    with using(code):
        assert times.end_of(typed, NOW, UTC) == at(2027, 1, 5)


@pytest.mark.parametrize(
    ("code", "hours", "span", "off"),
    [
        ("de", "von 22 bis 7 Uhr", "1,5 Stunden", "aus"),
        ("fr", "de 22h à 7h", "1h30", "non"),
        ("es", "de las 22 a las 7", "90 minutos", "nunca"),
    ],
)
def test_quiet_hours_and_lengths_are_read_in_each_language(code, hours, span, off):
    with using(code):
        assert times.quiet_hours(hours) == (22 * 60, 7 * 60)
        assert dates.length(span) == 90 * MINUTE
        assert times.is_off(off)


seeded = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
WORDS = (
    "0 1 7 12 24 29 30 59 99 2027 9999 1e999 99999999999999999999 ² ٣ nan inf - + : . / , am pm h "
    "min days weeks years in at to noon midnight today tomorrow friday next feb dec utc z é \0"
)
pieces = st.sampled_from([*WORDS.split(), *[" "] * 20])
typed_times = st.lists(pieces, min_size=1, max_size=6).map("".join)


@settings(seeded, max_examples=400)
@given(typed_times)
def test_any_typed_time_is_refused_in_words_or_is_usable(typed):
    with suppress(Unreadable):
        zone = zones.zone(typed)
        stored = Preferences(zone=str(zone)).tz
        assert stored.utcoffset(SOME_DAY) == zone.utcoffset(SOME_DAY)
    with suppress(Unreadable):
        assert all(end is None or 0 <= end < 24 * 60 for end in times.quiet_hours(typed))
    with suppress(Unreadable):
        assert MINUTE <= times.length_within(typed, MINUTE, DAY, "time") <= DAY
    for read in (times.end_of, times.moment_of):
        with suppress(Unreadable):
            assert isinstance(read(typed, NOW, ZoneInfo("Europe/Paris")), int)


@seeded
@given(st.integers(1, 99), st.integers(1, 59), st.sampled_from(["{}h{}m", "{} hours {} min"]))
def test_a_length_is_the_sum_of_its_parts(hours, minutes, form):
    assert dates.length(form.format(hours, minutes)) == hours * HOUR + minutes * MINUTE
