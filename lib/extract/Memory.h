// Objects, their contents, and where a pointer leads.

#ifndef CUDA_INDEX_EXTRACT_MEMORY_H
#define CUDA_INDEX_EXTRACT_MEMORY_H

#include "facts/Summary.h"
#include "clang/AST/Decl.h"
#include <deque>
#include <map>

namespace cuda_index {

struct Cell {
  int64_t Offset = 0, Bytes = 0;
  Term Value = nullptr;
  /// Value is not the content, only what the content depends on.
  bool Blurred = false;

  int64_t end() const { return Offset + Bytes; }
};

/// The size of an object whose end is not known.
inline constexpr int64_t Unbounded = int64_t{1} << 40;

struct Object {
  Term Base = nullptr;
  Space Where = Space::Private;
  clang::QualType Type;
  const clang::ValueDecl *Declaration = nullptr;
  /// Known only as what a pointer points to; Type is that of one element.
  bool IsPointee = false;
  /// Its initial contents are chosen by whoever calls the code.
  bool IsInput = false;
  /// Its elements are named as calls, `t.size(1)`, not as subscripts.
  bool IsCalled = false;
  /// This run made it, so it is not part of an object of a derived class.
  bool HasExactType = false;
  bool Written = false;
  int Parameter = -1;
  /// Into Kernel::Arrays, for global and shared memory.
  int ArrayIndex = -1;
  /// For the stand-in of a bit-field: the address of what holds it.
  Term BitFieldOf = nullptr;
  /// From its allocation or declaration.
  Term Bytes = nullptr;
  /// For the elements of a vector: how many there are.
  Term Length = nullptr;
  /// The path's depth, and the count of objects, when its life began.
  size_t PathDepth = 0, Birth = 0;
  /// Sorted and disjoint.
  llvm::SmallVector<Cell, 1> Cells;
};

struct Target {
  Term Condition;
  /// Null if the pointer is not understood; Offset is then the whole address.
  Object *Owner;
  Term Offset;
  llvm::SmallVector<Limit, 1> Limits;
};

/// \p Pointer, free to leave the rows and members that it was taken from.
Term withoutLimits(TermPool &Pool, Term Pointer);

class Memory {
public:
  struct Change {
    Object *Owner;
    Cell Written;
    llvm::SmallVector<Cell, 1> Before;
  };

  explicit Memory(TermPool &Pool) : Pool(Pool) {}

  Object &create(std::string Name, clang::QualType Type);
  size_t count() const { return Objects.size(); }
  llvm::SmallVector<Target, 1> locate(Term Pointer);

  /// The cells that overlap a range.
  static llvm::ArrayRef<Cell> cellsIn(const Object &Owner, int64_t Offset,
                                      int64_t Bytes);
  void write(Object &Owner, Cell Written);

  /// Writes are logged between these calls, which nest.
  size_t beginLog();
  void endLog();
  llvm::ArrayRef<Change> changesSince(size_t Start) const {
    return llvm::ArrayRef(Log).drop_front(Start);
  }
  void undo(size_t Start);

private:
  llvm::SmallVector<Target, 1> choose(Term Choice);

  TermPool &Pool;
  std::deque<Object> Objects;
  llvm::DenseMap<Term, Object *> ByBase;
  llvm::DenseMap<Term, llvm::SmallVector<Target, 1>> Choices;
  std::vector<Change> Log;
  unsigned OpenLogs = 0;
};

} // namespace cuda_index

#endif
