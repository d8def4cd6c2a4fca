// Precompiles the system headers that come before a file's own text.

#ifndef CUDA_INDEX_PROJECT_PRELUDE_H
#define CUDA_INDEX_PROJECT_PRELUDE_H

#include "project/MacroTraffic.h"
#include "llvm/ADT/StringSet.h"
#include <map>
#include <optional>

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace cuda_index {

struct Prelude {
  /// Whether nothing that it was built from has changed.
  bool isCurrent() const;

  /// If not, a macro of this name cannot change it.
  bool mayMention(llvm::StringRef Name) const;

  /// The precompiled header.
  std::string Path;
  /// If not, there is no file at Path, and trying again would be in vain.
  bool Compiles = false;
  /// The state of that file, of each header in it and of each folder searched.
  std::map<std::string, std::string> Stamps;
  /// The names that its `#include` and `__has_include` looked up.
  llvm::StringSet<> Lookups;
  /// Hashed and sorted.
  std::vector<uint64_t> Identifiers;
  /// Of the headers that its main file includes, and those of its base.
  MacroTraffic Macros;
};

void startFrom(const Prelude &Base, clang::CompilerInvocation &Invocation);

/// Compiles \p Invocation into the file \p Path. All its paths are absolute.
/// The file holds only what \p MainText adds to \p Base, if there is one.
std::optional<Prelude> buildPrelude(const clang::CompilerInvocation &Invocation,
                                    llvm::StringRef MainText,
                                    const Prelude *Base,
                                    const std::string &Path);

} // namespace cuda_index

#endif
