// out-of-bounds: an access outside an array, a row or an allocation whose size
// the source gives.

#include "checks/Check.h"
#include "checks/CollisionReports.h"
#include "checks/fixes/Fixes.h"

namespace cuda_index {

static const char *verbOf(const Access &A) {
  return A.Kind == Access::Load ? "reads" : "writes";
}

namespace {

struct PastArray {
  static constexpr Harm Effect = Harm::Overrun;
  int64_t Bytes;

  std::string describe(Narrator &Tell) const {
    if (Tell.Kind == FaultKind::HardwareId)
      return SharedHardwareSlot().describe(Tell);
    int64_t Byte = Tell.Found.Byte;
    return formatv("{0} {1} {2}, outside its {3} elements", Tell.firstThread(),
                   verbOf(Tell.access()),
                   Tell.element(Byte < 0 ? Byte : std::max(Byte, Bytes)),
                   Bytes / Tell.array().ElementBytes);
  }
  void propose(FixContext &Fixes) const {
    if (Fixes.access().Offset->has(trait::Hardware))
      return SharedHardwareSlot().propose(Fixes);
    if (!Fixes.array().Bytes) {
      proposeStrides(Fixes);
      proposeDivisors(Fixes, originsOf(Fixes.Places, Fixes.access().Offset));
    }
    proposeStrictTests(Fixes);
  }
};

/// Past a row of a nested array, a member array or an axis of a tensor.
struct PastRow {
  static constexpr Harm Effect = Harm::RowOverrun;
  int64_t Index, Length;

  std::string describe(Narrator &Tell) const {
    return formatv(
        "{0} {1} element {2} of a row or member of '{3}' that has {4}",
        Tell.firstThread(), verbOf(Tell.access()), Index, Tell.array().Name,
        Length);
  }
  void propose(FixContext &Fixes) const { proposeStrictTests(Fixes); }
};

/// One offset against one size.
class LimitCheck {
public:
  LimitCheck(CheckContext &Case, const BoundAccess &A, Limit Tested, bool IsRow,
             Budget &Work)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), A(A),
        Offset(Tested.Offset), Bytes(Tested.Bytes), IsRow(IsRow), Work(Work),
        OnlyInReach(Bound.inputsDeciding(A, Offset)),
        OnlyInSize(Bound.sizesOf(Bytes)) {
    TermSet Both = llvm::set_intersection(OnlyInReach, OnlyInSize);
    OnlyInReach.set_subtract(Both);
    OnlyInSize.set_subtract(Both);
  }
  /// Returns whether it found a fault that default settings report.
  bool run();

private:
  std::optional<Valuation> kindest(Valuation Values, int64_t Least,
                                   const TermSet &Chosen);
  std::optional<Witness> overrunIn(const Valuation &Values);
  bool showsWhateverIsUnseen(const Valuation &Values, const TermSet &Chosen);
  Fault &report(Witness Shown);

  CheckContext &Case;
  TermPool &Pool;
  BoundKernel &Bound;
  const BoundAccess &A;
  const Term Offset, Bytes;
  const bool IsRow;
  Budget &Work;
  /// Only the caller knows how these inputs relate to the others.
  TermSet OnlyInReach, OnlyInSize;
};

} // namespace

std::optional<Witness> LimitCheck::overrunIn(const Valuation &Values) {
  // A block that is not visible is taken to fit the kernel's own arrays.
  Term Fits = Pool.boolean(true);
  if (!Case.Options.isStrict(FaultKind::OutOfBounds))
    for (const Need &Next : Case.Layout.needsOfBlock())
      Fits = Pool.both(Fits, Next.Condition);
  std::optional<ThreadSpace> Threads =
      ThreadSpace::reaching(A, Bound, Case.samples(), Values, Work, Fits);
  std::optional<int64_t> Size =
      Threads ? Threads->valueOf(Bytes) : std::nullopt;
  // Nobody launches a kernel on a buffer of no elements.
  if (!Size || (*Size <= 0 && !Bytes->IsConstant && Bound.isGlobal(A)))
    return std::nullopt;
  Term Outside = Pool.less(Pool.constant(*Size - A.Source->Bytes), Offset);
  // A pointer into the middle of a buffer may well be indexed backwards.
  const Argument *Passed = Bound.argumentFor(Bound.arrayOf(A));
  if (IsRow || !Passed || Passed->Offset->is(0))
    Outside = Pool.either(Outside, Pool.less(Offset, Pool.constant(0)));
  std::optional<Valuation> Found = Threads->find(A, Outside);
  return Found ? std::optional(Threads->witness(&A, *Found)) : std::nullopt;
}

/// \p Values with the unseen inputs as harmless as they can be: \p Least for
/// those that take the access further, and large for those that size the array.
std::optional<Valuation> LimitCheck::kindest(Valuation Values, int64_t Least,
                                             const TermSet &Chosen) {
  constexpr int64_t Plenty = 64;
  for (Term Input : OnlyInReach)
    if (!Chosen.contains(Input))
      Values[Input] = Least * Case.samples().roles().granuleOf(Input);
  for (Term Input : OnlyInSize)
    if (!Chosen.contains(Input))
      Values[Input] = std::max<int64_t>(Values[Input], 1) * Plenty;
  TermSet Pinned = Chosen;
  if (Least == 0)
    Pinned.set_union(OnlyInReach);
  std::optional<Valuation> Mended =
      Case.samples().mend(std::move(Values), {}, Pinned);
  return Mended && Case.samples().hostAccepts(*Mended) ? Mended : std::nullopt;
}

/// \p Chosen keep their values, as the code shows that it expects those.
bool LimitCheck::showsWhateverIsUnseen(const Valuation &Values,
                                       const TermSet &Chosen) {
  std::optional<Valuation> Small = kindest(Values, 1, Chosen);
  std::optional<Witness> Shown = Small ? overrunIn(*Small) : std::nullopt;
  if (!Shown)
    return false;
  // An offset or a radius may be 0, and a pitch is at least as long as a row.
  for (Term Input : OnlyInReach) {
    if (Chosen.contains(Input) || !contains(Offset, Input))
      continue;
    for (int64_t Other : {int64_t{0}, Values.lookup(Input)}) {
      Valuation Moved = *Small;
      Moved[Input] = Other;
      // Too low for one value and too high for another, it fits in between.
      std::optional<Witness> Again = overrunIn(Moved);
      if (!Again || (valueOf(Offset, Again->First) < 0) !=
                        (valueOf(Offset, Shown->First) < 0))
        return false;
    }
  }
  report(std::move(*Shown));
  return true;
}

Fault &LimitCheck::report(Witness Shown) {
  int64_t Size = evaluate(Bytes, Shown.First).Bits;
  int64_t Index = llvm::divideFloorSigned(evaluate(Offset, Shown.First).Bits,
                                          A.Source->Bytes);
  bool Wraps = overflows(Offset, Shown.First);
  Fault &Past = IsRow ? Case.add(FaultKind::OutOfBounds, std::move(Shown),
                                 PastRow{Index, Size / A.Source->Bytes})
                      : Case.add(FaultKind::OutOfBounds, std::move(Shown),
                                 PastArray{Size});
  Past.ByWrapping = Wraps;
  if (Offset->has(trait::Hardware) && !IsRow)
    Past.Kinds.insert(Past.Kinds.begin(), FaultKind::HardwareId);
  llvm::SmallVector<Term, 8> Sizes(
      Bound.sizesOf({Bytes, Offset}).getArrayRef());
  llvm::append_range(Sizes, Bound.inputsDeciding(A, Offset));
  llvm::erase_if(Sizes, [&](Term Input) {
    return OnlyInReach.contains(Input) &&
           Pool.info(Input).Kind == InputKind::Shape;
  });
  Past.Excuses.add(Suppression::ComputedSize, !Bound.isFree(Sizes));
  return Past;
}

/// \p Values in the last round of the host loop that counts in \p Round.
static std::optional<Valuation> inLastRound(InputSampler &Samples,
                                            Valuation Values, Term Round) {
  constexpr int64_t MaxRounds = 256;
  for (int64_t &Count = Values[Round]; ++Count < MaxRounds;)
    if (!Samples.hostAccepts(Values)) {
      --Count;
      return Samples.isValid(Values) ? std::optional(Values) : std::nullopt;
    }
  return std::nullopt;
}

bool LimitCheck::run() {
  InputSampler &Samples = Case.samples();
  TermSet Inputs = Bound.inputsDeciding(A, Offset);
  Inputs.set_union(Bound.sizesOf(Bytes));
  for (SampleKind How : {SampleKind::Ragged, SampleKind::RaggedReversed}) {
    const Valuation *Values = Samples.in(How);
    if (Values && showsWhateverIsUnseen(*Values, {}))
      return true;
    if (Inputs.size() - OnlyInReach.size() - OnlyInSize.size() < 2)
      break;
  }
  const Valuation *Usual = Samples.in(SampleKind::Ragged);
  if (!Usual)
    return false;
  // A host loop may work through a buffer piece by piece.
  for (Term Input : Bound.numbersOf(Bytes))
    if (Pool.info(Input).Kind == InputKind::Round && Inputs.empty())
      if (std::optional<Valuation> Last = inLastRound(Samples, *Usual, Input);
          Last && showsWhateverIsUnseen(*Last, {}))
        return true;
  if (OnlyInReach.empty())
    return false;

  // A block's own array is meant for any size that the grid is divided from.
  TermSet Divided;
  for (unsigned C = BlockX; C <= BlockZ && !Bound.isGlobal(A); ++C)
    if (const std::optional<GridDivision> &Grid = Bound.division(C))
      Divided.set_union(Bound.sizesOf(Bound.bind(Grid->Size)));
  if (const Valuation *Values =
          intersect(Divided, OnlyInReach) && Offset->has(trait::ThreadIdx) &&
                  !Offset->has(trait::Counter | trait::Input)
              ? Samples.in(SampleKind::Spilling)
              : nullptr;
      Values && showsWhateverIsUnseen(*Values, Divided))
    return true;
  // So is any value that the code itself tests for.
  TermSet Tested;
  walk({Offset, A.Guard}, [&](Term T) {
    if (T->Kind == Op::Equal && !T->has(trait::Varying))
      Tested.set_union(Bound.sizesOf(T));
    return T->has(trait::Input);
  });
  for (Term Input : llvm::set_intersection(Tested, OnlyInReach)) {
    TermSet Chosen;
    Chosen.insert(Input);
    for (const Valuation &Values : Samples.edgesOf(*Usual, Chosen))
      if (Samples.roles().ComparedWith.lookup(Input).contains(
              Values.lookup(Input)) &&
          showsWhateverIsUnseen(Values, Chosen))
        return true;
  }

  if (Case.Options.isStrict(FaultKind::OutOfBounds) && !Bound.isGlobal(A) &&
      !IsRow)
    if (std::optional<Witness> Shown = overrunIn(*Usual)) {
      Term End = Case.Layout.endOf(A);
      report(std::move(*Shown)).Breaks = {
          {Need::Capacity, End ? Pool.atMost(End, Bytes) : nullptr}};
    }
  return false;
}

void findArrayOverruns(CheckContext &Case) {
  BoundKernel &Bound = Case.Bound;
  Budget Work = Case.budget();
  llvm::DenseSet<std::tuple<Term, Term, Term, unsigned>> Seen;
  for (const BoundAccess &A : Bound.accesses()) {
    if (A.isDead() || A.OpaqueGuard->has(trait::Varying))
      continue;
    auto Check = [&](Term Offset, Term Bytes, bool IsRow) {
      return Bytes && !Bytes->has(trait::Opaque | trait::Varying) &&
             !Offset->has(trait::Opaque | trait::SmId) &&
             Seen.insert({Offset, A.Guard, Bytes, A.Source->Bytes}).second &&
             Work.spend(20) &&
             LimitCheck(Case, A, {Offset, Bytes}, IsRow, Work).run();
    };
    if (llvm::none_of(A.Source->Limits, [&](const Limit &Inner) {
          return Check(Bound.bind(Inner.Offset), Bound.bind(Inner.Bytes), true);
        }))
      Check(A.Offset, Bound.sizeOf(Bound.arrayOf(A)), false);
  }
}

} // namespace cuda_index
