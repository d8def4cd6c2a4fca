# shellcheck shell=bash
# Functions that install what is missing and build the project. Source this file.
#
# CUDA_INDEX_BUILD     the build folder (default: build/ in the checkout)
# CUDA_INDEX_PACKAGES  "apt" or "conda" (default: apt if it offers LLVM 22)

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${CUDA_INDEX_BUILD:-$root/build}

say() { printf 'cuda-index: %s\n' "$*" >&2; }

fail() {
  say "error: $*"
  exit 2
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    command -v sudo >/dev/null || fail "run this as root: $*"
    sudo "$@"
  fi
}

apt_has_installed() {
  [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

apt_update_once() {
  [[ ${apt_is_updated:-} ]] && return
  say "updating apt's package lists"
  # One unreachable source should not stop an install from the others.
  as_root apt-get update -qq >&2 || true
  apt_is_updated=1
}

apt_offers_llvm() {
  command -v apt-get >/dev/null || return
  apt_has_installed libclang-22-dev && return
  ((EUID == 0)) || command -v sudo >/dev/null || return
  apt_update_once
  apt-cache show libclang-22-dev >/dev/null 2>&1
}

apt_install() {
  local package missing=()
  for package; do
    apt_has_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing with apt: ${missing[*]}"
  apt_update_once
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}

conda_client() {
  type -P micromamba || type -P mamba || type -P conda
}

# conda_record PREFIX PACKAGE: prints the file that describes it, if installed.
conda_record() {
  compgen -G "$1/conda-meta/${2%%=*}-[0-9]*.json" | grep -E "/${2%%=*}-[^-]+-[^-]+$"
}

# conda_install PREFIX PACKAGE...
conda_install() {
  local prefix=$1 package client action=install missing=()
  shift
  for package; do
    conda_record "$prefix" "$package" >/dev/null || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  client=$(conda_client) || fail "no conda client is on PATH to install ${missing[*]}"
  [[ -d $prefix/conda-meta ]] || action=create
  say "installing from conda-forge into $prefix: ${missing[*]}"
  "$client" "$action" -q -y -p "$prefix" --override-channels -c conda-forge \
    "${missing[@]}" >&2
}

choose_packages() {
  if [[ ${CUDA_INDEX_PACKAGES:-} ]]; then
    packages=$CUDA_INDEX_PACKAGES
  elif [[ -d $build/conda ]]; then
    packages=conda
  elif apt_offers_llvm; then
    packages=apt
  elif conda_client >/dev/null; then
    packages=conda
  else
    fail "LLVM 22 is needed, and neither apt nor a conda client can install it;" \
      "see docs/install.md"
  fi
}

# install_packages APT_PACKAGE... -- CONDA_PACKAGE...
install_packages() {
  local for_apt=()
  while [[ $1 != -- ]]; do
    for_apt+=("$1")
    shift
  done
  shift
  [[ ${packages:-} ]] || choose_packages
  case $packages in
  apt) apt_install "${for_apt[@]}" ;;
  conda)
    conda_install "$build/conda" "$@"
    PATH=$build/conda/bin:$PATH
    ;;
  *) fail "CUDA_INDEX_PACKAGES is '$packages'; it must be apt or conda" ;;
  esac
}

conda_build_packages=(cmake ninja clangxx=22 lld=22 clangdev=22 clang-tools=22
  llvmdev=22 zlib zstd libxml2-devel python)

install_build_packages() {
  install_packages cmake ninja-build g++ clang-22 lld-22 clang-tidy-22 clangd-22 \
    clang-tools-22 clang-format-22 libclang-22-dev llvm-22-dev llvm-22-tools python3 -- \
    "${conda_build_packages[@]}"
}

# configure CMAKE_OPTION...
configure() {
  local llvm=/usr/lib/llvm-22 first=()
  [[ $packages == conda ]] && llvm=$build/conda
  # With relative paths, one checkout can reuse the objects of another.
  command -v ccache >/dev/null &&
    export CMAKE_CXX_COMPILER_LAUNCHER="env;CCACHE_BASEDIR=$root;ccache"
  # A folder that is already configured keeps its generator and compiler.
  [[ -f $build/CMakeCache.txt ]] || first=(
    -G Ninja -DCMAKE_PREFIX_PATH="$llvm"
    -DCMAKE_C_COMPILER="$llvm/bin/clang" -DCMAKE_CXX_COMPILER="$llvm/bin/clang++"
    -DCMAKE_{EXE,MODULE}_LINKER_FLAGS=-fuse-ld=lld
  )
  # CMake would not find the librt that CUDA's runtime needs.
  [[ $packages == conda ]] &&
    first+=(-DCMAKE_LIBRARY_PATH="$llvm/$(uname -m)-conda-linux-gnu/sysroot/usr/lib64")
  cmake -S "$root" -B "$build" --log-level=WARNING "${first[@]}" "$@" >&2
}

compile() {
  cmake --build "$build" --parallel "$(nproc)"
}
