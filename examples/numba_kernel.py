"""Compiles a Numba kernel with Coddle in place of libNVVM, and runs it in Coddle's simulator. It needs no GPU.

    pip install numba-cuda nvidia-cuda-nvcc nvidia-cuda-nvrtc nvidia-cuda-runtime
    python examples/numba_kernel.py

The environment variable CODDLE names the command if it is not on the PATH, where llvm-dis must be, to read libdevice.
"""

import json
import math
import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import numpy  # type: ignore[import-not-found,unused-ignore]
from numba import cuda, float32, void  # type: ignore[import-not-found,import-untyped,unused-ignore]
from numba.cuda.cudadrv import libs, nvvm  # type: ignore[import-not-found,import-untyped,unused-ignore]

CODDLE = os.environ.get("CODDLE", "coddle")
BLOCK_SIZE = 64


def coddle(*arguments: str | Path) -> bytes:
    return subprocess.run([CODDLE, *arguments], stdout=subprocess.PIPE, check=True).stdout


def compile_with_coddle(modules: str | list[str], **options: Any) -> bytes:
    """Stands in for `nvvm.compile_ir`. The first module is the kernel's, and the rest are linked with it."""
    if "gen-lto" in options:
        raise NotImplementedError("Coddle makes PTX, not NVIDIA's LTO-IR")
    flags = [
        f"-O{options.get('opt', 3)}",
        f"-mcpu={options['arch'].replace('compute_', 'sm_')}",
        f"-fp-contract={'fast' if options.get('fma', True) else 'off'}",
    ]
    with tempfile.TemporaryDirectory() as folder:
        paths = []
        for index, module in enumerate([modules] if isinstance(modules, str) else modules):
            paths.append(Path(folder, f"{index}.ll"))
            paths[-1].write_text(nvvm.llvm_replace(module), encoding="utf-8")
        libraries = [f"--link={path}" for path in [*paths[1:], libs.get_libdevice()]]
        return coddle(*flags, *libraries, paths[0], "-o", "-")


def softmax_rows(values: Any, result: Any) -> None:
    """Each block takes one row of BLOCK_SIZE values."""
    sums = cuda.shared.array(BLOCK_SIZE, float32)
    thread, index = cuda.threadIdx.x, cuda.grid(1)
    power = math.exp(values[index])
    sums[thread] = power
    stride = BLOCK_SIZE // 2
    while stride > 0:
        cuda.syncthreads()
        if thread < stride:
            sums[thread] += sums[thread + stride]
        stride //= 2
    cuda.syncthreads()
    result[index] = power / sums[0]


def array_arguments(array: Any) -> list[dict[str, Any]]:
    """Numba passes a vector as two unused pointers, its length, its item size, its data, its shape and its stride."""
    fields = [0, 0, array.size, array.itemsize, None, array.size, array.itemsize]
    data = {"buffer_hex": array.tobytes().hex()}
    return [data if field is None else {"type": "i64", "value": field} for field in fields]


def simulate(ptx: str, blocks: int, arrays: list[Any]) -> list[Any]:
    """The arrays after a launch of the only kernel."""
    (kernel,) = re.findall(r"\.entry\s+([\w$]+)", ptx)
    arguments = [argument for array in arrays for argument in array_arguments(array)]
    launch = {"kernel": kernel, "grid": [blocks, 1, 1], "block": [BLOCK_SIZE, 1, 1], "args": arguments}
    with tempfile.TemporaryDirectory() as folder:
        code, launches = Path(folder, "kernel.ptx"), Path(folder, "launches.json")
        code.write_text(ptx, encoding="utf-8")
        launches.write_text(json.dumps({"launches": [launch]}), encoding="utf-8")
        (outcome,) = json.loads(coddle("run", code, "--launch", launches, "--json"))["launches"]
    if "error" in outcome:
        raise RuntimeError(outcome["error"])
    buffers = zip(outcome["buffers"].values(), arrays, strict=True)
    return [numpy.frombuffer(bytes.fromhex(text), array.dtype) for text, array in buffers]


def main() -> None:
    nvvm.compile_ir = compile_with_coddle
    ptx, _ = cuda.compile_ptx(softmax_rows, void(float32[::1], float32[::1]), cc=(9, 0))
    rows = numpy.random.default_rng(0).uniform(-4, 4, (3, BLOCK_SIZE)).astype(numpy.float32)
    _, result = simulate(ptx, len(rows), [rows.ravel(), numpy.zeros(rows.size, numpy.float32)])
    expected = numpy.exp(rows) / numpy.exp(rows).sum(axis=1, keepdims=True)
    numpy.testing.assert_allclose(result, expected.ravel(), rtol=1e-5)
    print(f"{ptx.splitlines()[0]}\n{len(ptx.splitlines())} lines of PTX; all {result.size} results agree with NumPy's")


if __name__ == "__main__":
    main()
