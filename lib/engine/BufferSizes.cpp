#include "engine/BufferSizes.h"
#include "analysis/ThreadSpace.h"

namespace cuda_index {

namespace {

class Reach {
public:
  Reach(BoundKernel &Bound, const Valuation &Inputs, unsigned Index)
      : Pool(Bound.Pool), Threads(Bound, Inputs, Work) {
    llvm::DenseSet<std::tuple<Term, Term, unsigned>> Seen;
    for (const BoundAccess &A : Bound.accesses())
      if (A.Source->ArrayIndex == Index && !A.isDead() &&
          Seen.insert({A.Offset, A.Guard, A.Source->Bytes}).second)
        Accesses.push_back(A);
  }

  std::optional<int64_t> ofGuards();

private:
  std::optional<int64_t> atLimits();
  std::optional<int64_t> end(uint32_t Widened = 0, int64_t Factor = 1);

  TermPool &Pool;
  Budget Work{4'000'000};
  ThreadSpace Threads;
  std::vector<BoundAccess> Accesses;
};

} // namespace

/// The end of what is touched if the coordinates among the traits \p Widened
/// go \p Factor times as far as the launch takes them.
std::optional<int64_t> Reach::end(uint32_t Widened, int64_t Factor) {
  ThreadSpace Wider = Threads;
  for (unsigned C = 0; C < NumCoordinates; ++C)
    if (Widened & trait::coordinate(C))
      Wider.widen(C, Factor);
  int64_t End = 0;
  for (const BoundAccess &A : Accesses) {
    const std::optional<int64_t> Last = A.Offset->has(trait::Hardware)
                                            ? std::nullopt
                                            : Wider.largest(A, A.Offset);
    if (!Last)
      return std::nullopt;
    End = std::max(End, *Last + A.Source->Bytes);
  }
  return End;
}

/// For what the search cannot bound: each guarded position is taken to be free
/// below its limit.
std::optional<int64_t> Reach::atLimits() {
  Wide End = 0;
  for (const BoundAccess &A : Accesses) {
    Rewriter Free(Pool, Rewriter::Simplify);
    Box Positions;
    for (const UpperBound &Test : upperBoundsOf(Pool, A.Guard))
      if (const auto Limit = valueOf(Test.Limit, Threads.inputs()); Limit > 0) {
        const Term Position = bare(Test.Position);
        const Term Stand = Pool.symbol({}, Position->Type, trait::Placeholder);
        Free.replace(Position, Stand);
        Positions[Stand] = {0, *Limit - (Test.Inclusive ? 0 : 1)};
      }
    const Term Offset = Free(A.Offset);
    if (Offset->has((trait::Varying | trait::Opaque) & ~trait::Placeholder))
      return std::nullopt;
    End = std::max(End, rangeOf(Offset, Positions, Threads.inputs()).High +
                            A.Source->Bytes);
  }
  // Beyond this, the range is more likely that of a type.
  return End < INT32_MAX ? std::optional<int64_t>(End) : std::nullopt;
}

/// Guards give a size if more threads would reach no further. That does not
/// depend on the launch, which may be what is wrong.
std::optional<int64_t> Reach::ofGuards() {
  constexpr int64_t Step = 8, Most = 4096;
  const bool SpansBlocks = llvm::any_of(
      Accesses, [](auto &A) { return A.Offset->has(trait::BlockIdx); });
  for (const uint32_t Widened : {trait::BlockIdx, trait::Coordinates}) {
    if (Widened == trait::BlockIdx && !SpansBlocks)
      continue;
    std::optional<int64_t> Last = end(Widened);
    for (int64_t Factor = Step; Last && Factor <= Most; Factor *= Step)
      if (std::exchange(Last, end(Widened, Factor)) == Last)
        return Last;
  }
  return atLimits();
}

void sizeBuffer(BoundKernel &Bound, const Valuation &Inputs, unsigned Index,
                BufferArgument &Buffer) {
  const Array &Target = Bound.Code.Arrays[Index];
  auto Offer = [&](SizeSource Source, std::optional<int64_t> Bytes) {
    if (Bytes > 0 && (Buffer.Source == SizeSource::Unknown ||
                      static_cast<uint64_t>(*Bytes) < Buffer.Bytes)) {
      Buffer.Source = Source;
      Buffer.Bytes = *Bytes;
    }
  };
  if (const Term Allocated = Bound.sizeOf(Target))
    Offer(SizeSource::Allocation, valueOf(Allocated, Inputs));
  if (Target.Escapes)
    return;
  Reach Touched(Bound, Inputs, Index);
  if (Buffer.Source == SizeSource::Unknown)
    Offer(SizeSource::Guards, Touched.ofGuards());
}

} // namespace cuda_index
