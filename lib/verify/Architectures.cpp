#include "verify/Architectures.h"
#include "project/Command.h"
#include "clang/Basic/OffloadArch.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace clang;

namespace cuda_index::harness {

/// A completed command names the newest, and turns the others off.
static std::optional<StringRef> architectureIn(StringRef Flag) {
  if (Flag.consume_front("--cuda-gpu-arch=") ||
      Flag.consume_front("--offload-arch=") ||
      Flag.consume_front("--no-offload-arch="))
    return Flag;
  return std::nullopt;
}

std::vector<std::string> architecturesOf(const CompileCommand &Command) {
  std::set<OffloadArch> Wanted;
  for (const StringRef Flag : Command.CommandLine)
    if (const std::optional<StringRef> Name = architectureIn(Flag))
      if (const OffloadArch Known = StringToOffloadArch(*Name);
          IsNVIDIAOffloadArch(Known))
        Wanted.insert(std::max(Known, OffloadArch::SM_75));
  // sm_80 is also what a command without flags is parsed for.
  if (Wanted.empty() || Wanted == std::set{OffloadArch::SM_80})
    Wanted.insert(OffloadArch::SM_75);
  std::vector<std::string> Names;
  Names.reserve(Wanted.size());
  for (const OffloadArch Next : Wanted)
    Names.emplace_back(OffloadArchToString(Next));
  return Names;
}

CompileCommand retargeted(CompileCommand Command, StringRef Architecture) {
  Arguments &Line = Command.CommandLine;
  llvm::erase_if(Line, architectureIn);
  Line.push_back(("--cuda-gpu-arch=" + Architecture).str());
  // Clang goes by the toolkit's version, which may be too old or unknown.
  const bool Newest =
      Architecture.starts_with("sm_110") || Architecture == "sm_88";
  const bool Newer =
      Architecture.starts_with("sm_1") || usesFallbackHeaders(Command);
  if (Newest || Newer)
    Line.emplace_back(Newest ? "--cuda-feature=+ptx90"
                             : "--cuda-feature=+ptx88");
  return Command;
}

bool isPortable(StringRef Architecture) {
  return llvm::isDigit(Architecture.back());
}

bool dependsOnArchitecture(const SourceManager &Sources) {
  for (unsigned Index = 0; Index < Sources.local_sloc_entry_size(); ++Index) {
    const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(Index);
    if (!Entry.isFile() || isSystem(Entry.getFile().getFileCharacteristic()) ||
        !Entry.getFile().getContentCache().OrigEntry)
      continue;
    // Only the driver finds out which GPU an inline instruction needs. Before
    // sm_80, `memcpy_async` is a plain copy, which hides a missing wait.
    const StringRef Text =
        Entry.getFile().getContentCache().getBufferDataIfLoaded().value_or("");
    if (Text.contains("__CUDA_ARCH") || Text.contains("asm") ||
        Text.contains("NV_IF_") || Text.contains("memcpy_async"))
      return true;
  }
  return false;
}

} // namespace cuda_index::harness
