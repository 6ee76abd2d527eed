"""Framebuffers as small and turned panels have them, and one that really pans."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from guest import Display, Guest, virtio
from observe import Picture, eventually, require
from player import Plan, Player

Size = tuple[int, int]
Plane = list[list[int]]  # One channel's levels, by row.
CHANNEL_BITS = (5, 6, 5)


def shares(length: int, scaled: int) -> list[list[tuple[int, int]]]:
    """For each scaled pixel, the frame's pixels in it and the 32nds of it that they fill."""
    pitch = ((scaled << 21) + length // 2) // length
    edges = [(index * pitch + 0x8000) >> 16 for index in range(length + 1)]
    found: list[list[tuple[int, int]]] = [[] for _ in range(scaled)]
    for index, (start, end) in enumerate(zip(edges, edges[1:])):
        for pixel in range(start // 32, (end + 31) // 32):
            found[pixel].append((index, min(end, pixel * 32 + 32) - max(start, pixel * 32)))
    return found


def mix_rows(plane: Sequence[Sequence[int]], count: int) -> Plane:
    mixed = []
    for parts in shares(len(plane), count):
        total = [0] * len(plane[0])
        for index, share in parts:
            total = [so_far + level * share for so_far, level in zip(total, plane[index])]
        mixed.append(total)
    return mixed


def transformed(frame: Picture, degrees: int, area: Size, screen: Size) -> Picture:
    """The frame turned clockwise, averaged or magnified to `area`, and centred on a screen."""
    width, height = area[::-1] if degrees % 180 else area
    left, top = ((screen[axis] - area[axis]) // 2 for axis in (0, 1))
    rgb = bytearray(screen[0] * screen[1] * 3)
    for channel, bits in enumerate(CHANNEL_BITS):
        plane = [[v >> (8 - bits) for v in frame.row(y)[channel::3]] for y in range(frame.height)]
        columns = mix_rows(list(zip(*mix_rows(plane, height))), width)
        rows = list(zip(*columns))
        for _ in range(degrees // 90):
            rows = list(zip(*reversed(rows)))
        for y, row in enumerate(rows, top):
            start = (y * screen[0] + left) * 3 + channel
            levels = bytes(round(total / 1024) << (8 - bits) for total in row)
            rgb[start : start + area[0] * 3 : 3] = levels
    return Picture(*screen, bytes(rgb)).to_565()


def expect_picture(player: Player, wanted: Picture, name: str) -> None:
    def require_equal() -> None:
        shot = player.machine.screenshot()
        shot.save(player.results / f"{name}.png")
        require(shot.to_565() == wanted, f"{name}.png differs from {name}-wanted.png")

    wanted.save(player.results / f"{name}-wanted.png")
    eventually(require_equal)


def touch(player: Player, point: Size, screen: Size) -> None:
    """The tablet stands in for a touch screen: both report a place along the panel's own axes."""
    for axis, at, length in zip("xy", point, screen):
        player.machine.send_input("abs", axis=axis, value=(2 * at + 1) * 0x4000 // length)


def showing(
    frame: Size, degrees: int, area: Size, touched: Size, located: Size
) -> Callable[[Player], None]:
    """A check that a frame fills `area`, and that a touch on the screen points at `located`."""
    name = f"{frame[0]}x{frame[1]}_turned_by_{degrees}_fills_{area[0]}x{area[1]}"

    def check(player: Player) -> None:
        command = f"probe --size {frame[0]}x{frame[1]} --set video.rotation={degrees}"
        player.launch(command)
        wanted = transformed(player.headless_picture(command), degrees, area, SCREEN)
        expect_picture(player, wanted, name)
        touch(player, touched, SCREEN)
        player.transcript.expect(f"mouse {located[0]},{located[1]}")
        player.machine.tap("esc")
        player.expect_console_back(0)

    check.__name__ = name
    return check


def read_geometry(player: Player) -> str:
    return player.machine.run("cat /sys/class/graphics/fb0/virtual_size")


def read_pan(player: Player) -> int:
    return int(player.machine.run("cat /sys/class/graphics/fb0/pan").split(",")[1])


def frames_alternate_between_two_buffers(player: Player) -> None:
    player.start()
    rows = [read_pan(player)]
    for moves in 1, 2, 3:
        player.machine.tap("right")
        player.expect_card(f"panned-{moves}", moves)
        rows.append(read_pan(player))
    require(rows == [480, 0, 480, 0], f"the screen began at the rows {rows}")

    player.machine.run("echo the second terminal >/dev/tty2")
    player.machine.tap("ctrl+alt+f2")
    player.expect_text("away")
    player.machine.tap("ctrl+alt+f1")
    player.expect_card("returned", moves=3)
    player.machine.tap("esc")
    player.expect_console_back(0)


def the_mode_comes_back_after_a_kill(player: Player) -> None:
    found = read_geometry(player)
    player.start()
    player.send_signal("KILL")
    player.expect_console_back(137)
    require(read_geometry(player) == found, f"the mode was {found}, not {read_geometry(player)}")


FLAGS = "--video fbdev --audio none"
SCREEN = (320, 480)
SMALL_PANEL_CHECKS = [
    showing((640, 480), 0, (320, 240), touched=(10, 140), located=(20, 40)),
    showing((640, 480), 90, (320, 427), touched=(299, 26), located=(0, 30)),
    showing((320, 240), 180, (320, 240), touched=(300, 479), located=(19, 0)),
    showing((240, 160), 270, (320, 480), touched=(20, 400), located=(39, 10)),
]
# The kernel's older driver for the card is a true framebuffer, where the usual one is DRM's.
PANNING = Display("cirrus-vga", "cirrusfb", "cirrusfb.mode_option=640x480-16@60")
PLANS = [
    Plan("small", Guest(virtio(*SCREEN)), SMALL_PANEL_CHECKS, FLAGS),
    Plan(
        "panning",
        Guest(PANNING),
        [frames_alternate_between_two_buffers, the_mode_comes_back_after_a_kill],
        FLAGS,
        architectures=("amd64",),
    ),
]
