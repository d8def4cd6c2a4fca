// Some inputs are not independent: a tensor's `numel()` is the product of its
// sizes. For each launch, the relations that the checks before it settle are
// put in. An input whose relation to the others stays unknown is marked as
// Computed, so that no witness gives it a value of its own.

#include "extract/host/HostModel.h"

namespace cuda_index {

namespace {

class Relations {
public:
  Relations(HostModel &M, Launch &Start) : M(M), Pool(M.Pool), Start(Start) {}

  void applyChoices();
  void applyContiguity();
  void applyRanks();
  void applyEqualities();
  void dropUnrelatedAllocations();
  void markUnrelated();

private:
  void replace(Term From, Term To);
  void markComputed(Term Input, Term Origin);
  llvm::SmallVector<Term, 32> roots(bool WithAllocations) const;
  TermSet inputs(bool WithAllocations);
  bool isOnlyDivided(Term Input);
  TermSet checkedSizes(const TermSet &Used);
  Term entry(const TensorShape &Shape, int64_t Axis);
  /// The shape that \p Input is a size or the count of, or null.
  const TensorShape *shapeOf(Term Input) const;

  HostModel &M;
  TermPool &Pool;
  Launch &Start;
};

} // namespace

void Relations::replace(Term From, Term To) {
  if (!From || From->Kind != Op::Symbol || contains(To, From))
    return;
  Rewriter Rewrite(Pool, Rewriter::Keep);
  Rewrite.replace(From, To);
  Start.forEachTerm([&](Term &T) { T = Rewrite(T); });
}

void Relations::markComputed(Term Input, Term Origin) {
  Term &Twin = M.ComputedTwins[Input];
  if (!Twin)
    Twin = Pool.symbol({Pool.info(Input).Name, InputKind::Computed, Origin},
                       Input->Type);
  replace(Input, Twin);
}

llvm::SmallVector<Term, 32> Relations::roots(bool WithAllocations) const {
  llvm::SmallVector<Term, 32> Roots(Start.Extents.begin(), Start.Extents.end());
  Roots.push_back(Start.SharedBytes);
  for (const Argument &Passed : Start.Arguments)
    Roots.append({Passed.Value, WithAllocations ? Passed.Allocated : nullptr});
  return Roots;
}

/// The numbers that the launch's shape and arguments depend on.
TermSet Relations::inputs(bool WithAllocations) {
  TermSet Found = symbolsOf(roots(WithAllocations));
  Found.remove_if([](Term T) { return T->IsPointer; });
  return Found;
}

Term Relations::entry(const TensorShape &Shape, int64_t Axis) {
  return M.load(M.offsetBy(Shape.Sizes, 8 * Axis), M.Context.LongTy, nullptr);
}

const TensorShape *Relations::shapeOf(Term Input) const {
  Term Table = M.Homes.lookup(Input).Table;
  for (const TensorShape &Shape : M.Torch.Shapes)
    if (Shape.From != TensorShape::Listed &&
        (Shape.Sizes == Table || Shape.Count == Input))
      return &Shape;
  return nullptr;
}

/// The two sides of each `==` that holds at the launch.
static llvm::SmallVector<std::pair<Term, Term>, 8>
equalitiesOf(TermPool &Pool, Term Condition) {
  llvm::SmallVector<std::pair<Term, Term>, 8> Found;
  for (Term Part : conjunctsOf(Pool, Condition))
    if (Term Test = unmarked(Part); Test->Kind == Op::Equal)
      Found.emplace_back(Test->operand(0), Test->operand(1));
  return Found;
}

/// \p Test, which compares a choice among constants with a constant, as a
/// condition on what makes the choice. Null for any other test.
static Term testOfChoice(TermPool &Pool, Term Test, unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 12;
  if (Test->IsConstant)
    return Pool.boolean(Test->Value);
  if (Test->Kind == Op::Not) {
    Term Inner = testOfChoice(Pool, Test->operand(0), Depth);
    return Inner ? Pool.negate(Inner) : nullptr;
  }
  if ((Test->Kind != Op::Equal && Test->Kind != Op::Less) || Depth > MaxDepth ||
      (!Test->operand(0)->IsConstant && !Test->operand(1)->IsConstant))
    return nullptr;
  Term Choice = bare(Test->operand(Test->operand(0)->IsConstant));
  if (Choice->Kind != Op::Select)
    return nullptr;
  auto With = [&](Term Side) {
    Rewriter Pick(Pool, Rewriter::Keep);
    Pick.replace(Choice, Side);
    return testOfChoice(Pool, Pick(Test), Depth + 1);
  };
  Term Then = With(Choice->operand(1));
  Term Else = Then ? With(Choice->operand(2)) : nullptr;
  return Else ? Pool.select(Choice->operand(0), Then, Else) : nullptr;
}

/// With `width = n % 4 == 0 ? 4 : 1`, the case `width == 4` has `n % 4 == 0`,
/// and the case `width == 8` is dead.
void Relations::applyChoices() {
  llvm::SmallVector<Term, 8> Parts = conjunctsOf(Pool, Start.Condition);
  bool Changed = false;
  for (Term &Part : Parts)
    if (Term Plain = testOfChoice(Pool, unmarked(Part))) {
      Part = Plain;
      Changed = true;
    }
  if (Changed)
    Start.Condition = Pool.all(Parts);
}

static constexpr int64_t MaxRank = 16;

/// The rank that \p Shape has at a launch under \p Condition, or 0.
static int64_t rankUnder(TermPool &Pool, Term Condition,
                         const TensorShape &Shape) {
  Term Rank = Shape.Rank;
  for (auto [Left, Right] : equalitiesOf(Pool, Condition))
    if (bare(Left) == Shape.Rank && Right->IsConstant)
      Rank = Right;
    else if (bare(Right) == Shape.Rank && Left->IsConstant)
      Rank = Left;
  return Rank->IsConstant && Rank->Value > 0 && Rank->Value <= MaxRank
             ? Rank->Value
             : 0;
}

/// Each stride of a contiguous tensor is the product of the later sizes. That
/// of an axis of size 1 may be anything, but then no index is multiplied by it.
void Relations::applyContiguity() {
  const auto Holding = conjunctsOf(Pool, Start.Condition);
  for (const Tensor &Each : M.Torch.All) {
    if (!Each.Strides ||
        (!Each.IsContiguous && llvm::none_of(Holding, [&](Term Part) {
          return bare(Part) == Each.ContiguityTest;
        })))
      continue;
    const int64_t Rank = rankUnder(Pool, Start.Condition, *Each.Shape);
    llvm::SmallVector<Term, 32> Roots = roots(false);
    Roots.push_back(Start.Condition);
    for (Term Input : symbolsOf(Roots)) {
      const HostModel::Home At = M.Homes.lookup(Input);
      const int64_t Axis = At.Offset / 8, End = Axis < 0 ? 0 : Rank;
      if (At.Table != Each.Strides || Axis < -MaxRank || Axis >= End)
        continue;
      Term Stride =
          Axis + 1 < End ? entry(*Each.Shape, Axis + 1) : Pool.constant(1);
      for (int64_t Later = Axis + 2; Later < End; ++Later)
        Stride = Pool.mul(Stride, entry(*Each.Shape, Later));
      replace(Input, Stride);
    }
  }
}

void Relations::applyRanks() {
  for (Term Part : conjunctsOf(Pool, Start.Condition)) {
    auto [Left, Right] = M.Torch.Comparisons.lookup(unmarked(Part));
    if (!Left)
      continue;
    for (Term Input : inputs(true))
      if (HostModel::Home At = M.Homes.lookup(Input);
          At.Table == Right->Sizes && At.Offset != At.Anywhere)
        replace(Input, entry(*Left, At.Offset / 8));
    replace(Right->Count, countOf(M, *Left));
    replace(Right->Rank, Left->Rank);
    replace(unmarked(Part), Pool.boolean(true));
  }
  for (auto [Left, Right] : equalitiesOf(Pool, Start.Condition))
    for (const TensorShape &Shape : M.Torch.Shapes) {
      Term Rank = bare(Left) == Shape.Rank    ? Right
                  : bare(Right) == Shape.Rank ? Left
                                              : nullptr;
      if (!Rank || !Rank->IsConstant || Rank->Value < 1 ||
          Rank->Value > MaxRank)
        continue;
      llvm::SmallVector<Term, 32> Roots = roots(true);
      Roots.push_back(Start.Condition);
      for (Term Input : symbolsOf(Roots))
        if (HostModel::Home At = M.Homes.lookup(Input);
            At.Table == Shape.Sizes && At.Offset < 0 &&
            At.Offset >= -8 * Rank->Value)
          replace(Input, entry(Shape, At.Offset / 8 + Rank->Value));
      Term Count = entry(Shape, 0);
      for (int64_t Axis = 1; Axis < Rank->Value; ++Axis)
        Count = Pool.mul(Count, entry(Shape, Axis));
      replace(Shape.Count, Count);
      replace(Shape.Rank, Rank);
    }
}

/// After `TORCH_CHECK(b.size(0) == a.size(1))`, the two are one input.
void Relations::applyEqualities() {
  for (size_t Next = 0;; ++Next) {
    auto Equalities = equalitiesOf(Pool, Start.Condition);
    if (Next >= Equalities.size())
      break;
    auto [Left, Right] = Equalities[Next];
    // The input that the source names first stays.
    if (!shapeOf(bare(Left)) ||
        (shapeOf(bare(Right)) && bare(Right)->Id > bare(Left)->Id))
      std::swap(Left, Right);
    if (shapeOf(bare(Left)) && !Right->has(trait::Opaque) && !Right->IsConstant)
      replace(bare(Left), Right);
    // Whatever its type and its other sizes are, a tensor has that many bytes.
    for (const Tensor &Each : M.Torch.All)
      for (Argument &Passed : Start.Arguments)
        if (Each.Shape == shapeOf(bare(Left)) && Each.Data &&
            Each.Data == Passed.Buffer && !Passed.Copied &&
            !Right->has(trait::Opaque))
          Passed.Copied = Pool.wide(Right);
    // A size that is checked to be 3 may not show anywhere else.
    if (shapeOf(bare(Left)) && Right->IsConstant) {
      Rewriter Fix(Pool, Rewriter::Keep);
      Fix.replace(bare(Left), Pool.cast(Right, bare(Left)->Type));
      for (Argument &Passed : Start.Arguments)
        Passed.Allocated = Fix(Passed.Allocated);
    }
  }
  llvm::SmallVector<Term, 8> Parts = conjunctsOf(Pool, Start.Condition);
  llvm::erase_if(Parts, [&](Term Part) { return M.Simplify(Part)->is(1); });
  Start.Condition = Pool.all(Parts);
}

/// The sizes that are checked to be large enough for some of \p Used, as in
/// `TORCH_CHECK(out.numel() >= n)`.
TermSet Relations::checkedSizes(const TermSet &Used) {
  TermSet Found;
  for (Term Part : conjunctsOf(Pool, Start.Condition)) {
    const bool IsNegated = unmarked(Part)->Kind == Op::Not;
    Term Test =
        IsNegated ? unmarked(unmarked(Part)->operand(0)) : unmarked(Part);
    if (Test->Kind != Op::Less)
      continue;
    const TermSet Smaller = symbolsOf(Test->operand(IsNegated));
    if (!Smaller.empty() && llvm::set_is_subset(Smaller, Used))
      Found.insert(bare(Test->operand(!IsNegated)));
  }
  return Found;
}

/// A tensor's size bounds the kernel's accesses only if the launch is made from
/// that size or checked against it, and does not go by strides.
void Relations::dropUnrelatedAllocations() {
  const TermSet Used = inputs(false), Checked = checkedSizes(Used);
  for (Argument &Passed : Start.Arguments) {
    auto Owner = llvm::find_if(M.Torch.All, [&](const Tensor &Each) {
      return Passed.Allocated && Each.Data == Passed.Buffer;
    });
    if (Owner == M.Torch.All.end())
      continue;
    const bool HasFreeStrides =
        Owner->Strides && llvm::any_of(Used, [&](Term Input) {
          return M.Homes.lookup(Input).Table == Owner->Strides;
        });
    if (HasFreeStrides ||
        llvm::any_of(symbolsOf(Passed.Allocated), [&](Term Input) {
          return shapeOf(Input) && !Used.contains(Input) &&
                 !Checked.contains(Input);
        }))
      Passed.Allocated = nullptr;
  }
}

/// As in `columns = t.numel() / t.size(0)`, which asks for the other factors.
bool Relations::isOnlyDivided(Term Input) {
  bool IsOnly = true;
  walk(roots(false), [&](Term T) {
    IsOnly &= T != Input;
    return T->Kind != Op::Div || bare(T->operand(0)) != Input;
  });
  return IsOnly;
}

void Relations::markUnrelated() {
  const TermSet Used = inputs(true);
  for (Term Input : Used) {
    // The factors that are in sight may be all that a product has, and the last
    // size may be any of the others.
    const HostModel::Home At = M.Homes.lookup(Input);
    Term Table = At.Offset < 0 ? At.Table : M.Products.lookup(Input);
    const TensorShape *Shape = shapeOf(Input);
    const bool IsDerived = Shape && Shape->From == TensorShape::Derived;
    const auto *Related = llvm::find_if(Used, [&](Term Other) {
      const HostModel::Home Of = M.Homes.lookup(Other);
      if (IsDerived && shapeOf(Other) && shapeOf(Other) != Shape)
        return true;
      return Table && Of.Table == Table && Of.Offset >= 0 &&
             (At.Offset < 0 ? Of.Offset > 0 : !Shape || Of.Offset == 0);
    });
    if (Related != Used.end() && Pool.info(Input).Kind == InputKind::Free &&
        (IsDerived || !M.Products.contains(Input) || !isOnlyDivided(Input)))
      markComputed(Input, *Related);
  }
}

void relateInputs(HostModel &M, Launch &Start) {
  Relations Facts(M, Start);
  Facts.applyChoices();
  if (!M.Torch.Shapes.empty()) {
    Facts.applyContiguity();
    Facts.applyRanks();
    Facts.applyEqualities();
    Facts.dropUnrelatedAllocations();
  }
  if (!M.Torch.Shapes.empty() || !M.Products.empty())
    Facts.markUnrelated();
}

} // namespace cuda_index
