// `--grid`, `--block` and `--arg`.

#ifndef CUDA_INDEX_TOOLS_CUDA_INDEX_LAUNCHOPTIONS_H
#define CUDA_INDEX_TOOLS_CUDA_INDEX_LAUNCHOPTIONS_H

#include "ExtentsOption.h"

namespace cuda_index {

class LaunchOptions {
public:
  explicit LaunchOptions(llvm::cl::SubCommand &Owner)
      : Grid("grid", llvm::cl::value_desc("x[,y[,z]]"), llvm::cl::sub(Owner),
             llvm::cl::desc("Launch with this grid")),
        Block("block", llvm::cl::value_desc("x[,y[,z]]"), llvm::cl::sub(Owner),
              llvm::cl::desc("Launch with this block")),
        Values("arg", llvm::cl::value_desc("name=integer"),
               llvm::cl::sub(Owner),
               llvm::cl::desc("A parameter of the kernel or of its launcher")) {
  }

  bool anyGiven() const {
    return Grid.getNumOccurrences() || Block.getNumOccurrences() ||
           !Values.empty();
  }

  llvm::Error parseInto(Scenario &Result) const {
    if (llvm::Error Failure = joinErrors(parseExtents(Grid, Result.Grid),
                                         parseExtents(Block, Result.Block)))
      return Failure;
    for (llvm::StringRef Given : Values)
      if (auto [Name, Text] = Given.split('=');
          Name.empty() ||
          !llvm::to_integer(Text, Result.Inputs[Name.str()], 10))
        return llvm::createStringError("--arg takes name=integer; got '" +
                                       Given + "'");
    return llvm::Error::success();
  }

private:
  llvm::cl::opt<std::string> Grid, Block;
  llvm::cl::list<std::string> Values;
};

} // namespace cuda_index

#endif
