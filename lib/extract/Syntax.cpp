#include "extract/Syntax.h"
#include "extract/Call.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace cuda_index {

void forEachStmt(const Stmt *Root,
                 llvm::function_ref<bool(const Stmt *)> Visit) {
  llvm::SmallVector<const Stmt *, 64> Pending{Root};
  while (!Pending.empty()) {
    const Stmt *Node = Pending.pop_back_val();
    if (!Node || !Visit(Node))
      continue;
    size_t First = Pending.size();
    for (const Stmt *Child : Node->children())
      Pending.push_back(Child);
    std::reverse(Pending.begin() + First, Pending.end());
  }
}

StringRef nameOf(const NamedDecl *Declaration) {
  return Declaration && Declaration->getIdentifier() ? Declaration->getName()
                                                     : "";
}

StringRef recordNameOf(QualType Type) {
  return nameOf(Type.getNonReferenceType()->getAsCXXRecordDecl());
}

/// CUDA's headers rename a function for per-thread streams and for each new
/// version: `cuMemcpyHtoD` becomes `cuMemcpyHtoD_v2_ptds`.
static StringRef withoutVariant(StringRef Name) {
  for (StringRef Suffix : {"_ptsz", "_ptds", "_v2"})
    Name.consume_back(Suffix);
  return Name;
}

std::string qualifiedNameOf(const NamedDecl *Declaration) {
  std::string Name = isa<CXXConstructorDecl>(Declaration) ? "(constructor)"
                     : isa<CXXConversionDecl>(Declaration)
                         ? "(conversion)"
                         : Declaration->getNameAsString();
  if (Declaration->getDeclContext()->getRedeclContext()->isTranslationUnit())
    return withoutVariant(Name).str();
  for (const DeclContext *Scope = Declaration->getDeclContext(); Scope;
       Scope = Scope->getParent()) {
    StringRef Part = nameOf(dyn_cast<NamedDecl>(Scope));
    // Cooperative groups live in `__v1`, which a using-directive opens.
    if (!Part.empty() && !Scope->isInlineNamespace() && Part != "__v1")
      Name = (Part + "::" + Name).str();
  }
  if (StringRef(Name).starts_with("cuda::std::"))
    Name.erase(0, strlen("cuda::"));
  return Name;
}

std::string qualifiedNameOf(QualType Type) {
  const CXXRecordDecl *Class = Type.getNonReferenceType()->getAsCXXRecordDecl();
  return Class ? qualifiedNameOf(Class) : "";
}

ArrayRef<TemplateArgument> templateArgumentsOf(QualType Type) {
  const auto *Instance = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type.getNonReferenceType()->getAsCXXRecordDecl());
  return Instance ? Instance->getTemplateArgs().asArray()
                  : ArrayRef<TemplateArgument>();
}

std::optional<unsigned> firstBuiltinOf(QualType Type) {
  return llvm::StringSwitch<std::optional<unsigned>>(recordNameOf(Type))
      .Case("__cuda_builtin_threadIdx_t", 0)
      .Case("__cuda_builtin_blockIdx_t", 3)
      .Case("__cuda_builtin_blockDim_t", 6)
      .Case("__cuda_builtin_gridDim_t", 9)
      .Default(std::nullopt);
}

std::string shortTextOf(const Expr *E, const ASTContext &Context) {
  constexpr size_t MaxLength = 48;
  llvm::SmallVector<StringRef, 8> Words;
  llvm::SplitString(
      Lexer::getSourceText(CharSourceRange::getTokenRange(E->getSourceRange()),
                           Context.getSourceManager(), Context.getLangOpts()),
      Words);
  std::string Text = llvm::join(Words, " ");
  return Text.size() > MaxLength ? "" : Text;
}

const Expr *initializerOf(const VarDecl *Variable) {
  const Expr *Init = isa<ParmVarDecl>(Variable) || Variable->isInvalidDecl()
                         ? nullptr
                         : Variable->getAnyInitializer();
  return Init && !Init->isValueDependent() ? Init : nullptr;
}

bool isKernel(const FunctionDecl *Function) {
  return Function->hasAttr<CUDAGlobalAttr>();
}

bool isLibrary(const FunctionDecl *Function) {
  const FunctionDecl *Definition = nullptr;
  return !Function->hasBody(Definition) || !Definition->getBody() ||
         Function->getASTContext().getSourceManager().isInSystemHeader(
             Definition->getLocation());
}

bool isSystemFunction(const FunctionDecl *Function) {
  return isLibrary(Function) &&
         (Function->getBuiltinID() ||
          llvm::any_of(Function->redecls(), [](const FunctionDecl *Declared) {
            return Declared->getASTContext()
                .getSourceManager()
                .isInSystemHeader(Declared->getLocation());
          }));
}

const LaunchFunction *launchFunctionOf(const CallExpr *Call) {
  using F = LaunchFunction;
  static const NameTable<F> Functions{
      {"cudaLaunchKernel", {F::Dim3s, 1, 3}},
      {"cudaLaunchCooperativeKernel", {F::Dim3s, 1, 3, false, true}},
      {"cudaLaunchKernelEx", {F::Configuration, 0, 2, true}},
      {"cudaLaunchKernelExC cuLaunchKernelEx", {F::Configuration, 0, 2}},
      {"hipLaunchKernelGGL", {F::Dim3s, 1, 5, true}},
      {"cuLaunchKernel", {F::Numbers, 1, 9}},
      {"cuLaunchCooperativeKernel", {F::Numbers, 1, 9, false, true}}};
  const F *Found =
      Functions.find(withoutVariant(nameOf(Call->getDirectCallee())));
  return Found && Call->getNumArgs() >= Found->Arguments + !Found->IsListed
             ? Found
             : nullptr;
}

bool isLaunch(const CallExpr *Call) {
  return isa<CUDAKernelCallExpr>(Call) || launchFunctionOf(Call);
}

bool destructorRunsCode(QualType Type, bool OnlyOfParts) {
  const CXXRecordDecl *Class =
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  const CXXDestructorDecl *Own =
      Class && Class->hasDefinition() && !Class->hasTrivialDestructor()
          ? Class->getDestructor()
          : nullptr;
  if (!Own || isLibrary(Own))
    return false;
  auto RunsCode = [](const auto &Part) {
    return destructorRunsCode(Part.getType());
  };
  return (!OnlyOfParts && Own->isUserProvided() &&
          !(Own->isDefined() && Own->getDefinition()->hasTrivialBody())) ||
         llvm::any_of(Class->bases(), RunsCode) ||
         llvm::any_of(llvm::make_pointee_range(Class->fields()), RunsCode);
}

} // namespace cuda_index
