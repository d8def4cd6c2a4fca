// Classes and functions that divide by multiplying with a number worked out
// before. Each also keeps its divisor, so here they just divide.

#include "extract/Library.h"
#include "extract/Syntax.h"

using namespace clang;

namespace cuda_index {

#define CLASS                                                                  \
  "{cutlass::FastDivmod,cutlass::FastDivmodU64,at::cuda::detail::IntDivider}:" \
  ":"

/// Each of the classes starts with its divisor.
static QualType divisorTypeOf(Interpreter &M, const Call &C) {
  ArrayRef<Leaf> Members =
      C.This ? M.Types.leavesOf(C.ThisType) : ArrayRef<Leaf>();
  return !Members.empty() && Members[0].Type->isIntegerType() ? Members[0].Type
                                                              : QualType();
}

static Term construct(Interpreter &M, const Call &C) {
  QualType Type = divisorTypeOf(M, C);
  if (Type.isNull() || C.size() != 1 || !C.typeOf(0)->isIntegerType())
    return nullptr;
  M.store(C.This, Type, M.argumentValue(C, 0), C.Whole);
  return M.nothing();
}

static Term divisor(Interpreter &M, const Call &C) {
  QualType Type = divisorTypeOf(M, C);
  return Type.isNull() ? nullptr : M.load(C.This, Type, C.Whole);
}

/// The last argument is the dividend.
template <Op Kind> static Term divide(Interpreter &M, const Call &C) {
  Term Divisor = C.size() && C.Sources.back()->getType()->isIntegerType()
                     ? divisor(M, C)
                     : nullptr;
  if (!Divisor)
    return nullptr;
  Term Dividend = M.argumentValue(C, C.size() - 1);
  return M.Pool.binary(Kind, Dividend, M.Pool.cast(Divisor, Dividend->Type));
}

/// `d(quotient, remainder, n)`, `quotient = d.divmod(remainder, n)`, or
/// `{quotient, remainder} = d.divmod(n)`.
static Term divideWithRest(Interpreter &M, const Call &C) {
  Term Quotient = C.size() <= 3 ? divide<Op::Div>(M, C) : nullptr;
  if (!Quotient)
    return nullptr;
  Term Rest = divide<Op::Rem>(M, C);
  if (C.size() == 1)
    return M.aggregateOf(C.type(), {Quotient, Rest});
  auto Set = [&](unsigned Index, Term Value) {
    M.store(C.Arguments[Index], C.typeOf(Index),
            M.Pool.cast(Value, M.Types.intTypeOf(C.typeOf(Index))), C.Whole);
  };
  Set(C.size() - 2, Rest);
  if (C.size() == 2)
    return M.resultOf(C, Quotient);
  Set(0, Quotient);
  return M.nothing();
}

/// Projects copy ggml's functions into their own headers. They take a `uint3`
/// of the multiplier, the shift and the divisor.
static Term divideByTriple(Interpreter &M, const Call &C) {
  static const NameTable<Op> Functions{{"fastdiv", Op::Div},
                                       {"fastmodulo", Op::Rem}};
  const Op *Kind = C.size() == 2 ? Functions.find(nameOf(C.Callee)) : nullptr;
  if (!Kind || C.This || !C.typeOf(0)->isIntegerType() ||
      recordNameOf(C.typeOf(1)) != "uint3")
    return nullptr;
  Term Divisor =
      M.load(M.offsetBy(C.Arguments[1], 8), M.Context.UnsignedIntTy, C.Whole);
  return M.resultOf(C, M.Pool.binary(*Kind,
                                     M.Pool.cast(M.argumentValue(C, 0), UInt32),
                                     Divisor));
}

Term modelDivisorCall(Interpreter &M, const Call &C) {
  static const CallTable<Interpreter> Table{
      {CLASS "(constructor)", construct},
      {"cutlass::FastDivmod::(conversion)", divisor},
      {CLASS "{div,divide}", divide<Op::Div>},
      {CLASS "{mod,rem,remainder}", divide<Op::Rem>},
      {CLASS "{divmod,fast_divmod,operator()}", divideWithRest}};
  Term Result = Table.run(M, C);
  return Result ? Result : divideByTriple(M, C);
}

} // namespace cuda_index
