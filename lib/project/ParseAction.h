// A frontend action that hands over the finished AST.

#ifndef CUDA_INDEX_PROJECT_PARSEACTION_H
#define CUDA_INDEX_PROJECT_PARSEACTION_H

#include "project/AppendedFiles.h"
#include "clang/Frontend/FrontendAction.h"

namespace cuda_index {

/// The analysis knows the functions in system headers by name alone.
bool canSkipBody(const clang::Decl &Function);

/// Call it before headers are precompiled. Each parse that uses them would load
/// thousands of their functions, only to see if they are unused or miscalled.
void dropFinalChecks(clang::CompilerInstance &Compiler);

class ParseAction : public clang::ASTFrontendAction {
public:
  using Callback = llvm::function_ref<void(clang::CompilerInstance &)>;

  /// \p Use is called even if there were errors, and must outlive the action.
  /// Kernels past \p AppendedAt in the main file are checked by another parse.
  explicit ParseAction(Callback Use, unsigned AppendedAt = NothingAppended)
      : Use(Use), AppendedAt(AppendedAt) {}

  bool BeginInvocation(clang::CompilerInstance &Compiler) override;
  std::unique_ptr<clang::ASTConsumer>
  CreateASTConsumer(clang::CompilerInstance &Compiler,
                    llvm::StringRef File) override;

  /// Asked after each declaration that is written outside any other. If it says
  /// no, the parse ends there and nothing is handed over.
  virtual bool shouldGoOn() { return true; }

private:
  class Consumer;

  Callback Use;
  unsigned AppendedAt;
};

} // namespace cuda_index

#endif
