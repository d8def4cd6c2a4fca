// What the engine reports about a translation unit.

#ifndef CUDA_INDEX_ENGINE_FINDING_H
#define CUDA_INDEX_ENGINE_FINDING_H

#include "engine/Scenario.h"
#include "policy/Warning.h"

namespace cuda_index {

struct Finding : Warning {
  /// A run that shows the fault.
  Scenario Witness;
};

} // namespace cuda_index

#endif
