#include "embedded/Embedding.h"
#include "embedded/CxxStrings.h"
#include "embedded/Python.h"
#include "project/SourceTree.h"
#include "clang/Basic/CharInfo.h"

using namespace llvm;

namespace cuda_index {

unsigned Embedding::originOf(const EmbeddedProgram &In, unsigned Offset) const {
  Offset = In.Source.originOf(Offset);
  return Cells ? Cells->Code.originOf(Offset) : Offset;
}

std::vector<unsigned> Embedding::usesOf(const EmbeddedProgram &In,
                                        unsigned Origin) const {
  if (!Cells)
    return In.Source.usesOf(Origin);
  std::vector<unsigned> InCells = Cells->Code.usesOf(Origin);
  return InCells.empty() ? InCells : In.Source.usesOf(InCells.front());
}

static bool hasWord(StringRef Text, StringRef Word) {
  auto IsInWord = [&](size_t At) {
    return At < Text.size() && clang::isAsciiIdentifierContinue(Text[At]);
  };
  for (size_t At = Text.find(Word); At < Text.size();
       At = Text.find(Word, At + 1))
    if (!IsInWord(At - 1) && !IsInWord(At + Word.size()))
      return true;
  return false;
}

std::optional<Change> Embedding::mapBack(const EmbeddedProgram &In,
                                         const Change &Wanted) const {
  if (any_of(In.Fillers,
             [&](StringRef Word) { return hasWord(Wanted.Text, Word); }))
    return std::nullopt;
  std::optional<Change> Result = In.Source.mapBack(Wanted);
  if (!Result || In.Source.usesOf(Result->Offset).size() > 1)
    return std::nullopt;
  return Cells ? Cells->Code.mapBack(*Result) : Result;
}

bool isScript(StringRef Path) {
  return hasExtension(Path, {".py"}) || isNotebook(Path);
}

bool mayEmbedKernels(StringRef Path, const std::string &Text) {
  return StringRef(Text).contains("__global__") &&
         (isScript(Path) || !programsInStrings(Text).empty());
}

void findPrograms(MutableArrayRef<Embedding> Files) {
  std::vector<Embedding *> Scripts;
  for (Embedding &File : Files) {
    if (!isScript(File.Path)) {
      File.Programs = programsInStrings(File.Text);
      continue;
    }
    if (isNotebook(File.Path)) {
      if (Error Failure = Notebook::parse(File.Text).moveInto(File.Cells)) {
        File.Problems.emplace_back(std::nullopt, toString(std::move(Failure)));
        continue;
      }
      if (!StringRef(File.Cells->Code.text()).contains("__global__"))
        continue;
    }
    Scripts.push_back(&File);
  }
  if (Scripts.empty())
    return;
  if (Error Failure = readPython(Scripts)) {
    std::string Cause = toString(std::move(Failure));
    for (Embedding *File : Scripts)
      File->Problems.emplace_back(std::nullopt, Cause);
  }
}

} // namespace cuda_index
