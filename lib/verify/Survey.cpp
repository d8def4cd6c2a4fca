#include "verify/Survey.h"
#include "analysis/Fault.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "engine/Definitions.h"
#include "engine/Engine.h"
#include "engine/Marks.h"
#include "extract/Syntax.h"
#include "lint/Configuration.h"
#include "tidy/TidyAdapter.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Tooling/Core/Replacement.h"

using namespace clang;
using llvm::createStringError;
using llvm::Error;
using llvm::Expected;

namespace cuda_index::harness {

static Claim claimsOf(FaultKind Kind) {
  switch (Kind) {
  case FaultKind::NonUnique:
  case FaultKind::ThreadOnly:
  case FaultKind::LatentCollision:
    return Claim::of({&Claim::Collisions});
  case FaultKind::OutOfBounds:
    return Claim::of({&Claim::Bounds});
  case FaultKind::InvalidLaunch:
  case FaultKind::SkippedElements:
    return Claim::of({&Claim::Coverage});
  case FaultKind::Race:
  case FaultKind::DivergentBarrier:
    return Claim::of({&Claim::Barriers});
  case FaultKind::MismatchedDivMod:
    return Claim::of(
        {&Claim::Collisions, &Claim::Bounds, &Claim::Coverage, &Claim::Splits});
  case FaultKind::HardwareId:
  case FaultKind::WrongStride:
  case FaultKind::LaunchMismatch:
  case FaultKind::Overflow:
  case FaultKind::BufferMismatch:
  case FaultKind::Undecided:
    break;
  }
  return Claim::of({&Claim::Collisions, &Claim::Bounds, &Claim::Coverage});
}

/// Such a warning has no kernel to run.
static bool isAboutHostCode(StringRef Check) {
  return Check == checkName(FaultKind::BufferMismatch);
}

static Trouble troubleOf(Harm Effect) {
  switch (Effect) {
  case Harm::Refusal:
    return Trouble::Refusal;
  case Harm::Collision:
  case Harm::Race:
    return Trouble::Conflict;
  case Harm::Unconfirmed:
    return Trouble::Hidden;
  case Harm::Repetition:
    return Trouble::Repetition;
  case Harm::Divergence:
    return Trouble::Divergence;
  case Harm::Overrun:
    return Trouble::Overrun;
  case Harm::WrongShape:
  case Harm::Gap:
    return Trouble::Gap;
  case Harm::Garbage:
    return Trouble::Garbage;
  case Harm::Wrapping:
    return Trouble::Wrap;
  case Harm::Surplus:
  case Harm::RowOverrun:
  case Harm::WrongElement:
    break;
  }
  return Trouble::Misplacement;
}

static Prediction predictionOf(const Finding &Found, const SourceLines &Lines) {
  const Mishap &Shown = *Found.Witness.Shows;
  Prediction Result{troubleOf(Shown.Effect), {}, Shown.HasUnreadSizes};
  SmallVector<SourceLocation> Places{Found.Loc, Found.AccessLoc};
  for (const Note &Said : Found.Notes)
    Places.push_back(Said.Loc);
  for (const SourceLocation Place : Places)
    if (Place.isValid())
      Result.Lines.push_back(Lines.lineOf(Place));
  return Result;
}

namespace {

class Surveyor {
public:
  Surveyor(ASTContext &Context, const Unit &Parsed,
           const AnalysisOptions &Options, const Request &Asked)
      : Context(Context), Sources(Context.getSourceManager()),
        Lines(Sources, Parsed), Analysis(Context, Options), Parsed(Parsed),
        Asked(Asked) {}

  Expected<Survey> run(const Report &Warnings);

private:
  std::string keep(FileID File, Report &Proposal) const;
  Message placeOf(SourceLocation Loc, Report &Proposal) const;
  Assignment start(const FunctionDecl &Kernel, SourceLocation Loc,
                   unsigned Launch);
  void addCandidate(Assignment Next);
  void addFinding(const Finding &Found, ArrayRef<Finding> All);
  void addNamedKernels();

  ASTContext &Context;
  const SourceManager &Sources;
  SourceLines Lines;
  Engine Analysis;
  const Unit &Parsed;
  const Request &Asked;
  uint64_t Groups = 0;
  std::vector<Assignment> Result;
};

} // namespace

std::string Surveyor::keep(FileID File, Report &Proposal) const {
  std::string Path =
      Lines.realPath(Sources.getNonBuiltinFilenameForID(File).value_or(""));
  Proposal.Sources[Path] = Sources.getBufferData(File);
  return Path;
}

Message Surveyor::placeOf(SourceLocation Loc, Report &Proposal) const {
  const auto [File, Offset] = Sources.getDecomposedLoc(Sources.getFileLoc(Loc));
  return {keep(File, Proposal), Offset, "", {}};
}

Assignment Surveyor::start(const FunctionDecl &Kernel, SourceLocation Loc,
                           unsigned Launch) {
  Assignment Next;
  Next.Kernel = KernelName::of(Kernel, Analysis.kernels());
  Next.Described.Kernel = Next.Kernel.Text;
  Next.Described.Location = Lines.describe(Loc);
  Next.Described.Group = Groups++;
  Next.Scenarios = Analysis.scenarios(Kernel, Launch);
  Next.Proposal.Result.Findings.push_back(
      {"", false, placeOf(Loc, Next.Proposal.Result), {}});
  return Next;
}

void Surveyor::addCandidate(Assignment Next) {
  const std::string Path = keep(Sources.getMainFileID(), Next.Proposal.Result);
  const unsigned Length = Next.Proposal.Result.Sources[Path].size();
  Next.Proposal.Result.Findings[0].Main.Fix = {
      {Path, 0, Length, Parsed.Candidate}};
  Next.Described.Fix = "the edit '" + Asked.Candidate + "'";
  Result.push_back(std::move(Next));
}

void Surveyor::addFinding(const Finding &Found, ArrayRef<Finding> All) {
  if (isAboutHostCode(checkName(Found.Kind)))
    return;
  Assignment Next = start(*Found.Kernel, Found.Loc, Found.Witness.Launch);
  if (!Asked.Kernel.empty() && !Next.Kernel.answersTo(Asked.Kernel))
    return;
  Next.Scenarios.insert(Next.Scenarios.begin(), Found.Witness);
  Next.OpensAxis = Found.Kind == FaultKind::LatentCollision;
  Job &Task = Next.Described;
  Task.Check = Next.Proposal.Result.Findings[0].Check = checkName(Found.Kind);
  Task.Claims = claimsOf(Found.Kind);
  Task.Predicted = predictionOf(Found, Lines);
  if (Found.AccessLoc.isValid())
    Task.Focus = {Lines.lineOf(Found.AccessLoc), Lines.lineOf(Found.Loc)};
  Task.OtherWarnings = any_of(All, [&](const Finding &Other) {
    return &Other != &Found &&
           Other.Kernel->getLocation() == Found.Kernel->getLocation();
  });

  if (!Asked.Candidate.empty()) {
    addCandidate(std::move(Next));
    return;
  }
  if (Found.Fixes.empty())
    Result.emplace_back(Next).Scenarios.resize(1);
  for (const Fix &Offered : Found.Fixes) {
    Assignment &Own = Result.emplace_back(Next);
    Message &Main = Own.Proposal.Result.Findings[0].Main;
    Own.Described.Fix = "the fix \"" + Offered.Description + "\"";
    Main.Text = Offered.Description;
    for (const FixItHint &Hint : Offered.Edits) {
      const tooling::Replacement Change(
          Sources, Hint.RemoveRange, Hint.CodeToInsert, Context.getLangOpts());
      Main.Fix.push_back({keep(Sources.getFileID(Hint.RemoveRange.getBegin()),
                               Own.Proposal.Result),
                          Change.getOffset(), Change.getLength(),
                          Hint.CodeToInsert});
    }
    llvm::sort(Main.Fix);
  }
}

void Surveyor::addNamedKernels() {
  for (const FunctionDecl *Kernel : Analysis.kernels()) {
    if (!KernelName::of(*Kernel, Analysis.kernels()).answersTo(Asked.Kernel))
      continue;
    Assignment Next = start(*Kernel, Kernel->getLocation(), 0);
    Next.Described.Claims = Claim::of({&Claim::Collisions, &Claim::Bounds,
                                       &Claim::Coverage, &Claim::Barriers});
    if (Asked.Candidate.empty())
      Result.push_back(std::move(Next));
    else
      addCandidate(std::move(Next));
  }
}

Expected<Survey> Surveyor::run(const Report &Warnings) {
  if (!Warnings.Findings.empty()) {
    const std::vector<Finding> All = Analysis.findings();
    for (const Finding &Found : All) {
      Report Scratch;
      const Diagnostic Same{
          checkName(Found.Kind).str(), false, placeOf(Found.Loc, Scratch), {}};
      if (llvm::any_of(Warnings.Findings, [&](const Diagnostic &Shown) {
            return Shown.identity() == Same.identity();
          }))
        addFinding(Found, All);
    }
  }
  if (Result.empty() && Asked.Kernel.empty() && !Warnings.Findings.empty())
    return createStringError(
        llvm::all_of(Warnings.Findings,
                     [](auto &Shown) { return isAboutHostCode(Shown.Check); })
            ? "the file's warnings are about host code, which is not run; "
              "pass --kernel '*' to check its kernels"
            : "the file's warnings need code that it does not compile; name a "
              "file that uses its templates");
  if (Result.empty() && !Asked.Kernel.empty())
    addNamedKernels();
  Survey Found{std::move(Result), {}};
  for (const FunctionDecl *Kernel : Analysis.kernels())
    Found.Kernels.push_back(KernelName::of(*Kernel, Analysis.kernels()).Text);
  return Found;
}

Expected<Survey> survey(const Unit &Parsed, const Request &Asked) {
  const tooling::CompileCommand &Command = Parsed.Command;
  auto Configuration = configurationFor(Command.Filename, "");
  if (!Configuration)
    return Configuration.takeError();
  tidy::ClangTidyContext Tidy(std::make_unique<tidy::DefaultOptionsProvider>(
      tidy::ClangTidyGlobalOptions(), *Configuration));
  auto Format = std::make_unique<DiagnosticOptions>();
  DiagnosticsEngine Unheard(DiagnosticIDs::create(), *Format,
                            new IgnoringDiagConsumer);
  Tidy.setDiagnosticsEngine(std::move(Format), &Unheard);
  const AnalysisOptions Options = optionsOf(Tidy);

  // Only clang-tidy knows which findings NOLINT and the header filter leave.
  Report Warnings;
  if (Asked.wantsWarnings()) {
    LintedFile Checked{Command};
    Checked.Followed = Parsed.Followed;
    LintOptions InPlace;
    InPlace.Replaced = Parsed.Text;
    Warnings = lintFile(Checked, InPlace);
  }

  Survey Result;
  auto Use = [&](ASTContext &Context) {
    for (FunctionDecl *Written : writtenFunctions(Context))
      if (Parsed.Followed && isKernel(Written) &&
          !Parsed.Followed->count(nameOf(Written).str()))
        addMark(*Written, MarkKind::LaunchedElsewhere);
    return Surveyor(Context, Parsed, Options, Asked)
        .run(Warnings)
        .moveInto(Result);
  };
  if (Error Failure = withAST(Command, Use, {Parsed.Text}))
    return Failure;
  if (!Warnings.Problems.empty())
    return createStringError(Warnings.Problems.front().Main.Text);
  return Result;
}

} // namespace cuda_index::harness
