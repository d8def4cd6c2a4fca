#!/usr/bin/env bash
# Uses the archive and the wheel as a user would. tools/test-package.sh runs
# this in a bare root, with the packages in /dist and the sources in /checkout.
set -euxo pipefail
inputs=/checkout/test/Inputs

python -c 'import os; assert os.confstr("CS_GNU_LIBC_VERSION") == "glibc 2.28"'
for package in /dist/*; do
  (($(stat -c %s "$package") < 100 * 1000 * 1000))
done

# use PREFIX: each program finds the fault in a file that needs C++ headers.
use() {
  (echo '#include <vector>' && cat $inputs/faulty.cu) >k.cu
  $inputs/expect-exit.sh 1 "$1/bin/cuda-index" check k.cu | grep non-unique
  "$1/libexec/cuda-index/clang-tidy" '-checks=cuda-index-*' k.cu -- | grep non-unique
  python $inputs/edit_over_lsp.py "$1" k.cu | grep 'page: non-unique.md'
  "$1/bin/cuda-index" explain non-unique | grep Example
  $inputs/expect-exit.sh 1 "$1/bin/cuda-index" check k.py | grep non-unique
  rm -rf bundle
  "$1/bin/cuda-index" verify --bundle bundle k.cu
  # With no GPU, the runner gets as far as saying so.
  $inputs/expect-exit.sh 3 "$1/bin/cuda-index-run" bundle 2>&1 | grep -E 'GPU|driver'
  "$1/bin/cuda-index" check --fix k.cu
  sed 1d k.cu | cmp - $inputs/fixed.cu
}

(echo 'source = r"""' && cat $inputs/faulty.cu && echo '"""') >/tmp/k.py

tar -xf /dist/*.tar.gz
mv cuda-index-* 'moved tree'
use "$PWD/moved tree"

python -m venv venv
venv/bin/pip install --no-index /dist/*.whl
use "$PWD/venv"
# pip compiles the reader of Python.
diff -r -x __pycache__ {'moved tree',venv}/share/cuda-index
diff -r {'moved tree',venv}/libexec

# refuses_the_fault: the repository's hook stops one commit and allows the next.
refuses_the_fault() {
  cp /tmp/k.py . && git add .
  $inputs/expect-exit.sh 1 git commit -m kernel 2>&1 | grep 'k.py.*non-unique'
  git rm -qf k.py
  cp $inputs/faulty.cu k.cu && git add .
  $inputs/expect-exit.sh 1 git commit -m kernel 2>&1 | grep non-unique
  cp $inputs/fixed.cu k.cu && git commit -am kernel
}

mkdir /tmp/from-url && cd /tmp/from-url
$inputs/use-hook.sh /checkout cuda-index
PATH=/tmp/venv/bin:$PATH refuses_the_fault

# Here pre-commit installs the wheel itself. With no network, it has to take
# setuptools from this Python.
mkdir /tmp/from-wheel && cd /tmp/from-wheel
$inputs/use-hook.sh /checkout cuda-index
cat >.pre-commit-config.yaml <<END
repos:
  - repo: local
    hooks:
      - id: cuda-index
        name: cuda-index
        language: python
        additional_dependencies: [$(echo /dist/*.whl)]
        entry: cuda-index check
        files: \\.(cu|py)$
        require_serial: true
END
PIP_NO_BUILD_ISOLATION=0 VIRTUALENV_SYSTEM_SITE_PACKAGES=1 refuses_the_fault
