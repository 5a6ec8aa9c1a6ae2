from tests.api.conftest import bot, gm, jun, mara

__all__ = ["bot", "gm", "jun", "mara"]
