#include "project/PyTorch.h"
#include "project/Resources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace cuda_index {

bool isPyTorchHeader(StringRef Name) {
  auto [Folder, Rest] = Name.split('/');
  return !Rest.empty() &&
         is_contained({"torch", "ATen", "c10", "THC", "TH", "pybind11"},
                      Folder);
}

bool holdsPyTorch(const Twine &Folder) {
  return sys::fs::exists(Folder + "/ATen/ATen.h") ||
         sys::fs::exists(Folder + "/torch/torch.h");
}

static std::string standIns() { return bundledHeaders() + "/pytorch"; }

static constexpr StringLiteral ForcedHeader = "--include=cuda_index_torch.h";

bool usesPyTorchStandIns(const CompileCommand &Command) {
  return is_contained(Command.CommandLine, ForcedHeader);
}

void usePyTorchStandIns(CompileCommand &Command) {
  Arguments &Line = Command.CommandLine;
  auto Dialect = find(Line, dialectFlag());
  if (Dialect == Line.end() || usesPyTorchStandIns(Command))
    return;
  // What comes before the dialect's header is precompiled, and comes before
  // the user's folders. A header with no stand-in of its name loses nothing.
  Line.insert(Dialect, {"-isystem" + standIns(), ForcedHeader.str()});
  erase_if(Line, [](StringRef Word) {
    return Word.starts_with("-std=") &&
           (Word.ends_with("++11") || Word.ends_with("++14"));
  });
}

bool hasPyTorchStandIns(const std::set<std::string> &Headers) {
  auto Parts = make_filter_range(Headers, isPyTorchHeader);
  return !Parts.empty() && all_of(Parts, [](const std::string &Name) {
    return sys::fs::exists(standIns() + "/" + Name);
  });
}

/// The folders where Python's and PyTorch's headers may be.
static Arguments askPython() {
  // Importing torch would take seconds.
  constexpr StringLiteral Script =
      "import importlib.util, sys, sysconfig\n"
      "root = importlib.util.find_spec('torch').submodule_search_locations[0]\n"
      "print(sysconfig.get_path('include'))\n"
      "for base in root, sys.prefix:\n"
      "  print(base + '/include')\n"
      "  print(base + '/include/torch/csrc/api/include')\n";
  ErrorOr<std::string> Python = sys::findProgramByName("python3");
  SmallString<128> Output;
  if (!Python || sys::fs::createTemporaryFile("cuda-index", "txt", Output))
    return {};
  FileRemover Remover(Output);
  // With -c, Python would import from the working directory.
  std::string Program = ("import sys; sys.path.pop(0)\n" + Script).str();
  if (sys::ExecuteAndWait(*Python, {*Python, "-c", Program}, std::nullopt,
                          {StringRef(), Output.str(), StringRef()}) != 0)
    return {};
  auto Text = MemoryBuffer::getFile(Output);
  Arguments Folders;
  if (Text)
    for (StringRef Line : split((*Text)->getBuffer().rtrim(), '\n'))
      Folders.push_back(Line.str());
  return Folders;
}

void useInstalledPyTorch(CompileCommand &Command) {
  if (!usesPyTorchStandIns(Command))
    return;
  Arguments Folders = askPython();
  if (none_of(Folders, [](StringRef Folder) { return holdsPyTorch(Folder); }))
    return;
  Arguments &Line = Command.CommandLine;
  erase(Line, ForcedHeader);
  erase(Line, "-isystem" + standIns());
  // The flags that torch.utils.cpp_extension adds. The user's own come later.
  Arguments Flags = {"-std=c++20",
                     "-DC10_CUDA_NO_CMAKE_CONFIGURE_FILE",
                     "-DTORCH_EXTENSION_NAME=extension",
                     "-D__CUDA_NO_HALF_OPERATORS__",
                     "-D__CUDA_NO_HALF_CONVERSIONS__",
                     "-D__CUDA_NO_HALF2_OPERATORS__",
                     "-D__CUDA_NO_BFLOAT16_CONVERSIONS__"};
  for (auto [Position, Folder] : enumerate(Folders))
    if (Position == 0 || holdsPyTorch(Folder))
      Flags.push_back("-isystem" + Folder);
  Line.insert(find(Line, dialectFlag()) + 1, Flags.begin(), Flags.end());
}

} // namespace cuda_index
