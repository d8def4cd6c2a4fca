// Runs Clang on one compile command.

#ifndef CUDA_INDEX_PROJECT_FRONTEND_H
#define CUDA_INDEX_PROJECT_FRONTEND_H

#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <map>
#include <set>

namespace clang {
class ASTContext;
class CompilerInvocation;
class DiagnosticConsumer;
class FrontendAction;
} // namespace clang

namespace cuda_index {

/// Text to use in place of what is on disk, by absolute path.
using FileContents = std::map<std::string, std::string>;

/// Nothing if \p File is not replaced and cannot be read.
std::optional<std::string> currentText(const std::string &File,
                                       const FileContents &Replaced = {});

struct FrontendOptions {
  FileContents Replaced;
  /// Changes Clang's options just before it runs.
  std::function<void(clang::CompilerInvocation &)> Adjust;
  /// Source files to parse after the main one, for their host code.
  std::vector<std::string> Appended;
  /// Whether stand-ins may take the place of unknown names.
  bool MayGuess = false;
  /// Those that any of the files may include, if the caller has looked.
  std::optional<std::set<std::string>> SystemHeaders;
};

/// Fails with the driver's messages if it rejects the command.
llvm::Expected<std::shared_ptr<clang::CompilerInvocation>>
invocationFor(const clang::tooling::CompileCommand &Command,
              const FrontendOptions &Options = {});

/// Clears what no parse reads and may differ from run to run, so that the flags
/// can be a key.
void dropCodeGeneration(clang::CompilerInvocation &Invocation);

/// Runs \p Action as if in \p Directory. Returns false if there were errors.
bool execute(std::shared_ptr<clang::CompilerInvocation> Invocation,
             llvm::StringRef Directory, clang::FrontendAction &Action,
             clang::DiagnosticConsumer &Diagnostics);

/// Fails with Clang's error messages if there are any. Warnings are dropped.
llvm::Error runAction(const clang::tooling::CompileCommand &Command,
                      clang::FrontendAction &Action,
                      const FrontendOptions &Options = {});

/// Calls \p Use with the file's AST, unless the file does not parse. Functions
/// in system headers may lack their bodies.
llvm::Error withAST(const clang::tooling::CompileCommand &Command,
                    llvm::function_ref<llvm::Error(clang::ASTContext &)> Use,
                    const FrontendOptions &Options = {});

} // namespace cuda_index

#endif
