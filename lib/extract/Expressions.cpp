#include "extract/Interpreter.h"
#include "extract/Syntax.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace cuda_index {

Term Interpreter::evaluate(const Expr *E) {
  if (!step())
    return Pool.opaque(TupleTag,
                       E->isPRValue() && !E->getType().isNull()
                           ? Types.intTypeOf(E->getType())
                           : Int64,
                       {});
  llvm::SaveAndRestore Deeper(Nesting, Nesting + 1);
  if (isBroken(E))
    return recover(E, E->isPRValue() || E->getType().isNull()
                          ? E->getType()
                          : Context.getLValueReferenceType(Context.CharTy));
  if (Term Replaced = Edits ? patched(E) : nullptr)
    return Replaced;
  return dispatch(E);
}

Term Interpreter::valueOf(const Expr *E) {
  if (isBroken(E) && step())
    return recover(E, E->getType());
  Term Value = evaluate(E);
  if (E->isPRValue() || isBroken(E) || isAggregate(E->getType()) ||
      E->getType()->isFunctionType())
    return Value;
  return marked(E, load(Value, E->getType(), E));
}

Term Interpreter::conditionOf(const Expr *E) {
  return Here.decide(Pool.cast(valueOf(E), Bool));
}

Term Interpreter::marked(const Expr *E, Term Value) {
  if (!E->getType()->isIntegralOrEnumerationType() || Value->IsPointer ||
      (Value->Type == Bool && !isa<BinaryOperator>(E)) ||
      (Value->Type == Bool && Value->IsConstant))
    return Value;
  return Pool.mark(siteOf(E), Value);
}

Term Interpreter::constantOf(const Expr *E) {
  Expr::EvalResult Result;
  if (E->isValueDependent() || E->containsErrors() ||
      !E->getType()->isIntegralOrEnumerationType() ||
      !E->EvaluateAsInt(Result, Context))
    return nullptr;
  return Pool.constant(Result.Val.getInt().extOrTrunc(64).getSExtValue(),
                       Types.intTypeOf(E->getType()));
}

Term Interpreter::unknownResult(const Expr *E, ArrayRef<Term> Operands,
                                uint32_t Traits) {
  if (!E->isPRValue())
    return unknown(Context.getPointerType(E->getType()), nullptr, Operands,
                   Traits);
  Term Value = unknown(E->getType(), nullptr, Operands, Traits);
  if (!isAggregate(E->getType()))
    return Value;
  // On the host its members become inputs, such as `gridFor(n).x`.
  Term Whole = temporary(E->getType(), Value);
  if (!OnDevice)
    Pool.rename(Whole, shortTextOf(E, Context));
  return Whole;
}

/// For `threadIdx.y` and its like, what Interpreter::builtin takes.
static std::optional<unsigned> builtinReadBy(const PseudoObjectExpr *E) {
  const auto *Property =
      dyn_cast<MSPropertyRefExpr>(E->getSyntacticForm()->IgnoreParens());
  if (!Property)
    return std::nullopt;
  std::optional<unsigned> First =
      firstBuiltinOf(Property->getBaseExpr()->getType());
  unsigned Axis = nameOf(Property->getPropertyDecl()).back() - 'x';
  return First && Axis < 3 ? std::optional(*First + Axis) : std::nullopt;
}

Term Interpreter::dispatch(const Expr *E) {
  switch (E->getStmtClass()) {
  case Stmt::ParenExprClass:
    return evaluate(cast<ParenExpr>(E)->getSubExpr());
  case Stmt::ExprWithCleanupsClass:
    return evaluate(cast<FullExpr>(E)->getSubExpr());
  case Stmt::CXXBindTemporaryExprClass:
    if (OnDevice && destructorRunsCode(E->getType()))
      giveUp("the destructor of a temporary");
    return evaluate(cast<CXXBindTemporaryExpr>(E)->getSubExpr());
  case Stmt::CXXDefaultArgExprClass:
    return evaluate(cast<CXXDefaultArgExpr>(E)->getExpr());
  case Stmt::CXXDefaultInitExprClass:
    return evaluate(cast<CXXDefaultInitExpr>(E)->getExpr());
  case Stmt::CompoundLiteralExprClass:
    return evaluate(cast<CompoundLiteralExpr>(E)->getInitializer());
  case Stmt::CXXRewrittenBinaryOperatorClass:
    return evaluate(cast<CXXRewrittenBinaryOperator>(E)->getSemanticForm());
  case Stmt::ConstantExprClass:
    if (Term Known = E->isPRValue() ? constantOf(E) : nullptr)
      return Known;
    return evaluate(cast<FullExpr>(E)->getSubExpr());
  case Stmt::SubstNonTypeTemplateParmExprClass:
    return evaluate(cast<SubstNonTypeTemplateParmExpr>(E)->getReplacement());
  case Stmt::IntegerLiteralClass:
    return marked(
        E,
        Pool.constant(
            cast<IntegerLiteral>(E)->getValue().zextOrTrunc(64).getSExtValue(),
            Types.intTypeOf(E->getType())));
  case Stmt::FloatingLiteralClass: {
    llvm::APSInt Whole(64, false);
    bool IsExact = false;
    const llvm::APFloat Value = cast<FloatingLiteral>(E)->getValue();
    Value.convertToInteger(Whole, llvm::APFloat::rmTowardZero, &IsExact);
    return IsExact ? Pool.opaque(RealTag, Int64,
                                 {Pool.constant(Whole.getExtValue())})
                   : Pool.opaque(OperatorTag, Int64,
                                 {Pool.constant(Value.bitcastToAPInt()
                                                    .zextOrTrunc(64)
                                                    .getSExtValue())});
  }
  case Stmt::CXXNullPtrLiteralExprClass:
  case Stmt::GNUNullExprClass:
    return Pool.constant(0);
  case Stmt::ImplicitValueInitExprClass:
  case Stmt::CXXScalarValueInitExprClass:
    return isAggregate(E->getType())
               ? temporary(E->getType(), Pool.constant(0))
               : Pool.constant(0, Types.intTypeOf(E->getType()));
  // Not null, and different for each text: `get("w")` is not `get("h")`.
  case Stmt::StringLiteralClass:
    return Pool.constant(static_cast<int64_t>(
        llvm::xxh3_64bits(cast<StringLiteral>(E)->getBytes()) >> 16 | 1));
  case Stmt::PredefinedExprClass:
    return Pool.constant(1);
  case Stmt::DeclRefExprClass: {
    const ValueDecl *Declaration = cast<DeclRefExpr>(E)->getDecl();
    if (!isa<EnumConstantDecl>(Declaration))
      return addressOf(Declaration);
    break;
  }
  case Stmt::CXXThisExprClass:
    return Top->This ? Top->This : unsure(E->getType());
  case Stmt::MemberExprClass:
    return member(cast<MemberExpr>(E));
  case Stmt::ArraySubscriptExprClass:
    return subscript(cast<ArraySubscriptExpr>(E));
  case Stmt::UnaryOperatorClass:
    return unary(cast<UnaryOperator>(E));
  case Stmt::BinaryOperatorClass:
  case Stmt::CompoundAssignOperatorClass:
    return binary(cast<BinaryOperator>(E));
  case Stmt::ConditionalOperatorClass:
  case Stmt::BinaryConditionalOperatorClass:
    return choose(cast<AbstractConditionalOperator>(E));
  case Stmt::MaterializeTemporaryExprClass: {
    Term Value = evaluate(cast<MaterializeTemporaryExpr>(E)->getSubExpr());
    return isAggregate(E->getType()) ? Value : temporary(E->getType(), Value);
  }
  case Stmt::InitListExprClass: {
    const auto *List = cast<InitListExpr>(E);
    return List->isTransparent() ? evaluate(List->getInit(0))
                                 : initializerList(E, List->inits());
  }
  case Stmt::CXXParenListInitExprClass:
    return initializerList(E, cast<CXXParenListInitExpr>(E)->getInitExprs());
  case Stmt::CXXStdInitializerListExprClass: {
    const Expr *Items = cast<CXXStdInitializerListExpr>(E)->getSubExpr();
    const auto *Array = Context.getAsConstantArrayType(Items->getType());
    Term First = evaluate(Items);
    if (Term List = aggregateOf(
            E->getType(),
            {First,
             Pool.constant(Array ? Array->getSize().getSExtValue() : 0)}))
      return List;
    return unknownResult(E, {}, trait::Unsure);
  }
  case Stmt::ArrayInitLoopExprClass:
    return copyOf(
        evaluate(cast<ArrayInitLoopExpr>(E)->getCommonExpr()->getSourceExpr()),
        E->getType(), E);
  case Stmt::CXXInheritedCtorInitExprClass:
    return inheritedConstruction(cast<CXXInheritedCtorInitExpr>(E));
  case Stmt::CXXNewExprClass:
    return allocation(cast<CXXNewExpr>(E));
  case Stmt::CXXDeleteExprClass:
    return evaluate(cast<CXXDeleteExpr>(E)->getArgument());
  case Stmt::LambdaExprClass:
    return closure(cast<LambdaExpr>(E));
  case Stmt::CXXConstructExprClass:
  case Stmt::CXXTemporaryObjectExprClass:
    return construct(cast<CXXConstructExpr>(E));
  case Stmt::OpaqueValueExprClass: {
    const auto *Bound = cast<OpaqueValueExpr>(E);
    if (Term Known = BoundValues.lookup(Bound))
      return Known;
    break;
  }
  case Stmt::PseudoObjectExprClass:
    if (std::optional<unsigned> Index =
            builtinReadBy(cast<PseudoObjectExpr>(E)))
      if (Term Value = builtin(*Index))
        return marked(E, Value);
    break;
  case Stmt::StmtExprClass: {
    const CompoundStmt *Body = cast<StmtExpr>(E)->getSubStmt();
    for (const Stmt *S : Body->body())
      if (const auto *Last = dyn_cast<Expr>(S); Last && S == Body->body_back())
        return evaluate(Last);
      else
        execute(S);
    return Pool.constant(0);
  }
  case Stmt::CXXThrowExprClass:
    terminate();
    return Pool.constant(0);
  default:
    if (const auto *Cast = dyn_cast<CastExpr>(E))
      return convert(Cast);
    if (const auto *Invocation = dyn_cast<CallExpr>(E))
      return marked(E, call(Invocation));
  }
  if (Term Known = E->isPRValue() ? constantOf(E) : nullptr)
    return marked(E, Known);
  if (OnDevice && E->HasSideEffects(Context))
    giveUp("an expression that is not modelled");
  return unknownResult(E, {}, trait::Unsure);
}

Term Interpreter::member(const MemberExpr *E) {
  Term Base = evaluate(E->getBase());
  const auto *Field = dyn_cast<FieldDecl>(E->getMemberDecl());
  if (isa<EnumConstantDecl>(E->getMemberDecl()))
    if (Term Known = constantOf(E))
      return Known;
  if (!Field)
    return addressOf(E->getMemberDecl());
  // Bit-fields share bytes, which the memory model cannot tell apart.
  if (Field->isBitField()) {
    Term StandIn = temporary(Field->getType(), unsure(Field->getType()));
    Objects.locate(StandIn)[0].Owner->BitFieldOf = Base;
    for (const Target &Whole : targetsOf(Base))
      if (Whole.Owner->Where != Space::Private)
        escapeArray(*Whole.Owner, /*MayStore=*/false);
    return StandIn;
  }
  Term Address = offsetBy(Base, Types.offsetOf(Field));
  return Field->getType()->isReferenceType()
             ? load(Address, Field->getType(), E)
             : Address;
}

Term Interpreter::subscript(const ArraySubscriptExpr *E) {
  const Expr *Base = E->getBase();
  // One of GCC's vectors is subscripted where it lies.
  if (!Base->getType()->isPointerType() &&
      !(Base->getType()->isVectorType() && Base->isGLValue()))
    return unknownResult(E, {}, trait::Unsure);
  Term Pointer = evaluate(Base);
  // `tile[0][i]` is an idiom for walking the whole array.
  if (const auto *Row =
          dyn_cast<ArraySubscriptExpr>(Base->IgnoreParenImpCasts());
      Row && Context.getAsConstantArrayType(Row->getType()) &&
      !isa<IntegerLiteral>(Row->getIdx()->IgnoreParenImpCasts()))
    Pointer = Pool.binary(Op::Within, Pointer,
                          Pool.constant(Types.sizeOf(Row->getType())));
  return advance(Pointer, E->getType(), valueOf(E->getIdx()), Op::Add);
}

Term Interpreter::convertInteger(const CastExpr *E, Term Value) {
  const Expr *Source = E->getSubExpr();
  IntType From = Types.intTypeOf(Source->getType());
  IntType To = Types.intTypeOf(E->getType());
  const auto *Implicit = dyn_cast<ImplicitCastExpr>(E);
  // A patch widened the operand, so this conversion would not be there.
  if (Value->Type.Bits > From.Bits && Value->Type.Bits > To.Bits && Implicit &&
      !Implicit->isPartOfExplicitCast())
    return Value;
  // A variable has the width that its author chose for it.
  if (OnDevice && To.Bits == 64 && Value->Type.Bits == 32 &&
      Value->has(trait::Varying) &&
      !isa<DeclRefExpr>(Source->IgnoreParenImpCasts()))
    Widened.push_back(Value);
  return Pool.cast(Value, To);
}

Term Interpreter::convert(const CastExpr *E) {
  const Expr *Source = E->getSubExpr();
  QualType Type = E->getType();
  if (E->getCastKind() == CK_ToVoid)
    noteDiscarded(E);
  Term Value = evaluate(Source);
  switch (E->getCastKind()) {
  case CK_LValueToRValue:
  case CK_LValueToRValueBitCast:
    return isAggregate(Type)
               ? copyOf(Value, Type, Source)
               : marked(Source, load(Value, Source->getType(), Source));
  case CK_ArrayToPointerDecay:
    // A last member of one element often stands for many.
    if (const auto *Array = Context.getAsConstantArrayType(Source->getType());
        Array && isa<MemberExpr>(Source->IgnoreParens()) &&
        Array->getSize().ugt(1) && Value->IsPointer)
      return Pool.binary(Op::Within, Value,
                         Pool.constant(Types.sizeOf(Source->getType())));
    return Value;
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
  case CK_BaseToDerived: {
    bool Down = E->getCastKind() == CK_BaseToDerived;
    QualType Derived = Down ? Type : Source->getType();
    if (Derived->isPointerType())
      Derived = Derived->getPointeeType();
    int64_t Offset = 0;
    for (const CXXBaseSpecifier *Base : E->path())
      Offset += Types.offsetOf(
          Base->getType()->getAsCXXRecordDecl(),
          std::exchange(Derived, Base->getType())->getAsCXXRecordDecl());
    return offsetBy(Value, Down ? -Offset : Offset);
  }
  case CK_IntegralCast:
    Value = convertInteger(E, Value);
    break;
  case CK_IntegralToBoolean:
  case CK_PointerToBoolean:
  case CK_IntegralToPointer:
  case CK_PointerToIntegral:
  case CK_NullToPointer:
    Value = Pool.cast(Value, Types.intTypeOf(Type));
    break;
  case CK_IntegralToFloating:
  case CK_FloatingCast:
  case CK_FloatingToIntegral:
  case CK_FloatingToBoolean:
    Value = convertNumber(Value, Source->getType(), Type);
    break;
  default:
    if (isa<ExplicitCastExpr>(E) && E->isPRValue() &&
        Type->isIntegralOrEnumerationType())
      Value = Pool.cast(Value, Types.intTypeOf(Type));
    break;
  }
  return isa<ExplicitCastExpr>(E) && E->isPRValue() ? marked(E, Value) : Value;
}

Term Interpreter::choose(const AbstractConditionalOperator *E) {
  if (const auto *Short = dyn_cast<BinaryConditionalOperator>(E)) {
    Term Common = evaluate(Short->getCommon());
    BoundValues[Short->getOpaqueValue()] = Common;
  }
  Term Condition = conditionOf(E->getCond()), Then = nullptr, Else = nullptr;
  auto Arm = [&](const Expr *Source, Term &Result) {
    Term Value = evaluate(Source);
    Result = Here.dead() ? nullptr : Value;
  };
  branch(
      Condition, [&] { Arm(E->getTrueExpr(), Then); },
      [&] { Arm(E->getFalseExpr(), Else); });
  if (!Then || !Else)
    return Then ? Then : Else ? Else : Pool.constant(0);
  Term Result = Pool.select(Condition, Then, Else);
  return E->isPRValue() ? marked(E, Result) : Result;
}

Term Interpreter::initializerList(const Expr *E, ArrayRef<const Expr *> Items) {
  constexpr size_t MaxItems = 64;
  QualType Type = E->getType();
  if (!isAggregate(Type))
    return Items.size() == 1 ? evaluate(Items[0])
                             : Pool.constant(0, Types.intTypeOf(Type));
  if (Items.size() > MaxItems)
    return unknownResult(E, {}, trait::Unsure);

  llvm::SmallVector<Leaf, 8> Members;
  if (const ArrayType *Array = Context.getAsArrayType(Type)) {
    for (size_t I = 0; I < Items.size(); ++I)
      Members.push_back(
          {static_cast<int64_t>(I) * Types.sizeOf(Array->getElementType()),
           Array->getElementType()});
  } else if (const CXXRecordDecl *Record = Type->getAsCXXRecordDecl();
             Record && Record->hasDefinition()) {
    for (const CXXBaseSpecifier &Base : Record->bases())
      Members.push_back(
          {Types.offsetOf(Base.getType()->getAsCXXRecordDecl(), Record),
           Base.getType()});
    for (const FieldDecl *Field : Record->fields())
      if (!Field->isUnnamedBitField())
        Members.push_back({Types.offsetOf(Field), Field->getType()});
    if (Record->isUnion() && !Items.empty())
      Members = {{0, Items[0]->getType()}};
  }
  Term Whole = temporary(Type, Pool.constant(0));
  for (auto [Member, Item] : llvm::zip(Members, Items)) {
    // A default member initialiser may read the members before it.
    llvm::SaveAndRestore Inner(
        Top->This, isa<CXXDefaultInitExpr>(Item) ? Whole : Top->This);
    store(offsetBy(Whole, Member.Offset), Member.Type, evaluate(Item), E);
  }
  return Whole;
}

Term Interpreter::allocation(const CXXNewExpr *E) {
  QualType Type = E->getAllocatedType();
  const bool IsPlaced = E->getNumPlacementArgs() == 1 &&
                        E->getPlacementArg(0)->getType()->isPointerType();
  Term Address = IsPlaced ? evaluate(E->getPlacementArg(0)) : allocateNew(E);
  if (const Expr *Init = E->getInitializer(); Init && !E->isArray())
    store(Address, Type, evaluate(Init), E);
  return Address;
}

/// After `using Base::Base;`, a constructor hands its parameters on.
Term Interpreter::inheritedConstruction(const CXXInheritedCtorInitExpr *E) {
  Call C{E, E->getConstructor(), temporary(E->getType()), E->getType()};
  for (const ParmVarDecl *Parameter : Top->Function->parameters()) {
    QualType Type = Parameter->getType();
    C.Arguments.push_back(Type->isReferenceType() || isAggregate(Type)
                              ? addressOf(Parameter)
                              : load(addressOf(Parameter), Type, nullptr));
  }
  const FunctionDecl *Definition = C.Callee->getDefinition();
  if (isLibrary(C.Callee) || !mayInline(Definition) ||
      !inlineCall(C, Definition))
    giveUp("an expression that is not modelled");
  return C.This;
}

Term Interpreter::closure(const LambdaExpr *E) {
  Term Whole = temporary(E->getType());
  for (auto [Field, Init] :
       llvm::zip(E->getLambdaClass()->fields(), E->capture_inits()))
    if (Init)
      store(offsetBy(Whole, Types.offsetOf(Field)), Field->getType(),
            evaluate(Init), E);
  return Whole;
}

} // namespace cuda_index
