#include "lint/KnownFindings.h"

namespace cuda_index {

void KnownFindings::add(const CodePlaces &Earlier) {
  for (const CodePlace &Each : Earlier)
    Owners[Each].insert(Count);
  ++Count;
}

bool KnownFindings::contains(const CodePlaces &Wanted) const {
  std::vector<const std::set<size_t> *> Lists;
  for (const CodePlace &Each : Wanted) {
    auto Known = Owners.find(Each);
    if (Known == Owners.end())
      return false;
    Lists.push_back(&Known->second);
  }
  auto Shortest = llvm::min_element(
      Lists, [](auto *A, auto *B) { return A->size() < B->size(); });
  return Shortest != Lists.end() &&
         llvm::any_of(**Shortest, [&](size_t Number) {
           return llvm::all_of(Lists,
                               [&](auto *List) { return List->count(Number); });
         });
}

} // namespace cuda_index
