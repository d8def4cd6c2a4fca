// Evaluates the host's launch arithmetic, of which only some results are known.

#ifndef CUDA_INDEX_RUNTIME_HOSTARITHMETIC_H
#define CUDA_INDEX_RUNTIME_HOSTARITHMETIC_H

#include "index/Term.h"
#include "runtime/Bundle.h"
#include <map>

namespace cuda_index::harness {

/// What a bundle calls \p Kind; empty if the runner cannot compute it.
llvm::StringRef operationName(Op Kind);

/// By fingerprint, so that they carry over from a file to its fixed version.
using KnownValues = std::map<uint64_t, int64_t>;

class HostArithmetic {
public:
  explicit HostArithmetic(llvm::ArrayRef<Operation> Steps);

  /// Equal for steps that compute the same from the same unknowns.
  uint64_t fingerprint(uint64_t Step) const { return Fingerprints[Step]; }
  std::optional<int64_t> evaluate(uint64_t Step,
                                  const KnownValues &Known) const;
  /// Notes that \p Step came to \p Value. False if it is known not to.
  bool learn(uint64_t Step, int64_t Value, KnownValues &Known) const;

private:
  IntType typeOf(uint64_t Step) const {
    return {static_cast<uint8_t>(Steps[Step].Bits), Steps[Step].Signed};
  }
  std::optional<int64_t>
  compute(uint64_t Step, llvm::ArrayRef<std::optional<int64_t>> Earlier) const;

  llvm::ArrayRef<Operation> Steps;
  std::vector<uint64_t> Fingerprints;
};

} // namespace cuda_index::harness

#endif
