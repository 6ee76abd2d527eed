"""Writes binary glTF files, laid out as Blender's exporter lays them out."""

import io
import json
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from model import Array, vector
from rig import Bone, Clip, Skin, along, from_degrees, inverse, matrix, product

Json = dict[str, Any]

FRAMES_A_SECOND = 24
COMPONENTS = {"u1": 5121, "<u2": 5123, "<f4": 5126}
SHAPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTICES, INDICES = 34962, 34963
NEAREST = 9728


def tidy(numbers: ArrayLike) -> Array:
    """Without the last bits, which differ between machines."""
    return vector(np.round(vector(numbers), 6) + 0.0)


class File:
    """`scale` is from the units of what is added to metres."""

    def __init__(self, picture: Image.Image, scale: float) -> None:
        self.tree: Json = {"asset": {"generator": "Lucero's assets/art", "version": "2.0"}}
        self.data = bytearray()
        self.accessors: dict[tuple[bytes, str, int], int] = {}
        self.scale = scale
        self.picture_size = picture.size
        png = io.BytesIO()
        picture.save(png, "PNG", optimize=True)
        self.add("images", {"bufferView": self.view(png.getvalue()), "mimeType": "image/png"})
        self.add("samplers", {"magFilter": NEAREST, "minFilter": NEAREST})
        self.add("textures", {"sampler": 0, "source": 0})

    def add(self, kind: str, item: Json) -> int:
        self.tree.setdefault(kind, []).append(item)
        return len(self.tree[kind]) - 1

    def view(self, data: bytes, target: int = 0) -> int:
        view = {"buffer": 0, "byteLength": len(data), "byteOffset": len(self.data)}
        self.data += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view | ({"target": target} if target else {}))

    def accessor(self, rows: ArrayLike, kind: str = "<f4", target: int = 0) -> int:
        array = tidy(rows).astype(kind)
        array = array.reshape(len(array), -1)
        key = array.tobytes(), kind, array.shape[1]
        if key not in self.accessors:
            item: Json = {"bufferView": self.view(key[0], target), "count": len(array),
                          "componentType": COMPONENTS[kind], "type": SHAPES[array.shape[1]]}
            if kind == "<f4" and array.shape[1] == (3 if target else 1):
                item |= {"min": array.min(0).tolist(), "max": array.max(0).tolist()}
            self.accessors[key] = self.add("accessors", item)
        return self.accessors[key]

    def material(self, name: str, glows: bool = False) -> int:
        surface = {"baseColorTexture": {"index": 0}, "metallicFactor": 0}
        material: Json = {"name": name, "pbrMetallicRoughness": surface}
        if glows:
            material["extensions"] = {"KHR_materials_unlit": {}}
            self.tree["extensionsUsed"] = ["KHR_materials_unlit"]
        return self.add("materials", material)

    def primitive(self, skin: Skin, material: int, bones: Sequence[Bone] = (),
                  is_faceted: bool = False) -> Json:
        arrays = {"POSITION": vector(skin.positions) * self.scale, "NORMAL": skin.normals(),
                  "TEXCOORD_0": vector(skin.texels) / self.picture_size}
        if is_faceted:
            del arrays["NORMAL"]
        attributes = {name: self.accessor(rows, target=VERTICES) for name, rows in arrays.items()}
        if bones:
            names = [bone.name for bone in bones]
            joints = [[*map(names.index, each), 0, 0, 0][:4] for each in skin.weights]
            weights = [[*each.values(), 0, 0, 0][:4] for each in skin.weights]
            attributes["JOINTS_0"] = self.accessor(joints, "u1", VERTICES)
            attributes["WEIGHTS_0"] = self.accessor(weights, target=VERTICES)
        indices = self.accessor(np.ravel(skin.triangles), "<u2", INDICES)
        return {"attributes": attributes, "indices": indices, "material": material}

    def mesh(self, name: str, primitives: Sequence[Json]) -> int:
        """Returns its node."""
        mesh = self.add("meshes", {"name": name, "primitives": primitives})
        return self.add("nodes", {"mesh": mesh, "name": name})

    def armature(self, bones: Sequence[Bone], mesh_node: int, clips: Sequence[Clip]) -> int:
        """Parents come before their children in `bones`, and after them in the file."""
        by_name = {bone.name: bone for bone in bones}
        nodes: dict[str, int] = {}
        for bone in reversed(bones):
            parent = by_name.get(bone.parent, Bone("", "", (0, 0, 0), (0, 1, 0)))
            undo = inverse(along(parent))
            place = matrix(undo) @ (vector(bone.head) - parent.head) * self.scale
            node: Json = {"name": bone.name, "translation": tidy(place).tolist(),
                          "rotation": tidy(product(undo, along(bone))).tolist()}
            children = [nodes[each.name] for each in bones if each.parent == bone.name]
            nodes[bone.name] = self.add("nodes", node | ({"children": children} if children else {}))

        joints = [nodes[bone.name] for bone in bones]
        binds = self.accessor([self.inverse_bind(bone).T for bone in bones])
        skin = self.add("skins", {"inverseBindMatrices": binds, "joints": joints, "name": "Armature"})
        self.tree["nodes"][mesh_node]["skin"] = skin
        for clip in clips:
            self.animation(clip, bones, joints)
        return self.add("nodes", {"children": [mesh_node, joints[0]], "name": "Armature"})

    def inverse_bind(self, bone: Bone) -> Array:
        bind = np.eye(4)
        bind[:3, :3] = matrix(inverse(along(bone)))
        bind[:3, 3] = -bind[:3, :3] @ vector(bone.head) * self.scale
        return vector(bind)

    def animation(self, clip: Clip, bones: Sequence[Bone], joints: Sequence[int]) -> None:
        times = np.arange(clip.frames + 1) / FRAMES_A_SECOND
        poses = [clip.pose_at(frame / clip.frames) for frame in range(clip.frames + 1)]
        channels: list[Json] = []
        samplers: list[Json] = []

        def channel(joint: int, path: str, rows: Sequence[Array]) -> None:
            is_still = np.allclose(rows, rows[0])
            keys = [0, -1] if is_still else list(range(len(rows)))
            channels.append({"sampler": len(samplers), "target": {"node": joint, "path": path}})
            samplers.append({"input": self.accessor(times[keys]),
                             "interpolation": "STEP" if is_still else "LINEAR",
                             "output": self.accessor(vector(rows)[keys])})

        for bone, joint in zip(bones, joints):
            node = self.tree["nodes"][joint]
            if not bone.parent:
                shifts = [vector(pose.shift) * self.scale for pose in poses]
                channel(joint, "translation", [shift + node["translation"] for shift in shifts])
            rest = product(vector(node["rotation"]), inverse(along(bone)))
            turns = [from_degrees(pose.turns.get(bone.name, (0, 0, 0))) for pose in poses]
            channel(joint, "rotation", [product(rest, product(each, along(bone))) for each in turns])
        self.add("animations", {"channels": channels, "name": clip.name, "samplers": samplers})

    def write(self, path: Path, root_node: int) -> None:
        self.tree["scene"] = self.add("scenes", {"name": "Scene", "nodes": [root_node]})
        self.add("buffers", {"byteLength": len(self.data)})
        text = json.dumps(self.tree, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = b"".join(struct.pack("<I", len(data)) + kind + data
                          for kind, data in ((b"JSON", text), (b"BIN\0", bytes(self.data))))
        path.write_bytes(b"glTF" + struct.pack("<II", 2, 12 + len(chunks)) + chunks)
