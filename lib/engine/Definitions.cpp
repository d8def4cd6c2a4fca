#include "engine/Definitions.h"
#include "engine/Engine.h"
#include "extract/Syntax.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"

using namespace clang;
using namespace clang::ast_matchers;

namespace cuda_index {

DeclarationMatcher definitionMatcher() {
  return functionDecl(isDefinition(), unless(isExpansionInSystemHeader()))
      .bind(DefinitionId);
}

namespace {

struct Collector : MatchFinder::MatchCallback {
  void run(const MatchFinder::MatchResult &Result) override {
    Found.push_back(Result.Nodes.getNodeAs<FunctionDecl>(DefinitionId));
  }
  std::vector<const FunctionDecl *> Found;
};

} // namespace

std::vector<const FunctionDecl *> definitionsIn(ASTContext &Context) {
  Collector Definitions;
  MatchFinder Finder;
  Finder.addMatcher(definitionMatcher(), &Definitions);
  Finder.matchAST(Context);
  return std::move(Definitions.Found);
}

static void addWritten(const DeclContext &Scope, const SourceManager &Sources,
                       std::vector<FunctionDecl *> &Found) {
  for (Decl *Member : Scope.noload_decls()) {
    if (Member->isFromASTFile() || Member->isImplicit() ||
        Sources.isInSystemHeader(Member->getLocation()))
      continue;
    if (auto *Friend = dyn_cast<FriendDecl>(Member);
        Friend && Friend->getFriendDecl())
      Member = Friend->getFriendDecl();
    if (auto *Template = dyn_cast<TemplateDecl>(Member);
        Template && Template->getTemplatedDecl())
      Member = Template->getTemplatedDecl();
    if (auto *Function = dyn_cast<FunctionDecl>(Member)) {
      if (Function->doesThisDeclarationHaveABody())
        Found.push_back(Function);
    } else if (auto *Class = dyn_cast<CXXRecordDecl>(Member)) {
      if (!clang::isTemplateInstantiation(
              Class->getTemplateSpecializationKind()))
        addWritten(*Class, Sources, Found);
    } else if (auto *Inner = dyn_cast<DeclContext>(Member)) {
      addWritten(*Inner, Sources, Found);
    }
  }
}

std::vector<FunctionDecl *> writtenFunctions(ASTContext &Context) {
  std::vector<FunctionDecl *> Found;
  addWritten(*Context.getTranslationUnitDecl(), Context.getSourceManager(),
             Found);
  return Found;
}

bool hasLaunch(const FunctionDecl &Function) {
  bool Found = false;
  forEachStmt(Function.getBody(), [&](const Stmt *Code) {
    const auto *Call = dyn_cast<CallExpr>(Code);
    Found |= Call && isLaunch(Call);
    return !Found;
  });
  return Found;
}

FunctionMap::FunctionMap(ASTContext &Context)
    : Sources(Context.getSourceManager()) {
  for (FunctionDecl *Function : writtenFunctions(Context))
    Functions[Sources.getExpansionRange(Function->getEndLoc()).getEnd()] =
        Function;
}

std::pair<FunctionDecl *, SourceRange>
FunctionMap::around(SourceLocation Loc) const {
  FileID File = Sources.getFileID(Loc);
  auto Next = Functions.lower_bound(Loc);
  if (Next == Functions.end() || Sources.getFileID(Next->first) != File)
    return {nullptr, {Loc, Sources.getLocForEndOfFile(File)}};
  SourceLocation Begin = Sources.getExpansionLoc(Next->second->getBeginLoc());
  if (Loc < Begin || Sources.getFileID(Begin) != File)
    return {nullptr, {Loc, Begin}};
  return {Next->second, {Begin, Next->first}};
}

Engine::Engine(ASTContext &Context, AnalysisOptions Options)
    : Engine(Context, definitionsIn(Context), Options) {}

} // namespace cuda_index
