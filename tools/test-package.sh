#!/usr/bin/env bash
# Tries what tools/package.sh built in a root that has glibc 2.28, and no LLVM,
# compiler, CUDA toolkit or network.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/setup.sh"

build=$build/package
programs=$build/old-root
glibc=$programs/x86_64-conda-linux-gnu/sysroot

[[ -d $build/dist ]] || fail "run tools/package.sh first"
conda_install "$programs" sysroot_linux-64=2.28 bubblewrap bash coreutils \
  diffutils grep gzip sed tar git python=3.11 pip setuptools wheel pre-commit

ln -sf bash "$programs/bin/sh"

checkout=$(mktemp -d)
trap 'rm -rf "$checkout"' EXIT
git clone -q "$root" "$checkout"

"$programs/bin/bwrap" --unshare-net --proc /proc --dev /dev --tmpfs /tmp \
  --ro-bind "$glibc/lib64" /lib64 --ro-bind "$programs" "$programs" \
  --symlink "$programs/bin" /bin --symlink "$programs/bin" /usr/bin \
  --ro-bind "$build/dist" /dist --ro-bind "$checkout" /checkout \
  --clearenv --setenv PATH /bin --setenv HOME /tmp --chdir /tmp \
  bash /checkout/test/Inputs/use-package.sh
say "the archive and the wheel work on glibc 2.28"
