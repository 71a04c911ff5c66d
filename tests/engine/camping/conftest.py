import pytest

from tests.engine.camping.tabletop import Tabletop


@pytest.fixture
def t():
    return Tabletop()
