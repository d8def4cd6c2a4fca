#include "lint/RelatedCode.h"
#include "extract/Syntax.h"
#include "lint/CodeDigest.h"
#include "lint/Fingerprint.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuda_index {

/// In the project's files, and without those that lie within another. A range
/// in a macro's body stands for the macro's use.
static std::vector<Span> outermostSpans(ArrayRef<SourceRange> Ranges,
                                        const ASTContext &Context,
                                        Transcriber &Copier) {
  const SourceManager &Sources = Context.getSourceManager();
  std::vector<Span> Spans;
  for (SourceRange Tokens : Ranges) {
    CharSourceRange Text = Lexer::makeFileCharRange(
        Sources.getExpansionRange(Tokens), Sources, Context.getLangOpts());
    if (Text.isInvalid() || Sources.isInSystemHeader(Text.getBegin()))
      continue;
    auto [File, Begin] = Sources.getDecomposedLoc(Text.getBegin());
    if (std::string Path = Copier.keep(Sources.getFileEntryRefForID(File));
        !Path.empty())
      Spans.push_back(
          {Path, Begin, Sources.getFileOffset(Text.getEnd()) - Begin});
  }
  llvm::sort(Spans, [](const Span &A, const Span &B) {
    return std::tie(A.Path, A.Offset, B.Length) <
           std::tie(B.Path, B.Offset, A.Length);
  });
  std::vector<Span> Outermost;
  for (Span &Next : Spans)
    if (Outermost.empty() || Outermost.back().Path != Next.Path ||
        Outermost.back().Offset + Outermost.back().Length <
            Next.Offset + Next.Length)
      Outermost.push_back(std::move(Next));
  return Outermost;
}

/// A launch is left out: it is a place if it matters, and there may be several.
static std::string surroundingsOf(const Finding &Found,
                                  const SourceManager &Sources,
                                  const FunctionMap &Functions,
                                  CodeDigest &Digests) {
  std::set<std::string> Parts;
  for (SourceRange Tokens : Found.Related)
    if (const FunctionDecl *Around =
            Functions.around(Sources.getFileLoc(Tokens.getBegin())).first;
        Around && (isKernel(Around) || Around->hasAttr<CUDADeviceAttr>()))
      Parts.insert(Digests.of(Tokens));
  return digestOf(llvm::join(Parts, " "));
}

void addRelatedCode(ArrayRef<Finding> Findings,
                    MutableArrayRef<Diagnostic> Copies,
                    const ASTContext &Context, Transcriber &Copier) {
  // Findings with one place and one message have one copy.
  std::map<KernelPlace, std::vector<const Finding *>> Originals;
  for (const Finding &Found : Findings)
    Originals[Copier.placeOf(Found.Loc, Found.Message)].push_back(&Found);

  const SourceManager &Sources = Context.getSourceManager();
  CodeDigest Digests(Context, Copier.functions());
  struct Site {
    SourceLocation Loc;
    std::vector<Diagnostic *> Owners;
  };
  // By their places in the text, with a property in the place of a name.
  std::map<KernelPlace, Site> Sites;
  for (Diagnostic &Copy : Copies) {
    const std::vector<const Finding *> &Same =
        Originals[{Copy.Main.Path, Copy.Main.Offset, Copy.Main.Text}];
    if (Same.empty())
      continue;
    const Finding &First = *Same.front();
    Copy.Formula =
        outermostSpans(ArrayRef(First.Related).take_front(First.FormulaRanges),
                       Context, Copier);
    Copy.Surroundings =
        surroundingsOf(First, Sources, Copier.functions(), Digests);
    for (const Finding *Found : Same)
      for (SourceLocation Loc : Found->Places) {
        if (Loc.isInvalid() ||
            (Loc != Found->Loc &&
             Sources.isInSystemHeader(Sources.getFileLoc(Loc))))
          continue;
        Site &Shared = Sites[Copier.placeOf(Loc, Found->Property)];
        Shared.Loc = Sources.getFileLoc(Loc);
        Shared.Owners.push_back(&Copy);
      }
  }

  PlaceNumbers Numbers;
  for (const auto &[At, Shared] : Sites) {
    CodePlace Identity =
        Numbers.next(At.Path, At.Name + " " + Digests.at(Shared.Loc));
    for (Diagnostic *Owner : Shared.Owners)
      Owner->Identity.insert(Identity);
  }
}

} // namespace cuda_index
