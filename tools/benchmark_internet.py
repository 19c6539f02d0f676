"""Times play by five words, on a small internet. Run: python -m tools.benchmark_internet"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from testkit.internet.network import Nat, SimulatedInternet, open_internet
from testkit.internet.players import (
    THREE_PEOPLE,
    PlayerProcess,
    finish_trick,
    play_trick,
    play_until_direct,
    start_shared_game,
    start_trick,
)

DELAY = 0.02  # Of each home's line, each way.
JOINS = 10
MOVES = 150
CUT_SECONDS = (2, 5, 10, 15, 20, 25, 30, 45)
PATHS = {"by relay": Nat.HOME, "direct": Nat.NONE}  # By the host's network.
LONG_GAME = (*THREE_PEOPLE, "--limit", 1000)


def report(measure: str, figures: list[float], unit: str = "s") -> None:
    spread = f"median {median(figures):.1f} {unit}, worst {max(figures):.1f} {unit}"
    print(f"{measure}: {spread}, of {len(figures)}", flush=True)


def sit_down(world: SimulatedInternet, nat: Nat) -> list[PlayerProcess]:
    homes = [world.computer(each) for each in (nat, Nat.CARRIER, Nat.HOME)]
    players = start_shared_game(world, homes, *LONG_GAME)
    play_trick(players)
    if nat is Nat.NONE:
        play_until_direct(players)
    elif any(guest.computer.has_direct_path() for guest in players[1:]):
        raise RuntimeError("a guest does not play by relay")
    return players


def seconds_to(player: PlayerProcess, pattern: str) -> float:
    """From the start of the program, which is given its words as a flag."""
    return player.hear(pattern)[0] - player.started_at


def seats() -> None:
    for loss in (0, 0.03):
        with open_internet(delay=DELAY, loss=loss) as world:
            words, seconds = PlayerProcess(world, world.computer(), "Ana", "--invite").words(), []
            for number in range(JOINS):
                guest = PlayerProcess(
                    world, world.computer(Nat.CARRIER), f"G{number}", "--join", words
                )
                seconds.append(seconds_to(guest, "Waiting room"))
                guest.choose("Leave the table")
                guest.choose("Leave the table")
                guest.hear("You have left")
                world.sandbox.stop(guest.process)
            report(f"Words to a seat, {loss:.0%} lost", seconds)


def lateness_of_a_move(players: list[PlayerProcess]) -> list[float]:
    """For each listener, beyond the lines' delay. A guest's move to a guest goes by the host."""
    count = len(players[0].plays()) + 1
    mover = players[0].wait_for(
        lambda: next(filter(PlayerProcess.is_to_play, players), None), "a turn"
    )
    mover.write("\t")
    time.sleep(0.1)
    pressed = time.monotonic()
    mover.write("\n")
    time.sleep(0.2)  # Or looking for the move would slow it.
    mover.hear_plays(count)
    return [
        each.hear_plays(count) - pressed - DELAY * (2 if players[0] in (mover, each) else 4)
        for each in players
        if each is not mover
    ]


def moves() -> None:
    for path, nat in PATHS.items():
        with open_internet(delay=DELAY) as world:
            players = sit_down(world, nat)
            late = [each * 1000 for _ in range(MOVES) for each in lateness_of_a_move(players)]
            report(f"A move {path}, beyond the lines' delay", late, "ms")
            print(f"  Over 50 ms: {sum(each > 50 for each in late)}")


def time_cuts(nat: Nat, whose: str) -> tuple[list[float], list[float]]:
    """The seconds until play has resumed, and until each end is told of a long cut."""
    resumed, told = [], []
    with open_internet(delay=DELAY) as world:
        players = ana, bia, _ = sit_down(world, nat)
        line = (ana if whose == "host" else bia).computer.line
        for seconds in CUT_SECONDS:
            since, goal = line.cut(), start_trick(players)
            time.sleep(seconds)
            mended = line.mend()
            resumed.append(finish_trick(players, goal) - mended)
            if seconds > 10:
                told.append(bia.hear("Connection lost", since)[0] - since)
                told.append(ana.hear("Bia is disconnected", since)[0] - since)
    return resumed, told


def cuts() -> None:
    """All at once, since they mostly wait."""
    with ThreadPoolExecutor(4) as pool:
        runs = {
            f"the {whose}'s cut, {path}": pool.submit(time_cuts, nat, whose)
            for path, nat in PATHS.items()
            for whose in ("host", "guest")
        }
    for case, run in runs.items():
        report(f"To a whole trick from the end of {case}", run.result()[0])
    report("Start of a cut until told", [each for run in runs.values() for each in run.result()[1]])


def empty_table() -> None:
    with open_internet(delay=DELAY) as world:
        host, seconds = PlayerProcess(world, world.computer(), "Ana", "--invite"), []
        for name, length in (("Bia", 30), ("Caio", 60), ("Davi", 90)):
            words, home = host.words(), world.computer(Nat.CARRIER)
            host.computer.line.cut()
            time.sleep(length)
            host.computer.line.mend()
            guest = PlayerProcess(world, home, name, "--join", words)
            seconds.append(seconds_to(guest, "Waiting room"))
            world.sandbox.stop(guest.process)
            time.sleep(10)
        report("End of a lone host's cut to a friend's seat", seconds)


def failures() -> None:
    with open_internet(delay=DELAY) as world:
        host, home = PlayerProcess(world, world.computer(), "Ana", "--invite"), world.computer()
        words = host.words()

        def time_it(case: str, message: str, *flags: str) -> None:
            print(f"{case}: {seconds_to(PlayerProcess(world, home, 'Bia', *flags), message):.1f} s")

        time_it("Wrong words", "No table", "--join", " ".join(reversed(words.split())))
        world.sandbox.stop(host.process)
        time_it("No host", "No table", "--join", words)
        home.line.cut()
        time_it("No relay, joining", "No relay", "--join", words)
        time_it("No relay, inviting", "No relay", "--invite")


def main() -> None:
    parts = {each.__name__: each for each in (seats, moves, cuts, empty_table, failures)}
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark_internet", description=__doc__)
    parser.add_argument("--only", choices=parts, help="one part")
    only = parser.parse_args().only
    for part in [parts[only]] if only else parts.values():
        part()


if __name__ == "__main__":
    main()
