// Stands in for a GPU: runs kernels that are C++ lambdas, a thread at a time,
// through the same shadows as the probes. Each has the arrays `in` and `out` of
// ints, and the argument `n`.

#ifndef CUDA_INDEX_TEST_MODELGPU_H
#define CUDA_INDEX_TEST_MODELGPU_H

#include "runtime/Shadow.h"
#include "runtime/Verdict.h"
#include <functional>

namespace cuda_index::harness {

class ModelThread {
public:
  using Kernel = std::function<void(ModelThread &)>;

  int64_t Block = 0, Thread = 0, Blocks = 0, Threads = 0, N = 0;
  /// Counts the threads that have run, in the order that they did.
  int64_t Turn = 0;

  int64_t id() const { return Block * Threads + Thread; }
  void pass(Barrier Kind) { Stamp = Stamps.after(Stamp, Kind); }
  int32_t load(int64_t Index) { return access(0, 0, Index, 0); }
  void store(int64_t Index) { store(Index, id()); }
  void store(int64_t Index, int64_t Value) { access(1, 1, Index, Value); }
  void add(int64_t Index, int64_t Value = 1) { access(2, 1, Index, Value); }
  /// A store on another line.
  void storeElsewhere(int64_t Index) { access(3, 1, Index, id()); }
  int32_t loadOutput(int64_t Index) { return access(4, 1, Index, 0); }
  void trap() { Seen.Result = Outcome::Trapped; }
  void hang() { Seen.Result = Outcome::TimedOut; }

  static KernelModule module() {
    auto On = [](uint64_t Line) {
      return std::vector<SourceLine>{{"k.cu", Line, Line, Line}};
    };
    KernelModule Module{"",
                        {8, 8, 4},
                        {},
                        {{Access::Load, 4, false, On(2)},
                         {Access::Store, 4, false, On(3)},
                         {Access::Atomic, 4, false, On(3)},
                         {Access::Store, 4, false, On(9)},
                         {Access::Load, 4, false, On(3)}}};
    Module.Fields = {{Field::Kind::Pointer, {"in", false, 0, 0}, 8, 4},
                     {Field::Kind::Pointer, {"out", false, 1, 0}, 8, 4},
                     {Field::Kind::Signed, {"n", false, 2, 0}, 4}};
    Module.Reversible = true;
    return Module;
  }

  /// Keeps the results, to compare the next launch with.
  Observation run(const Launch &Next, const Kernel &Body) {
    const std::array<Memory, 2> Previous = std::exchange(Arrays, {});
    if (Next.Block[0] > 1024 || Next.Grid[0] == 0)
      return Observation::failure(Outcome::Refused, "invalid argument");
    Shape = &Next;
    Blocks = Next.Grid[0];
    Threads = Next.Block[0];
    N = static_cast<int64_t>(Next.Scalars[0].Bits);
    Seen = {};
    Seen.Sites.resize(Sites.size());
    for (Turn = 0; Turn < Blocks * Threads; ++Turn) {
      Block = Next.Reversed ? Blocks - 1 - Turn / Threads : Turn / Threads;
      Thread = Turn % Threads;
      Stamp = Stamps.start(Block, Thread);
      Body(*this);
    }
    if (Seen.Result != Outcome::Completed)
      return Observation::failure(Seen.Result, "");
    for (auto [Is, Was] : llvm::zip(Arrays, Previous)) {
      BufferUse &Use = Seen.Buffers.emplace_back();
      Use.Stored = Is.coverage(StoredOnce);
      Use.Loaded = Is.coverage(LoadedOnce);
      if (const auto &Named = Next.Buffers[Seen.Buffers.size() - 1].Named)
        Use.NamedTally = Is.Tallies[Named->Offset / 4];
      for (size_t I = 0; Next.RunFor == Purpose::Comparison && I < Room; ++I)
        Use.Change.add(Was.Tallies[I], Is.Tallies[I], Was.Values[I],
                       Is.Values[I], 4 * I, 4);
    }
    return Seen;
  }

private:
  static constexpr size_t Room = 1024;

  struct Memory {
    std::array<int32_t, Room> Values{};
    std::array<uint64_t, Room> Writers{};
    std::array<Extremes, Room> Readers{}, Updaters{};
    alignas(4) std::array<uint8_t, Room> Tallies{};

    Coverage coverage(uint8_t Mask) const {
      Coverage Total{0, 0, 0};
      for (size_t I = 0; I < Room; ++I)
        if ((Tallies[I] & Mask) != 0) {
          Total.Touched += 4;
          Total.End = 4 * (I + 1);
          Total.FirstGap = Total.holes() == 0 ? Total.End : Total.FirstGap;
        }
      return Total;
    }
  };

  /// `in[i]` is `i + 1`, and `out` starts as zeros.
  int32_t access(unsigned Site, uint32_t Id, int64_t Index, int64_t Value) {
    const Access Kind = Sites[Site].Kind;
    SiteUse &Use = Seen.Sites[Site];
    Use.Record.Buffers = bufferBit(Id);
    auto Report = [&](Symptom What, uint64_t Other, Access OtherKind) {
      if ((Use.Record.Symptoms & bit(What)) == 0)
        Use.Record.First[static_cast<size_t>(What)] = {
            static_cast<uint64_t>(Block),
            Stamps.block(Other),
            static_cast<uint32_t>(Thread),
            Stamps.thread(Other),
            4 * Index,
            Id,
            static_cast<uint32_t>(OtherKind)};
      Use.Record.Symptoms |= bit(What);
    };
    const Buffer &Described = Shape->Buffers[Id];
    if (static_cast<uint64_t>(Index) >=
        (Described.Sized == Sizing::Measured ? Room : Described.Bytes / 4)) {
      ++Use.Counts.Outside;
      Report(Symptom::OutOfBounds, 0, Kind);
      return static_cast<int32_t>(Shape->StrayBits);
    }
    ++Use.Counts.Inside;
    Memory &In = Arrays[Id];
    tally(In.Tallies.data(), Index, Kind);
    raceFinder(Stamps, Stamp, Report)
        .visit(
            {nullptr, In.Writers.data(), In.Readers.data(), In.Updaters.data()},
            Index, Kind, Value, /*Shared=*/false);
    if (Kind != Access::Load)
      In.Values[Index] =
          Value + (Kind == Access::Atomic ? In.Values[Index] : 0);
    return Id == 0 ? Index + 1 : In.Values[Index];
  }

  const std::vector<Site> Sites = module().Sites;
  const StampLayout Stamps = StampLayout::of(12, ~0U);
  const Launch *Shape = nullptr;
  uint64_t Stamp = 0;
  Observation Seen;
  std::array<Memory, 2> Arrays;
};

inline Launch modelLaunch(uint64_t Module, int64_t Blocks, int64_t Threads,
                          uint64_t N, uint64_t Elements, Sizing Sized) {
  return {Module,
          {Blocks, 1, 1},
          {Threads, 1, 1},
          0,
          false,
          {{{"n", false, 2, 0}, 4, N, std::to_string(N)}},
          {{{"in", false, 0, 0}, Sized, 4 * Elements, 4, Contents::Int32},
           {{"out", false, 1, 0}, Sized, 4 * Elements, 4, Contents::Int32}},
          {},
          Basis::Stated};
}

} // namespace cuda_index::harness

#endif
