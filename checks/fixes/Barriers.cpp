// Inserts a barrier between two accesses.

#include "checks/fixes/Fixes.h"
#include "clang/AST/ParentMap.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace cuda_index {

/// The statements around \p Node that stand directly within braces, innermost
/// first, each with those braces.
static llvm::SmallVector<std::pair<const Stmt *, const CompoundStmt *>, 4>
statementsAround(const Stmt *Node, const ParentMap &Parents) {
  llvm::SmallVector<std::pair<const Stmt *, const CompoundStmt *>, 4> Result;
  for (const Stmt *Parent = nullptr; Node && (Parent = Parents.getParent(Node));
       Node = Parent)
    if (const auto *Braces = dyn_cast<CompoundStmt>(Parent))
      Result.emplace_back(Node, Braces);
  return Result;
}

/// Whether the witness's first thread makes the earlier access.
static bool isFirstEarlier(const FixContext &Fixes) {
  const Fault &Found = Fixes.Found;
  for (const Loop *L : Fixes.Bound.accesses()[Found.AccessIndex].Loops)
    if (Found.Second.contains(L->Counter) &&
        Found.First.lookup(L->Counter) != Found.Second.lookup(L->Counter))
      return Found.First.lookup(L->Counter) < Found.Second.lookup(L->Counter);
  return Found.AccessIndex < Found.OtherAccess;
}

/// Whether a branch of an `#if` ends in the text from \p From to \p To. Builds
/// that leave the branch out would lose a barrier in it.
static bool endsBranch(SourceLocation From, SourceLocation To,
                       const ASTContext &Context) {
  static const llvm::Regex Directive("^[ \t]*#[ \t]*(el|endif)",
                                     llvm::Regex::Newline);
  const SourceManager &Sources = Context.getSourceManager();
  return Directive.match(Lexer::getSourceText(
      Sources.getExpansionRange({From, To}), Sources, Context.getLangOpts()));
}

void proposeBarriers(FixContext &Fixes) {
  constexpr size_t MaxPlaces = 5;
  if (Fixes.Found.differingCoordinates(Fixes.Pool) & trait::BlockIdx)
    return;
  const Access *Earlier = &Fixes.access(), *Later = &Fixes.otherAccess();
  if (!isFirstEarlier(Fixes))
    std::swap(Earlier, Later);
  // The innermost function that holds both, then its callers.
  size_t Depth = std::mismatch(Earlier->Calls.begin(), Earlier->Calls.end(),
                               Later->Calls.begin(), Later->Calls.end())
                     .first -
                 Earlier->Calls.begin();
  llvm::SmallSetVector<std::pair<const Stmt *, const FunctionDecl *>, 8>
      Anchors;
  llvm::SmallPtrSet<const Stmt *, 2> Conditional;
  for (size_t Level = Depth + 1; Level-- > 0;) {
    auto SiteOf = [&](const Access *A) {
      return Level < A->Calls.size() ? A->Calls[Level] : A->Site;
    };
    const FunctionDecl *In = Fixes.Places.function(SiteOf(Earlier));
    if (!In || In != Fixes.Places.function(SiteOf(Later)))
      continue;
    ParentMap Parents(In->getBody());
    auto Before = statementsAround(Fixes.Places.stmt(SiteOf(Earlier)), Parents),
         After = statementsAround(Fixes.Places.stmt(SiteOf(Later)), Parents);
    llvm::SmallPtrSet<const Stmt *, 8> Alike;
    for (const Access &A : Fixes.Code.Accesses)
      if (A.ArrayIndex == Earlier->ArrayIndex && A.Kind == Earlier->Kind)
        for (auto [Holder, Braces] :
             statementsAround(Fixes.Places.stmt(SiteOf(&A)), Parents))
          Alike.insert(Holder);
    for (auto [Own, Braces] : Before) {
      const auto *Other =
          llvm::find_if(After, [&, Same = Braces](const auto &Entry) {
            return Entry.second == Same;
          });
      if (Other == After.end())
        continue;
      // Right after the one and those like it, or as late as it can be: just
      // before the other, or at the end of the loop's body.
      const auto *Mine = llvm::find(Braces->body(), Own),
                 *Theirs = llvm::find(Braces->body(), Other->first),
                 *End = Theirs > Mine ? Theirs : Braces->body_end();
      while (Mine + 1 < End && Alike.contains(Mine[1]))
        ++Mine;
      for (const Stmt *Anchor : {*Mine, End[-1]}) {
        Anchors.insert({Anchor, In});
        if (endsBranch(Anchor->getEndLoc(),
                       Theirs > Mine ? (*Theirs)->getBeginLoc()
                                     : Braces->getRBracLoc(),
                       Fixes.Context))
          Conditional.insert(Anchor);
      }
    }
  }
  for (Scope Among : {Scope::Block, Scope::Tile})
    for (auto [Anchor, In] : Anchors.getArrayRef().take_front(MaxPlaces)) {
      Patch Edits;
      Edits.Barriers.push_back({Anchor, /*After=*/true, Among});
      Edits.Functions.insert(In);
      Fixes.propose({std::move(Edits),
                     Among == Scope::Block ? "wait for the block here"
                                           : "wait for the warp here",
                     Conditional.contains(Anchor)
                         ? "if every build takes this branch of the '#if'"
                         : ""});
    }
}

} // namespace cuda_index
