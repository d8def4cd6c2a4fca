// python/__main__.py describes the request and the answer.

#include "embedded/Python.h"
#include "project/Resources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace cuda_index {
namespace {

struct Piece {
  std::string Hex;
  int From = 0, To = 0;
  std::optional<std::map<std::string, std::string>> Quoting;
};

struct Program {
  std::vector<Piece> Own, Host;
  std::vector<std::string> Flags, Fillers;
  std::optional<std::vector<std::string>> Followed;
  bool IsUnused = false;
};

struct Problem {
  int Offset = 0;
  std::string Text;
};

struct Answer {
  std::vector<Program> Programs;
  std::vector<Problem> Problems;
};

bool fromJSON(const json::Value &From, Piece &To, json::Path Path) {
  json::ObjectMapper Read(From, Path);
  return Read && Read.map("hex", To.Hex) && Read.map("from", To.From) &&
         Read.map("to", To.To) && Read.map("quoting", To.Quoting);
}

bool fromJSON(const json::Value &From, Program &To, json::Path Path) {
  json::ObjectMapper Read(From, Path);
  return Read && Read.map("own", To.Own) && Read.map("host", To.Host) &&
         Read.map("flags", To.Flags) && Read.map("fillers", To.Fillers) &&
         Read.map("followed", To.Followed) && Read.map("unused", To.IsUnused);
}

bool fromJSON(const json::Value &From, Problem &To, json::Path Path) {
  json::ObjectMapper Read(From, Path);
  return Read && Read.map("offset", To.Offset) && Read.map("text", To.Text);
}

bool fromJSON(const json::Value &From, Answer &To, json::Path Path) {
  json::ObjectMapper Read(From, Path);
  return Read && Read.map("programs", To.Programs) &&
         Read.map("problems", To.Problems);
}

void append(ArrayRef<Piece> Pieces, MappedText &Into) {
  for (const Piece &Each : Pieces) {
    MappedText::Quoting How;
    if (Each.Quoting)
      for (const auto &[Character, Spelling] : *Each.Quoting)
        How[Character[0]] = Spelling;
    Into.append(fromHex(Each.Hex), Each.From, Each.To - Each.From,
                Each.Quoting ? &How : nullptr);
  }
}

void copy(const Answer &From, Embedding &Into) {
  for (const Program &Each : From.Programs) {
    EmbeddedProgram &Made = Into.Programs.emplace_back();
    append(Each.Own, Made.Source);
    if (!Each.Host.empty())
      Made.HostAt = Made.Source.text().size();
    append(Each.Host, Made.Source);
    Made.IsUnused = Each.IsUnused;
    Made.Flags = Each.Flags;
    Made.Fillers = Each.Fillers;
    if (Each.Followed)
      Made.Followed.emplace(Each.Followed->begin(), Each.Followed->end());
  }
  for (const auto &[Offset, Text] : From.Problems)
    Into.Problems.emplace_back(
        Into.Cells ? Into.Cells->Code.originOf(Offset) : Offset, Text);
}

json::Value requestFor(const Embedding *File) {
  if (!File->Cells)
    return json::Object{{"hex", toHex(File->Text)}};
  json::Array Cells;
  for (const Notebook::Cell &Each : File->Cells->Cells)
    Cells.push_back(json::Array{Each.Begin, Each.End});
  return json::Object{{"hex", toHex(File->Cells->Code.text())},
                      {"cells", std::move(Cells)}};
}

/// The project's own is likeliest to know the syntax that the project uses.
Expected<std::string> findPython() {
  std::string Name =
      sys::Process::GetEnv("CUDA_INDEX_PYTHON").value_or("python3");
  if (ErrorOr<std::string> Found = sys::findProgramByName(Name))
    return *Found;
  return createStringError("'" + Name +
                           "' is needed to parse it, and is not on PATH; "
                           "CUDA_INDEX_PYTHON may name another");
}

Expected<std::string> ask(const json::Value &Request) {
  Expected<std::string> Python = findPython();
  if (!Python)
    return Python.takeError();
  // Its standard input, output and error.
  std::array<SmallString<128>, 3> Streams;
  std::array<FileRemover, 3> Removers;
  for (auto [Path, Remover] : zip(Streams, Removers)) {
    if (auto Code = sys::fs::createTemporaryFile("cuda-index", "json", Path))
      return createStringError("cannot make a temporary file: " +
                               Code.message());
    Remover.setFile(Path);
  }
  if (Error Failure = writeToOutput(Streams[0], [&](raw_ostream &Out) {
        Out << Request;
        return Error::success();
      }))
    return Failure;
  // These flags keep it from importing anything of the user's.
  std::string Cause;
  const int Code = sys::ExecuteAndWait(
      *Python, {*Python, "-I", "-S", "-B", pythonReader()}, std::nullopt,
      {Streams[0].str(), Streams[1].str(), Streams[2].str()}, 0, 0, &Cause);
  auto Said = MemoryBuffer::getFile(Streams[Code == 0 ? 1 : 2]);
  StringRef Text = Said ? (*Said)->getBuffer().rtrim() : "";
  if (Code == 0)
    return Text.str();
  return createStringError("'" + *Python + "' failed: " + Cause +
                           Text.substr(Text.rfind('\n') + 1));
}

} // namespace

Error readPython(ArrayRef<Embedding *> Files) {
  Expected<std::string> Said = ask(json::Array(map_range(Files, requestFor)));
  if (!Said)
    return Said.takeError();
  auto Answers = json::parse<std::vector<Answer>>(*Said);
  if (!Answers)
    return Answers.takeError();
  if (Answers->size() != Files.size())
    return createStringError("Python gave no answer");
  for (auto [From, Into] : zip(*Answers, Files))
    copy(From, *Into);
  return Error::success();
}

} // namespace cuda_index
