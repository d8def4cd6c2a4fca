// Tries the edits that are proposed for a fault.
//
// An edit is offered if the fault goes and none is new. It is applied only if
//
//  1. all that it touches is then proved, or keeps a limit that it had;
//  2. it contradicts no claim;
//  3. it has no rival; and
//  4. each name that it writes means what it should.

#ifndef CUDA_INDEX_POLICY_FIXVALIDATOR_H
#define CUDA_INDEX_POLICY_FIXVALIDATOR_H

#include "policy/AnalysisCache.h"
#include "source/FixContext.h"
#include "clang/Basic/Diagnostic.h"

namespace cuda_index {

struct Repair {
  std::string Description;
  std::vector<clang::FixItHint> Edits;
  /// The faults, in any kernel, that are gone after it.
  std::vector<const Fault *> Removes;
};

struct Repairs {
  /// Best first.
  std::vector<Repair> Offered;
  /// The first may be applied.
  bool IsSettled = false;
};

/// \p Found must be one of the faults of \p Function.
Repairs repairsOf(AnalysisCache &Analyses, const clang::FunctionDecl *Function,
                  const Fault &Found);

} // namespace cuda_index

#endif
