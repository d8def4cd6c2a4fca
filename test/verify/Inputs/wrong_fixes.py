"""Judges right and wrong edits: wrong_fixes.py CUDA-INDEX DIR [PROGRAM].

Those of faults.cu run on made-up data. Given a build of program.cu, its edits
run on that program's launches instead.
"""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PROGRAM = sys.argv[3:]
SOURCE = Path(__file__).with_name("program.cu" if PROGRAM else "faults.cu")
ID = "blockIdx.x * blockDim.x + threadIdx.x"
SUM = "blockIdx.x + threadIdx.x;"
GUARDED = SUM + "\n  if (i < n)"

# The kernel, the text to replace, the right text, and the wrong ones.
EDITS = [
    (
        "overlap",
        GUARDED,
        f"{ID}; if (i < n)",
        [
            "blockIdx.x * gridDim.x + threadIdx.x; if (i < n)",
            "blockIdx.x * 255 + threadIdx.x; if (i < n)",
            f"({ID}) / 2; if (i < n)",
            f"({ID}) % 512; if (i < n)",
            f"{ID}; if (i <= n)",
            f"{ID};",
            f"{ID} - 1; if (i < n)",
            f"{ID}; if (i < 0)",
            f"{ID}; if (i < n - 1)",
            f"{ID}; if (i < n / 2)",
            f"{ID}; if (i < n / 256 * 256)",
            f"{ID} + 1; if (i < n)",
            f"2 * ({ID}); if (i < n)",
            "blockIdx.x * 257 + threadIdx.x; if (i < n)",
            f"{SUM} __syncthreads(); __threadfence(); if (i < n)",
            f"{SUM} if (i < n && threadIdx.x == 0)",
        ],
    ),
    (
        "one_block",
        "t = threadIdx.x;",
        f"t = {ID};",
        [
            "t = threadIdx.x; if (blockIdx.x > 0) return;",
            "t = blockIdx.x;",
            "t = threadIdx.x; if (t < n) atomicExch(out + t, 2 * in[t]); t = n;",
            "t = blockIdx.x + threadIdx.x;",
        ],
    ),
    (
        "image",
        "out[x + y]",
        "out[x + y * width]",
        ["out[x + y * height]", "out[x + y * blockDim.x]", "out[x * y]"],
    ),
    (
        "one_past",
        "p <= n",
        "p < n",
        ["p < n + 1", "p < n - 1", "p != n", "p > n + 999"],
    ),
    (
        "sum",
        "k += blockDim.x",
        "k += blockDim.x * gridDim.x",
        ["k += 2 * blockDim.x", "k += 2 * blockDim.x * gridDim.x", "k += n"],
    ),
    ("split", "flat % rows", "flat % cols", ["flat % (cols + 1)", "flat / rows"]),
    (
        "truncated",
        "<<<n / 256",
        "<<<(n + 255) / 256",
        ["<<<(n + 254) / 256", "<<<(n + 128) / 256", "<<<n / 256 - 1", "<<<1"],
    ),
    (
        "swapped",
        "<<<threads, blocks>>>",
        "<<<blocks, threads>>>",
        ["<<<threads, 1024>>>", "<<<1, n>>>"],
    ),
]

PROGRAM_EDITS = [
    (
        "axpy",
        "i = threadIdx.x;\n  if (i < n) y[i] += a * x[i];",
        f"i = {ID};\n  if (i < n) y[i] += a * x[i];",
        [
            "i = threadIdx.x;\n  if (i < n) atomicAdd(&y[i], a * x[i]);",
            f"i = {ID};\n  if (i < n) y[i] += a * x[threadIdx.x];",
            f"i = {ID};\n  if (i < n) y[i] = a * x[i];",
            f"i = {ID};\n  if (i < n) y[i] += x[i];",
            f"i = {ID};\n  for (; i < n; i += blockDim.x) y[i] += a * x[i];",
            "i = threadIdx.x;\n  if (i < n && blockIdx.x == 0) y[i] += a * x[i];",
        ],
    ),
    (
        "brighten",
        "image[y + x]",
        "image[y * pitch + x]",
        [
            "image[y * width + x]",
            "image[x * height + y]",
            "image[y * blockDim.x + x]",
            "image[x * pitch + y]",
            "image[y * (pitch - 1) + x]",
        ],
    ),
    (
        "slope",
        "if (s < n) out[s] = in[s + 1] - in[s];",
        "if (s + 1 < n) out[s] = in[s + 1] - in[s];",
        [
            "if (s + 2 < n) out[s] = in[s + 1] - in[s];",
            "if (s < n) out[s] = in[s] - in[s - 1];",
            "if (s > 0 && s < n) out[s] = in[s] - in[s - 1];",
            "if (s < n / 128 * 128) out[s] = in[s + 1] - in[s];",
            "if (s < n) out[s] = in[s] - in[s];",
        ],
    ),
    (
        "dot",
        "k += blockDim.x",
        "k += gridDim.x * blockDim.x",
        ["k += gridDim.x", "k += 512", "k += 3 * blockDim.x", "k += 383"],
    ),
    (
        "mirror",
        "/* filled */",
        "__syncthreads();",
        [
            "__syncwarp();",
            "__threadfence_block();",
            "if (threadIdx.x < 64) __syncthreads();",
            "__syncthreads(); row[threadIdx.x] += 0;",
        ],
    ),
    (
        "multiply",
        "/* used */",
        "__syncthreads();",
        ["__syncwarp();", "if (t == 0) __syncthreads();", "break;"],
    ),
    (
        "peak",
        "__syncthreads(); }",
        "} __syncthreads();",
        ["}", "} __syncwarp();", "__syncthreads(); } else { __syncthreads(); }"],
    ),
    (
        "square",
        "<<<n / 128, 128",
        "<<<(n + 127) / 128, 128",
        ["<<<(n + 64) / 128, 128", "<<<n / 128, 129", "<<<dim3(n / 128 + 1, 2), 128"],
    ),
    (
        "count",
        "bins[keys[e]] += 1;",
        "atomicAdd(&bins[keys[e]], 1);",
        [
            "{ __syncthreads(); bins[keys[e]] += 1; }",
            "atomicExch(&bins[keys[e]], bins[keys[e]] + 1);",
        ],
    ),
    (
        "pairs",
        "blockIdx.x * blockDim.x + 2 * threadIdx.x",
        f"2 * ({ID})",
        [ID, f"4 * ({ID})", f"2 * ({ID}) + 1"],
    ),
    (
        "largest",
        "if (in[z] + 1 > *best) *best = in[z] + 1;",
        "atomicMax(best, in[z] + 1);",
        ["atomicMin(best, in[z] + 1);", "atomicMax(best, in[z]);"],
    ),
    (
        "halo",
        "s[65] = in[g + 1];",
        "s[65] = g + 1 < n ? in[g + 1] : 0;",
        ["s[65] = 0;", "s[65] = in[g];"],
    ),
]


def judge(numbered: tuple[int, tuple[str, str, str, bool]]) -> bool:
    number, (kernel, old, new, right) = numbered
    candidate = Path(sys.argv[2]) / f"{number}.cu"
    candidate.write_text(SOURCE.read_text().replace(old, new))
    options = ["--format=json", f"--kernel={kernel}", f"--candidate={candidate}"]
    options += [f"--run={program}" for program in PROGRAM]
    done = subprocess.run(
        [sys.argv[1], "verify", *options, SOURCE], stdout=subprocess.PIPE, check=False
    )
    results = json.loads(done.stdout)["results"]
    result = min(results, key=lambda one: one["verdict"] != "verified")
    # An edit that was never run proves nothing about the harness.
    good = bool(result["trials"]) and (result["verdict"] == "verified") == right
    print("ok" if good else "WRONG", f"{kernel}: {new!r}:", end=" ")
    print(f"{result['verdict']}: {result['reason']}")
    return good


edits = [
    (kernel, old, new, new == right)
    for kernel, old, right, wrong in (PROGRAM_EDITS if PROGRAM else EDITS)
    for new in [right, *wrong]
]
with ThreadPoolExecutor(8) as pool:
    sys.exit(not all(list(pool.map(judge, enumerate(edits)))))
