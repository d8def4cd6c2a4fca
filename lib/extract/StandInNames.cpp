#include "extract/StandInNames.h"
#include "llvm/Support/Regex.h"

namespace cuda_index {

std::string withoutStandIns(llvm::StringRef Text) {
  static const llvm::Regex StandIn("__cuda_index::[a-z_:]+(<[^<>]*>)?");
  std::string Result = Text.str();
  while (StandIn.match(Result))
    Result = StandIn.sub("<undeclared>", Result);
  return Result;
}

} // namespace cuda_index
