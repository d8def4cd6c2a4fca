// Concrete runs of a kernel, for the GPU harness and for drawing.

#ifndef CUDA_INDEX_ENGINE_SCENARIO_H
#define CUDA_INDEX_ENGINE_SCENARIO_H

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cuda_index {

using Extents = std::array<int64_t, 3>;

enum class Harm : uint8_t;

/// What goes wrong in a witness.
struct Mishap {
  Harm Effect;
  /// The pointer with an element that is left out or visited twice, if the
  /// warning names one.
  std::string Buffer = {};
  uint64_t Byte = 0;
  bool Loads = false;
  /// Some size is the result of host code that was not followed.
  bool HasUnreadSizes = false;
};

/// Values for what the host code leaves open. It holds names only, so one
/// scenario applies to a file both before and after a fix.
struct Scenario {
  /// "witness", "source launch", "one block" and so on.
  std::string Name;
  /// Which of the kernel's launches, in the order that the engine found them.
  unsigned Launch = 0;
  /// Launcher or kernel parameters by name: "n", "shape.rows".
  std::map<std::string, int64_t> Inputs;
  /// These replace what the host code computes.
  std::optional<Extents> Grid, Block;
  /// Only a witness has one.
  std::optional<Mishap> Shows;
};

/// Where a value goes: into a kernel parameter or a device variable.
struct ArgumentSlot {
  /// As the kernel spells it: "n", "view.data".
  std::string Name;
  /// The parameter's position, or -1 for a `__device__` or `__constant__`
  /// variable, which Name then starts with.
  int Parameter = 0;
  /// Of the member within the parameter or variable, in bytes.
  uint64_t Offset = 0;
};

struct IntegerArgument {
  ArgumentSlot Slot;
  unsigned Bytes = 4;
  int64_t Value = 0;
};

enum class SizeSource : uint8_t { Allocation, Guards, Unknown };

struct BufferArgument {
  ArgumentSlot Slot;
  SizeSource Source = SizeSource::Unknown;
  /// From the pointer to the end of what the kernel may touch.
  uint64_t Bytes = 0;
};

/// What the host code passes under a scenario. It may be past device limits.
struct ConcreteLaunch {
  Extents Grid{1, 1, 1}, Block{1, 1, 1};
  /// Absent if the host code does not say.
  std::optional<uint64_t> DynamicSharedBytes;
  bool Cooperative = false;
  std::vector<IntegerArgument> Integers;
  std::vector<BufferArgument> Buffers;
};

} // namespace cuda_index

#endif
