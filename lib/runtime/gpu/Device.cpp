#include "runtime/gpu/Device.h"
#include "runtime/Format1.h"
#include "runtime/Region.h"
#include "runtime/WatchedBlocks.h"
#include "runtime/gpu/Gpu.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include <map>

using namespace llvm;

namespace cuda_index::harness {
namespace {

/// The buffers of one launch, with their tallies.
struct LaunchMemory {
  Pool Memory;
  std::vector<Region> Regions;

  /// Among those in global memory.
  const Region *find(StringRef Name) const {
    const auto Found = find_if(
        Regions, [&](const Region &R) { return !R.Shared && R.Name == Name; });
    return Found == Regions.end() ? nullptr : &*Found;
  }
  Aftermath of(const Region &R) const {
    return {Memory.at(R.Data), Memory.at<uint8_t>(R.Tallies), R.Bytes,
            R.shift()};
  }
};

class Device : Gpu {
public:
  Device(ArrayRef<KernelModule> Modules, uint64_t ShadowRoom)
      : Modules(Modules), ShadowRoom(ShadowRoom) {}

  Expected<Card> open();
  bool prepare(uint64_t Index);
  Observation observe(const Launch &Next);

private:
  bool isFormat1() const { return Module->Format == 1; }
  uint64_t tagOf(unsigned Id) const {
    return isFormat1() ? format1::taggedAddress(Id) : taggedAddress(Id);
  }
  void *symbol(const char *Name);

  bool measureShape();
  void chooseWindow();
  bool placeMemory();
  void copyIn(const Region &Into, const MemoryCopy &From);
  std::vector<std::string> fillBuffers();
  std::vector<BufferView> views() const;
  void prepareProbes();
  void prepareFormat1Probes();
  bool run(std::vector<std::string> Parameters);
  void fetchRecords();
  bool runWindows();
  bool provideNeeds();
  bool watchMoreBlocks();
  std::vector<SiteUse> collectSites();
  std::vector<BufferUse> collectBuffers();

  ArrayRef<KernelModule> Modules;
  const uint64_t ShadowRoom;
  cudaDeviceProp Properties{};
  std::map<uint64_t, cudaLibrary_t> Libraries;
  Pool Scratch;
  /// Previous has regions only while a launch may be compared with it.
  LaunchMemory Current, Previous;

  // Of the current launch.
  const Launch *Shape = nullptr;
  const KernelModule *Module = nullptr;
  cudaLibrary_t Library = nullptr;
  cudaKernel_t Kernel = nullptr;
  uint64_t Blocks = 0;
  uint32_t BlockBits = 0;
  /// The kernel has shared memory or barriers.
  bool Traced = false;
  std::vector<uint32_t> Watched;
  unsigned Widenings = 0;
  Window Shadowed;
  std::vector<SiteRecord> Records;
  ProbeState State{};
  BufferUse *Uses = nullptr;
};

} // namespace

Expected<Card> Device::open() {
  int Mode = cudaComputeModeDefault;
  if (!call(cudaGetDeviceProperties(&Properties, 0)) ||
      !call(cudaDeviceGetAttribute(&Mode, cudaDevAttrComputeMode, 0)))
    return createStringError(Seen.Detail);
  return Card{Properties.name,
              static_cast<unsigned>(10 * Properties.major + Properties.minor),
              Mode != cudaComputeModeDefault};
}

void *Device::symbol(const char *Name) {
  void *Address = nullptr;
  call(cudaLibraryGetGlobal(&Address, nullptr, Library, Name));
  return Address;
}

bool Device::measureShape() {
  Blocks = 1;
  for (const size_t Axis : {0, 1, 2}) {
    if (!isUInt<32>(Shape->Grid[Axis]) || !isUInt<32>(Shape->Block[Axis]))
      return fail(Outcome::Refused, "an extent does not fit in a dim3");
    Blocks = SaturatingMultiply<uint64_t>(Blocks, Shape->Grid[Axis]);
  }
  // Past the card's own limits, CUDA's refusal is the thing to observe.
  for (const size_t Axis : {0, 1, 2})
    if (Shape->Grid[Axis] > Properties.maxGridSize[Axis])
      Blocks = 0;
  BlockBits = Log2_64_Ceil(std::max<uint64_t>(Blocks, 1));
  return BlockBits <= MaxBlockBits ||
         fail(Outcome::TooLarge,
              formatv("it has more than 2^{0} blocks", MaxBlockBits));
}

void Device::chooseWindow() {
  Shadowed = {};
  size_t Free = 0, Total = 0;
  if (Module->Format < 3 || !call(cudaMemGetInfo(&Free, &Total)))
    return;
  // The rest is for the launch that this one is compared with, and for others.
  const uint64_t Room = (Free + Current.Memory.Bytes + Scratch.Bytes) / 4 * 3;
  Shadowed = widestWindow(Current.Regions, Watched.size(), Shape->RunFor, Room,
                          ShadowRoom);
  // Either may hold room that the other needs.
  if (Shadowed.Runs > 1) {
    Current.Memory = {};
    Scratch = {};
  }
}

bool Device::placeMemory() {
  const size_t Sites = Records.size(), Count = Current.Regions.size();
  // Rows of counts share no cache line.
  const uint32_t RowLength = alignTo(Sites + 1, 16);
  Arena Kept, Own;
  const uint64_t SitesAt = Own.take(Sites, sizeof(SiteRecord));
  const uint64_t CountsAt =
      Own.take(RowLength * CounterShards, sizeof(SiteCounts));
  const uint64_t RanAt = Own.take(divideCeil(Sites, 32), sizeof(uint32_t));
  const uint64_t ViewsAt = Own.take(Count, sizeof(BufferView));
  const uint64_t NeedsAt =
      Own.take(Count + format1::MaxBuffers, sizeof(BufferNeeds));
  const uint64_t UsesAt = Own.take(Count, sizeof(BufferUse));
  const uint64_t BlocksAt = Own.take(Traced ? Blocks : 0, sizeof(BlockRecord));
  const uint64_t BarriersAt = Own.take(Watched.size(), sizeof(BarrierRecord));
  const uint64_t ZerosAt = Own.take(ScratchBytes);
  const uint64_t SinkAt = Own.take(ScratchBytes);
  const bool Tallied = Shape->RunFor != Purpose::Check;
  for (Region &R : Current.Regions)
    R.place(Kept, Own, isFormat1() ? format1::WatchedBlocks : Watched.size(),
            Shape->RunFor, Module->Format, Shadowed);
  if (!reserve(Current.Memory, Kept.Total) || !reserve(Scratch, Own.Total))
    return false;

  Uses = Scratch.at<BufferUse>(UsesAt);
  State = {Scratch.at<SiteRecord>(SitesAt),
           Scratch.at<SiteCounts>(CountsAt),
           Scratch.at<uint32_t>(RanAt),
           Scratch.at<BufferView>(ViewsAt),
           Scratch.at<BufferNeeds>(NeedsAt),
           Scratch.at<BlockRecord>(BlocksAt),
           Scratch.at<BarrierRecord>(BarriersAt),
           Scratch.at(ZerosAt),
           Scratch.at(SinkAt),
           StampLayout::of(BlockBits, Module->Barriers),
           RowLength,
           static_cast<uint32_t>(Count),
           static_cast<uint32_t>(Shape->SharedBytes),
           Tallied,
           Shape->Reversed,
           Shape->Cooperative || Module->UsesHeap,
           {},
           0,
           Shadowed.Width};
  return call(cudaMemset(Current.Memory.Start.get(), 0, Kept.Total)) &&
         timed(
             [&] { call(cudaMemsetAsync(Scratch.Start.get(), 0, Own.Total)); });
}

void Device::copyIn(const Region &Into, const MemoryCopy &From) {
  auto File = MemoryBuffer::getFile(From.File, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File) {
    fail(Outcome::Failed, From.File + ": " + File.getError().message());
    return;
  }
  const StringRef Bytes = (*File)->getBuffer().take_front(Into.Bytes);
  upload(Current.Memory.at(Into.Data), arrayRefFromStringRef(Bytes));
  if (!From.HoldsPointers)
    return;
  std::vector<uint64_t> Table(Bytes.size() / sizeof(uint64_t));
  std::memcpy(Table.data(), Bytes.data(), Table.size() * sizeof(uint64_t));
  relocate(Table, *Shape->Real, Current.Regions);
  upload(Current.Memory.at(Into.Data), ArrayRef(Table));
}

/// Returns the kernel's parameters.
std::vector<std::string> Device::fillBuffers() {
  const std::optional<Snapshot> &Real = Shape->Real;
  const size_t Variables = Module->Variables.size();
  for (auto [Id, R] : enumerate(Current.Regions)) {
    char *Data = Current.Memory.at(R.Data);
    if (R.Shared)
      continue;
    if (Real)
      copyIn(R, Real->Copies[Id]);
    else if (Id < Variables)
      call(cudaMemcpy(Data, symbol(Module->Variables[Id].Symbol.c_str()),
                      R.Bytes, cudaMemcpyDeviceToDevice));
    else
      runOwnKernel("fill" + utostr(to_underlying(R.Fill)), R.Bytes, Data,
                   R.Bytes);
  }

  constexpr size_t WordsInWidestLoad = 4;
  if (Shape->StrayBits != 0)
    upload(State.Zeros,
           ArrayRef(std::vector(WordsInWidestLoad, Shape->StrayBits)));

  std::vector<std::string> Parameters;
  for (auto [Index, Bytes] : enumerate(Module->ParameterBytes))
    Parameters.emplace_back(Real ? fromHex(Real->Parameters[Index]) : "")
        .resize(Bytes);
  auto Place = [&](const Slot &Where, uint64_t Bits, uint64_t Bytes) {
    const ArrayRef<char> Value(reinterpret_cast<const char *>(&Bits), Bytes);
    if (Where.InVariable)
      upload(Current.Memory.at(Current.Regions[Where.Index].Data) +
                 Where.Offset,
             Value);
    else
      copy(Value, &Parameters[Where.Index][Where.Offset]);
  };
  for (const Scalar &S : Shape->Scalars)
    Place(S.Where, S.Bits, S.Bytes);
  if (Real)
    for (const Pointer &P : Real->Pointers)
      Place(P.Where, tagOf(regionAt(*Real, P.Origin)) + P.Offset,
            sizeof(void *));
  else
    for (auto [Index, B] : enumerate(Shape->Buffers))
      Place(B.Where, tagOf(Variables + Index), sizeof(void *));
  return Parameters;
}

/// Gives the first entry of \p Shadow the index \p Start.
template <typename T> static T *indexedFrom(uint64_t Start, T *Shadow) {
  return Shadow ? Shadow - Start : nullptr;
}

std::vector<BufferView> Device::views() const {
  std::vector<BufferView> Views;
  Views.reserve(Current.Regions.size());
  for (const Region &R : Current.Regions) {
    const uint64_t Start = R.Shared ? 0 : State.WindowStart;
    Views.push_back({Current.Memory.at(R.Data),
                     indexedFrom(Start, Scratch.at<uint64_t>(R.Writers)),
                     indexedFrom(Start, Scratch.at<Extremes>(R.Readers)),
                     indexedFrom(Start, Scratch.at<Extremes>(R.Updaters)),
                     Current.Memory.at<uint8_t>(R.Tallies), R.Bytes, R.Uses,
                     R.shift(), R.Elastic});
  }
  return Views;
}

static Shortcut shortcutFor(const Site &At, uint64_t Buffers,
                            ArrayRef<BufferView> Views) {
  if (!has_single_bit(Buffers) || Buffers == bufferBit(LastBufferBit))
    return {};
  const BufferView &View = Views[countr_zero(Buffers)];
  const bool Simple = loads(At.Kind)
                          ? !View.Writers
                          : At.Kind == Access::Store && View.Writers &&
                                !View.Readers &&
                                At.Bytes == uint64_t{1} << View.GranuleShift;
  if (!Simple || !View.Data || View.Tallies || View.Bytes < At.Bytes)
    return {};
  return {taggedAddress(countr_zero(Buffers)), View.Bytes - At.Bytes + 1,
          View.Data, View.Writers};
}

void Device::prepareProbes() {
  const std::vector<BufferView> Views = views();
  upload(State.Buffers, ArrayRef(Views));
  for (auto [Direct, At, Record] : zip(State.Shortcuts, Module->Sites, Records))
    Direct = shortcutFor(At, Record.Buffers, Views);
  upload(State.Sites, ArrayRef(Records));
  if (Traced) {
    std::vector<BlockRecord> All(Blocks);
    for (auto [Index, Block] : enumerate(Watched))
      All[Block].Watched = Index + 1;
    upload(State.Blocks, ArrayRef(All));
  }
  call(cudaMemcpy(symbol("cuda_index_state"), &State,
                  Module->Format == 2 ? offsetof(ProbeState, WindowStart)
                                      : sizeof State,
                  cudaMemcpyHostToDevice));
}

void Device::prepareFormat1Probes() {
  format1::ProbeState Old{reinterpret_cast<format1::SiteRecord *>(State.Sites),
                          State.Counts,
                          State.Needs,
                          State.Zeros,
                          State.Sink,
                          State.RowLength,
                          BlockBits,
                          {},
                          {}};
  for (auto [To, From] : zip(Old.Buffers, views()))
    To = {From.Data,  From.Writers,      From.Tallies,
          From.Bytes, From.GranuleShift, From.Elastic};
  upload(symbol("cuda_index_state"), ArrayRef(Old));
}

static dim3 toDim3(const Dim3 &Extents) {
  return {static_cast<unsigned>(Extents[0]), static_cast<unsigned>(Extents[1]),
          static_cast<unsigned>(Extents[2])};
}

bool Device::run(std::vector<std::string> Parameters) {
  std::vector<void *> Pointers;
  Pointers.reserve(Parameters.size());
  for (std::string &Bytes : Parameters)
    Pointers.push_back(Bytes.data());
  // If these fail then so does the launch.
  cudaFuncSetAttribute(
      Kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
      static_cast<int>(std::min(Shape->SharedBytes,
                                Shape->MostSharedBytes.value_or(UINT64_MAX))));
  cudaFuncSetAttribute(Kernel, cudaFuncAttributeNonPortableClusterSizeAllowed,
                       Shape->LargeClusters);
  std::vector<cudaLaunchAttribute> Attributes;
  if (Shape->Cooperative) {
    Attributes.push_back({cudaLaunchAttributeCooperative});
    Attributes.back().val.cooperative = 1;
  }
  if (Shape->Cluster[0] != 0) {
    const dim3 Cluster = toDim3(Shape->Cluster);
    Attributes.push_back({cudaLaunchAttributeClusterDimension});
    Attributes.back().val.clusterDim = {Cluster.x, Cluster.y, Cluster.z};
  }
  const cudaLaunchConfig_t Configuration{
      toDim3(Shape->Grid), toDim3(Shape->Block),
      Shape->SharedBytes,  nullptr,
      Attributes.data(),   static_cast<unsigned>(Attributes.size())};
  return timed([&] {
    const cudaError_t Status =
        cudaLaunchKernelExC(&Configuration, Kernel, Pointers.data());
    if (is_contained({cudaErrorInvalidConfiguration, cudaErrorInvalidValue,
                      cudaErrorInvalidClusterSize},
                     Status))
      call(Status, Outcome::Refused);
    call(Status, Status == cudaErrorCooperativeLaunchTooLarge
                     ? Outcome::TooLarge
                     : Outcome::Failed);
  });
}

void Device::fetchRecords() {
  if (!isFormat1()) {
    Records = fetch(State.Sites, Records.size());
    return;
  }
  for (auto [To, From] :
       zip(Records, fetch(reinterpret_cast<format1::SiteRecord *>(State.Sites),
                          Records.size()))) {
    To = {From.Buffers, From.Symptoms, {}};
    copy(From.First, To.First);
  }
}

/// Whether the launch had all that it needs, in each window.
bool Device::runWindows() {
  // A shortcut does not say again which buffer it leads to.
  for (SiteRecord &Record : Records)
    Record = {Record.Buffers, 0, {}};
  chooseWindow();
  for (unsigned Index = 0; Index < Shadowed.Runs; ++Index) {
    if (!placeMemory())
      return false;
    State.WindowStart = Index * Shadowed.Width;
    isFormat1() ? prepareFormat1Probes() : prepareProbes();
    if (!run(fillBuffers()))
      return false;
    fetchRecords();
    if (provideNeeds() || watchMoreBlocks())
      return false;
  }
  return true;
}

/// Whether the last launch lacked something, and so must be repeated.
bool Device::provideNeeds() {
  bool Lacked = false;
  for (auto [R, Needs] :
       zip(Current.Regions, fetch(State.Needs, Current.Regions.size()))) {
    Lacked |= Needs.Bytes != 0 || Needs.Uses != 0;
    R.Uses |= Needs.Uses;
    R.Bytes = std::max(R.Bytes, Needs.Bytes);
  }
  return Lacked;
}

/// Whether some blocks were unlike all watched ones, and are watched now.
bool Device::watchMoreBlocks() {
  constexpr uint64_t MostShadowBytes = uint64_t{4} << 30;
  if (!Traced || Watched.size() == Blocks)
    return false;
  std::vector<uint32_t> Unlike =
      blocksUnlikeWatched(fetch(State.Blocks, Blocks));
  // Stores that are equal in one block may differ in another like it.
  const bool Repeats = any_of(Records, [&](const SiteRecord &Record) {
    constexpr Symptom Repeat = Symptom::RepeatInBlock;
    return (Record.Symptoms & (bit(Repeat) | bit(Symptom::Collision))) ==
               bit(Repeat) &&
           Current.Regions[Record.First[to_underlying(Repeat)].Buffer].Shared;
  });
  if (Unlike.empty() && !Repeats)
    return false;

  Arena Unused, OneBlock;
  for (Region R : Current.Regions)
    if (R.Shared)
      R.place(Unused, OneBlock, 1, Purpose::Check, Module->Format);
  const uint64_t Most = MostShadowBytes / OneBlock.Total;
  if (Watched.size() >= Most || Widenings == 2) {
    Seen.UnwatchedBlocks = Unlike.size();
    return false;
  }
  // Traces that change from run to run cannot be chased one by one.
  if (Blocks <= Most &&
      (Repeats || Widenings == 1 || Unlike.size() > Blocks / 2)) {
    const auto All = seq<uint32_t>(Blocks);
    Watched.assign(All.begin(), All.end());
  } else if (Unlike.empty()) {
    return false;
  } else {
    append_range(Watched, ArrayRef(Unlike).take_front(Most - Watched.size()));
  }
  ++Widenings;
  return true;
}

std::vector<SiteUse> Device::collectSites() {
  const std::vector<SiteCounts> Counts =
      fetch(State.Counts, State.RowLength * CounterShards);
  const std::vector<uint32_t> Ran =
      fetch(State.Ran, divideCeil(Records.size(), 32));
  std::vector<SiteUse> Sites(Records.size());
  for (auto [Index, Use] : enumerate(Sites)) {
    Use.Record = Records[Index];
    for (size_t Shard = Index; Shard < Counts.size();
         Shard += State.RowLength) {
      Use.Counts.Inside += Counts[Shard].Inside;
      Use.Counts.Outside += Counts[Shard].Outside;
    }
    if (Use.ran())
      continue;
    Use.Counts.Inside = Ran[Index / 32] >> Index % 32 & 1;
    if (Use.Counts.Inside == 0)
      Use.Record.Buffers = 0;
  }
  return Sites;
}

std::vector<BufferUse> Device::collectBuffers() {
  const std::vector<BufferUse> Blank(Current.Regions.size());
  upload(Uses, ArrayRef(Blank));

  timed([&] {
    for (auto [Id, R] : enumerate(Current.Regions)) {
      const uint64_t Granules = R.granules();
      char *Writers = Scratch.at(R.Writers);
      char *Tallies = Current.Memory.at(R.Tallies);
      if (Tallies && Writers && isFormat1())
        runOwnKernel("tallyWriters", Granules, Writers, Granules, Tallies);
      if (Tallies)
        for (auto [Mask, Total] : {std::pair(StoredOnce, &Uses[Id].Stored),
                                   {LoadedOnce, &Uses[Id].Loaded}})
          runOwnKernel("measureTallies", Granules, Tallies, Mask, Granules,
                       R.shift(), Total);
      else if (Writers && !R.Shared)
        runOwnKernel("measureWriters", Granules, Writers, Granules, R.shift(),
                     &Uses[Id].Stored);
    }
  });
  for (auto [Id, R] : enumerate(Current.Regions))
    if (const Region *Old = R.Shared ? nullptr : Previous.find(R.Name)) {
      // A tally must not be taken for that of the bytes beside it.
      const uint32_t Finest = std::min(R.shift(), Old->shift());
      const Contents Type =
          Finest < Log2_64(bytesOf(R.Fill)) ? Contents(Finest) : R.Fill;
      runOwnKernel("compare" + utostr(to_underlying(Type)), R.granules(),
                   Previous.of(*Old), Current.of(R), &Uses[Id].Change);
    }
  std::vector<BufferUse> Result = fetch(Uses, Blank.size());
  for (auto [Index, B] : enumerate(Shape->Buffers)) {
    const size_t Id = Module->Variables.size() + Index;
    if (const Region &R = Current.Regions[Id];
        B.Named && R.Tallies && B.Named->Offset < R.Bytes)
      Result[Id].NamedTally = fetch(Current.Memory.at<uint8_t>(R.Tallies) +
                                        (B.Named->Offset >> R.shift()),
                                    1)[0];
  }
  return Result;
}

/// Compiles the kernel, the first time.
bool Device::prepare(uint64_t Index) {
  Seen = {};
  Module = &Modules[Index];
  cudaLibrary_t &Cached = Libraries[Index];
  if (start() && !Cached)
    Cached = load(Module->Ptx.c_str());
  Library = Cached;
  Kernel = kernel(Library, "cuda_index_kernel");
  return !failed();
}

Observation Device::observe(const Launch &Next) {
  constexpr unsigned MaxRounds = 10;
  Previous.Regions.clear();
  if (Next.RunFor == Purpose::Comparison)
    std::swap(Current, Previous);
  Current.Regions.clear();
  Shape = &Next;
  if (!prepare(Next.Module) || !measureShape())
    return Seen;

  Records.assign(Module->Sites.size(), {});
  Current.Regions = regionsOf(*Module, Next, Records);
  if (isFormat1())
    for (Region &R : Current.Regions)
      R.Uses |= R.Uses & HasAtomics ? HasStores : 0;
  Traced = Blocks != 0 && Module->isTraced();
  Watched = Traced ? sampleBlocks(Next.Grid) : std::vector<uint32_t>();
  Widenings = 0;
  // A round that lacks a shadow, a finer granule or room says so.
  for (unsigned Round = 0; !failed(); ++Round) {
    if (runWindows()) {
      std::vector<SiteUse> Sites = collectSites();
      std::vector<BufferUse> Buffers = collectBuffers();
      if (failed())
        break;
      Seen.Sites = std::move(Sites);
      Seen.Buffers = std::move(Buffers);
      return Seen;
    }
    if (Round == MaxRounds)
      fail(Outcome::TooLarge, "a buffer of unknown size keeps growing");
  }
  Current.Regions.clear();
  return Seen;
}

Expected<Backend> openDevice(ArrayRef<KernelModule> Modules,
                             uint64_t ShadowRoom) {
  auto Opened = std::make_shared<Device>(Modules, ShadowRoom);
  Expected<Card> Model = Opened->open();
  if (!Model)
    return Model.takeError();
  return Backend{
      *Model, [Opened](const Launch &Shape) { return Opened->observe(Shape); },
      [Opened](uint64_t Module) { Opened->prepare(Module); }};
}

} // namespace cuda_index::harness
