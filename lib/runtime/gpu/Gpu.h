// The CUDA runtime's calls, with one place to look for the first failure.

#ifndef CUDA_INDEX_RUNTIME_GPU_GPU_H
#define CUDA_INDEX_RUNTIME_GPU_GPU_H

#include "runtime/Observation.h"
#include "llvm/ADT/ArrayRef.h"
#include <cuda_runtime_api.h>
#include <memory>

namespace cuda_index::harness {

/// Device memory that is kept from launch to launch.
struct Pool {
  std::unique_ptr<char, cudaError_t (*)(void *)> Start{nullptr, cudaFree};
  uint64_t Bytes = 0;

  /// Null for the offset 0, as in an Arena.
  template <typename T = char> T *at(uint64_t Offset) const {
    return Offset ? reinterpret_cast<T *>(Start.get() + Offset) : nullptr;
  }
};

class Gpu {
public:
  /// Of the current launch.
  Observation Seen;

  /// These keep the first failure, so that a run of calls needs one check.
  bool call(cudaError_t Status, Outcome Blame = Outcome::Failed);
  bool fail(Outcome Result, std::string Detail);
  bool failed() const { return Seen.Result != Outcome::Completed; }

  /// Takes the GPU's memory and compiles the runner's kernels, the first time.
  bool start();
  bool reserve(Pool &Memory, uint64_t Bytes);
  cudaLibrary_t load(const char *Ptx);
  /// Ready to launch, so that compiling it does not count as its time.
  cudaKernel_t kernel(cudaLibrary_t Library, const char *Name);

  template <typename T> void upload(void *To, llvm::ArrayRef<T> Items) {
    call(cudaMemcpy(To, Items.data(), Items.size() * sizeof(T),
                    cudaMemcpyHostToDevice));
  }
  template <typename T> std::vector<T> fetch(const T *From, size_t Count) {
    std::vector<T> Result(Count);
    call(cudaMemcpy(Result.data(), From, Count * sizeof(T),
                    cudaMemcpyDeviceToHost));
    return Result;
  }

  /// Waits for what \p Enqueue starts, and adds its time to Seen.
  bool timed(llvm::function_ref<void()> Enqueue);

  /// Runs one of Kernels.cu on \p Work items.
  template <typename... Arguments>
  void runOwnKernel(const std::string &Name, uint64_t Work,
                    Arguments... Values) {
    std::array<void *, sizeof...(Values)> Pointers{
        static_cast<void *>(&Values)...};
    launchOwn(Name, Work, Pointers.data());
  }

private:
  void launchOwn(const std::string &Name, uint64_t Work, void **Arguments);

  cudaLibrary_t Own = nullptr;
  cudaEvent_t Start = nullptr, Stop = nullptr;
};

} // namespace cuda_index::harness

#endif
