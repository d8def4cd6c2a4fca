#include "analysis/Separation.h"
#include "index/Digits.h"
#include "index/Equations.h"
#include "index/NormalForm.h"
#include "index/Range.h"
#include <numeric>

namespace cuda_index {

namespace {

/// A group on one side of each `?:` in its address, with an offset for each
/// member.
struct Variant : Alternative {
  const BoundAccess *First;

  Term offset() const { return Values[0]; }
};

/// What to show of two executions that overlap in one interleaving.
struct Goal {
  Interleaving How;
  /// The threads are known to be in one block.
  bool InOneBlock;
  /// They are in one block, in one tile of TileWidth threads, or the same.
  enum Likeness : uint8_t { SameBlock, SameTile, SameThread } Shown;
  unsigned TileWidth = 0;
};

/// Takes two executions that overlap, and shows how much their threads must
/// then have in common.
class Proof {
public:
  Proof(BoundKernel &Bound, const Variant &Left, const Variant &Right,
        Budget &Work)
      : Bound(Bound), Pool(Bound.Pool), Sides{Left, Right}, Facts(Work),
        Value(Facts, Bound.extents()), System(Facts) {
    Value.findSignedInputs(
        {Left.offset(), Right.offset(), Left.Guard, Right.Guard});
    Value.findSignedInputs(Bound.conditions());
  }

  bool run(const Goal &Wanted, llvm::ArrayRef<Need> Given);

private:
  bool assumeGuards(llvm::ArrayRef<Need> Given);
  Polynomial distance();
  void measureLoops();
  void pinCounters();
  Polynomial difference(Term T) {
    Polynomial First = Value(T, 0);
    return First - Value(T, 1);
  }
  void assumeOrder(const Interleaving &How);
  bool agreeOn(unsigned First);
  bool shareTile(unsigned Width);
  bool disjoint();

  BoundKernel &Bound;
  TermPool &Pool;
  std::array<Variant, 2> Sides;
  Algebra Facts;
  NormalForm Value;
  Equations System;
};

} // namespace

/// False if the guards exclude each other.
bool Proof::assumeGuards(llvm::ArrayRef<Need> Given) {
  std::array<llvm::SmallVector<Term, 8>, 2> Parts{
      conjunctsOf(Pool, Sides[0].Guard), conjunctsOf(Pool, Sides[1].Guard)};
  TermSet Inputs = symbolsOf(
      {Sides[0].offset(), Sides[1].offset(), Sides[0].Guard, Sides[1].Guard});
  Inputs.set_union(symbolsOf(Bound.extents()));
  llvm::SmallVector<Term, 8> Uniform;
  for (Term Condition : Bound.conditions())
    if (intersect(symbolsOf(Condition), Inputs))
      Uniform.push_back(Condition);
  for (Term Part : llvm::concat<Term>(Parts[0], Parts[1])) {
    if (Part->has(trait::Varying))
      continue;
    if (Part->is(0) || llvm::is_contained(Uniform, Pool.negate(Part)))
      return false;
    Uniform.push_back(Part);
  }
  for (const Need &Next : Given)
    Uniform.push_back(Next.Condition);
  for (Term Part : Uniform)
    Value.define(Part);
  for (Term Part : Uniform)
    Value.assume(Part, 0);

  for (unsigned Side : {0, 1})
    for (Term Part : Parts[Side])
      // A test of loaded data helps only if the address is made of it.
      if (Part->has(trait::Varying) &&
          (!Part->has(trait::Opaque) ||
           Sides[Side].offset()->has(trait::Opaque)))
        Value.assume(Part, Side);
  llvm::ArrayRef<Polynomial> Zeros = Value.zeros();
  for (auto [Index, Zero] : llvm::enumerate(Zeros)) {
    System.addZero(Zero);
    // `i == n` on both sides says more once n cancels.
    for (const Polynomial &Earlier : Zeros.take_front(Index))
      if (Polynomial Both = Zero - Earlier;
          Facts.sidesOf(Zero) != Facts.sidesOf(Earlier) &&
          Both.terms().size() < Zero.terms().size() + Earlier.terms().size())
        System.addZero(Both);
  }
  return true;
}

/// Whether \p T may wrap within a modest number of steps of \p Counter.
static bool growsQuickly(Term T, Term Counter) {
  constexpr int64_t LargeFactor = 1 << 20, LargeShift = 20;
  if (T->Kind == Op::Shl)
    return contains(T->operand(1), Counter) ||
           (T->operand(1)->IsConstant && T->operand(1)->Value >= LargeShift &&
            contains(T->operand(0), Counter));
  return T->Kind == Op::Mul &&
         llvm::any_of(T->operands(),
                      [](Term Factor) {
                        return Factor->IsConstant &&
                               Factor->Value >= LargeFactor;
                      }) &&
         contains(T, Counter);
}

/// Proofs take a loop for a short one, which is wrong where its length is fixed
/// and enough to make a position wrap.
void Proof::measureLoops() {
  constexpr int64_t Enough = 1 << 12, OtherCounters = 64;
  for (const Variant &Side : Sides)
    for (const Loop *L : Side.First->Loops) {
      Term Repeats = Bound.bind(L->Repeats);
      if (Repeats->has(trait::Input | trait::Opaque) ||
          !anyPart({Side.offset(), Side.First->Guard},
                   [&](Term T) { return growsQuickly(T, L->Counter); }))
        continue;
      Box Within;
      for (Term Other : symbolsOf(Repeats, trait::Varying))
        Within[Other] = {0, OtherCounters};
      for (unsigned C = 0; C < NumCoordinates; ++C)
        Within[Pool.coordinate(C)] = {0, Bound.extents()[C]->IsConstant
                                             ? Bound.extents()[C]->Value - 1
                                             : 0};
      int64_t Last = 0;
      for (; Last < Enough; Last += 1 + Last / 64) {
        Within[L->Counter] = {Last, Last};
        if (!rangeOf(Repeats, Within, {}).High)
          break;
      }
      Value.reaches(L->Counter, static_cast<double>(Last));
    }
}

/// A loop that runs at most once has no digit in the address.
void Proof::pinCounters() {
  for (unsigned Side : {0, 1})
    for (Term Counter : symbolsOf(Sides[Side].offset(), trait::Counter))
      if (Polynomial Count = Value(Counter, Side);
          Facts.provesNonNegative(-Count))
        System.addZero(Count);
}

/// Between a byte of the one store and a byte of the other.
Polynomial Proof::distance() {
  Polynomial Result;
  for (unsigned Side : {0, 1}) {
    Polynomial Start = Value(Sides[Side].offset(), Side);
    llvm::SmallVector<Polynomial, 2> Distances;
    for (Term Offset : Sides[Side].Values)
      if (Facts.sidesOf(Distances.emplace_back(Value(Offset, Side) - Start)))
        return Polynomial::invalid();
    Result = Start + anyOf(Facts, 1U << Side, Distances) - Result;
  }
  std::array<int64_t, 2> Bytes{Sides[0].First->Source->Bytes,
                               Sides[1].First->Source->Bytes};
  int64_t Unit = std::gcd(std::gcd(Result.content(), Result.constantTerm()),
                          std::gcd(Bytes[0], Bytes[1]));
  for (unsigned Side : {0, 1})
    Result = Result + digit(Facts, 1U << Side, Bytes[Side] / Unit) *
                          (Side ? Unit : -Unit);
  return Result;
}

void Proof::assumeOrder(const Interleaving &How) {
  llvm::ArrayRef<const Loop *> Loops = Sides[0].First->Loops;

  if (How.Later == Interleaving::Any)
    return;
  Polynomial Lead = difference(Loops[How.SharedLoops]->Counter) *
                    (How.Later == Interleaving::LeftIsLater ? 1 : -1);
  Facts.assumeNonNegative(Lead - 1);
  if (How.IsAdjacent)
    System.addZero(Lead - 1);
}

bool Proof::agreeOn(unsigned First) {
  System.solve();
  for (unsigned C = First; C < First + 3 && !System.impossible(); ++C) {
    Polynomial Gap = difference(Pool.coordinate(C));
    if (!System.provesZero(Gap))
      return false;
    System.addZero(Gap);
  }
  return true;
}

bool Proof::disjoint() {
  return llvm::any_of(System.unsolved(),
                      [&](const Polynomial &P) {
                        return Facts.provesPositive(P) ||
                               Facts.provesPositive(-P);
                      }) ||
         (Sides[0].Guard != Sides[1].Guard && Facts.contradictory());
}

bool Proof::shareTile(unsigned Width) {
  Term Rank = Pool.constant(0, UInt32);
  for (unsigned C = BlockX; C-- > 0;)
    if (!Bound.extents()[C]->is(1))
      Rank = Pool.add(Pool.mul(Rank, Bound.extents()[C]), Pool.coordinate(C));
  Polynomial Apart =
      difference(Bound.bind(Pool.binary(Op::Div, Rank, Pool.constant(Width))));
  System.solve();
  if (System.provesZero(Apart))
    return true;
  // A block whose rows are tiles.
  return Bound.extents()[ThreadX]->is(Width) &&
         System.provesZero(difference(Pool.coordinate(ThreadY))) &&
         System.provesZero(difference(Pool.coordinate(ThreadZ)));
}

bool Proof::run(const Goal &Wanted, llvm::ArrayRef<Need> Given) {
  for (unsigned C = BlockX; Wanted.InOneBlock && C <= BlockZ; ++C)
    Value.share(Pool.coordinate(C));
  for (const Loop *L :
       llvm::ArrayRef(Sides[0].First->Loops).take_front(Wanted.How.SharedLoops))
    Value.share(L->Counter);
  measureLoops();
  if (!assumeGuards(Given))
    return true;
  Polynomial Distance = distance();

  assumeOrder(Wanted.How);
  pinCounters();
  System.solve();
  System.addZero(Distance);
  if (!agreeOn(BlockX))
    return disjoint();
  return Wanted.Shown == Goal::SameBlock || agreeOn(ThreadX) ||
         (Wanted.Shown == Goal::SameTile && shareTile(Wanted.TileWidth)) ||
         disjoint();
}

static llvm::SmallVector<Variant, 1> variantsOf(TermPool &Pool,
                                                AccessGroup Group) {
  const BoundAccess &First = *Group[0];
  Alternative Whole{{}, Pool.both(First.Guard, First.OpaqueGuard)};
  for (const BoundAccess *A : Group)
    Whole.Values.push_back(A->Offset);
  llvm::SmallVector<Variant, 1> Result;
  for (Alternative &Side : alternativesOf(Pool, Whole, /*OnlyVarying=*/true))
    Result.push_back({std::move(Side), &First});
  return Result;
}

/// One for each way in which the two accesses can run unordered.
static llvm::SmallVector<Goal, 2> goalsFor(CheckContext &Case,
                                           const BoundAccess &Left,
                                           const BoundAccess &Right) {
  auto Open = [&](Scope Within) {
    return Case.Order.between(Left, Right, Within, Counting::Sure);
  };
  unsigned Width = Case.Order.tileWidth(Counting::Sure);
  Interleavings InBlock = Open(Scope::Block),
                InTile = Width ? Open(Scope::Tile) : InBlock;
  bool IsGlobal = Case.Bound.isGlobal(Left);
  Interleavings InGrid = IsGlobal ? Open(Scope::Grid) : Interleavings();
  if (InGrid == InTile && InGrid.size() == 1)
    return {{InGrid[0], false, Goal::SameThread}};
  llvm::SmallVector<Goal, 2> Goals;
  for (const Interleaving &How : InGrid)
    Goals.push_back({How, false, Goal::SameBlock});
  for (const Interleaving &How : InBlock)
    if (!llvm::is_contained(InTile, How))
      Goals.push_back({How, true, Goal::SameTile, Width});
  for (const Interleaving &How : InTile)
    Goals.push_back({How, true, Goal::SameThread});
  return Goals;
}

static bool provesGoals(BoundKernel &Bound, llvm::ArrayRef<Goal> Goals,
                        AccessGroup Left, AccessGroup Right, Budget &Work,
                        llvm::ArrayRef<Need> Given) {
  constexpr int64_t SetUpCost = 1000, PerMember = 20;
  llvm::SmallVector<Variant, 1> Mine = variantsOf(Bound.Pool, Left),
                                Theirs = Left == Right
                                             ? Mine
                                             : variantsOf(Bound.Pool, Right);
  for (const Goal &Wanted : Goals)
    for (size_t I = 0; I < Mine.size(); ++I)
      for (size_t J =
               Left == Right && Wanted.How.Later == Interleaving::Any ? I : 0;
           J < Theirs.size(); ++J)
        if (!Work.spend(SetUpCost +
                        PerMember *
                            static_cast<int64_t>(Left.size() + Right.size())) ||
            !Proof(Bound, Mine[I], Theirs[J], Work).run(Wanted, Given))
          return false;
  return true;
}

bool provesApart(CheckContext &Case, AccessGroup Left, AccessGroup Right,
                 Budget &Work, llvm::ArrayRef<Need> Given) {
  constexpr int64_t LookUpCost = 50;
  Work.spend(LookUpCost);
  llvm::SmallVector<Goal, 2> Goals = goalsFor(Case, *Left[0], *Right[0]);
  if (Goals.empty())
    return true;
  llvm::SmallVector<Term, 8> Terms;
  for (const BoundAccess *A :
       llvm::concat<const BoundAccess *const>(Left, Right))
    Terms.push_back(A->Offset);
  for (const Need &Next : Given)
    Terms.push_back(Next.Condition);
  llvm::hash_code Question = Case.hashOf(*Left[0]);
  Question = llvm::hash_combine(Question, Case.hashOf(*Right[0]));
  Question = llvm::hash_combine(Question, Case.Proofs.Asked.hash(Terms),
                                Left.size(), Right.size());
  for (const Goal &Wanted : Goals)
    Question =
        llvm::hash_combine(Question, Wanted.How.SharedLoops, Wanted.How.Later,
                           Wanted.How.IsAdjacent, Wanted.InOneBlock,
                           Wanted.Shown, Wanted.TileWidth);
  return Case.Proofs.Asked.recall(Question, Work, [&] {
    return provesGoals(Case.Bound, Goals, Left, Right, Work, Given);
  });
}

/// Sizes that threads share out may have to fill whole vectors or warps.
static Needs alignmentsFor(CheckContext &Case, AccessGroup Left,
                           AccessGroup Right) {
  BoundKernel &Bound = Case.Bound;
  TermSet Sizes = Bound.numbersOf(Bound.extents()[ThreadX]);
  for (const BoundAccess *A : {Left.front(), Right.back()})
    for (const Span &Range : Bound.spansOf(A->Guard))
      if (Range.Position->has(trait::ThreadIdx | trait::Counter))
        Sizes.set_union(Bound.numbersOf(Range.Count));
  return Case.Table.admitted(Case.Table.multiplesOf(Sizes));
}

std::optional<Verdict> separate(CheckContext &Case, AccessGroup Left,
                                AccessGroup Right, Budget &Work) {
  if (provesApart(Case, Left, Right, Work))
    return Verdict();
  if (Work.spent())
    return std::nullopt;
  llvm::SmallVector<const BoundAccess *, 8> Both(Left);
  if (Left != Right)
    llvm::append_range(Both, Right);
  Needs Given = Case.Table.admitted(Case.Layout.needsOf(Both));
  if (!Given.empty() && provesApart(Case, Left, Right, Work, Given))
    return Verdict{Grade::HoldsIf, "", Given};
  size_t FromLayout = Given.size();
  for (const Need &Next : Case.Layout.needsOfBlock())
    if (!llvm::is_contained(Given, Next))
      Given.push_back(Next);
  Given.append(alignmentsFor(Case, Left, Right));
  if (Given.size() == FromLayout ||
      !provesApart(Case, Left, Right, Work, Given))
    return std::nullopt;
  return Verdict{Grade::HoldsIf, "",
                 fewestOf(Given, [&](llvm::ArrayRef<Need> Fewer) {
                   return provesApart(Case, Left, Right, Work, Fewer);
                 })};
}

} // namespace cuda_index
