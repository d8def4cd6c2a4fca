// Writes a patch out as edits to the text.

#ifndef CUDA_INDEX_SOURCE_EDITS_H
#define CUDA_INDEX_SOURCE_EDITS_H

#include "extract/Patch.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/Diagnostic.h"

namespace cuda_index {

/// Nothing if any of it lies in a system header or across the edge of a macro,
/// or if two edits overlap.
std::optional<std::vector<clang::FixItHint>>
editsOf(const Patch &Edits, const TermPool &Pool,
        const clang::ASTContext &Context);

/// Whether \p E is written in a macro's definition, not where that is used.
bool isInMacroBody(const clang::Expr *E, const clang::ASTContext &Context);

/// The text of \p E on one line; empty if it cannot be told.
std::string spellingOf(const clang::Expr *E, const clang::ASTContext &Context);

/// What `x += e`, `x = x + e` or `++x` adds to, and adds; null for 1.
struct Addition {
  const clang::Expr *Place, *Amount;
};
std::optional<Addition> asAddition(const clang::Expr *E,
                                   const clang::ASTContext &Context);

} // namespace cuda_index

#endif
