#include "tidy/TidyAdapter.h"
#include "tidy/NoLint.h"
#include "llvm/Support/YAMLParser.h"

using namespace clang;
using namespace clang::tidy;

namespace cuda_index {

namespace {

struct Switch {
  FaultKind Owner;
  llvm::StringLiteral Name;
  bool AnalysisOptions::*Setting;
};

} // namespace

static constexpr Switch Switches[] = {
    {FaultKind::InvalidLaunch, "UnboundedGridAxis",
     &AnalysisOptions::UnboundedGridAxis},
    {FaultKind::Overflow, "IntProducts", &AnalysisOptions::IntProducts},
};

static std::string keyOf(FaultKind Owner, StringRef Name) {
  return (checkName(Owner) + "." + Name).str();
}

static bool readSwitch(ClangTidyContext &Tidy, StringRef Key, bool Default) {
  const ClangTidyOptions::OptionMap &Given = Tidy.getOptions().CheckOptions;
  auto Entry = Given.find(Key);
  if (Entry == Given.end())
    return Default;
  StringRef Text = Entry->second.Value;
  std::optional<bool> Value =
      Text == "0" || Text == "1" ? Text == "1" : llvm::yaml::parseBool(Text);
  if (!Value)
    Tidy.configurationDiag("option '%0' is '%1'; expected true or false")
        << Key.substr(Key.rfind('.') + 1) << Text;
  return Value.value_or(Default);
}

AnalysisOptions optionsOf(ClangTidyContext &Tidy) {
  AnalysisOptions Options;
  bool AllAreStrict = readSwitch(Tidy, "Strict", false);
  for (auto [Index, Check] : llvm::enumerate(Checks)) {
    Options.Disabled[Index] = !Tidy.isCheckEnabled(Check.Name);
    Options.Strict[Index] =
        readSwitch(Tidy, keyOf(Check.Kind, "Strict"), AllAreStrict);
  }
  for (const Switch &Option : Switches)
    Options.*Option.Setting =
        readSwitch(Tidy, keyOf(Option.Owner, Option.Name), false);
  return Options;
}

void storeOptionsOf(FaultKind Kind, const AnalysisOptions &Options,
                    ClangTidyOptions::OptionMap &Stored) {
  Stored[keyOf(Kind, "Strict")] = Options.isStrict(Kind) ? "true" : "false";
  for (const Switch &Option : Switches)
    if (Option.Owner == Kind)
      Stored[keyOf(Kind, Option.Name)] =
          Options.*Option.Setting ? "true" : "false";
}

static void emit(ClangTidyContext &Tidy, const Finding &Found) {
  StringRef Check = checkName(Found.Kind);
  {
    DiagnosticBuilder Warning = Tidy.diag(Check, Found.Loc, "%0");
    Warning << Found.Message;
    if (Found.FixIsEvident)
      Warning << Found.Fixes[0].Edits;
  }
  for (const Note &Detail : Found.Notes)
    Tidy.diag(Check, Detail.Loc, "%0", DiagnosticIDs::Note) << Detail.Text;
  if (!Found.FixIsEvident)
    for (const Fix &Candidate : Found.Fixes)
      Tidy.diag(Check, Candidate.Loc, "%0", DiagnosticIDs::Note)
          << Candidate.Description << Candidate.Edits;
  if (const std::optional<Fix> &Stating = Found.SizeCheck)
    Tidy.diag(Check, Stating->Loc, "%0", DiagnosticIDs::Note)
        << Stating->Description << Stating->Edits;
}

void report(ClangTidyContext &Tidy, ArrayRef<Finding> Findings) {
  NoLintDirectiveHandler Comments;
  for (const Finding &Found : Findings)
    if (!isSilencedAtFormula(Found, Comments))
      emit(Tidy, Found);
}

} // namespace cuda_index
