// Chooses between PyTorch's own headers and the bundled stand-ins.

#ifndef CUDA_INDEX_PROJECT_PYTORCH_H
#define CUDA_INDEX_PROJECT_PYTORCH_H

#include "project/Command.h"
#include <set>

namespace cuda_index {

/// Whether `#include <Name>` asks for a part of PyTorch.
bool isPyTorchHeader(llvm::StringRef Name);

/// Whether PyTorch's headers are found through \p Folder.
bool holdsPyTorch(const llvm::Twine &Folder);

/// Makes a completed command use the stand-ins.
void usePyTorchStandIns(CompileCommand &Command);
bool usesPyTorchStandIns(const CompileCommand &Command);

/// Whether a file that includes \p Headers includes some of PyTorch's, and each
/// of those has a stand-in.
bool hasPyTorchStandIns(const std::set<std::string> &Headers);

/// If the command uses the stand-ins and the `python3` on PATH has PyTorch,
/// makes it use that instead.
void useInstalledPyTorch(CompileCommand &Command);

} // namespace cuda_index

#endif
