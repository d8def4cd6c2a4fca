// `cuda-index explain`

#include "ExtentsOption.h"
#include "Subcommand.h"
#include "engine/Definitions.h"
#include "explain/Render.h"
#include "lint/CheckPages.h"
#include "lint/Configuration.h"
#include "project/Frontend.h"

using namespace llvm;
using namespace cuda_index;

static Expected<int> explainFile(const Project &Owner);

namespace {

Subcommand Explain("explain", "Show which thread writes which element",
                   explainFile);
cl::opt<std::string> Place(cl::Positional, cl::Required,
                           cl::desc("FILE[:LINE] [-- FLAGS] | CHECK-NAME"),
                           cl::sub(Explain));
cl::opt<std::string> Grid("grid", cl::value_desc("x[,y[,z]]"), cl::sub(Explain),
                          cl::desc("Launch with this grid"));
cl::opt<std::string> Block("block", cl::value_desc("x[,y[,z]]"),
                           cl::sub(Explain),
                           cl::desc("Launch with this block"));
cl::list<std::string>
    Values("arg", cl::value_desc("name=integer"), cl::sub(Explain),
           cl::desc("A parameter of the kernel or of its launcher"));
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

static Expected<int> explainFile(const Project &Owner) {
  if (const CheckInfo *Check = findCheck(Place))
    return explainCheck(*Check);
  Question Asked;
  auto [File, Line] = StringRef(Place).rsplit(':');
  if (!to_integer(Line, Asked.Line, 10))
    File = Place;
  if (Error Failure = joinErrors(parseExtents(Grid, Asked.Overrides.Grid),
                                 parseExtents(Block, Asked.Overrides.Block)))
    return Failure;
  for (StringRef Given : Values)
    if (auto [Name, Text] = Given.split('=');
        Name.empty() ||
        !to_integer(Text, Asked.Overrides.Inputs[Name.str()], 10))
      return createStringError("--arg takes name=integer; got '" + Given + "'");

  auto Commands = configuredCommands(Owner, File);
  if (!Commands)
    return Commands.takeError();
  std::vector<Explanation> Answers;
  if (Error Failure =
          withAST(Commands->front(), [&](clang::ASTContext &Context) {
            Extractor Source(Context, definitionsIn(Context));
            return explain(Source, Asked).moveInto(Answers);
          }))
    return Failure;
  printText(Answers, outs());
  if (!SvgPath.empty())
    if (Error Failure = writeToOutput(SvgPath, [&](raw_ostream &Out) {
          printSvg(Answers, Out);
          return Error::success();
        }))
      return Failure;
  return any_of(Answers, [](const Explanation &Answer) {
    return Answer.Result == Grade::Faulty ||
           (Answer.Races && Answer.Races->Result == Grade::Faulty);
  });
}
