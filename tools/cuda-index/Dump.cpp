// `cuda-index dump`

#include "extract/Dump.h"
#include "Subcommand.h"
#include "engine/Definitions.h"
#include "extract/Extractor.h"
#include "lint/EmbeddedUnit.h"
#include "lint/Targets.h"
#include "project/TolerantParse.h"
#include "clang/Frontend/CompilerInstance.h"

using namespace llvm;
using namespace cuda_index;

static Expected<int> dumpFile(const Project &Owner);

namespace {

Subcommand Dump("dump", "Print what the analysis sees of kernels and launches",
                dumpFile);
cl::opt<std::string> File(cl::Positional, cl::Required,
                          cl::desc("FILE [-- FLAGS]"), cl::sub(Dump));

} // namespace

static void dumpKernels(const Parse &Done, const Report &) {
  clang::ASTContext &Context = Done.Compiler.getASTContext();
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
}

static Error dumpUnit(const LintedFile &Unit, const FileContents &Replaced) {
  Report Parsed = Unit.Result;
  if (Parsed.Problems.empty())
    if (Error Failure = parseUnit(Unit, Replaced, dumpKernels, Parsed))
      return Failure;
  if (!Parsed.Problems.empty())
    return createStringError(Parsed.Problems.front().Main.Text);
  for (const auto &[Kernel, Status] : Parsed.Kernels)
    if (Status.Is == KernelStatus::Lost)
      return createStringError("kernel '" + Kernel.Name +
                               "' was not analysed: " + Status.Cause.Text);
  return Error::success();
}

static Error dumpPrograms(const EmbeddedUnit &Whole) {
  if (!Whole.File.Problems.empty())
    return createStringError(Whole.File.Problems.front().second);
  for (auto [Number, Part] : enumerate(Whole.Parts))
    if (Error Failure = dumpUnit(Part, Whole.textOf(Number)))
      return Failure;
  return Error::success();
}

/// Parses as `check` does at first, so a header is read through an includer.
static Expected<int> dumpFile(const Project &Owner) {
  Expected<Targets> Wanted = Targets::find(Owner, File.getValue());
  if (!Wanted)
    return Wanted.takeError();
  for (const LintedFile &Unit : Wanted->next({}))
    if (Error Failure =
            Unit.Embedded ? dumpPrograms(*Unit.Embedded) : dumpUnit(Unit, {}))
      return Failure;
  return 0;
}
