// Library functions that mean the same on the host and on the device.

#include "extract/Library.h"
#include "extract/Syntax.h"

using namespace clang;

namespace cuda_index {

/// Copy assignment, and the assignment operators of `half` and its like. On the
/// device, other library classes, such as atomics and iterators, are not plain
/// data.
static Term assignment(Interpreter &M, const Call &C) {
  static const NameTable<bool> Numbers{
      {"__half{,2}{,_raw} __nv_bfloat16{,2}{,_raw} "
       "__nv_fp8{,x2,x4}_{e4m3,e5m2,e8m0} __nv_fp6{,x2,x4}_{e2m3,e3m2} "
       "__nv_fp4{,x2,x4}_e2m1 {std,thrust,c10}::complex "
       "c10::{Half,BFloat16,Float8_e4m3fn,Float8_e5m2}",
       true}};
  OverloadedOperatorKind Operator = C.Callee->getOverloadedOperator();
  const auto *Method = dyn_cast<CXXMethodDecl>(C.Callee);
  if (!CXXOperatorCallExpr::isAssignmentOp(Operator) ||
      C.size() != (Method ? 1U : 2U) ||
      !(C.Callee->isTrivial() || isLibrary(C.Callee)))
    return nullptr;
  Term Address = Method ? C.This : C.Arguments[0];
  QualType Type =
      Method ? Method->getFunctionObjectParameterType() : C.typeOf(0);
  const bool Copies =
      C.Callee->isTrivial() || (!M.OnDevice && Method &&
                                (Method->isCopyAssignmentOperator() ||
                                 Method->isMoveAssignmentOperator()));
  if (!Address || !(Copies || Numbers.find(qualifiedNameOf(Type))))
    return nullptr;
  QualType Given = C.Sources.back()->getType();
  Term Value = M.argumentValue(C, C.size() - 1);
  if (Operator != OO_Equal || !M.Context.hasSameUnqualifiedType(Given, Type)) {
    llvm::SmallVector<Term, 2> Operands{
        isAggregate(Given) ? M.contentsOf(Value, Given) : Value};
    if (Operator != OO_Equal)
      Operands.push_back(M.contentsOf(M.copyOf(Address, Type, C.Whole), Type));
    Value =
        M.temporary(Type, M.Pool.opaque(M.tagOf(C.Callee), Int64, Operands));
  }
  M.store(Address, Type, Value, C.Whole);
  return Address;
}

/// The arguments as the result's type. None unless there are \p Count and all
/// are integers.
static llvm::SmallVector<Term, 3> integersOf(Interpreter &M, const Call &C,
                                             size_t Count) {
  llvm::SmallVector<Term, 3> Values;
  auto IsInteger = [](const Expr *E) { return E->getType()->isIntegerType(); };
  if (C.size() == Count && IsInteger(C.Whole) &&
      llvm::all_of(C.Sources, IsInteger))
    for (unsigned Index = 0; Index < Count; ++Index)
      Values.push_back(
          M.Pool.cast(M.argumentValue(C, Index), M.Types.intTypeOf(C.type())));
  return Values;
}

template <Op Kind> static Term extremum(Interpreter &M, const Call &C) {
  auto Values = integersOf(M, C, 2);
  return Values.empty()
             ? nullptr
             : M.resultOf(C, M.Pool.binary(Kind, Values[0], Values[1]));
}

static Term absolute(Interpreter &M, const Call &C) {
  auto Values = integersOf(M, C, 1);
  if (Values.empty())
    return nullptr;
  Term Zero = M.Pool.constant(0, Values[0]->Type);
  return M.Pool.binary(Op::Max, Values[0], M.Pool.sub(Zero, Values[0]));
}

static Term clamp(Interpreter &M, const Call &C) {
  auto Values = integersOf(M, C, 3);
  if (Values.empty())
    return nullptr;
  Term Raised = M.Pool.binary(Op::Max, Values[0], Values[1]);
  return M.resultOf(C, M.Pool.binary(Op::Min, Raised, Values[2]));
}

/// With a small constant, it is the largest of that one's divisors that divides
/// the other argument.
static Term commonDivisor(Interpreter &M, const Call &C) {
  constexpr int64_t MaxConstant = 64;
  auto Values = integersOf(M, C, 2);
  if (Values.empty() || Values[0]->IsConstant == Values[1]->IsConstant)
    return nullptr;
  const int64_t Fixed = Values[Values[1]->IsConstant]->Value;
  Term Other = Values[Values[0]->IsConstant];
  if (Fixed < 1 || Fixed > MaxConstant)
    return nullptr;
  Term Result = M.Pool.constant(1, Other->Type);
  for (int64_t Factor = 2; Factor <= Fixed; ++Factor)
    if (Term Divisor = M.Pool.constant(Factor, Other->Type);
        Fixed % Factor == 0)
      Result =
          M.Pool.select(M.Pool.equal(M.Pool.binary(Op::Rem, Other, Divisor),
                                     M.Pool.constant(0, Other->Type)),
                        Divisor, Result);
  return Result;
}

/// It multiplies the low 24 bits of each operand.
static Term product24(Interpreter &M, const Call &C) {
  auto Values = integersOf(M, C, 2);
  for (Term &Factor : Values) {
    IntType Type = Factor->Type, Low{24, Type.Signed};
    if (!Factor->IsConstant || Low.wrap(Factor->Value) != Factor->Value)
      Factor = M.Pool.cast(M.Pool.cast(Factor, Low), Type);
  }
  return Values.empty() ? nullptr : M.Pool.mul(Values[0], Values[1]);
}

static Term highProduct(Interpreter &M, const Call &C) {
  auto Values = integersOf(M, C, 2);
  if (Values.empty())
    return nullptr;
  Term Product = M.Pool.mul(
      M.Pool.cast(Values[0], {64, Values[0]->Type.Signed}), Values[1]);
  return M.resultOf(C, M.Pool.binary(Op::Shr, Product, M.Pool.constant(32)));
}

static Term quotientAndRest(Interpreter &M, const Call &C) {
  if (C.size() != 2 || !C.typeOf(0)->isIntegerType())
    return nullptr;
  return M.aggregateOf(
      C.type(), {M.Pool.binary(Op::Div, C.Arguments[0], C.Arguments[1]),
                 M.Pool.binary(Op::Rem, C.Arguments[0], C.Arguments[1])});
}

static Term quotientRoundedUp(Interpreter &M, const Call &C) {
  auto Values = integersOf(M, C, 2);
  return Values.empty() ? nullptr : M.ceilingQuotient(Values[0], Values[1]);
}

static Term nextMultiple(Interpreter &M, const Call &C) {
  auto Values = integersOf(M, C, 2);
  return Values.empty()
             ? nullptr
             : M.Pool.mul(M.ceilingQuotient(Values[0], Values[1]), Values[1]);
}

template <bool Up> static Term rounded(Interpreter &M, const Call &C) {
  if (C.size() != 1 || !C.Sources[0]->isPRValue() || isAggregate(C.typeOf(0)))
    return nullptr;
  Term Value = M.convertNumber(C.Arguments[0], C.typeOf(0), M.Context.DoubleTy);
  if (Value->Kind != Op::Opaque || Value->Tag != RatioTag)
    return Value->Kind == Op::Opaque && Value->Tag == RealTag ? Value : nullptr;
  Term Whole = Value->operand(0), Part = Value->operand(1);
  return M.Pool.opaque(RealTag, Int64,
                       {Up ? M.ceilingQuotient(Whole, Part)
                           : M.Pool.binary(Op::Div, Whole, Part)});
}

static Term constructShape(Interpreter &M, const Call &C) {
  Term Shape = C.size() == 1 && isAggregate(C.typeOf(0))
                   ? C.Arguments[0]
                   : M.aggregateOf(C.type(), C.Arguments);
  if (Shape)
    M.store(C.This, C.type(), Shape, C.Whole);
  return Shape;
}

static Term convertShape(Interpreter &M, const Call &C) {
  return M.copyOf(C.This, C.type(), C.Whole);
}

static Term makeVector(Interpreter &M, const Call &C) {
  return llvm::all_of(C.Sources,
                      [](const Expr *Source) {
                        return Source->isPRValue() &&
                               !isAggregate(Source->getType());
                      })
             ? M.aggregateOf(C.type(), C.Arguments)
             : nullptr;
}

static Term assumeTrue(Interpreter &M, const Call &C) {
  if (C.size() != 1)
    return nullptr;
  M.assume(M.Pool.cast(C.Arguments[0], Bool));
  return M.nothing();
}

static Term firstArgument(Interpreter &M, const Call &C) {
  return C.size() ? C.Arguments[0] : nullptr;
}

static Term onlyArgument(Interpreter &M, const Call &C) {
  return C.size() == 1 ? C.Arguments[0] : nullptr;
}

static Term swapValues(Interpreter &M, const Call &C) {
  if (C.size() != 2 || !C.Sources[0]->isGLValue())
    return nullptr;
  Term First = M.argumentValue(C, 0), Second = M.argumentValue(C, 1);
  M.store(C.Arguments[0], C.typeOf(0), Second, C.Whole);
  M.store(C.Arguments[1], C.typeOf(1), First, C.Whole);
  return M.nothing();
}

/// `typeid(T) == typeid(float)`, by which old templates choose their code.
static Term compareTypeIds(Interpreter &M, const Call &C) {
  const auto *Test = dyn_cast<CXXOperatorCallExpr>(C.Whole);
  if (!Test)
    return nullptr;
  llvm::SmallVector<QualType, 2> Sides;
  for (const Expr *Side : Test->arguments()) {
    const auto *Id = dyn_cast<CXXTypeidExpr>(Side->IgnoreParenImpCasts());
    if (!Id || Id->isPotentiallyEvaluated())
      return nullptr;
    Sides.push_back(Id->isTypeOperand() ? Id->getTypeOperand(M.Context)
                                        : Id->getExprOperand()->getType());
  }
  return M.Pool.boolean(M.Context.hasSameUnqualifiedType(Sides[0], Sides[1]) ==
                        (Test->getOperator() == OO_EqualEqual));
}

static Term print(Interpreter &M, const Call &C) { return M.unsure(C.type()); }

Term modelCommonCall(Interpreter &M, const Call &C) {
  static const CallTable<Interpreter> Table{
      {"{,u,ll,ull,std::,thrust::}min", extremum<Op::Min>},
      {"{,u,ll,ull,std::,thrust::}max", extremum<Op::Max>},
      {"{,std::}{,l,ll}abs", absolute},
      {"std::clamp", clamp},
      {"{,std::}{,l,ll}div", quotientAndRest},
      {"std::{gcd,__gcd}", commonDivisor},
      {"__{,u}mul24", product24},
      {"__{,u}mulhi", highProduct},
      {"{cuda,at}::ceil_div at::cuda::ATenCeilDiv THCCeilDiv "
       "cub::DivideAndRoundUp at::cuda::detail::GET_BLOCKS",
       quotientRoundedUp},
      {"{cuda,at}::round_up THCRoundUp", nextMultiple},
      {"{,std::,__builtin_}ceil{,f}", rounded<true>},
      {"{,std::,__builtin_}floor{,f}", rounded<false>},
      {"dim3::(constructor)", constructShape},
      {"dim3::(conversion)", convertShape},
      {"make_{,u}{char,short,int,long,longlong}{1,2,3,4} "
       "make_{float,double}{1,2,3,4} make_cuda{Extent,Pos,PitchedPtr} "
       "make_cu{,Float,Double}Complex",
       makeVector},
      {"__builtin_assume __assume", assumeTrue},
      {"__builtin_{expect,assume_aligned}", firstArgument},
      {"std::{move,forward,addressof,assume_aligned,as_const,launder} "
       "__cuda_index::steppable",
       onlyArgument},
      {"{std,thrust}::swap", swapValues},
      {"std::type_info::operator{==,!=}", compareTypeIds},
      {"printf fprintf", print}};
  if (Term Result = Table.run(M, C))
    return Result;
  for (auto *Other : {modelSequenceCall, modelSmartPointerCall, modelTupleCall,
                      modelCuteCall, modelUnknownCall, modelDivisorCall})
    if (Term Result = Other(M, C))
      return Result;
  return assignment(M, C);
}

} // namespace cuda_index
