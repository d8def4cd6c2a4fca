#include "Batch.h"
#include "engine/Engine.h"
#include "project/Resources.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/Tooling/Tooling.h"
#include <set>

using namespace clang;

namespace cuda_index::test {

Batch::Batch(ArrayRef<std::string> Programs) : Programs(Programs) {
  std::string Text;
  for (auto [Number, Program] : llvm::enumerate(Programs)) {
    Text += "namespace p" + std::to_string(Number) + " {\n";
    Starts.push_back(Text.size());
    Text += Program + "\n}\n";
  }
  TextDiagnosticBuffer Errors;
  Unit = tooling::buildASTFromCodeWithArgs(
      Text,
      {"-xcuda", "--cuda-host-only", "-nocudainc", "-nocudalib", "-w",
       "-ferror-limit=0", "--cuda-path=" + bundledHeaders(),
       "-isystem" + bundledHeaders() + "/fallback", "--include=cuda_runtime.h",
       "-resource-dir", clangResourceDirectory()},
      "batch.cu", "clang-tool", std::make_shared<PCHContainerOperations>(),
      tooling::getClangStripDependencyFileAdjuster(), {}, &Errors);
  Unit->getDiagnostics().setClient(new IgnoringDiagConsumer);
  ASTContext &Context = Unit->getASTContext();
  auto Lookup = [&](const DeclContext *In, const std::string &Name) {
    return In->lookup(&Context.Idents.get(Name));
  };
  for (size_t Number = 0; Number < Programs.size(); ++Number) {
    const auto *Own =
        Lookup(Context.getTranslationUnitDecl(), "p" + std::to_string(Number))
            .find_first<NamespaceDecl>();
    Launchers.push_back(Own ? Lookup(Own, "launch").find_first<FunctionDecl>()
                            : nullptr);
  }
  for (const auto &[Loc, Message] :
       llvm::make_range(Errors.err_begin(), Errors.err_end()))
    Launchers[find(Loc).first] = nullptr;
}

Batch::~Batch() = default;

std::pair<size_t, size_t> Batch::find(SourceLocation Loc) const {
  const SourceManager &Files = Unit->getSourceManager();
  const size_t Offset = Files.getFileOffset(Files.getFileLoc(Loc));
  const size_t Program = llvm::upper_bound(Starts, Offset) - Starts.begin() - 1;
  return {Program, Offset - Starts[Program]};
}

std::vector<Review> Batch::review() const {
  struct Edit {
    size_t Begin, End;
    std::string Text;

    bool operator<(const Edit &Other) const {
      return std::tie(Begin, End, Text) <
             std::tie(Other.Begin, Other.End, Other.Text);
    }
  };
  std::vector<Review> Reviews(Programs.size());
  std::vector<std::set<Edit>> Chosen(Programs.size());
  for (const Finding &Found : Engine(Unit->getASTContext()).findings()) {
    const size_t Program = find(Found.Loc).first;
    Reviews[Program].Warnings.push_back(Found.Message);
    if (!Found.FixIsEvident)
      continue;
    std::vector<Edit> Edits;
    for (const FixItHint &Hint : Found.Fixes[0].Edits)
      Edits.push_back({find(Hint.RemoveRange.getBegin()).second,
                       find(Hint.RemoveRange.getEnd()).second,
                       Hint.CodeToInsert});
    // As in `--fix`, a fix that touches an earlier one waits for the next
    // round.
    if (llvm::any_of(Edits, [&](const Edit &New) {
          return llvm::any_of(Chosen[Program], [&](const Edit &Old) {
            return Old.Begin <= New.End && New.Begin <= Old.End;
          });
        }))
      continue;
    Chosen[Program].insert(Edits.begin(), Edits.end());
    Reviews[Program].Fixes.push_back(Found.Fixes[0].Description);
  }
  for (auto [Result, Program, Edits] : llvm::zip(Reviews, Programs, Chosen)) {
    Result.Text = Program;
    for (const Edit &Next : llvm::reverse(Edits))
      Result.Text.replace(Next.Begin, Next.End - Next.Begin, Next.Text);
  }
  return Reviews;
}

} // namespace cuda_index::test
