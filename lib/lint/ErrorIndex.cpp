#include "lint/ErrorIndex.h"
#include "engine/ErrorRecorder.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace cuda_index {

ErrorIndex::ErrorIndex(const SourceManager &Sources,
                       ArrayRef<StoredDiagnostic> Diagnostics)
    : Sources(Sources) {
  for (const StoredDiagnostic &Each : Diagnostics)
    if (Each.getLevel() >= DiagnosticsEngine::Error &&
        Each.getLocation().isValid() && !isHarmlessError(Each.getID()))
      Errors.push_back(&Each);
  llvm::stable_sort(Errors, [&](const auto *A, const auto *B) {
    return isBefore(A->getLocation(), B->getLocation());
  });
}

bool ErrorIndex::isBefore(SourceLocation A, SourceLocation B) const {
  return Sources.isBeforeInTranslationUnit(Sources.getExpansionLoc(A),
                                           Sources.getExpansionLoc(B));
}

size_t ErrorIndex::countBefore(SourceLocation Loc) const {
  auto IsEarlier = [&](const StoredDiagnostic *Each) {
    return isBefore(Each->getLocation(), Loc);
  };
  return llvm::partition_point(Errors, IsEarlier) - Errors.begin();
}

const StoredDiagnostic *ErrorIndex::in(SourceRange Range) const {
  if (Range.isInvalid())
    return nullptr;
  size_t Next = countBefore(Range.getBegin());
  SourceLocation End = Sources.getExpansionRange(Range).getEnd();
  return Next == Errors.size() || isBefore(End, Errors[Next]->getLocation())
             ? nullptr
             : Errors[Next];
}

const StoredDiagnostic *ErrorIndex::before(SourceLocation Loc) const {
  // What a macro's use expands to may come before \p Loc.
  size_t Count = countBefore(Sources.getExpansionRange(Loc).getEnd());
  return Count == 0 ? nullptr : Errors[Count - 1];
}

} // namespace cuda_index
