// The one entry to the analysis of a translation unit.

#ifndef CUDA_INDEX_ENGINE_ENGINE_H
#define CUDA_INDEX_ENGINE_ENGINE_H

#include "engine/Finding.h"
#include "engine/Statistics.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <memory>
#include <set>

namespace clang {
class ASTContext;
} // namespace clang

namespace cuda_index {

class QuietKernels;

/// Must not outlive its ASTContext. Engines share only what they are given.
class Engine {
public:
  /// Matches the functions in the context's traversal scope.
  explicit Engine(clang::ASTContext &Context, AnalysisOptions Options = {});
  /// Takes what definitionMatcher has already matched.
  Engine(clang::ASTContext &Context,
         llvm::ArrayRef<const clang::FunctionDecl *> Definitions,
         AnalysisOptions Options);
  ~Engine();

  /// Every kernel with a body, each template instantiation apart.
  llvm::ArrayRef<const clang::FunctionDecl *> kernels();

  /// Changes every kernel's launches as \p Wanted says, or gives it one. Call
  /// it before asking for results. An input that no launch has is an error,
  /// unless \p UsedInputs is there to collect the others.
  llvm::Error supply(Scenario Wanted,
                     std::set<std::string> *UsedInputs = nullptr);

  /// In source order.
  std::vector<Finding> findings();
  /// The same, but skips the kernels that \p Known has and adds to it. The
  /// parse began with a precompiled preamble, and \p Preamble stands for no
  /// other. Ask for nothing else.
  std::vector<Finding> findings(QuietKernels &Known, uint64_t Preamble);
  Statistics statistics();
  /// The kernels, as written, that could not be read to their end in any
  /// instantiation, each with what stopped the interpreter.
  std::vector<std::pair<const clang::FunctionDecl *, llvm::StringRef>>
  unreadKernels();
  /// One instantiation of each kernel that stores nothing in any.
  std::vector<const clang::FunctionDecl *> idleKernels();

  /// Runs worth trying besides a witness: the launch in the source, and
  /// awkward sizes that its launcher accepts.
  std::vector<Scenario> scenarios(const clang::FunctionDecl &Kernel,
                                  unsigned Launch = 0);

  /// Evaluates the host code. Inputs that \p Run leaves out get plausible
  /// values, the same on every call.
  llvm::Expected<ConcreteLaunch> instantiate(const clang::FunctionDecl &Kernel,
                                             const Scenario &Run);

private:
  struct State;
  std::unique_ptr<State> Self;
};

} // namespace cuda_index

#endif
