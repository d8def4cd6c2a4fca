#include "lint/KnownFindings.h"

namespace cuda_index {

void KnownFindings::add(const Report &Result) {
  llvm::StringMap<size_t> Seen;
  for (const Diagnostic &Found : Result.Findings)
    if (std::string Text = Describe(Found, Result.Sources);
        ++Seen[Text] > Known.count(Text))
      Known.insert(std::move(Text));
}

llvm::BitVector KnownFindings::recognise(const Report &Result) const {
  llvm::StringMap<size_t> Seen;
  llvm::BitVector IsKnown;
  for (const Diagnostic &Found : Result.Findings) {
    std::string Text = Describe(Found, Result.Sources);
    IsKnown.push_back(++Seen[Text] <= Known.count(Text));
  }
  return IsKnown;
}

} // namespace cuda_index
