- id: cuda-index
  name: cuda-index
  description: Find faulty CUDA index formulas.
  entry: tools/pre-commit-hook.sh
  language: script
  files: \.(cuh?|hip|h|hh|hpp|hxx|inl|cc|cpp|cxx|py|ipynb)$
  # cuda-index runs files in parallel itself, and reports a header once.
  require_serial: true

- id: cuda-index-fix
  name: cuda-index --fix
  description: Find faulty CUDA index formulas and apply the certain fixes.
  entry: tools/pre-commit-hook.sh --fix
  language: script
  files: \.(cuh?|hip|h|hh|hpp|hxx|inl|cc|cpp|cxx|py|ipynb)$
  require_serial: true
