// Keeps what Clang says during a parse, in a form that needs no English.

#ifndef CUDA_INDEX_PROJECT_DIAGNOSTICLOG_H
#define CUDA_INDEX_PROJECT_DIAGNOSTICLOG_H

#include "clang/AST/Type.h"
#include "clang/Basic/Diagnostic.h"
#include "llvm/ADT/Sequence.h"

namespace cuda_index {

/// An error or a note.
struct Complaint {
  const clang::StoredDiagnostic &Said;
  /// Those that its message names. They live as long as the AST.
  llvm::ArrayRef<clang::QualType> Types;
  llvm::ArrayRef<clang::StoredDiagnostic> Notes;

  template <typename... Ids> bool is(Ids... Wanted) const {
    return ((Said.getID() == static_cast<unsigned>(Wanted)) || ...);
  }
};

class DiagnosticLog : public clang::DiagnosticConsumer {
public:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override {
    Entries.emplace_back(Level, Info);
    auto &Named = Types.emplace_back();
    for (unsigned Index = 0; Index < Info.getNumArgs(); ++Index)
      if (Info.getArgKind(Index) == clang::DiagnosticsEngine::ak_qualtype)
        Named.push_back(clang::QualType::getFromOpaquePtr(
            llvm::bit_cast<void *>(Info.getRawArg(Index))));
  }

  llvm::ArrayRef<clang::StoredDiagnostic> entries() const { return Entries; }
  auto complaints() const {
    return llvm::map_range(llvm::seq(Entries.size()), [this](size_t Index) {
      return Complaint{
          Entries[Index], Types[Index],
          entries().drop_front(Index + 1).take_while([](const auto &Next) {
            return Next.getLevel() == clang::DiagnosticsEngine::Note;
          })};
    });
  }

private:
  std::vector<clang::StoredDiagnostic> Entries;
  std::vector<llvm::SmallVector<clang::QualType, 2>> Types;
};

} // namespace cuda_index

#endif
