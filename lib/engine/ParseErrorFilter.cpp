#include "engine/ParseErrorFilter.h"
#include "engine/ErrorRecorder.h"
#include "engine/InstantiationSample.h"
#include "engine/Marks.h"
#include "engine/TemplateInstantiator.h"
#include "extract/Syntax.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuda_index {

ParseErrorFilter::ParseErrorFilter(const ASTContext &Context)
    : Context(Context) {}

/// An error in an instantiation has no mark, as the text may suit others.
static bool isBroken(const Stmt &Code) {
  if (const auto *Value = dyn_cast<Expr>(&Code))
    return Value->containsErrors();
  const auto *Declarations = dyn_cast<DeclStmt>(&Code);
  return Declarations && llvm::any_of(Declarations->decls(), [](Decl *Local) {
           const auto *Assertion = dyn_cast<StaticAssertDecl>(Local);
           return Local->isInvalidDecl() ||
                  (Assertion && Assertion->isFailed());
         });
}

static const Decl *usedBy(const Stmt &Code) {
  if (const auto *Reference = dyn_cast<DeclRefExpr>(&Code))
    return Reference->getDecl();
  if (const auto *Member = dyn_cast<MemberExpr>(&Code))
    return Member->getMemberDecl();
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&Code))
    return Construct->getConstructor();
  return nullptr;
}

const ParseErrorFilter::Body &
ParseErrorFilter::read(const FunctionDecl &Function) {
  auto [Entry, IsNew] = Bodies.try_emplace(&Function);
  Body &Result = Entry->second;
  if (!IsNew)
    return Result;
  Result.IsBroken = Function.isInvalidDecl();
  forEachStmt(Function.getBody(), [&](const Stmt *Code) {
    Result.IsBroken |= isBroken(*Code);
    const auto *Callee = dyn_cast_or_null<FunctionDecl>(usedBy(*Code));
    if (Callee && !isKernel(Callee) &&
        !Context.getSourceManager().isInSystemHeader(Callee->getLocation()))
      Result.Callees.push_back(Callee->isDefined() ? Callee->getDefinition()
                                                   : Callee);
    return true;
  });
  return Result;
}

llvm::SetVector<const FunctionDecl *>
ParseErrorFilter::reachedFrom(const FunctionDecl &Root) {
  llvm::SetVector<const FunctionDecl *> Reached;
  Reached.insert(&Root);
  for (size_t Next = 0; Next < Reached.size(); ++Next)
    for (const FunctionDecl *Callee : read(*Reached[Next]).Callees)
      Reached.insert(Callee);
  return Reached;
}

const FunctionDecl *ParseErrorFilter::lostCodeIn(const FunctionDecl &Kernel) {
  for (const FunctionDecl *Function : reachedFrom(Kernel))
    if (read(*Function).IsBroken || findMark(*Function, MarkKind::ParseError))
      return Function;
  return nullptr;
}

bool ParseErrorFilter::mayHaveLostLaunch(const FunctionDecl &Kernel) {
  if (!NamesInLostCode) {
    NamesInLostCode.emplace();
    if (std::optional<Mark> Names = findMark(*Context.getTranslationUnitDecl(),
                                             MarkKind::NamesInLostCode))
      for (StringRef Name : llvm::split(Names->Text, ' '))
        NamesInLostCode->insert(Name);
  }
  return NamesInLostCode->contains(nameOf(&Kernel));
}

bool ParseErrorFilter::lostCodeBefore(SourceLocation Site,
                                      const FunctionDecl &Root) {
  if (!findMark(*Context.getTranslationUnitDecl(), MarkKind::NamesInLostCode))
    return false;
  const SourceManager &Sources = Context.getSourceManager();
  Site = Sources.getExpansionRange(Site).getEnd();
  return llvm::any_of(reachedFrom(Root), [&](const FunctionDecl *Function) {
    std::optional<Mark> Error = findMark(*Function, MarkKind::ParseError);
    return Error && !Sources.isPointWithin(Site, Function->getBeginLoc(),
                                           Error->Loc.getLocWithOffset(-1));
  });
}

std::optional<Invention>
ParseErrorFilter::inventionIn(const FunctionDecl &Function) {
  auto Reached = reachedFrom(Function);
  std::vector<const Decl *> Subjects(Reached.begin(), Reached.end());
  Subjects.push_back(Context.getTranslationUnitDecl());
  for (MarkKind Kind : {MarkKind::InventedValue, MarkKind::InventedType})
    for (const Decl *Subject : Subjects)
      if (std::optional<Mark> Found = findMark(*Subject, Kind))
        return Invention{Found->Text.str(), Kind == MarkKind::InventedValue};
  return std::nullopt;
}

bool mayBeLaunchedElsewhere(const FunctionDecl &Kernel) {
  if (findMark(Kernel, MarkKind::AllLaunchesSeen))
    return false;
  if (findMark(Kernel, MarkKind::LaunchedElsewhere))
    return true;
  const FunctionDecl *Written = Kernel.getTemplateInstantiationPattern();
  const SourceManager &Sources = Kernel.getASTContext().getSourceManager();
  return llvm::any_of((Written ? Written : &Kernel)->redecls(),
                      [&](const FunctionDecl *Declared) {
                        return !Sources.isInMainFile(Declared->getLocation());
                      });
}

namespace {

/// Leaves the marks, before any check runs. It is registered here because
/// every user of the engine links this file.
class MarkingPlugin : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &Arguments) override {
    Headers = Arguments;
    // Code generation would emit the marks and the invented instantiations.
    return Compiler.getLangOpts().CUDA &&
           llvm::is_contained(
               {frontend::ParseSyntaxOnly, frontend::GeneratePCH},
               Compiler.getFrontendOpts().ProgramAction);
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    std::vector<std::unique_ptr<ASTConsumer>> Consumers;
    if (llvm::is_contained(Headers, SampleArgument))
      Consumers.push_back(makeInstantiationSampler(Compiler));
    Consumers.push_back(makeErrorRecorder(Compiler));
    Consumers.push_back(makeTemplateInstantiator(Compiler, Headers));
    return std::make_unique<MultiplexConsumer>(std::move(Consumers));
  }

  std::vector<std::string> Headers;
};

const FrontendPluginRegistry::Add<MarkingPlugin>
    Registration(MarkingPluginName, "Marks lost and invented code");

} // namespace
} // namespace cuda_index
