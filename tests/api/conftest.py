import pytest

from tests.support.callers import Caller


@pytest.fixture
def reader(owner):
    return Caller(owner)


@pytest.fixture
def writer(owner):
    return Caller(owner, write=True)
