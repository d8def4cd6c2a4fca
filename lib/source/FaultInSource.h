// A fault with the kernel, launch and source that it was found in.

#ifndef CUDA_INDEX_SOURCE_FAULTINSOURCE_H
#define CUDA_INDEX_SOURCE_FAULTINSOURCE_H

#include "analysis/Fault.h"
#include "extract/Extractor.h"
#include "facts/BoundKernel.h"
#include "source/SourceOrigins.h"

namespace cuda_index {

struct FaultInSource {
  FaultInSource(Extractor &Source, const clang::FunctionDecl *Function,
                const Fault &Found)
      : Pool(Source.pool()), Places(Source.sites()), Context(Source.context()),
        Function(Function), Code(Source.summaryOf(Function)), Found(Found),
        Launches(Source.launchesOf(Function)),
        Bound(Pool, Code,
              Found.LaunchIndex == NoIndex
                  ? nullptr
                  : &Launches[Found.LaunchIndex].Summary) {}

  const Access &access() const {
    assert(Found.AccessIndex != NoIndex && "the fault is in the launch");
    return Code.accessAt(Found.AccessIndex);
  }
  const Access &otherAccess() const {
    assert(Found.OtherAccess != NoIndex && "one thread shows the fault");
    return Code.accessAt(Found.OtherAccess);
  }
  const Array &array() const { return Code.arrayAt(Found.AccessIndex); }
  /// For a thread of the witness, whose launch may be wider than the source's.
  std::optional<int64_t> valueAt(Term Raw, const Valuation &Thread) {
    return cuda_index::valueOf(
        Bound.bind(withExtents(Pool, Raw, Found.Extents)), Thread);
  }

  TermPool &Pool;
  const Sites &Places;
  const clang::ASTContext &Context;
  const clang::FunctionDecl *const Function;
  const Kernel &Code;
  const Fault &Found;
  const llvm::ArrayRef<FoundLaunch> Launches;
  BoundKernel Bound;
};

} // namespace cuda_index

#endif
