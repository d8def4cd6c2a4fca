#include "policy/SizeCheck.h"
#include "policy/NameCheck.h"
#include "source/FaultInSource.h"
#include "clang/AST/ParentMap.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace cuda_index {

/// \p Condition in the launcher's own variables, if they hold its sizes at the
/// launch.
static std::optional<std::string> inLaunchersWords(FaultInSource &Seen,
                                                   Term Condition) {
  if (anyPart(Condition, [](Term T) {
        return llvm::is_contained({Op::Min, Op::Max, Op::Opaque}, T->Kind);
      }))
    return std::nullopt;
  Launch Host = *Seen.Bound.Host;
  const FunctionDecl *Launcher = Seen.Places.function(Host.Site);
  llvm::SmallVector<Term, 32> Passed;
  Host.forEachTerm([&](Term &T) { Passed.push_back(T); });
  const std::vector<Origin> Uses = originsOf(Seen.Places, Passed);
  Rewriter Rename(Seen.Pool, Rewriter::Keep);
  for (Term Size : symbolsOf(Condition)) {
    const auto Holder = llvm::find_if(Uses, [&](const Origin &At) {
      const auto *Use = dyn_cast<DeclRefExpr>(At.Source);
      if (!Use || At.Function != Launcher ||
          bare(Seen.Bound.bind(At.Value)) != Size)
        return false;
      Patch Naming;
      Naming.replace(Launcher, Seen.Places.expr(Host.Site), Use->getDecl());
      return namesResolve(Naming);
    });
    if (Holder == Uses.end())
      return std::nullopt;
    Rename.replace(
        Size,
        Seen.Pool.symbol(
            {cast<DeclRefExpr>(Holder->Source)->getDecl()->getNameAsString()},
            Size->Type));
  }
  return conditionInWords(Seen.Pool, Rename(Condition));
}

/// Puts \p Statement before the launch, if that stands directly within braces.
static std::vector<FixItHint> beforeLaunch(FaultInSource &Seen,
                                           const std::string &Statement) {
  const SourceManager &Sources = Seen.Context.getSourceManager();
  const Stmt *Call = Seen.Places.stmt(Seen.Bound.Host->Site);
  const ParentMap Parents(
      Seen.Places.function(Seen.Bound.Host->Site)->getBody());
  const Stmt *Parent = Parents.getParent(Call);
  while (isa_and_nonnull<FullExpr>(Parent))
    Parent = Parents.getParent(Parent);
  const SourceLocation Start =
      Lexer::makeFileCharRange(
          CharSourceRange::getTokenRange(Call->getSourceRange()), Sources,
          Seen.Context.getLangOpts())
          .getBegin();
  if (!isa_and_nonnull<CompoundStmt>(Parent) || Start.isInvalid())
    return {};
  const StringRef Indent = Lexer::getIndentationForLine(Start, Sources);
  const bool StartsLine =
      Sources.getSpellingColumnNumber(Start) == Indent.size() + 1;
  const StringRef LineEnd =
      Sources.getBufferData(Sources.getFileID(Start)).detectEOL();
  return {FixItHint::CreateInsertion(
      Start, Statement + (StartsLine ? (LineEnd + Indent).str() : " "))};
}

static bool isMacro(const ASTContext &Context, StringRef Name) {
  const auto Found = Context.Idents.find(Name);
  return Found != Context.Idents.end() && Found->second->hasMacroDefinition();
}

/// Whether the launch is free of \p Found once it has checked \p Condition.
static bool isEnough(AnalysisCache &Analyses, FaultInSource &Seen,
                     Term Condition) {
  Launch Checked = *Seen.Bound.Host;
  Checked.Condition = Seen.Pool.both(Checked.Condition, Condition);
  return llvm::none_of(
      analyze(Seen.Pool, Seen.Code, {&Checked}, Analyses.Options.Lifted).Faults,
      [&](const Fault &Left) {
        return Left.Given.empty() && Left.Effect == Seen.Found.Effect;
      });
}

std::optional<Fix> sizeCheckFor(AnalysisCache &Analyses,
                                const FunctionDecl *Function,
                                const Fault &Found) {
  const Need *Limit = Found.Given.empty() ? nullptr : Found.Given.data();
  if (Limit ? !Limit->Condition || Limit->Kind == Need::Room
            : !Found.When || Found.When->IsConstant)
    return std::nullopt;
  FaultInSource Seen(Analyses.Source, Function, Found);
  Term Condition = Limit ? Limit->Condition : Seen.Pool.negate(Found.When);
  const Expr *Call =
      Seen.Bound.Host ? Seen.Places.expr(Seen.Bound.Host->Site) : nullptr;
  const std::string Macro =
      isMacro(Seen.Context, "TORCH_CHECK") ? "TORCH_CHECK" : "assert";
  // The product of a narrow offset would wrap in the check as well.
  const std::optional<std::string> Words =
      Call && !(Limit && Limit->Kind == Need::NarrowOffset)
          ? inLaunchersWords(Seen, Condition)
          : std::nullopt;
  const std::string Check =
      Macro + "(" + Words.value_or(conditionInWords(Seen.Pool, Condition)) +
      ")";
  Fix Result{Call ? Call->getBeginLoc() : Function->getLocation()};
  if (Words && isMacro(Seen.Context, Macro))
    Result.Edits = beforeLaunch(Seen, Check + ";");
  if (Limit)
    Result.Description =
        "nothing confirms or contradicts this; '" + Check + "' would settle it";
  else if (!Result.Edits.empty() && isEnough(Analyses, Seen, Condition))
    Result.Description = "check the sizes, if no caller passes others";
  else
    return std::nullopt;
  return Result;
}

} // namespace cuda_index
