import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def command():
    """Run `gamelab` as a user would."""

    def run(*arguments, **options):
        words = [sys.executable, "-X", "utf8", "-m", "gamelab", *map(str, arguments)]
        return subprocess.run(words, capture_output=True, encoding="utf-8", timeout=900, **options)

    return run
