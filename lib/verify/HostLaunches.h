// Writes down how the source computes a kernel's launches, so that the runner
// can do the same with the numbers of a real one.

#ifndef CUDA_INDEX_VERIFY_HOSTLAUNCHES_H
#define CUDA_INDEX_VERIFY_HOSTLAUNCHES_H

#include "runtime/Bundle.h"
#include <memory>

namespace clang {
class ASTContext;
class FunctionDecl;
} // namespace clang

namespace cuda_index {
class Extractor;
} // namespace cuda_index

namespace cuda_index::harness {

/// Starts the name of an Operation that is an input of the host code.
constexpr llvm::StringLiteral InputPrefix = "input ";

/// What the host code asks CUDA to allow a kernel.
struct HostLimits {
  /// Dynamic shared bytes: 0 if it does not ask, and absent if that is unknown.
  std::optional<uint64_t> SharedOptIn;
  bool MayHaveLargeClusters = true;
};

class HostCode {
public:
  explicit HostCode(clang::ASTContext &Context);
  ~HostCode();

  /// Sets Arithmetic and HostLaunches, which are numbered as in a Scenario.
  void describeLaunches(const clang::FunctionDecl &Kernel, KernelModule &Into);
  /// If the launch has a cluster attribute with constant extents.
  std::optional<Dim3> clusterOf(const clang::FunctionDecl &Kernel,
                                unsigned Launch);
  HostLimits limitsOf(const clang::FunctionDecl &Kernel, unsigned Launch);

private:
  std::unique_ptr<Extractor> Source;
};

} // namespace cuda_index::harness

#endif
