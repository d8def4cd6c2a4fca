// What the runner and the library that it injects tell each other, through a
// folder.

#ifndef CUDA_INDEX_RUNTIME_JOURNAL_H
#define CUDA_INDEX_RUNTIME_JOURNAL_H

#include "runtime/Bundle.h"

namespace cuda_index::harness {

/// The driver loads the library that this names.
constexpr const char *InjectionVariable = "CUDA_INJECTION64_PATH";
/// The folder holds a bundle with only the kernels to watch, and the journal.
constexpr const char *FolderVariable = "CUDA_INDEX_WATCH";
/// How many distinct launches of each kernel to copy.
constexpr const char *LimitVariable = "CUDA_INDEX_WATCH_LIMIT";
constexpr llvm::StringLiteral JournalName = "journal";

/// One line of the journal, to which each process of the command appends.
struct Event {
  enum class Kind : uint8_t {
    /// Text says why the process cannot be watched, if it cannot.
    Started,
    /// Text has CUDA's error if it refused the launch.
    Launched,
    /// Text says why the launch could not be copied.
    Failed,
    /// Text says why some launches are left out.
    Skipped,
    /// A copy or a kernel starts at Offset in the allocation whose copy is the
    /// file Text.
    Handover,
    /// A launch goes into a CUDA graph, where its data cannot be copied. Text
    /// is its identityOf, or empty if that is not known.
    InGraph,
    /// CUDA refuses to allocate memory, as a graph is being captured.
    AllocatesInGraph,
  };

  Kind What = Kind::Started;
  /// In the folder's bundle.
  uint64_t Module = 0;
  std::string Text;
  std::optional<Launch> Shape = std::nullopt;
  uint64_t Offset = 0;
};

inline std::string pastLimit(unsigned Limit) {
  return "further launches, past the limit of --launches " +
         std::to_string(Limit);
}

std::string printEvent(const Event &Happened);
llvm::Expected<Event> parseEvent(llvm::StringRef Line);

} // namespace cuda_index::harness

#endif
