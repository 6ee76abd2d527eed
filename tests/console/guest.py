"""What a guest is made of, and the build that it is to run."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from debian import output
from initramfs import Initramfs
from observe import require

ARCHITECTURES = {"Advanced Micro Devices X86-64": "amd64", "AArch64": "arm64", "ARM": "armhf"}


@dataclass(frozen=True)
class Build:
    folder: Path
    sysroot: Path  # Where its libraries are.
    architecture: str  # In Debian's words.

    @staticmethod
    def inspect(folder: Path, sysroot: Path | None) -> Build:
        """Without `sysroot`, a cross build's is the one that tools/cross-build made."""
        cpu = re.findall(r"Machine: +(.+)", output("readelf", "-h", folder / "lucero"))[0]
        require(cpu in ARCHITECTURES, f"there is no guest for {cpu}")
        usual = folder / "sysroot" if (folder / "sysroot").is_dir() else Path("/")
        return Build(folder.resolve(), (sysroot or usual).resolve(), ARCHITECTURES[cpu])

    def has(self, feature: str) -> bool:
        """Takes the end of a name in config.h, such as "BASIC" or "DRM"."""
        return f"LUC_HAVE_{feature} 1" in (self.folder / "config.h").read_text()


@dataclass(frozen=True)
class Display:
    """No emulated display has a real vertical blank."""

    device: str
    module: str
    kernel_arguments: str
    node: str = "/dev/fb0"  # The guest is ready when this has appeared.

    def without_fbdev(self) -> Display:
        """KMS alone. The terminals still work, but their text is not shown."""
        arguments = f"{self.kernel_arguments} drm_kms_helper.fbdev_emulation=0"
        return dataclasses.replace(self, kernel_arguments=arguments, node="/dev/dri/card0")


def cirrus(width: int = 640, height: int = 480, depth_bits: int = 16) -> Display:
    """Its fbdev has 16 or 24 bits, and its KMS takes RGB565."""
    return Display("cirrus-vga", "cirrus", f"video={width}x{height}-{depth_bits}")


def bochs(width: int = 640, height: int = 480) -> Display:
    """A display of 32 bits."""
    return Display(f"bochs-display,xres={width},yres={height}", "bochs", f"video={width}x{height}")


def virtio(width: int = 640, height: int = 480) -> Display:
    """A display of 32 bits that shows nothing until it is told what has changed."""
    device = f"virtio-gpu-pci,xres={width},yres={height}"
    return Display(device, "virtio_gpu", f"video={width}x{height}")


def padded(width: int, height: int) -> Display:
    """virtio with padded rows: it shares its buffer with a wider second output."""
    return Display(
        f"virtio-gpu-pci,xres={width},yres={height},max_outputs=2",
        "virtio_gpu",
        f"video=Virtual-1:{width}x{height}-32 video=Virtual-2:{width + 64}x{height}e",
    )


@dataclass(frozen=True)
class Guest:
    """Every guest has a keyboard, a mouse, a tablet, BusyBox, `lucero`, `probe` and /first."""

    display: Display = cirrus()
    has_sound: bool = False  # A card, whose output is recorded. It slows the guest down.
    qemu_arguments: str = ""  # Such as more devices.
    kernel_arguments: str = ""  # MODULE.OPTION=VALUE reaches a module, as with modprobe.
    modules: tuple[str, ...] = ()  # Loaded at boot, with those that they need.
    programs: tuple[str, ...] = ()  # In the build folder, and in console.am. They go to /bin.
    furnish: Callable[[Initramfs, Build], None] | None = None  # Adds any other files.
    # A command to be process 1, once the modules are loaded and /dev, /proc and /sys are mounted.
    # Nobody then has a shell on the first terminal, but Machine.run still works.
    init: str = ""
    # False leaves /init to `furnish` and the kernel wholly to that, so Machine.run does not work.
    has_shell: bool = True
