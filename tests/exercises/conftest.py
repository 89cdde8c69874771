import pytest

from gamelab.exercises import checker


@pytest.fixture(autouse=True)
def fresh_checker(monkeypatch):
    """Each test begins as a new kernel does."""
    for name in "added", "latest", "_offered", "_hints_given":
        monkeypatch.setattr(checker, name, type(getattr(checker, name))())
