// `cuda-index dump`

#include "extract/Dump.h"
#include "Subcommand.h"
#include "engine/Definitions.h"
#include "extract/Extractor.h"
#include "lint/Configuration.h"
#include "project/Frontend.h"

using namespace llvm;
using namespace cuda_index;

static Expected<int> dumpFile(const Project &Owner);

namespace {

Subcommand Dump("dump", "Print what the analysis sees of kernels and launches",
                dumpFile);
cl::opt<std::string> File(cl::Positional, cl::Required,
                          cl::desc("FILE [-- FLAGS]"), cl::sub(Dump));

} // namespace

static Error dumpKernels(clang::ASTContext &Context) {
  Extractor Source(Context, definitionsIn(Context));
  for (const clang::FunctionDecl *Function : Source.kernels()) {
    outs() << "kernel ";
    Function->getNameForDiagnostic(outs(), Context.getPrintingPolicy(), true);
    outs() << '\n';
    dump(outs(), Source.pool(), Source.summaryOf(Function));
    for (const FoundLaunch &Found : Source.launchesOf(Function)) {
      outs() << "  launch from " << Found.Root->getDeclName() << '\n';
      dump(outs(), Source.pool(), Found.Summary);
    }
  }
  return Error::success();
}

static Expected<int> dumpFile(const Project &Owner) {
  auto Commands = configuredCommands(Owner, File);
  if (!Commands)
    return Commands.takeError();
  if (Error Failure = withAST(Commands->front(), dumpKernels))
    return Failure;
  return 0;
}
