#include "lint/RelatedCode.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace cuda_index {

using Keeper = llvm::function_ref<std::string(OptionalFileEntryRef)>;

/// In the project's files, and without those that lie within another. A range
/// in a macro's body stands for the macro's use.
static std::vector<Span> outermostSpans(ArrayRef<SourceRange> Ranges,
                                        const ASTContext &Context,
                                        Keeper Keep) {
  const SourceManager &Sources = Context.getSourceManager();
  std::vector<Span> Spans;
  for (SourceRange Tokens : Ranges) {
    CharSourceRange Text = Lexer::makeFileCharRange(
        Sources.getExpansionRange(Tokens), Sources, Context.getLangOpts());
    if (Text.isInvalid() || Sources.isInSystemHeader(Text.getBegin()))
      continue;
    auto [File, Begin] = Sources.getDecomposedLoc(Text.getBegin());
    if (std::string Path = Keep(Sources.getFileEntryRefForID(File));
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

void addRelatedCode(ArrayRef<Finding> Findings,
                    MutableArrayRef<Diagnostic> Copies, Keeper Keep) {
  std::map<std::tuple<std::string, unsigned, StringRef>, const Finding *>
      ByPlace;
  for (const Finding &Found : Findings) {
    const SourceManager &Sources =
        Found.Kernel->getASTContext().getSourceManager();
    auto [File, Offset] =
        Sources.getDecomposedLoc(Sources.getFileLoc(Found.Loc));
    ByPlace.try_emplace(
        {Keep(Sources.getFileEntryRefForID(File)), Offset, Found.Message},
        &Found);
  }
  for (Diagnostic &Copy : Copies) {
    auto Original =
        ByPlace.find({Copy.Main.Path, Copy.Main.Offset, Copy.Main.Text});
    if (Original == ByPlace.end())
      continue;
    const Finding &Found = *Original->second;
    const ASTContext &Context = Found.Kernel->getASTContext();
    ArrayRef<SourceRange> Ranges = Found.Related;
    Copy.Related =
        outermostSpans(Ranges.take_front(Found.FormulaRanges), Context, Keep);
    Copy.FormulaSpans = Copy.Related.size();
    llvm::append_range(
        Copy.Related,
        outermostSpans(Ranges.drop_front(Found.FormulaRanges), Context, Keep));
  }
}

} // namespace cuda_index
