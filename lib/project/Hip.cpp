#include "project/Hip.h"
#include "project/Frontend.h"
#include "project/SourceTree.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuda_index {

static constexpr StringLiteral ForcedHeader = "--include=cuda_index_hip.h";

/// The AMD processors that \p Flags name, such as "gfx90a".
static std::vector<StringRef> processorsIn(ArrayRef<std::string> Flags) {
  std::vector<StringRef> Names;
  for (StringRef Flag : Flags)
    if (Flag.consume_front("--offload-arch=") ||
        Flag.consume_front("--amdgpu-target=") ||
        Flag.consume_front("--cuda-gpu-arch="))
      for (StringRef Name : split(Flag, ','))
        if (Name.starts_with("gfx"))
          Names.push_back(Name);
  return Names;
}

bool compilesHip(const clang::tooling::CompileCommand &Command) {
  ArrayRef<std::string> Line = Command.CommandLine;
  for (auto [Position, Word] : enumerate(Line))
    if (Word == "-xhip" ||
        (Position > 0 && Word == "hip" && Line[Position - 1] == "-x") ||
        (!StringRef(Word).starts_with("-") &&
         is_contained({"hipcc", "hipcc.bin", "hipcc.exe"},
                      sys::path::filename(Word))))
      return true;
  return hasExtension(Command.Filename, {".hip"}) ||
         !processorsIn(Line).empty();
}

bool isOnlyHip(const std::string &File) {
  const std::string Text = currentText(File).value_or("");
  auto Has = [&](StringRef Word) { return StringRef(Text).contains(Word); };
  return hasExtension(File, {".hip"}) ||
         (Has("hip/hip_runtime.h") && !Has("cuda_runtime") &&
          !Has("__CUDACC__") && !Has("__NVCC__") && !Has("USE_ROCM") &&
          !Has("__HIP"));
}

Arguments hipFlags(ArrayRef<std::string> Flags) {
  // From gfx10 on, a wavefront has 32 lanes unless the build asks for 64.
  std::vector<StringRef> Names = processorsIn(Flags);
  const bool IsNarrow =
      !Names.empty() && !is_contained(Flags, "-mwavefrontsize64") &&
      all_of(Names, [](StringRef Name) { return Name.starts_with("gfx1"); });
  Arguments Result = {ForcedHeader.str()};
  if (IsNarrow)
    Result.emplace_back("-DCUDA_INDEX_WAVE_SIZE=32");
  // One processor is parsed, and code may test for it, as in `#if __gfx90a__`.
  if (!Names.empty())
    if (StringRef Name = Names.back().split(':').first; all_of(Name, isAlnum))
      Result.push_back(("-D__" + Name + "__=1").str());
  return Result;
}

bool hasHipFlags(const clang::tooling::CompileCommand &Command) {
  return is_contained(Command.CommandLine, ForcedHeader);
}

bool holdsRocm(const Twine &Folder) {
  return sys::fs::exists(Folder + "/hip/hip_version.h");
}

} // namespace cuda_index
