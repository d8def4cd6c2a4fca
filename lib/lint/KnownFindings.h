// Tells the findings that were seen before from those that are new.

#ifndef CUDA_INDEX_LINT_KNOWNFINDINGS_H
#define CUDA_INDEX_LINT_KNOWNFINDINGS_H

#include "lint/Report.h"

namespace cuda_index {

/// A finding is known if one earlier finding had all of its places. So it stays
/// known when one of two faulty launches is mended, and is new when a third is
/// added.
class KnownFindings {
public:
  void add(const CodePlaces &Earlier);
  bool contains(const CodePlaces &Wanted) const;

private:
  /// The numbers of the findings that have each place.
  std::map<CodePlace, std::set<size_t>> Owners;
  size_t Count = 0;
};

} // namespace cuda_index

#endif
