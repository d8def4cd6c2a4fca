// `--grid`, `--block` and `--arg`.

#ifndef CUDA_INDEX_TOOLS_CUDA_INDEX_LAUNCHOPTIONS_H
#define CUDA_INDEX_TOOLS_CUDA_INDEX_LAUNCHOPTIONS_H

#include "ExtentsOption.h"
#include "engine/SuppliedLaunch.h"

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
               llvm::cl::desc("A parameter of the kernel or of its launcher, "
                              "or a tensor's shape: x.sizes()=16,32")) {}

  bool anyGiven() const {
    return Grid.getNumOccurrences() || Block.getNumOccurrences() ||
           !Values.empty();
  }

  llvm::Error parseInto(Scenario &Result) const {
    if (llvm::Error Failure = joinErrors(parseExtents(Grid, Result.Grid),
                                         parseExtents(Block, Result.Block)))
      return Failure;
    for (llvm::StringRef Given : Values)
      if (!parseValue(Given, Result.Inputs))
        return llvm::createStringError("--arg takes name=integer; got '" +
                                       Given + "'");
    return llvm::Error::success();
  }

private:
  /// `x.sizes()=16,32` stands for the rank of `x` and each of its sizes.
  static bool parseValue(llvm::StringRef Given,
                         std::map<std::string, int64_t> &Inputs) {
    auto [Name, Text] = Given.split('=');
    if (!Name.consume_back(".sizes()"))
      return !Name.empty() && llvm::to_integer(Text, Inputs[Name.str()], 10);
    int64_t &Rank = Inputs[rankName(Name)] = 0;
    return llvm::all_of(
        llvm::split(Text, ','), [&, &Tensor = Name](llvm::StringRef Size) {
          int64_t &Value = Inputs[sizeName(Tensor, Rank++)];
          return llvm::to_integer(Size.trim(), Value, 10) && Value >= 0;
        });
  }

  llvm::cl::opt<std::string> Grid, Block;
  llvm::cl::list<std::string> Values;
};

} // namespace cuda_index

#endif
