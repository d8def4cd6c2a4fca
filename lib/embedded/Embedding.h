// Finds the CUDA programs inside other files: Python, notebooks, and the
// strings of C++ files. Nothing in them is run.

#ifndef CUDA_INDEX_EMBEDDED_EMBEDDING_H
#define CUDA_INDEX_EMBEDDED_EMBEDDING_H

#include "embedded/Notebook.h"
#include <set>

namespace cuda_index {

/// One translation unit.
struct EmbeddedProgram {
  /// What the user wrote and, from HostAt on, the host code that comes from
  /// elsewhere. A launch in another language is restated there in C++.
  MappedText Source;
  unsigned HostAt = ~0U;
  /// In nvcc's spelling.
  std::vector<std::string> Flags;
  /// The kernels whose launches are all in Source. Not set if that is as likely
  /// for each as in a `.cu` file.
  std::optional<std::set<std::string>> Followed;
  /// The words that take the place of holes, and those that a later step would
  /// replace. A fix must not copy them into the file.
  std::vector<std::string> Fillers;
  /// The file compiles other strings and never reads this one, which may be a
  /// draft.
  bool IsUnused = false;
};

/// A file and what is in it.
struct Embedding {
  std::string Path, Text;
  std::vector<EmbeddedProgram> Programs;
  /// What hides kernels, with its offset in the file if it has one.
  std::vector<std::pair<std::optional<unsigned>, std::string>> Problems;
  /// In a notebook, the programs' maps lead to its cells.
  std::optional<Notebook> Cells;

  unsigned originOf(const EmbeddedProgram &In, unsigned Offset) const;
  /// The offsets in \p In of what is written at \p Origin in the file.
  std::vector<unsigned> usesOf(const EmbeddedProgram &In,
                               unsigned Origin) const;
  /// The change to the file that does \p Wanted to \p In, and does nothing else
  /// to it.
  std::optional<Change> mapBack(const EmbeddedProgram &In,
                                const Change &Wanted) const;
};

/// Python or a notebook.
bool isScript(llvm::StringRef Path);

/// A quick test, which is false for nearly every file that has none.
bool mayEmbedKernels(llvm::StringRef Path, const std::string &Text);

/// Fills in each of \p Files from its path and text.
void findPrograms(llvm::MutableArrayRef<Embedding> Files);

} // namespace cuda_index

#endif
