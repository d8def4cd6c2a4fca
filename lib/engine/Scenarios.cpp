// Chooses the runs that are worth trying.

#include "analysis/ThreadSpace.h"
#include "engine/Overrides.h"
#include "engine/State.h"
#include <numeric>

using namespace clang;

namespace cuda_index {

static void nameInputs(const TermPool &Pool, const Valuation &Values,
                       Scenario &Into) {
  for (auto [Input, Value] : Values)
    if (Input->has(trait::Input) && !Input->IsPointer &&
        !Pool.info(Input).Name.empty())
      Into.Inputs[Pool.info(Input).Name] = Value;
}

static Harm harmOfFailing(Question Asked) {
  switch (Asked) {
  case Question::InBounds:
    return Harm::Overrun;
  case Question::Covered:
    return Harm::Gap;
  case Question::Unique:
    return Harm::Collision;
  case Question::Unraced:
    return Harm::Race;
  case Question::NoWrap:
    break;
  }
  return Harm::Wrapping;
}

static Harm visibleHarmOf(const Fault &Found) {
  const Counterexample &Detail = Found.Detail;
  if (const auto *Open = std::get_if<Undecided>(&Detail))
    return harmOfFailing(Open->Asked);
  if (const auto *Limit = std::get_if<Conditional>(&Detail))
    return Limit->Asked ? harmOfFailing(*Limit->Asked) : Harm::Refusal;
  // The collective indexes its storage for threads that are not there.
  if (std::holds_alternative<WrongBlockSize>(Detail))
    return Harm::WrongElement;
  // Every access is sound in these, and only the results are wrong.
  if (const auto *Wrap = std::get_if<Wrapping>(&Detail);
      (Wrap && Wrap->IsArgument) || std::holds_alternative<Dropped>(Detail))
    return Harm::Unconfirmed;
  return Found.Effect;
}

/// The offset of the element that is left out or visited twice; negative if the
/// warning names none.
static int64_t namedByteOf(const Fault &Found) {
  if (const auto *Stray = std::get_if<Straying>(&Found.Detail))
    return Stray->MeantByte;
  return Found.Effect == Harm::Gap || Found.Effect == Harm::Repetition
             ? Found.Byte
             : -1;
}

static Mishap mishapOf(const TermPool &Pool, const Kernel &Code,
                       const Fault &Found) {
  // A local array is not watched. Its overrun spoils other variables, and what
  // then goes wrong with another array is no evidence for this warning.
  if (Found.AccessIndex != NoIndex && Found.Effect != Harm::Wrapping &&
      Code.arrayAt(Found.AccessIndex).Where == Space::Private)
    return {Harm::Unconfirmed};
  const Harm Effect = visibleHarmOf(Found);
  const int64_t Byte = namedByteOf(Found);
  if (Found.AccessIndex == NoIndex || Byte < 0)
    return {Effect};
  const Access &Made = Code.accessAt(Found.AccessIndex);
  for (const Parameter &Formal : Code.Parameters)
    if (Formal.Symbol == Code.arrayAt(Found.AccessIndex).Base)
      return {Effect, Pool.info(Formal.Symbol).Name,
              static_cast<uint64_t>(Byte), Made.Kind == Access::Load};
  return {Effect};
}

static bool hasUnreadSizes(const TermPool &Pool, const Kernel &Code,
                           const Launch &Start) {
  llvm::SmallVector<Term, 16> Sizes(ArrayRef<Term>(Start.Extents));
  Sizes.push_back(Start.SharedBytes);
  for (const Argument &Actual : Start.Arguments)
    for (const Parameter &Formal : Code.Parameters)
      if (Formal.Where == Actual.Where)
        Sizes.push_back(Formal.Symbol->IsPointer ? Actual.Allocated
                                                 : Actual.Value);
  llvm::erase(Sizes, nullptr);
  return llvm::any_of(symbolsOf(Sizes), [&](Term Input) {
    return !Input->IsPointer && Pool.info(Input).Kind == InputKind::Computed;
  });
}

Scenario witnessOf(Extractor &Source, const FunctionDecl *Function,
                   const Fault &Found) {
  const TermPool &Pool = Source.pool();
  const Kernel &Code = Source.summaryOf(Function);
  Scenario Witness{"witness",
                   static_cast<unsigned>(std::max(Found.LaunchIndex, 0))};
  nameInputs(Pool, Found.First, Witness);
  Witness.Shows = mishapOf(Pool, Code, Found);
  if (ArrayRef<FoundLaunch> Launches = Source.launchesOf(Function);
      Witness.Launch < Launches.size())
    Witness.Shows->HasUnreadSizes =
        hasUnreadSizes(Pool, Code, Launches[Witness.Launch].Summary);
  // An open question or a limit comes with no launch of its own.
  if (Found.Effect != Harm::Unconfirmed &&
      (Found.LaunchIndex == NoIndex || Found.isLatent())) {
    const auto &All = Found.Extents;
    Witness.Block = {All[ThreadX], All[ThreadY], All[ThreadZ]};
    Witness.Grid = {All[BlockX], All[BlockY], All[BlockZ]};
  }
  return Witness;
}

/// The sizes that the source fixes although it is written for any: the grid is
/// divided from them and the kernel is guarded by them.
static std::vector<std::pair<std::string, int64_t>>
fixedSizes(BoundKernel &Bound) {
  std::vector<std::pair<std::string, int64_t>> Result;
  for (const Parameter &Formal : Bound.Code.Parameters) {
    const Argument *Actual = Bound.argumentFor(Formal.Where);
    const Term Literal = Actual ? literalBehind(Actual->Value) : nullptr;
    if (!Literal || Literal->Value < 2)
      continue;
    auto SizesGrid = [&](Term Extent) {
      const std::optional<GridDivision> Grid =
          gridDivisionOf(Bound.Pool, Extent);
      return Grid && contains(Grid->Size, Literal) &&
             (Grid->RoundsUp ||
              (Grid->Size->IsConstant && Grid->Divisor->Value > 0 &&
               Grid->Size->Value % Grid->Divisor->Value != 0));
    };
    auto Guards = [&](const Access &A) {
      return contains(A.Guard, Formal.Symbol);
    };
    auto UsesDirectly = [&](const Access &A) {
      return contains(A.Offset, Literal);
    };
    if (llvm::any_of(ArrayRef(Bound.Host->Extents).drop_front(BlockX),
                     SizesGrid) &&
        llvm::any_of(Bound.Code.Accesses, Guards) &&
        llvm::none_of(Bound.Code.Accesses, UsesDirectly))
      Result.emplace_back(Bound.Pool.info(Formal.Symbol).Name, Literal->Value);
  }
  return Result;
}

/// Smaller than \p Size, so that pitches and other literals still suffice, and
/// as fit for vector accesses.
static int64_t shrink(int64_t Size, SampleKind How, size_t Position) {
  const int64_t Unit = std::gcd<int64_t>(Size, 8);
  int64_t Units = Size / Unit;
  if (How == SampleKind::Spilling)
    Units = std::min<int64_t>(Units, 2 * Position + 1);
  else
    Units -= (Position % 2 == 0) == (How == SampleKind::Ragged) ? Units / 7
                                                                : Units / 3 * 2;
  return Unit * ((Units - 1) | 1);
}

/// Only these sizes tell a grid that is rounded up from one that nearly is.
static std::optional<Valuation> onePastRound(BoundKernel &Bound,
                                             InputSampler &Samples) {
  const Valuation *Round = Samples.in(SampleKind::Round);
  if (!Round || !Bound.Host)
    return std::nullopt;
  TermSet Divided;
  for (const Term Extent : ArrayRef(Bound.Host->Extents).drop_front(BlockX))
    walk(Extent, [&](Term T) {
      if (T->Kind == Op::Div || T->Kind == Op::Shr)
        Divided.set_union(Bound.numbersOf(T->operand(0)));
      return true;
    });
  Divided.set_subtract(Bound.numbersOf(Bound.extents().take_front(BlockX)));
  Valuation Values = *Round;
  for (const Term Size : Divided)
    ++Values[Size];
  if (Divided.empty() || !Samples.hostAccepts(Values) ||
      !Samples.isValid(Values))
    return std::nullopt;
  return Values;
}

std::vector<Scenario> Engine::scenarios(const FunctionDecl &Function,
                                        unsigned Launch) {
  Extractor &Source = Self->Source;
  ArrayRef<FoundLaunch> Launches = Source.launchesOf(&Function);
  BoundKernel Bound(Source.pool(), Source.summaryOf(&Function),
                    Launch < Launches.size() ? &Launches[Launch].Summary
                                             : nullptr);
  InputSampler Samples(Bound);
  const auto Fixed = fixedSizes(Bound);
  std::vector<Scenario> Result;
  for (auto [How, Name] :
       {std::pair(SampleKind::Round,
                  Bound.Host ? "source launch" : "assumed launch"),
        {SampleKind::Ragged, "no multiple of the block"},
        {SampleKind::RaggedReversed, "other proportions"},
        {SampleKind::Spilling, "small sizes"}}) {
    const Valuation *Values = Samples.in(How);
    // An assumed block would be wider than small rows.
    if (!Values || (How == SampleKind::Spilling && !Bound.Host))
      continue;
    Scenario Next{Name, Launch};
    nameInputs(Source.pool(), *Values, Next);
    for (auto [Position, Size] : llvm::enumerate(Fixed))
      if (How != SampleKind::Round)
        Next.Inputs.emplace(Size.first, shrink(Size.second, How, Position));
    // A grid that is rounded down may have shrunk to nothing.
    if (!Fixed.empty() &&
        llvm::any_of(launchUnder(Source, &Function, Next)->Extents,
                     [](Term Extent) { return Extent->is(0); }))
      continue;
    if (llvm::none_of(Result, [&](const Scenario &Old) {
          return Old.Inputs == Next.Inputs;
        }))
      Result.push_back(std::move(Next));
  }
  if (std::optional<Valuation> Values = onePastRound(Bound, Samples))
    nameInputs(Source.pool(), *Values,
               Result.emplace_back(Scenario{"one past a multiple", Launch}));
  // A launch that is always refused still shows that.
  if (Result.empty())
    Result.push_back({"source launch", Launch});
  for (unsigned Other = 0; Other < Launches.size(); ++Other)
    if (Other != Launch)
      Result.push_back({"another launch in the source", Other});
  return Result;
}

} // namespace cuda_index
