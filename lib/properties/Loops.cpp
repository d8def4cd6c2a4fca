// Does a loop that threads share get through its work? A loop over the grid
// must follow its variable to the end, and each round of a reduction must take
// in all that the last one left.

#include "analysis/Decide.h"
#include "properties/Properties.h"

namespace cuda_index {

/// A launch in which the first thread makes \p A in its second pass of \p L.
static std::optional<ThreadSpace> withSecondPass(CheckContext &Case,
                                                 const BoundAccess &A,
                                                 const Loop &L, Budget &Work) {
  Rewriter Second(Case.Pool, Rewriter::Simplify);
  for (Term Variable : symbolsOf(A.Guard, trait::Varying))
    Second.replace(Variable, Case.Pool.constant(Variable == L.Counter));
  return Case.reaching(A, SampleKind::Large, Work, Second(A.Guard));
}

/// Whether the body of \p L uses where it starts, and nowhere where it is.
static bool standsStill(BoundKernel &Bound, const BoundAccess &A,
                        const Loop &L) {
  Term Start = bare(Bound.bind(L.Start));
  return A.isStore() && contains(A.Offset, Start) &&
         llvm::none_of(Bound.Code.Accesses,
                       [&](const Access &Other) {
                         return anyPart({Other.Offset, Other.Value},
                                        [&](Term T) { return T == L.Counter; });
                       }) &&
         llvm::count_if(conjunctsOf(Bound.Pool, A.Guard), [&](Term Part) {
           return contains(Part, L.Counter);
         }) == 1;
}

/// An address should follow from the loop's variable, whichever thread has that
/// value in whichever pass.
static bool checkProgress(CheckContext &Case, const BoundAccess &A,
                          const Loop &L, Budget &Work) {
  TermPool &Pool = Case.Pool;
  BoundKernel &Bound = Case.Bound;
  const bool Moves = contains(A.Offset, L.Counter);
  if (Moves ? !L.Step->has(trait::GridDim) ||
                  !anyPart(A.Offset,
                           [](Term T) {
                             return T->Kind == Op::Mul &&
                                    llvm::all_of(T->operands(), [](Term Side) {
                                      return Side->has(trait::Coordinates |
                                                       trait::Counter);
                                    });
                           })
            : !standsStill(Bound, A, L))
    return false;
  std::optional<ThreadSpace> Threads = withSecondPass(Case, A, L, Work);
  if (!Threads)
    return false;
  Valuation Later = Threads->inputs();
  Later[Pool.coordinate(ThreadX)] = Moves && Threads->extent(ThreadX) > 1;
  Valuation Phantom = Later;
  Later[L.Counter] = 1;
  const unsigned Beyond = L.Step->has(trait::GridDim) ? BlockX : ThreadX;
  Phantom[Pool.coordinate(Beyond)] += Threads->extent(Beyond);
  Term Variable = Bound.bind(L.Variable);
  const std::optional<int64_t> Meant = valueOf(A.Offset, Phantom);
  if (valueOf(Variable, Later) != valueOf(Variable, Phantom) || !Meant ||
      !evaluate(A.Guard, Later).holds() ||
      (Moves ? valueOf(A.Offset, Later) <= Meant
             : Threads->touches(A, *Meant) != false))
    return false;
  const auto Index = static_cast<int>(&L - Bound.Code.Loops.data());
  return record(Case, Question::Covered, A, {{}, Threads->witness(&A, Later)},
                Straying{{}, Index, *Meant, !Moves});
}

/// A `return` on what one element holds, before the work on that element.
static bool checkReturn(CheckContext &Case, const BoundAccess &A, const Loop &L,
                        Budget &Work) {
  TermPool &Pool = Case.Pool;
  if (!A.isStore() || !contains(A.Offset, L.Counter))
    return false;
  for (const EarlyReturn &Leaving : L.Returns) {
    // A thread that has stored something on its way out has found what it
    // sought, or an error.
    if (Leaving.Position > static_cast<unsigned>(A.Index) ||
        llvm::none_of(conjunctsOf(Pool, Leaving.Guard),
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
    return record(Case, Question::Covered, A, {{}, Threads->witness(&A, Later)},
                  Abandoned{{}, Leaving.Site});
  }
  return false;
}

/// The `s` of `if (t < s) sum[t] += sum[t + s]`, if \p A is that store.
static Term halfOf(BoundKernel &Bound, const BoundAccess &A) {
  const Loop &L = *A.Loops.back();
  if (!A.isStore() || !A.Source->Updates || contains(A.Offset, L.Counter))
    return nullptr;
  for (Term Test : conjunctsOf(Bound.Pool, A.Guard))
    if (Test->Kind == Op::Less && bare(Test->operand(0))->Kind == Op::Symbol &&
        Test->operand(0)->has(trait::ThreadIdx) &&
        !Test->operand(1)->has(trait::Coordinates) &&
        llvm::is_contained({Op::Shr, Op::Div}, bare(Test->operand(1))->Kind) &&
        contains(Test->operand(1), L.Counter))
      return Test->operand(1);
  return nullptr;
}

/// A round that halves an odd count of partial results leaves the last out.
static bool checkFold(CheckContext &Case, const BoundAccess &A, Budget &Work) {
  constexpr int64_t MaxRounds = 11;
  TermPool &Pool = Case.Pool;
  BoundKernel &Bound = Case.Bound;
  Term Half = halfOf(Bound, A), Round = A.Loops.back()->Counter;
  if (!Half)
    return false;
  if (const TermSet Sizes = Bound.numbersOf(Half); !Sizes.empty()) {
    Term Size = Pool.wide(Sizes[0]);
    const Need PowerOfTwo{
        Need::Multiple,
        Pool.equal(Pool.binary(Op::And, Size, Pool.sub(Size, Pool.constant(1))),
                   Pool.constant(0))};
    Case.grade(Question::Covered, A,
               Sizes.size() == 1 && Bound.choosesBlock(Sizes[0])
                   ? Verdict{Grade::HoldsIf, "", {PowerOfTwo}}
                   : Case.undecided(A, false));
    return false;
  }
  auto HalfAt = [&](int64_t Iteration) {
    Valuation Point;
    Point[Round] = Iteration;
    return valueOf(Half, Point).value_or(0);
  };
  for (int64_t Iteration = 1; Iteration < MaxRounds; ++Iteration) {
    const int64_t Kept = HalfAt(Iteration), Left = HalfAt(Iteration - 1);
    if (Kept < 1 || Left != 2 * Kept + 1)
      continue;
    std::optional<ThreadSpace> Threads =
        Case.reaching(A, SampleKind::Round, Work);
    if (!Threads)
      return false;
    const unsigned C = llvm::countr_zero(A.Offset->Traits & trait::ThreadIdx);
    Box Within = Threads->boxOf(A);
    Within[Round] = {Iteration - 1, Iteration - 1};
    Within[Pool.coordinate(C % 3)] = {Left - 1, Left - 1};
    const std::optional<Valuation> Writer =
        Threads->find(A, Within, Pool.boolean(true)).Point;
    if (!Writer)
      return false;
    const Witness Shown = Threads->witness(&A, *Writer);
    auto IsRead = [&](const BoundAccess *Load) {
      Box Later = Threads->boxOf(*Load);
      if (Later.contains(Round))
        Later[Round].Low = Iteration;
      else if (Load->Index < A.Index)
        return false;
      return Load->isLoad() &&
             !Threads
                  ->find(*Load, Later,
                         Threads->overlaps(Load->Offset, Load->Source->Bytes,
                                           Shown.Byte, 1))
                  .Impossible;
    };
    return llvm::none_of(Bound.accessesOf(A.Source->ArrayIndex), IsRead) &&
           record(Case, Question::Covered, A, {{}, Shown}, Dropped{});
  }
  return false;
}

void checkLoops(CheckContext &Case) {
  BoundKernel &Bound = Case.Bound;
  Budget Work = Case.budget();
  llvm::SmallPtrSet<const Loop *, 4> Faulty;
  for (const BoundAccess &A : Bound.accesses()) {
    if (A.Loops.empty() || A.isDead() || A.Offset->has(trait::Opaque) ||
        !A.Offset->has(trait::ThreadIdx) || Faulty.contains(A.Loops.front()))
      continue;
    if (!Work.spend(static_cast<int64_t>(Bound.accesses().size())))
      return;
    const Loop &Outer = *A.Loops.front();
    const bool IsShared = Outer.Variable && Outer.Step->has(trait::Extents) &&
                          Outer.Start->has(trait::Coordinates);
    if (Bound.isGlobal(A)
            ? IsShared && (checkProgress(Case, A, Outer, Work) ||
                           (Outer.Step->has(trait::GridDim) &&
                            checkReturn(Case, A, Outer, Work)))
            : !Bound.arrayOf(A).Escapes && checkFold(Case, A, Work))
      Faulty.insert(&Outer);
  }
}

} // namespace cuda_index
