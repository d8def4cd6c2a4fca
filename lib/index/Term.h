// Integer expressions with C++'s widths, shared in a pool.

#ifndef CUDA_INDEX_INDEX_TERM_H
#define CUDA_INDEX_INDEX_TERM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Allocator.h"
#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>

namespace cuda_index {

/// Holds any value of any IntType.
using Wide = __int128;

struct IntType {
  uint8_t Bits;
  bool Signed;

  Wide min() const { return Signed ? -(Wide(1) << (Bits - 1)) : 0; }
  Wide max() const { return (Wide(1) << (Bits - Signed)) - 1; }
  /// Reduces \p Value to this width. Unsigned 64-bit values keep their bits.
  int64_t wrap(uint64_t Value) const {
    unsigned Unused = 64 - Bits;
    return Signed ? static_cast<int64_t>(Value << Unused) >> Unused
                  : static_cast<int64_t>(Value << Unused >> Unused);
  }
  Wide widen(int64_t Value) const {
    return Signed ? Wide(Value) : Wide(static_cast<uint64_t>(Value));
  }
  bool operator==(IntType Other) const {
    return Bits == Other.Bits && Signed == Other.Signed;
  }
  bool operator!=(IntType Other) const { return !(*this == Other); }
};

inline constexpr IntType Bool{1, false}, Int32{32, true}, UInt32{32, false},
    Int64{64, true};

/// threadIdx.x, y, z, then blockIdx.x, y, z. Each is below its extent, which
/// is blockDim or gridDim on the same axis.
enum Coordinate : uint8_t { ThreadX, ThreadY, ThreadZ, BlockX, BlockY, BlockZ };
inline constexpr unsigned NumCoordinates = 6;

/// What a term depends on, kept on every node.
namespace trait {
enum : uint32_t {
  ThreadIdx = 0x7,
  BlockIdx = 0x38,
  Coordinates = ThreadIdx | BlockIdx,
  Extents = Coordinates << NumCoordinates,
  GridDim = BlockIdx << NumCoordinates,
  Counter = 1 << 12,
  SmId = 1 << 13,
  WarpId = 1 << 14,
  Hardware = SmId | WarpId,
  Input = 1 << 15,
  Placeholder = 1 << 16,
  /// A value that is not modelled.
  Opaque = 1 << 17,
  Loaded = 1 << 18,
  /// Exchanged between threads, so they may agree although their inputs differ.
  Collective = 1 << 19,
  /// Equal operands need not give an equal value, nor different ones another.
  Unsure = 1 << 20,
  /// Carried round a loop with no closed form.
  Carried = 1 << 21,
  TooDeep = 1 << 22,
  /// May differ between two executions within one launch.
  Varying = Coordinates | Counter | Hardware | Loaded | Collective | Unsure |
            Carried | Placeholder,
};
constexpr uint32_t coordinate(unsigned C) { return 1U << C; }
constexpr uint32_t extent(unsigned C) { return 1U << (C + NumCoordinates); }
} // namespace trait

enum class Op : uint8_t {
  Constant,
  Symbol,
  Add,
  Sub,
  Mul,
  Div,
  Rem,
  Shl,
  Shr,
  And,
  Or,
  Xor,
  Min,
  Max,
  Cast,
  Less,
  Equal,
  Not,
  Both,
  Either,
  Select,
  /// An unknown function, told apart by Tag, of its operands.
  Opaque,
  /// Its operand, as computed by the source expression numbered Tag.
  Mark,
  /// A pointer to the start of a nested array; the second operand is its size.
  Within,
};

struct Node;
using Term = const Node *;

struct Node {
  Op Kind = Op::Constant;
  IntType Type = Int64;
  uint8_t NumOperands = 0;
  /// Value holds the result. The operands stay, as they show what was meant.
  bool IsConstant = false;
  /// Offset from a symbol that is an address.
  bool IsPointer = false;
  uint16_t Depth = 0;
  uint32_t Traits = 0;
  uint32_t Tag = 0;
  /// Order of creation, for results that do not depend on addresses.
  uint32_t Id = 0;

  int64_t Value = 0;
  std::array<Term, 3> Operands{};
  /// For the pool: the first node that had this as its newest operand.
  mutable Term FirstUser = nullptr;

  bool has(uint32_t Mask) const { return Traits & Mask; }
  bool is(int64_t Constant) const { return IsConstant && Value == Constant; }
  Term operand(unsigned I) const { return Operands[I]; }
  llvm::ArrayRef<Term> operands() const {
    return {Operands.data(), NumOperands};
  }
};

/// How far a witness may choose the value of an input.
enum class InputKind : uint8_t {
  /// A parameter or other size that a caller picks.
  Free,
  /// The result of code that was not followed.
  Computed,
  /// A member of a `dim3` that a caller picks.
  Shape,
  /// The number of earlier rounds of a host loop.
  Round,
  /// The address of an object or function.
  Address,
};

struct Symbol {
  std::string Name;
  InputKind Kind = InputKind::Free;
  /// What a Computed input was computed from, if anything.
  Term Origin = nullptr;
};

/// The result of an operation, or nothing where C++ leaves it undefined.
/// Signed overflow wraps, as it does on the GPU.
std::optional<int64_t> apply(Op Kind, IntType Result, IntType Operand,
                             int64_t Left, int64_t Right);

/// Owns terms. Equal terms are one node, so they compare as pointers.
class TermPool {
public:
  /// Deeper terms become opaque, which bounds every recursion over terms.
  static constexpr unsigned MaxDepth = 400;

  TermPool();

  Term constant(int64_t Value, IntType Type = Int64);
  Term boolean(bool Value) const { return Truths[Value]; }
  Term coordinate(unsigned C) const { return Builtins[C]; }
  Term extent(unsigned C) const { return Builtins[NumCoordinates + C]; }
  /// A new symbol with one of the traits Input, Counter, Placeholder, SmId and
  /// WarpId.
  Term symbol(Symbol Info, IntType Type, uint32_t Trait = trait::Input);
  const Symbol &info(Term T) const { return Symbols[T->Tag]; }
  void rename(Term T, std::string Name) {
    Symbols[T->Tag].Name = std::move(Name);
  }

  /// The result has the type of \p Left, or is Bool for a comparison.
  Term binary(Op Kind, Term Left, Term Right);
  Term add(Term Left, Term Right) { return binary(Op::Add, Left, Right); }
  Term sub(Term Left, Term Right) { return binary(Op::Sub, Left, Right); }
  Term mul(Term Left, Term Right) { return binary(Op::Mul, Left, Right); }
  Term less(Term Left, Term Right) { return binary(Op::Less, Left, Right); }
  Term equal(Term Left, Term Right) { return binary(Op::Equal, Left, Right); }
  Term atMost(Term Value, Term Limit) { return negate(less(Limit, Value)); }
  Term cast(Term Operand, IntType Type);
  Term wide(Term Operand) { return cast(Operand, Int64); }
  Term negate(Term Condition);
  Term both(Term Left, Term Right);
  Term either(Term Left, Term Right);
  Term all(llvm::ArrayRef<Term> Conditions);
  Term select(Term Condition, Term Then, Term Else);
  Term opaque(uint32_t Tag, IntType Type, llvm::ArrayRef<Term> Operands,
              uint32_t Traits = 0);
  Term mark(uint32_t Site, Term Operand);
  uint32_t freshTag() { return NextTag++; }

  /// \p Model with other operands.
  Term rebuild(Term Model, llvm::ArrayRef<Term> Operands);

private:
  Term create(Node Draft);
  Term intern(const Node &Draft);
  Term make(Op Kind, IntType Type, llvm::ArrayRef<Term> Operands,
            uint32_t Tag = 0, uint32_t Traits = 0);

  llvm::BumpPtrAllocator Storage;
  /// By hash; a node whose hash is taken uses the next free one.
  llvm::DenseMap<uint64_t, Term> Nodes;
  std::deque<Symbol> Symbols;
  std::array<Term, size_t{2} * NumCoordinates> Builtins;
  std::array<Term, 2> Truths{};
  uint32_t NextTag, Created = 0;
};

/// Opaque tags with a fixed meaning; TermPool::freshTag gives the others.
enum OpaqueTag : uint32_t {
  /// The first operand is the address.
  LoadTag,
  /// Packs operands that do not fit in one node.
  TupleTag,
  /// A floating-point value that is exactly its integer operand.
  RealTag,
  /// The exact quotient of two integers.
  RatioTag,
  /// A floating-point or other operation; the first operand says which.
  OperatorTag,
  FirstFreshTag,
};

} // namespace cuda_index

#endif
