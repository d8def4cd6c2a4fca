// A small kernel language: programs print as CUDA, and run by brute force. It
// shares no code with the engine, so it can judge it.

#ifndef CUDA_INDEX_TEST_UNIT_ANALYSIS_PROGRAM_H
#define CUDA_INDEX_TEST_UNIT_ANALYSIS_PROGRAM_H

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cuda_index::test {

enum class Type : uint8_t { Int, Unsigned, Long, Byte };

/// The variables that every program starts with.
enum : unsigned {
  ThreadIdx = 0,
  BlockIdx = 3,
  BlockDim = 6,
  GridDim = 9,
  N = 12,
  M,
  Pitch,
  /// A size for the block, which only the launcher has.
  Threads,
  FirstLocal
};

/// The values of N, M, Pitch and Threads in the launcher.
using Inputs = std::array<int64_t, FirstLocal - N>;
inline constexpr std::array InputNames{"n", "m", "ld", "threads"};

/// Tile is in shared memory, and the others are parameters. Flags is only read.
enum class Memory : uint8_t { Out, Tile, Sums, Flags };

inline constexpr std::array MemoryNames{"out", "tile", "sums", "flags"};

struct Expression {
  /// A C++ operator, "min", "?", "cast", "variable" or "number".
  std::string Operator;
  Type Result = Type::Int;
  /// The number, or the variable's index.
  int64_t Value = 0;
  std::vector<Expression> Operands;
};

struct Statement {
  enum Form : uint8_t {
    Declare,
    Assign,
    If,
    Return,
    Break,
    Continue,
    For,
    /// Adds an element to the thread's sum, or declares a variable from Flags.
    Load,
    /// Stores that sum, plus a number that differs between threads.
    Store,
    /// `+=`, which is a load and a store.
    Update,
    Atomic,
    BlockBarrier,
    WarpBarrier
  };
  Form Kind;
  unsigned Variable = 0;
  Type Declared = Type::Int;
  /// For a loop: its start, its test and the variable's next value.
  std::vector<Expression> Parts;
  std::vector<Statement> Body, Else;
  Memory Array = Memory::Out;
  /// For a position or a loop that threads share: its variable is meant to take
  /// each value below this.
  std::optional<Expression> Range;
  /// For a position with no guard: the axis of the grid that it is meant to
  /// fill.
  std::optional<unsigned> Axis;
};

/// A launch, in terms of the launcher's inputs.
struct KernelCall {
  /// The block's extents, then the grid's.
  std::array<Expression, 6> Extents;
  /// For N, M and Pitch.
  std::array<Expression, 3> Arguments;
  /// By axis: the grid is divided from that argument.
  std::array<bool, 3> IsDivided{};
  /// If set, `sums` gets `out` plus this many elements.
  std::optional<int64_t> SumsInOut;
};

struct Program {
  std::vector<Statement> Body;
  unsigned Variables = FirstLocal;
  std::vector<KernelCall> Launches;
  /// If not, the launcher takes its inputs as parameters.
  bool IsFixed = true;
  Inputs Fixed{};
  /// Of `out`, if an allocation is visible.
  std::optional<Expression> Elements;
  bool LoadsFlags = false;
  int64_t TileElements = 1;
};

struct Listing {
  std::string Text;
  /// The statement that starts on each line, counted from 0.
  std::vector<const Statement *> Lines;
};

/// The line that a statement starts with.
std::string headOf(const Statement &S);
/// The kernel `k<Number>` and its launcher.
Listing print(const Program &Code, unsigned Number);

Program generate(uint64_t Seed);
/// Valid programs that each lack one piece of \p Code, the largest first.
std::vector<Program> reductionsOf(const Program &Code);

} // namespace cuda_index::test

#endif
