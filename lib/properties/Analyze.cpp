#include "properties/Analyze.h"
#include "properties/Properties.h"
#include <set>

namespace cuda_index {

/// All that the properties see of a launch. Launches that agree in it get the
/// same answer.
static std::vector<Term> signatureOf(BoundKernel &Bound) {
  std::vector<Term> Parts(Bound.extents().begin(), Bound.extents().end());
  for (const Parameter &Formal : Bound.Code.Parameters)
    Parts.push_back(Bound.bind(Formal.Symbol));
  for (const Array &Target : Bound.Code.Arrays)
    Parts.push_back(Bound.sizeOf(Target));
  for (const Argument &Actual : Bound.Host->Arguments)
    Parts.push_back(Bound.Pool.constant(Actual.Shares));
  TermSet Inputs = symbolsOf(Parts);
  for (Term Condition : Bound.conditions())
    if (intersect(symbolsOf(Condition), Inputs))
      Parts.push_back(Condition);
  Parts.push_back(Bound.Pool.constant(int64_t{Bound.Host->Site} * 2 +
                                      Bound.Host->hasCompanion()));
  return Parts;
}

static void worsenAll(Analysis &Result, const char *Reason) {
  for (Question Asked : AllQuestions)
    for (Verdict &Old : Result[Asked])
      if (Old.Kind < Grade::DataDependent)
        Old = {Grade::Unknown, Reason};
}

/// Whether \p Target may be a second way into the memory of \p Actual.
static bool isSecondWay(BoundKernel &Bound, const Argument &Actual,
                        const Array &Target) {
  if (Target.Where != Space::Global || Bound.argumentFor(Target))
    return false;
  return Actual.Shares == Argument::Pointees ||
         (Actual.Shares == Argument::Variable &&
          Target.Name == Bound.Pool.info(Actual.Buffer).Name);
}

/// The properties take arrays, and the elements of each, to lie apart.
static void doubtOverlaps(CheckContext &Case) {
  BoundKernel &Bound = Case.Bound;
  for (const Argument &Actual : Bound.Host->Arguments) {
    if (Actual.Shares == Argument::None)
      continue;
    llvm::SmallSetVector<unsigned, 4> Arrays;
    for (auto [Index, Target] : llvm::enumerate(Bound.Code.Arrays))
      if (!Bound.accessesOf(Index).empty() &&
          (Bound.argumentFor(Target) == &Actual
               ? Actual.Shares != Argument::Pointees
               : isSecondWay(Bound, Actual, Target)))
        Arrays.insert(Index);
    const bool IsWithin = Actual.Shares == Argument::Elements;
    if (Arrays.size() < 2 && !IsWithin)
      continue;
    const Verdict Doubt{Grade::Unknown,
                        IsWithin ? "the tensor's elements may share memory"
                                 : "the launch makes two arrays share memory"};
    for (unsigned Index : Arrays)
      for (const BoundAccess *A : Bound.accessesOf(Index)) {
        Case.grade(Question::Unique, *A, Doubt);
        Case.grade(Question::Unraced, *A, Doubt);
      }
  }
}

/// Two pointers into one buffer are fine if their accesses keep apart.
static void doubtParts(CheckContext &Case) {
  BoundKernel &Bound = Case.Bound;
  TermPool &Pool = Case.Pool;
  Budget Work = Case.budget();
  for (const BoundAccess &Write : Bound.accesses()) {
    const Argument *Mine = Bound.argumentFor(Bound.arrayOf(Write));
    if (Write.isLoad() || Write.isDead() || !Mine || !Mine->Buffer)
      continue;
    for (auto [Index, Target] : llvm::enumerate(Bound.Code.Arrays)) {
      const Argument *Theirs = Bound.argumentFor(Target);
      if (!Theirs || Theirs->Buffer != Mine->Buffer ||
          Bound.bind(Theirs->Offset) == Bound.bind(Mine->Offset))
        continue;
      auto EndsBefore = [&](const BoundAccess *A, const Argument *Own,
                            const Argument *Next) {
        return Case.Proofs.proves(
            Bound.bind(Pool.atMost(
                Pool.add(Pool.wide(A->Offset), Own->Offset),
                Pool.sub(Next->Offset, Pool.constant(A->Source->Bytes)))),
            *A, {}, Work);
      };
      if (!EndsBefore(&Write, Mine, Theirs) &&
          !llvm::all_of(Bound.accessesOf(Index), [&](const BoundAccess *A) {
            return EndsBefore(A, Theirs, Mine);
          }))
        for (Question Asked : {Question::Unique, Question::Unraced})
          Case.grade(
              Asked, Write,
              {Grade::Unknown, "the launch makes two arrays share memory"});
    }
  }
}

/// The proofs are about one grid, with no axis that the kernel ignores.
static void doubtGrid(CheckContext &Case) {
  BoundKernel &Bound = Case.Bound;
  Verdict Doubt;
  for (unsigned C = 0; C < NumCoordinates; ++C)
    if (Term Extent = bare(Bound.Host->Extents[C]);
        Bound.extents()[C]->is(1) && Extent->Kind == Op::Symbol)
      Doubt.worsen(
          {Grade::HoldsIf,
           "",
           {{Need::Capacity,
             Case.Pool.equal(Extent, Case.Pool.constant(1, Extent->Type))}}});
  if (Bound.Host->IsFromDevice)
    Doubt = {Grade::Unknown, "several threads may launch the kernel at once"};
  for (const BoundAccess &A : Bound.accesses())
    if (A.isStore() && !A.isDead() && Bound.isGlobal(A))
      Case.grade(Question::Unique, A, Doubt);
}

static bool isUnreached(const BoundKernel &Bound) {
  return llvm::any_of(Bound.conditions(), [](Term T) { return T->is(0); });
}

static void askAll(CheckContext &Case) {
  for (auto *Check :
       {checkLaunchLimits, checkStores, checkRepetition, checkSplits,
        checkBounds, checkRows, checkRanges, checkLoops, checkWrapping,
        checkRaces, checkBarriers, checkInitialised})
    Check(Case);
  if (!Case.Bound.Host)
    return;
  doubtOverlaps(Case);
  doubtParts(Case);
  doubtGrid(Case);
}

/// Keeps only the proofs that also hold under \p Cover.
static void weakenBy(const CheckContext &Like, const Launch *Cover) {
  Analysis Other(Like.Bound.Code);
  CheckContext Case(Like, Cover, Other);
  if (isUnreached(Case.Bound))
    return;
  askAll(Case);
  for (Question Asked : AllQuestions)
    for (auto [Old, New] : llvm::zip_equal(Like.Result[Asked], Other[Asked]))
      if (Old.Kind < Grade::DataDependent)
        Old.worsen(New.Kind < Grade::DataDependent
                       ? New
                       : Verdict{Grade::Unknown,
                                 "code that was not followed may launch the "
                                 "kernel in another way"});
}

Analysis analyze(TermPool &Pool, const Kernel &Code,
                 llvm::ArrayRef<const Launch *> Launches, Suppressions Lifted,
                 Family *Siblings) {
  constexpr int64_t PerLaunch = 20'000, PerAccess = 4000;
  Family Alone, &Shared = Siblings ? *Siblings : Alone;
  Analysis Result(Code);
  if (Code.Incomplete) {
    worsenAll(Result, Code.Incomplete);
    return Result;
  }
  // Launches that no run reaches say nothing of the kernel.
  Rewriter Simplify(Pool, Rewriter::Simplify);
  if (llvm::all_of(Launches, [&](const Launch *Host) {
        return Simplify(Host->Condition)->is(0);
      }))
    Launches = {};
  // What it takes to bind a launch and to look its answers up.
  const int64_t Share =
      PerLaunch + PerAccess * static_cast<int64_t>(Code.accessCount());
  auto MayGoOn = [&] {
    if (!Siblings || !Shared.Allowance.spent())
      return true;
    worsenAll(Result, AllowanceSpent);
    return false;
  };
  std::set<std::vector<Term>> Seen;
  uint32_t Pinned = Launches.empty() ? 0 : trait::Coordinates;
  for (size_t Index = 0; Index < std::max<size_t>(Launches.size(), 1);
       ++Index) {
    const Launch *Host = Launches.empty() ? nullptr : Launches[Index];
    if (Index > 0 && !MayGoOn()) {
      Pinned = 0;
      break;
    }
    Result.OfLaunch.emplace_back();
    CheckContext Case(Pool, Code, Host, Lifted, Shared, Result);
    if (isUnreached(Case.Bound) ||
        (Launches.size() > 1 && !Seen.insert(signatureOf(Case.Bound)).second))
      continue;
    for (unsigned C = 0; Host && C < NumCoordinates; ++C)
      if (!Host->Extents[C]->is(1))
        Pinned &= ~trait::coordinate(C);

    Shared.Allowance.grant(Share);
    size_t Earlier = Result.Faults.size();
    askAll(Case);
    for (Fault &Found : llvm::drop_begin(Result.Faults, Earlier)) {
      Found.LaunchIndex = Host ? static_cast<int>(Index) : NoIndex;
      if (Found.Given.empty())
        Case.Overall.worsen(Case.verdictFor(Found.Excuses));
    }
    Result.OfLaunch.back() = Case.Overall;
  }
  if ((Pinned & Code.Reads) &&
      llvm::none_of(Result[Question::Unique],
                    [](const Verdict &V) { return V.Kind == Grade::Faulty; })) {
    CheckContext Case(Pool, Code, Launches[0], Lifted, Shared, Result);
    checkClosedAxes(Case, Pinned);
  }
  if (!Launches.empty() && !Code.UnseenLaunches.empty()) {
    const CheckContext Case(Pool, Code, Launches[0], Lifted, Shared, Result);
    for (const Launch *Cover : Code.UnseenLaunches)
      if (Shared.Allowance.grant(Share); MayGoOn())
        weakenBy(Case, Cover);
  }
  return Result;
}

} // namespace cuda_index
