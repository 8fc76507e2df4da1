"""Writes the reader's two ONNX graphs to assets/reader/. Neither holds any of the model's weights.

    pip install onnx numpy && python scripts/make-reader-graph.py

model.onnx is the first LAYERS layers of SmolLM3-3B, with 8-bit weights that it reads from the file weights.int8.
quantize.onnx turns one of the publisher's matrices into that form. src/server/marking/reader/weights.ts runs it, and
writes the file in the order in which `stored` is called here.

Eight bits with one scale per row would be too coarse, since a few channels are far larger than the rest. So weights and
activations are both first multiplied by the same Hadamard matrix, which spreads those channels and cancels in the product.
"""
from pathlib import Path

import numpy as np
from onnx import TensorProto as T, helper, numpy_helper

LAYERS = 16
WIDTH, INNER, HEADS, KV_HEADS, HEAD = 2048, 11008, 16, 4, 128
GROUP = HEADS // KV_HEADS
BLOCK = 128


class Graph:
    def __init__(self):
        self.nodes, self.tensors, self.constants, self.offset = [], [], {}, 0

    def op(self, kind, *inputs, out=None, **attributes):
        out = out or f"v{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, list(inputs), [out], **attributes))
        return out

    def constant(self, value, dtype=np.float32):
        array = np.array(value, dtype)
        key = (array.dtype.str, array.shape, array.tobytes())
        if key not in self.constants:
            self.constants[key] = f"c{len(self.constants)}"
            self.tensors.append(numpy_helper.from_array(array, self.constants[key]))
        return self.constants[key]

    def ints(self, *values):
        return self.constant(values, np.int64)

    def stored(self, kind, *shape):
        length = int(np.prod(shape)) * (1 if kind == T.INT8 else 4)
        tensor = T(name=f"w{self.offset}", data_type=kind, dims=shape, data_location=T.EXTERNAL)
        for key, value in (("location", "weights.int8"), ("offset", self.offset), ("length", length)):
            tensor.external_data.add(key=key, value=str(value))
        self.tensors.append(tensor)
        self.offset += length
        return tensor.name

    def reshape(self, x, *shape):
        return self.op("Reshape", x, self.ints(*shape))

    def rotate(self, x):
        """Returns the rotated rows, and for each the step that spreads it over -127 to 127."""
        hadamard = np.ones((1, 1))
        while len(hadamard) < BLOCK:
            hadamard = np.block([[hadamard, hadamard], [hadamard, -hadamard]])
        blocks = self.op("MatMul", self.reshape(x, -1, BLOCK), self.constant(hadamard / np.sqrt(BLOCK)))
        rotated = self.op("Reshape", blocks, self.op("Shape", x))
        largest = self.op("ReduceMax", self.op("Abs", rotated), axes=[1])
        return rotated, self.op("Add", self.op("Div", largest, self.constant(127)), self.constant(1e-20))

    def quantize(self, x):
        rotated, step = self.rotate(x)
        return self.op("QuantizeLinear", self.op("Div", rotated, step), self.constant(1), self.constant(128, np.uint8)), step

    def linear(self, quantized, inputs, outputs):
        codes, step = quantized
        weights, scales = self.stored(T.INT8, inputs, outputs), self.stored(T.FLOAT, outputs)
        zero = self.constant(128, np.uint8)
        product = self.op("MatMulIntegerToFloat", codes, weights, self.constant(1), scales, zero, domain="com.microsoft")
        return self.op("Mul", product, step)

    def normalize(self, x):
        return self.op("SimplifiedLayerNormalization", x, self.stored(T.FLOAT, WIDTH), axis=-1, epsilon=1e-6)

    def save(self, name, inputs, outputs):
        graph = helper.make_graph(self.nodes, name, inputs, outputs, self.tensors)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        folder = Path(__file__).parent.parent / "assets" / "reader"
        (folder / f"{name}.onnx").write_bytes(helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString())


def value(name, *shape, kind=T.FLOAT):
    return helper.make_tensor_value_info(name, kind, shape)


def write_model():
    g = Graph()

    def heads(x, count, layer, cos="cos", sin="sin", has_position=True):
        x = g.op("Transpose", g.reshape(x, -1, count, HEAD), perm=[1, 0, 2])
        # Every fourth layer has no position encoding.
        if not has_position or layer % 4 == 3:
            return x
        half = lambda start: g.op("Slice", x, g.ints(start), g.ints(start + HEAD // 2), g.ints(2))
        turned = g.op("Concat", g.op("Neg", half(HEAD // 2)), half(0), axis=2)
        return g.op("Add", g.op("Mul", x, cos), g.op("Mul", turned, sin))

    x, cos, sin, mask = "embeddings", "cos", "sin", "mask"
    inputs = [value(x, "new", WIDTH), value(cos, "new", HEAD), value(sin, "new", HEAD), value(mask, "new", "all")]
    inputs.append(value("rows", "read", kind=T.INT64))
    outputs = []
    for layer in range(LAYERS):
        normal = g.quantize(g.normalize(x))
        cached = []
        for name in ("keys", "values"):
            new = heads(g.linear(normal, WIDTH, KV_HEADS * HEAD), KV_HEADS, layer, has_position=name == "keys")
            cached.append(g.op("Concat", f"{name}{layer}", new, axis=1, out=f"next_{name}{layer}"))
            inputs.append(value(f"{name}{layer}", KV_HEADS, "past", HEAD))
            outputs.append(value(cached[-1], KV_HEADS, "all", HEAD))
        if layer == LAYERS - 1:
            # No later layer needs the other tokens.
            x, cos, sin, mask, *normal = (g.op("Gather", each, "rows") for each in (x, cos, sin, mask, *normal))
        queries = heads(g.linear(normal, WIDTH, WIDTH), HEADS, layer, cos, sin)
        scores = g.op("FusedMatMul", g.reshape(queries, KV_HEADS, -1, HEAD), cached[0], transB=1, alpha=HEAD**-0.5, domain="com.microsoft")
        by_head = g.op("Reshape", scores, g.op("Concat", g.ints(HEADS), g.op("Shape", mask), axis=0))
        weights = g.op("Reshape", g.op("Softmax", g.op("Add", by_head, mask)), g.op("Shape", scores))
        attended = g.op("Transpose", g.reshape(g.op("MatMul", weights, cached[1]), HEADS, -1, HEAD), perm=[1, 0, 2])
        x = g.op("Add", x, g.linear(g.quantize(g.reshape(attended, -1, WIDTH)), WIDTH, WIDTH))

        normal = g.quantize(g.normalize(x))
        gate = g.op("QuickGelu", g.linear(normal, WIDTH, INNER), alpha=1.0, domain="com.microsoft")
        inner = g.op("Mul", gate, g.linear(normal, WIDTH, INNER))
        x = g.op("Add", x, g.linear(g.quantize(inner), INNER, WIDTH))
    outputs.append(value(g.op("Identity", x, out="states"), "read", WIDTH))
    g.save("model", inputs, outputs)


def write_quantizer():
    g = Graph()
    rotated, step = g.rotate("matrix")
    codes = g.op("QuantizeLinear", g.op("Div", rotated, step), g.constant(1), g.constant(0, np.int8))
    g.op("Transpose", codes, out="codes")
    g.op("Identity", step, out="scales")
    g.save("quantize", [value("matrix", "out", "in")], [value("codes", "in", "out", kind=T.INT8), value("scales", "out", 1)])


write_model()
write_quantizer()
