// Runs the source as if a patch had been applied to it.

#include "extract/Interpreter.h"
#include "extract/Syntax.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuda_index {

/// The text that an edit of \p Node changes. That lies in a macro's body if the
/// node is only a part of what the macro expands to.
static SourceRange textOf(const Stmt *Node, const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  SourceLocation Begin = Node->getBeginLoc(), End = Node->getEndLoc();
  if (Begin.isFileID() && End.isFileID())
    return {Begin, End};
  if (CharSourceRange Whole =
          Lexer::makeFileCharRange(CharSourceRange::getTokenRange(Begin, End),
                                   Sources, Context.getLangOpts());
      Whole.isValid())
    return Whole.getAsRange();
  while (Begin.isMacroID() || End.isMacroID()) {
    // An inner expansion comes after the one that it is part of.
    if (Sources.getFileID(Begin) != Sources.getFileID(End)) {
      if (Begin.isMacroID() &&
          (End.isFileID() || Sources.getFileID(End) < Sources.getFileID(Begin)))
        Begin = Sources.getImmediateExpansionRange(Begin).getBegin();
      else
        End = Sources.getImmediateExpansionRange(End).getEnd();
      continue;
    }
    Begin = Sources.getImmediateSpellingLoc(Begin);
    End = Sources.getImmediateSpellingLoc(End);
  }
  return {Begin, End};
}

/// Whether both are one piece of text, perhaps in two instantiations or two
/// expansions of a macro.
bool Interpreter::sameText(const Stmt *Left, const Stmt *Right) const {
  return Left->getStmtClass() == Right->getStmtClass() &&
         textOf(Left, Context) == textOf(Right, Context);
}

/// Null if the patch leaves \p E alone.
Term Interpreter::patched(const Expr *E) {
  if (InFormula)
    return nullptr;
  for (const auto &[Target, With] : Edits->Replacements) {
    if (!sameText(E, Target))
      continue;
    llvm::SaveAndRestore Inside(InFormula, E);
    Term Value = evaluateFormula(With);
    QualType Type = E->getType();
    if (isAggregate(Type)) {
      Term One = Pool.constant(1);
      Term Shape =
          Value->IsPointer ? Value : aggregateOf(Type, {Value, One, One});
      return Shape ? copyOf(Shape, Type, E) : Value;
    }
    if (Value->IsPointer)
      return PatchFailed = true, Value;
    if (Value->Type.Bits <= Types.intTypeOf(Type).Bits)
      Value = Pool.cast(Value, Types.intTypeOf(Type));
    return E->isPRValue() ? marked(E, Value) : temporary(Type, Value);
  }
  return nullptr;
}

/// \p Variable in the instantiation that is running.
const ValueDecl *Interpreter::counterpart(const ValueDecl *Variable) const {
  for (const ParmVarDecl *Parameter : Top->Function->parameters())
    if (Parameter->getLocation() == Variable->getLocation())
      return Parameter;
  return Variable;
}

void Interpreter::applyGuards(const VarDecl *Declared) {
  for (const auto &[Position, Limit] : Edits->Guards)
    if (Position->getLocation() == Declared->getLocation())
      assume(integerOperation(
          Op::Less, load(addressOf(Declared), Declared->getType(), nullptr),
          evaluateFormula(Limit)));
}

void Interpreter::applyBarriers(const Stmt *Anchor, bool After) {
  if (!Edits || Here.dead())
    return;
  for (const Patch::NewBarrier &Added : Edits->Barriers)
    if (Added.After == After && sameText(Anchor, Added.Anchor))
      insertBarrier(Added, Anchor);
}

Term Interpreter::evaluateFormula(const Formula &F) {
  llvm::SmallVector<Term, 3> Parts;
  for (const Formula &Part : F.Parts)
    Parts.push_back(evaluateFormula(Part));
  switch (F.Kind) {
  case Formula::Copy:
  case Formula::Toggled: {
    const Expr *Local = nullptr;
    // Of the expansions of a macro, take the one that is being patched.
    const SourceManager &Sources = Context.getSourceManager();
    auto IsHere = [&](const Expr *E) {
      return !InFormula ||
             Sources.getExpansionLoc(E->getBeginLoc()) ==
                 Sources.getExpansionLoc(InFormula->getBeginLoc());
    };
    forEachStmt(Top->Function->getBody(), [&](const Stmt *Node) {
      if (const auto *E = dyn_cast<Expr>(Node);
          E && sameText(E, F.Source) &&
          (!Local || (IsHere(E) && !IsHere(Local))))
        Local = E;
      return !Local || (Local->getBeginLoc().isMacroID() && !IsHere(Local));
    });
    PatchFailed |= !Local;
    if (F.Kind == Formula::Copy || !Local)
      return valueOf(Local ? Local : F.Source);
    const auto *Test = cast<BinaryOperator>(Local);
    Term Left = evaluate(Test->getLHS());
    return arithmetic(toggled(Test->getOpcode()), Left,
                      Test->getLHS()->getType(), evaluate(Test->getRHS()),
                      Test->getRHS()->getType());
  }
  case Formula::Leaf:
    if (F.Value->IsConstant || (PatchFailed |= !OnDevice))
      return F.Value;
    return builtin(llvm::countr_zero(F.Value->Traits));
  case Formula::Binary:
    for (Term &Part : Parts)
      if (Part->Type.Bits < 32)
        Part = Pool.cast(Part, Int32);
    if (Parts[0]->Type.Bits == Parts[1]->Type.Bits && !Parts[1]->Type.Signed)
      Parts[0] = Pool.cast(Parts[0], Parts[1]->Type);
    return integerOperation(F.Operator, Parts[0], Parts[1]);
  case Formula::Widened:
    return Pool.cast(Parts[0], {64, Parts[0]->Type.Signed});
  case Formula::Name:
    return load(
        Parts.empty()
            ? addressOf(counterpart(F.Named))
            : offsetBy(Parts[0], Types.offsetOf(cast<FieldDecl>(F.Named))),
        F.Named->getType().getNonReferenceType(), nullptr);
  case Formula::Shape:
    Parts.resize(3, Pool.constant(1));
    return aggregateOf(
        Context.getConstantArrayType(Context.UnsignedIntTy, llvm::APInt(32, 3),
                                     nullptr, ArraySizeModifier::Normal, 0),
        Parts);
  }
  llvm_unreachable("every form is handled");
}

static bool hasAtomicAdd(QualType Type) {
  return llvm::any_of(
      std::array{BuiltinType::Int, BuiltinType::UInt, BuiltinType::ULongLong,
                 BuiltinType::Float, BuiltinType::Double},
      [&](auto Kind) { return Type->isSpecificBuiltinType(Kind); });
}

bool Interpreter::isPatchedToAtomic(const Expr *E) {
  bool Found =
      Edits && E && llvm::any_of(Edits->Atomics, [&](const Expr *Target) {
        return sameText(E, Target);
      });
  PatchFailed |= Found && !hasAtomicAdd(E->getType());
  return Found;
}

bool Interpreter::isPatchedToContinue(const ReturnStmt *S) {
  bool Found = Edits && llvm::any_of(Edits->Continues, [&](const Stmt *Target) {
                 return sameText(S, Target);
               });
  PatchFailed |= Found && !Top->Continue;
  return Found && Top->Continue;
}

bool Interpreter::isWidened(const VarDecl *Variable, Term Value) const {
  return Edits && ((Value->Type.Bits == 64 && !isa<ParmVarDecl>(Variable) &&
                    Variable->getType()->getContainedAutoType()) ||
                   llvm::any_of(Edits->Widenings, [&](const VarDecl *Target) {
                     return Target->getLocation() == Variable->getLocation();
                   }));
}

} // namespace cuda_index
