#include "runtime/watch/Driver.h"
#include <elf.h>

using namespace llvm;

namespace cuda_index::harness {

#define DRIVER(Name) CUPTI_DRIVER_TRACE_CBID_##Name

ArrayRef<CUpti_CallbackId> LaunchCall::callbacks() {
  // Each is followed by its form for per-thread default streams.
  static constexpr std::array<CUpti_CallbackId, 6> Ids{
      DRIVER(cuLaunchKernel),
      DRIVER(cuLaunchKernel_ptsz),
      DRIVER(cuLaunchKernelEx),
      DRIVER(cuLaunchKernelEx_ptsz),
      DRIVER(cuLaunchCooperativeKernel),
      DRIVER(cuLaunchCooperativeKernel_ptsz)};
  return Ids;
}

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
static void readShape(const Configuration &From, LaunchCall &Call) {
  Call.Shape.Grid = {From.gridDimX, From.gridDimY, From.gridDimZ};
  Call.Shape.Block = {From.blockDimX, From.blockDimY, From.blockDimZ};
  Call.Shape.SharedBytes = From.sharedMemBytes;
  Call.Stream = From.hStream;
}

static void readAttribute(const CUlaunchAttribute &From, Launch &Shape) {
  const CUlaunchAttributeValue &Value = From.value;
  if (From.id == CU_LAUNCH_ATTRIBUTE_COOPERATIVE)
    Shape.Cooperative = Value.cooperative != 0;
  if (From.id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION)
    Shape.Cluster = {Value.clusterDim.x, Value.clusterDim.y,
                     Value.clusterDim.z};
}

std::optional<LaunchCall> LaunchCall::of(CUpti_CallbackId Id,
                                         const void *Parameters) {
  const size_t Position = find(callbacks(), Id) - callbacks().begin();
  LaunchCall Call;
  if (Position / 2 == 0) {
    const auto &From = *static_cast<const cuLaunchKernel_params *>(Parameters);
    Call = {{}, From.f, nullptr, From.kernelParams, From.extra};
    readShape(From, Call);
  } else if (Position / 2 == 1) {
    const auto &From =
        *static_cast<const cuLaunchKernelEx_params *>(Parameters);
    if (!From.config)
      return std::nullopt;
    Call = {{}, From.f, nullptr, From.kernelParams, From.extra};
    readShape(*From.config, Call);
    for (const auto &Next : ArrayRef(From.config->attrs, From.config->numAttrs))
      readAttribute(Next, Call.Shape);
  } else if (Position / 2 == 2) {
    const auto &From =
        *static_cast<const cuLaunchCooperativeKernel_params *>(Parameters);
    Call = {{}, From.f, nullptr, From.kernelParams, nullptr};
    readShape(From, Call);
    Call.Shape.Cooperative = true;
  }
  if (!Call.Function)
    return std::nullopt;
  if (Position % 2 == 1 && !Call.Stream)
    Call.Stream = CU_STREAM_PER_THREAD;
  return Call;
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

bool LaunchCall::isRecorded() const {
  CUstreamCaptureStatus Status = CU_STREAM_CAPTURE_STATUS_NONE;
  return cuStreamIsCapturing(Stream, &Status) != CUDA_SUCCESS ||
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

std::optional<Allocation> DriverMemory::allocationAt(uint64_t Address) {
  CUdeviceptr Start = 0;
  size_t Bytes = 0;
  if (cuMemGetAddressRange(&Start, &Bytes, Address) != CUDA_SUCCESS)
    return std::nullopt;
  return Allocation{Start, Bytes};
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
  CUresult Status =
      cuMemcpyDtoHAsync(To.data(), Address, To.size(), Call.Stream);
  if (Status == CUDA_SUCCESS)
    Status = cuStreamSynchronize(Call.Stream);
  if (Status != CUDA_SUCCESS)
    return createStringError("its memory cannot be read: " + describe(Status));
  return Error::success();
}

} // namespace cuda_index::harness
