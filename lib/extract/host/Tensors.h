// What a run knows of PyTorch's tensors. A tensor is told by the pointer that
// it holds, so its copies share all this.

#ifndef CUDA_INDEX_EXTRACT_HOST_TENSORS_H
#define CUDA_INDEX_EXTRACT_HOST_TENSORS_H

#include "extract/Call.h"
#include "extract/Memory.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include <deque>

namespace cuda_index {

class HostModel;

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
  /// Its `ScalarType`. Null until it is asked for, unless the source names it.
  Term Type = nullptr;
  /// The launcher has made it to be written to, so a callee may resize it.
  bool IsOutput = false;
  /// The result of `is_contiguous()`. Null until it is asked for.
  Term ContiguityTest = nullptr;
  /// The addresses of its elements, and of an array of its strides. Null until
  /// they are asked for.
  Term Data = nullptr, Strides = nullptr;
  /// Several of its elements may have one address, as after `expand`.
  bool Overlaps = false;
};

struct ElementType {
  int64_t Number, Bytes;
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
  /// The handles of the outputs that the running call has been given.
  llvm::SmallVector<Term, 2> Lent;
  /// The members of `ScalarType`. Empty until they are asked for.
  std::vector<ElementType> ElementTypes;
  /// For each type that is not a constant, the input that stands for its size.
  llvm::MapVector<Term, Term> ElementBytes;
  /// The type that the latest dispatch has switched over.
  Term Dispatched = nullptr;
};

// Torch.cpp
/// `numel()`.
Term countOf(HostModel &M, TensorShape &Shape);
/// \p Owner is handed to a call that is not followed, and may be a tensor.
void noteLentTensor(HostModel &M, const Object &Owner);
/// That call may have resized the tensors that it was given.
void forgetLentShapes(HostModel &M);

// TensorTypes.cpp
Term newElementType(HostModel &M, const llvm::Twine &Name);
Term elementTypeOf(HostModel &M, Tensor &Self);
Term bytesOfType(HostModel &M, Term Type);
/// Null if no argument of \p C names a type.
Term typeAskedBy(HostModel &M, const Call &C);
/// \p Type as the `ScalarType`, `TypeMeta` or options that \p C gives, or null.
Term resultWithType(HostModel &M, const Call &C, Term Type);
/// `==` or `!=`. Null unless both sides are types.
Term compareTypes(HostModel &M, const Call &C);
/// Puts in what the conditions of \p Start say of types and their sizes.
/// Returns the size of the type that a dispatch has chosen, or 0.
int64_t settleElementTypes(HostModel &M, Launch &Start);

} // namespace cuda_index

#endif
