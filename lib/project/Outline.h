// What a file defines and names, read from its text with no preprocessing.

#ifndef CUDA_INDEX_PROJECT_OUTLINE_H
#define CUDA_INDEX_PROJECT_OUTLINE_H

#include "llvm/ADT/StringSet.h"
#include <set>
#include <string>
#include <vector>

namespace cuda_index {

/// Takes every branch of every `#if` but `#if 0`.
struct Outline {
  /// \p Text must end in a null byte, as a MemoryBuffer's and a string's do.
  explicit Outline(llvm::StringRef Text);

  struct Function {
    std::string Name;
    /// The class that it is a member of, if any.
    std::string Class;
    /// Of its name and of its closing brace.
    unsigned Offset = 0, End = 0;
    bool IsKernel = false, IsStatic = false, IsOnDevice = false;
    bool HasLaunch = false;
    /// Its head says `__global__`, and is not that of a function.
    bool IsDamaged = false;
    /// The identifiers in its body.
    llvm::StringSet<> Uses;
    /// The innermost `#if` around it, as written.
    std::string Condition;
    /// What `-D` would make the conditions around it true: "USE_CUDA=1".
    std::set<std::string> Switches;
  };

  /// Those with a body.
  std::vector<Function> Functions;
  /// The functions outside classes that are declared with no body.
  llvm::StringSet<> Prototypes;
  /// The identifiers in bodies, initializers and macros.
  llvm::StringSet<> Uses;
  /// The names that stand before `<<<`.
  llvm::StringSet<> Launched;
  /// With the identifiers in their bodies.
  llvm::StringMap<llvm::StringSet<>> Macros;
  /// The offset of `__CUDA_ARCH__` in each condition that keeps a launch to
  /// the host's pass.
  std::vector<unsigned> HostOnlyLaunches;
  /// The offsets of the brackets in each `<< <` and `>> >` of a launch.
  std::vector<std::vector<unsigned>> SplitChevrons;
  /// The offset of each `__NVCC__`.
  std::vector<unsigned> NvccTests;

  bool defines(llvm::StringRef Name) const;
  bool hasKernels() const;
};

/// Whether the file on disk has a kernel with a body.
bool definesKernels(const std::string &File);

/// Whether text in any language has the head of a kernel in it.
bool quotesKernel(llvm::StringRef Text);

/// Whether \p Text has \p Word only if it is read as UTF-16 or UTF-32.
bool hasWideWord(llvm::StringRef Text, llvm::StringRef Word);

} // namespace cuda_index

#endif
