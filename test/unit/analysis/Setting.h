// The environment variables that make an oracle run for longer.

#ifndef CUDA_INDEX_TEST_UNIT_ANALYSIS_SETTING_H
#define CUDA_INDEX_TEST_UNIT_ANALYSIS_SETTING_H

#include <cstdint>
#include <cstdlib>
#include <string>

namespace cuda_index::test {

inline uint64_t setting(const char *Name, uint64_t Default) {
  const char *Text = std::getenv(Name);
  return Text ? std::stoull(Text) : Default;
}

} // namespace cuda_index::test

#endif
