#include "project/ParseAction.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace cuda_index {

/// CuTe's algorithms on whole tensors unfold into thousands of templates.
static bool isCuteAlgorithm(const Decl &Declared) {
  const FunctionDecl *Function = Declared.getAsFunction();
  const auto *Scope = dyn_cast<NamespaceDecl>(Function->getDeclContext());
  return Scope && Scope->getName() == "cute" && Function->getIdentifier() &&
         llvm::is_contained({"axpby", "clear", "copy", "copy_aligned",
                             "copy_if", "fill", "gemm", "prefetch"},
                            Function->getName());
}

class ParseAction::Consumer : public ASTConsumer {
public:
  Consumer(CompilerInstance &Compiler, ParseAction &Action)
      : Compiler(Compiler), Action(Action) {}

  bool HandleTopLevelDecl(DeclGroupRef) override {
    return Compiler.getSema().inTemplateInstantiation() || Action.shouldGoOn();
  }

  void HandleTranslationUnit(ASTContext &) override { Action.Use(Compiler); }

  /// Asked only if the invocation allows skipping.
  bool shouldSkipFunctionBody(Decl *Function) override {
    return canSkipBody(*Function) || isCuteAlgorithm(*Function) ||
           (Function->getAsFunction()->hasAttr<CUDAGlobalAttr>() &&
            offsetInMainFile(Compiler.getSourceManager(),
                             Function->getLocation()) >= Action.AppendedAt);
  }

private:
  CompilerInstance &Compiler;
  ParseAction &Action;
};

bool canSkipBody(const Decl &Function) {
  // A __shared__ variable is valid only if these are seen to be empty.
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function);
  if (Function.hasAttr<CUDADeviceAttr>() &&
      (isa<CXXDestructorDecl>(Function) ||
       (Constructor && Constructor->isDefaultConstructor())))
    return false;
  return Function.getASTContext().getSourceManager().isInSystemHeader(
      Function.getLocation());
}

void dropFinalChecks(CompilerInstance &Compiler) {
  Sema &Analysis = Compiler.getSema();
  Analysis.DeclsToCheckForDeferredDiags.clear();
  Analysis.UnusedFileScopedDecls.erase(
      Analysis.UnusedFileScopedDecls.begin(nullptr, /*LocalOnly=*/true),
      Analysis.UnusedFileScopedDecls.end());
}

bool ParseAction::BeginInvocation(CompilerInstance &Compiler) {
  // Allows launches from device code.
  Compiler.getLangOpts().GPURelocatableDeviceCode = true;
  // After a fatal error Clang would stop instantiating templates.
  Compiler.getDiagnostics().setFatalsAsError(true);
  Compiler.getDiagnostics().setErrorLimit(0);
  // Volatile files are read, not mapped, so a later edit cannot show through.
  Compiler.createFileManager();
  Compiler.setSourceManager(llvm::makeIntrusiveRefCnt<SourceManager>(
      Compiler.getDiagnostics(), Compiler.getFileManager(),
      /*UserFilesAreVolatile=*/true));
  return true;
}

std::unique_ptr<ASTConsumer>
ParseAction::CreateASTConsumer(CompilerInstance &Compiler, StringRef) {
  return std::make_unique<Consumer>(Compiler, *this);
}

} // namespace cuda_index
