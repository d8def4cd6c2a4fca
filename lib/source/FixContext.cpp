#include "source/FixContext.h"

using namespace clang;

namespace cuda_index {

std::optional<int64_t> FixContext::valueOf(Term Raw) {
  Valuation Values = Found.First;
  Values.remove_if(
      [](const auto &Entry) { return Entry.first->has(trait::Varying); });
  return valueAt(Raw, Values);
}

const Expr *FixContext::spelledIn(Term T, const FunctionDecl *In) const {
  for (const Origin &At : chainOf(Places, T))
    if (At.Function == In)
      return At.Source;
  return nullptr;
}

void FixContext::replaceValue(Term T, Formula With, Patch &Edits) const {
  if (std::vector<Origin> Chain = chainOf(Places, T); !Chain.empty())
    Edits.replace(Chain[0].Function, Chain[0].Source, std::move(With));
}

Formula FixContext::globalPosition(unsigned Axis, Formula InBlock) const {
  return {Formula(Pool.coordinate(BlockX + Axis), Op::Mul, Pool.extent(Axis)),
          Op::Add, std::move(InBlock)};
}

std::optional<int64_t> FixContext::allocatedBytes() {
  Term Bytes = Bound.sizeOf(array());
  return Bytes ? cuda_index::valueOf(Bytes, Found.First) : std::nullopt;
}

} // namespace cuda_index
