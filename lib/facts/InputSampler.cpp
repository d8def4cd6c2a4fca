#include "facts/InputSampler.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>

namespace cuda_index {

namespace {

/// What a SampleKind asks for.
struct Recipe {
  bool IsReversed, IsRound, IsTiny;
  /// The sizes to try, best first. Each is multiplied by a small number.
  llvm::SmallVector<int64_t, 6> Units;
};

} // namespace

static Recipe recipeFor(SampleKind How) {
  switch (How) {
  case SampleKind::Tiny:
  case SampleKind::TinyReversed:
    return {How == SampleKind::TinyReversed, false, true, {1}};
  case SampleKind::Default:
  case SampleKind::Spilling:
  case SampleKind::SpillingReversed:
    return {How == SampleKind::SpillingReversed, false, false, {1}};
  case SampleKind::Ragged:
  case SampleKind::RaggedReversed:
    return {How == SampleKind::RaggedReversed,
            false,
            false,
            {333, 33, 3333, 11, 3}};
  case SampleKind::Round:
  case SampleKind::RoundReversed:
  case SampleKind::OneShort:
    return {How == SampleKind::RoundReversed,
            true,
            false,
            {1024, 128, 32768, 32, 8, 2}};
  case SampleKind::SmallRound:
  case SampleKind::SmallRoundReversed:
    return {How == SampleKind::SmallRoundReversed, true, false, {4}};
  case SampleKind::Large:
    return {false, true, false, {1 << 22, 1 << 16, 1024, 128, 32}};
  }
  llvm_unreachable("every kind has a recipe");
}

InputSampler::InputSampler(BoundKernel &Bound, InputRoles Roles,
                           Budget *Account)
    : Bound(Bound), Pool(Bound.Pool), Roles(std::move(Roles)),
      Work(150'000, Account) {
  TermSet Places;
  for (const BoundAccess &A : Bound.accesses())
    if (!A.isDead()) {
      if (!Bound.arrayOf(A).IsSurface)
        Places.insert(A.Offset);
      Places.insert(A.Guard);
    }
  Offsets.assign(Places.begin(), Places.end());

  Term Threads = Pool.constant(1);
  for (unsigned C = 0; C < NumCoordinates; ++C) {
    Term Extent = Pool.wide(Bound.extents()[C]);
    Validity.push_back(Pool.less(Pool.constant(0), Extent));
    Validity.push_back(Pool.atMost(Extent, Pool.constant(MaxExtents[C])));
    Threads = C < BlockX ? Pool.mul(Threads, Extent) : Threads;
  }
  Validity.push_back(
      Pool.atMost(Threads, Pool.constant(threadLimitOf(Bound.Code))));
  llvm::erase_if(Validity, [](Term T) { return T->is(1); });
}

/// Unknown blocks are square powers of two, as much code takes for granted.
void InputSampler::guessShape(SampleKind How, Valuation &Values) const {
  llvm::ArrayRef<Term> Extents = Bound.extents();
  Recipe Wanted = recipeFor(How);
  auto Usual = [&](unsigned C) -> int64_t {
    if (!Extents[ThreadZ]->is(1))
      return 8;
    if (C == ThreadY && Extents[ThreadX]->IsConstant &&
        Extents[ThreadX]->Value > 0)
      return std::clamp<int64_t>(MaxBlockThreads / Extents[ThreadX]->Value, 1,
                                 8);
    return Extents[ThreadY]->is(1) ? 256 : 32;
  };
  for (unsigned C = 0; C < NumCoordinates; ++C)
    if (Term Source = bare(Extents[C]); Source->Kind == Op::Symbol) {
      if (C < BlockX)
        Values.insert({Source, Wanted.IsTiny ? 2 : Usual(C)});
      else if (Wanted.Units[0] == 1 && Bound.isAssumed(C))
        Values.insert({Source, 2});
    }
}

static bool isPrime(int64_t Number) {
  for (int64_t Divisor = 2; Divisor * Divisor <= Number; ++Divisor)
    if (Number % Divisor == 0)
      return false;
  return true;
}

Valuation InputSampler::guess(SampleKind How, int64_t Unit) {
  // Of any two sizes, each is the larger in one of the two rows.
  static constexpr int64_t Multiples[] = {3, 2, 5, 7, 4, 6},
                           Reversed[] = {6, 7, 4, 2, 5, 3};
  constexpr int64_t UsualShift = 4;
  const Recipe Wanted = recipeFor(How);
  Valuation Values;
  guessShape(How, Values);

  llvm::SmallDenseSet<int64_t, 8> Taken;
  auto Count = [&](Term Input, int64_t Scale) {
    int64_t Value =
        (Wanted.IsReversed ? Reversed : Multiples)[Taken.size() % 6];
    // Few blocks show what many do.
    bool CountsBlocks =
        !Roles.Rows.contains(Input) ||
        (How != SampleKind::Large &&
         llvm::any_of(Bound.extents().drop_front(BlockX),
                      [&](Term T) { return bare(T) == Input; }));
    Value *= CountsBlocks
                 ? std::min<int64_t>(Scale, Roles.Rows.contains(Input) ? 32 : 2)
                 : Scale;
    while (!Wanted.IsRound && Scale > 1 &&
           (!isPrime(Value) || Taken.contains(Value)))
      ++Value;
    Taken.insert(Value);
    int64_t Granule = Roles.granuleOf(Input);
    if (How == SampleKind::OneShort)
      return Value - 1;
    return Value < 8 ? Value * Granule
                     : static_cast<int64_t>(llvm::alignTo(Value, Granule));
  };
  // Longer than any row, even one of bytes, and unlike every other pitch.
  int64_t Pitches = 0;
  auto Pitch = [&] {
    ++Pitches;
    int64_t Row =
        std::clamp<int64_t>(Unit, 2, 1024) * (Wanted.IsRound ? 8 : 128);
    return static_cast<int64_t>(llvm::alignTo(Row, WarpSize)) +
           WarpSize * Pitches * Pitches * Pitches;
  };
  for (Term Input : Roles.All) {
    InputKind Kind = Pool.info(Input).Kind;
    if (Values.contains(Input))
      continue;
    Values[Input] = Kind == InputKind::Address ? (int64_t{Input->Tag} + 1) << 36
                    : Kind == InputKind::Round ? 0
                    : Input->Type.Bits < 16    ? !Wanted.IsReversed
                    : Roles.Shifts.contains(Input)   ? UsualShift
                    : Roles.Reducers.contains(Input) ? 2
                    : Roles.Counts.contains(Input)   ? Count(Input, Unit)
                    : Roles.Divisors.contains(Input)
                        ? Count(Input, std::min<int64_t>(Unit, 2))
                        : Pitch();
  }
  return Values;
}

bool InputSampler::isValid(const Valuation &Values) const {
  return llvm::all_of(Validity,
                      [&](Term T) { return evaluate(T, Values).holds(); });
}

bool InputSampler::hostAccepts(const Valuation &Values) {
  if (!HostCode) {
    llvm::SmallVector<Term, 16> Roots(llvm::ArrayRef(Roles.Conditions));
    llvm::append_range(Roots, Bound.extents());
    // An argument that places no access may be anything.
    llvm::SmallVector<Term, 32> Placing;
    for (const Access &A : Bound.Code.Accesses) {
      Placing.append({A.Offset, A.Guard});
      for (const Limit &Row : A.Limits)
        Placing.push_back(Row.Bytes);
    }
    for (Term Formal : symbolsOf(Placing))
      Roots.push_back(Bound.bind(Formal));
    for (auto [Index, Target] : llvm::enumerate(Bound.Code.Arrays))
      if (Term Bytes = Bound.sizeOf(Target);
          Bytes && !Bound.accessesOf(Index).empty())
        Roots.push_back(Bytes);
    HostCode.emplace(Roots);
  }
  HostCode->run(Values);
  for (unsigned I = 0; I < Roles.Conditions.size(); ++I)
    if (!(*HostCode)[I].holds())
      return false;
  return !HostCode->overflowed();
}

InputSampler::Rating InputSampler::rate(const Valuation &Values) {
  constexpr int64_t MaxBytes = int64_t{1} << 30;
  constexpr double MaxThreads = 1 << 25;
  if (!hostAccepts(Values))
    return Rating::Refused;
  Valuation Last = Values;
  bool Spreads = true;
  double Threads = 1;
  for (auto [C, Extent] : llvm::enumerate(Bound.extents())) {
    int64_t Count = valueOf(Extent, Values).value_or(1);
    Last[Pool.coordinate(C)] = Count - 1;
    Spreads &= C < BlockX || Extent->IsConstant || Count > 1;
    Threads *=
        Extent->IsConstant && C >= BlockX ? 1 : static_cast<double>(Count);
  }
  if (Threads > MaxThreads)
    return Rating::TooLarge;
  Evaluator Reach(Offsets);
  Reach.run(Last);
  for (unsigned I = 0; I < Offsets.size(); ++I)
    if (Offsets[I]->has(trait::Input) && Reach[I].known() &&
        Reach[I].Bits > MaxBytes)
      return Rating::TooLarge;
  return Reach.overflowed() ? Rating::TooLarge
         : Spreads          ? Rating::SeveralBlocks
                            : Rating::OneBlock;
}

/// Gives several blocks to each axis that can have them.
void InputSampler::spread(Valuation &Values) {
  llvm::SmallVector<Term, 3> Several;
  for (Term Extent : Bound.extents().drop_front(BlockX)) {
    if (Extent->IsConstant)
      continue;
    Several.push_back(Pool.less(Pool.constant(1), Pool.wide(Extent)));
    if (std::optional<Valuation> Wider = mend(Values, Several);
        Wider && rate(*Wider) > Rating::TooLarge)
      Values = std::move(*Wider);
    else
      Several.pop_back();
  }
}

/// Grows one size for each axis of the grid until it takes a second block. A
/// size that no address uses, such as a batch, is the first choice.
void InputSampler::spill(Valuation &Values, bool Reversed) {
  constexpr int64_t MaxSize = 1 << 20;
  TermSet InBlock = Bound.numbersOf(Bound.extents().take_front(BlockX)),
          InAddresses;
  for (const BoundAccess &A : Bound.accesses())
    InAddresses.set_union(Bound.numbersOf(A.Offset));
  for (Term Extent : Bound.extents().drop_front(BlockX)) {
    TermSet Sizes = Bound.sizesOf(Extent);
    Sizes.set_subtract(InBlock);
    Sizes.set_subtract(Roles.Reducers);
    if (Sizes.empty() || valueOf(Extent, Values) > 1)
      continue;
    const auto *Idle = llvm::find_if(
        Sizes, [&](Term Size) { return !InAddresses.contains(Size); });
    Term Size = Idle != Sizes.end() ? *Idle
                : Reversed          ? Sizes.back()
                                    : Sizes.front();
    int64_t Small = Values[Size], Granule = Roles.granuleOf(Size);
    Evaluator Blocks(Extent);
    auto Spills = [&](int64_t Granules) {
      Values[Size] = Granules * Granule;
      Blocks.run(Values);
      return Blocks[0].known() && Blocks[0].Bits > 1;
    };
    int64_t Low = 1, High = 2;
    while (High < MaxSize && !Spills(High))
      Low = std::exchange(High, 2 * High);
    while (Low + 1 < High) {
      int64_t Middle = (Low + High) / 2;
      (Spills(Middle) ? High : Low) = Middle;
    }
    Values[Size] = High < MaxSize ? (High - 1) * Granule + 3 * Small : Small;
  }
}

/// Where nothing says how large the grid is, it covers the guarded range.
void InputSampler::coverGuards(Valuation &Values) {
  for (unsigned C = BlockX; C <= BlockZ; ++C) {
    if (!Bound.isAssumed(C))
      continue;
    Valuation Next = Values;
    Next[Pool.coordinate(C)] = 1;
    int64_t Blocks = 0;
    for (const Span &Test : Roles.Guards) {
      if (!Test.Position->has(trait::coordinate(C)) ||
          Test.Position->has(trait::Counter |
                             (trait::BlockIdx & ~trait::coordinate(C))) ||
          contains(Test.Position, bare(Bound.extents()[C])))
        continue;
      int64_t Step = valueOf(Test.Position, Next).value_or(0) -
                     valueOf(Test.Position, Values).value_or(0);
      if (std::optional<int64_t> Limit = valueOf(Test.Count, Values);
          Step > 0 && Limit > 0)
        Blocks = std::max(Blocks, llvm::divideCeilSigned(*Limit, Step));
    }
    if (Blocks > 1)
      Values[bare(Bound.extents()[C])] = std::min(Blocks, MaxExtents[C]);
  }
}

const Valuation *InputSampler::in(SampleKind How) {
  auto [Entry, IsNew] = Known.try_emplace(How);
  std::optional<Valuation> &Best = Entry->second;
  if (!IsNew)
    return Best ? &*Best : nullptr;
  Recipe Wanted = recipeFor(How);
  if (llvm::all_of(Roles.All, [](Term T) { return T->IsPointer; }))
    Wanted.Units.truncate(1);
  Rating BestRating = Rating::Refused;
  for (int64_t Unit : Wanted.Units) {
    Valuation First = guess(How, Unit);
    if (!Wanted.IsRound && !Wanted.IsTiny)
      spill(First, Wanted.IsReversed);
    if (How == SampleKind::Default)
      for (auto [Input, Value] : Bound.defaults())
        First[Input] = Value;
    coverGuards(First);
    std::optional<Valuation> Values = mend(std::move(First));
    Rating Own = Values ? rate(*Values) : Rating::Refused;
    if (Own > BestRating || (Own == Rating::TooLarge && Own == BestRating)) {
      Best = std::move(Values);
      BestRating = Own;
    }
    if (Own == Rating::SeveralBlocks ||
        (Own == Rating::OneBlock && How == SampleKind::Large))
      break;
  }
  if (BestRating == Rating::OneBlock &&
      (How == SampleKind::Round || How == SampleKind::RoundReversed))
    spread(*Best);
  return Best ? &*Best : nullptr;
}

std::vector<Valuation> InputSampler::edgesOf(const Valuation &Base,
                                             const TermSet &Inputs,
                                             bool MustBeValid) {
  constexpr size_t MaxEdges = 12;
  std::vector<Valuation> Result;
  for (const auto &[Input, Constants] : Roles.ComparedWith) {
    if (!Inputs.contains(Input))
      continue;
    TermSet Pinned;
    Pinned.insert(Input);
    for (int64_t Constant : Constants)
      for (Wide Value :
           {Wide(Constant), Wide(Constant) - 1, Wide(Constant) + 1}) {
        if (Value < 0 || Value > Input->Type.max() || Value > INT64_MAX ||
            Value == Base.lookup(Input) || Result.size() == MaxEdges ||
            Work.spent())
          continue;
        Valuation Moved = Base;
        Moved[Input] = static_cast<int64_t>(Value);
        if (std::optional<Valuation> Mended =
                mend(std::move(Moved), {}, Pinned, MustBeValid))
          Result.push_back(std::move(*Mended));
      }
  }
  return Result;
}

/// Values of \p Input, now \p Current, that might make \p Condition hold.
static llvm::SmallVector<int64_t, 32> alternatives(Term Condition, Term Input,
                                                   const Valuation &Values) {
  constexpr size_t MaxHints = 6;
  int64_t Current = Values.lookup(Input);
  llvm::SmallVector<int64_t, 32> Result{Current / 2,
                                        Current / 8,
                                        Current / 64,
                                        Current * 2,
                                        Current * 8,
                                        Current * 64,
                                        Current + 1,
                                        2,
                                        1,
                                        0};
  llvm::SmallSetVector<int64_t, 8> Hints;
  walk(Condition, [&](Term T) {
    if (Hints.size() == MaxHints)
      return false;
    if (T->Type == Bool || contains(T, Input))
      return true;
    if (std::optional<int64_t> Value = valueOf(T, Values);
        Value && *Value > 0 && *Value < int64_t{1} << 40)
      Hints.insert(*Value);
    return false;
  });
  for (int64_t Hint : Hints)
    Result.append({Hint, Hint - 1, Hint + 1,
                   static_cast<int64_t>(llvm::alignTo(Current, Hint)),
                   static_cast<int64_t>(llvm::alignTo(Current, Hint + 1))});
  Result.push_back(static_cast<int64_t>(llvm::PowerOf2Ceil(Current)));
  llvm::erase_if(Result, [&](int64_t Value) {
    return Value == Current || Value < 0 || Value > int64_t{1} << 40 ||
           Value > Input->Type.max();
  });
  return Result;
}

std::optional<Valuation> InputSampler::mend(Valuation Values,
                                            llvm::ArrayRef<Term> Also,
                                            const TermSet &Pinned,
                                            bool MustBeValid) {
  constexpr unsigned MaxMoves = 24;
  llvm::SmallVector<Term, 16> All(llvm::ArrayRef(Roles.Conditions));
  llvm::append_range(All, Also);
  if (MustBeValid)
    llvm::append_range(All, Validity);
  std::vector<Evaluator> Tests(All.begin(), All.end());
  llvm::SmallVector<bool, 16> Fails;
  auto Breaks = [&](size_t I) {
    Tests[I].run(Values);
    Work.spend(static_cast<int64_t>(Tests[I].size()));
    return !Tests[I][0].holds();
  };
  for (size_t I = 0; I < All.size(); ++I)
    Fails.push_back(Breaks(I));

  llvm::DenseSet<std::pair<Term, int64_t>> Tried;
  for (unsigned Move = 0; Move < MaxMoves; ++Move) {
    size_t First = llvm::find(Fails, true) - Fails.begin();
    if (First == All.size())
      return Values;
    auto Affected = [&](Term Input) {
      llvm::SmallVector<size_t, 8> Result;
      for (size_t I = 0; I < All.size(); ++I)
        if (Tests[I].reads(Input))
          Result.push_back(I);
      return Result;
    };
    // The change that leaves fewest failures, and of those the smallest.
    std::pair<Term, int64_t> Best{};
    std::pair<int, double> Least{INT_MAX, 0};
    for (Term Input : symbolsOf(All[First])) {
      if (Pinned.contains(Input) || Work.spent())
        continue;
      int64_t Current = Values.lookup(Input);
      Tried.insert({Input, Current});
      llvm::SmallVector<size_t, 8> Others = Affected(Input);
      for (int64_t Value : Input->IsPointer
                               ? llvm::SmallVector<int64_t, 32>{0}
                               : alternatives(All[First], Input, Values)) {
        Values[Input] = Value;
        bool Helps = !Breaks(First);
        if (Tried.contains({Input, Value}) || (!Helps && Best.first))
          continue;
        std::pair<int, double> Cost{
            Helps ? 0 : 2,
            std::abs(std::log((static_cast<double>(Value) + 0.5) /
                              (static_cast<double>(Current) + 0.5)))};
        // A block whose size is a guess stays a power of two if it can.
        if (!llvm::isPowerOf2_64(Value) &&
            llvm::any_of(Bound.extents().take_front(BlockX),
                         [&](Term Extent) { return bare(Extent) == Input; }))
          Cost.second += MaxMoves;
        for (size_t I : Others)
          Cost.first += Breaks(I) - Fails[I];
        if (Cost < Least) {
          Least = Cost;
          Best = {Input, Value};
        }
      }
      Values[Input] = Current;
    }
    if (!Best.first)
      break;
    Values[Best.first] = Best.second;
    for (size_t I : Affected(Best.first))
      Fails[I] = Breaks(I);
  }
  return std::nullopt;
}

} // namespace cuda_index
