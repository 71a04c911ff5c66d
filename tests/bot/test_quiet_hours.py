from datetime import UTC, datetime

from bot.core import quiet
from bot.store.people import Preferences
from bot.store.times import HOUR, milliseconds

NEW_YORK = Preferences(zone="America/New_York", quiet_from=22 * 60, quiet_until=7 * 60)


def at(*parts):
    return milliseconds(datetime(*parts, tzinfo=UTC))


def test_quiet_hours_follow_the_change_to_summer_time():
    assert quiet.at_or_after(NEW_YORK, at(2026, 3, 7, 5)) == at(2026, 3, 7, 12)
    assert quiet.at_or_after(NEW_YORK, at(2026, 3, 8, 5)) == at(2026, 3, 8, 11)
    assert quiet.at_or_after(NEW_YORK, at(2026, 3, 9, 2)) == at(2026, 3, 9, 11)
    assert quiet.at_or_after(NEW_YORK, at(2026, 3, 9, 1)) == at(2026, 3, 9, 1)


def test_a_clock_that_skips_quiet_hours_runs_on_after_them():
    nine_pm = at(2026, 1, 2, 2)
    assert quiet.stretched(NEW_YORK, nine_pm, HOUR) == HOUR
    assert quiet.stretched(NEW_YORK, nine_pm, 4 * HOUR) == 13 * HOUR
    assert quiet.counted(NEW_YORK, nine_pm, 13 * HOUR) == 4 * HOUR
