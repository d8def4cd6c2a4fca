// Skips the kernels that gave no warning before an edit, and that the edit
// cannot have changed. One with a warning is analysed again, as its words and
// fixes rest on the whole file.

#include "engine/LaunchDigest.h"
#include "engine/QuietKernels.h"
#include "engine/SourceDigest.h"
#include "engine/State.h"

using namespace clang;

namespace cuda_index {

// With structured bindings, a new member does not compile until it is hashed.

static llvm::hash_code digestOf(const AnalysisOptions &Options) {
  const auto &[Disabled, Strict, UnboundedGridAxis, IntProducts, Lifted] =
      Options;
  assert(Lifted.empty() && "only `check` lifts a suppression");
  return llvm::hash_combine(Disabled.to_ullong(), Strict.to_ullong(),
                            UnboundedGridAxis, IntProducts);
}

static llvm::hash_code digestOf(const BlindSpots &Missing) {
  const auto &[MayHaveOtherLaunches, Invented, InventsNumbers, UnsureLaunches] =
      Missing;
  llvm::hash_code Hash =
      llvm::hash_combine(MayHaveOtherLaunches, Invented, InventsNumbers);
  for (unsigned Launch : UnsureLaunches.set_bits())
    Hash = llvm::hash_combine(Hash, Launch);
  return Hash;
}

std::vector<Finding> Engine::findings(QuietKernels &Known, uint64_t Preamble) {
  if (kernels().empty())
    return findings();
  const SourceDigest Text(Self->Source.context());
  // By the first of each family, whose members stand or fall together.
  llvm::DenseMap<const FunctionDecl *, size_t> Keys;
  auto FirstOf = [&](const FunctionDecl *Function) {
    return Self->Analyses.familyOf(Function).front();
  };
  for (const FunctionDecl *Function : kernels()) {
    size_t &Key = Keys[FirstOf(Function)];
    Key = llvm::hash_combine(Key, Preamble, digestOf(Self->Options),
                             Text.of(*Function),
                             digestOfLaunches(Self->Source, *Function),
                             digestOf(Self->blindSpotsOf(*Function)));
  }

  std::vector<const FunctionDecl *> Changed;
  for (const FunctionDecl *Function : kernels())
    if (!Known.contains(Keys.at(FirstOf(Function))))
      Changed.push_back(Function);
  Self->judge(Changed);

  for (const auto &[Said, Found] : Self->Decisions->Warnings)
    Keys.erase(FirstOf(Said.Kernel));
  for (const FunctionDecl *Function : Changed) {
    if (!Keys.contains(FirstOf(Function)))
      continue;
    // An error, or another kernel's warning, may have hidden a fault.
    Policy Alone(Self->Analyses);
    Self->judge(Function, Alone);
    if (!Alone.Warnings.empty() || Self->Errors.lostCodeIn(*Function))
      Keys.erase(FirstOf(Function));
  }
  for (size_t Key : llvm::make_second_range(Keys))
    Known.add(Key);
  return findings();
}

} // namespace cuda_index
