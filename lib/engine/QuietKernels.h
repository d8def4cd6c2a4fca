// Remembers, from one edit to the next, the kernels that gave no warning.

#ifndef CUDA_INDEX_ENGINE_QUIETKERNELS_H
#define CUDA_INDEX_ENGINE_QUIETKERNELS_H

#include <cstddef>
#include <mutex>
#include <unordered_set>

namespace cuda_index {

/// Holds a hash of all that each result rests on. Threads may share it.
class QuietKernels {
public:
  bool contains(size_t Key) {
    std::scoped_lock Guard(Lock);
    return Recent.count(Key) || Older.count(Key);
  }

  /// Forgets the keys that were not added for longest.
  void add(size_t Key) {
    constexpr size_t PerGeneration = 16'384;
    std::scoped_lock Guard(Lock);
    if (Recent.size() == PerGeneration) {
      Older.swap(Recent);
      Recent.clear();
    }
    Recent.insert(Key);
  }

private:
  std::mutex Lock;
  std::unordered_set<size_t> Recent, Older;
};

} // namespace cuda_index

#endif
