// Decides which instructions of a kernel get probes, and describes them.

#ifndef CUDA_INDEX_VERIFY_SITEPLAN_H
#define CUDA_INDEX_VERIFY_SITEPLAN_H

#include "verify/IndexPatterns.h"
#include "verify/Instrument.h"
#include "verify/MemoryAccess.h"
#include "verify/Wraps.h"

namespace cuda_index::harness {

/// Where an access leads, as far as the code shows.
enum class Target : uint8_t { Global, Shared, Either };

struct WatchedAccess {
  MemoryAccess Access;
  unsigned Site = 0;
  Target Where = Target::Global;
  llvm::GlobalVariable *Shared = nullptr;
  /// Its address goes into the block's trace.
  bool Traced = true;
};

struct SitePlan {
  /// All but its PTX and its signature.
  InstrumentedKernel Result;
  std::vector<llvm::Function *> Functions;
  /// The number of each variable.
  llvm::MapVector<llvm::GlobalVariable *, unsigned> Ids;
  /// The instruction of each site.
  std::vector<llvm::Instruction *> Places;
  std::vector<WatchedAccess> Watched;
  Barriers All;
  llvm::DenseMap<const llvm::Instruction *, unsigned> BarrierSites;
  /// Each with its site.
  std::vector<std::pair<WrapSuspect, unsigned>> Wraps;
  /// These have the last sites.
  std::vector<Split> Splits;
  std::vector<llvm::CallInst *> Fetches;
};

/// Changes \p M only by turning its block copies into loads and stores.
llvm::Expected<SitePlan> planSites(llvm::Module &M, const DeviceCode &Code,
                                   const SourceLines &Lines,
                                   const WatchedArithmetic &Watch);

} // namespace cuda_index::harness

#endif
