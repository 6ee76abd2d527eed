"""Fetches Debian's kernel and a few packages into a cache, without installing anything."""

from __future__ import annotations

import fcntl
import lzma
import os
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

from observe import require

PACKAGES = ("busybox-static", "libasound2-data")


@dataclass(frozen=True)
class Unpacked:
    kernel: Path
    root: Path
    image: Path  # What QEMU boots.


def output(*command: object, folder: Path | None = None) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(
        words, cwd=folder, env=os.environ | {"LC_ALL": "C"}, capture_output=True, text=True
    )
    require(done.returncode == 0, f"{shlex.join(words)}\n{done.stderr}")
    return done.stdout


def private_apt(top: Path, architecture: str) -> Path:
    """Writes a configuration that has the system's sources, but none of its state or hooks."""
    for name in "lists/partial", "archives/partial":
        (top / name).mkdir(parents=True, exist_ok=True)
    (top / "status").touch()
    (top / "apt.conf").write_text(
        f'Dir::State "{top}"; Dir::State::status "{top}/status"; Dir::Cache "{top}";\n'
        "#clear APT::Architectures;\n#clear APT::Update;\n#clear DPkg;\n"
        f'APT::Architecture "{architecture}"; APT::Architectures {{ "{architecture}"; }};\n'
    )
    return top / "apt.conf"


def download(top: Path, architecture: str, flavour: str, unpacked: Unpacked) -> None:
    configuration = private_apt(top, architecture)
    # A source that does not carry this architecture fails, and the others may still do.
    subprocess.run(["apt-get", "-c", configuration, "-qq", "update"], check=False)
    depends = output("apt-cache", "-c", configuration, "depends", f"linux-image-{flavour}")
    images = re.findall(r"Depends: (linux-image-\S+)", depends)
    require(images, f"the apt sources have no linux-image-{flavour}; this test needs Debian's")
    output("apt-get", "-c", configuration, "download", images[0], *PACKAGES, folder=top)
    for package in top.glob("*.deb"):
        is_kernel = package.name.startswith("linux-image-")
        output("dpkg-deb", "-x", package, unpacked.kernel if is_kernel else unpacked.root)
        package.unlink()


def boot_image(kernel: Path) -> bytes:
    """An x86 kernel that has a PVH entry boots without the seconds of unpacking itself."""
    image = next(kernel.glob("boot/vmlinuz-*")).read_bytes()
    options = next(kernel.glob("boot/config-*")).read_text().splitlines()
    if "CONFIG_PVH=y" not in options or "CONFIG_KERNEL_XZ=y" not in options:
        return image
    # The boot protocol's header has the count of set-up sectors, and the offset after those.
    start = (image[0x1F1] + 1) * 512 + int.from_bytes(image[0x248:0x24C], "little")
    return lzma.LZMADecompressor().decompress(image[start:])


def cache_of(architecture: str) -> Path:
    caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return caches / "lucero" / "console" / architecture


def fetch_with_dependencies(architecture: str, package: str) -> Path:
    """Returns a folder in which they are all unpacked. It follows `fetch`."""
    top = cache_of(architecture)
    root, record = top / package, top / f"{package}.done"
    with (top / "mutex").open("w") as mutex:
        fcntl.flock(mutex, fcntl.LOCK_EX)
        if not record.exists():
            apt = "apt-get", "-c", private_apt(top, architecture)
            subprocess.run([*apt, "-qq", "update"], check=False)
            output(*apt, "install", "--download-only", "-y", "--no-install-recommends", package)
            for archive in top.glob("archives/*.deb"):
                output("dpkg-deb", "-x", archive, root)
                archive.unlink()
            record.touch()
    return root


def fetch(architecture: str, flavour: str) -> Unpacked:
    top = cache_of(architecture)
    top.mkdir(parents=True, exist_ok=True)
    unpacked, record = Unpacked(top / "kernel", top / "root", top / "image"), top / "packages"
    with (top / "mutex").open("w") as mutex:
        fcntl.flock(mutex, fcntl.LOCK_EX)
        if not record.exists() or record.read_text() != " ".join(PACKAGES):
            download(top, architecture, flavour, unpacked)
            record.write_text(" ".join(PACKAGES))
        if not unpacked.image.exists():
            unpacked.image.write_bytes(boot_image(unpacked.kernel))
    return unpacked
