"""Builds the guest's whole file system, as the archive that the kernel unpacks on booting."""

from __future__ import annotations

import lzma
import os
import re
import stat
from pathlib import Path

from debian import output
from observe import Failure, require


class Initramfs:
    def __init__(self, library_folders: list[Path]) -> None:
        self.library_folders = library_folders
        self.files: dict[str, bytes] = {}

    def add_tree(self, source: Path, name: str) -> None:
        for path in source.rglob("*"):
            if path.is_file():
                self.files[f"{name}/{path.relative_to(source)}"] = path.read_bytes()

    def add_program(self, source: Path, name: str) -> None:
        """Adds a program or library, with every library that it links."""
        self.files[name] = source.read_bytes()
        headers = output("readelf", "-dlW", source)
        for library in re.findall(r"Shared library: \[(.+)\]", headers):
            self.add_library(f"/lib/{library}")
        for interpreter in re.findall(r"program interpreter: (.+)\]", headers):
            self.add_library(interpreter)

    def drop_debugging(self, name: str, source: Path) -> None:
        """Cuts a program off after what it loads. The rest is most of it, and slow to unpack."""
        loads = re.findall(r"LOAD +(\S+) \S+ \S+ (\S+)", output("readelf", "-lW", source))
        end = max(int(offset, 16) + int(size, 16) for offset, size in loads)
        self.files[name] = self.files[name][:end]

    def add_library(self, name: str) -> None:
        if name in self.files:
            return
        for folder in self.library_folders:
            if (folder / Path(name).name).exists():
                self.add_program(folder / Path(name).name, name)
                return
        raise Failure(f"{Path(name).name} is in none of {list(map(str, self.library_folders))}")

    def add_modules(self, kernel: Path, names: list[str], kernel_arguments: str) -> None:
        """Adds kernel modules, and a list that has each after those that it depends on."""
        paths = {
            name.split(".")[0].replace("-", "_"): f"{folder}/{name}"
            for folder, _, files in os.walk(kernel)
            for name in files
            if ".ko" in name
        }
        ordered: dict[str, bytes] = {}

        def add(name: str) -> None:
            if not name or name in ordered:
                return
            require(name in paths, f"the kernel has no module {name}")
            module = Path(paths[name]).read_bytes()
            if paths[name].endswith(".xz"):
                module = lzma.decompress(module)
            for other in re.findall(rb"\0depends=([^\0]*)", module)[0].decode().split(","):
                add(other.replace("-", "_"))
            ordered[name] = module

        for name in names:
            add(name)
        self.files["/modules/order"] = b""
        for name, module in ordered.items():
            self.files[f"/modules/{name}.ko"] = module
            options = " ".join(re.findall(rf"\b{name}\.(\S+)", kernel_arguments))
            self.files["/modules/order"] += f"/modules/{name}.ko {options}\n".encode()

    def write(self, path: Path) -> None:
        """Writes cpio's "newc" format."""
        folders = sorted({str(folder) for name in self.files for folder in Path(name).parents})
        entries = [(name, stat.S_IFDIR | 0o755, b"") for name in folders if name != "/"]
        entries += [(name, stat.S_IFREG | 0o755, data) for name, data in self.files.items()]
        entries.append(("/TRAILER!!!", 0, b""))
        with path.open("wb") as archive:
            for inode, (name, mode, data) in enumerate(entries, 1):
                stored_name = os.fsencode(name[1:]) + b"\0"
                fields = (inode, mode, 0, 0, 1, 0, len(data), 0, 0, 0, 0, len(stored_name), 0)
                for part in b"070701" + b"%08x" * len(fields) % fields + stored_name, data:
                    archive.write(part + bytes(-len(part) % 4))
