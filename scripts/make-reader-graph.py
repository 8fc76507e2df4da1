"""Makes assets/reader/graph.onnx: the entailment model's computation, with no weights in it.

Each weight is ONNX external data at its offset in the publisher's model.safetensors, followed by a cast from half
precision. So users download the publisher's own file, and need no Python.

Usage: pip install torch transformers onnx; python scripts/make-reader-graph.py MODEL_FOLDER OUT.onnx
MODEL_FOLDER holds the model's config.json and model.safetensors.
"""

import json
import struct
import sys
import tempfile
from pathlib import Path

import onnx
import torch
from onnx import TensorProto, helper
from transformers import AutoModelForSequenceClassification

WEIGHTS = "model.safetensors"
EMBEDDINGS = "deberta.embeddings.word_embeddings.weight"


def export(folder: Path) -> onnx.ModelProto:
    model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32).eval()
    ids = torch.ones(2, 12, dtype=torch.long)
    axes = {0: "pairs", 1: "tokens"}
    with tempfile.TemporaryDirectory() as scratch:
        path = f"{scratch}/full.onnx"
        # Constant folding would rename the weights, and their names are how we find them in the publisher's file.
        torch.onnx.export(
            model, (ids, torch.ones_like(ids)), path, dynamo=False, do_constant_folding=False, opset_version=17,
            input_names=["input_ids", "attention_mask"], output_names=["logits"],
            dynamic_axes={"input_ids": axes, "attention_mask": axes, "logits": {0: "pairs"}},
        )
        return onnx.load(path)


def read_offsets(weights: Path) -> dict[str, tuple[int, int]]:
    with weights.open("rb") as file:
        (size,) = struct.unpack("<Q", file.read(8))
        header = json.loads(file.read(size))
    spans = {name: entry["data_offsets"] for name, entry in header.items() if entry.get("dtype") == "F16"}
    return {name: (8 + size + start, end - start) for name, (start, end) in spans.items()}


def point_at_weights(graph: onnx.GraphProto, offsets: dict[str, tuple[int, int]]) -> None:
    casts = []
    for tensor in graph.initializer:
        name = tensor.name
        offset, length = offsets[name]
        tensor.ClearField("raw_data")
        tensor.data_type = TensorProto.FLOAT16
        tensor.data_location = TensorProto.EXTERNAL
        for key, value in (("location", WEIGHTS), ("offset", offset), ("length", length)):
            tensor.external_data.add(key=key, value=str(value))
        if name != EMBEDDINGS:
            tensor.name = f"{name}.half"
            casts.append(helper.make_node("Cast", [tensor.name], [name], to=TensorProto.FLOAT))

    nodes = casts
    for node in graph.node:
        # Stack traces would carry the paths of the machine that made the graph.
        node.ClearField("doc_string")
        nodes.append(node)
        if EMBEDDINGS in node.input:
            # Casting after the lookup spares a 770 MB float copy of the whole table.
            looked_up = node.output[0]
            node.output[0] = f"{looked_up}.half"
            nodes.append(helper.make_node("Cast", [node.output[0]], [looked_up], to=TensorProto.FLOAT))
    graph.CopyFrom(helper.make_graph(nodes, "reader", graph.input, graph.output, graph.initializer))


if __name__ == "__main__":
    model_folder, out = map(Path, sys.argv[1:])
    exported = export(model_folder)
    point_at_weights(exported.graph, read_offsets(model_folder / WEIGHTS))
    out.write_bytes(exported.SerializeToString())
