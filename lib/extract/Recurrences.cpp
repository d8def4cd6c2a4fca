#include "extract/Recurrences.h"
#include "index/Rewriter.h"
#include "index/Walk.h"

using llvm::ArrayRef;

namespace cuda_index {

/// What \p Next adds to \p Head, or null if it is not of that form.
static Term stepOf(TermPool &Pool, Term Next, Term Head,
                   bool MayChoose = true) {
  if (Next == Head)
    return Pool.constant(0);
  if (Next->Kind == Op::Mark ||
      (Next->Kind == Op::Cast && Next->Type.Bits >= Head->Type.Bits))
    return stepOf(Pool, Next->operand(0), Head, MayChoose);
  if (Next->Kind == Op::Select && MayChoose) {
    Term Then = stepOf(Pool, Next->operand(1), Head, false);
    Term Else = Then ? stepOf(Pool, Next->operand(2), Head, false) : nullptr;
    return Else && !Next->operand(0)->has(trait::Opaque)
               ? Pool.select(Next->operand(0), Then, Else)
               : nullptr;
  }
  if (Next->Kind != Op::Add && Next->Kind != Op::Sub)
    return nullptr;
  unsigned Side = Next->Kind == Op::Add && !contains(Next->operand(0), Head);
  Term Step = stepOf(Pool, Next->operand(Side), Head, MayChoose);
  if (!Step)
    return nullptr;
  Term Change = Pool.wide(Next->operand(!Side));
  return Step->is(0) && Next->Kind == Op::Add
             ? Change
             : Pool.binary(Next->Kind, Step, Change);
}

/// The value after \p Count iterations of doubling or halving, or null.
static Term geometric(TermPool &Pool, Term Next, Term Head, Term Initial,
                      Term Count) {
  Next = bare(Next);
  if (Next->NumOperands != 2 || bare(Next->operand(0)) != Head ||
      !Next->operand(1)->IsConstant || Next->operand(1)->Value <= 0)
    return nullptr;
  int64_t Amount = Next->operand(1)->Value;
  bool Scales = Next->Kind == Op::Mul || Next->Kind == Op::Div;
  if (Scales ? !llvm::isPowerOf2_64(Amount)
             : Next->Kind != Op::Shl && Next->Kind != Op::Shr)
    return nullptr;
  Term Bits =
      Pool.mul(Count, Pool.constant(Scales ? llvm::Log2_64(Amount) : Amount));
  return Pool.binary(Next->Kind == Op::Mul || Next->Kind == Op::Shl ? Op::Shl
                                                                    : Op::Shr,
                     Initial, Bits);
}

Term byParity(TermPool &Pool, Term Count, Term Even, Term Odd) {
  Term Bit = Pool.binary(Op::Rem, Count, Pool.constant(2));
  return Pool.select(Pool.equal(Bit, Pool.constant(0)), Even, Odd);
}

/// The same for `p = 1 - p`, `p ^= 1`, `p = !p` and `p = (p + 1) % 3`, which
/// pick the buffer that an iteration uses.
static Term cyclic(TermPool &Pool, Term Next, Term Head, Term Initial,
                   Term Count) {
  Next = bare(Next);
  if (!Initial->IsConstant || Initial->Value < 0)
    return nullptr;
  if (Next->Kind == Op::Rem && Next->operand(1)->IsConstant &&
      Next->operand(1)->Value > Initial->Value)
    if (Term Step = stepOf(Pool, Next->operand(0), Head);
        Step && Step->IsConstant && Step->Value > 0)
      return Pool.cast(
          Pool.binary(Op::Rem,
                      Pool.add(Pool.wide(Initial), Pool.mul(Count, Step)),
                      Next->operand(1)),
          Head->Type);
  if (Next->Depth > 8 || symbolsOf(Next, ~0U).size() != 1)
    return nullptr;
  auto After = [&](Term Value) {
    return Pool.cast(substitute(Pool, Next, Head, Value), Head->Type);
  };
  Term Other = After(Initial);
  return Other->IsConstant && After(Other)->is(Initial->Value)
             ? byParity(Pool, Count, Initial, Other)
             : nullptr;
}

bool findSwaps(llvm::MutableArrayRef<Carried> Items) {
  bool Changed = false;
  for (Carried &Item : Items) {
    const Carried *Other = llvm::find_if(Items, [&](const Carried &Each) {
      return &Each != &Item && !Item.Place.Blurred && !Each.Place.Blurred &&
             unmarked(Item.Next) == Each.AtHead &&
             unmarked(Each.Next) == Item.AtHead;
    });
    Term Alternate = Other == Items.end() ? nullptr : Other->Initial;
    Changed |= std::exchange(Item.Alternate, Alternate) != Alternate;
  }
  return Changed;
}

/// Whether \p T may differ from one iteration to the next. On the host, so may
/// an input that stands for something that the loop has computed.
static bool changes(TermPool &Pool, ArrayRef<Carried> Items, Term T) {
  if (Items.empty())
    return false;
  // The counter is older than all that the loop has made.
  const Term Counter = Items[0].Counter;
  bool Found = false;
  walk(T, [&](Term Part) {
    if (Part->Id < Counter->Id || Part->IsConstant || Found)
      return false;
    if (Part->Kind != Op::Symbol)
      return true;
    Term Origin = Pool.info(Part).Origin;
    Found =
        Part == Counter ||
        (Origin && !Counter->has(trait::Counter) && Origin->Id > Counter->Id) ||
        llvm::any_of(Items, [&](const Carried &Item) {
          return Part == Item.Placeholder;
        });
    return false;
  });
  return Found;
}

/// By how much \p T grows in each iteration. Null unless that is the same for
/// all of them.
static Term slopeOf(TermPool &Pool, ArrayRef<Carried> Items, Term T) {
  // Terms share their parts, so a deep one can have very many paths.
  constexpr unsigned MaxDepth = 24;
  if (!changes(Pool, Items, T))
    return Pool.constant(0);
  for (const Carried &Item : Items)
    if (T == Item.Placeholder)
      return Item.Growth ? nullptr : Item.Step;
  if (T->Kind == Op::Mark || (T->Kind == Op::Cast && T->Type.Bits >= 32))
    return slopeOf(Pool, Items, T->operand(0));
  if (T->Kind != Op::Add && T->Kind != Op::Sub && T->Kind != Op::Mul)
    return nullptr;
  bool Left = changes(Pool, Items, T->operand(0)),
       Right = changes(Pool, Items, T->operand(1));
  if (Left && Right && (T->Kind == Op::Mul || T->Depth > MaxDepth))
    return nullptr;
  Term First = slopeOf(Pool, Items, T->operand(0)),
       Second = First ? slopeOf(Pool, Items, T->operand(1)) : nullptr;
  if (!Second)
    return nullptr;
  if (T->Kind == Op::Mul)
    return Pool.mul(Left ? First : Second, T->operand(Left));
  return Right ? Pool.binary(T->Kind, First, Second) : First;
}

void findSteps(TermPool &Pool, llvm::MutableArrayRef<Carried> Items) {
  llvm::SmallVector<std::pair<Carried *, Term>, 2> Growing;
  for (Carried &Item : Items) {
    if (Item.Place.Blurred || Item.Alternate || Item.Placeholder->Type == Bool)
      continue;
    Term Step = stepOf(Pool, Item.Next, Item.AtHead);
    if (!Step || Step->has(trait::Unsure | trait::Collective | trait::Carried))
      continue;
    if (changes(Pool, Items, Step))
      Growing.emplace_back(&Item, Step);
    else
      Item.Step = Step;
  }
  // A copy of such a variable, as in `wide += step, i = wide`, moves with it.
  for (Carried &Item : Items)
    for (const Carried &Other : Items)
      if (!Item.Step && Other.Step && !Item.Place.Blurred && !Item.moves() &&
          Item.Placeholder->Type.Bits >= 32 &&
          bare(Item.Next) == bare(Other.Next) &&
          bare(Item.Initial) == bare(Other.Initial))
        Item.Step = Other.Step;
  // As in `points += 3 * i`, where `i` has a step of its own.
  for (auto [Item, Step] : Growing)
    if (Term Growth = slopeOf(Pool, Items, Step)) {
      Item->Step = atStart(Pool, Items, Step);
      Item->Growth = Growth;
    }
}

Term valueAfter(TermPool &Pool, const Carried &Item, Term Count) {
  if (Item.Next == Item.AtHead)
    return Item.origin(Pool);
  if (Item.Place.Blurred)
    return nullptr;
  if (!Item.Step) {
    Term Scaled = geometric(Pool, Item.Next, Item.AtHead, Item.Initial, Count);
    return Scaled ? Scaled
                  : cyclic(Pool, Item.Next, Item.AtHead, Item.Initial, Count);
  }
  Term Sum = Pool.add(Pool.wide(Item.origin(Pool)), Pool.mul(Count, Item.Step));
  if (Item.Growth) {
    Term Pairs =
        Pool.binary(Op::Div, Pool.mul(Count, Pool.sub(Count, Pool.constant(1))),
                    Pool.constant(2));
    Sum = Pool.add(Sum, Pool.mul(Pairs, Item.Growth));
  }
  return Pool.cast(Sum, Item.Placeholder->Type);
}

Term atStart(TermPool &Pool, ArrayRef<Carried> Items, Term T) {
  Rewriter Rewrite(Pool, Rewriter::Keep);
  for (const Carried &Item : Items) {
    Rewrite.replace(Item.Counter, Pool.constant(0));
    Rewrite.replace(Item.Placeholder, Item.origin(Pool));
  }
  return Rewrite(T);
}

Term inIteration(TermPool &Pool, ArrayRef<Carried> Items, Term T, Term Count) {
  assert((Items.empty() || !contains(Count, Items[0].Counter)) &&
         "the count would be rewritten without end");
  Rewriter Rewrite(Pool, Rewriter::Keep);
  for (const Carried &Item : Items) {
    Rewrite.replace(Item.Counter, Count);
    if (!contains(T, Item.Placeholder))
      continue;
    Term Value = valueAfter(Pool, Item, Count);
    if (!Value)
      return nullptr;
    Rewrite.replace(Item.Placeholder, Value);
  }
  return Rewrite(T);
}

namespace {

/// `Low < High`, or `Low <= High`.
struct Comparison {
  Term Low, High;
  bool Inclusive;
};

} // namespace

static std::optional<Comparison> asComparison(Term Test) {
  bool Negated = false;
  for (; Test->Kind == Op::Not || Test->Kind == Op::Mark;
       Test = Test->operand(0))
    Negated ^= Test->Kind == Op::Not;
  if (Test->Kind != Op::Less)
    return std::nullopt;
  return Comparison{Test->operand(Negated), Test->operand(!Negated), Negated};
}

/// For a loop that doubles or halves, which ends within the width of an `int`.
/// The term is long, so it is only made if another variable needs it, as the
/// stride that one half of a scan hands to the other does.
static Term tripsByTrying(TermPool &Pool, ArrayRef<Carried> Items, Term Test) {
  constexpr int64_t MaxTrips = 31;
  Term Zero = Pool.constant(0);
  bool IsNeeded = false, Scales = false;
  for (const Carried &Item : Items)
    if (!contains(Test, Item.Placeholder))
      IsNeeded |= Item.Alternate ||
                  (Item.Next != Item.AtHead && valueAfter(Pool, Item, Zero));
    else if (std::exchange(Scales, true) || Item.Place.Blurred ||
             Item.Placeholder->Type.Bits != 32 ||
             !geometric(Pool, Item.Next, Item.AtHead, Item.Initial, Zero))
      return nullptr;
  if (!IsNeeded || !Scales || atStart(Pool, Items, Test)->has(trait::Varying))
    return nullptr;
  Rewriter Simplify(Pool, Rewriter::Simplify);
  Term Trips = Pool.constant(MaxTrips);
  for (int64_t Count = MaxTrips - 1; Count >= 0; --Count)
    Trips = Pool.select(
        Simplify(inIteration(Pool, Items, Test, Pool.constant(Count))), Trips,
        Pool.constant(Count));
  return Trips;
}

Term tripsOf(TermPool &Pool, ArrayRef<Carried> Items, Term Test) {
  std::optional<Comparison> Sides = asComparison(Test);
  if (!Sides || Test->has(trait::Opaque) || Sides->Low->IsPointer)
    return nullptr;
  Term Rise = slopeOf(Pool, Items, Sides->Low),
       Fall = slopeOf(Pool, Items, Sides->High);
  if (!Rise || !Fall)
    return tripsByTrying(Pool, Items, Test);
  // An unsigned variable that counts down may be meant to wrap.
  if (!Fall->is(0) && !Sides->High->Type.Signed)
    return nullptr;
  // If the gap did not close, the loop would not end.
  Term Closing = Fall->is(0) ? Rise : Pool.sub(Rise, Fall);
  if (Closing->IsConstant && Closing->Value <= 0)
    return nullptr;
  Term Gap = atStart(Pool, Items,
                     Pool.sub(Pool.wide(Sides->High), Pool.wide(Sides->Low)));
  if (Sides->Inclusive)
    Gap = Pool.add(Gap, Pool.constant(1));
  Gap = Pool.binary(Op::Max, Gap, Pool.constant(0));
  if (Closing->is(1))
    return Gap;
  return Pool.binary(
      Op::Div, Pool.sub(Pool.add(Gap, Closing), Pool.constant(1)), Closing);
}

Term neverHolds(TermPool &Pool, ArrayRef<Carried> Items, Term Test,
                Term Condition, Term Trips) {
  llvm::SmallVector<Term, 8> Parts = conjunctsOf(Pool, Condition);
  llvm::erase(Parts, Test);
  // A linear comparison that fails at both ends fails in between.
  unsigned Changing = 0;
  for (Term Part : Parts) {
    if (Part->has(trait::Opaque))
      return nullptr;
    if (!changes(Pool, Items, Part))
      continue;
    std::optional<Comparison> Sides = asComparison(Part);
    if (++Changing > 1 || !Sides || !slopeOf(Pool, Items, Sides->Low) ||
        !slopeOf(Pool, Items, Sides->High))
      return nullptr;
  }
  Term All = Pool.all(Parts);
  Term AtEnd = inIteration(Pool, Items, All, Pool.sub(Trips, Pool.constant(1)));
  return Pool.negate(Pool.both(Pool.less(Pool.constant(0), Trips),
                               Pool.either(atStart(Pool, Items, All), AtEnd)));
}

} // namespace cuda_index
