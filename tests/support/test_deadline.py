import sys
import time

import pytest

from gamelab.support import host
from gamelab.support.deadline import TooSlow, Watch


@pytest.fixture(params=["thread", "browser"])
def watch(request, monkeypatch):
    if request.param == "browser" and not hasattr(sys, "monitoring"):
        pytest.skip("before Python 3.12, only the site's tests reach the browser's way")
    monkeypatch.setattr(host, "in_browser", lambda: request.param == "browser")
    with Watch() as watching:
        yield watching


def spin():
    while True:
        pass


def branch(depth=200):
    return depth and branch(depth - 1) + branch(depth - 1)


def stubborn():
    for _ in range(3):
        try:
            spin()
        except BaseException:
            continue
    spin()


@pytest.mark.parametrize("endless", [spin, branch, stubborn])
def test_what_never_returns_is_stopped_and_nothing_else(watch, endless):
    with pytest.raises(TooSlow):
        watch.call(0.05, endless)
    time.sleep(0.15)
    assert watch.call(60, divmod, 7, 2) == (3, 1)
