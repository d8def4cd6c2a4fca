// What a run knows of PyTorch's tensors. A tensor is told by the pointer that
// it holds, so its copies share all this.

#ifndef CUDA_INDEX_EXTRACT_HOST_TENSORS_H
#define CUDA_INDEX_EXTRACT_HOST_TENSORS_H

#include "index/Term.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include <deque>

namespace cuda_index {

struct TensorShape {
  enum Origin : uint8_t {
    /// A caller chooses it.
    Given,
    /// An operation that is not modelled computes it from other shapes.
    Derived,
    /// The source lists its sizes.
    Listed,
  };
  Origin From;
  std::string Name;
  /// The address of an array of the sizes, and their number. Until the rank is
  /// known, `size(-1)` is the entry before the first.
  Term Sizes, Rank;
  /// `numel()`. Null until it is asked for.
  Term Count = nullptr;
};

struct Tensor {
  TensorShape *Shape;
  std::string Name;
  /// Its strides follow from its sizes.
  bool IsContiguous = false;
  /// The addresses of its elements, and of an array of its strides. Null until
  /// they are asked for.
  Term Data = nullptr, Strides = nullptr;
  /// Several of its elements may have one address, as after `expand`.
  bool Overlaps = false;
};

struct Tensors {
  std::deque<TensorShape> Shapes;
  std::deque<Tensor> All;
  llvm::DenseMap<Term, Tensor *> ByHandle;
  /// The results of `a.sizes() == b.sizes()`.
  llvm::MapVector<Term, std::pair<TensorShape *, TensorShape *>> Comparisons;
  /// The Data of the overlapping tensors that have been given an accessor.
  llvm::DenseSet<Term> Overlapping;
  /// Some `TensorOptions` may ask for a layout such as channels-last.
  bool OptionsHaveFormat = false;
};

} // namespace cuda_index

#endif
