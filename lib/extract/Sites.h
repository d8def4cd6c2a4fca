// Numbers source expressions, so that summaries need not point into the AST.

#ifndef CUDA_INDEX_EXTRACT_SITES_H
#define CUDA_INDEX_EXTRACT_SITES_H

#include "facts/Summary.h"
#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"

namespace cuda_index {

class Sites {
public:
  SiteId idOf(const clang::Stmt *Node, const clang::FunctionDecl *Function) {
    auto [Entry, IsNew] = Ids.try_emplace(Node, Entries.size());
    if (IsNew)
      Entries.push_back({Node, Function});
    return Entry->second;
  }

  const clang::Stmt *stmt(SiteId Id) const { return Entries[Id].Node; }
  /// Without parentheses and implicit casts; null for a statement.
  const clang::Expr *expr(SiteId Id) const {
    const auto *E = llvm::dyn_cast_or_null<clang::Expr>(stmt(Id));
    return E ? E->IgnoreParenImpCasts() : nullptr;
  }
  const clang::FunctionDecl *function(SiteId Id) const {
    return Entries[Id].Function;
  }

private:
  struct Entry {
    const clang::Stmt *Node;
    const clang::FunctionDecl *Function;
  };
  std::vector<Entry> Entries{{nullptr, nullptr}};
  llvm::DenseMap<const clang::Stmt *, SiteId> Ids;
};

} // namespace cuda_index

#endif
