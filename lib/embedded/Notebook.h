// The code cells of a Jupyter notebook, with their places in its JSON.

#ifndef CUDA_INDEX_EMBEDDED_NOTEBOOK_H
#define CUDA_INDEX_EMBEDDED_NOTEBOOK_H

#include "embedded/MappedText.h"
#include "llvm/Support/Error.h"

namespace cuda_index {

bool isNotebook(llvm::StringRef Path);

struct Notebook {
  static llvm::Expected<Notebook> parse(llvm::StringRef Json);

  struct Cell {
    /// From 1, and counting cells of every kind.
    unsigned Number;
    /// In Code.
    unsigned Begin, End;
  };

  /// The cell that has the byte at \p Origin in the JSON, and the byte's offset
  /// in that cell.
  std::optional<std::pair<Cell, unsigned>> locate(unsigned Origin) const;

  /// The cells, one after the other.
  MappedText Code;
  std::vector<Cell> Cells;
};

} // namespace cuda_index

#endif
