"""Input devices that are plugged into a running guest, through uinput."""

from __future__ import annotations

import shlex
from collections.abc import Iterable
from dataclasses import dataclass

from machine import Machine
from observe import eventually

EV_KEY, EV_ABS = 1, 3
BUS_USB, BUS_HOST = 3, 0x19


@dataclass(frozen=True)
class Model:
    name: str
    numbers: tuple[int, int, int, int]  # The bus, vendor, product and version.
    keys: Iterable[int] = ()
    axes: tuple[tuple[int, int, int, int], ...] = ()  # The code, least, greatest and first value.
    properties: tuple[int, ...] = ()


class Device:
    """Only root may read it until `allow`, which stands in for udev."""

    def __init__(self, machine: Machine, model: Model) -> None:
        self.machine = machine
        self.pipe = f"/tmp/{model.name.replace(' ', '_')}.pipe"
        words = [model.name, *map(str, model.numbers), *(f"k{key}" for key in model.keys)]
        words += [f"a{':'.join(map(str, axis))}" for axis in model.axes]
        words += [f"p{number}" for number in model.properties]
        machine.run(f"mkfifo {self.pipe}; virtual_input {shlex.join(words)} <>{self.pipe} >&2 &")
        find = f"grep -lx {shlex.quote(model.name)} /sys/class/input/event*/device/name"
        eventually(lambda: machine.run(find))
        self.node = f"/dev/input/{machine.run(find).split('/')[4]}"

    def allow(self) -> Device:
        self.machine.run(f"chgrp input {self.node} && chmod 660 {self.node}")
        return self

    def send(self, *events: tuple[int, int, int]) -> None:
        """One report."""
        numbers = " ".join(str(number) for event in events for number in event)
        self.machine.run(f"echo {numbers} 0 0 0 >{self.pipe}")

    def tap(self, key: int) -> None:
        self.send((EV_KEY, key, 1), (0, 0, 0), (EV_KEY, key, 0))

    def pull(self) -> None:
        self.machine.run(f"echo >{self.pipe}; rm {self.pipe}")
        eventually(lambda: self.machine.run(f"test ! -e {self.node}"))
