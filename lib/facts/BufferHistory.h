// What one run of host code states about its buffers: where each lies, how long
// it is, and what is done with it in which order.

#ifndef CUDA_INDEX_FACTS_BUFFERHISTORY_H
#define CUDA_INDEX_FACTS_BUFFERHISTORY_H

#include "facts/Summary.h"

namespace cuda_index {

enum class MemoryKind : uint8_t {
  /// Pageable: from `malloc`, `new` or a variable.
  Host,
  Device,
  /// Managed, pinned, registered, or not known.
  Either,
};

struct ByteCount {
  /// Null if it is not known.
  Term Bytes = nullptr;
  /// The argument that gives it, if one does.
  SiteId Site = 0;
  /// The `sizeof` or element size in it: 1 if it has none, 0 if several.
  int64_t Unit = 0;
};

struct Buffer {
  Term Base = nullptr;
  MemoryKind Kind = MemoryKind::Either;
  /// Its allocation or declaration.
  SiteId Site = 0;
  ByteCount Length;
  /// The calls that lead to Site, outermost first.
  llvm::SmallVector<SiteId, 2> Calls;
};

struct BufferUse {
  enum Action : uint8_t {
    /// An allocation that leaves the contents unset.
    Allocate,
    CopyTo,
    CopyFrom,
    Set,
    /// Host code reads or writes an element. Listed only for device memory.
    HostRead,
    HostWrite,
    /// A function that takes one kind of memory, such as `free`.
    Pass,
    Launch,
    /// Code that was not followed can reach it from now on.
    Escape,
  };
  /// Stands for a pointer that could not be traced, and so may be to any.
  static constexpr int AnyBuffer = -1;

  Action Kind = Escape;
  int BufferIndex = AnyBuffer;
  /// The pointer surely leads to this buffer.
  bool IsCertain = false;
  /// What the use takes the buffer to be.
  MemoryKind Expects = MemoryKind::Either;
  SiteId Site = 0;
  /// The argument that holds the pointer, if it has one of its own.
  SiteId Pointer = 0;
  /// As in Buffer.
  llvm::SmallVector<SiteId, 2> Calls;
  Term Condition = nullptr;
  /// In bytes.
  Term Offset = nullptr;

  // For a copy or a set.
  ByteCount Amount;
  /// 0 if the two sides of a copy disagree, or if no type tells.
  int64_t ElementBytes = 0;
  /// Amount is `sizeof(p)` of one of the call's own pointers.
  bool MeasuresPointer = false;

  // For a launch.
  unsigned LaunchIndex = 0;
  Slot Where;
};

struct BufferHistory {
  std::vector<Buffer> Buffers;
  /// In the order in which they run. A loop's body is listed once, unless it
  /// was unrolled. A copy's source directly follows its destination.
  std::vector<BufferUse> Uses;
  std::vector<Launch> Launches;
};

} // namespace cuda_index

#endif
