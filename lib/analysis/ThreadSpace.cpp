#include "analysis/ThreadSpace.h"

namespace cuda_index {

ThreadSpace::ThreadSpace(BoundKernel &Bound, Valuation Values, Budget &Work)
    : Bound(&Bound), Inputs(std::move(Values)), Work(&Work) {
  for (unsigned C = 0; C < NumCoordinates; ++C)
    Extents[C] = cuda_index::valueOf(Bound.extents()[C], Inputs).value_or(1);
}

std::optional<ThreadSpace> ThreadSpace::reaching(const BoundAccess &A,
                                                 BoundKernel &Bound,
                                                 InputSampler &Samples,
                                                 const Valuation &Values,
                                                 Budget &Work, Term Also) {
  if (A.isDead() || Work.spent())
    return std::nullopt;
  llvm::SmallVector<Term, 8> Uniform = Bound.uniformParts(A.Guard);
  if (Also)
    appendConjuncts(Bound.Pool, Also, Uniform);
  if (llvm::all_of(Uniform,
                   [&](Term T) { return evaluate(T, Values).holds(); }))
    return ThreadSpace(Bound, Values, Work);
  std::optional<Valuation> Mended = Samples.mend(Values, Uniform);
  if (!Mended || !Samples.hostAccepts(*Mended))
    return std::nullopt;
  return ThreadSpace(Bound, std::move(*Mended), Work);
}

std::optional<int64_t> ThreadSpace::valueOf(Term T) const {
  return cuda_index::valueOf(Bound->bind(T), Inputs);
}

std::optional<int64_t> ThreadSpace::slopeOf(Term T, unsigned C) const {
  std::optional<int64_t> First = valueAt(T, C, 0), Second = valueAt(T, C, 1);
  if (!First || !Second || !isAddressable(*First) || !isAddressable(*Second))
    return std::nullopt;
  return *Second - *First;
}

std::optional<int64_t> ThreadSpace::valueAt(Term T, unsigned C,
                                            int64_t Position) const {
  Valuation Point = Inputs;
  Point[Bound->Pool.coordinate(C)] = Position;
  return cuda_index::valueOf(T, Point);
}

Box ThreadSpace::boxOf(const BoundAccess &A, bool *IsWhole) {
  constexpr int64_t MaxIterations = int64_t{1} << 33, FewIterations = 64;
  // Those of an H100.
  constexpr int64_t LastSm = 131, LastWarp = 63;
  Box Result;
  for (unsigned C = 0; C < NumCoordinates; ++C)
    Result[Bound->Pool.coordinate(C)] = {0, Extents[C] - 1};
  if (A.Offset->has(trait::Hardware))
    for (Term Id : symbolsOf(A.Offset, trait::Hardware))
      Result[Id] = {0, Id->has(trait::SmId) ? LastSm : LastWarp};
  for (const Loop *L : A.Loops) {
    auto [Entry, IsNew] = LastIterations.try_emplace(L, FewIterations, false);
    Result[L->Counter] = {};
    if (IsNew) {
      RangeEvaluator Repeats(Bound->bind(L->Repeats), Result, Inputs);
      llvm::SmallVector<Range, 8> Ranges = rangesOf(Result);
      for (int64_t Last = 0; Last <= MaxIterations && !Entry->second.second;
           Last = Last ? 2 * Last : 1) {
        Ranges.back() = {Last, Last};
        Work->spend(static_cast<int64_t>(Repeats.size()));
        if (!Repeats.run(Ranges).High)
          Entry->second = {Last, true};
      }
    }
    Result[L->Counter] = {0, Entry->second.first};
    if (IsWhole && !Entry->second.second)
      *IsWhole = false;
  }
  return Result;
}

bool ThreadSpace::replays(const BoundAccess &A, const Valuation &Reached) {
  return llvm::all_of(A.Loops, [&](const Loop *L) {
    int64_t Iteration = Reached.lookup(L->Counter);
    if (!Iteration)
      return true;
    Box Earlier;
    Earlier[L->Counter] = {0, Iteration - 1};
    Term Stops = Bound->Pool.negate(Bound->bind(L->Repeats));
    return search({Stops, L->Counter, Earlier, Reached}, *Work).Impossible;
  });
}

/// Whether sizes that were made up are too large for the address of \p A.
static bool isOversized(const BoundAccess &A, const Valuation &Point) {
  return (A.Offset->has(trait::Input) || A.Guard->has(trait::Input)) &&
         overflows(A.Offset, Point);
}

SearchResult
ThreadSpace::find(const BoundAccess &A, const Box &Within, Term Also,
                  llvm::function_ref<bool(const Valuation &)> Accept) {
  // The address guides the search; an access to one slot has only its guard.
  Term Guide = A.Offset;
  if (!Guide->has(trait::Varying))
    for (const UpperBound &Test : upperBoundsOf(Bound->Pool, A.Guard))
      Guide = Test.Position;
  return search({Bound->Pool.both(A.Guard, Also), Guide, Within, Inputs}, *Work,
                [&](const Valuation &Point) {
                  return !isOversized(A, Point) && replays(A, Point) &&
                         (!Accept || Accept(Point));
                });
}

std::optional<int64_t> ThreadSpace::largest(const BoundAccess &A, Term T,
                                            const Valuation *InBlockOf) {
  TermPool &Pool = Bound->Pool;
  BoundAccess Guided = A;
  Guided.Offset = T = Pool.wide(T);
  bool IsWhole = !T->has(trait::Opaque);
  Box Within = boxOf(A, &IsWhole);
  if (InBlockOf)
    pinBlock(Within, *InBlockOf);
  int64_t Reached = 0,
          Beyond = static_cast<int64_t>(std::clamp<Wide>(
              rangeOf(T, Within, Inputs).High + 1, 1, Wide(1) << 48));
  while (IsWhole && Reached + 1 < Beyond) {
    int64_t Middle = Reached + (Beyond - Reached) / 2;
    SearchResult Found =
        find(Guided, Within, Pool.atMost(Pool.constant(Middle), T));
    IsWhole = Found.Point || Found.Impossible;
    (Found.Point ? Reached : Beyond) = Middle;
  }
  return IsWhole ? std::optional(Reached) : std::nullopt;
}

Term ThreadSpace::overlaps(Term Offset, unsigned OwnBytes, int64_t Start,
                           unsigned Bytes) {
  TermPool &Pool = Bound->Pool;
  Offset = Pool.wide(Offset);
  return Pool.both(Pool.less(Pool.constant(Start - OwnBytes), Offset),
                   Pool.less(Offset, Pool.constant(Start + Bytes)));
}

std::optional<bool> ThreadSpace::touches(const BoundAccess &A, int64_t Offset,
                                         bool EvenByLoads) {
  if (!isAddressable(Offset))
    return std::nullopt;
  bool IsSure = !Bound->arrayOf(A).Escapes;
  llvm::SmallDenseSet<std::pair<Term, Term>, 8> Seen;
  for (const BoundAccess &Other :
       llvm::make_pointee_range(Bound->accessesOf(A.Source->ArrayIndex))) {
    if ((Other.isLoad() && !A.isLoad() && !EvenByLoads) ||
        !Seen.insert({Other.Offset, Other.Guard}).second)
      continue;
    if (Other.Offset->has(trait::Opaque)) {
      IsSure = false;
      continue;
    }
    Box Within = boxOf(Other, &IsSure);
    const SearchResult Found = find(
        Other, Within, overlaps(Other.Offset, Other.Source->Bytes, Offset, 1));
    if (Found.Point)
      return true;
    IsSure &= Found.Impossible;
  }
  return IsSure ? std::optional(false) : std::nullopt;
}

void ThreadSpace::pinBlock(Box &Within, const Valuation &Thread) const {
  for (unsigned C = BlockX; C <= BlockZ; ++C) {
    Wide Position = Thread.lookup(Bound->Pool.coordinate(C));
    Within[Bound->Pool.coordinate(C)] = {Position, Position};
  }
}

Witness ThreadSpace::witness(const BoundAccess *A,
                             const Valuation &Thread) const {
  return {A ? A->Index : NoIndex,
          NoIndex,
          Thread,
          {},
          Extents,
          A ? cuda_index::valueOf(A->Offset, Thread).value_or(0) : 0};
}

} // namespace cuda_index
