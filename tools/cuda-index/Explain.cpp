// `cuda-index explain`

#include "LaunchOptions.h"
#include "Subcommand.h"
#include "engine/Definitions.h"
#include "engine/Engine.h"
#include "explain/Render.h"
#include "lint/CheckPages.h"
#include "lint/Display.h"
#include "lint/SourceView.h"
#include "lint/Targets.h"
#include "project/SourceTree.h"
#include "project/TolerantParse.h"
#include "clang/Frontend/CompilerInstance.h"

using namespace llvm;
using namespace cuda_index;

static Expected<int> explainFile(const Project &Owner);

namespace {

Subcommand Explain("explain", "Show which thread writes which element",
                   explainFile);
cl::list<std::string> Places(cl::Positional, cl::OneOrMore,
                             cl::desc("FILE[:LINE] [-- FLAGS] | CHECK-NAME"),
                             cl::sub(Explain));
cl::opt<bool> Contracts(
    "contracts", cl::sub(Explain),
    cl::desc("Say when each launcher in these files and folders is safe"));
LaunchOptions Supplied(Explain);
cl::opt<std::string> SvgPath("svg", cl::value_desc("file"), cl::sub(Explain),
                             cl::desc("Also draw the pictures into this file"));

} // namespace

static Expected<int> explainCheck(const CheckInfo &Check) {
  Expected<std::string> Page = pageText(Check);
  if (!Page)
    return Page.takeError();
  outs() << *Page;
  return 0;
}

/// Why the kernel that \p Asked is about, if any, cannot be explained.
static Error lostKernel(const Report &Parsed, const Inquiry &Asked) {
  SourceView Sources(Parsed.Sources);
  for (const auto &[Kernel, Status] : Parsed.Kernels) {
    auto LineAt = [&, &Path = Kernel.Path](unsigned Offset) {
      return Sources.position(Path, Offset).Line;
    };
    bool IsAsked = Asked.Line ? Status.Is != KernelStatus::Analysed &&
                                    LineAt(Kernel.Offset) <= Asked.Line &&
                                    Asked.Line <= LineAt(Status.End)
                              : Status.Is == KernelStatus::Lost;
    if (Kernel.Path == Asked.File && IsAsked)
      return createStringError("kernel '" + Kernel.Name +
                               "' was not analysed: " + Status.Cause.Text);
  }
  return Error::success();
}

/// Parses as `check` does, so a header is read through a file that includes it.
static Expected<std::vector<Explanation>> answer(const Project &Owner,
                                                 const Inquiry &Asked) {
  Expected<Targets> Wanted = Targets::find(Owner, Asked.File);
  if (!Wanted)
    return Wanted.takeError();
  std::vector<Explanation> Answers;
  std::string Problem =
      "no kernel in this file stores to global or shared memory";
  auto Use = [&](const Parse &Done, const Report &Parsed) {
    clang::ASTContext &Context = Done.Compiler.getASTContext();
    Error Failure = lostKernel(Parsed, Asked);
    if (!Failure) {
      Extractor Source(Context, definitionsIn(Context));
      Failure = explain(Source, Asked).moveInto(Answers);
    }
    Problem = toString(std::move(Failure));
  };
  std::vector<LintedFile> Done;
  for (std::vector<LintedFile> Units; !(Units = Wanted->next(Done)).empty();)
    for (LintedFile &Unit : Units) {
      if (!Unit.Result.Problems.empty())
        return createStringError(Unit.Result.Problems.front().Main.Text);
      if (Error Failure = parseUnit(Unit, {}, Use, Unit.Result))
        return Failure;
      if (!Answers.empty())
        return Answers;
      Wanted->filter(Done.emplace_back(std::move(Unit)));
    }
  return createStringError(Problem);
}

static Expected<int> explainContracts(const Project &Owner) {
  Expected<Targets> Wanted = Targets::find(Owner, *&Places);
  if (!Wanted)
    return Wanted.takeError();
  Statistics All;
  bool IsWhole = true;
  auto Use = [&](const Parse &Done, const Report &Parsed) {
    All.add(Engine(Done.Compiler.getASTContext()).statistics());
    for (const auto &[Kernel, Status] : Parsed.Kernels)
      if (Status.Is == KernelStatus::Lost) {
        IsWhole = false;
        outs() << displayPath(Kernel.Path) << ": kernel '" << Kernel.Name
               << "' was not analysed: " << Status.Cause.Text << '\n';
      }
  };
  std::vector<LintedFile> Done;
  for (std::vector<LintedFile> Units; !(Units = Wanted->next(Done)).empty();)
    for (LintedFile &Unit : Units) {
      if (!Unit.Result.Problems.empty())
        return createStringError(Unit.Result.Problems.front().Main.Text);
      if (Error Failure = parseUnit(Unit, {}, Use, Unit.Result))
        return Failure;
      Wanted->filter(Done.emplace_back(std::move(Unit)));
    }
  bool HasFault = false;
  for (const auto &[At, Terms] : All.Contracts) {
    printContract(Terms, displayPath(At.Path) + ":" + std::to_string(At.Line),
                  outs());
    HasFault |= Terms.Kind == Grade::Faulty;
  }
  return IsWhole ? HasFault : 2;
}

static Expected<int> explainFile(const Project &Owner) {
  if (Contracts)
    return explainContracts(Owner);
  if (Places.size() > 1)
    return createStringError("only --contracts takes more than one path");
  const std::string &Place = Places[0];
  if (const CheckInfo *Check = findCheck(Place))
    return explainCheck(*Check);
  Inquiry Asked;
  auto [File, Line] = StringRef(Place).rsplit(':');
  if (!to_integer(Line, Asked.Line, 10))
    File = Place;
  if (Error Failure = Supplied.parseInto(Asked.Overrides))
    return Failure;

  std::vector<Explanation> Answers;
  if (Error Failure = realPath(File).moveInto(Asked.File))
    return Failure;
  if (Error Failure = answer(Owner, Asked).moveInto(Answers))
    return Failure;
  printText(Answers, outs());
  if (!SvgPath.empty())
    if (Error Failure = writeToOutput(SvgPath, [&](raw_ostream &Out) {
          printSvg(Answers, Out);
          return Error::success();
        }))
      return Failure;
  return any_of(Answers, [](const Explanation &Answer) {
    return is_contained({Answer.Result, Answer.InBounds.Result,
                         Answer.Covered.Result, Answer.NoWrap.Result},
                        Grade::Faulty) ||
           (Answer.Races && Answer.Races->Result == Grade::Faulty);
  });
}
