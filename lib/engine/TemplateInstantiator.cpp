#include "engine/TemplateInstantiator.h"
#include "engine/Definitions.h"
#include "engine/Marks.h"
#include "engine/PlausibleArguments.h"
#include "extract/Syntax.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateDeduction.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuda_index {
namespace {

DeclarationName nameUsedBy(const Stmt &Code) {
  if (const auto *Overloads = dyn_cast<OverloadExpr>(&Code))
    return Overloads->getName();
  if (const auto *Reference = dyn_cast<DeclRefExpr>(&Code))
    return Reference->getDecl()->getDeclName();
  if (const auto *Member = dyn_cast<MemberExpr>(&Code))
    return Member->getMemberDecl()->getDeclName();
  if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(&Code))
    return Member->getMember();
  if (const auto *Member = dyn_cast<DependentScopeDeclRefExpr>(&Code))
    return Member->getDeclName();
  return {};
}

/// Those of \p Functions that may lead to a launch. A call in a template has
/// no callee yet, so this goes by names.
llvm::SetVector<FunctionDecl *>
launchersIn(ArrayRef<FunctionDecl *> Functions) {
  llvm::SetVector<FunctionDecl *> Launchers;
  llvm::DenseMap<DeclarationName, std::vector<FunctionDecl *>> Users;
  for (FunctionDecl *Function : Functions) {
    if (hasLaunch(*Function))
      Launchers.insert(Function);
    forEachStmt(Function->getBody(), [&](const Stmt *Code) {
      if (DeclarationName Name = nameUsedBy(*Code))
        Users[Name].push_back(Function);
      return true;
    });
  }
  for (size_t Next = 0; Next < Launchers.size(); ++Next)
    for (FunctionDecl *User :
         std::exchange(Users[Launchers[Next]->getDeclName()], {}))
      Launchers.insert(User);
  return Launchers;
}

ClassTemplateDecl *classTemplateOf(const FunctionDecl &Pattern) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Pattern.getDeclContext());
  return Class ? Class->getDescribedClassTemplate() : nullptr;
}

class TemplateInstantiator : public ASTConsumer {
public:
  TemplateInstantiator(CompilerInstance &Compiler,
                       std::vector<std::string> Headers)
      : Compiler(Compiler), Headers(std::move(Headers)) {}

private:
  /// Clang passes each instantiated definition through here.
  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *Each : Group)
      if (auto *Function = dyn_cast<FunctionDecl>(Each);
          Function && Function->isTemplateInstantiation())
        Instantiated.push_back(Function);
    return true;
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    if (!Compiler.hasSema() || Compiler.getSema().TUKind != TU_Complete)
      return;
    // Clang has let go of it, yet declares a built-in there on its first use.
    llvm::SaveAndRestore InFile(Compiler.getSema().TUScope,
                                Compiler.getSema().getCurScope());
    DiagnosticsEngine &Diagnostics = Compiler.getDiagnostics();
    bool WasSuppressed = Diagnostics.getSuppressAllDiagnostics();
    Diagnostics.setSuppressAllDiagnostics(true);
    std::vector<FunctionDecl *> Functions = writtenFunctions(Context);
    instantiateMembers(Functions);
    llvm::erase_if(Functions, [&](const FunctionDecl *Function) {
      return !Function->isTemplated() || Function->isInvalidDecl() ||
             !isWanted(*Function);
    });
    // A launcher gives its kernels arguments that fit their launch. Callers
    // tend to come after what they call.
    for (FunctionDecl *Pattern : llvm::reverse(Functions))
      if (hasLaunch(*Pattern))
        invent(*Pattern);
    for (FunctionDecl *Pattern : Functions)
      if (isKernel(Pattern))
        invent(*Pattern);
    Diagnostics.setSuppressAllDiagnostics(WasSuppressed);
  }

  bool isWanted(const FunctionDecl &Pattern) const {
    const SourceManager &Sources = Compiler.getSourceManager();
    FileID File = Sources.getFileID(Sources.getFileLoc(Pattern.getLocation()));
    OptionalFileEntryRef Entry = Sources.getFileEntryRefForID(File);
    return File == Sources.getMainFileID() ||
           (Entry &&
            llvm::is_contained(
                Headers, Sources.getFileManager().getCanonicalName(*Entry)));
  }

  /// The only caller of `Layer<float>::forward` may be a library function whose
  /// body was skipped, such as std::make_unique, or be in another file.
  void instantiateMembers(ArrayRef<FunctionDecl *> Functions) {
    if (llvm::none_of(Functions, [](const FunctionDecl *Function) {
          return classTemplateOf(*Function) &&
                 !Function->hasAttr<CUDADeviceAttr>();
        }))
      return;
    for (FunctionDecl *Pattern : launchersIn(Functions)) {
      ClassTemplateDecl *Template = classTemplateOf(*Pattern);
      if (!Template || Pattern->getDescribedFunctionTemplate())
        continue;
      for (CXXRecordDecl *Class : llvm::to_vector(Template->specializations()))
        if (FunctionDecl *Member = memberOf(typeOf(*Class), *Pattern))
          define(*Member);
    }
  }

  static QualType typeOf(const TypeDecl &Class) {
    return Class.getASTContext().getTypeDeclType(&Class);
  }

  FunctionDecl *memberOf(QualType Class, const FunctionDecl &Pattern) {
    if (Class.isNull() ||
        !Compiler.getSema().isCompleteType(Pattern.getLocation(), Class))
      return nullptr;
    // An instantiation keeps the location of its declaration in the class.
    for (Decl *Member : Class->getAsCXXRecordDecl()->decls())
      if (FunctionDecl *Function = Member->getAsFunction();
          Function && llvm::any_of(Pattern.redecls(), [&](const Decl *Written) {
            return Written->getLocation() == Function->getLocation();
          }))
        return Function;
    return nullptr;
  }

  void define(FunctionDecl &Function) {
    if (Function.isDefined() || Function.isInvalidDecl() ||
        !Function.isImplicitlyInstantiable())
      return;
    DiagnosticErrorTrap Trap(Compiler.getDiagnostics());
    Compiler.getSema().InstantiateFunctionDefinition(
        Function.getLocation(), &Function, /*Recursive=*/true,
        /*DefinitionRequired=*/false, /*AtEndOfTU=*/true);
    if (Trap.hasErrorOccurred())
      discard(Function);
  }

  FunctionDecl *specialize(FunctionDecl &Pattern, ArgumentStyle Style,
                           Invention &Record) {
    Sema &Analysis = Compiler.getSema();
    SourceLocation Loc = Pattern.getLocation();
    FunctionDecl *Function = &Pattern;
    if (ClassTemplateDecl *Class = classTemplateOf(Pattern)) {
      auto Arguments =
          plausibleArguments(Analysis, *Class, Pattern, Style, Record);
      if (!Arguments)
        return nullptr;
#if LLVM_VERSION_MAJOR >= 22
      QualType Type = Analysis.CheckTemplateIdType(
          ElaboratedTypeKeyword::None, TemplateName(Class), Loc, *Arguments,
          /*Scope=*/nullptr, /*ForNestedNameSpecifier=*/false);
#else
      QualType Type =
          Analysis.CheckTemplateIdType(TemplateName(Class), Loc, *Arguments);
#endif
      Function = memberOf(Type, Pattern);
    }
    if (!Function || Function->getDeclContext()->isDependentContext())
      return nullptr;
    FunctionTemplateDecl *Template = Function->getDescribedFunctionTemplate();
    if (!Template)
      return Function;
    auto Arguments =
        plausibleArguments(Analysis, *Template, Pattern, Style, Record);
    sema::TemplateDeductionInfo Info(Loc);
    return Arguments && Analysis.DeduceTemplateArguments(
                            Template, &*Arguments, Function, Info,
                            /*IsAddressOfFunction=*/true) ==
                            TemplateDeductionResult::Success
               ? Function
               : nullptr;
  }

  bool hasInstantiation(const FunctionDecl &Pattern) {
    for (; Indexed < Instantiated.size(); ++Indexed)
      if (const FunctionDecl *Function = Instantiated[Indexed];
          !Function->isInvalidDecl())
        Covered.insert(Function->getTemplateInstantiationPattern());
    return Covered.contains(&Pattern);
  }

  void invent(FunctionDecl &Pattern) {
    if (hasInstantiation(Pattern) || findMark(Pattern, MarkKind::ParseError))
      return;
    for (ArgumentStyle Style : ArgumentStyles) {
      Invention Record;
      if (FunctionDecl *Function = specialize(Pattern, Style, Record))
        define(*Function);
      for (FunctionDecl *New : ArrayRef(Instantiated).drop_front(Indexed)) {
        if (isKernel(New) &&
            ParseErrorFilter(Compiler.getASTContext()).lostCodeIn(*New))
          discard(*New);
        else if (isKernel(New) || hasLaunch(*New))
          addMark(*New,
                  Record.HasValues ? MarkKind::InventedValue
                                   : MarkKind::InventedType,
                  Record.Text);
      }
      if (hasInstantiation(Pattern))
        return;
    }
  }

  static void discard(FunctionDecl &Function) {
    Function.setBody(nullptr);
    Function.setInvalidDecl();
  }

  CompilerInstance &Compiler;
  const std::vector<std::string> Headers;
  std::vector<FunctionDecl *> Instantiated;
  /// The patterns of the first Indexed of them.
  llvm::DenseSet<const FunctionDecl *> Covered;
  size_t Indexed = 0;
};

} // namespace

std::unique_ptr<ASTConsumer>
makeTemplateInstantiator(CompilerInstance &Compiler,
                         std::vector<std::string> Headers) {
  return std::make_unique<TemplateInstantiator>(Compiler, std::move(Headers));
}

} // namespace cuda_index
