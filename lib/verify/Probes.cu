// The device functions that instrumented code calls. Clang compiles this to
// bitcode without CUDA's headers.
//
// Flags are read with plain loads, which the L1 cache serves, and set with
// atomics only while they look unset. That keeps a launch in which every
// thread is at fault nearly as fast as a clean one.

#include "runtime/Shadow.h"

using namespace cuda_index::harness;

#define INLINE __attribute__((device, always_inline)) static inline
#define RARE __attribute__((device, noinline)) static
#define PROBE extern "C" __attribute__((device, always_inline))

extern "C" {
__attribute__((constant)) ProbeState cuda_index_state;
}
#define State cuda_index_state

/// What each thread carries along, in registers once the probes are inlined.
/// Instrument.cpp reserves the room.
struct ThreadState {
  uint64_t Stamp;
  /// See BlockRecord.
  uint32_t Trace, Watched;
  uint32_t LastSite;
};
static_assert(sizeof(ThreadState) <= 32);

INLINE uint32_t threadId() {
  return __nvvm_read_ptx_sreg_tid_x() +
         __nvvm_read_ptx_sreg_ntid_x() *
             (__nvvm_read_ptx_sreg_tid_y() +
              __nvvm_read_ptx_sreg_ntid_y() * __nvvm_read_ptx_sreg_tid_z());
}

/// Stands in for `blockIdx` on one axis.
PROBE uint32_t cuda_index_block_index(uint32_t Index, uint32_t Extent) {
  return State.Reversed ? Extent - 1 - Index : Index;
}

/// Fits, since the runner refuses more than 2^MaxBlockBits blocks.
INLINE uint32_t blockId() {
  const uint32_t Width = __nvvm_read_ptx_sreg_nctaid_x();
  const uint32_t Height = __nvvm_read_ptx_sreg_nctaid_y();
  return cuda_index_block_index(
      __nvvm_read_ptx_sreg_ctaid_x() +
          Width * (__nvvm_read_ptx_sreg_ctaid_y() +
                   Height * __nvvm_read_ptx_sreg_ctaid_z()),
      Width * Height * __nvvm_read_ptx_sreg_nctaid_z());
}

template <typename T> INLINE void setBits(T &Word, T Bits) {
  if ((~Word & Bits) != 0)
    __atomic_fetch_or(&Word, Bits, __ATOMIC_RELAXED);
}

/// Adds once for all of \p Peers, the lanes that are at the same site.
INLINE void count(uint32_t Site, uint64_t SiteCounts::*Field, uint32_t Peers) {
  if ((Peers & __nvvm_read_ptx_sreg_lanemask_lt()) != 0)
    return;
  const uint32_t Shard = blockId() % CounterShards;
  __atomic_fetch_add(
      &(global(State.Counts)[Shard * State.RowLength + Site].*Field),
      __builtin_popcount(Peers), __ATOMIC_RELAXED);
}

/// \p Other is the stamp of the other thread, if there is one.
RARE void recordFirst(uint32_t Site, Symptom Seen, uint32_t Buffer,
                      int64_t Position, uint64_t Other, uint32_t Detail) {
  SiteRecord &Record = global(State.Sites)[Site];
  if (__atomic_fetch_or(&Record.Symptoms, bit(Seen), __ATOMIC_RELAXED) &
      bit(Seen))
    return;
  Sighting &First = Record.First[static_cast<unsigned>(Seen)];
  First.Block = blockId();
  First.Thread = threadId();
  First.OtherBlock = State.Stamps.block(Other);
  First.OtherThread = State.Stamps.thread(Other);
  First.Position = Position;
  First.Buffer = Buffer;
  First.Detail = Detail;
}

INLINE void report(uint32_t Site, Symptom Seen, uint32_t Buffer,
                   int64_t Position, uint64_t Other = 0, uint32_t Detail = 0) {
  if ((global(State.Sites)[Site].Symptoms & bit(Seen)) == 0)
    recordFirst(Site, Seen, Buffer, Position, Other, Detail);
}

INLINE auto racesAt(uint32_t Site, uint32_t Buffer, uint64_t Offset,
                    uint64_t Stamp) {
  return raceFinder(
      State.Stamps, Stamp, [=](Symptom Seen, uint64_t Other, Access Kind) {
        report(Site, Seen, Buffer, Offset, Other, static_cast<uint32_t>(Kind));
      });
}

//===- Accesses -----------------------------------------------------------===//

namespace {
struct Request {
  uint32_t Site;
  Access Kind;
  uint32_t Bytes, Alignment, Value;
  uint64_t Stamp;
};
} // namespace

/// \p Origin is where offset 0 lies in the buffer's shadows.
INLINE void track(const Request &R, uint32_t Buffer, uint64_t Offset,
                  uint64_t Origin, bool Shared) {
  const BufferView &View = global(State.Buffers)[Buffer];
  const uint32_t Shift = View.GranuleShift;
  const uint32_t LowBits =
      (static_cast<uint32_t>(Offset) | R.Bytes) & ((1U << MaxGranuleShift) - 1);
  const bool Shadowed = View.Writers || View.Tallies || Shared;
  if ((~View.Uses & useOf(R.Kind)) != 0 ||
      (Shadowed && (LowBits & ((1U << Shift) - 1)) != 0)) {
    setBits(global(State.Needs)[Buffer].Uses, LowBits | useOf(R.Kind));
    return;
  }
#pragma nounroll
  for (uint32_t Done = 0; Shadowed && Done < R.Bytes; Done += 1U << Shift) {
    const uint64_t Granule = (Origin + Offset + Done) >> Shift;
    if (View.Tallies)
      tally(View.Tallies, Granule, R.Kind);
    if (Shared || Granule - State.WindowStart < State.WindowWidth)
      racesAt(R.Site, Buffer, Offset + Done, R.Stamp)
          .visit(View, Granule, R.Kind, R.Value, Shared);
  }
}

/// Rounding up to five leading bits spares most threads the atomic.
INLINE void askForRoom(uint32_t Buffer, uint64_t End) {
  uint64_t &Bytes = global(State.Needs)[Buffer].Bytes;
  if (End > Bytes)
    __atomic_fetch_max(&Bytes, End | ~uint64_t{0} >> __builtin_clzl(End) >> 5,
                       __ATOMIC_RELAXED);
}

/// Whether the access may go ahead. If not, records why.
INLINE bool admit(const Request &R, uint32_t Buffer, uint64_t Offset,
                  uint64_t Address) {
  if (Buffer >= State.BufferCount) {
    report(R.Site, Symptom::Wild, 0, Address);
    return false;
  }
  const BufferView &View = global(State.Buffers)[Buffer];
  setBits(global(State.Sites)[R.Site].Buffers, bufferBit(Buffer));
  if (Offset < View.Bytes && Offset + R.Bytes <= View.Bytes) {
    if ((Address & (R.Alignment - 1)) == 0)
      return true;
    report(R.Site, Symptom::Misaligned, Buffer, Offset);
  } else if (View.Elastic && static_cast<int64_t>(Offset) >= 0) {
    askForRoom(Buffer, Offset + R.Bytes);
  } else if (R.Kind != Access::Opaque) { // It may be switched off.
    report(R.Site, Symptom::OutOfBounds, Buffer, Offset);
  }
  return false;
}

INLINE char *suppressed(Access Kind) {
  return loads(Kind) ? State.Zeros : State.Sink;
}

/// For an address that names no buffer but may be real memory.
INLINE char *untagged(const Request &R, uint64_t Address) {
  char *Real = reinterpret_cast<char *>(Address);
  if (R.Kind == Access::Opaque || !__nvvm_isspacep_global(Real))
    return Real;
  if (!State.OwnsMemory || R.Kind == Access::Load || R.Kind == Access::Store)
    report(R.Site, Symptom::Foreign, 0, Address);
  return State.OwnsMemory ? Real : suppressed(R.Kind);
}

/// The general path. \p Buffer and \p Base say where a `__shared__` variable
/// lies; Base is 0 otherwise. Returns the address to access instead.
RARE char *examine(uint64_t Address, uint32_t Site, uint32_t Kind,
                   uint32_t Bytes, uint32_t Alignment, uint32_t Value,
                   uint64_t Stamp, uint64_t Base, uint32_t Buffer,
                   uint32_t Watched) {
  const Request R{Site, static_cast<Access>(Kind), Bytes, Alignment, Value,
                  Stamp};
  const bool Shared = Base != 0;
  if (!Shared) {
    Buffer = taggedBuffer(Address);
    Base = taggedAddress(Buffer);
    // Real memory lies far from both ends of the address space.
    if (Buffer >= MaxBuffers && ((Address >> 32 != 0 && Address >> 57 == 0) ||
                                 R.Kind == Access::Opaque))
      return untagged(R, Address);
  }
  const uint64_t Offset = Address - Base;
  const bool Admitted = admit(R, Buffer, Offset, Address);
  if (!Admitted || !loads(R.Kind) || (State.Tallied && !Shared))
    count(Site, Admitted ? &SiteCounts::Inside : &SiteCounts::Outside,
          __nvvm_match_any_sync_i32(__nvvm_activemask(), 2 * Site + Admitted));
  if (!Admitted)
    return suppressed(R.Kind);

  const BufferView &View = global(State.Buffers)[Buffer];
  if (Shared ? Watched != 0 : R.Kind != Access::Opaque)
    track(R, Buffer, Offset,
          Shared ? (Watched - 1) * sharedShadowBytes(View.Bytes) : 0, Shared);
  return Shared ? reinterpret_cast<char *>(Address) : View.Data + Offset;
}

INLINE bool hasCollided(uint32_t Site) {
  return global(State.Sites)[Site].Symptoms &
         (bit(Symptom::Collision) | bit(Symptom::RepeatAcrossBlocks) |
          bit(Symptom::RepeatInBlock));
}

INLINE uint64_t exchange(uint64_t *Word, uint64_t Self) {
  return __atomic_exchange_n(global(Word), Self, __ATOMIC_RELAXED);
}

/// Deals with a granule that had an earlier writer. If none is given, the
/// exchange is still to do, and a load may spare it.
RARE void contest(uint32_t Site, uint64_t *Word, uint64_t Self,
                  uint64_t Earlier, uint64_t Stamp, uint32_t Buffer,
                  uint64_t Offset) {
  if (Earlier == 0) {
    Earlier = *global(Word);
    if (State.Stamps.order(Stamp, Earlier) != Order::Unordered)
      Earlier = exchange(Word, Self);
  }
  racesAt(Site, Buffer, Offset, Stamp).overwrite(Self, Earlier);
}

INLINE void extendTrace(ThreadState *Thread, uint32_t Site, uint32_t Offset) {
  Thread->Trace = Thread->Trace * 0x01000193 + Offset + (Site + 1) * 0x9E3779B1;
}

/// These return the address to access in place of \p Address.
PROBE char *cuda_index_global(ThreadState *Thread, uint64_t Address,
                              uint32_t Site, uint32_t Kind, uint32_t Bytes,
                              uint32_t Alignment, uint32_t Value) {
  Thread->LastSite = Site;
  const bool Stores = static_cast<Access>(Kind) == Access::Store;
  const Shortcut &Direct = State.Shortcuts[Site % MaxShortcuts];
  const uint64_t Offset = Address - Direct.TaggedAddress;
  if (Site >= MaxShortcuts || Offset >= Direct.Limit ||
      (Address & ((Alignment - 1) | (Stores ? Bytes - 1 : 0))) != 0)
    return examine(Address, Site, Kind, Bytes, Alignment, Value, Thread->Stamp,
                   0, 0, 0);
  char *Real = Direct.Data + Offset;
  if (!Stores)
    return Real;

  count(Site, &SiteCounts::Inside, __nvvm_activemask());
  const bool Collided = hasCollided(Site);
  const bool Repeats = Bytes == sizeof Value && Collided &&
                       *global(reinterpret_cast<uint32_t *>(Real)) == Value;
  uint64_t *Word = Direct.Writers + Offset / Bytes;
  const uint64_t Self = State.Stamps.storing(Thread->Stamp, Value);
  uint64_t Earlier = 0;
  if (Collided || (Earlier = exchange(Word, Self)) != 0)
    contest(Site, Word, Self, Earlier, Thread->Stamp, taggedBuffer(Address),
            Offset);
  // A store that changes nothing need not queue for a contended line.
  return Repeats ? State.Sink +
                       (blockId() * 1024 + threadId()) * Bytes % ScratchBytes
                 : Real;
}

/// \p Size is 0 for dynamic shared memory. \p Traced is false where no address
/// could make the access race.
PROBE char *cuda_index_shared(ThreadState *Thread, uint64_t Address,
                              uint32_t Site, uint32_t Kind, uint32_t Bytes,
                              uint32_t Alignment, uint32_t Value, uint64_t Base,
                              uint32_t Buffer, uint32_t Size, uint32_t Traced) {
  Thread->LastSite = Site;
  const uint64_t Offset = Address - Base;
  if (Traced)
    extendTrace(Thread, Site, Offset);
  const uint32_t Room = Size != 0 ? Size : State.DynamicSharedBytes;
  const uint32_t Limit = Thread->Watched || Room < Bytes ? 0 : Room - Bytes + 1;
  if (__builtin_expect(Offset < Limit && (Offset & (Alignment - 1)) == 0, 1))
    return reinterpret_cast<char *>(Address);
  return examine(Address, Site, Kind, Bytes, Alignment, Value, Thread->Stamp,
                 Base, Buffer, Thread->Watched);
}

/// For a pointer that is found to be shared or not as the kernel runs.
PROBE char *cuda_index_either(ThreadState *Thread, uint64_t Address,
                              uint32_t Site, uint32_t Kind, uint32_t Bytes,
                              uint32_t Alignment, uint32_t Value, uint64_t Base,
                              uint32_t Buffer) {
  Thread->LastSite = Site;
  if (Base != 0)
    extendTrace(Thread, Site, Address - Base + (Buffer << 20));
  return examine(Address, Site, Kind, Bytes, Alignment, Value, Thread->Stamp,
                 Base, Buffer, Thread->Watched);
}

PROBE void cuda_index_subscript(uint32_t Site, uint32_t Buffer, uint64_t Index,
                                uint32_t Extent) {
  if (__builtin_expect(Index >= Extent, 0))
    report(Site, Symptom::PastInnerArray, Buffer, Index, 0, Extent);
}

PROBE void cuda_index_split(uint32_t Site, uint32_t AddsUp, uint64_t Dividend) {
  if (!AddsUp)
    report(Site, Symptom::BadArithmetic, 0, Dividend);
}

PROBE void cuda_index_wrap(uint32_t Site, int64_t Exact, uint32_t Signed) {
  if (Exact > (Signed ? int64_t{INT32_MAX} : int64_t{UINT32_MAX}))
    report(Site, Symptom::BadArithmetic, 0, Exact, 0, Signed);
}

//===- Barriers -----------------------------------------------------------===//

PROBE void cuda_index_pass(ThreadState *Thread, uint32_t Passed) {
  Thread->Stamp =
      State.Stamps.after(Thread->Stamp, static_cast<Barrier>(Passed));
}

RARE uint64_t latest(uint64_t Clock, uint32_t Lanes) {
  uint64_t Result = Clock;
  for (uint32_t Left = Lanes; Left != 0; Left &= Left - 1) {
    auto From = [&](uint32_t Half) -> uint64_t {
      return static_cast<uint32_t>(
          __nvvm_shfl_sync_idx_i32(Lanes, Half, __builtin_ctz(Left), 31));
    };
    const uint64_t Other = From(Clock >> 32) << 32 | From(Clock);
    Result = Other > Result ? Other : Result;
  }
  return Result;
}

/// Some of \p Lanes may have passed barriers without the others, so all of them
/// go on from the highest count.
PROBE void cuda_index_warp_barrier(ThreadState *Thread, uint32_t Lanes) {
  extendTrace(Thread, 0, Lanes);
  uint64_t Clock = Thread->Stamp & State.Stamps.WarpClock;
  int AllEqual = 0;
  // Of the lanes named, those that have not ended.
  Lanes = __nvvm_vote_ballot_sync(Lanes, true) & Lanes;
  __nvvm_match_all_sync_i64p(Lanes, Clock, &AllEqual);
  if (!AllEqual)
    Clock = latest(Clock, Lanes);
  Thread->Stamp = State.Stamps.after(
      (Thread->Stamp & ~State.Stamps.WarpClock) | Clock, Barrier::Warp);
}

/// The count of barriers, a site and the thread, as a BarrierRecord holds them.
INLINE uint64_t whereabouts(uint64_t Stamp, uint32_t Site) {
  return uint64_t{State.Stamps.blockBarriers(Stamp)} << 32 | Site << 11 |
         threadId() << 1 | 1;
}
INLINE uint32_t siteIn(uint64_t Whereabouts) {
  return static_cast<uint32_t>(Whereabouts) >> 11;
}
INLINE void reportAbsent(uint32_t Site, Symptom Seen, uint64_t Other) {
  report(Site, Seen, 0, 0, State.Stamps.start(blockId(), Other >> 1 & 1023),
         siteIn(Other));
}

/// Threads must meet at one and the same `__syncthreads`, which PTX calls an
/// aligned barrier. Those of cooperative groups pair up wherever they stand.
RARE void checkArrival(uint32_t Site, uint32_t Aligned, uint64_t Stamp,
                       uint32_t Watched) {
  constexpr uint64_t Unaligned = 1U << 31;
  const uint64_t Self = whereabouts(Stamp, Site) | (Aligned ? 0 : Unaligned);
  const uint64_t Met = exchange(&State.Barriers[Watched - 1].Arrival, Self);
  const uint64_t Other = Met & ~Unaligned;
  if (Other != 0 && Other >> 32 == Self >> 32 && siteIn(Other) != Site &&
      (Self & Met & Unaligned) == 0 &&
      !StampLayout::ranOut(Stamp, State.Stamps.BlockClock))
    reportAbsent(Site, Symptom::DifferentBarriers, Other);
}

RARE void checkExits(uint32_t Site, uint64_t Stamp, uint32_t Watched) {
  const uint64_t Other = ~fresh(&State.Barriers[Watched - 1].Exit);
  if (Other >> 32 < State.Stamps.blockBarriers(Stamp))
    reportAbsent(Site, Symptom::SkippedBarrier, Other);
}

RARE void recordExit(uint32_t LastSite, uint64_t Stamp, uint32_t Watched) {
  __atomic_fetch_max(&global(State.Barriers)[Watched - 1].Exit,
                     ~whereabouts(Stamp, LastSite), __ATOMIC_RELAXED);
  __nvvm_membar_gl();
}

/// These two stand on either side of a barrier that every thread must reach.
PROBE void cuda_index_arrive(ThreadState *Thread, uint32_t Site,
                             uint32_t Aligned) {
  extendTrace(Thread, Site, 0);
  if (Thread->Watched)
    checkArrival(Site, Aligned, Thread->Stamp, Thread->Watched);
}

PROBE void cuda_index_depart(ThreadState *Thread, uint32_t Site) {
  if (Thread->Watched)
    checkExits(Site, Thread->Stamp, Thread->Watched);
}

/// A handshake holds until the next barrier of the grid.
INLINE uint32_t handshakeMark(const ThreadState *Thread) {
  return (Thread->Stamp & State.Stamps.GridClock) >> 32 | 1;
}

/// And these on either side of each block barrier of a kernel with handshakes.
PROBE void cuda_index_offer_handshake(ThreadState *Thread) {
  if (Thread->Stamp & StampLayout::RemoteHandshake)
    global(State.Blocks)[blockId()].Handshake = handshakeMark(Thread);
}

PROBE void cuda_index_take_handshake(ThreadState *Thread) {
  if (fresh(&State.Blocks[blockId()].Handshake) == handshakeMark(Thread))
    Thread->Stamp |= StampLayout::RemoteHandshake;
}

//===- The start and the end of a function --------------------------------===//

/// \p Traces is whether the kernel has shared memory or barriers.
PROBE void cuda_index_start(ThreadState *Thread, uint32_t Traces) {
  *Thread = {State.Stamps.start(blockId(), threadId()), 0,
             Traces ? global(State.Blocks)[blockId()].Watched : 0, ~0U};
}

PROBE void cuda_index_ran(uint32_t Word, uint32_t Sites) {
  setBits(global(State.Ran)[Word], Sites);
}

PROBE void cuda_index_exit(ThreadState *Thread) {
  if (Thread->Watched)
    recordExit(Thread->LastSite, Thread->Stamp, Thread->Watched);
}

/// Adds the thread's trace to that of its block.
PROBE void cuda_index_sign(ThreadState *Thread) {
  uint32_t Sum = (Thread->Trace ^ threadId() << 22) * 0x9E3779B1;
  Sum = (Sum ^ Sum >> 15) * 0x85EBCA6B;
  Sum ^= Sum >> 13;
  constexpr uint32_t All = ~0U;
  if (__nvvm_activemask() == All) {
    for (int Distance = 16; Distance != 0; Distance /= 2)
      Sum += __nvvm_shfl_sync_bfly_i32(All, Sum, Distance, 31);
    if (__nvvm_read_ptx_sreg_laneid() != 0)
      return;
  }
  __atomic_fetch_add(&global(State.Blocks)[blockId()].Trace, Sum,
                     __ATOMIC_RELAXED);
}
