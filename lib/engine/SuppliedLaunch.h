// A launch that the user gives with `--grid`, `--block` and `--arg`.

#ifndef CUDA_INDEX_ENGINE_SUPPLIEDLAUNCH_H
#define CUDA_INDEX_ENGINE_SUPPLIEDLAUNCH_H

#include "engine/Scenario.h"
#include "extract/Extractor.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace cuda_index {

/// The names of a tensor's inputs.
inline std::string rankName(llvm::StringRef Tensor) {
  return Tensor.str() + ".dim()";
}
inline std::string sizeName(llvm::StringRef Tensor, size_t Axis) {
  return Tensor.str() + ".size(" + std::to_string(Axis) + ")";
}

/// Has \p Source read the launchers with each tensor whose rank and sizes are
/// all in \p Wanted. Call it first. Adds those inputs to \p UsedNames.
void supplyShapes(Extractor &Source, const Scenario &Wanted,
                  llvm::StringSet<> &UsedNames);

/// The scenario's launch, with its inputs as constants and all others still
/// open. Nothing if neither the source nor the scenario says anything. Adds the
/// inputs that the launch has to \p UsedNames.
llvm::Expected<std::optional<Launch>>
suppliedLaunch(Extractor &Source, const clang::FunctionDecl *Function,
               const Scenario &Wanted, llvm::StringSet<> &UsedNames);

/// Fails on an input that no launch has, which is most likely misspelt.
llvm::Error checkAllUsed(const Scenario &Wanted,
                         const llvm::StringSet<> &UsedNames);

} // namespace cuda_index

#endif
