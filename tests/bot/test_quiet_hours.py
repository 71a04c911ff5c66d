from datetime import UTC, datetime

from bot.host.times import HOUR, is_quiet, milliseconds, outside_quiet
from bot.store.rows import Preferences


def at(*parts):
    return milliseconds(datetime(*parts, tzinfo=UTC))


def test_quiet_hours_follow_the_change_to_summer_time():
    own = Preferences(zone="America/New_York", quiet_from=22 * 60, quiet_until=7 * 60)
    assert outside_quiet(own, at(2026, 3, 7, 5)) == at(2026, 3, 7, 12)
    assert outside_quiet(own, at(2026, 3, 8, 5)) == at(2026, 3, 8, 11)
    assert is_quiet(own, at(2026, 3, 9, 2))
    assert not is_quiet(own, at(2026, 3, 9, 2) - HOUR)
