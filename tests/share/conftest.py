import pytest


@pytest.fixture(autouse=True)
def _application(qapp):
    """Painting needs one, and it must be the kind that the window's tests need too."""
