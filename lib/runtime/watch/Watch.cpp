// The driver loads this into each process of the user's command, as
// CUDA_INJECTION64_PATH names it. It only reads the program's memory, and runs
// no kernel.

#include "runtime/Journal.h"
#include "runtime/PortableName.h"
#include "runtime/watch/Driver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include <atomic>
#include <dlfcn.h>
#include <mutex>
#include <set>
#include <unistd.h>

using namespace llvm;

namespace cuda_index::harness {
namespace {

struct Progress {
  StringSet<> Launches, Notes;
  std::set<std::pair<Dim3, Dim3>> Shapes;
  unsigned InGraphs = 0;
};

class Watcher {
public:
  Watcher(std::string Folder, std::vector<KernelModule> Kernels, unsigned Limit)
      : Folder(std::move(Folder)), Kernels(std::move(Kernels)), Limit(Limit),
        Seen(this->Kernels.size()) {}

  void record(const Event &Happened) const;
  void moduleLoaded(StringRef Cubin);
  void driverCalled(CUpti_CallbackId Id, const CUpti_CallbackData &Data);

private:
  const std::vector<size_t> &kernelsNamed(StringRef Symbol);
  /// Returns whether it is new.
  bool noteOnce(Event::Kind What, size_t Kernel, const std::string &Text);
  void noteHandover(uint64_t Address);
  std::optional<Event> capture(size_t Kernel, const LaunchCall &Call);

  const std::string Folder;
  const std::vector<KernelModule> Kernels;
  const unsigned Limit;

  /// Held while a capture waits for its stream, so other kernels, which that
  /// stream may be waiting for, must not need it.
  std::mutex CaptureLock;
  std::vector<Progress> Seen;
  unsigned Copies = 0;

  /// Guards the rest, and is never held during a call to the driver.
  std::mutex Lock;
  StringMap<std::vector<size_t>> BySymbol;
  /// The size and the last copy of each allocation, by its start.
  std::map<uint64_t, std::pair<uint64_t, std::string>, std::greater<>> Copied;
  std::atomic<bool> HasCopied = false;
  std::set<std::pair<std::string, uint64_t>> Handovers;
  VariableSymbols Symbols;
};

} // namespace

/// One write, so that the lines of several processes do not mix.
void Watcher::record(const Event &Happened) const {
  std::error_code Code;
  raw_fd_ostream Out((Folder + "/" + JournalName).str(), Code,
                     sys::fs::OF_Append);
  if (Code)
    return;
  Out.SetUnbuffered();
  Out << printEvent(Happened) + "\n";
  Out.clear_error();
}

void Watcher::moduleLoaded(StringRef Cubin) {
  const std::scoped_lock Guard(Lock);
  for (const KernelModule &Kernel : Kernels)
    for (const Variable &V : Kernel.Variables)
      if (!V.isShared())
        forEachVariable(Cubin, [&](StringRef Symbol) {
          if (Symbol.contains(V.Name) && portableName(Symbol) == V.PortableName)
            Symbols.emplace(V.PortableName, Symbol);
        });
}

const std::vector<size_t> &Watcher::kernelsNamed(StringRef Symbol) {
  const std::scoped_lock Guard(Lock);
  auto [Entry, New] = BySymbol.try_emplace(Symbol);
  if (!New)
    return Entry->second;
  const std::string Name = portableName(Symbol);
  for (auto [Index, Kernel] : enumerate(Kernels))
    if (Kernel.PortableName == Name)
      Entry->second.push_back(Index);
  if (Entry->second.empty())
    for (auto [Index, Kernel] : enumerate(Kernels))
      if (mayBeSameKernel(Name, Kernel.PortableName))
        Entry->second.push_back(Index);
  return Entry->second;
}

bool Watcher::noteOnce(Event::Kind What, size_t Kernel,
                       const std::string &Text) {
  const bool New = Seen[Kernel].Notes.insert(Text).second;
  if (New)
    record({What, Kernel, Text});
  return New;
}

void Watcher::noteHandover(uint64_t Address) {
  constexpr size_t Most = 4096;
  const std::scoped_lock Guard(Lock);
  const auto Below = Copied.lower_bound(Address);
  if (Below == Copied.end() || Handovers.size() >= Most)
    return;
  const uint64_t Offset = Address - Below->first;
  const auto &[Bytes, File] = Below->second;
  if (Offset != 0 && Offset < Bytes && Handovers.emplace(File, Offset).second)
    record({Event::Kind::Handover, 0, File, std::nullopt, Offset});
}

std::optional<Event> Watcher::capture(size_t Kernel, const LaunchCall &Call) {
  const std::scoped_lock Capturing(CaptureLock);
  Progress &SoFar = Seen[Kernel];
  auto LeaveOut = [&](Event::Kind What, const std::string &Why) {
    noteOnce(What, Kernel, Why);
    return std::nullopt;
  };
  // With more launches in graphs than can be copied, one is surely left out.
  const bool InGraph = Call.goesIntoGraph();
  const std::string PastLimit = pastLimit(Limit);
  if (InGraph
          ? SoFar.InGraphs > Limit
          : SoFar.Notes.contains(PastLimit) && SoFar.Launches.size() >= Limit)
    return std::nullopt;

  auto KnownSymbols = [&] {
    const std::scoped_lock Guard(Lock);
    return Symbols;
  };
  DriverMemory Memory(Call, KnownSymbols);
  const KernelModule &Module = Kernels[Kernel];
  Launch Shape = Call.Shape;
  Error Unread = readArguments(Module, Call.parameters(), Memory, Shape);
  if (InGraph) {
    const bool Known = !errorToBool(std::move(Unread));
    SoFar.InGraphs +=
        noteOnce(Event::Kind::InGraph, Kernel, Known ? identityOf(Shape) : "");
    return std::nullopt;
  }
  if (Unread)
    return LeaveOut(Event::Kind::Failed, toString(std::move(Unread)));
  const std::string Identity = identityOf(Shape);
  if (SoFar.Launches.contains(Identity))
    return std::nullopt;
  // A loop over one shape must leave room for the shapes that come after it.
  const bool NewShape = SoFar.Shapes.emplace(Shape.Grid, Shape.Block).second;
  if (SoFar.Launches.size() >= (NewShape ? Limit : Limit - Limit / 4))
    return LeaveOut(Event::Kind::Skipped, PastLimit);
  SoFar.Launches.insert(Identity);

  const std::string Prefix = formatv("{0}/{1}-{2}", Folder, getpid(), Copies++);
  if (Error Failure = copyMemory(Module, Memory, Prefix, Shape))
    return LeaveOut(Event::Kind::Failed, toString(std::move(Failure)));
  const std::scoped_lock Guard(Lock);
  HasCopied = true;
  for (auto [B, Copy] : Shape.copiedBuffers())
    Copied[Copy.Origin] = {B.Bytes, Copy.File};
  return Event{Event::Kind::Launched, Kernel, "", std::move(Shape)};
}

void Watcher::driverCalled(CUpti_CallbackId Id,
                           const CUpti_CallbackData &Data) {
  // Each waits for the driver's answer to its launch.
  thread_local std::vector<Event> Pending;
  if (Data.callbackSite == CUPTI_API_EXIT) {
    const auto Status =
        *static_cast<const CUresult *>(Data.functionReturnValue);
    if (Id == AllocationCallback &&
        Status == CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED)
      record({Event::Kind::AllocatesInGraph});
    for (Event &Launched : std::exchange(Pending, {})) {
      if (Status != CUDA_SUCCESS)
        Launched.Text = describe(Status);
      record(Launched);
    }
    return;
  }

  if (Id == AllocationCallback)
    return;
  if (is_contained(copyCallbacks(), Id)) {
    for (const uint64_t Address : addressesOfCopy(Data.functionParams))
      noteHandover(Address);
    return;
  }
  const std::optional<LaunchCall> Call =
      LaunchCall::of(Id, Data.functionParams);
  if (!Call)
    return;
  const char *Symbol = Call->IsNode ? Call->symbol() : Data.symbolName;
  if (!Symbol)
    return;
  if (HasCopied)
    for (const std::string &Bytes : Call->parameters())
      if (Bytes.size() == sizeof(uint64_t))
        noteHandover(support::endian::read64le(Bytes.data()));
  for (const size_t Kernel : kernelsNamed(Symbol))
    if (std::optional<Event> Launched = capture(Kernel, *Call))
      Pending.push_back(std::move(*Launched));
}

static void CUPTIAPI callback(void *Self, CUpti_CallbackDomain Domain,
                              CUpti_CallbackId Id, const void *Data) {
  Watcher &Own = *static_cast<Watcher *>(Self);
  if (Domain == CUPTI_CB_DOMAIN_RESOURCE) {
    const auto &Module = *static_cast<const CUpti_ModuleResourceData *>(
        static_cast<const CUpti_ResourceData *>(Data)->resourceDescriptor);
    Own.moduleLoaded({Module.pCubin, Module.cubinSize});
    return;
  }
  // The watcher's own calls come here too.
  thread_local bool Busy = false;
  if (std::exchange(Busy, true))
    return;
  Own.driverCalled(Id, *static_cast<const CUpti_CallbackData *>(Data));
  Busy = false;
}

/// A process can have only one CUPTI, so the one that it has loaded comes
/// first, as PyTorch's does.
static void *openCupti() {
  std::vector<std::string> Folders{""};
  for (const char *Root :
       {getenv("CUDA_PATH"), getenv("CUDA_HOME"), getenv("CONDA_PREFIX")})
    if (Root)
      Folders.push_back(Root + std::string("/"));
  Folders.emplace_back("/usr/local/cuda/");
  for (const int Mode : {RTLD_NOLOAD, 0})
    for (const std::string &Folder : Folders)
      for (const char *Below : {"", "lib64/", "lib/", "extras/CUPTI/lib64/"})
        for (const char *Name :
             {"libcupti.so.13", "libcupti.so.12", "libcupti.so"})
          if (Folder.empty() == !*Below)
            if (void *Library =
                    dlopen((Folder + Below + Name).c_str(), RTLD_NOW | Mode))
              return Library;
  return nullptr;
}

/// Returns why it could not.
static std::string subscribe(Watcher &Own) {
  void *Cupti = openCupti();
  if (!Cupti)
    return "libcupti was not found; it comes with the CUDA Toolkit and with "
           "PyTorch, so set CUDA_PATH or add its folder to LD_LIBRARY_PATH";
  auto *Subscribe = reinterpret_cast<decltype(cuptiSubscribe) *>(
      dlsym(Cupti, "cuptiSubscribe"));
  auto *Enable = reinterpret_cast<decltype(cuptiEnableCallback) *>(
      dlsym(Cupti, "cuptiEnableCallback"));
  CUpti_SubscriberHandle Handle = nullptr;
  if (const CUptiResult Status = Subscribe(&Handle, callback, &Own))
    return formatv("CUPTI refuses with error {0}; a profiler or a debugger may "
                   "be using it",
                   static_cast<int>(Status));
  Enable(1, Handle, CUPTI_CB_DOMAIN_RESOURCE,
         CUPTI_CBID_RESOURCE_MODULE_LOADED);
  std::vector<CUpti_CallbackId> Calls = LaunchCall::callbacks();
  append_range(Calls, copyCallbacks());
  Calls.push_back(AllocationCallback);
  for (const CUpti_CallbackId Id : Calls)
    Enable(1, Handle, CUPTI_CB_DOMAIN_DRIVER_API, Id);
  return "";
}

} // namespace cuda_index::harness

// The driver looks for this name.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" __attribute__((visibility("default"))) int InitializeInjection() {
  using namespace cuda_index::harness;
  const char *Folder = getenv(FolderVariable), *Most = getenv(LimitVariable);
  unsigned Limit = 0;
  if (!Folder || !Most || !to_integer(Most, Limit))
    return 1;
  std::optional<Bundle> Wanted = expectedToOptional(readBundle(Folder));
  if (!Wanted)
    return 1;
  // Never destroyed, as the program may launch kernels while it exits.
  auto *Own = new Watcher(Folder, std::move(Wanted->Modules), Limit);
  Own->record({Event::Kind::Started, 0, subscribe(*Own)});
  return 1;
}
