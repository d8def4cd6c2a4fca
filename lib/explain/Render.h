// Shows explanations.

#ifndef CUDA_INDEX_EXPLAIN_RENDER_H
#define CUDA_INDEX_EXPLAIN_RENDER_H

#include "engine/Statistics.h"
#include "explain/Explanation.h"
#include "llvm/Support/raw_ostream.h"

namespace cuda_index {

/// Taller piles of writers end in a count of the rest.
inline constexpr size_t MaxPile = 6;

/// "Proved: ...", "Holds if ...", "Fault: ..." or "Unknown: ...".
std::string verdictOf(const Explanation &Answer);
/// The labels to show for one element, bottom first.
std::vector<std::string> pileOf(llvm::ArrayRef<std::string> Writers);

void printText(llvm::ArrayRef<Explanation> Answers, llvm::raw_ostream &Out);
void printSvg(llvm::ArrayRef<Explanation> Answers, llvm::raw_ostream &Out);

void printContract(const Statistics::Contract &Terms, llvm::StringRef Place,
                   llvm::raw_ostream &Out);

} // namespace cuda_index

#endif
