// Finds the files whose text has an identifier in it.

#ifndef CUDA_INDEX_PROJECT_WORDINDEX_H
#define CUDA_INDEX_PROJECT_WORDINDEX_H

#include "llvm/ADT/StringRef.h"
#include <set>
#include <string>
#include <vector>

namespace cuda_index {

/// Comments and strings count. It keeps only hashes, so once in a long while it
/// names a file that lacks the word.
class WordIndex {
public:
  void add(const std::string &File, llvm::StringRef Text);
  std::set<std::string> filesWith(llvm::StringRef Word) const;
  const std::vector<std::string> &files() const { return Files; }

private:
  struct Entry {
    uint32_t Hash, File;
    /// The entry before it in its bucket.
    uint32_t Previous;
  };

  std::vector<std::string> Files;
  /// The first is there so that the position 0 can mean "none".
  std::vector<Entry> Entries = {{}};
  /// The latest entry of each bucket.
  std::vector<uint32_t> Buckets;
};

} // namespace cuda_index

#endif
