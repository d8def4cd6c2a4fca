// Splits the text of an `asm` statement into instructions and operands.

#ifndef CUDA_INDEX_EXTRACT_DEVICE_PTX_H
#define CUDA_INDEX_EXTRACT_DEVICE_PTX_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace cuda_index::ptx {

/// `@!p ld.global.v2.f32 {%0, %1}, [%2 + 8]` has the predicate "!p", the opcode
/// {"ld", "global", "v2", "f32"} and two operands.
struct Instruction {
  llvm::StringRef Predicate;
  llvm::SmallVector<llvm::StringRef, 6> Opcode;
  llvm::SmallVector<llvm::StringRef, 4> Operands;

  /// "shared" also matches `shared::cta`.
  bool has(llvm::StringRef Part) const {
    return llvm::any_of(Opcode, [&](llvm::StringRef Own) {
      return Own == Part || Own.split("::").first == Part;
    });
  }
  /// The size of what it moves, such as 8 for `.v2.f32`, or 0.
  int64_t bytes() const;
};

std::string withoutComments(llvm::StringRef Text);

/// Leaves out labels and declarations. The result points into \p Text.
llvm::SmallVector<Instruction, 2> parse(llvm::StringRef Text);

inline bool isAddress(llvm::StringRef Operand) {
  return Operand.starts_with("[");
}

/// The registers and numbers in \p Operand.
llvm::SmallVector<llvm::StringRef, 4> wordsOf(llvm::StringRef Operand);

} // namespace cuda_index::ptx

#endif
