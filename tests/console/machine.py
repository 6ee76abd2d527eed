"""A Linux machine under QEMU, with a screen, a keyboard, two pointers and perhaps a sound card."""

from __future__ import annotations

import contextlib
import json
import re
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import debian
import first_game
from guest import Build, Guest
from initramfs import Initramfs
from observe import Picture, eventually, require

BOOT_SECONDS, LIFE_SECONDS = 180, 600
# A panic is printed and ends the guest, and a busy host would cause one by the check of the timer.
# The rest leave out work that is slow to emulate.
KERNEL_ARGUMENTS = (
    "loglevel=1 panic=-1 reboot=triple no_timer_check "
    "cryptomgr.notests mitigations=off nokaslr ipv6.disable=1 init_on_alloc=0 rodata=off "
    "initcall_blacklist=crypto_kdf108_init,init_blk_tracer,cubictcp_register,tracer_init_tracefs,"
    "trace_eval_init,slab_sysfs_init,load_system_certificate_list"
)
PROGRAMS = ("lucero", "tests/devices/probe", "tests/console/terminal_state")
SCRIPTS = {"init.sh": "/init", "prepare.sh": "/bin/prepare", "play.sh": "/bin/play"}


@dataclass(frozen=True)
class Board:
    kernel_flavour: str
    triplet: str
    serial_port: str
    qemu: str
    # Without a mixer, the HDA codec does not start muted.
    sound_devices: str = "-device intel-hda -device hda-output,audiodev=sound,mixer=off"
    sound_modules: str = "snd_hda_codec_generic snd_hda_intel"


BOARDS = {
    "amd64": Board("amd64", "x86_64-linux-gnu", "ttyS0", "x86_64 -M pc,i8042=off -vga none"),
    "arm64": Board("arm64", "aarch64-linux-gnu", "ttyAMA0", "aarch64 -M virt -cpu cortex-a53"),
    "armhf": Board(
        "armmp",
        "arm-linux-gnueabihf",
        "ttyAMA0",
        "arm -M virt,highmem=off",
        "-device qemu-xhci -device usb-audio,audiodev=sound",
        "xhci_pci snd_usb_audio",
    ),
}


class Channel:
    """Lines to and from one of QEMU's sockets."""

    def __init__(self, listener: socket.socket) -> None:
        self.socket = listener.accept()[0]
        self.socket.settimeout(BOOT_SECONDS)
        self.lines = self.socket.makefile(errors="replace")

    def send(self, line: str) -> None:
        self.socket.sendall(line.encode() + b"\n")

    def receive(self) -> str:
        line = self.lines.readline()
        if not line:
            raise ConnectionError("the guest has stopped")
        return line


class Machine:
    def __init__(self, monitor: Channel, serial: Channel, scratch: Path) -> None:
        self.monitor, self.serial, self.scratch = monitor, serial, scratch
        self.has_shell = False
        self.ask("qmp_capabilities")

    def await_shell(self) -> None:
        self._read_output()
        self.has_shell = True

    def ask(self, command: str, **arguments: Any) -> None:
        """Gives QEMU's monitor a command, such as device_del."""
        self.monitor.send(json.dumps({"execute": command, "arguments": arguments}))
        while "return" not in (reply := json.loads(self.monitor.receive())):
            require("error" not in reply, f"{command}: {reply}")

    def _read_output(self) -> str:
        text = ""
        while not (end := re.search(r"status (\d+)\.\n$", text)):
            try:
                text += self.serial.receive()
            except OSError as cause:
                raise ConnectionError(f"{cause}, after: {text[-4000:]}") from cause
        require(end[1] == "0", f"a command in the guest failed: {text}")
        return text[: end.start()]

    def run(self, command: str) -> str:
        """Runs a shell command as root, away from the screen, and returns what it printed."""
        self.serial.send(command)
        return self._read_output()

    def send_input(self, kind: str, **data: Any) -> None:
        self.ask("input-send-event", events=[{"type": kind, "data": data}])

    def set_key(self, name: str, down: bool) -> None:
        self.send_input("key", down=down, key={"type": "qcode", "data": name})

    def tap(self, chord: str) -> None:
        """Presses and releases keys that have QEMU's names, such as "ctrl+alt+f2"."""
        for name in chord.split("+"):
            self.set_key(name, True)
        for name in reversed(chord.split("+")):
            self.set_key(name, False)
        if self.has_shell:
            self.run("true")  # The keyboard drops events that the guest has had no time to take.

    def type_line(self, line: str) -> None:
        for letter in line:
            self.tap("spc" if letter == " " else letter)
        self.tap("ret")

    def screenshot(self) -> Picture:
        self.ask("screendump", filename=str(self.scratch / "screen.ppm"))
        _, size, _, rgb = (self.scratch / "screen.ppm").read_bytes().split(b"\n", 3)
        width, height = map(int, size.split())
        return Picture(width, height, rgb)


def gather_files(build: Build, guest: Guest, unpacked: debian.Unpacked) -> Initramfs:
    board = BOARDS[build.architecture]
    files = Initramfs([build.sysroot / top / board.triplet for top in ("usr/lib", "lib")])
    for script, name in SCRIPTS.items():
        files.files[name] = Path(__file__).with_name(script).read_bytes()
    files.files["/other-init"] = guest.init.encode()
    files.add_program(next(unpacked.root.glob("**/bin/busybox")), "/bin/busybox")
    for program in *PROGRAMS, *guest.programs:
        files.add_program(build.folder / program, f"/bin/{Path(program).name}")
    for program in PROGRAMS:
        files.drop_debugging(f"/bin/{Path(program).name}", build.folder / program)
    files.add_tree(first_game.FOLDER, "/first")
    files.add_library("/lib/libasound.so.2")
    files.add_tree(unpacked.root / "usr/share/alsa", "/usr/share/alsa")

    modules = ["evdev", "virtio_pci", "virtio_input", guest.display.module, *guest.modules]
    nodes = [guest.display.node]
    if guest.has_sound:
        modules += board.sound_modules.split()
        nodes.append("/dev/snd/pcmC0D0p")
    files.add_modules(unpacked.kernel, modules, kernel_arguments(board, guest))
    files.files["/modules/nodes"] = "".join(f"{node}\n" for node in nodes).encode()
    if guest.furnish:
        guest.furnish(files, build)
    return files


def kernel_arguments(board: Board, guest: Guest) -> str:
    particular = f"{guest.display.kernel_arguments} {guest.kernel_arguments}"
    ports = f"console={board.serial_port} serial_port={board.serial_port}"
    return f"{ports} {KERNEL_ARGUMENTS} {particular}"


def qemu_command(board: Board, guest: Guest, unpacked: debian.Unpacked) -> list[str]:
    # `timeout` ends QEMU even if this script is killed.
    command = f"""timeout -k5 {LIFE_SECONDS} qemu-system-{board.qemu} -accel tcg -m 512
        -nic none -display none -no-reboot -qmp unix:monitor -serial unix:serial -initrd initrd
        -device virtio-keyboard-pci -device virtio-mouse-pci -device virtio-tablet-pci
        -audiodev wav,id=sound,path=sound.wav,out.frequency=48000
        {board.sound_devices if guest.has_sound else ""}
        -device {guest.display.device} {guest.qemu_arguments}""".split()
    return [*command, "-kernel", str(unpacked.image), "-append", kernel_arguments(board, guest)]


@contextlib.contextmanager
def boot(build: Build, guest: Guest, recording: Path) -> Iterator[Machine]:
    """Starts a guest, whose sound is written to a WAV file."""
    board = BOARDS[build.architecture]
    unpacked = debian.fetch(build.architecture, board.kernel_flavour)
    with contextlib.ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        gather_files(build, guest, unpacked).write(scratch / "initrd")
        (scratch / "sound.wav").symlink_to(recording.resolve())
        listeners = [stack.enter_context(socket.socket(socket.AF_UNIX)) for _ in range(2)]
        for listener, name in zip(listeners, ("monitor", "serial")):
            listener.settimeout(BOOT_SECONDS)
            listener.bind(str(scratch / name))
            listener.listen()
        command = qemu_command(board, guest, unpacked)
        qemu = stack.enter_context(subprocess.Popen(command, cwd=scratch, stdin=subprocess.DEVNULL))
        stack.callback(qemu.terminate)
        machine = Machine(Channel(listeners[0]), Channel(listeners[1]), scratch)
        if guest.has_shell:
            machine.await_shell()
        if guest.has_shell and not guest.init:
            eventually(lambda: machine.run("grep -qF '$' /dev/vcs1"))
        yield machine
        with contextlib.suppress(ConnectionError):  # The guest may have switched itself off.
            machine.monitor.send('{"execute": "quit"}')
        qemu.wait()
