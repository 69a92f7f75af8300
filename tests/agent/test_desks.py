import threading
from contextlib import ExitStack, contextmanager

import pytest

from agent import desks
from tests.support.services import eventually


@contextmanager
def desk_taken():
    seated, done = threading.Event(), threading.Event()

    def work():
        with desks.at_a_desk():
            seated.set()
            done.wait()

    thread = threading.Thread(target=work)
    thread.start()
    try:
        assert seated.wait(10)
        yield
    finally:
        done.set()
        thread.join()


def test_newcomers_are_seated_first_and_the_rest_by_age():
    served, threads, returns = [], [], [threading.Event() for _ in range(10)]

    def turn(age, left):
        with desks.at_a_desk(newcomer=True):
            with desks.away():
                left.set()
                returns[age].wait()
            served.append(age)

    def newcomer():
        with desks.at_a_desk(newcomer=True):
            served.append("new")

    for age in range(10):
        threads.append(threading.Thread(target=turn, args=[age, left := threading.Event()]))
        threads[-1].start()
        assert left.wait(10)
    with ExitStack() as others:
        for _ in range(desks.DESKS - 1):
            others.enter_context(desk_taken())
        with desk_taken():
            assert not desks.is_crowded()
            for back in reversed(returns):
                back.set()
            threads.append(threading.Thread(target=newcomer))
            threads[-1].start()
            eventually(lambda: desks.waiting() == len(threads))
            assert desks.is_crowded() and not served
        for thread in threads:
            thread.join()
    assert served == ["new", *range(10)] and not desks.is_crowded()


def test_a_desk_is_free_while_its_thread_is_away_and_after_an_error(transactional_db):
    with pytest.raises(KeyError), desks.at_a_desk(), desks.away(), ExitStack() as others:
        with desks.at_a_desk():
            pass
        for _ in range(desks.DESKS):
            others.enter_context(desk_taken())
        raise KeyError
    with ExitStack() as others:
        for _ in range(desks.DESKS):
            others.enter_context(desk_taken())
