"""The demo's pages at 1,000 and 100,000 entries, against a bare page on the same server."""

import re
import statistics
import time
from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from itertools import product
from urllib.parse import urljoin

from benchmarks import demos, processes

SMALL, LARGE = 1_000, 100_000
ROUNDS = 10
MOST_FLOORS = {"Home": 3.5, "Table": 3.5, "Party": 3, "Statement": 6}
LEVEL_PAGES = ("Home", "Table", "Party", "History")
MOST_GROWTH = 1.2
# A search that finds less than a page has read all of history, so those are the slowest.
LONG_READS = {
    "A search that finds nothing": ("history?q=basilisk", 20),
    "A search for a note": ("history?q=swept+ford", 20),
    "A search by a common word and dates": ("history?q=reroll&until=2021-01-01", 20),
    "The campaign so far": ("chronicle", 30),
}


class Samples:
    def __init__(self):
        self._taken = defaultdict(list)

    @contextmanager
    def timing(self, *what):
        began = time.perf_counter()
        yield
        self._taken[what].append(1000 * (time.perf_counter() - began))

    def median(self, *what):
        return statistics.median(self._taken[what])


def pages_of(player):
    return {
        "Floor": "/floor",
        "Home": player.home,
        **{name: player.home + name.lower() for name in ("Table", "Party", "History")},
        "Statement": player.find(r'href="([^"]+/statement/[^"]+)"'),
    }


def turns(tables):
    """Each player at each size, in rotation, so that a busy moment weighs on all alike."""
    for _, seat, (size, demo) in product(range(ROUNDS), range(5), tables.items()):
        yield size, demo, demo.players[seat]


def time_pages(tables):
    samples = Samples()
    pages = {player: pages_of(player) for demo in tables.values() for player in demo.players}
    for size, demo, player in turns(tables):
        for name, path in pages[player].items():
            # Counting an NPC's roll is a write that leaves every player's pages as full as before.
            demo.gm.tap(f"{demo.gm.home}table/npc-roll")
            for sight in ("first", "again"):
                with samples.timing(name, size, sight):
                    player.get(path)
    return samples


def time_changed_homes(demo):
    """Each player has just been given a point, so their card cannot have been drawn before."""
    samples = Samples()
    purses = {each: pages_of(each)["Statement"].split("/")[-2:] for each in demo.players}
    for _, _, player in turns({LARGE: demo}):
        currency, holder = purses[player]
        for name, path in {"Floor": "/floor", "Home": player.home}.items():
            demo.gm.tap(f"{demo.gm.home}awards/{currency}", holders=holder, amount=1)
            with samples.timing(name):
                player.get(path)
    return samples


def report_the_board(report, demo, playing, write):
    """The GM's Table, each time after a `write`."""
    samples = Samples()
    for _ in turns({LARGE: demo}):
        for name, path in {"Floor": "/floor", "Board": f"{demo.gm.home}table"}.items():
            write()
            with samples.timing(name):
                demo.gm.get(path)
    board = samples.median("Board")
    what = f"The GM's board, with {playing} ({board:.1f} ms), to the floor"
    report.at_most(what, board / samples.median("Floor"), MOST_FLOORS["Table"], "×")


def report_a_packs_board(report, postgres):
    """Each write is a tap on a +, and then its undo, so that no cap is reached."""
    with demos.serving(postgres, "--pack", "hope-and-fear", "--pack", "treasury") as demo:
        board = demo.gm.get(f"{demo.gm.home}table").text
        plus = re.search(r'action="([^"]+)"[^>]* data-step="1"', board)[1]

        def write():
            toast = demo.gm.tap(plus, amount=1)
            demo.gm.tap(re.search(r'action="([^"]+)"', toast)[1])

        report_the_board(report, demo, "two packs", write)


def time_homes_between_games(tables):
    """It ends each demo's session, so it comes last."""
    for demo in tables.values():
        listed = demo.gm.get(f"{demo.gm.home}sessions").text
        session = re.search(r'href="([^"]+/sessions/[-0-9a-f]{36})"', listed)[1]
        assert demo.gm.post(f"{session}/end").headers["HX-Redirect"] == session
    samples = Samples()
    for size, _, player in turns(tables):
        with samples.timing(size):
            player.get(player.home)
    return samples


def time_long_reads(demo):
    """The GM takes a turn too, since they see the most."""
    samples = Samples()
    paths = {name: path for name, (path, _) in LONG_READS.items()}
    for _, reader in product(range(ROUNDS // 2), [demo.gm, *demo.players]):
        demo.gm.tap(f"{demo.gm.home}table/npc-roll")
        with samples.timing("Floor"):
            reader.get("/floor")
        for name, path in paths.items():
            with samples.timing(name):
                reader.get(reader.home + path)
    return samples


def report_long_reads(report, samples):
    for name, (_, most) in LONG_READS.items():
        taken = samples.median(name)
        what = f"{name} at {LARGE:,} entries ({taken:.0f} ms), to the floor"
        report.at_most(what, taken / samples.median("Floor"), most, "×")


def time_spends(demo):
    """Each is undone, so that the points last."""
    samples = Samples()
    rerolls = {player: player.find(r'action="([^"]+)".* Reroll one') for player in demo.players}
    for _, _, player in turns({LARGE: demo}):
        with samples.timing("Floor"):
            player.get("/floor")
        with samples.timing("Spend"):
            toast = player.tap(rerolls[player])
        player.tap(re.search(r'action="([^"]+)"', toast)[1])
    return samples


def kilobytes_of_a_first_visit(player):
    """The page, its styles and scripts, and the fonts that those styles name, as they travel."""
    received, wanted = 0, [player.home]
    for path in wanted:
        response = player.get(path)
        received += response.num_bytes_downloaded
        if path == player.home or path.endswith(".css"):
            named = re.findall(r'"([^"]+\.(?:css|js|woff2))"', response.text)
            wanted += [urljoin(path, each) for each in named]
    return received / 1000


def report_pages(report, samples):
    print(f"{'Median ms, after a write (and again)':<40}{SMALL:>16,}{LARGE:>16,}")
    for name in dict.fromkeys(["Floor", *LEVEL_PAGES, *MOST_FLOORS]):
        cells = (
            f"{samples.median(name, size, 'first'):.1f} ({samples.median(name, size, 'again'):.1f})"
            for size in (SMALL, LARGE)
        )
        print(f"{name:<40}", *(f"{cell:>16}" for cell in cells), sep="")
    for (name, most), sight in product(MOST_FLOORS.items(), ("first", "again")):
        ratio = samples.median(name, LARGE, sight) / samples.median("Floor", LARGE, sight)
        seen = "after a write" if sight == "first" else "seen again"
        report.at_most(f"{name} at {LARGE:,} entries, {seen}, to the floor", ratio, most, "×")
    for name in LEVEL_PAGES:
        growth = samples.median(name, LARGE, "first") / samples.median(name, SMALL, "first")
        report.at_most(f"{name} at {LARGE:,} entries to {SMALL:,}", growth, MOST_GROWTH, "×")


def measure(report, postgres):
    report_a_packs_board(report, postgres)
    with (
        demos.serving(postgres, "--entries", SMALL) as small,
        demos.serving(postgres, "--entries", LARGE) as large,
    ):
        report.at_most(f"demo --entries {LARGE}", large.seconds_to_make, 60, "s")
        report_pages(report, time_pages({SMALL: small, LARGE: large}))
        weight = max(map(kilobytes_of_a_first_visit, large.players))
        report.at_most("A first visit to home, compressed", weight, 80, "KB")
        homes = time_changed_homes(large)
        ratio = homes.median("Home") / homes.median("Floor")
        report.at_most(
            "Home, after a change to its player's points", ratio, MOST_FLOORS["Home"], "×"
        )
        count_a_roll = partial(large.gm.tap, f"{large.gm.home}table/npc-roll")
        report_the_board(report, large, "every system", count_a_roll)
        spends = time_spends(large)
        spend, floor = spends.median("Spend"), spends.median("Floor")
        what = f"A spend, posted and answered ({spend:.1f} ms), to the floor"
        report.at_most(what, spend / floor, 5, "×")
        report_long_reads(report, time_long_reads(large))
        # Between games, home shows a recap of the session, so both demos need the same one.
        time_changed_homes(small)
        time_spends(small)
        homes = time_homes_between_games({SMALL: small, LARGE: large})
        what = f"Home between games ({homes.median(LARGE):.1f} ms), {LARGE:,} entries to {SMALL:,}"
        report.at_most(what, homes.median(LARGE) / homes.median(SMALL), MOST_GROWTH, "×")
        memory = processes.megabytes(large.server)
        report.at_most("The server's memory, idle after all that", memory, 100, "MB")
