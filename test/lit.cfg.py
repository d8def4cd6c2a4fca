"""Substitutions and features for the lit tests.

%cuda-index, %cuda-index-run   the built commands
%tidy       stock clang-tidy with the plugin, every cuda-index check and the
            toolkit's flags; end its command line with `--`
%plugin     the plugin's path
%inputs     test/Inputs
%build, %root   the build folder and the checkout
%exit N     runs the rest of the command and expects exit code N
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import lit.formats

source = Path(__file__).resolve().parent
build = Path(config.build_root)
llvm_bin = Path(config.llvm_bin)

config.name = "cuda-index"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".cu", ".test"]
config.excludes = ["Inputs", "unit"]
config.test_source_root = str(source)
config.test_exec_root = str(build / "test")

# conda-forge keeps FileCheck in libexec.
config.environment["PATH"] = os.pathsep.join(
    [str(llvm_bin), str(llvm_bin.parent / "libexec/llvm"), os.environ["PATH"]]
)
config.environment["CUDA_INDEX_CACHE"] = str(build / "test/cache")

for name in (
    "HOME",
    "LD_LIBRARY_PATH",
    "CUDA_PATH",
    "CUDA_HOME",
    "CCACHE_DIR",
    "SARIF_SCHEMA",
):
    if name in os.environ:
        config.environment[name] = os.environ[name]
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"

bundled = build / "share/cuda-index/include"
fallback_flags = [
    f"--cuda-path={bundled}",
    "-nocudainc",
    "-nocudalib",
    f"-isystem{bundled}/fallback",
    "--include=cuda_runtime.h",
]
# The product says where the toolkit is: the nvcc on PATH may be a wrapper script.
database = subprocess.check_output(
    [build / "bin/cuda-index", "commands", source / "Inputs/faulty.cu"],
    env={**config.environment, "ASAN_OPTIONS": "allow_user_poisoning=0"},
)
flags = json.loads(database)[0]["arguments"]
toolkit_flags = fallback_flags
if "-nocudainc" not in flags:
    toolkit_flags = [
        "-Wno-unknown-cuda-version",
        *(f for f in flags if f.startswith("--cuda-path=") or f.endswith("/cccl")),
    ]

plugin = build / "lib/cuda-index.so"
tidy = [llvm_bin / "clang-tidy", f"--load={plugin}"]
if config.sanitized:
    # Stock clang-tidy lacks the sanitizers' run-time library.
    tidy = [build / "libexec/cuda-index/clang-tidy"]
tidy.append("--checks=-*,cuda-index-*")
tidy += [
    f"--extra-arg-before={flag}" for flag in [*toolkit_flags, "--cuda-gpu-arch=sm_80"]
]

for name, words in {
    "%cuda-index-run": [build / "bin/cuda-index-run"],
    "%cuda-index": [build / "bin/cuda-index"],
    "%tidy": tidy,
    "%plugin": [plugin],
    "%fallback-flags": fallback_flags,
    "%inputs": [source / "Inputs"],
    "%build": [build],
    "%root": [source.parent],
    "%cmake": [config.cmake],
    "%python": [sys.executable],
    "%exit": [source / "Inputs/expect-exit.sh"],
}.items():
    config.substitutions.append((name, shlex.join(map(str, words))))

for program in ("bear", "clang-tidy-19", "nvcc", "pre-commit", "ptxas"):
    if shutil.which(program):
        config.available_features.add(program)
for feature, present in {
    "checkout": (source.parent / ".git").exists(),
    "clangd": (build / "libexec/cuda-index/clangd").exists(),
    "debian": llvm_bin.is_relative_to("/usr/lib") and shutil.which("dpkg-shlibdeps"),
    "llvm-19": Path("/usr/lib/llvm-19/include/clang-tidy").exists(),
    "sanitized": config.sanitized,
    # These build the project again.
    "slow": os.environ.get("CUDA_INDEX_SLOW_TESTS") == "1",
}.items():
    if present:
        config.available_features.add(feature)
if smi := shutil.which("nvidia-smi"):
    if b"GPU 0" in subprocess.run([smi, "-L"], capture_output=True).stdout:
        config.available_features.add("gpu")
        query = [smi, "--id=0", "--query-gpu=compute_cap", "--format=csv,noheader"]
        capability = float(subprocess.check_output(query))
        if capability >= 8:
            config.available_features.add("async-copies")
        if capability >= 9:
            config.available_features.add("clusters")
        for module in ("torch", "cupy", "pycuda"):
            find = f"import importlib.util as u; exit(not u.find_spec('{module}'))"
            if subprocess.run(["python3", "-c", find]).returncode == 0:
                config.available_features.add(module.replace("torch", "pytorch"))
