// Does some thread take each value that a guard or the grid calls for?

#include "analysis/Decide.h"
#include "index/Expansion.h"
#include "properties/Properties.h"
#include "properties/Tiling.h"

namespace cuda_index {

namespace {

class RangeCheck {
public:
  RangeCheck(CheckContext &Case, const RangeClaim &Range, Budget &Work)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), Range(Range),
        User(*Range.Users[0]), Work(Work) {}
  void checkPositions(bool MayShow = true);
  void checkTail();

private:
  int64_t copiesAt(Term Distance);
  Term strideOf(const BoundAccess &A);
  bool proves(llvm::ArrayRef<Need> Given);
  bool mayLoseShare(const BoundAccess &A);
  Needs conditions();
  std::optional<Witness> show(ThreadSpace &Threads);
  std::optional<Valuation> phantom(ThreadSpace &Threads, const BoundAccess &A);
  std::optional<Tail> wholeUnits();
  bool isPartialLaunch();
  bool othersMayDoRest();
  void grade(const Answer &Found, Counterexample Detail);

  CheckContext &Case;
  TermPool &Pool;
  BoundKernel &Bound;
  const RangeClaim &Range;
  const BoundAccess &User;
  Budget &Work;
  Tiling Taken;
  Gap Missing{};
};

} // namespace

/// The bytes that \p A moves by from one position to the next, or null.
Term RangeCheck::strideOf(const BoundAccess &A) {
  Expansion Expand(Pool);
  Polynomial Rest = Expand(A.Offset);
  std::optional<Polynomial> Stride =
      Expand.takeOut(Rest, Expand(Range.Position));
  return Stride ? Expand.termOf(*Stride) : nullptr;
}

/// How many accesses like the first lie \p Distance positions apart.
int64_t RangeCheck::copiesAt(Term Distance) {
  llvm::ArrayRef<const BoundAccess *> All =
      Bound.accessesOf(User.Source->ArrayIndex);
  Term Stride = All.size() > 1 ? strideOf(User) : nullptr;
  if (!Stride || !Work.spend(10 * static_cast<int64_t>(All.size())))
    return 1;
  Expansion Expand(Pool);
  const Polynomial Apart = Expand(Stride) * Expand(Distance);
  llvm::SmallDenseSet<int64_t, 8> Steps;
  for (const BoundAccess *Other : All)
    if (auto [Times, Rest] =
            (Expand(Other->Offset) - Expand(User.Offset)).dividedBy(Apart);
        Rest.isZero() && Times.asConstant() && Other->isLoad() == User.isLoad())
      Steps.insert(*Times.asConstant());
  int64_t Count = 1;
  while (Steps.contains(Count))
    ++Count;
  return Count;
}

bool RangeCheck::proves(llvm::ArrayRef<Need> Given) {
  // The proof is for all the range's accesses.
  llvm::SmallVector<Term, 8> Common = Bound.uniformParts(User.Guard);
  llvm::erase_if(Common, [&](Term Part) {
    return llvm::any_of(Range.Users, [&](const BoundAccess *A) {
      return !llvm::is_contained(conjunctsOf(Pool, A->Guard), Part);
    });
  });
  Term Sizes = Pool.all(Common);
  auto Holds = [&](Term Goal) {
    return Case.Proofs.proves(Bound.bind(Goal), Sizes, Given, Work);
  };
  if (!llvm::all_of(Taken.Conditions, Holds))
    return false;
  for (const Tiling::Step &Next : Taken.Steps)
    if (Next.Weight != Next.Below &&
        !Holds(Pool.atMost(Next.Weight, Next.Below)))
      return Holds(Pool.atMost(Range.Count, Next.Below));
  return !Taken.Reach || Taken.Reach == Range.Count ||
         Holds(Pool.atMost(Range.Count, Taken.Reach));
}

/// Whether a test may keep a thread from the loop in which it has a share of
/// the positions, as `if (i >= n) return;` does before a loop of the whole
/// block.
bool RangeCheck::mayLoseShare(const BoundAccess &A) {
  const TermSet Passes = symbolsOf(Range.Position, trait::Counter);
  if (Passes.empty())
    return false;
  uint32_t Sharers = 0;
  Expansion Expand(Pool);
  for (const Expansion::Part &Next : Expand.partsOf(Expand(Range.Position)))
    if (Term Digit = bare(Expand.termOf(Next));
        Digit->Kind == Op::Symbol && Digit->has(trait::Coordinates) &&
        !Bound.extentsOf(Digit->Traits)[0]->is(1))
      Sharers |= Digit->Traits & trait::Coordinates;
  auto LimitsDigit = [&](const Span &Own) {
    return llvm::is_contained(
        llvm::map_range(Taken.Steps, std::mem_fn(&Tiling::Step::Digit)),
        Own.Position);
  };
  Term InRange = Pool.both(Pool.all(Bound.uniformParts(A.Guard)),
                           Pool.less(Range.Position, Range.Count));
  return llvm::any_of(
      conjunctsOf(Pool, Pool.both(A.Guard, A.OpaqueGuard)), [&](Term Test) {
        return Test->has(Sharers) &&
               !intersect(symbolsOf(Test, trait::Counter), Passes) &&
               llvm::none_of(Bound.spansOf(Test), LimitsDigit) &&
               !Case.Proofs.proves(Test, InRange, {}, Work);
      });
}

Needs RangeCheck::conditions() {
  Needs Result;
  for (const Tiling::Step &Next : Taken.Steps)
    if (Next.Weight != Next.Below)
      Result.push_back(
          {Need::Capacity, atMostInLowestTerms(Pool, Next.Weight, Next.Below)});
  if (Taken.Reach)
    Result.push_back(
        {Need::Capacity, atMostInLowestTerms(Pool, Range.Count, Taken.Reach)});
  return Result;
}

/// A thread beyond the launch that would make \p A at the missed position, or
/// else a real one from which the missed element lies some strides off.
std::optional<Valuation> RangeCheck::phantom(ThreadSpace &Threads,
                                             const BoundAccess &A) {
  const std::optional<Valuation> Real = Threads.find(A, Pool.boolean(true));
  if (!Real)
    return std::nullopt;
  // Binding reads `|` as `+` by the launch's extents, which such a thread is
  // past.
  auto IsAsWritten = [&](Term Raw, const Valuation &Thread) {
    auto Agrees = [&](Term Part, const Valuation &At) {
      return valueOf(Bound.spell(Part), At) == valueOf(Bound.bind(Part), At);
    };
    return !anyPart(Raw, [&](Term T) {
      return T->Kind == Op::Or && Agrees(T, *Real) && !Agrees(T, Thread);
    });
  };
  for (Term Digit : symbolsOf(Range.Position, trait::Varying)) {
    Valuation Moved = *Real;
    auto IsShort = [&](int64_t Value) {
      Moved[Digit] = Value;
      return valueOf(Range.Position, Moved) < Missing.Missed;
    };
    Moved[Digit] = *llvm::partition_point(
        llvm::seq<int64_t>(std::min<int64_t>(Missing.Missed * MaxBlockThreads,
                                             INT32_MAX / MaxBlockThreads) +
                           Missing.Missed),
        IsShort);
    if (valueOf(Range.Position, Moved) == Missing.Missed &&
        IsAsWritten(A.Source->Offset, Moved) &&
        IsAsWritten(A.Source->Guard, Moved) &&
        evaluate(A.Guard, Moved).holds() && Threads.replays(A, Moved))
      return Moved;
  }
  // No digit alone gets into a gap above a remainder.
  return strideOf(A) && Missing.IsInner ? Real : std::nullopt;
}

std::optional<Witness> RangeCheck::show(ThreadSpace &Threads) {
  auto Value = [&](Term T) { return valueOf(T, Threads.inputs()).value_or(0); };
  const auto *Short = llvm::find_if(Taken.Steps, [&](const Tiling::Step &Next) {
    return Value(Next.Weight) > Value(Next.Below);
  });
  const bool IsInner = Short != Taken.Steps.end() &&
                       (!Short->Extent || Value(Short->Extent) > 1) &&
                       Value(Short->Weight) < Value(Range.Count);
  if (Short == Taken.Steps.end() && !Taken.Reach)
    return std::nullopt;
  // Windows overlap, and their limit only cuts the last ones short.
  bool IsWindow = false;
  for (const Tiling::Step &Next : Taken.Steps) {
    IsWindow |= User.isLoad() && Next.Digit->has(trait::Counter);
    if (IsWindow && Value(Next.Weight) < Value(Next.Below))
      return std::nullopt;
  }
  const Tiling::Step &Last =
      Short == Taken.Steps.end() ? Taken.Steps.back() : *Short;
  const Gap Before = Missing;
  Missing = {{},
             Range.Position,
             {Range.Test ? Claim::Range : Claim::Items, Claim::Implied,
              Range.Count, Range.Test},
             Value(Short == Taken.Steps.end() ? Taken.Reach : Short->Below),
             Last.Digit,
             loopOf(Bound.Code, Last.Digit),
             IsInner};
  std::optional<Witness> Result;
  for (const BoundAccess *A : llvm::ArrayRef(Range.Users).take_front(3)) {
    std::optional<Valuation> Thread =
        Missing.Missed < Value(Range.Count) && !A->Offset->has(trait::Opaque)
            ? phantom(Threads, *A)
            : std::nullopt;
    if (!Thread)
      continue;
    Witness Shown = Threads.witness(A, *Thread);
    if (const int64_t Short =
            Missing.Missed - valueOf(Range.Position, *Thread).value_or(0))
      Shown.Byte += Short * Value(strideOf(*A));
    // What lies between the stores may be read, and folded into them. A lone
    // access has no other position for the element, however it is scrambled.
    const bool IsLone =
        llvm::all_of(Bound.accessesOf(A->Source->ArrayIndex),
                     [&](const BoundAccess *Other) {
                       return Other->Offset == A->Offset;
                     }) &&
        !Bound.arrayOf(*A).Escapes &&
        !A->Offset->has(trait::Counter & ~Range.Position->Traits) &&
        Case.Result[Question::Unique][A->Index].Kind != Grade::Faulty;
    // An element that the buffer lacks is not missed.
    if (const std::optional<Claim> Length =
            Case.Table.lengthOf(Bound.arrayOf(*A));
        (Length && Shown.Byte >= Value(Length->Value)) ||
        Threads
            .touches(*A, Shown.Byte,
                     /*EvenByLoads=*/IsInner && A->Source->Updates)
            .value_or(!IsLone))
      break;
    Result = std::move(Shown);
    break;
  }
  // The first witness is the one that is told.
  if (Before.Position || !Result)
    Missing = Before;
  return Result;
}

/// The numbers and sizes that \p Spelled is computed from.
static TermSet leavesOf(TermPool &Pool, Term Spelled) {
  TermSet Leaves;
  walk(Spelled, [&](Term T) {
    if (T->Kind == Op::Symbol)
      Leaves.insert(T);
    if (T->IsConstant && T->Value > 1)
      Leaves.insert(Pool.constant(T->Value));
    return true;
  });
  return Leaves;
}

/// Whether a whole grid is made for a size that has nothing to do with the
/// limit, which may then be only a capacity.
bool RangeCheck::isPartialLaunch() {
  const uint32_t Axes = Range.Position->Traits & trait::BlockIdx;
  const std::optional<UpperBound> Test =
      Range.Test ? asUpperBound(Range.Test) : std::nullopt;
  // Beside a launch of exactly n, `i <= n` is only a loose guard.
  if (Test && Test->Inclusive && Taken.Reach && !Missing.IsInner &&
      haveSameValue(Pool, Taken.Reach, Bound.bind(Test->Limit)))
    return true;
  if (!Test || !llvm::has_single_bit(Axes) || Missing.IsInner)
    return false;
  const std::optional<GridDivision> &Grid =
      Bound.division(llvm::countr_zero(Axes));
  return Grid && Grid->RoundsUp && !Grid->Cap &&
         !intersect(leavesOf(Pool, Grid->Size),
                    leavesOf(Pool, Bound.spell(Test->Limit))) &&
         llvm::none_of(Case.Table.ranges(), [&](const RangeClaim &Other) {
           return haveSameValue(Pool, Other.Count, Bound.bind(Grid->Size));
         });
}

/// Whether the launch may be one of several that share the range.
bool RangeCheck::othersMayDoRest() {
  auto HasStart = [&](const Span &Written) {
    const Polynomial Count = Expansion(Pool)(Written.Count);
    return !(Count - Count.constantTerm()).isPositive();
  };
  // A caller who passes a loop's step says how the range is shared.
  const bool IsInterleaved =
      Missing.IsInner && Missing.LoopIndex != NoLoop &&
      Bound.Code.Loops[Missing.LoopIndex].Step &&
      Bound.Code.Loops[Missing.LoopIndex].Step->has(trait::Input);
  // A piece that is told its own size is meant to do all of that.
  const bool IsOwnSize = llvm::any_of(
      llvm::seq<unsigned>(BlockX, NumCoordinates), [&](unsigned C) {
        return Range.Test && Range.Position->has(trait::coordinate(C)) &&
               Bound.division(C) && !Bound.division(C)->RoundsUp &&
               haveSameValue(Pool, Case.Table.itemsOf(C)->Value, Range.Count);
      });
  return (Bound.Host && (IsOwnSize ? Bound.Host->RestIsComputed
                                   : Bound.Host->hasCompanion())) ||
         IsInterleaved || HasStart(Range) ||
         (Range.Test && !Missing.IsInner &&
          llvm::any_of(
              spansIn(Pool, Rewriter(Pool, Rewriter::Simplify)(Range.Test)),
              HasStart)) ||
         Bound.sizesOf(Range.Count).size() <
             Bound.numbersOf(Range.Count).size() ||
         isPartialLaunch();
}

void RangeCheck::grade(const Answer &Found, Counterexample Detail) {
  const BoundAccess &Shown =
      Found.Shown ? Bound.accesses()[Found.Shown->AccessIndex] : User;
  if (Fault *Added = record(Case, Question::Covered, Shown, Found, Detail))
    Added->Root = Range.Test;
  for (const BoundAccess *A : Range.Users)
    Case.grade(Question::Covered, *A,
               Found.Shown ? Case.verdictFor(Found.Excuses) : Found.Result);
}

void RangeCheck::checkPositions(bool MayShow) {
  auto Copies = [&](Term Distance) { return copiesAt(Distance); };
  std::optional<Tiling> Digits =
      tilingOf(Case, Range.Position, User.Guard, Copies);
  if (!Digits)
    return grade({Case.undecided(User, Work.spent())}, Missing);
  Taken = std::move(*Digits);
  auto Proves = [&](llvm::ArrayRef<Need> Given) { return proves(Given); };
  auto Conditions = [&] { return conditions(); };
  auto Shows = [&](ThreadSpace &Threads) {
    return MayShow ? show(Threads) : std::nullopt;
  };
  Obligation Wanted{
      User, Proves, Conditions, Shows, {Range.Count, Taken.Reach}};
  for (const Tiling::Step &Next : Taken.Steps)
    Wanted.Deciding.append({Next.Weight, Next.Below});
  Answer Found = decide(Case, Wanted, Work);
  if (Found.Shown) {
    Found.Excuses.add(Suppression::OtherLaunch, othersMayDoRest());
    Found.Excuses.add(
        Suppression::DataGuard,
        Bound.accesses()[Found.Shown->AccessIndex].OpaqueGuard->has(
            trait::Carried | trait::Unsure));
    // A constant may stand for the extent that the caller picks.
    Found.Excuses.add(Suppression::GuessedAxis,
                      !Found.Against &&
                          llvm::any_of(llvm::seq(NumCoordinates), [&](auto C) {
                            return Bound.isAssumed(C) &&
                                   Range.Position->has(trait::coordinate(C)) &&
                                   !User.Source->Guard->has(trait::extent(C)) &&
                                   (C < BlockX || Missing.IsInner);
                          }));
  }
  grade(Found, Missing);
  llvm::SmallDenseMap<std::pair<Term, Term>, bool> Loses;
  for (const BoundAccess *A : Range.Users) {
    auto [Entry, IsNew] = Loses.try_emplace({A->Guard, A->OpaqueGuard});
    if (IsNew)
      Entry->second = mayLoseShare(*A);
    if (Entry->second)
      Case.grade(Question::Covered, *A,
                 {Grade::Unknown,
                  "a test may keep a thread from its share of the loop"});
  }
}

/// What the range takes in whole units only: `i < n / 4`, or `4 * i + 3 < n`.
std::optional<Tail> RangeCheck::wholeUnits() {
  Term Spelled = nullptr;
  walk(Bound.spell(Range.Test), [&](Term T) {
    if (!Spelled && llvm::is_contained({Op::Div, Op::Shr}, bare(T)->Kind) &&
        !T->has(trait::Varying) &&
        haveSameValue(Pool, Bound.bind(T), Range.Count))
      Spelled = T;
    return !Spelled && T->Kind != Op::Opaque;
  });
  if (const std::optional<GridDivision> Split =
          Spelled ? gridDivisionOf(Pool, Spelled) : std::nullopt;
      Split && !Split->RoundsUp)
    return Tail{
        {}, Bound.bind(Split->Size), Bound.bind(Split->Divisor), Spelled};
  const int64_t Step = Expansion(Pool)(Range.Position).content();
  const std::optional<UpperBound> Written = asUpperBound(Range.Test);
  if (Step > 1 && Written &&
      distanceBetween(Pool, Range.Count, Bound.bind(Written->Limit)) ==
          Step - 1)
    return Tail{
        {}, Bound.bind(Written->Limit), Pool.constant(Step), Range.Test};
  return std::nullopt;
}

/// Whole vectors or equal shares leave a rest.
void RangeCheck::checkTail() {
  const std::optional<Tail> Units = wholeUnits();
  Term Stride = Units ? strideOf(User) : nullptr;
  if (!Stride || !Stride->IsConstant || !Bound.isGlobal(User))
    return;
  Term Size = Units->Size, Unit = Units->Unit;
  if (Units->Quotient == Range.Test)
    Stride = Pool.constant(Stride->Value * Unit->Value);
  const bool IsVector = Unit->IsConstant && Stride->Value >= 8 &&
                        Stride->Value >= 2 * Unit->Value &&
                        Stride->Value % Unit->Value == 0 &&
                        Stride->Value <= User.Source->Bytes * Unit->Value,
             IsShare = llvm::any_of(Case.Layout.of(User).Axes, [&](auto &Next) {
               return Next.Position->has(trait::Coordinates) &&
                      haveSameValue(Pool, Next.Stride,
                                    Pool.mul(Range.Count, Stride));
             });
  const Granule *Rest = Case.Table.roles().restOf({bare(Size), bare(Unit)});
  if ((!IsVector && !IsShare) || (Rest && Rest->By == Granule::Remainder))
    return;
  const Need Whole = multipleOf(Pool, Size, Unit);
  auto Proves = [&](llvm::ArrayRef<Need> Given) {
    return Case.Proofs.proves(Bound.bind(Whole.Condition),
                              Pool.all(Bound.uniformParts(User.Guard)), Given,
                              Work) ||
           llvm::is_contained(Given, Whole);
  };
  auto Conditions = [&] { return Needs{Whole}; };
  bool IsHandled = false;
  auto Shows = [&](ThreadSpace &Threads) -> std::optional<Witness> {
    const int64_t Items = Threads.valueOf(Size).value_or(0),
                  Left = Items % std::max<int64_t>(
                                     Threads.valueOf(Unit).value_or(1), 1),
                  ItemBytes = Stride->Value / (IsVector ? Unit->Value : 1);
    Witness Shown = Threads.witness(&User, Threads.inputs());
    const std::optional<Claim> Length =
        Case.Table.lengthOf(Bound.arrayOf(User));
    Shown.Byte = (Items - Left) * ItemBytes;
    if (!Left || (Length && Threads.valueOf(Length->Value) <= Shown.Byte) ||
        Threads.touches(User, Shown.Byte - 1) != true)
      return std::nullopt;
    const std::optional<bool> IsTouched = Threads.touches(User, Shown.Byte);
    IsHandled = IsTouched == true;
    return IsTouched == false ? std::optional(Shown) : std::nullopt;
  };
  Answer Found =
      decide(Case, {User, Proves, Conditions, Shows, {Size, Unit}}, Work);
  Found.Excuses.add(Suppression::OtherLaunch, Found.Shown && othersMayDoRest());
  if (!IsHandled || Found.Shown)
    grade(Found, *Units);
}

/// A buffer with an element for each position of the kernel is meant to be used
/// to its end.
static void checkWholeBuffer(CheckContext &Case, const BoundAccess &A,
                             Budget &Work) {
  BoundKernel &Bound = Case.Bound;
  TermPool &Pool = Case.Pool;
  const std::optional<Claim> Length = Case.Table.lengthOf(Bound.arrayOf(A));
  Term End = Length ? Case.Layout.endOf(A) : nullptr;
  if (!End || haveSameValue(Pool, End, Length->Value) ||
      Bound.Host->hasCompanion())
    return;
  Term Elements = Pool.constant(A.Source->Bytes);
  uint32_t Positions = 0;
  for (const Span &Range : Bound.spansOf(A.Guard))
    if (Range.Position->has(trait::BlockIdx & ~Positions)) {
      Positions |= Range.Position->Traits;
      Elements = Pool.mul(Elements, Range.Count);
    }
  const uint32_t InBlock = Positions & trait::ThreadIdx;
  if (!InBlock || (A.Offset->Traits & InBlock) != InBlock ||
      anyPart(A.Offset,
              [](Term T) {
                return T->has(trait::Varying) &&
                       !llvm::is_contained(
                           {Op::Symbol, Op::Add, Op::Mul, Op::Cast}, T->Kind);
              }) ||
      !haveSameValue(Pool, Elements, Length->Value))
    return;
  std::optional<ThreadSpace> Threads =
      Case.reaching(A, SampleKind::Ragged, Work);
  std::optional<int64_t> Last =
      Threads ? Threads->largest(A, A.Offset) : std::nullopt;
  if (!Last || 2 * *Last >= Threads->valueOf(Length->Value))
    return;
  Witness Shown = Threads->witness(&A, Threads->inputs());
  Shown.Byte = *Last + A.Source->Bytes;
  if (Threads->touches(A, Shown.Byte, /*EvenByLoads=*/true) == false)
    record(Case, Question::Covered, A, {{}, Shown}, Unreached{{}, *Length});
}

/// `threadIdx.x < 32` picks some threads, and a loop that is a thread's own
/// takes the steps that it means to.
static bool callsForAll(const RangeClaim &Range) {
  return !Range.Users.empty() && Range.Position->has(trait::Coordinates) &&
         (!Range.Count->IsConstant ||
          Range.Position->has(trait::BlockIdx | trait::Counter) ||
          Range.Test->has(trait::Input));
}

/// With no limit on a position, the size that the grid is divided from is its
/// range. Under another test, the access may not be meant for all of that.
static void checkItems(CheckContext &Case, unsigned C, Budget &Work) {
  BoundKernel &Bound = Case.Bound;
  llvm::MapVector<std::pair<Term, unsigned>, RangeClaim> Ranges;
  for (bool Loads : {false, true})
    for (const BoundAccess &A : Bound.accesses()) {
      if (A.isDead() || A.isLoad() != Loads || !Bound.isGlobal(A) ||
          A.Offset->has(trait::Opaque) ||
          llvm::any_of(Bound.spansOf(A.Guard), [&](const Span &Range) {
            return Range.Position->has(trait::coordinate(C)) &&
                   llvm::set_is_subset(
                       symbolsOf(Range.Position, trait::Varying),
                       symbolsOf(A.Offset, trait::Varying));
          }))
        continue;
      const bool IsForAll =
          A.isCertain() && !A.Guard->has(trait::coordinate(C));
      if (Term Position = Case.Table.itemPositionOf(A, C))
        Ranges
            .try_emplace({Position, IsForAll},
                         RangeClaim{{Position, Case.Table.itemsOf(C)->Value}})
            .first->second.Users.push_back(&A);
    }
  for (const auto &[Key, Range] : Ranges)
    RangeCheck(Case, Range, Work).checkPositions(/*MayShow=*/Key.second);
}

void checkRanges(CheckContext &Case) {
  BoundKernel &Bound = Case.Bound;
  TermPool &Pool = Case.Pool;
  Budget Work = Case.budget();
  for (const RangeClaim &Range : Case.Table.ranges()) {
    if (callsForAll(Range))
      RangeCheck(Case, Range, Work).checkPositions();
    if (!Range.Users.empty())
      RangeCheck(Case, Range, Work).checkTail();
  }
  llvm::MapVector<std::pair<Term, Term>, RangeClaim> OfGrid;
  llvm::DenseSet<std::pair<Term, unsigned>> Seen;
  for (const BoundAccess *A : Bound.certainAccesses()) {
    if (!Bound.Host || !Bound.isGlobal(*A) ||
        !Seen.insert({A->Offset, A->Source->ArrayIndex}).second)
      continue;
    // The convention "an index made of the launch's extents is dense".
    if (Term Written = A->Source->Offset;
        Written->has(trait::GridDim) && Written->has(trait::ThreadIdx) &&
        !Written->has(trait::Input | trait::Counter) &&
        !A->Guard->has(trait::Varying)) {
      Term Threads = Pool.constant(1);
      for (Term Extent : Bound.extentsOf(Written->Traits))
        Threads = Pool.mul(Threads, Pool.wide(Extent));
      Expansion Expand(Pool);
      const Polynomial Place = Expand(A->Offset);
      const Span All{
          Expand.termOf((Place - Expand.uniformPart(Place)).tightened()),
          multipliedOut(Pool, Threads)};
      if (A->isStore() && Bound.accessesOf(A->Source->ArrayIndex).size() <= 2)
        OfGrid.try_emplace({All.Position, All.Count}, RangeClaim{All})
            .first->second.Users.push_back(A);
    }
    if (Case.Result[Question::Covered][A->Index].Kind == Grade::Proved)
      checkWholeBuffer(Case, *A, Work);
  }
  for (unsigned C = BlockX; C <= BlockZ; ++C)
    if (Bound.division(C))
      checkItems(Case, C, Work);
  for (const RangeClaim &Range : llvm::make_second_range(OfGrid))
    RangeCheck(Case, Range, Work).checkPositions();
}

} // namespace cuda_index
