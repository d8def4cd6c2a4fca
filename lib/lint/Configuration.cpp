#include "lint/Configuration.h"
#include "analysis/FaultKind.h"
#include "clang-tidy/GlobList.h"
#include "lint/CheckSelection.h"
#include "lint/StandardInput.h"
#include "project/Command.h"
#include "project/SourceTree.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace clang::tidy;

namespace cuda_index {
namespace {

/// Keeps the first syntax error, which clang-tidy would print and ignore.
class StrictProvider : public FileOptionsProvider {
public:
  StrictProvider() : FileOptionsProvider({}, {}, {}) {
    ConfigHandlers = {
        {".clang-tidy", [this](MemoryBufferRef Text) { return parse(Text); }}};
  }

  std::string Problem;

private:
  ClangTidyOptions parse(MemoryBufferRef Text) {
    // `clang-tidy --dump-config` wrote this key up to release 17. Now it is an
    // error.
    std::string Current = Regex("^AnalyzeTemporaryDtors:", Regex::Newline)
                              .sub("#", Text.getBuffer());
    auto Parsed = parseConfigurationWithDiags(
        {Current, Text.getBufferIdentifier()}, [&](const SMDiagnostic &Why) {
          if (Problem.empty() && Why.getKind() == SourceMgr::DK_Error)
            Problem = formatv("{0}:{1}: {2}", Text.getBufferIdentifier(),
                              Why.getLineNo(), Why.getMessage());
        });
    return Parsed ? *Parsed : ClangTidyOptions();
  }
};

} // namespace

Expected<ClangTidyOptions> configurationFor(StringRef File, StringRef Checks) {
  StrictProvider Provider;
  ClangTidyOptions Options = Provider.getOptions(
      StandardInput::isAt(File) ? StandardInput::ShownName : File);
  if (!Provider.Problem.empty())
    return createStringError(Provider.Problem);

  Options.Checks =
      selectOwnChecks(Options.Checks.value_or("")) + "," + Checks.str();
  // `clang-tidy --dump-config` used to write an empty filter.
  if (Options.HeaderFilterRegex.value_or("").empty())
    Options.HeaderFilterRegex = ".*";
  Options.SystemHeaders = false;
  return Options;
}

Expected<std::vector<CompileCommand>> configuredCommands(const Project &Owner,
                                                         StringRef File) {
  Expected<std::string> Path = realPath(File);
  if (!Path)
    return Path.takeError();
  Expected<ClangTidyOptions> Options = configurationFor(*Path, "");
  if (!Options)
    return Options.takeError();
  Arguments After = Options->ExtraArgs.value_or(Arguments());
  if (StandardInput::isAt(File))
    append_values(After, "-iquote", ".");
  return Owner.commandsFor(File, Options->ExtraArgsBefore.value_or(Arguments()),
                           After);
}

Expected<std::pair<CompileCommand, std::set<std::string>>>
configuredCommand(const Project &Owner, StringRef File, StringRef Text,
                  ArrayRef<std::string> Flags) {
  Expected<ClangTidyOptions> Options = configurationFor(File, "");
  if (!Options)
    return Options.takeError();
  return Owner.commandForText(File, Text, Flags,
                              Options->ExtraArgsBefore.value_or(Arguments()),
                              Options->ExtraArgs.value_or(Arguments()));
}

bool turnsAllChecksOff(StringRef File, StringRef Globs) {
  auto Options = expectedToOptional(configurationFor(File, Globs));
  if (!Options)
    return false;
  GlobList Enabled(*Options->Checks);
  return none_of(Checks, [&](const CheckInfo &Check) {
    return Enabled.contains(Check.Name);
  });
}

Error validateChecks(StringRef Globs) {
  GlobList List(Globs);
  for (const auto &Glob : List.getItems())
    if (!Glob.Text.empty() && none_of(Checks, [&](const CheckInfo &Check) {
          return Glob.Regex.match(Check.Name);
        }))
      return createStringError("no check matches '" + Glob.Text +
                               "'; see 'cuda-index check --list-checks'");
  return Error::success();
}

} // namespace cuda_index
