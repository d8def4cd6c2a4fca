#include "lint/SourceView.h"
#include "lint/Display.h"

using namespace clang;

namespace cuda_index {

FullSourceLoc SourceView::location(const std::string &Path, size_t Offset) {
  auto File = Loaded.find(Path);
  if (File == Loaded.end())
    File = Loaded.try_emplace(Path, displayPath(Path), text(Path)).first;
  SourceManager &Manager = File->second.get();
  return FullSourceLoc(
      Manager.getComposedLoc(Manager.getMainFileID(),
                             std::min(Offset, text(Path).size())),
      Manager);
}

Position SourceView::position(const std::string &Path, size_t Offset) {
  StringRef Before = text(Path).take_front(Offset);
  Before.consume_front("\xEF\xBB\xBF");
  std::string Line = asUnicode(Before.substr(Before.find_last_of("\r\n") + 1));
  size_t Characters =
      llvm::count_if(Line, [](char Byte) { return (Byte & 0xC0) != 0x80; });
  return {location(Path, Offset).getLineNumber(), Characters + 1};
}

} // namespace cuda_index
