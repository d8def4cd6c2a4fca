// Asks the CUDA driver about a launch that the user's program is making.

#ifndef CUDA_INDEX_RUNTIME_WATCH_DRIVER_H
#define CUDA_INDEX_RUNTIME_WATCH_DRIVER_H

#include "runtime/Capture.h"
#include <cupti.h>
#include <map>

namespace cuda_index::harness {

/// A call of `cuLaunchKernel` or of one of its kin, or one that sets a kernel
/// node of a graph.
struct LaunchCall {
  /// Only the extents.
  Launch Shape;
  /// The runtime passes a CUkernel here.
  CUfunction Function = nullptr;
  CUstream Stream = nullptr;
  void **Arguments = nullptr, **Extra = nullptr;
  bool IsNode = false;

  static std::optional<LaunchCall> of(CUpti_CallbackId Id,
                                      const void *Parameters);
  static std::vector<CUpti_CallbackId> callbacks();

  /// The kernel's mangled name, for a call of which CUPTI gives none.
  const char *symbol() const;
  /// The bytes of each.
  std::vector<std::string> parameters() const;
  /// Then it does not run now.
  bool goesIntoGraph() const;
};

/// Of the calls that copy memory, and the addresses that such a call names.
llvm::ArrayRef<CUpti_CallbackId> copyCallbacks();
std::array<uint64_t, 2> addressesOfCopy(const void *Parameters);

constexpr CUpti_CallbackId AllocationCallback =
    CUPTI_DRIVER_TRACE_CBID_cuMemAlloc_v2;

/// The symbols of variables, by portable name.
using VariableSymbols = std::multimap<std::string, std::string>;
/// Calls \p Use with the symbol of each variable in a module's code.
void forEachVariable(llvm::StringRef Cubin,
                     llvm::function_ref<void(llvm::StringRef)> Use);

std::string describe(CUresult Status);

/// Reads in the order of the launch's stream, so after the work before it.
class DriverMemory : public ProgramMemory {
public:
  DriverMemory(const LaunchCall &Call,
               llvm::function_ref<VariableSymbols()> Symbols);
  ~DriverMemory() override;

  std::optional<Allocation> allocationAt(uint64_t Address) override;
  std::optional<Allocation> variable(llvm::StringRef PortableName) override;
  llvm::Error read(uint64_t Address, llvm::MutableArrayRef<char> To) override;

private:
  const LaunchCall &Call;
  llvm::function_ref<VariableSymbols()> Symbols;
  CUstreamCaptureMode Mode = CU_STREAM_CAPTURE_MODE_RELAXED;
};

} // namespace cuda_index::harness

#endif
