// What the host and the device both know of PyTorch's types.

#ifndef CUDA_INDEX_EXTRACT_TORCH_H
#define CUDA_INDEX_EXTRACT_TORCH_H

#include "extract/Syntax.h"
#include "extract/TypeLayout.h"

namespace cuda_index {

/// `PackedTensorAccessor32<Element, Rank>`, `TensorAccessor` and their like.
struct AccessorType {
  /// The data pointer comes first. A packed accessor then has its sizes and its
  /// strides; another has pointers to them.
  static constexpr int64_t SizesOffset = 8;

  clang::QualType Element, Index;
  int64_t Rank;
  bool IsPacked;
};

/// Versions of PyTorch differ in the template's parameters, but agree in its
/// members, and in having one integer parameter.
inline std::optional<AccessorType> accessorTypeOf(TypeLayout &Types,
                                                  clang::QualType Type) {
  llvm::ArrayRef<Leaf> Members = Types.leavesOf(Type);
  llvm::ArrayRef<clang::TemplateArgument> Arguments = templateArgumentsOf(Type);
  const auto *Rank = llvm::find_if(Arguments, [](const auto &Argument) {
    return Argument.getKind() == clang::TemplateArgument::Integral;
  });
  if (Rank == Arguments.end() || Members.size() < 3 ||
      !Members[0].Type->isPointerType())
    return std::nullopt;
  clang::QualType Second = Members[1].Type;
  const bool IsPacked = !Second->isPointerType();
  return AccessorType{
      Members[0].Type->getPointeeType(),
      (IsPacked ? Second : Second->getPointeeType()).getUnqualifiedType(),
      Rank->getAsIntegral().getExtValue(), IsPacked};
}

} // namespace cuda_index

#endif
