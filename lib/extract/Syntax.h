// Small questions about the AST.

#ifndef CUDA_INDEX_EXTRACT_SYNTAX_H
#define CUDA_INDEX_EXTRACT_SYNTAX_H

#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace cuda_index {

/// Visits \p Root and all below it, parents first, without recursion. \p Visit
/// returns whether to go on into the node's children.
void forEachStmt(const clang::Stmt *Root,
                 llvm::function_ref<bool(const clang::Stmt *)> Visit);

/// Empty for an operator, constructor or other unnamed declaration.
llvm::StringRef nameOf(const clang::NamedDecl *Declaration);
llvm::StringRef recordNameOf(clang::QualType Type);
/// As a user would write it: `std::vector::size`, without template arguments or
/// the namespaces that only version a library. `cuda::std` is `std`. Every
/// constructor is `(constructor)`, and every conversion `(conversion)`.
std::string qualifiedNameOf(const clang::NamedDecl *Declaration);
/// Empty unless \p Type is a class, or a reference to one.
std::string qualifiedNameOf(clang::QualType Type);
/// Empty unless \p Type is an instance of a class template.
llvm::ArrayRef<clang::TemplateArgument>
templateArgumentsOf(clang::QualType Type);

/// If \p Type is that of `threadIdx`, `blockIdx`, `blockDim` or `gridDim`: 0,
/// 3, 6 or 9.
std::optional<unsigned> firstBuiltinOf(clang::QualType Type);

/// As the source has it, on one line. Empty if it is long or made by a macro.
std::string shortTextOf(const clang::Expr *E, const clang::ASTContext &Context);
/// Null if there is none that can be evaluated.
const clang::Expr *initializerOf(const clang::VarDecl *Variable);

/// Whether \p E has an error, or depends on something that has.
inline bool isBroken(const clang::Expr *E) {
  return E->containsErrors() || E->getType().isNull() ||
         E->isValueDependent() || E->isTypeDependent();
}

bool isKernel(const clang::FunctionDecl *Function);
/// Whether \p Function has no body in the project, so only its name tells what
/// it does.
bool isLibrary(const clang::FunctionDecl *Function);
/// Whether the compiler or a system header declares it.
bool isSystemFunction(const clang::FunctionDecl *Function);
/// `<<<>>>`, or a call of `cudaLaunchKernel` or one of its relatives.
bool isLaunch(const clang::CallExpr *Call);

/// How a function that launches a kernel takes its arguments.
struct LaunchFunction {
  /// The grid and the block are two `dim3`s or six numbers after the kernel, or
  /// are in a structure before it.
  enum : uint8_t { Dim3s, Numbers, Configuration } Form;
  /// Where the grid and the kernel's arguments start.
  unsigned Shape, Arguments;
  /// Those are passed one by one, not as an array of their addresses.
  bool IsListed = false;
  bool IsCooperative = false;
};
/// Null for any other call, and for `<<<>>>`.
const LaunchFunction *launchFunctionOf(const clang::CallExpr *Call);

/// Whether destroying a \p Type runs a statement of the project's. With
/// \p OnlyOfParts, the class's own destructor does not count.
bool destructorRunsCode(clang::QualType Type, bool OnlyOfParts = false);

} // namespace cuda_index

#endif
