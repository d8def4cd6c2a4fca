#include "lint/KernelTally.h"
#include "lint/Fingerprint.h"

namespace cuda_index {

std::vector<TalliedKernel> tallyKernels(llvm::ArrayRef<LintedFile> Units) {
  std::map<KernelPlace, const Report *> Best;
  for (const LintedFile &Unit : Units)
    for (const auto &[Where, Status] : Unit.Result.Kernels)
      if (const Report *&Seen = Best[Where];
          !Seen || Status.Is < Seen->Kernels.at(Where).Is)
        Seen = &Unit.Result;

  std::vector<TalliedKernel> Result;
  PlaceNumbers Numbers;
  for (const auto &[Key, Seen] : Best) {
    const auto &[Where, Status] = *Seen->Kernels.find(Key);
    Result.push_back({Where, Status, *Seen,
                      Status.isLost()
                          ? Numbers.next(Where.Path, "lost " + Where.Name)
                          : CodePlace()});
  }
  return Result;
}

} // namespace cuda_index
