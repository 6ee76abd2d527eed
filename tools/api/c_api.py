"""The C API: what abidw sees of the public headers and the exported functions, and the macros."""

import re
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from facts import Facts, output_of

# Layouts are recorded for these two, whichever CPU does the check.
TARGETS = ("arm-linux-gnueabihf", "x86_64-linux-gnu")

# Only the library makes these, and it hands out pointers to them, so they may grow at their ends.
OPEN_ENDED = {
    "luc_call", "luc_camera", "luc_entity_state", "luc_level", "luc_map_change", "luc_map_info",
    "luc_map_layer", "luc_map_object", "luc_map_tile", "luc_path", "luc_property", "luc_world_info",
}


def exported_functions(library: Path) -> list[str]:
    symbols = output_of("readelf", "--wide", "--syms", library)
    return re.findall(r"FUNC +GLOBAL +DEFAULT +\d+ (luc_\w+)$", symbols, re.MULTILINE)


class Layout:
    """abidw's account of the headers on one CPU."""

    def __init__(self, compiler: list[str], functions: list[str]) -> None:
        # A pointer to each function gives abidw its type, with none of the library's private ones.
        probe = "#include <lucero/lucero.h>\n"
        probe += "".join(f"__typeof__({name}) *to_{name};\n" for name in functions)
        with tempfile.TemporaryDirectory() as folder:
            compiled = Path(folder, "probe.o")
            output_of(*compiler, "-g", "-fno-eliminate-unused-debug-types", "-c", "-o", compiled, "-",
                      given=probe)
            self.root = ElementTree.fromstring(output_of("abidw", "--load-all-types", compiled))
        self.types = {node.attrib["id"]: node for node in self.root.iterfind(".//*[@id]")}
        self.structs = self.public("class-decl")

    def public(self, tag: str) -> dict[str, ElementTree.Element]:
        return {node.attrib["name"]: node for node in self.root.iterfind(f"abi-instr/{tag}")
                if "luc_" in node.attrib["name"] and "is-declaration-only" not in node.attrib}

    def type_of(self, user: ElementTree.Element) -> str:
        """Spells a type, with each `const` after what it applies to."""
        if "is-variadic" in user.attrib:
            return "..."
        node = self.types[user.attrib["type-id"]]
        if node.tag == "pointer-type-def":
            return self.type_of(node) + "*"
        if node.tag == "qualified-type-def":
            # Only some versions of abidw see the const of a void.
            return "void" if self.type_of(node) == "void" else self.type_of(node) + " const"
        if node.tag == "array-type-def":
            return self.type_of(node) + "".join(f"[{side.attrib['length']}]" for side in node)
        if node.tag == "function-type":
            *parameters, result = (self.type_of(part) for part in node)
            return f"{result}({', '.join(parameters)})"
        return node.attrib["name"]

    def offsets(self, struct: str) -> dict[str, int]:
        return {member[0].attrib["name"]: int(member.attrib["layout-offset-in-bits"]) // 8
                for member in self.structs[struct]}


def struct_facts(layouts: list[Layout]) -> Facts:
    facts = {}
    for name, struct in layouts[0].structs.items():
        sizes = (int(layout.structs[name].attrib["size-in-bits"]) // 8 for layout in layouts)
        facts[f"struct {name}"] = " ".join(map(str, sizes))
        offsets = [layout.offsets(name) for layout in layouts]
        for member in struct.iter("var-decl"):
            field = member.attrib["name"]
            place = " ".join(str(each[field]) for each in offsets)
            if field == "reserved":
                facts[f"reserved {name}"] = place
            else:
                facts[f"member {name}.{field}"] = f"{place} {layouts[0].type_of(member)}"
    return facts


def macro_facts(compiler: list[str]) -> Facts:
    definitions = output_of(*compiler, "-E", "-dM", "-", given="#include <lucero/lucero.h>")
    return {f"macro {name}": body.strip()
            for name, body in re.findall(r"^#define (LUC_\w+)(.*)", definitions, re.MULTILINE)}


def gather(include: Path, library: Path) -> Facts:
    compilers = [["clang", f"--target={target}", "-ffreestanding", "-std=c11", f"-I{include}", "-xc"]
                 for target in TARGETS]
    functions = exported_functions(library)
    layouts = [Layout(compiler, functions) for compiler in compilers]
    layout = layouts[0]
    facts = struct_facts(layouts) | macro_facts(compilers[0])
    facts |= {f"header {header.name}": "" for header in include.glob("lucero/*.h")}
    for name, pointer in layout.public("var-decl").items():
        facts[f"function {name.removeprefix('to_')}"] = layout.type_of(pointer).removesuffix("*")
    for name, typedef in layout.public("typedef-decl").items():
        facts[f"typedef {name}"] = "" if layout.type_of(typedef) == name else layout.type_of(typedef)
    for enum in layout.root.iter("enum-decl"):
        owner = "" if "is-anonymous" in enum.attrib else f" in {enum.attrib['name']}"
        for enumerator in enum.iter("enumerator"):
            facts[f"enumerator {enumerator.attrib['name']}"] = enumerator.attrib["value"] + owner
    return facts


def bytes_in(value: str) -> list[int]:
    return [int(word) for word in value.split()[:len(TARGETS)]]


def none_is_less(new: str, old: str) -> bool:
    return all(now >= before for now, before in zip(bytes_in(new), bytes_in(old)))


def may_become(name: str, old: str, new: str | None) -> bool:
    kind, _, subject = name.partition(" ")
    if kind == "reserved":
        return new is None or none_is_less(new, old)
    return new is not None and kind == "struct" and subject in OPEN_ENDED and none_is_less(new, old)


def may_add(name: str, value: str, record: Facts) -> bool:
    """A member may not go in padding, which games that are already built leave unset."""
    kind, _, subject = name.partition(" ")
    struct = subject.partition(".")[0]
    if kind != "member" or f"struct {struct}" not in record or struct in OPEN_ENDED:
        return True
    return f"reserved {struct}" in record and none_is_less(value, record[f"reserved {struct}"])
