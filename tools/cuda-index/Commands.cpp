// `cuda-index commands`

#include "Subcommand.h"
#include "lint/Display.h"
#include "lint/Targets.h"
#include "project/Command.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace cuda_index;

static Expected<int> printCommands(const Project &Owner);

static Subcommand
    Commands("commands",
             "Print a compile_commands.json that Clang's own tools can use",
             printCommands);
static cl::list<std::string>
    Paths(cl::Positional, cl::desc("PATH... [-- FLAGS]"), cl::sub(Commands));

static Expected<int> printCommands(const Project &Owner) {
  Expected<Targets> Wanted = Targets::find(Owner, Paths);
  if (!Wanted)
    return Wanted.takeError();
  json::Array Entries;
  for (const LintedFile &Unit : Wanted->next({})) {
    if (!Unit.Result.Problems.empty())
      return createStringError(Unit.Result.Problems.front().Main.Text);
    if (Unit.Embedded)
      continue;
    const CompileCommand &Command = Unit.Command;
    Entries.push_back(json::Object{
        {"directory", asUnicode(Command.Directory)},
        {"file", asUnicode(Command.Filename)},
        {"arguments", json::Array(map_range(Command.CommandLine, asUnicode))}});
  }
  outs() << formatv("{0:2}\n", json::Value(std::move(Entries)));
  return 0;
}
