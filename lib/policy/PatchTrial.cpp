#include "policy/PatchTrial.h"
#include "claims/Layout.h"
#include "index/Expansion.h"
#include "index/Print.h"
#include "policy/PatchReach.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuda_index {

namespace {

/// A kernel under a launch that is given a buffer, and its accesses to that.
struct BufferUser {
  BoundKernel &Bound;
  const Analysis &Verdicts;
  llvm::SmallVector<const BoundAccess *, 8> Accesses;
};

class Comparison {
public:
  Comparison(AnalysisCache &Analyses, const FunctionDecl *Function,
             const Patch &Edits, const Fault *Target)
      : Analyses(Analyses), Source(Analyses.Source), Pool(Source.pool()),
        Function(Function), Edits(Edits), Target(Target),
        Original(Source.summaryOf(Function)) {}

  TrialReport run();

private:
  bool isSame(const Fault &Old, const Fault &New) const;
  bool bringsFault();
  bool barriersAreReachedByAll(BoundKernel &New);
  void findTouched(BoundKernel &Old, BoundKernel &New);
  bool isOld(const Need &Given);
  Trial judgeTouched();
  bool anyOtherUser(Term Buffer,
                    llvm::function_ref<bool(const BufferUser &)> Test);
  bool contradictsLayout(BoundKernel &New, const BoundAccess &A);
  bool isOverrunElsewhere(BoundKernel &Old, BoundKernel &New);
  bool contradictsClaim(BoundKernel &Old, BoundKernel &New);

  const Launch *launch(bool Patched);

  AnalysisCache &Analyses;
  Extractor &Source;
  TermPool &Pool;
  const FunctionDecl *Function;
  const Patch &Edits;
  const Fault *Target;
  const Kernel &Original;
  const Analysis *Before = nullptr;
  std::optional<Kernel> Code;
  std::optional<std::vector<Launch>> Launches;
  std::optional<Analysis> After;
  /// The accesses that change, and those of them that go to other places.
  llvm::SetVector<int> Touched, Moved;
  TrialReport Report;
};

} // namespace

static SiteId siteOf(const Kernel &In, int AccessIndex) {
  return AccessIndex == NoIndex ? 0 : In.accessAt(AccessIndex).Site;
}

bool Comparison::isSame(const Fault &Old, const Fault &New) const {
  return Old.Effect == New.Effect &&
         siteOf(Original, Old.AccessIndex) == siteOf(*Code, New.AccessIndex) &&
         (Old.Effect != Harm::Race || siteOf(Original, Old.OtherAccess) ==
                                          siteOf(*Code, New.OtherAccess)) &&
         (Old.Given.empty() || Old.Given[0].Kind == New.Given[0].Kind);
}

const Launch *Comparison::launch(bool Patched) {
  size_t Index =
      Target && Target->LaunchIndex != NoIndex ? Target->LaunchIndex : 0;
  return Index >= Launches->size() ? nullptr
         : Patched ? &(*Launches)[Index]
                   : &Source.launchesOf(Function)[Index].Summary;
}

/// An excuse that the patch makes up does not mend the fault. An offset that
/// wraps now was too short to before, and is a fault of its own.
bool Comparison::bringsFault() {
  return llvm::any_of(After->Faults, [&](const Fault &New) {
    return (Target && isSame(*Target, New)) ||
           (New.isReal() && New.Effect != Harm::Wrapping &&
            llvm::none_of(Before->Faults,
                          [&](const Fault &Old) { return isSame(Old, New); }));
  });
}

/// Whether \p Test holds for all lanes of a warp or for none.
static bool keepsWarpsWhole(Term Test) {
  std::optional<UpperBound> Limit = asUpperBound(Test);
  return Limit && bare(Limit->Position)->Kind == Op::Symbol &&
         Limit->Position->has(trait::coordinate(ThreadX)) &&
         Limit->Limit->IsConstant &&
         (Limit->Limit->Value + Limit->Inclusive) % WarpSize == 0;
}

bool Comparison::barriersAreReachedByAll(BoundKernel &New) {
  for (const Patch::NewBarrier &Added : Edits.Barriers)
    for (const Barrier &Wait : Code->Barriers) {
      const Stmt *Site = Source.sites().stmt(Wait.Site);
      if (!Site || Site->getSourceRange() != Added.Anchor->getSourceRange())
        continue;
      for (Term Test : conjunctsOf(Pool, New.bind(Wait.Guard)))
        if (Test->has(trait::ThreadIdx | trait::Unsure) &&
            !(Added.Among == Scope::Tile && keepsWarpsWhole(Test)))
          return false;
    }
  return true;
}

/// The patched code has inputs of its own, with the same names, so terms are
/// compared as text. Types do not show in it.
static std::string meaningOf(TermPool &Pool, Term Bound) {
  if (!Bound)
    return "";
  Expansion Expand(Pool);
  const Polynomial Sum = Expand(Bound);
  if (!Sum.valid())
    return toString(Pool, Bound);
  llvm::SmallVector<std::string, 4> Parts;
  for (const Monomial &M : Sum.terms()) {
    llvm::SmallVector<std::string, 4> Factors{std::to_string(M.Coefficient)};
    for (AtomId Id : M.Factors.atoms())
      Factors.push_back(toString(Pool, Expand.termOf(Polynomial::atom(Id))));
    llvm::sort(Factors);
    Parts.push_back(llvm::join(Factors, "*"));
  }
  llvm::sort(Parts);
  return llvm::join(Parts, "+");
}

static std::string shapeOf(BoundKernel &Bound) {
  std::string Text;
  for (Term Extent : Bound.extents())
    Text += meaningOf(Bound.Pool, Extent) + ",";
  return Text;
}

void Comparison::findTouched(BoundKernel &Old, BoundKernel &New) {
  const bool IsRelaunched = shapeOf(Old) != shapeOf(New);
  Report.Effect = shapeOf(New) + (Edits.Atomics.empty() ? "" : "atomic");
  for (auto [Was, Is] : llvm::zip_equal(Old.allAccesses(), New.allAccesses())) {
    const std::string Place = meaningOf(Pool, Is.Offset),
                      Rest = toString(Pool, Is.Guard) +
                             meaningOf(Pool, New.sizeOf(New.arrayOf(Is)));
    Report.Effect += Place + Rest;
    if (IsRelaunched || Place != meaningOf(Pool, Was.Offset))
      Moved.insert(Is.Index);
    if (Moved.contains(Is.Index) ||
        Rest != toString(Pool, Was.Guard) +
                    meaningOf(Pool, Old.sizeOf(Old.arrayOf(Was))) ||
        (Target && Is.Index == Target->AccessIndex))
      Touched.insert(Is.Index);
  }
  // Where to widen is a matter of spelling.
  if (Target && (Target->Effect == Harm::Wrapping || !Target->Given.empty()))
    Report.Effect.clear();
}

/// Whether the kernel rested on \p Given before, or on the like of it.
bool Comparison::isOld(const Need &Given) {
  // With no launch in sight, the grid is taken to be large enough.
  if (Given.Kind == Need::Capacity && !launch(true) &&
      llvm::any_of(symbolsOf(Given.Condition), [&](Term Input) {
        return StringRef(Pool.info(Input).Name).starts_with("gridDim");
      }))
    return true;
  // Whichever way an array is laid out, its size must fit the index's type.
  if (Given.Kind == Need::NarrowOffset)
    return true;
  const std::string Words = toString(Pool, Given);
  return llvm::any_of(Before->Faults, [&](const Fault &Old) {
    return !Old.Given.empty() && toString(Pool, Old.Given) == Words;
  });
}

Trial Comparison::judgeTouched() {
  Trial Result = Trial::Proved;
  auto Judge = [&](Question Asked, int Index) {
    const Verdict &Now = (*After)[Asked][Index];
    if (Now.Kind == Grade::Faulty)
      Result = Trial::Partial;
    else if (Now.Kind > Grade::HoldsIf ||
             !llvm::all_of(Now.Given,
                           [&](const Need &Given) { return isOld(Given); }))
      Result = std::min(Result, Trial::Plausible);
  };
  // A barrier or an atomic moves nothing, and orders a whole array.
  const bool OnlyOrders = !Edits.Barriers.empty() || !Edits.Atomics.empty();
  // Threads seldom hand over through global memory, so a wrong index may be why
  // they meet there.
  const bool IsInGlobalMemory =
      !Edits.Barriers.empty() && Target &&
      Original.arrayAt(Target->AccessIndex).Where == Space::Global;
  for (Question Asked : AllQuestions)
    for (int Index = 0; Index < static_cast<int>(Code->accessCount()); ++Index)
      if (OnlyOrders
              ? Target &&
                    (IsInGlobalMemory ||
                     propertyOf(Asked) == propertyOf(Question::Unique)) &&
                    (Index == Target->AccessIndex ||
                     Index == Target->OtherAccess)
              : Touched.contains(Index))
        Judge(Asked, Index);
      else if ((*Before)[Asked][Index].Kind <= Grade::HoldsIf &&
               (*After)[Asked][Index].Kind > Grade::HoldsIf)
        Result = std::min(Result, Trial::Plausible);
  // An atomic keeps every thread's update, also one that a guard should stop.
  if (llvm::any_of(After->Faults, [&](const Fault &Left) {
        return Left.isReal() &&
               (Left.AccessIndex == NoIndex || !Edits.Atomics.empty());
      }))
    Result = std::min(Result, Trial::Plausible);
  return Result;
}

bool Comparison::anyOtherUser(
    Term Buffer, llvm::function_ref<bool(const BufferUser &)> Test) {
  for (auto [Other, Start] : Analyses.usersOf(Buffer)) {
    const Analysis *Verdicts = Other == Function ? nullptr : Analyses.of(Other);
    if (!Verdicts)
      continue;
    BoundKernel Theirs(Pool, Source.summaryOf(Other), Start);
    BufferUser User{Theirs, *Verdicts, {}};
    for (const BoundAccess &A : Theirs.accesses())
      if (const Argument *Passed = Theirs.argumentFor(Theirs.arrayOf(A));
          Passed && Passed->Buffer == Buffer)
        User.Accesses.push_back(&A);
    if (Test(User))
      return true;
  }
  return false;
}

/// The bytes from one row of a guarded access to the next, or nothing.
static std::string rowOf(Layouts &Layout, TermPool &Pool,
                         const BoundAccess &A) {
  ArrayRef<Axis> Axes = Layout.of(A).Axes;
  return Axes.size() > 1 && Axes[0].From == Axis::Guard &&
                 Axes[0].Stride != Axes[1].Stride
             ? meaningOf(Pool, Axes[1].Stride)
             : "";
}

/// Whether \p A, where the patch puts it, leaves much of its allocation unused
/// or takes its rows otherwise than another access to the buffer does.
bool Comparison::contradictsLayout(BoundKernel &New, const BoundAccess &A) {
  Prover Proofs(New);
  Layouts Layout(New, Proofs);
  if (!New.isGlobal(A) || Layout.of(A).Axes.size() < 2)
    return false;
  if (Term Bytes = New.sizeOf(New.arrayOf(A)), End = Layout.endOf(A);
      Bytes && !A.Offset->has(trait::Opaque)) {
    const std::optional<int64_t> Unused =
        End ? distanceBetween(Pool, End, Bytes) : std::nullopt;
    // A border leaves a row or two, and padding a part of every row.
    Term Slowest = Layout.of(A).Axes.back().Stride,
         Count = Layout.of(A).Axes.back().Extent;
    const bool IsBorder =
        Count && llvm::any_of(llvm::seq<int64_t>(3), [&](int64_t More) {
          return haveSameValue(
              Pool, Pool.mul(Slowest, Pool.add(Count, Pool.constant(More))),
              Bytes);
        });
    if (Unused != 0 && !IsBorder)
      return true;
  }
  const std::string Row = rowOf(Layout, Pool, A);
  auto Differs = [&](Layouts &In, const BoundAccess *Other) {
    const std::string Theirs = rowOf(In, Pool, *Other);
    return !Row.empty() && !Theirs.empty() && Theirs != Row;
  };
  if (llvm::any_of(
          New.accessesOf(A.Source->ArrayIndex),
          [&](const BoundAccess *Other) { return Differs(Layout, Other); }))
    return true;
  const Launch *Host = launch(false);
  const Argument *Passed = Host && !Row.empty()
                               ? BoundKernel(Pool, Original, Host)
                                     .argumentFor(Original.arrayAt(A.Index))
                               : nullptr;
  if (!Passed || !Passed->Buffer)
    return false;
  if (Passed->CopiedRow &&
      Row != meaningOf(Pool, Pool.constant(Passed->CopiedRow)))
    return true;
  return anyOtherUser(Passed->Buffer, [&](const BufferUser &User) {
    Prover TheirProofs(User.Bound);
    Layouts TheirLayout(User.Bound, TheirProofs);
    return llvm::any_of(User.Accesses, [&](const BoundAccess *Other) {
      return User.Verdicts[Question::Unique][Other->Index].Kind !=
                 Grade::Faulty &&
             Differs(TheirLayout, Other);
    });
  });
}

/// How long \p A takes its buffer to be.
static std::string endOf(BoundKernel &Bound, const BoundAccess &A) {
  Prover Proofs(Bound);
  return meaningOf(Bound.Pool, Layouts(Bound, Proofs).endOf(A));
}

/// Then the allocation may be what is wrong.
static bool copiesPastEnd(BoundKernel &Bound, const Argument &Passed) {
  return Passed.Copied && Passed.Allocated &&
         distanceBetween(Bound.Pool, Bound.bind(Passed.Allocated),
                         Bound.bind(Passed.Copied)) > 0;
}

/// Whether \p Was filled its allocation exactly, and \p Is does not.
static bool stopsShort(BoundKernel &Old, const BoundAccess &Was,
                       BoundKernel &New, const BoundAccess &Is) {
  Term Bytes = Old.sizeOf(Old.arrayOf(Was));
  return Bytes && endOf(Old, Was) == meaningOf(Old.Pool, Bytes) &&
         endOf(New, Is) != meaningOf(New.Pool, New.sizeOf(New.arrayOf(Is)));
}

/// Whether \p Is takes longer steps than \p Was, and no access fills in
/// between. The proof of coverage takes such steps to be meant.
static bool opensHoles(const BoundAccess &Was, BoundKernel &New,
                       const BoundAccess &Is) {
  constexpr int64_t MaxCopies = 64;
  Expansion Expand(New.Pool);
  const Polynomial Before = Expand(Was.Offset);
  const int64_t Step = Expand(Is.Offset).content(), Bytes = Is.Source->Bytes;
  if (!New.isGlobal(Is) || Is.isLoad() ||
      Step <=
          std::max({Bytes, Before.content(),
                    Expand.coefficientOf(Before, New.Pool.coordinate(ThreadX))
                        .constantTerm()}))
    return false;
  llvm::SmallDenseSet<int64_t, 8> Distances;
  for (const BoundAccess *Other : New.accessesOf(Is.Source->ArrayIndex))
    if (std::optional<int64_t> Distance =
            distanceBetween(New.Pool, Is.Offset, Other->Offset))
      Distances.insert(*Distance);
  const int64_t First = Distances.empty() ? 0 : *llvm::min_element(Distances);
  return llvm::any_of(
      llvm::seq(std::min(Step / Bytes, MaxCopies)),
      [&](int64_t Copy) { return !Distances.contains(First + Copy * Bytes); });
}

/// Whether a grid that is rounded up has an axis that \p A takes with no guard.
static bool hasUnguardedAxis(BoundKernel &Bound, const BoundAccess &A) {
  return llvm::any_of(
      llvm::seq<unsigned>(BlockX, NumCoordinates), [&](unsigned C) {
        return A.Offset->has(trait::coordinate(C)) &&
               !A.Guard->has(trait::coordinate(C)) && Bound.division(C) &&
               Bound.division(C)->RoundsUp && !Bound.extents()[C]->IsConstant;
      });
}

/// The parameters that have a say in what the kernel does.
static size_t countParametersInUse(const Kernel &Code) {
  llvm::SmallVector<Term, 32> Roots;
  for (const Access &A :
       llvm::concat<const Access>(Code.Accesses, Code.LocalAccesses))
    Roots.append({A.Offset, A.Guard, A.Value});
  const TermSet Used = symbolsOf(Roots);
  return llvm::count_if(Code.Parameters, [&](const Parameter &Formal) {
    return !Formal.Symbol->IsPointer && Used.contains(Formal.Symbol);
  });
}

/// Whether another kernel overruns the same buffer, which the patch leaves as
/// long as it was. Then the allocation may be what is wrong.
bool Comparison::isOverrunElsewhere(BoundKernel &Old, BoundKernel &New) {
  if (!Target || Target->AccessIndex == NoIndex ||
      (*Before)[Question::InBounds][Target->AccessIndex].Kind != Grade::Faulty)
    return false;
  const Array &Overrun = Original.arrayAt(Target->AccessIndex);
  const Argument *Passed = Old.argumentFor(Overrun);
  if (!Passed || !Passed->Allocated ||
      meaningOf(Pool, Old.sizeOf(Overrun)) !=
          meaningOf(Pool, New.sizeOf(Code->arrayAt(Target->AccessIndex))))
    return false;
  return anyOtherUser(Passed->Buffer, [](const BufferUser &User) {
    return llvm::any_of(User.Accesses, [&](const BoundAccess *Other) {
      return User.Verdicts[Question::InBounds][Other->Index].Kind ==
             Grade::Faulty;
    });
  });
}

/// Whether the patched code goes against something that the source says, though
/// it breaks no property.
bool Comparison::contradictsClaim(BoundKernel &Old, BoundKernel &New) {
  if (countParametersInUse(*Code) < countParametersInUse(Original) ||
      (Edits.Barriers.empty() && changesStoredValues(Old, New)) ||
      isOverrunElsewhere(Old, New))
    return true;
  // Beside a launch for the rest, the grid may be meant to stop short.
  if (Target &&
      llvm::is_contained({Harm::Overrun, Harm::Surplus}, Target->Effect) &&
      Old.Host && Old.Host->hasCompanion() && shapeOf(Old) == shapeOf(New))
    return true;
  // A host that tests a number has other uses for it than the launch.
  if (New.Host &&
      (toString(Pool, Pool.all(Old.conditions())) !=
           toString(Pool, Pool.all(New.conditions())) ||
       llvm::any_of(New.Host->Arguments, [&](const Argument &Passed) {
         return copiesPastEnd(New, Passed);
       })))
    return true;
  return llvm::any_of(Touched, [&](int Index) {
    const BoundAccess &Was = Old.allAccesses()[Index],
                      &Is = New.allAccesses()[Index];
    return (!Edits.Guards.empty() && hasUnguardedAxis(New, Is)) ||
           stopsShort(Old, Was, New, Is) || opensHoles(Was, New, Is) ||
           (Moved.contains(Index) && After->SizedByLaunch.contains(Index) &&
            endOf(Old, Was) != endOf(New, Is)) ||
           (meaningOf(Pool, Is.Offset) != meaningOf(Pool, Was.Offset) &&
            contradictsLayout(New, Is));
  });
}

TrialReport Comparison::run() {
  Before = Analyses.of(Function);
  if (!Before)
    return {Trial::Plausible};
  ArrayRef<FoundLaunch> Known = Source.launchesOf(Function);
  Code = Source.patched(Function, Edits);
  Launches = Source.patched(Known.take_front(Before->OfLaunch.size()), Edits);
  if (!Code || !Launches)
    return {};
  BoundKernel Old(Pool, Original, launch(false)),
      New(Pool, *Code, launch(true));
  if (!barriersAreReachedByAll(New))
    return {};
  After = analyze(
      Pool, *Code,
      llvm::to_vector(llvm::make_pointer_range(std::as_const(*Launches))),
      Analyses.Options.Lifted);
  if (bringsFault())
    return {};
  for (const Fault &Was : Before->Faults)
    if (llvm::none_of(After->Faults, [&](const Fault &Is) {
          return isSame(Was, Is) && (Is.isReal() || !Was.isReal());
        }))
      Report.Removes.push_back(&Was);
  Report.Result = Trial::Plausible;
  // Code that another kernel uses rightly must stay as it is.
  if (!Target && llvm::none_of(Report.Removes, std::mem_fn(&Fault::isReal)) &&
      !isEdited(Edits, Function))
    return llvm::any_of(
               Source.functionsOf(Function),
               [&](const FunctionDecl *Used) { return isEdited(Edits, Used); })
               ? TrialReport()
               : Report;
  if (Code->accessCount() != Original.accessCount()) {
    // An atomic stands for a load and a store.
    Report.Effect = "other accesses";
    if (!Edits.Atomics.empty() && Before->OfLaunch.size() >= Known.size() &&
        llvm::none_of(After->Faults, std::mem_fn(&Fault::isReal)))
      Report.Result = Trial::Proved;
    return Report;
  }
  findTouched(Old, New);
  Report.Result = judgeTouched();
  // A barrier that is not enough is worse than none: it looks like a cure.
  if (Report.Result == Trial::Partial && !Edits.Barriers.empty())
    return {};
  if (Report.Result == Trial::Proved &&
      (Before->OfLaunch.size() < Known.size() || contradictsClaim(Old, New)))
    Report.Result = Trial::Plausible;
  return Report;
}

TrialReport tryPatch(AnalysisCache &Analyses, const FunctionDecl *Function,
                     const Patch &Edits, const Fault *Target) {
  return Comparison(Analyses, Function, Edits, Target).run();
}

} // namespace cuda_index
