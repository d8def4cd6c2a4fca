#include "lint/CodeDigest.h"
#include "lint/Fingerprint.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace cuda_index {

/// The variable of `v` or `v.x`.
static const Decl *variableIn(const Expr *Target) {
  Target = Target->IgnoreParenCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(Target))
    return Member->isArrow() ? nullptr : variableIn(Member->getBase());
  const auto *Use = dyn_cast<DeclRefExpr>(Target);
  return Use ? Use->getDecl() : nullptr;
}

/// What \p Code assigns to, or hands to a function to fill in.
static SmallVector<const Expr *, 1> targetsOf(const Stmt &Code) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Code);
      Binary && Binary->isAssignmentOp())
    return {Binary->getLHS()};
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Code);
      Unary && Unary->isIncrementDecrementOp())
    return {Unary->getSubExpr()};
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Code);
      Operator && Operator->isAssignmentOp())
    return {Operator->getArg(0)};
  SmallVector<const Expr *, 1> Targets;
  if (const auto *Call = dyn_cast<CallExpr>(&Code))
    for (const Expr *Argument : Call->arguments())
      if (const auto *Address =
              dyn_cast<UnaryOperator>(Argument->IgnoreParenCasts());
          Address && Address->getOpcode() == UO_AddrOf)
        Targets.push_back(Address->getSubExpr());
  return Targets;
}

static bool isAccessOrCall(const Stmt &Code) {
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Code))
    return !Operator->isInfixBinaryOp();
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Code))
    return Unary->getOpcode() == UO_Deref;
  return isa<ArraySubscriptExpr, CallExpr>(Code);
}

class CodeDigest::Indexer : public DynamicRecursiveASTVisitor {
public:
  Indexer(CodeDigest &Into, const FunctionDecl &Function)
      : Into(Into), Sources(Into.Context.getSourceManager()),
        Function(Function) {}

  bool VisitVarDecl(VarDecl *Variable) override {
    if (isa<ParmVarDecl, DecompositionDecl>(Variable))
      return true;
    addLocal(*Variable, {Variable->getLocation(), Variable->getEndLoc()});
    if (Variable->getType()->isArrayType())
      Into.ArrayNumbers[Variable] =
          ArraysOfType[Variable->getType().getCanonicalType()]++;
    return true;
  }

  bool VisitBindingDecl(BindingDecl *Binding) override {
    addLocal(*Binding, Binding->getDecomposedDecl()->getSourceRange());
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *Use) override {
    NamedDecl *Named = Use->getDecl();
    if (const auto *Callee = dyn_cast<FunctionDecl>(Named)) {
      FunctionDecl *Written = Callee->getTemplateInstantiationPattern();
      Named = (Written ? Written : Named->getAsFunction())->getDefinition();
      if (!Named || Sources.isInSystemHeader(Named->getLocation()))
        return true;
    } else if (!Into.Origins.contains(Named)) {
      return true;
    }
    Into.Names[Sources.getSpellingLoc(Use->getLocation())] = Named;
    return true;
  }

  bool VisitReturnStmt(ReturnStmt *Return) override {
    if (const Expr *Value = Return->getRetValue())
      Into.Origins[&Function].push_back({Value->getSourceRange(), {}});
    return true;
  }

  /// Sees a statement before its parts.
  bool VisitStmt(Stmt *Code) override {
    if (isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(Code) &&
        !isInLoop(*Code))
      Loop = Sources.getExpansionRange(Code->getSourceRange()).getAsRange();
    if (isAccessOrCall(*Code))
      Into.Operations.try_emplace(startOf(*Code), Code->getSourceRange());
    for (const Expr *Target : targetsOf(*Code))
      if (auto Local = Into.Origins.find(variableIn(Target));
          Local != Into.Origins.end())
        Local->second.push_back({Code->getSourceRange(), isInLoop(*Code)
                                                             ? Loop.getBegin()
                                                             : startOf(*Code)});
    return true;
  }

private:
  void addLocal(NamedDecl &Local, SourceRange Declaration) {
    Into.Names[Sources.getSpellingLoc(Local.getLocation())] = &Local;
    Into.Origins[&Local].push_back({Declaration, {}});
  }

  SourceLocation startOf(const Stmt &Code) const {
    return Sources.getFileLoc(Code.getBeginLoc());
  }

  bool isInLoop(const Stmt &Code) const {
    return Loop.fullyContains(startOf(Code));
  }

  CodeDigest &Into;
  const SourceManager &Sources;
  const FunctionDecl &Function;
  /// The latest that is within no other.
  SourceRange Loop;
  llvm::DenseMap<QualType, unsigned> ArraysOfType;
};

void CodeDigest::index(FunctionDecl &Function) {
  if (Indexed.insert(&Function).second)
    Indexer(*this, Function).TraverseStmt(Function.getBody());
}

/// A range in a macro's body stands for the macro's use.
CharSourceRange CodeDigest::inFile(SourceRange Tokens) const {
  const SourceManager &Sources = Context.getSourceManager();
  CharSourceRange Text = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(Tokens), Sources, Context.getLangOpts());
  return Text.isValid()
             ? Text
             : Lexer::makeFileCharRange(Sources.getExpansionRange(Tokens),
                                        Sources, Context.getLangOpts());
}

std::string CodeDigest::ofText(CharSourceRange Text) {
  const SourceManager &Sources = Context.getSourceManager();
  auto Between = [&](SourceLocation Begin, SourceLocation End) {
    return Lexer::getSourceText(CharSourceRange::getCharRange(Begin, End),
                                Sources, Context.getLangOpts());
  };
  llvm::MapVector<NamedDecl *, size_t> Numbers;
  auto WithoutLocals = [&](CharSourceRange Part) {
    std::string Code;
    SourceLocation Done = Part.getBegin();
    for (auto [Loc, Named] : llvm::make_range(
             Names.lower_bound(Done), Names.lower_bound(Part.getEnd()))) {
      size_t Number = Numbers.try_emplace(Named, Numbers.size()).first->second;
      if (isa<FunctionDecl>(Named))
        continue;
      Code += (Between(Done, Loc) + "$" + Twine(Number)).str();
      Done = Lexer::getLocForEndOfToken(Loc, 0, Sources, Context.getLangOpts());
    }
    return normalisedCode(Code + Between(Done, Part.getEnd()).str()) + ";";
  };

  FunctionDecl *Around = Functions.around(Text.getBegin()).first;
  if (Around)
    index(*Around);
  std::string Whole = Around ? Around->getNameAsString() + ":" : "";
  Whole += WithoutLocals(Text);
  for (size_t Next = 0; Next < Numbers.size(); ++Next) {
    NamedDecl *Named = Numbers.begin()[Next].first;
    if (auto *Callee = dyn_cast<FunctionDecl>(Named))
      index(*Callee);
    bool IsOwn = Named->getDeclContext()->getNonClosureAncestor() == Around;
    Whole += std::to_string(ArrayNumbers.lookup(Named)) + ":";
    for (const Origin &Setter : Origins[Named])
      if (!IsOwn || Setter.From <= Text.getBegin())
        Whole += WithoutLocals(inFile(Setter.Tokens));
  }
  return digestOf(Whole);
}

std::string CodeDigest::of(SourceRange Tokens) {
  CharSourceRange Text = inFile(Tokens);
  return Text.isValid() ? ofText(Text) : "";
}

std::string CodeDigest::at(SourceLocation Loc) {
  assert(Loc.isValid() && Loc.isFileID());
  if (FunctionDecl *Around = Functions.around(Loc).first)
    index(*Around);
  if (auto Known = Operations.find(Loc); Known != Operations.end())
    return of(Known->second);
  const SourceManager &Sources = Context.getSourceManager();
  auto [File, Offset] = Sources.getDecomposedLoc(Loc);
  return ofText(CharSourceRange::getCharRange(
      Loc, Loc.getLocWithOffset(
               codeAt(Sources.getBufferData(File), Offset).size())));
}

} // namespace cuda_index
