// Buffers of ints that notice an overrun or a race.

#ifndef CUDA_INDEX_TEST_UNIT_FIXES_MEMORY_H
#define CUDA_INDEX_TEST_UNIT_FIXES_MEMORY_H

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cuda_index::test {

/// Who makes an access, and after how many barriers.
struct Stamp {
  /// Launches count from 1.
  unsigned Launch = 0, Block = 0, Thread = 0;
  unsigned Barriers = 0, WarpBarriers = 0;

  bool racesWith(const Stamp &Other) const;
};

class Buffer {
public:
  /// With no \p Length, it grows as it is used. Elements start with values that
  /// depend on \p Name and on their place.
  Buffer(std::string Name, std::optional<int64_t> Length);

  /// These three return what goes wrong, or null.
  const char *load(int64_t Element, const Stamp &By, int64_t &Value);
  const char *store(int64_t Element, const Stamp &By, int64_t Value);
  const char *addAtomically(int64_t Element, const Stamp &By, int64_t Amount);

  const std::string &name() const { return Name; }
  std::vector<int32_t> contents() const;

private:
  struct Cell {
    int32_t Value = 0;
    Stamp Writer;
    /// The last two threads that read it.
    std::array<Stamp, 2> Readers;
  };
  void growTo(int64_t Length);
  bool has(int64_t Element);

  std::string Name;
  bool Grows;
  std::vector<Cell> Cells;
};

} // namespace cuda_index::test

#endif
