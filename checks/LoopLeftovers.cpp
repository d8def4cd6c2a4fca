// skipped-elements: a kernel's own loops leave elements undone, however it is
// launched.

#include "checks/Check.h"
#include "checks/fixes/Fixes.h"

using namespace clang;

namespace cuda_index {

static void proposeLoopVariable(FixContext &Fixes, SiteId Site) {
  const auto *For = dyn_cast<ForStmt>(Fixes.Places.stmt(Site));
  const auto *Init = For ? dyn_cast_or_null<DeclStmt>(For->getInit()) : nullptr;
  const auto *Variable = Init && Init->isSingleDecl()
                             ? dyn_cast<VarDecl>(Init->getSingleDecl())
                             : nullptr;
  const auto *Start =
      Variable && Variable->hasInit()
          ? dyn_cast<DeclRefExpr>(Variable->getInit()->IgnoreParenImpCasts())
          : nullptr;
  if (!Start)
    return;
  Patch Edits;
  for (const DeclRefExpr *Use : usesOf(Start->getDecl(), For->getBody()))
    Edits.replace(Fixes.Places.function(Site), Use, Formula(Variable));
  // An array with a slot for each thread would rightly stay with the start.
  bool AllSizesKnown =
      llvm::all_of(Fixes.Bound.accesses(), [&](const BoundAccess &A) {
        return !A.Offset->has(trait::ThreadIdx) ||
               Fixes.Bound.sizeOf(Fixes.Bound.arrayOf(A));
      });
  Fixes.propose({std::move(Edits),
                 "use '" + Variable->getNameAsString() + "' in the loop's body",
                 AllSizesKnown ? Voucher::Allocation : Voucher::None});
}

namespace {

struct ShortShares {
  static constexpr Harm Effect = Harm::Gap;
  Term Share;
  int64_t Left, Total;

  std::string describe(Narrator &Tell) const {
    return formatv("{0} rounds down, so the last {1} of {2} elements of '{3}' "
                   "are never {4}",
                   Tell.quote(Share), Left, Total, Tell.array().Name,
                   Tell.access().Kind == Access::Load ? "read" : "written");
  }
  void propose(FixContext &) const {}
};

struct StuckLoop {
  static constexpr Harm Effect = Harm::Gap;
  const Loop *Subject;

  std::string describe(Narrator &Tell) const {
    return formatv("the loop's body uses its start {0} in every iteration, so "
                   "{1} is never written",
                   Tell.quote(Subject->Start), Tell.element(Tell.Found.Byte));
  }
  void propose(FixContext &Fixes) const {
    proposeLoopVariable(Fixes, Subject->Site);
  }
};

/// `points += 3 * i;` in a loop over i.
struct DriftingPointer {
  static constexpr Harm Effect = Harm::WrongElement;
  int64_t MeantByte;

  std::string describe(Narrator &Tell) const {
    return formatv("'{0}' is advanced on each pass, so the offsets add up: in "
                   "its second pass, {1} gets {2} for {3}",
                   Tell.array().Name, Tell.firstThread(),
                   Tell.element(Tell.Found.Byte), Tell.element(MeantByte));
  }
  void propose(FixContext &) const {}
};

struct ReturnForContinue {
  static constexpr Harm Effect = Harm::Gap;
  SiteId Return;

  std::string describe(Narrator &Tell) const {
    Tell.at(Tell.locationOf(Return));
    Tell.note(Tell.locationOf(Tell.access()),
              formatv("if {0} returns in its first pass, nothing writes {1}",
                      Tell.firstThread(), Tell.element(Tell.Found.Byte)));
    return "this 'return' also skips the thread's later elements in the loop "
           "over the grid";
  }
  void propose(FixContext &Fixes) const {
    Patch Edits;
    if (const auto *Statement = dyn_cast<ReturnStmt>(Fixes.Places.stmt(Return));
        Statement && !Statement->getRetValue()) {
      Edits.Continues.push_back(Statement);
      Edits.Functions.insert(Fixes.Places.function(Return));
    }
    // The data may be sorted, so that one such element means the end.
    Fixes.propose({std::move(Edits), "go on with the next element"});
  }
};

} // namespace

static bool runsOverGrid(const Loop &L) {
  return L.Variable && L.Step->has(trait::GridDim) &&
         L.Start->has(trait::BlockIdx);
}

/// Each thread or block takes `n / workers` elements of a buffer of n.
static bool checkShares(CheckContext &Case, const BoundAccess &A,
                        Budget &Work) {
  BoundKernel &Bound = Case.Bound;
  Term Bytes = Bound.sizeOf(Bound.arrayOf(A));
  if (!Bytes || !Bytes->IsConstant || A.Offset->has(trait::Input))
    return false;
  int64_t Unit = A.Source->Bytes, Elements = Bytes->Value / Unit;
  Term Share = nullptr;
  walk(Bound.spell(A.Source->Offset), [&](Term T) {
    if (T->IsConstant && T->Kind == Op::Mark &&
        T->operand(0)->Kind == Op::Div &&
        T->operand(0)->operand(0)->is(Elements))
      Share = T;
    return !Share;
  });
  std::optional<ThreadSpace> Threads =
      Share ? Case.reaching(A, SampleKind::Round, Work) : std::nullopt;
  if (!Threads)
    return false;
  int64_t Workers = bare(Share)->operand(1)->Value,
          Blocks = Threads->extent(BlockX), Done = Share->Value * Workers;
  if ((Workers != Blocks && Workers != Blocks * Threads->extent(ThreadX)) ||
      Done == Elements || Threads->largest(A, A.Offset) != (Done - 1) * Unit ||
      !Threads->neverTouches(A, Done * Unit))
    return false;
  Witness Shown = Threads->witness(&A, Threads->inputs());
  Shown.Byte = Done * Unit;
  Case.add(FaultKind::SkippedElements, std::move(Shown),
           ShortShares{Share, Elements - Done, Elements})
      .Excuses.add(Suppression::OtherLaunch, Bound.Host->hasCompanion());
  return true;
}

/// A loop over the grid whose body uses where it starts, not where it is.
static bool checkProgress(CheckContext &Case, const BoundAccess &A,
                          Budget &Work) {
  BoundKernel &Bound = Case.Bound;
  const Loop &L = *A.Loops.back();
  if (A.Source->Kind != Access::Store || !L.Variable ||
      !L.Step->has(trait::Extents) || !L.Start->has(trait::ThreadIdx) ||
      contains(A.Offset, L.Counter))
    return false;
  Term Start = bare(Bound.bind(L.Start));
  bool ReadsAtStart = false;
  for (const BoundAccess &Other : Bound.accesses()) {
    if (anyPart({Other.Source->Offset, Other.Source->Value},
                [&](Term T) { return T == L.Counter; }))
      return false;
    ReadsAtStart |= Other.Source->Kind == Access::Load &&
                    llvm::is_contained(Other.Loops, &L) &&
                    contains(Other.Offset, Start);
  }
  bool IsTestedAlone =
      llvm::count_if(conjunctsOf(Case.Pool, A.Guard),
                     [&](Term Part) { return contains(Part, L.Counter); }) == 1;
  std::optional<ThreadSpace> Threads =
      ReadsAtStart && IsTestedAlone && contains(A.Offset, Start) &&
              Bound.isFree({A.Guard})
          ? Case.reaching(A, SampleKind::Large, Work)
          : std::nullopt;
  if (!Threads)
    return false;
  Valuation Again = Threads->inputs();
  Again[L.Counter] = 1;
  std::optional<int64_t> Meant = valueOf(
      substitute(Case.Pool, A.Offset, Start,
                 Case.Pool.constant(
                     valueOf(Bound.bind(L.Variable), Again).value_or(0))),
      Again);
  if (!Meant || !evaluate(A.Guard, Again).holds() ||
      !Threads->neverTouches(A, *Meant))
    return false;
  Witness Shown = Threads->witness(&A, Again);
  Shown.Byte = *Meant;
  Case.add(FaultKind::SkippedElements, std::move(Shown), StuckLoop{&L});
  return true;
}

/// A launch in which \p A, in the loop \p L over the grid, runs twice for the
/// first thread.
static std::optional<ThreadSpace> withSecondPass(CheckContext &Case,
                                                 const BoundAccess &A,
                                                 const Loop &L, Budget &Work) {
  Rewriter Second(Case.Pool, Rewriter::Simplify);
  for (Term Variable : symbolsOf(A.Guard, trait::Varying))
    Second.replace(Variable, Case.Pool.constant(Variable == L.Counter));
  return Case.reaching(A, SampleKind::Large, Work, Second(A.Guard));
}

/// In a loop over the grid, an address should follow from the loop's variable,
/// whichever thread has that value in whichever pass.
static bool checkDrift(CheckContext &Case, const BoundAccess &A, const Loop &L,
                       Budget &Work) {
  TermPool &Pool = Case.Pool;
  if (!A.Offset->has(trait::coordinate(BlockX)) ||
      !contains(A.Offset, L.Counter) || !anyPart(A.Offset, [&](Term T) {
        return T->Kind == Op::Mul &&
               T->operand(0)->has(trait::Coordinates | trait::Counter) &&
               T->operand(1)->has(trait::Coordinates | trait::Counter);
      }))
    return false;
  std::optional<ThreadSpace> Threads = withSecondPass(Case, A, L, Work);
  if (!Threads)
    return false;
  Valuation Later = Threads->inputs();
  Later[Pool.coordinate(ThreadX)] = Threads->extent(ThreadX) > 1;
  Valuation Phantom = Later;
  Later[L.Counter] = 1;
  Phantom[Pool.coordinate(BlockX)] = Threads->extent(BlockX);
  Term Variable = Case.Bound.bind(L.Variable);
  std::optional<int64_t> Meant = valueOf(A.Offset, Phantom);
  if (valueOf(Variable, Later) != valueOf(Variable, Phantom) || !Meant ||
      valueOf(A.Offset, Later) <= Meant || !evaluate(A.Guard, Later).holds())
    return false;
  Case.add(FaultKind::WrongStride, Threads->witness(&A, Later),
           DriftingPointer{*Meant});
  return true;
}

/// A `return` on what one element holds, before the work on that element.
static bool checkReturn(CheckContext &Case, const BoundAccess &A, const Loop &L,
                        Budget &Work) {
  TermPool &Pool = Case.Pool;
  if (!A.isStore() || !contains(A.Offset, L.Counter))
    return false;
  for (const EarlyReturn &Leaving : L.Returns) {
    llvm::SmallVector<Term, 8> Tests = conjunctsOf(Pool, Leaving.Guard);
    // A thread that has stored something on its way out has found what it
    // sought, or an error.
    if (Leaving.Position > static_cast<unsigned>(A.Index) ||
        llvm::none_of(Tests,
                      [&](Term Test) {
                        return Test->has(trait::Loaded) &&
                               !Test->has(trait::Unsure) &&
                               contains(Test, L.Counter) &&
                               contains(A.Source->Guard, Pool.negate(Test));
                      }) ||
        llvm::any_of(Case.Bound.Code.Accesses, [&](const Access &Other) {
          return Other.Kind != Access::Load && Other.Guard == Leaving.Guard &&
                 !contains(Other.Offset, L.Counter);
        }))
      continue;
    std::optional<ThreadSpace> Threads = withSecondPass(Case, A, L, Work);
    if (!Threads)
      return false;
    Valuation Later = Threads->inputs();
    Later[L.Counter] = 1;
    Case.add(FaultKind::SkippedElements, Threads->witness(&A, Later),
             ReturnForContinue{Leaving.Site});
    return true;
  }
  return false;
}

void findLoopLeftovers(CheckContext &Case) {
  BoundKernel &Bound = Case.Bound;
  Budget Work = Case.budget();
  for (const BoundAccess &A : Bound.accesses()) {
    if (A.Loops.empty() || A.isDead() || !Bound.isGlobal(A) ||
        A.Offset->has(trait::Opaque))
      continue;
    if (!Work.spend(static_cast<int64_t>(Bound.accesses().size())))
      return;
    if (const Loop &Outer = *A.Loops.front();
        runsOverGrid(Outer) &&
        (checkDrift(Case, A, Outer, Work) || checkReturn(Case, A, Outer, Work)))
      return;
    if (Bound.Host && A.isCertain() &&
        (checkShares(Case, A, Work) || checkProgress(Case, A, Work)))
      return;
  }
}

} // namespace cuda_index
