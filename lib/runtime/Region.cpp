#include "runtime/Region.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"
#include <map>

using namespace llvm;

namespace cuda_index::harness {

uint64_t Arena::take(uint64_t Count, uint64_t Each) {
  constexpr uint64_t Alignment = 256;
  const uint64_t Start = Total;
  Total = alignDown(
      SaturatingAdd(SaturatingMultiplyAdd(Count, Each, Start), Alignment),
      Alignment);
  return Start;
}

uint32_t Region::shift() const {
  return countr_zero(Uses | 1U << MaxGranuleShift);
}

uint64_t Region::granules(uint64_t WatchedBlocks) const {
  return divideCeil(
      Shared ? SaturatingMultiply(sharedShadowBytes(Bytes), WatchedBlocks)
             : Bytes,
      uint64_t{1} << shift());
}

void Region::place(Arena &Results, Arena &Scratch, uint64_t WatchedBlocks,
                   Purpose RunFor, int64_t Format, Window Shadowed) {
  uint64_t Count = granules(WatchedBlocks);
  // Accesses of one kind alone need no more than the last store.
  const bool Mixed =
      Format != 1 && popcount(Uses & (HasLoads | HasStores | HasAtomics)) > 1;
  Data = Shared ? 0 : Results.take(Bytes);
  Tallies = !Shared && Uses &&
                    (RunFor != Purpose::Check || Uses & HasAtomics ||
                     Format == 1 || Shadowed.Width != Window::Whole)
                ? Results.take(Count)
                : 0;
  if (!Shared)
    Count = std::min(Count, Shadowed.Width);
  Writers = Uses & HasStores ? Scratch.take(Count, sizeof(uint64_t)) : 0;
  Readers =
      Mixed && Uses & HasLoads ? Scratch.take(Count, sizeof(Extremes)) : 0;
  Updaters = (Mixed && Uses & HasAtomics) || (!Shared && Uses & HasBlockAtomics)
                 ? Scratch.take(Count, sizeof(Extremes))
                 : 0;
}

Window widestWindow(ArrayRef<Region> Regions, uint64_t WatchedBlocks,
                    Purpose RunFor, uint64_t Room, uint64_t ShadowRoom) {
  constexpr unsigned MostRuns = 16;
  if (RunFor == Purpose::Reach)
    return {0};
  uint64_t Longest = 0;
  for (const Region &R : Regions)
    if (!R.Shared && R.Uses & (HasStores | HasAtomics))
      Longest = std::max(Longest, R.granules());
  for (unsigned Runs = 1; Runs <= MostRuns; ++Runs) {
    const Window Next{Runs == 1 ? Window::Whole : divideCeil(Longest, Runs),
                      Runs};
    Arena Results, Scratch;
    for (Region R : Regions)
      R.place(Results, Scratch, WatchedBlocks, RunFor, BundleVersion, Next);
    if (Scratch.Total <= ShadowRoom &&
        SaturatingAdd(Results.Total, Scratch.Total) <= Room)
      return Next;
  }
  return {};
}

unsigned regionAt(const Snapshot &Real, uint64_t Origin) {
  const auto Found = find_if(
      Real.Copies, [&](const MemoryCopy &C) { return C.Origin == Origin; });
  assert(Found != Real.Copies.end() && "a pointer's target is always copied");
  return Found - Real.Copies.begin();
}

static std::optional<unsigned>
regionOf(const Site &At, const KernelModule &Module, const Launch &Shape) {
  if (!At.Through)
    return At.InVariable;
  if (Shape.Real) {
    for (const Pointer &Passed : Shape.Real->Pointers)
      if (Passed.Where.sameBytes(*At.Through))
        return regionAt(*Shape.Real, Passed.Origin);
    return std::nullopt;
  }
  for (auto [Index, B] : enumerate(Shape.Buffers))
    if (B.Where.sameBytes(*At.Through))
      return Module.Variables.size() + Index;
  return std::nullopt;
}

std::vector<Region> regionsOf(const KernelModule &Module, const Launch &Shape,
                              MutableArrayRef<SiteRecord> Records) {
  constexpr uint64_t FirstGuess = 1 << 20;
  std::vector<Region> Regions;
  Regions.reserve(Module.Variables.size() + Shape.Buffers.size());
  for (const Variable &V : Module.Variables)
    Regions.push_back(
        {V.Name, V.Bytes ? V.Bytes : Shape.SharedBytes, V.Fill, V.isShared()});
  for (const Buffer &B : Shape.Buffers) {
    const bool Elastic = B.Sized == Sizing::Measured;
    Regions.push_back(
        {B.Where.Name, Elastic ? FirstGuess : B.Bytes, B.Fill, false, Elastic});
  }
  for (auto [At, Record] : zip(Module.Sites, Records))
    if (const std::optional<unsigned> Id = regionOf(At, Module, Shape)) {
      Record.Buffers = bufferBit(*Id);
      Regions[*Id].Uses |= At.Bytes % (1U << MaxGranuleShift) | useOf(At.Kind);
    }
  return Regions;
}

void relocate(MutableArrayRef<uint64_t> Table, const Snapshot &Real,
              ArrayRef<Region> Regions) {
  std::map<uint64_t, unsigned, std::greater<>> ByOrigin;
  for (auto [Id, Copy] : enumerate(Real.Copies))
    if (Copy.Origin != 0)
      ByOrigin[Copy.Origin] = Id;
  for (uint64_t &Word : Table)
    if (auto Below = ByOrigin.lower_bound(Word);
        Below != ByOrigin.end() &&
        Word - Below->first <= Regions[Below->second].Bytes)
      Word += taggedAddress(Below->second) - Below->first;
}

} // namespace cuda_index::harness
