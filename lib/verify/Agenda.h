// Surveys each unit of one file that the user names.

#ifndef CUDA_INDEX_VERIFY_AGENDA_H
#define CUDA_INDEX_VERIFY_AGENDA_H

#include "verify/Survey.h"

namespace cuda_index::harness {

struct Agenda : Survey {
  /// With the command that compiles it.
  Unit Parsed;
  /// The kernels whose names another string of the same file has too.
  std::set<std::string> Namesakes;
  /// Why it cannot be verified, or empty.
  std::string Failure;
};

std::vector<Agenda> agendasOf(const Project &Owner, const std::string &Path,
                              const Request &Asked);

} // namespace cuda_index::harness

#endif
