// `cuda-index explain`

#include "LaunchOptions.h"
#include "Subcommand.h"
#include "engine/Definitions.h"
#include "engine/Engine.h"
#include "explain/Render.h"
#include "lint/CheckPages.h"
#include "lint/Display.h"
#include "lint/EmbeddedUnit.h"
#include "lint/Relocation.h"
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

/// \p Cell is the one that is asked about, as ":cell 3", or empty.
static ShownPlace shownPlace(SourceView &Sources, const std::string &Path,
                             unsigned Offset, StringRef Cell) {
  const clang::FullSourceLoc At = Sources.location(Path, Offset);
  StringRef Name = At.getManager().getFilename(At);
  return {Name.str(), At.getLineNumber(), At.getColumnNumber(),
          Name.ends_with(Cell)};
}

/// Why the kernel that \p Asked is about, if any, cannot be explained.
static Error lostKernel(const Report &Parsed, const Inquiry &Asked,
                        StringRef Cell) {
  SourceView Sources(Parsed.Sources);
  for (const auto &[Kernel, Status] : Parsed.Kernels) {
    if (Kernel.Path != Asked.File || Status.Is == KernelStatus::Analysed)
      continue;
    const ShownPlace First =
                         shownPlace(Sources, Kernel.Path, Kernel.Offset, Cell),
                     Last = shownPlace(Sources, Kernel.Path, Status.End, Cell);
    if (Asked.Line ? First.IsAsked && First.Line <= Asked.Line &&
                         Asked.Line <= Last.Line
                   : Status.Is == KernelStatus::Lost)
      return createStringError("kernel '" + Kernel.Name +
                               "' was not analysed: " + Status.Cause.Text);
  }
  return Error::success();
}

static Error explainParse(const Parse &Done, const Inquiry &Asked,
                          std::vector<Explanation> &Answers) {
  clang::ASTContext &Context = Done.Compiler.getASTContext();
  Extractor Source(Context, definitionsIn(Context));
  Expected<std::vector<Explanation>> Own = explain(Source, Asked);
  if (Own)
    append_range(Answers, *Own);
  return Own.takeError();
}

static constexpr StringLiteral NoStores =
    "no kernel in this file stores to global or shared memory";

/// For each of the programs that has what is asked about.
static Expected<std::vector<Explanation>>
answerInside(const EmbeddedUnit &Whole, Inquiry Asked, StringRef Cell) {
  const Embedding &File = Whole.File;
  if (!File.Problems.empty())
    return createStringError(File.Problems.front().second);
  const FileContents Text{{File.Path, File.Text}};
  SourceView Sources(Text);
  std::vector<Explanation> Answers;
  std::string Problem = NoStores.str();
  for (size_t Part = 0; Part < Whole.Parts.size(); ++Part) {
    Asked.OriginOf = [&](unsigned Offset) {
      return shownPlace(Sources, File.Path,
                        File.originOf(File.Programs[Part], Offset), Cell);
    };
    auto Use = [&](const Parse &Done, const Report &) {
      if (Error Failure = explainParse(Done, Asked, Answers))
        Problem = toString(std::move(Failure));
    };
    std::vector<Report> Parsed(Whole.Parts.size());
    if (!Whole.Parts[Part].Result.Problems.empty())
      return createStringError(Whole.Parts[Part].Result.Problems[0].Main.Text);
    if (Error Failure =
            parseUnit(Whole.Parts[Part], Whole.textOf(Part), Use, Parsed[Part]))
      return Failure;
    if (Error Failure =
            lostKernel(relocate(File, std::move(Parsed)), Asked, Cell))
      return Failure;
  }
  if (Answers.empty())
    return createStringError(Problem);
  return Answers;
}

/// Parses as `check` does, so a header is read through a file that includes it.
static Expected<std::vector<Explanation>>
answer(const Project &Owner, const Inquiry &Asked, StringRef Cell) {
  Expected<Targets> Wanted = Targets::find(Owner, Asked.File);
  if (!Wanted)
    return Wanted.takeError();
  std::vector<Explanation> Answers;
  std::string Problem = NoStores.str();
  auto Use = [&](const Parse &Done, const Report &Parsed) {
    Error Failure = lostKernel(Parsed, Asked, Cell);
    Problem = toString(Failure ? std::move(Failure)
                               : explainParse(Done, Asked, Answers));
  };
  std::vector<LintedFile> Done;
  for (std::vector<LintedFile> Units; !(Units = Wanted->next(Done)).empty();)
    for (LintedFile &Unit : Units) {
      if (!Unit.Result.Problems.empty())
        return createStringError(Unit.Result.Problems.front().Main.Text);
      if (Unit.Embedded)
        return answerInside(*Unit.Embedded, Asked, Cell);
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
  auto Use = [](const Parse &Done, Report &Parsed) {
    Parsed.Counts = Engine(Done.Compiler.getASTContext()).statistics();
  };
  auto Add = [&](const Report &Parsed) {
    All.add(Parsed.Counts);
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
      if (Unit.Embedded)
        Unit.Result = lintFile(Unit, {/*Checks=*/"", /*CountStores=*/true});
      if (!Unit.Result.Problems.empty())
        return createStringError(Unit.Result.Problems.front().Main.Text);
      if (Error Failure = Unit.Embedded ? Error::success()
                                        : parseUnit(Unit, {}, Use, Unit.Result))
        return Failure;
      Add(Unit.Result);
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
  StringRef Cell = File.substr(File.rfind(":cell "));
  File = File.drop_back(Cell.size());
  if (isNotebook(File) && Cell.empty() == (Asked.Line != 0))
    return createStringError(
        "name a place in a notebook as 'FILE:cell N:LINE'");
  if (Error Failure = Supplied.parseInto(Asked.Overrides))
    return Failure;

  std::vector<Explanation> Answers;
  if (Error Failure = realPath(File).moveInto(Asked.File))
    return Failure;
  if (Error Failure = answer(Owner, Asked, Cell).moveInto(Answers))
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
