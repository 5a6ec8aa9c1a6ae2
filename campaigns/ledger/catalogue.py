"""Every kind of event: the core's and the installed systems'."""

from campaigns import registry
from campaigns.ledger import events
from campaigns.ledger.kinds import AnyKind, ListedIn, declared_in

_CORE = {str(kind): kind for kind in declared_in(events)}


def kinds() -> list[AnyKind]:
    return [*_CORE.values(), *(kind for system in registry.systems() for kind in system.events)]


def kind_named(action: str) -> AnyKind | None:
    """None for a script's own word, or that of a system that has been removed."""
    return _CORE.get(action) or next((kind for kind in kinds() if kind == action), None)


def listed_only(where: ListedIn) -> list[str]:
    return [str(kind) for kind in kinds() if kind.listed is where]
