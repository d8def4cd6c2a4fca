#include "runtime/watch/Driver.h"
#include <elf.h>

using namespace llvm;

namespace cuda_index::harness {

#define DRIVER(Name) CUPTI_DRIVER_TRACE_CBID_##Name

ArrayRef<CUpti_CallbackId> copyCallbacks() {
  static constexpr std::array<CUpti_CallbackId, 16> Ids{
      DRIVER(cuMemcpy),
      DRIVER(cuMemcpy_ptds),
      DRIVER(cuMemcpyAsync),
      DRIVER(cuMemcpyAsync_ptsz),
      DRIVER(cuMemcpyHtoD_v2),
      DRIVER(cuMemcpyHtoD_v2_ptds),
      DRIVER(cuMemcpyHtoDAsync_v2),
      DRIVER(cuMemcpyHtoDAsync_v2_ptsz),
      DRIVER(cuMemcpyDtoH_v2),
      DRIVER(cuMemcpyDtoH_v2_ptds),
      DRIVER(cuMemcpyDtoHAsync_v2),
      DRIVER(cuMemcpyDtoHAsync_v2_ptsz),
      DRIVER(cuMemcpyDtoD_v2),
      DRIVER(cuMemcpyDtoD_v2_ptds),
      DRIVER(cuMemcpyDtoDAsync_v2),
      DRIVER(cuMemcpyDtoDAsync_v2_ptsz)};
  return Ids;
}

std::array<uint64_t, 2> addressesOfCopy(const void *Parameters) {
  // They all start with the destination and the source.
  std::array<uint64_t, 2> Addresses{};
  std::memcpy(Addresses.data(), Parameters, sizeof Addresses);
  return Addresses;
}

template <typename Configuration>
static Launch shapeOf(const Configuration &From) {
  Launch Shape;
  Shape.Grid = {From.gridDimX, From.gridDimY, From.gridDimZ};
  Shape.Block = {From.blockDimX, From.blockDimY, From.blockDimZ};
  Shape.SharedBytes = From.sharedMemBytes;
  return Shape;
}

static void readAttribute(const CUlaunchAttribute &From, Launch &Shape) {
  const CUlaunchAttributeValue &Value = From.value;
  if (From.id == CU_LAUNCH_ATTRIBUTE_COOPERATIVE)
    Shape.Cooperative = Value.cooperative != 0;
  if (From.id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION)
    Shape.Cluster = {Value.clusterDim.x, Value.clusterDim.y,
                     Value.clusterDim.z};
}

static LaunchCall callOf(const cuLaunchKernel_params &From) {
  return {shapeOf(From), From.f, From.hStream, From.kernelParams, From.extra};
}

static LaunchCall callOf(const cuLaunchKernelEx_params &From) {
  if (!From.config)
    return {};
  LaunchCall Call{shapeOf(*From.config), From.f, From.config->hStream,
                  From.kernelParams, From.extra};
  for (const auto &Next : ArrayRef(From.config->attrs, From.config->numAttrs))
    readAttribute(Next, Call.Shape);
  return Call;
}

static LaunchCall callOf(const cuLaunchCooperativeKernel_params &From) {
  LaunchCall Call{shapeOf(From), From.f, From.hStream, From.kernelParams};
  Call.Shape.Cooperative = true;
  return Call;
}

template <typename KernelNode>
static LaunchCall nodeOf(const KernelNode &From) {
  return {shapeOf(From),
          From.func ? From.func : reinterpret_cast<CUfunction>(From.kern),
          nullptr,
          From.kernelParams,
          From.extra,
          /*IsNode=*/true};
}

static LaunchCall nodeOf(const CUgraphNodeParams &From) {
  return From.type == CU_GRAPH_NODE_TYPE_KERNEL ? nodeOf(From.kernel)
                                                : LaunchCall();
}

template <typename GraphCall> static LaunchCall callOf(const GraphCall &From) {
  return From.nodeParams ? nodeOf(*From.nodeParams) : LaunchCall();
}

namespace {
struct Decoder {
  CUpti_CallbackId Id;
  /// The Function of its result is null if the call is for no kernel.
  LaunchCall (*Decode)(const void *Parameters);
  /// The null stream stands for the calling thread's own.
  bool PerThread = false;
};
} // namespace

template <typename T> static LaunchCall decode(const void *Parameters) {
  return callOf(*static_cast<const T *>(Parameters));
}

static constexpr std::array<Decoder, 13> Decoders{{
    {DRIVER(cuLaunchKernel), decode<cuLaunchKernel_params>},
    {DRIVER(cuLaunchKernel_ptsz), decode<cuLaunchKernel_params>, true},
    {DRIVER(cuLaunchKernelEx), decode<cuLaunchKernelEx_params>},
    {DRIVER(cuLaunchKernelEx_ptsz), decode<cuLaunchKernelEx_params>, true},
    {DRIVER(cuLaunchCooperativeKernel),
     decode<cuLaunchCooperativeKernel_params>},
    {DRIVER(cuLaunchCooperativeKernel_ptsz),
     decode<cuLaunchCooperativeKernel_params>, true},
    {DRIVER(cuGraphAddKernelNode_v2), decode<cuGraphAddKernelNode_v2_params>},
    {DRIVER(cuGraphKernelNodeSetParams_v2),
     decode<cuGraphKernelNodeSetParams_v2_params>},
    {DRIVER(cuGraphExecKernelNodeSetParams_v2),
     decode<cuGraphExecKernelNodeSetParams_v2_params>},
    {DRIVER(cuGraphAddNode), decode<cuGraphAddNode_params>},
    {DRIVER(cuGraphAddNode_v2), decode<cuGraphAddNode_v2_params>},
    {DRIVER(cuGraphNodeSetParams), decode<cuGraphNodeSetParams_params>},
    {DRIVER(cuGraphExecNodeSetParams), decode<cuGraphExecNodeSetParams_params>},
}};

std::vector<CUpti_CallbackId> LaunchCall::callbacks() {
  std::vector<CUpti_CallbackId> Ids;
  append_range(Ids, map_range(Decoders, [](auto &D) { return D.Id; }));
  return Ids;
}

std::optional<LaunchCall> LaunchCall::of(CUpti_CallbackId Id,
                                         const void *Parameters) {
  const auto *Found = find_if(Decoders, [&](auto &D) { return D.Id == Id; });
  assert(Found != Decoders.end() && "only these calls are subscribed to");
  LaunchCall Call = Found->Decode(Parameters);
  if (!Call.Function)
    return std::nullopt;
  if (Found->PerThread && !Call.Stream)
    Call.Stream = CU_STREAM_PER_THREAD;
  return Call;
}

const char *LaunchCall::symbol() const {
  const char *Name = nullptr;
  if (cuKernelGetName(&Name, reinterpret_cast<CUkernel>(Function)) !=
      CUDA_SUCCESS)
    cuFuncGetName(&Name, Function);
  return Name;
}

std::vector<std::string> LaunchCall::parameters() const {
  const char *Packed = nullptr;
  for (void **Next = Extra; Next && *Next != CU_LAUNCH_PARAM_END; Next += 2)
    if (*Next == CU_LAUNCH_PARAM_BUFFER_POINTER)
      Packed = static_cast<const char *>(Next[1]);
  std::vector<std::string> Result;
  size_t Offset = 0, Bytes = 0;
  while (
      (Arguments || Packed) &&
      (cuKernelGetParamInfo(reinterpret_cast<CUkernel>(Function), Result.size(),
                            &Offset, &Bytes) == CUDA_SUCCESS ||
       cuFuncGetParamInfo(Function, Result.size(), &Offset, &Bytes) ==
           CUDA_SUCCESS))
    Result.emplace_back(
        Packed ? Packed + Offset
               : static_cast<const char *>(Arguments[Result.size()]),
        Bytes);
  return Result;
}

bool LaunchCall::goesIntoGraph() const {
  CUstreamCaptureStatus Status = CU_STREAM_CAPTURE_STATUS_NONE;
  return IsNode || cuStreamIsCapturing(Stream, &Status) != CUDA_SUCCESS ||
         Status != CU_STREAM_CAPTURE_STATUS_NONE;
}

template <typename T>
static ArrayRef<T> itemsIn(StringRef File, uint64_t Offset, uint64_t Bytes) {
  const StringRef Part = File.substr(Offset, Bytes);
  return {reinterpret_cast<const T *>(Part.data()), Part.size() / sizeof(T)};
}

void forEachVariable(StringRef Cubin, function_ref<void(StringRef)> Use) {
  // Newer toolkits give variables this type of their own.
  constexpr unsigned CudaObject = STT_LOPROC;
  const auto Header = itemsIn<Elf64_Ehdr>(Cubin, 0, sizeof(Elf64_Ehdr));
  if (Header.empty() || !Cubin.starts_with(ELFMAG))
    return;
  const auto Sections = itemsIn<Elf64_Shdr>(
      Cubin, Header[0].e_shoff, Header[0].e_shnum * sizeof(Elf64_Shdr));
  for (const Elf64_Shdr &Table : Sections) {
    if (Table.sh_type != SHT_SYMTAB || Table.sh_link >= Sections.size())
      continue;
    const StringRef Names = Cubin.substr(Sections[Table.sh_link].sh_offset);
    for (const auto &Symbol :
         itemsIn<Elf64_Sym>(Cubin, Table.sh_offset, Table.sh_size))
      if (const unsigned Type = ELF64_ST_TYPE(Symbol.st_info);
          Type == STT_OBJECT || Type == CudaObject)
        Use(Names.substr(Symbol.st_name).split('\0').first);
  }
}

std::string describe(CUresult Status) {
  const char *Text = nullptr;
  cuGetErrorString(Status, &Text);
  return Text ? Text : "unknown error";
}

/// In the relaxed mode, waiting does not spoil a graph that another stream is
/// recording.
DriverMemory::DriverMemory(const LaunchCall &Call,
                           function_ref<VariableSymbols()> Symbols)
    : Call(Call), Symbols(Symbols) {
  cuThreadExchangeStreamCaptureMode(&Mode);
}

DriverMemory::~DriverMemory() { cuThreadExchangeStreamCaptureMode(&Mode); }

/// An allocation, or what one call of `cuMemMap` has mapped.
static std::optional<Allocation> pieceAt(uint64_t Address) {
  CUdeviceptr Start = 0;
  size_t Bytes = 0;
  if (cuMemGetAddressRange(&Start, &Bytes, Address) != CUDA_SUCCESS)
    return std::nullopt;
  return Allocation{Start, Bytes};
}

static uint64_t attributeAt(uint64_t Address, CUpointer_attribute Which) {
  uint64_t Value = 0;
  cuPointerGetAttribute(&Value, Which, Address);
  return Value;
}

/// Whether the program decides what lies beside the memory at \p Address, as
/// it does with `cuMemMap` and `cudaHostRegister`.
static bool mayBePlacedByHand(uint64_t Address) {
  CUmemGenericAllocationHandle Handle = 0;
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  if (cuMemRetainAllocationHandle(&Handle, reinterpret_cast<void *>(Address)) ==
      CUDA_SUCCESS) {
    cuMemRelease(Handle);
    return true;
  }
  return attributeAt(Address, CU_POINTER_ATTRIBUTE_MEMORY_TYPE) ==
         CU_MEMORYTYPE_HOST;
}

/// Adjoining pieces in one reserved range of addresses are one allocation.
std::optional<Allocation> DriverMemory::allocationAt(uint64_t Address) {
  std::optional<Allocation> Whole = pieceAt(Address);
  if (!Whole || !mayBePlacedByHand(Address))
    return Whole;
  const uint64_t Low =
      attributeAt(Address, CU_POINTER_ATTRIBUTE_RANGE_START_ADDR);
  const uint64_t High =
      Low + attributeAt(Address, CU_POINTER_ATTRIBUTE_RANGE_SIZE);
  uint64_t Start = Whole->Start, End = Start + Whole->Bytes;
  for (std::optional<Allocation> Next;
       Start > Low && (Next = pieceAt(Start - 1));)
    Start = Next->Start;
  for (std::optional<Allocation> Next; End < High && (Next = pieceAt(End));)
    End = Next->Start + Next->Bytes;

  // Small pinned allocations share a mapping, and adjoin only by chance.
  auto Adjoins = [](uint64_t Inside, uint64_t Outside) {
    constexpr auto Mapping = CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR;
    return pieceAt(Outside) && mayBePlacedByHand(Outside) &&
           attributeAt(Inside, Mapping) != attributeAt(Outside, Mapping);
  };
  return Allocation{Start, End - Start,
                    Start > Low || End < High || Adjoins(Start, Start - 1) ||
                        Adjoins(End - 1, End)};
}

std::optional<Allocation> DriverMemory::variable(StringRef PortableName) {
  CUfunction Loaded = nullptr;
  if (cuKernelGetFunction(&Loaded, reinterpret_cast<CUkernel>(Call.Function)) !=
      CUDA_SUCCESS)
    Loaded = Call.Function;
  CUmodule Module = nullptr;
  if (cuFuncGetModule(&Module, Loaded) != CUDA_SUCCESS)
    return std::nullopt;
  VariableSymbols Known = Symbols();
  Known.emplace(PortableName, PortableName);
  for (const auto &Entry : make_range(Known.equal_range(PortableName.str()))) {
    CUdeviceptr Start = 0;
    size_t Bytes = 0;
    if (cuModuleGetGlobal(&Start, &Bytes, Module, Entry.second.c_str()) ==
        CUDA_SUCCESS)
      return Allocation{Start, Bytes};
  }
  return std::nullopt;
}

Error DriverMemory::read(uint64_t Address, MutableArrayRef<char> To) {
  // The copy would become a part of the graph.
  if (Call.goesIntoGraph())
    return createStringError("its memory cannot be read for a graph");
  CUresult Status =
      cuMemcpyDtoHAsync(To.data(), Address, To.size(), Call.Stream);
  if (Status == CUDA_SUCCESS)
    Status = cuStreamSynchronize(Call.Stream);
  if (Status != CUDA_SUCCESS)
    return createStringError("its memory cannot be read: " + describe(Status));
  return Error::success();
}

} // namespace cuda_index::harness
