#include "runtime/gpu/Gpu.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuda_index::harness {

static constexpr char KernelsPtx[] = {
#include "Kernels.inc"
};

bool Gpu::fail(Outcome Result, std::string Detail) {
  if (!failed())
    Seen = Observation::failure(Result, std::move(Detail));
  return false;
}

bool Gpu::call(cudaError_t Status, Outcome Blame) {
  if (Status != cudaSuccess)
    return fail(Blame, cudaGetErrorString(Status));
  return !failed();
}

bool Gpu::start() {
  if (!Own && call(cudaEventCreate(&Start)) && call(cudaEventCreate(&Stop)) &&
      (Own = load(KernelsPtx)))
    for (const char *Name : {"measureWriters", "measureTallies"})
      kernel(Own, Name);
  return !failed();
}

bool Gpu::reserve(Pool &Memory, uint64_t Bytes) {
  if (Bytes <= Memory.Bytes)
    return true;
  Memory = {};
  size_t Free = 0, Total = 0;
  if (!call(cudaMemGetInfo(&Free, &Total)))
    return false;
  void *Taken = nullptr;
  if (Bytes > Free || cudaMalloc(&Taken, Bytes) != cudaSuccess)
    return fail(Outcome::TooLarge,
                formatv("its buffers or their shadows need {0} MiB, and {1} "
                        "MiB are free",
                        Bytes >> 20, Free >> 20));
  Memory.Start.reset(static_cast<char *>(Taken));
  Memory.Bytes = Bytes;
  return true;
}

cudaLibrary_t Gpu::load(const char *Ptx) {
  cudaLibrary_t Library = nullptr;
  call(cudaLibraryLoadData(&Library, Ptx, nullptr, nullptr, 0, nullptr, nullptr,
                           0));
  return Library;
}

cudaKernel_t Gpu::kernel(cudaLibrary_t Library, const char *Name) {
  cudaKernel_t Kernel = nullptr;
  cudaFuncAttributes Attributes{};
  if (!failed() && call(cudaLibraryGetKernel(&Kernel, Library, Name)))
    call(cudaFuncGetAttributes(&Attributes, Kernel));
  return Kernel;
}

bool Gpu::timed(function_ref<void()> Enqueue) {
  if (!call(cudaEventRecord(Start)))
    return false;
  Enqueue();
  float Milliseconds = 0;
  if (call(cudaEventRecord(Stop), Outcome::Trapped) &&
      call(cudaEventSynchronize(Stop), Outcome::Trapped) &&
      call(cudaEventElapsedTime(&Milliseconds, Start, Stop)))
    Seen.Milliseconds += Milliseconds;
  return !failed();
}

void Gpu::launchOwn(const std::string &Name, uint64_t Work, void **Arguments) {
  constexpr uint64_t Threads = 256, WorkPerBlock = 64 * Threads, Most = 1024;
  const auto Blocks =
      static_cast<unsigned>(std::min(Work / WorkPerBlock + 1, Most));
  if (cudaKernel_t Kernel = kernel(Own, Name.c_str()); !failed())
    call(cudaLaunchKernel(Kernel, Blocks, Threads, Arguments, 0, nullptr));
}

} // namespace cuda_index::harness
