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


def test_newcomers_pass_most_of_a_crowd_that_came_before_them():
    served, threads = [], []

    def visit(newcomer):
        with desks.at_a_desk(newcomer=newcomer):
            served.append(newcomer)

    with ExitStack() as others:
        for _ in range(desks.DESKS - 1):
            others.enter_context(desk_taken())
        with desk_taken():
            assert not desks.is_crowded()
            for newcomer in [False] * 12 + [True] * 3:
                threads.append(threading.Thread(target=visit, args=[newcomer]))
                threads[-1].start()
                eventually(lambda: len(desks._waiting) == len(threads))
            assert desks.is_crowded() and not served
        for thread in threads:
            thread.join()
    assert len(served) == 15 and not desks.is_crowded()
    assert not any(served[9:])


def test_a_desk_is_free_while_its_thread_is_away_and_after_an_error():
    with pytest.raises(KeyError), desks.at_a_desk(), desks.away(), ExitStack() as others:
        with desks.at_a_desk():
            pass
        for _ in range(desks.DESKS):
            others.enter_context(desk_taken())
        raise KeyError
    with ExitStack() as others:
        for _ in range(desks.DESKS):
            others.enter_context(desk_taken())
