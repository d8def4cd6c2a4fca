// A call whose arguments have been evaluated, and tables that give library
// functions their meaning by exact name.

#ifndef CUDA_INDEX_EXTRACT_CALL_H
#define CUDA_INDEX_EXTRACT_CALL_H

#include "index/Term.h"
#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/StringSaver.h"

namespace cuda_index {

/// What a table may list a function as. All are qualified names, as
/// qualifiedNameOf spells them.
struct CalleeNames {
  /// By the class of the object that it is called on, which may have inherited
  /// it: `cooperative_groups::thread_block_tile::sync`.
  llvm::StringRef AsCalled;
  llvm::StringRef AsDeclared;
  /// For a library's function: all of its class or namespace, `cub::*`.
  llvm::StringRef Scope;
};

struct Call {
  const clang::Expr *Whole;
  /// Null if it is not known.
  const clang::FunctionDecl *Callee;
  /// The object, and its type as the source has it.
  Term This = nullptr;
  clang::QualType ThisType;
  llvm::ArrayRef<const clang::Expr *> Sources;
  /// What Interpreter::evaluate gave for each source.
  llvm::SmallVector<Term, 6> Arguments;
  CalleeNames Names;
  /// An override may run instead of the callee.
  bool IsVirtual = false;

  size_t size() const { return Sources.size(); }
  clang::QualType type() const { return Whole->getType(); }
  clang::QualType typeOf(unsigned Argument) const {
    return Sources[Argument]->getType();
  }
};

/// Works out each function's names once.
class CalleeNameCache {
public:
  CalleeNames namesOf(const clang::FunctionDecl *Callee,
                      clang::QualType ThisType);

private:
  llvm::BumpPtrAllocator Storage;
  llvm::StringSaver Saved{Storage};
  llvm::DenseMap<std::pair<const clang::Decl *, const clang::Decl *>,
                 CalleeNames>
      Known;
};

/// Calls \p Use with each name in \p Names, which are separated by spaces. As
/// in a shell, `atomic{Add,Sub}` stands for `atomicAdd atomicSub`.
void forEachName(llvm::StringRef Names,
                 llvm::function_ref<void(llvm::StringRef)> Use);

template <class Meaning> class NameTable {
public:
  NameTable(std::initializer_list<std::pair<llvm::StringRef, Meaning>> Rows) {
    for (const auto &Row : Rows)
      forEachName(Row.first, [&](llvm::StringRef Name) {
        [[maybe_unused]] bool IsNew = Entries.insert({Name, Row.second}).second;
        assert(IsNew && "a name is listed twice");
      });
  }

  const Meaning *find(llvm::StringRef Name) const {
    auto Found = Entries.find(Name);
    return Found == Entries.end() ? nullptr : &Found->second;
  }
  const Meaning *find(const CalleeNames &Names) const {
    for (llvm::StringRef Name : {Names.AsCalled, Names.AsDeclared, Names.Scope})
      if (const Meaning *Found = Name.empty() ? nullptr : find(Name))
        return Found;
    return nullptr;
  }

private:
  llvm::StringMap<Meaning> Entries;
};

/// Each function does what the call would, and returns what
/// Interpreter::evaluate should. It returns null, and does nothing, for an
/// overload that it does not know.
template <class Model>
class CallTable : NameTable<Term (*)(Model &, const Call &)> {
public:
  using NameTable<Term (*)(Model &, const Call &)>::NameTable;

  Term run(Model &M, const Call &C) const {
    const auto *Found = this->find(C.Names);
    return Found ? (*Found)(M, C) : nullptr;
  }
};

/// A table's entry for a call that changes nothing which is modelled.
template <typename Model> Term noEffect(Model &M, const Call &) {
  return M.nothing();
}

} // namespace cuda_index

#endif
