#include "extract/Interpreter.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuda_index {

static std::optional<Op> operationOf(BinaryOperatorKind Kind) {
  static constexpr std::pair<BinaryOperatorKind, Op> Table[] = {
      {BO_Add, Op::Add}, {BO_Sub, Op::Sub}, {BO_Mul, Op::Mul},
      {BO_Div, Op::Div}, {BO_Rem, Op::Rem}, {BO_Shl, Op::Shl},
      {BO_Shr, Op::Shr}, {BO_And, Op::And}, {BO_Or, Op::Or},
      {BO_Xor, Op::Xor}};
  for (auto [Source, Operation] : Table)
    if (Source == Kind)
      return Operation;
  return std::nullopt;
}

static bool hasTag(Term T, OpaqueTag Tag) {
  return T->Kind == Op::Opaque && T->Tag == Tag;
}

Term Interpreter::advance(Term Pointer, QualType Pointee, Term Count,
                          Op Direction) {
  Term Bytes = Pool.mul(Pool.wide(Count), Pool.constant(Types.sizeOf(Pointee)));
  return Pool.binary(Direction, Pointer, Bytes);
}

Term Interpreter::integerOperation(Op Kind, Term Left, Term Right) {
  // The operands differ in width only after a patch.
  if (Right->Type.Bits > Left->Type.Bits && Kind != Op::Shl && Kind != Op::Shr)
    Left = Pool.cast(Left, Right->Type);
  // `a < n & b < m` is as good a guard as `&&`.
  if ((Kind == Op::And || Kind == Op::Or) && bare(Left)->Type == Bool &&
      bare(Right)->Type == Bool)
    return Pool.cast(Pool.binary(Kind == Op::And ? Op::Both : Op::Either,
                                 Pool.cast(Left, Bool), Pool.cast(Right, Bool)),
                     Left->Type);
  return Pool.binary(Kind, Left, Right);
}

/// Whole numbers and their quotients stay exact, for `ceil(n / 256.0)`.
Term Interpreter::realOperation(BinaryOperatorKind Kind, Term Left,
                                Term Right) {
  if (hasTag(Left, RealTag) && hasTag(Right, RealTag) && !OnDevice) {
    Term L = Left->operand(0), R = Right->operand(0);
    if (Kind == BO_Div)
      return Pool.opaque(RatioTag, Int64, {L, R});
    if (std::optional<Op> Operation = operationOf(Kind))
      return Pool.opaque(RealTag, Int64, {Pool.binary(*Operation, L, R)});
  }
  Term Result =
      Pool.opaque(OperatorTag, Int64, {Pool.constant(Kind), Left, Right});
  return BinaryOperator::isComparisonOp(Kind)
             ? unknown(Context.BoolTy, this, {Result})
             : Result;
}

Term Interpreter::ceilingQuotient(Term Whole, Term Part) {
  return Pool.binary(
      Op::Div, Pool.sub(Pool.add(Whole, Part), Pool.constant(1, Whole->Type)),
      Part);
}

/// Whether \p Whole surely has no more than \p Bits significant bits.
static bool fitsIn(unsigned Bits, Term Whole) {
  constexpr unsigned ThreadBits = 11;
  if (Whole->IsConstant)
    return llvm::isIntN(Bits + 1, Whole->Value) ||
           llvm::isPowerOf2_64(Whole->Value);
  Term Source = bare(Whole);
  return (Source->Kind == Op::Symbol && Source->has(trait::ThreadIdx)
              ? ThreadBits
              : Source->Type.Bits) <= Bits;
}

/// A `float` holds 24 bits of an integer, so two threads' positions can round
/// to one. Sizes on the host are taken to fit, as in `ceil(n / 256.0f)`.
Term Interpreter::roundedTo(QualType Type, Term Real) {
  if (!OnDevice || !hasTag(Real, RealTag) || !Type->isRealFloatingType())
    return Real;
  unsigned Bits =
      llvm::APFloat::semanticsPrecision(Context.getFloatTypeSemantics(Type));
  if (Bits >= 32 || fitsIn(Bits, Real->operand(0)))
    return Real;
  return Pool.opaque(OperatorTag, Int64, {Pool.constant(Bits), Real});
}

Term Interpreter::convertNumber(Term Value, QualType From, QualType To) {
  bool FromWhole = From->isIntegralOrEnumerationType();
  if (!To->isIntegralOrEnumerationType())
    return roundedTo(To, FromWhole
                             ? Pool.opaque(RealTag, Int64, {Pool.wide(Value)})
                             : Value);
  IntType Type = Types.intTypeOf(To);
  if (FromWhole)
    return Pool.cast(Value, Type);
  if (hasTag(Value, RealTag))
    return Pool.cast(Value->operand(0), Type);
  if (hasTag(Value, RatioTag) && Type != Bool)
    return Pool.cast(Pool.binary(Op::Div, Value->operand(0), Value->operand(1)),
                     Type);
  return unknown(To, this, {Value});
}

Term Interpreter::distanceBetween(Term Left, Term Right, bool OnlyConstant) {
  llvm::SmallVector<Target, 1> To = Objects.locate(Left),
                               From = Objects.locate(Right);
  if (To.size() != 1 || From.size() != 1 || !To[0].Owner ||
      To[0].Owner != From[0].Owner)
    return nullptr;
  Term Distance = Pool.sub(To[0].Offset, From[0].Offset);
  return Distance->IsConstant || !OnlyConstant ? Distance : nullptr;
}

Term Interpreter::arithmetic(BinaryOperatorKind Kind, Term Left,
                             QualType LeftType, Term Right,
                             QualType RightType) {
  auto IsWord = [](QualType Type) {
    return Type->isIntegralOrEnumerationType() || Type->isPointerType() ||
           Type->isNullPtrType();
  };
  if (!IsWord(LeftType) || !IsWord(RightType))
    return realOperation(Kind, Left, Right);
  if (LeftType->isPointerType() && RightType->isPointerType())
    if (Term Distance = distanceBetween(Left, Right)) {
      Left = Distance;
      Right = Pool.constant(0);
    }
  switch (Kind) {
  case BO_LT:
    return integerOperation(Op::Less, Left, Right);
  case BO_GT:
    return integerOperation(Op::Less, Right, Left);
  case BO_LE:
    return Pool.negate(integerOperation(Op::Less, Right, Left));
  case BO_GE:
    return Pool.negate(integerOperation(Op::Less, Left, Right));
  case BO_EQ:
    return integerOperation(Op::Equal, Left, Right);
  case BO_NE:
    return Pool.negate(integerOperation(Op::Equal, Left, Right));
  default:
    break;
  }
  std::optional<Op> Operation = operationOf(Kind);
  if (!Operation)
    return unsure(LeftType);
  if (LeftType->isPointerType() && RightType->isPointerType())
    return Pool.binary(Op::Div, Pool.sub(Left, Right),
                       Pool.constant(Types.sizeOf(LeftType->getPointeeType())));
  if (LeftType->isPointerType())
    return advance(Left, LeftType->getPointeeType(), Right, *Operation);
  if (RightType->isPointerType())
    return advance(Right, RightType->getPointeeType(), Left, *Operation);
  return integerOperation(*Operation, Left, Right);
}

Term Interpreter::logical(const BinaryOperator *E) {
  bool IsAnd = E->getOpcode() == BO_LAnd;
  Term Left = conditionOf(E->getLHS()), Right = Pool.boolean(IsAnd);
  branch(
      IsAnd ? Left : Pool.negate(Left),
      [&] { Right = conditionOf(E->getRHS()); }, [] {});
  return IsAnd ? Pool.both(Left, Right) : Pool.either(Left, Right);
}

Term Interpreter::assign(const BinaryOperator *E) {
  const Expr *Destination = E->getLHS();
  QualType Type = Destination->getType();
  Term Value = evaluate(E->getRHS());
  Term Address = evaluate(Destination);
  IntType Stored = Types.intTypeOf(Type);
  bool Idempotent = false;
  if (const auto *Compound = dyn_cast<CompoundAssignOperator>(E)) {
    QualType Working = Compound->getComputationLHSType();
    BinaryOperatorKind Kind =
        BinaryOperator::getOpForCompoundAssignment(E->getOpcode());
    Term Old = load(Address, Type, Destination);
    if (Old->Type.Bits > Stored.Bits && Stored != Bool)
      Stored = Old->Type;
    else if (!Type->isPointerType())
      Old = convertNumber(Old, Type, Working);
    Value = arithmetic(Kind, Old, Working, Value, E->getRHS()->getType());
    if (!Working->isIntegralOrEnumerationType() && !Type->isPointerType())
      Value = convertNumber(Value, Working, Type);
    Idempotent = Kind == BO_Or || Kind == BO_And;
  }
  if (Type->isIntegralOrEnumerationType())
    Value = Pool.cast(Value, Stored);
  llvm::SaveAndRestore Storing(IsIdempotent, Idempotent);
  store(Address, Type, Value, E);
  return Address;
}

/// `x / m`, `x % m` or `x - x / m * n`.
static bool isDivision(Term T) {
  if (T->Kind != Op::Sub)
    return T->Kind == Op::Div || T->Kind == Op::Rem;
  Term Product = bare(T->operand(1));
  return Product->Kind == Op::Mul &&
         llvm::any_of(Product->operands(), [&](Term Factor) {
           return bare(Factor)->Kind == Op::Div &&
                  bare(bare(Factor)->operand(0)) == bare(T->operand(0));
         });
}

Term Interpreter::binary(const BinaryOperator *E) {
  if (E->isAssignmentOp())
    return assign(E);
  if (E->isLogicalOp())
    return logical(E);
  size_t FirstWidened = Widened.size();
  Term Left = evaluate(E->getLHS());
  Term Right = evaluate(E->getRHS());
  if (E->isCommaOp())
    return E->isPRValue() ? marked(E, Right) : Right;
  if (E->isPtrMemOp())
    return unknownResult(E, {Left, Right}, trait::Unsure);
  // An address, or a constant such as `sizeof(T)`, widens by accident.
  bool ByLeft = Left->IsConstant || Left->IsPointer;
  if ((ByLeft || Right->IsConstant || Right->IsPointer) &&
      Widened.size() > FirstWidened &&
      isa<ImplicitCastExpr>(ByLeft ? E->getRHS() : E->getLHS()) &&
      bare(Widened.back()) == bare(ByLeft ? Right : Left))
    Widened.pop_back();
  Term Result =
      marked(E, arithmetic(E->getOpcode(), Left, E->getLHS()->getType(), Right,
                           E->getRHS()->getType()));
  if (((!OnDevice || Left->has(trait::Varying)) &&
       isDivision(unmarked(Result))) ||
      (!OnDevice && llvm::is_contained({Op::Mul, Op::And}, bare(Result)->Kind)))
    Divisions.push_back(Result);
  return Result;
}

/// `&tile[y][x]` may go on to walk the whole array.
static Term withoutRowLimit(TermPool &Pool, Term Element) {
  if (Element->Kind != Op::Add || Element->operand(0)->Kind != Op::Within)
    return Element;
  return Pool.add(Element->operand(0)->operand(0), Element->operand(1));
}

Term Interpreter::unary(const UnaryOperator *E) {
  const Expr *Source = E->getSubExpr();
  QualType Type = Source->getType();
  Term Operand = evaluate(Source);
  bool IsWhole = Type->isIntegralOrEnumerationType();
  switch (E->getOpcode()) {
  case UO_AddrOf:
    if (const auto *Element =
            dyn_cast<ArraySubscriptExpr>(Source->IgnoreParens());
        Element &&
        isa<ArraySubscriptExpr>(Element->getBase()->IgnoreParenImpCasts()))
      return withoutRowLimit(Pool, Operand);
    // So may `&accessor[n][0]`.
    if (const auto *Element =
            dyn_cast<CXXOperatorCallExpr>(Source->IgnoreParens());
        Element && Element->getNumArgs() == 2 &&
        isa<IntegerLiteral>(Element->getArg(1)->IgnoreParenImpCasts()))
      return withoutLimits(Pool, Operand);
    return Operand;
  case UO_LNot:
    return Pool.negate(Pool.cast(Operand, Bool));
  case UO_Minus:
    return IsWhole
               ? marked(E, Pool.sub(Pool.constant(0, Operand->Type), Operand))
               : realOperation(BO_Sub, Pool.constant(0), Operand);
  case UO_Not:
    return marked(E, Pool.sub(Pool.constant(-1, Operand->Type), Operand));
  case UO_PreInc:
  case UO_PreDec:
  case UO_PostInc:
  case UO_PostDec: {
    Term Old = load(Operand, Type, Source);
    store(Operand, Type,
          arithmetic(E->isIncrementOp() ? BO_Add : BO_Sub, Old, Type,
                     Pool.constant(1, IsWhole ? Old->Type : Int32),
                     Context.IntTy),
          E);
    return E->isPrefix() ? Operand : Old;
  }
  default:
    return Operand;
  }
}

} // namespace cuda_index
