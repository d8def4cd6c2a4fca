#include "Subcommand.h"
#include "project/DeepStack.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/WithColor.h"
#include <unistd.h>

using namespace llvm;
using namespace cuda_index;

static std::vector<const Subcommand *> &subcommands() {
  static std::vector<const Subcommand *> All;
  return All;
}

Subcommand::Subcommand(StringRef Name, StringRef Description, Body Run)
    : SubCommand(Name, Description), Run(Run) {
  subcommands().push_back(this);
}

static cl::opt<std::string>
    BuildDirectory("p", cl::desc("Folder that holds compile_commands.json"),
                   cl::value_desc("dir"), cl::sub(cl::SubCommand::getAll()));

static cl::list<std::string>
    ExtraFlags("extra-arg", cl::desc("A compiler flag, like those after '--'"),
               cl::value_desc("flag"), cl::sub(cl::SubCommand::getAll()));

static Expected<int> runSubcommand(std::vector<std::string> Flags) {
  append_range(Flags, ExtraFlags);
  auto Chosen = find_if(subcommands(), [](auto *Sub) { return bool(*Sub); });
  if (Chosen == subcommands().end())
    return createStringError("no subcommand; see 'cuda-index --help'");
  Expected<Project> Opened = Project::open(BuildDirectory, Flags);
  if (!Opened)
    return Opened.takeError();
  return (*Chosen)->Run(*Opened);
}

/// Left to LLVM, a failed write would exit with 1, which means findings.
static bool flushOutput() {
  outs().flush();
  if (outs().has_error())
    WithColor::error(errs(), "cuda-index")
        << "cannot write the output: " << outs().error().message() << '\n';
  bool Failed = outs().has_error() || errs().has_error();
  outs().clear_error();
  errs().clear_error();
  return !Failed;
}

int main(int Argc, const char **Argv) {
  InitLLVM Init(Argc, Argv);
  setBugReportMsg("cuda-index crashed. Please report it, with the file and the "
                  "trace below.\n");
  onStackOverflow([] {
    // This stream has no buffer and takes no lock.
    errs() << "cuda-index: error: " << NestedTooDeeply << '\n';
    ::_exit(ExitError);
  });
  ArrayRef<const char *> Arguments(Argv, Argc);
  ArrayRef<const char *> Own =
      Arguments.take_until([](StringRef Word) { return Word == "--"; });
  ArrayRef<const char *> Flags =
      Arguments.drop_front(std::min(Own.size() + 1, Arguments.size()));

  cl::HideUnrelatedOptions(ArrayRef<const cl::OptionCategory *>());
  BuildDirectory.setHiddenFlag(cl::NotHidden);
  ExtraFlags.setHiddenFlag(cl::NotHidden);
  cl::SetVersionPrinter([](raw_ostream &Out) {
    Out << "cuda-index " CUDA_INDEX_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  if (!cl::ParseCommandLineOptions(static_cast<int>(Own.size()), Own.data(),
                                   "Finds faulty CUDA index formulas. Compiler "
                                   "flags follow '--'.\n",
                                   &errs()))
    return ExitError;

  Expected<int> Code = runSubcommand({Flags.begin(), Flags.end()});
  if (!Code)
    WithColor::error(errs(), "cuda-index")
        << toString(Code.takeError()) << '\n';
  return flushOutput() && Code ? *Code : ExitError;
}
