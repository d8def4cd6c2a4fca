#include "source/Edits.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ParentMap.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuda_index {

namespace {

enum Precedence : uint8_t {
  Loosest,
  Comparing,
  Additive,
  Multiplicative,
  Tightest
};

struct Text {
  std::string Code;
  Precedence Binds = Tightest;

  std::string within(unsigned Context) const {
    return Binds < Context ? "(" + Code + ")" : Code;
  }
};

class Writer {
public:
  Writer(const Patch &Edits, const TermPool &Pool, const ASTContext &Context)
      : Edits(Edits), Pool(Pool), Context(Context),
        Sources(Context.getSourceManager()) {
    for (const FunctionDecl *Function : Edits.Functions)
      Parents.push_back(std::make_unique<ParentMap>(Function->getBody()));
  }
  std::optional<std::vector<FixItHint>> run();

private:
  CharSourceRange rangeOf(SourceRange Range);
  Text copy(const Expr *E);
  Text print(const Formula &F);
  const Stmt *parentOf(const Stmt *Child);
  void replace(const Expr *Target, const Formula &With);
  SourceLocation endOf(const Stmt *S);
  void insertAfter(const Stmt *Anchor, const std::string &Statement);
  void addGuard(const Patch::Guard &Guard);
  void makeAtomic(const Expr *E);
  void widen(const VarDecl *Variable);
  const DeclStmt *soleDeclarationOf(const VarDecl *Variable);

  const Patch &Edits;
  const TermPool &Pool;
  const ASTContext &Context;
  const SourceManager &Sources;
  std::vector<std::unique_ptr<ParentMap>> Parents;
  std::vector<FixItHint> Hints;
  bool Failed = false;
  /// The expression being replaced is in a macro's definition.
  bool EditsMacro = false;
};

} // namespace

static CharSourceRange fileRangeOf(SourceRange Range,
                                   const ASTContext &Context) {
  return Lexer::makeFileCharRange(CharSourceRange::getTokenRange(Range),
                                  Context.getSourceManager(),
                                  Context.getLangOpts());
}

/// The text in a macro's definition, if \p Range starts and ends in one.
static CharSourceRange bodyRangeOf(SourceRange Range,
                                   const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  SourceLocation Begin = Range.getBegin(), End = Range.getEnd();
  if (!Sources.isMacroBodyExpansion(Begin) ||
      Sources.getFileID(Begin) != Sources.getFileID(End))
    return {};
  return fileRangeOf({Sources.getImmediateSpellingLoc(Begin),
                      Sources.getImmediateSpellingLoc(End)},
                     Context);
}

bool isInMacroBody(const Expr *E, const ASTContext &Context) {
  return fileRangeOf(E->getSourceRange(), Context).isInvalid();
}

std::string spellingOf(const Expr *E, const ASTContext &Context) {
  StringRef Source =
      Lexer::getSourceText(fileRangeOf(E->getSourceRange(), Context),
                           Context.getSourceManager(), Context.getLangOpts());
  llvm::SmallVector<StringRef, 8> Words;
  llvm::SplitString(Source, Words);
  return llvm::join(Words, " ");
}

std::optional<Addition> asAddition(const Expr *E, const ASTContext &Context) {
  if (const auto *Increment = dyn_cast<UnaryOperator>(E);
      Increment && Increment->isIncrementOp())
    return Addition{Increment->getSubExpr()->IgnoreParens(), nullptr};
  const auto *Assignment = dyn_cast<BinaryOperator>(E);
  if (!Assignment || Assignment->getLHS()->HasSideEffects(Context, false))
    return std::nullopt;
  const Expr *Place = Assignment->getLHS()->IgnoreParens();
  if (Assignment->getOpcode() == BO_AddAssign)
    return Addition{Place, Assignment->getRHS()};
  const auto *Sum =
      dyn_cast<BinaryOperator>(Assignment->getRHS()->IgnoreParenImpCasts());
  std::string Name = spellingOf(Place, Context);
  if (Assignment->getOpcode() != BO_Assign || !Sum ||
      Sum->getOpcode() != BO_Add || Name.empty())
    return std::nullopt;
  for (auto [Old, Amount] : {std::pair(Sum->getLHS(), Sum->getRHS()),
                             {Sum->getRHS(), Sum->getLHS()}})
    if (spellingOf(Old, Context) == Name)
      return Addition{Place, Amount};
  return std::nullopt;
}

static Precedence precedenceOf(const Stmt *Node) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(Node))
    return Binary->isMultiplicativeOp()                      ? Multiplicative
           : Binary->isAdditiveOp()                          ? Additive
           : Binary->isAssignmentOp() || Binary->isCommaOp() ? Loosest
                                                             : Comparing;
  return isa<AbstractConditionalOperator>(Node) ? Loosest : Tightest;
}

CharSourceRange Writer::rangeOf(SourceRange Range) {
  CharSourceRange InFile = fileRangeOf(Range, Context);
  if (InFile.isInvalid() && EditsMacro)
    InFile = bodyRangeOf(Range, Context);
  Failed |= InFile.isInvalid() || Sources.isInSystemHeader(InFile.getBegin());
  return InFile;
}

Text Writer::copy(const Expr *E) {
  // A macro's name stands for all of its body, parentheses included.
  while (!EditsMacro && isInMacroBody(E, Context)) {
    const Stmt *Parent = nullptr;
    for (const auto &Map : Parents)
      Parent = Parent ? Parent : Map->getParent(E);
    if (!isa_and_nonnull<ParenExpr, ImplicitCastExpr>(Parent))
      break;
    E = cast<Expr>(Parent);
  }
  StringRef Code = Lexer::getSourceText(rangeOf(E->getSourceRange()), Sources,
                                        Context.getLangOpts());
  Failed |=
      Code.empty() || Code.contains("//") || E->HasSideEffects(Context, false);
  // A name from where the macro is used means nothing at its other uses.
  Failed |= EditsMacro && !isInMacroBody(E, Context);
  const Expr *Written = E->IgnoreUnlessSpelledInSource();
  return {Code.str(), isa<ParenExpr>(E->IgnoreImpCasts())
                          ? Tightest
                          : precedenceOf(Written)};
}

Text Writer::print(const Formula &F) {
  llvm::SmallVector<Text, 3> Parts;
  for (const Formula &Part : F.Parts)
    Parts.push_back(print(Part));
  switch (F.Kind) {
  case Formula::Copy:
  case Formula::Toggled:
    return copy(F.Source);
  case Formula::Leaf:
    return {!F.Spelling.empty()   ? F.Spelling
            : F.Value->IsConstant ? std::to_string(F.Value->Value)
                                  : Pool.info(F.Value).Name};
  case Formula::Name:
    return {(Parts.empty()
                 ? ""
                 : Parts[0].within(Tightest) +
                       (F.Parts[0].Source->getType()->isPointerType() ? "->"
                                                                      : ".")) +
            F.Named->getNameAsString()};
  case Formula::Binary: {
    bool Adds = F.Operator == Op::Add || F.Operator == Op::Sub;
    Precedence Own = Adds ? Additive : Multiplicative;
    bool Regroups = F.Parts[1].Kind == Formula::Binary &&
                    F.Parts[1].Operator == F.Operator &&
                    (F.Operator == Op::Add || F.Operator == Op::Mul);
    const char *Sign = F.Operator == Op::Add   ? " + "
                       : F.Operator == Op::Sub ? " - "
                       : F.Operator == Op::Mul ? " * "
                                               : " / ";
    return {Parts[0].within(Own) + Sign + Parts[1].within(Own + !Regroups),
            Own};
  }
  case Formula::Widened:
    return {std::string("static_cast<") +
            (F.Parts[0].Source &&
                     F.Parts[0].Source->getType()->isSignedIntegerType()
                 ? "long long"
                 : "size_t") +
            ">(" + Parts[0].Code + ")"};
  case Formula::Shape:
    return {"dim3(" +
            llvm::join(llvm::map_range(
                           Parts, [](const Text &Part) { return Part.Code; }),
                       ", ") +
            ")"};
  }
  llvm_unreachable("every form is handled");
}

const Stmt *Writer::parentOf(const Stmt *Child) {
  for (const auto &Map : Parents)
    if (const Stmt *Parent = Map->getParent(Child))
      return isa<ImplicitCastExpr, FullExpr>(Parent) ? parentOf(Parent)
                                                     : Parent;
  Failed = true;
  return nullptr;
}

void Writer::replace(const Expr *Target, const Formula &With) {
  llvm::SaveAndRestore InMacro(EditsMacro, isInMacroBody(Target, Context));
  if (With.Kind == Formula::Toggled) {
    const auto *Comparison = cast<BinaryOperator>(Target);
    Hints.push_back(FixItHint::CreateReplacement(
        rangeOf(Comparison->getOperatorLoc()),
        BinaryOperator::getOpcodeStr(toggled(Comparison->getOpcode()))));
    return;
  }
  const Stmt *Parent = parentOf(Target);
  unsigned Needed = Loosest;
  if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent))
    Needed = precedenceOf(Binary) +
             (Binary->getRHS()->IgnoreImpCasts() == Target &&
              Binary->getOpcode() != BO_Add && !Binary->isAssignmentOp());
  else if (isa_and_nonnull<UnaryOperator, CStyleCastExpr, MemberExpr>(Parent))
    Needed = Tightest;
  // Braces refuse the conversion that `=` would make.
  Failed |= isa_and_nonnull<InitListExpr>(Parent) &&
            With.Kind != Formula::Copy &&
            Target->getType()->isSignedIntegerType();
  // A macro may use its argument elsewhere too.
  if (Target->getBeginLoc().isMacroID() &&
      !isa_and_nonnull<ParenExpr>(Parent) &&
      Sources.isMacroArgExpansion(Target->getBeginLoc()))
    Needed = std::max<unsigned>(Needed, precedenceOf(Target));
  Hints.push_back(FixItHint::CreateReplacement(
      rangeOf(Target->getSourceRange()), print(With).within(Needed)));
}

const DeclStmt *Writer::soleDeclarationOf(const VarDecl *Variable) {
  const auto *Declaration = dyn_cast_or_null<DeclStmt>(
      Variable->getInit() ? parentOf(Variable->getInit()) : nullptr);
  Failed |= !Declaration || !Declaration->isSingleDecl() ||
            Declaration->getBeginLoc().isMacroID();
  return Failed ? nullptr : Declaration;
}

static const Stmt *withoutPragmas(const Stmt *S) {
  const auto *Attributed = dyn_cast<AttributedStmt>(S);
  return Attributed ? Attributed->getSubStmt() : S;
}

/// Just past the `;` or `}` that ends \p S.
SourceLocation Writer::endOf(const Stmt *S) {
  // Within a macro, the text after the statement is not what follows it.
  Failed |= S->getEndLoc().isMacroID() &&
            !Lexer::isAtEndOfMacroExpansion(S->getEndLoc(), Sources,
                                            Context.getLangOpts());
  SourceLocation End =
      rangeOf(Sources.getExpansionRange(S->getEndLoc()).getEnd()).getEnd();
  if (Failed || StringRef(";}").contains(Sources.getCharacterData(End)[-1]))
    return End;
  Token Next;
  Failed |=
      Lexer::getRawToken(End, Next, Sources, Context.getLangOpts(), true) ||
      !Next.is(tok::semi);
  return Next.getEndLoc();
}

/// Adds a statement after \p Anchor: on a line of its own, after any comment,
/// if nothing else follows on that line.
void Writer::insertAfter(const Stmt *Anchor, const std::string &Statement) {
  SourceLocation End = endOf(Anchor);
  if (Failed)
    return;
  auto [File, Offset] = Sources.getDecomposedLoc(End);
  StringRef Rest = Sources.getBufferData(File).drop_front(Offset);
  StringRef Line =
      Rest.take_until([](char C) { return C == '\r' || C == '\n'; });
  std::string Lead = " ";
  if (Line.trim().empty() ||
      (Line.ltrim().starts_with("//") && !Line.rtrim().ends_with("\\"))) {
    End = End.getLocWithOffset(static_cast<int>(Line.size()));
    Lead = (Rest.detectEOL() +
            Lexer::getIndentationForLine(
                Sources.getExpansionLoc(withoutPragmas(Anchor)->getBeginLoc()),
                Sources))
               .str();
  }
  Hints.push_back(FixItHint::CreateInsertion(End, Lead + Statement));
}

void Writer::addGuard(const Patch::Guard &Guard) {
  const DeclStmt *Declaration = soleDeclarationOf(Guard.Position);
  if (!Declaration ||
      (Failed |= !isa_and_nonnull<CompoundStmt>(parentOf(Declaration))))
    return;
  insertAfter(Declaration, "if (" + Guard.Position->getNameAsString() +
                               " >= " + print(Guard.Limit).within(Additive) +
                               ") return;");
}

void Writer::makeAtomic(const Expr *E) {
  std::optional<Addition> Parts = asAddition(E, Context);
  // `atomicAdd` gives the old value, so the result must be unused.
  Failed |=
      !Parts ||
      !isa_and_nonnull<CompoundStmt, IfStmt, ForStmt, WhileStmt>(parentOf(E));
  if (Failed || !Parts)
    return;
  const auto *Pointer = dyn_cast<UnaryOperator>(Parts->Place);
  std::string Address =
      Pointer && Pointer->getOpcode() == UO_Deref
          ? copy(Pointer->getSubExpr()->IgnoreParenImpCasts()).Code
          : "&" + copy(Parts->Place).Code;
  if (QualType Type = Parts->Place->getType(); Type.isVolatileQualified()) {
    Failed |= Type->getAs<SubstTemplateTypeParmType>() != nullptr;
    Address = "const_cast<" + Type.getUnqualifiedType().getAsString() + " *>(" +
              Address + ")";
  }
  CharSourceRange Amount = Parts->Amount
                               ? rangeOf(Parts->Amount->getSourceRange())
                               : CharSourceRange();
  Hints.push_back(FixItHint::CreateReplacement(
      rangeOf(E->getSourceRange()),
      "atomicAdd(" + Address + ", " +
          (Parts->Amount
               ? Lexer::getSourceText(Amount, Sources, Context.getLangOpts())
                     .str()
               : "1") +
          ")"));
}

void Writer::widen(const VarDecl *Variable) {
  if (!soleDeclarationOf(Variable))
    return;
  CharSourceRange Type = rangeOf(Variable->getTypeSourceInfo()
                                     ->getTypeLoc()
                                     .getUnqualifiedLoc()
                                     .getSourceRange());
  Hints.push_back(FixItHint::CreateReplacement(
      Type,
      Variable->getType()->isSignedIntegerType() ? "long long" : "size_t"));
}

std::optional<std::vector<FixItHint>> Writer::run() {
  for (const auto &[Target, With] : Edits.Replacements)
    replace(Target, With);
  for (const Patch::Guard &Guard : Edits.Guards)
    addGuard(Guard);
  for (const Patch::NewBarrier &Wait : Edits.Barriers) {
    assert(Wait.After && "a pragma may belong to the statement that follows");
    insertAfter(Wait.Anchor, Wait.Among == Scope::Tile ? "__syncwarp();"
                                                       : "__syncthreads();");
  }
  for (const ReturnStmt *Return : Edits.Continues)
    Hints.push_back(FixItHint::CreateReplacement(
        rangeOf(Return->getSourceRange()), "continue"));
  for (const Expr *E : Edits.Atomics)
    makeAtomic(E);
  for (const VarDecl *Variable : Edits.Widenings)
    widen(Variable);
  if (Failed)
    return std::nullopt;
  llvm::stable_sort(Hints, [](const FixItHint &Left, const FixItHint &Right) {
    return Left.RemoveRange.getBegin() < Right.RemoveRange.getBegin();
  });
  // A macro argument or a template gives one edit several times.
  Hints.erase(llvm::unique(Hints,
                           [](const FixItHint &Left, const FixItHint &Right) {
                             return Left.RemoveRange.getAsRange() ==
                                        Right.RemoveRange.getAsRange() &&
                                    Left.CodeToInsert == Right.CodeToInsert;
                           }),
              Hints.end());
  for (size_t I = 1; I < Hints.size(); ++I)
    if (Hints[I].RemoveRange.getBegin() < Hints[I - 1].RemoveRange.getEnd())
      return std::nullopt;
  return Hints;
}

std::optional<std::vector<FixItHint>>
editsOf(const Patch &Edits, const TermPool &Pool, const ASTContext &Context) {
  return Writer(Edits, Pool, Context).run();
}

} // namespace cuda_index
