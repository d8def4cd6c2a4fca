#include "policy/PatchReach.h"
#include "extract/Syntax.h"
#include "facts/InputSampler.h"
#include "source/Edits.h"
#include "source/SourceOrigins.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"
#include "llvm/ADT/StringMap.h"

using namespace clang;

namespace cuda_index {

bool isEdited(const Patch &Edits, const FunctionDecl *Function) {
  return llvm::any_of(Edits.Functions, [&](const FunctionDecl *Edited) {
    return Edited->getLocation() == Function->getLocation();
  });
}

std::vector<const FunctionDecl *> affectedBy(AnalysisCache &Analyses,
                                             const Patch &Edits,
                                             const FunctionDecl *Faulty) {
  Extractor &Source = Analyses.Source;
  const SourceManager &Sources = Source.context().getSourceManager();
  auto IsEdited = [&](const FunctionDecl *Function) {
    return isEdited(Edits, Function);
  };
  auto IsTarget = [&](const Origin &At) {
    SourceLocation Loc = Sources.getFileLoc(At.Source->getBeginLoc());
    return llvm::any_of(
        Edits.Replacements, [&](const Patch::Replacement &Edit) {
          return !(Loc < Sources.getFileLoc(Edit.Target->getBeginLoc())) &&
                 !(Sources.getFileLoc(Edit.Target->getEndLoc()) < Loc);
        });
  };
  auto Feeds = [&](const FoundLaunch &Entry) {
    llvm::SmallVector<Term, 16> Roots(ArrayRef<Term>(Entry.Summary.Extents));
    for (const Argument &Actual : Entry.Summary.Arguments)
      Roots.append({Actual.Value, Actual.Allocated});
    return llvm::any_of(originsOf(Source.sites(), Roots), IsTarget);
  };
  // An edit to a macro reaches every kernel that uses it.
  llvm::SmallDenseSet<SourceLocation, 2> InMacros;
  for (const Patch::Replacement &Edit : Edits.Replacements)
    if (isInMacroBody(Edit.Target, Source.context()))
      InMacros.insert(Sources.getSpellingLoc(Edit.Target->getBeginLoc()));
  auto UsesMacro = [&](const FunctionDecl *Function) {
    bool Found = false;
    forEachStmt(InMacros.empty() ? nullptr : Function->getBody(),
                [&](const Stmt *Node) {
                  Found |= InMacros.contains(
                      Sources.getSpellingLoc(Node->getBeginLoc()));
                  return !Found;
                });
    return Found;
  };
  bool InKernelOnly = llvm::all_of(Edits.Functions, isKernel);
  // An edit to a launcher reaches only the runs of host code that enter it.
  const bool InLauncherOnly =
      llvm::all_of(Edits.Functions, [&](const FunctionDecl *Edited) {
        return Source.index().leadsToLaunch(Edited);
      });
  llvm::SmallPtrSet<const FunctionDecl *, 4> Roots;
  for (const FoundLaunch &Entry : Source.launchesOf(Faulty))
    Roots.insert(Entry.Root);
  auto IsFed = [&](const FoundLaunch &Entry) {
    return (!InLauncherOnly || Roots.contains(Entry.Root)) && Feeds(Entry);
  };
  std::vector<const FunctionDecl *> Affected{Faulty};
  for (const FunctionDecl *Function : InKernelOnly &&InMacros.empty()
                                          ? Analyses.familyOf(Faulty)
                                          : Source.kernels())
    if (Function != Faulty &&
        (UsesMacro(Function) ||
         (InKernelOnly
              ? IsEdited(Function)
              : (Analyses.of(Function)
                     ? llvm::any_of(Source.functionsOf(Function), IsEdited)
                     : Function->getLocation() == Faulty->getLocation()) ||
                    llvm::any_of(Source.launchesOf(Function), IsFed))))
      Affected.push_back(Function);
  return Affected;
}

static bool readsBuiltin(const Formula &F) {
  return (F.Value && !F.Value->IsConstant) ||
         llvm::any_of(F.Parts, readsBuiltin);
}

/// Whether an edited expression also computes a value that \p Code stores.
static bool computesStoredValues(const Sites &Places, const Kernel &Code,
                                 const Patch &Edits) {
  llvm::SmallVector<Term, 16> Indices, Values;
  for (const Access &A : Code.Accesses) {
    Indices.append({A.Offset, A.Guard});
    if (A.Kind != Access::Load)
      Values.push_back(A.Value);
  }
  llvm::SmallPtrSet<Term, 32> Indexing;
  for (const Origin &At : originsOf(Places, Indices))
    Indexing.insert(At.Value);
  return anyPart(Values, [&](Term T) {
    return T->Kind == Op::Mark && !Indexing.contains(T) &&
           llvm::any_of(Edits.Replacements,
                        [&](const Patch::Replacement &Edit) {
                          return Edit.Target == Places.expr(T->Tag);
                        });
  });
}

/// Whether host code also calls \p Helper for a number that is no extent of a
/// launch, and no part of an index in \p Code.
static bool hasOtherCalls(Extractor &Source, const Kernel &Code,
                          const FunctionDecl *Helper) {
  const Functions::Facts *Known = Source.index().factsOf(Helper);
  if (!Known)
    return false;
  llvm::SmallVector<Term, 16> Indices;
  for (const Access &A : Code.Accesses)
    Indices.append({A.Offset, A.Guard});
  for (const FunctionDecl *Function : Source.kernels())
    for (const FoundLaunch &Entry : Source.launchesOf(Function))
      llvm::append_range(Indices, Entry.Summary.Extents);
  llvm::SmallPtrSet<const Expr *, 32> Indexing;
  for (const Origin &At : originsOf(Source.sites(), Indices))
    Indexing.insert(At.Source);
  bool Found = false;
  for (const FunctionDecl *User : Known->Users)
    forEachStmt(User->getBody(), [&](const Stmt *Node) {
      const auto *Call = dyn_cast<CallExpr>(Node);
      Found |= Call && Call->getDirectCallee() &&
               Call->getDirectCallee()->getDefinition() == Helper &&
               Call->getType()->isIntegerType() && !Indexing.contains(Call);
      return !Found;
    });
  return Found;
}

bool changesOtherUses(Extractor &Source, const Patch &Edits,
                      const FunctionDecl *Faulty) {
  const Kernel &Code = Source.summaryOf(Faulty);
  return llvm::any_of(Edits.Functions, [&](const FunctionDecl *Helper) {
    if (isKernel(Helper) || Source.index().leadsToLaunch(Helper))
      return false;
    if (!llvm::is_contained(Source.functionsOf(Faulty), Helper))
      return hasOtherCalls(Source, Code, Helper);
    if (Helper->hasAttr<CUDAHostAttr>() && !isLambdaCallOperator(Helper) &&
        llvm::any_of(Edits.Replacements, [](const Patch::Replacement &Edit) {
          return readsBuiltin(Edit.With);
        }))
      return true;
    return computesStoredValues(Source.sites(), Code, Edits);
  });
}

/// The integers that go into a value, apart from the addresses that it loads.
static llvm::SmallVector<int64_t, 8> integersIn(Term Value,
                                                const Valuation &Thread) {
  llvm::SmallVector<int64_t, 8> Result;
  walk(Value, [&](Term T) {
    if (T->has(trait::Opaque))
      return T->Kind != Op::Opaque || T->Tag != LoadTag;
    if (T->has(trait::Coordinates | trait::Counter) && !T->IsPointer)
      Result.push_back(evaluate(T, Thread).Bits);
    return false;
  });
  llvm::sort(Result);
  Result.erase(llvm::unique(Result), Result.end());
  return Result;
}

bool changesStoredValues(BoundKernel &Before, BoundKernel &After) {
  TermPool &Pool = Before.Pool;
  InputSampler OldSamples(Before);
  const Valuation *Old = OldSamples.in(SampleKind::Ragged);
  if (!Old)
    return false;
  // The patched code has inputs of its own, with the same names.
  llvm::StringMap<int64_t> Named;
  for (auto [Input, Value] : *Old)
    Named[Pool.info(Input).Name] = Value;
  Valuation New;
  for (Term Input : InputRoles(After).All)
    New[Input] = Old->contains(Input) ? Old->lookup(Input)
                                      : Named.lookup(Pool.info(Input).Name);

  // The last thread of the first block, then of the second.
  for (int64_t Block : {0, 1}) {
    Valuation Mine = *Old, Theirs = New;
    for (unsigned C : {ThreadX, BlockX}) {
      int64_t Last = valueOf(Before.extents()[C], Mine).value_or(1) - 1;
      Mine[Pool.coordinate(C)] = Theirs[Pool.coordinate(C)] =
          C == BlockX ? std::min(Block, Last) : Last;
    }
    for (auto [Was, Is] : llvm::zip_equal(Before.accesses(), After.accesses()))
      if (!Was.isLoad() && Before.isGlobal(Was) &&
          Was.Offset->has(trait::BlockIdx) && !Was.Offset->has(trait::Opaque) &&
          evaluate(Was.Offset, Mine) == evaluate(Is.Offset, Theirs) &&
          integersIn(Before.bind(Was.Source->Value), Mine) !=
              integersIn(After.bind(Is.Source->Value), Theirs))
        return true;
  }
  return false;
}

} // namespace cuda_index
