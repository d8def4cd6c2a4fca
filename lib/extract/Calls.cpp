#include "extract/Budgets.h"
#include "extract/Library.h"
#include "extract/Syntax.h"
#include "clang/AST/ASTLambda.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuda_index {

/// Finds the method that runs, if the object's class is known.
void Interpreter::devirtualize(Call &C, const Expr *Self) {
  const auto *Declared = cast<CXXMethodDecl>(C.Callee);
  const CXXMethodDecl *Actual = Declared->getDevirtualizedMethod(Self, false);
  llvm::SmallVector<Target, 1> Targets = targetsOf(C.This);
  const Object *Owner = Targets.size() == 1 && Targets[0].Offset->is(0)
                            ? Targets[0].Owner
                            : nullptr;
  if (const CXXRecordDecl *Class = Owner && Owner->HasExactType
                                       ? Owner->Type->getAsCXXRecordDecl()
                                       : nullptr)
    Actual = Declared->getCorrespondingMethodInClass(Class);
  // An override may expect `this` to point elsewhere in the object.
  if (Actual && (Actual == Declared || Owner)) {
    C.Callee = Actual;
    C.IsVirtual = false;
  }
}

Term Interpreter::call(const CallExpr *E) {
  if (isLaunch(E))
    return launch(E);
  Call C{E, E->getDirectCallee(), nullptr, {}, {E->getArgs(), E->getNumArgs()}};
  const Expr *Self = nullptr;
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
  if (const auto *Member =
          dyn_cast<MemberExpr>(E->getCallee()->IgnoreParenImpCasts());
      Member && Method) {
    Self = Member->getBase();
    C.IsVirtual = Method->isVirtual() && !Member->hasQualifier();
  } else if (Method && isa<CXXOperatorCallExpr>(E) && !C.Sources.empty() &&
             !Method->isExplicitObjectMemberFunction()) {
    Self = C.Sources.front();
    C.Sources = C.Sources.drop_front();
    C.IsVirtual = Method->isVirtual();
  } else if (!C.Callee && !E->getCallee()->getType()->isPlaceholderType()) {
    llvm::SmallVector<Target, 1> Targets =
        Objects.locate(valueOf(E->getCallee()));
    if (Targets.size() == 1 && Targets[0].Owner)
      C.Callee = dyn_cast_or_null<FunctionDecl>(Targets[0].Owner->Declaration);
  }
  if (Self) {
    C.This = evaluate(Self);
    C.ThisType = Self->IgnoreParenImpCasts()->getType();
    if (C.ThisType->isPointerType())
      C.ThisType = C.ThisType->getPointeeType();
  }
  if (C.IsVirtual)
    devirtualize(C, Self);
  return invoke(C);
}

Term Interpreter::construct(const CXXConstructExpr *E) {
  const CXXConstructorDecl *Constructor = E->getConstructor();
  QualType Type = E->getType();
  if (Constructor->isCopyOrMoveConstructor() &&
      (Constructor->isTrivial() || isLibrary(Constructor))) {
    Term Copy = copyOf(evaluate(E->getArg(0)), Type, E->getArg(0));
    if (!Constructor->isTrivial())
      unshareElements(*this, Copy, Type);
    return Copy;
  }
  Term Whole = temporary(
      Type, E->requiresZeroInitialization() ? Pool.constant(0) : nullptr);
  if (Constructor->isTrivial() || (Type->isArrayType() && !OnDevice))
    return Whole;
  // One element shows what the constructor does to other memory.
  const QualType Element = Context.getBaseElementType(Type);
  Call C{E,
         Constructor,
         Type->isArrayType() ? temporary(Element) : Whole,
         Element,
         {E->getArgs(), E->getNumArgs()}};
  invoke(C);
  if (Type->isArrayType())
    return temporary(Type);
  return Whole;
}

Term Interpreter::invoke(Call &C) {
  for (const Expr *Source : C.Sources)
    C.Arguments.push_back(evaluate(Source));
  if (!step())
    return unknownResult(C.Whole, {}, 0);
  auto Unfollowed = [&] {
    Term Result = opaqueCall(C, trait::Unsure);
    noteUnfollowed(C.Whole, C.IsVirtual ? nullptr : C.Callee);
    // It may use an address that earlier such code has kept.
    for (auto [Pointer, Pointee] : Lent)
      escape(Pointer, Pointee, {unsure(Context.LongTy)});
    for (auto [Source, Value] : llvm::zip_equal(C.Sources, C.Arguments))
      if (OnDevice && Source->isPRValue() &&
          Source->getType()->isPointerType() && Value->Kind == Op::Symbol)
        Lent.insert({Value, Source->getType()->getPointeeType()});
    return Result;
  };
  if (!C.Callee)
    return Unfollowed();
  if (C.Callee->isNoReturn()) {
    terminate();
    return unknownResult(C.Whole, {}, 0);
  }
  C.Names = Shared.Names.namesOf(C.Callee, C.ThisType);
  if (Term Result = modelCommonCall(*this, C))
    return Result;
  if (Term Result = modelCall(C))
    return Result;
  if (Term Result = tryToInline(C))
    return Result;
  if (Term Known = C.Callee->isConstexpr() && C.Whole->isPRValue()
                       ? constantOf(C.Whole)
                       : nullptr)
    return Known;
  return isSystemFunction(C.Callee) ? unlistedCall(C) : Unfollowed();
}

Term Interpreter::tryToInline(const Call &C) {
  assert(C.Arguments.size() == C.size() && "each argument has a value");
  const FunctionDecl *Definition = C.Callee->getDefinition();
  return !C.IsVirtual && !isLibrary(C.Callee) && Definition &&
                 mayInline(Definition)
             ? inlineCall(C, Definition)
             : nullptr;
}

bool Interpreter::mayInline(const FunctionDecl *Definition) const {
  if (Definition->isInvalidDecl() || Definition->isDependentContext() ||
      llvm::any_of(Stack,
                   [&](const Frame *F) { return F->Function == Definition; }))
    return false;
  if (Stack.size() > budget::CallDepth || Nesting > budget::NestingWithCalls ||
      Steps > budget::StepsWithCalls ||
      (Steps > budget::StepsWithCostlyCalls &&
       Costs.lookup(Definition) > budget::CheapCall))
    return false;
  return isWorthInlining(Definition);
}

void Interpreter::bindCaptures(const CXXMethodDecl *Operator, Frame &Into) {
  const CXXRecordDecl *Closure = Operator->getParent();
  Term Self = std::exchange(Into.This, nullptr);
  for (auto [Capture, Field] :
       llvm::zip(Closure->captures(), Closure->fields())) {
    Term Address = offsetBy(Self, Types.offsetOf(Field));
    if (Field->getType()->isReferenceType() ||
        (Capture.capturesThis() && Field->getType()->isPointerType()))
      Address = load(Address, Field->getType(), nullptr);
    if (Capture.capturesThis())
      Into.This = Address;
    else if (Capture.capturesVariable())
      Into.Variables[Capture.getCapturedVar()] = Address;
  }
}

void Interpreter::initializeMembers(const CXXConstructorDecl *Constructor) {
  for (const CXXCtorInitializer *Init : Constructor->inits()) {
    const Expr *Source = Init->getInit();
    int64_t Offset = 0;
    QualType Type = Source->getType();
    if (const IndirectFieldDecl *Nested = Init->getIndirectMember()) {
      for (const NamedDecl *Link : Nested->chain())
        if (const auto *Field = dyn_cast<FieldDecl>(Link))
          Offset += Types.offsetOf(Field);
    } else if (const FieldDecl *Field = Init->getMember()) {
      Offset = Types.offsetOf(Field);
      Type = Field->getType();
    } else if (Init->isBaseInitializer()) {
      Offset = Types.offsetOf(Init->getBaseClass()->getAsCXXRecordDecl(),
                              Constructor->getParent());
    }
    Term Value = evaluate(Source);
    const CXXRecordDecl *Record = Type->getAsCXXRecordDecl();
    if (!Record || !Record->hasDefinition() || !Record->isEmpty())
      store(offsetBy(Top->This, Offset), Type, Value, Source);
  }
}

Term Interpreter::inlineCall(const Call &C, const FunctionDecl *Definition) {
  QualType Type = Definition->getReturnType();
  Frame Inner;
  Inner.Function = Definition;
  Inner.Caller = siteOf(C.Whole);
  Inner.This = C.This;
  Inner.Result = Type->isVoidType() ? nullptr : temporary(Type);
  Inner.Return = {Here.depth(), Pool.boolean(false)};
  if (isLambdaCallOperator(Definition) && C.This)
    bindCaptures(cast<CXXMethodDecl>(Definition), Inner);
  for (auto [Parameter, Value] :
       llvm::zip(Definition->parameters(), C.Arguments))
    bind(Parameter, Value, Inner);

  const unsigned Lost = Losses;
  const int64_t FirstStep = Steps;
  const Records::Sizes Before = Recorded.sizes();
  {
    llvm::SaveAndRestore Enter(Top, &Inner);
    llvm::SaveAndRestore Unpatched(InFormula,
                                   static_cast<const Expr *>(nullptr));
    Stack.push_back(Top);
    Entered.insert(Definition);
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Definition))
      initializeMembers(Constructor);
    execute(Definition->getBody());
    Stack.pop_back();
  }
  Costs[Definition] = Steps - FirstStep;
  // What stopped the callee need not stop its caller. The launches that it has
  // made are true, but half of a kernel's accesses would mislead.
  if (Failure && Steps <= budget::Steps) {
    Failure = nullptr;
    if (OnDevice)
      Recorded.cutBackTo(Before);
    rejoin(Inner.Return, true);
    return nullptr;
  }
  rejoin(Inner.Return, Lost == Losses);
  if (!Inner.Result || isAggregate(Type))
    return Inner.Result ? Inner.Result : Pool.constant(0);
  return load(Inner.Result, Type, C.Whole);
}

Term Interpreter::opaqueCall(const Call &C, uint32_t Traits) {
  llvm::SmallVector<Term, 8> Operands;
  llvm::SmallVector<std::pair<Term, QualType>, 4> Pointers, Copies;
  auto Copy = [&](Term Value, QualType Type) {
    Operands.push_back(isAggregate(Type) ? contentsOf(Value, Type) : Value);
    if (isAggregate(Type))
      Copies.emplace_back(Value, Type.withConst());
  };
  // A library function only reads what it takes by constant reference.
  auto Refer = [&](Term Address, QualType Type, const Expr *Source) {
    if (!OnDevice || Traits == trait::Unsure || !Type.isConstQualified() ||
        Type->isArrayType())
      Pointers.emplace_back(Address, Type);
    else
      Copy(isAggregate(Type) ? copyOf(Address, Type, Source)
                             : load(Address, Type, Source),
           Type);
  };
  if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
      Method && C.This && Method->isImplicitObjectMemberFunction())
    Refer(C.This, Method->getFunctionObjectParameterType(), C.Whole);
  for (auto [Source, Value] : llvm::zip_equal(C.Sources, C.Arguments)) {
    QualType Type = Source->getType();
    if (Source->isGLValue())
      Refer(Value, Type, Source);
    else if (Type->isPointerType())
      Pointers.emplace_back(Value, Type->getPointeeType());
    else
      Copy(Value, Type);
  }
  const size_t Numbers = Operands.size();
  for (auto [Pointer, Pointee] : Pointers)
    Operands.push_back(contentsOf(Pointer, Pointee));
  Term Effect = Pool.opaque(tagOf(C.Callee), Int64, Operands, Traits);
  for (auto [Pointer, Pointee] :
       llvm::concat<std::pair<Term, QualType>>(Pointers, Copies))
    escape(Pointer, Pointee, {Effect});
  if (!C.Whole->isPRValue() || isAggregate(C.type()))
    return unknownResult(C.Whole, {Effect}, 0);
  return opaqueResult(C.Whole, C.type(), ArrayRef(Operands).take_front(Numbers),
                      Effect);
}

Term Interpreter::argumentValue(const Call &C, unsigned Index) {
  const Expr *Source = C.Sources[Index];
  if (Source->isPRValue())
    return C.Arguments[Index];
  return isAggregate(Source->getType())
             ? copyOf(C.Arguments[Index], Source->getType(), Source)
             : marked(Source,
                      load(C.Arguments[Index], Source->getType(), Source));
}

Term Interpreter::resultOf(const Call &C, Term Value) {
  if (C.type()->isIntegralOrEnumerationType())
    Value = Pool.cast(Value, Types.intTypeOf(C.type()));
  return C.Whole->isPRValue() ? Value : temporary(C.type(), Value);
}

Term Interpreter::aggregateOf(QualType Type, ArrayRef<Term> Members) {
  ArrayRef<Leaf> Leaves = Types.leavesOf(Type);
  if (!isAggregate(Type) || Leaves.size() != Members.size())
    return nullptr;
  Term Whole = temporary(Type);
  for (auto [Part, Value] : llvm::zip(Leaves, Members))
    store(offsetBy(Whole, Part.Offset), Part.Type,
          Pool.cast(Value, Types.intTypeOf(Part.Type)), nullptr);
  return Whole;
}

} // namespace cuda_index
