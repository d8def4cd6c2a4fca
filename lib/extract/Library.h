// Models of the library functions that mean the same on the host and on the
// device.

#ifndef CUDA_INDEX_EXTRACT_LIBRARY_H
#define CUDA_INDEX_EXTRACT_LIBRARY_H

#include "extract/Interpreter.h"

namespace cuda_index {

// Each gives null for a call that it does not know. The first tries them all.
Term modelCommonCall(Interpreter &M, const Call &C);
Term modelCuteCall(Interpreter &M, const Call &C);
Term modelDivisorCall(Interpreter &M, const Call &C);
Term modelSequenceCall(Interpreter &M, const Call &C);
Term modelSmartPointerCall(Interpreter &M, const Call &C);
Term modelTupleCall(Interpreter &M, const Call &C);
Term modelUnknownCall(Interpreter &M, const Call &C);

inline bool isEmptyClass(clang::QualType Type) {
  const clang::CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class && Class->hasDefinition() && Class->isEmpty();
}

/// The elements of an array, vector, span or initializer list.
struct Sequence {
  Term Data, Length;
  clang::QualType Element;
};
std::optional<Sequence> sequenceAt(Interpreter &M, Term Address,
                                   clang::QualType Type);
/// Makes the vector or span at \p Address stand for \p Items.
void setSequence(Interpreter &M, Term Address, clang::QualType Type,
                 const Sequence &Items);
Sequence copyOfElements(Interpreter &M, const Sequence &Items);
/// If there is a vector at \p Address, gives it a copy of its elements.
void unshareElements(Interpreter &M, Term Address, clang::QualType Type);

/// The address that a plain pointer, smart pointer or iterator holds, where
/// \p Value is what Interpreter::argumentValue gave. Else null.
Term pointerHeldBy(Interpreter &M, Term Value, clang::QualType Type);
/// A smart pointer or iterator of \p Type that holds \p Pointer, or a plain
/// one.
Term wrapPointer(Interpreter &M, Term Pointer, clang::QualType Type);

/// Argument \p Index as a \p Type, ready for Interpreter::store.
Term argumentAs(Interpreter &M, const Call &C, unsigned Index,
                clang::QualType Type);

} // namespace cuda_index

#endif
