// Limits on the work of reading one kernel or one outermost host function.
// They count AST nodes, so results do not depend on the machine.

#ifndef CUDA_INDEX_EXTRACT_BUDGETS_H
#define CUDA_INDEX_EXTRACT_BUDGETS_H

#include <cstddef>
#include <cstdint>

namespace cuda_index::budget {

/// The run stops here.
inline constexpr int64_t Steps = 400'000;
/// No call is followed from here on, so that the rest can still be read.
inline constexpr int64_t StepsWithCalls = 300'000;
/// From here on, a function is followed again only if it was cheap.
inline constexpr int64_t StepsWithCostlyCalls = 150'000;
inline constexpr int64_t CheapCall = 400;
/// From here on, each host function that leads to a launch is followed once.
inline constexpr int64_t StepsWithRepeatedLaunchers = 40'000;
/// The largest host function that is followed though it leads to no launch, and
/// the largest such that allocates device memory.
inline constexpr size_t HostHelperSize = 400, AllocatorSize = 4'000;

inline constexpr size_t CallDepth = 64;
/// Of statements and expressions, through calls. These bound the stack.
inline constexpr unsigned Nesting = 600, NestingWithCalls = 450;

/// Runs of a loop's body until all that it changes is known.
inline constexpr unsigned Passes = 10;
/// Iterations of a host loop that are followed one by one: of one that counts,
/// of any other, and of a nest of loops.
inline constexpr unsigned CountedIterations = 8, OtherIterations = 12,
                          NestedIterations = 32;

} // namespace cuda_index::budget

#endif
