// Runs the host functions that use device memory and that the search for
// launches has not entered.

#include "extract/Extractor.h"
#include "extract/Syntax.h"
#include "extract/host/HostModel.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;

namespace cuda_index {

ArrayRef<HostBuffers> Extractor::hostBuffers() {
  if (std::exchange(HasAllBuffers, true))
    return Buffers;
  llvm::TimeTraceScope Timed("FindBuffers");
  llvm::SetVector<const FunctionDecl *> Roots;
  Roots.insert(index().memoryUsers().begin(), index().memoryUsers().end());
  for (size_t Next = 0; Next < Roots.size(); ++Next)
    Roots.set_union(index().factsOf(Roots[Next])->Users);
  // Callers know most about the buffers, so they go first.
  std::vector<const FunctionDecl *> Order(Roots.rbegin(), Roots.rend());
  std::stable_partition(Order.begin(), Order.end(), [&](const auto *Function) {
    return index().factsOf(Function)->Users.empty();
  });
  for (const FunctionDecl *Root : Order) {
    if (RunOnHost.contains(Root) || isKernel(Root))
      continue;
    HostTrace Trace = HostModel(*Shared, nullptr).run(Root);
    RunOnHost.insert(Trace.Entered.begin(), Trace.Entered.end());
    Buffers.push_back(std::move(Trace.Buffers));
  }
  return Buffers;
}

} // namespace cuda_index
