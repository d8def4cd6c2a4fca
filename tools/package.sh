#!/usr/bin/env bash
# Builds an archive and a Python wheel that need nothing but glibc 2.28, and
# writes them to build/package/dist.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/setup.sh"

build=$build/package
packages=conda
toolchain=$build/conda
tree=$build/tree

[[ $(uname -m) == x86_64 ]] || fail "packages can be built only on x86-64"

# conda-forge's LLVM runs on an older glibc than any distribution's. CUDA 12
# lets the runner work with the drivers of both CUDA 12 and 13.
install_toolchain() {
  conda_install "$toolchain" "${conda_build_packages[@]}" sysroot_linux-64=2.28 \
    lib{gcc,stdcxx}-devel_linux-64=14 zstd-static wheel cuda-version=12.9 \
    cuda-{cudart-static,cudart-dev,cupti-dev,driver-dev,nvcc-tools} \
    cuda-crt-dev_linux-64
  PATH=$toolchain/bin:$PATH
}

# The programs hold code or headers of these packages.
copy_licences() {
  local package cached
  for package in llvmdev sysroot_linux-64 kernel-headers_linux-64 zlib \
    zstd-static cuda-cudart-static_linux-64; do
    cached=$(python -c 'import json, sys
print(json.load(sys.stdin)["link"]["source"])' <"$(conda_record "$toolchain" "$package")")
    mkdir -p "$1/$package"
    cp -r "$cached/info/licenses/." "$1/$package"
  done
  cp -r "$toolchain/share/licenses/libstdc++" "$1"
}

write_archive() {
  tar --create --gzip --file "$build/dist/$1.tar.gz" --directory "$tree" \
    --transform "s|^|$1/|" --sort=name --owner=0 --group=0 bin libexec share
}

# pip puts `scripts` on PATH and `data` in the folder above, so the installed
# tree is the archive's, and the programs start with no Python in between.
write_wheel() {
  local name=cuda_index-$1 folder=$build/wheel
  mkdir -p "$folder/$name".{data/data,dist-info}
  cp -r "$tree/bin" "$folder/$name.data/scripts"
  cp -r "$tree"/{libexec,share} "$folder/$name.data/data"
  printf '%s\n' 'Metadata-Version: 2.1' 'Name: cuda-index' "Version: $1" \
    'Summary: Finds faulty CUDA index formulas' >"$folder/$name.dist-info/METADATA"
  printf '%s\n' 'Wheel-Version: 1.0' 'Root-Is-Purelib: false' \
    'Tag: py3-none-manylinux_2_28_x86_64' >"$folder/$name.dist-info/WHEEL"
  wheel pack --dest-dir "$build/dist" "$folder" >/dev/null
}

install_toolchain
configure -DBUILD_TESTING=OFF -DCUDA_INDEX_SELF_CONTAINED=ON \
  -DCUDAToolkit_ROOT="$toolchain"
compile >&2

rm -rf "$tree" "$build"/{dist,wheel}
mkdir "$build/dist"
cmake --install "$build" --prefix "$tree" --strip >/dev/null
copy_licences "$tree/share/cuda-index/licences"
read -r _ version _ < <("$tree/bin/cuda-index" --version)
write_archive "cuda-index-$version-linux-x86_64"
write_wheel "$version"
ls -d "$build"/dist/*
