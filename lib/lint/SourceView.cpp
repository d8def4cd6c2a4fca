#include "lint/SourceView.h"
#include "lint/Display.h"

using namespace clang;

namespace cuda_index {

FullSourceLoc SourceView::locationIn(const std::string &Name, StringRef Text,
                                     size_t Offset) {
  SourceManager &Manager =
      Loaded.try_emplace(Name, Name, Text).first->second.get();
  return FullSourceLoc(Manager.getComposedLoc(Manager.getMainFileID(),
                                              std::min(Offset, Text.size())),
                       Manager);
}

FullSourceLoc SourceView::location(const std::string &Path, size_t Offset) {
  if (!isNotebook(Path))
    return locationIn(nameOf(Path), text(Path), Offset);
  auto [Known, IsNew] = Notebooks.try_emplace(Path);
  Notebook &Book = Known->second;
  if (IsNew)
    llvm::consumeError(Notebook::parse(text(Path)).moveInto(Book));
  auto Found = Book.locate(Offset);
  if (!Found)
    return locationIn(nameOf(Path), text(Path), Offset);
  auto [Cell, InCell] = *Found;
  std::string Name = nameOf(Path) + ":cell " + std::to_string(Cell.Number);
  auto Text = Cells.try_emplace(Name, Book.Code.text(), Cell.Begin,
                                Cell.End - Cell.Begin);
  return locationIn(Name, Text.first->second, InCell);
}

std::string SourceView::lineOf(const std::string &Path, size_t Offset) {
  FullSourceLoc At = location(Path, Offset);
  return (At.getManager().getFilename(At) + ":" + Twine(At.getLineNumber()))
      .str();
}

const std::string &SourceView::nameOf(const std::string &Path) {
  auto [Known, IsNew] = Names.try_emplace(Path);
  if (IsNew)
    Known->second = displayPath(Path);
  return Known->second;
}

Position SourceView::position(const std::string &Path, size_t Offset) {
  StringRef Before = text(Path).take_front(Offset);
  Before.consume_front("\xEF\xBB\xBF");
  std::string Line = asUnicode(Before.substr(Before.find_last_of("\r\n") + 1));
  size_t Characters =
      llvm::count_if(Line, [](char Byte) { return (Byte & 0xC0) != 0x80; });
  return {locationIn(nameOf(Path), text(Path), Offset).getLineNumber(),
          Characters + 1};
}

} // namespace cuda_index
