// The stand-ins for what a missing header declares, from cuda_index_unknown.h.
//
// Of `dst.ptr(y)[x]` only this much is known: the same object, members and
// subscripts give the same element.

#include "extract/Library.h"
#include "extract/Syntax.h"

using namespace clang;

namespace cuda_index {

static bool isStandIn(QualType Type) {
  const std::string Name = qualifiedNameOf(Type);
  return Name == "__cuda_index::unknown" || Name == "__cuda_index::named";
}

/// A stand-in holds one pointer, which tells its copies from other objects.
static UnknownPart partAt(Interpreter &M, Term Address, QualType Type) {
  llvm::SmallVector<Target, 1> Targets = M.targetsOf(Address);
  if (Targets.size() == 1 && Targets[0].Owner->Where != Space::Private)
    return {M.contentsOf(Address, Type), Address};
  if (!isStandIn(Type))
    return {M.contentsOf(Address, Type)};
  Term Handle = M.load(Address, M.Context.VoidPtrTy, nullptr);
  auto Known = M.UnknownParts.find(Handle);
  return Known == M.UnknownParts.end() ? UnknownPart{Handle} : Known->second;
}

static Term standIn(Interpreter &M, const Call &C, UnknownPart Part) {
  // It holds its own address, which a copy of it then does not.
  Term Address = M.temporary(C.type());
  M.store(Address, M.Context.VoidPtrTy, Address, nullptr);
  Part.Source = C.Whole;
  M.UnknownParts[Address] = std::move(Part);
  return Address;
}

static Term member(Interpreter &M, const Call &C) {
  UnknownPart Part = partAt(M, C.Arguments[0], C.typeOf(0));
  const auto Id = C.Callee->getTemplateSpecializationArgs()->get(0);
  Part.Whole = M.Pool.opaque(
      TupleTag, Int64,
      {Part.Whole, M.Pool.constant(Id.getAsIntegral().getExtValue())});
  for (auto Assigned = M.UnknownParts.find(Part.Whole);
       Assigned != M.UnknownParts.end();
       Assigned = M.UnknownParts.find(Part.Whole)) {
    Part.Whole = Assigned->second.Whole;
    Part.Numbers = Assigned->second.Numbers;
  }
  if (Part.Subscripts.empty())
    Part.Name = C.Whole;
  return standIn(M, C, Part);
}

static Term numberOf(Interpreter &M, const Call &C, unsigned Index);

/// The arguments are all passed by reference. A number is taken to change only
/// if the callee returns nothing else, and the number has no real value yet.
static UnknownPart callUnknown(Interpreter &M, const Call &C, Term Callee) {
  UnknownPart Result;
  llvm::SmallVector<Term, 4> Operands{Callee};
  llvm::SmallVector<std::pair<Term, QualType>, 4> Reached;
  for (unsigned Index = 0; Index < C.size(); ++Index) {
    QualType Type = C.typeOf(Index);
    if (Type->isIntegralOrEnumerationType()) {
      Term Value = M.argumentValue(C, Index);
      Result.Numbers.push_back(Value);
      Operands.push_back(Value);
      if (C.type()->isVoidType() && !Value->has(trait::Input | trait::Varying))
        Reached.emplace_back(C.Arguments[Index], Type);
      continue;
    }
    Operands.push_back(M.contentsOf(C.Arguments[Index], Type));
    if (Type->isPointerType())
      Reached.emplace_back(M.argumentValue(C, Index), Type->getPointeeType());
    else
      Reached.emplace_back(C.Arguments[Index],
                           isStandIn(Type) ? Type.withConst() : Type);
  }
  Result.Whole = M.Pool.opaque(TupleTag, Int64, Operands, trait::Unsure);
  for (auto [Pointer, Pointee] : Reached)
    M.escape(Pointer, Pointee, {Result.Whole});
  M.noteUnfollowed(C.Whole, nullptr);
  return Result;
}

static Term function(Interpreter &M, const Call &C) {
  const auto Id = C.Callee->getTemplateSpecializationArgs()->get(0);
  UnknownPart Result =
      callUnknown(M, C, M.Pool.constant(Id.getAsIntegral().getExtValue()));
  return C.type()->isVoidType()
             ? M.opaqueResult(C.Whole, C.type(), Result.Numbers, Result.Whole)
             : standIn(M, C, Result);
}

static Term subscript(Interpreter &M, const Call &C) {
  UnknownPart Part = partAt(M, C.This, C.ThisType);
  if (!llvm::all_of(C.Sources, [](const Expr *Source) {
        return Source->getType()->isIntegerType() ||
               isStandIn(Source->getType());
      }))
    return standIn(M, C, callUnknown(M, C, Part.Whole));
  if (!Part.Name)
    Part.Name = cast<CallExpr>(C.Whole)->getArg(0);
  // A method of an unknown class may be `sync()`.
  if (C.size() == 0 && C.Callee->getOverloadedOperator() == OO_Call)
    M.noteUnfollowed(C.Whole, nullptr);
  for (unsigned Index = 0; Index < C.size(); ++Index) {
    Part.Subscripts.push_back(numberOf(M, C, Index));
    Part.Numbers.push_back(Part.Subscripts.back());
  }
  return standIn(M, C, Part);
}

static Term elementOf(Interpreter &M, const UnknownPart &Part,
                      bool IsRow = false) {
  llvm::SmallVector<Term, 3> Subscripts(Part.Subscripts);
  if (IsRow)
    Subscripts.push_back(M.Pool.constant(0));
  return Part.Subscripts.empty() && !IsRow
             ? nullptr
             : M.elementOfView(Part.Whole, Part.Name, Subscripts);
}

/// What the stand-in at \p Address is as a \p Type.
static Term valueAt(Interpreter &M, Term Address, QualType Given, QualType Type,
                    const Expr *Where) {
  UnknownPart Part = partAt(M, Address, Given);
  const bool Varies = llvm::any_of(
      Part.Subscripts, [](Term T) { return T->has(trait::Varying); });
  if (Term Element = Varies || Type->isPointerType()
                         ? elementOf(M, Part, Type->isPointerType())
                         : nullptr)
    return Type->isPointerType() ? Element
                                 : M.load(Element, M.Context.IntTy, Where);
  Part.Subscripts.push_back(Part.Whole);
  return M.opaqueResult(Part.Source ? Part.Source : Where, Type, Part.Numbers,
                        M.Pool.opaque(TupleTag, Int64, Part.Subscripts));
}

static Term numberOf(Interpreter &M, const Call &C, unsigned Index) {
  return isStandIn(C.typeOf(Index))
             ? valueAt(M, C.Arguments[Index], C.typeOf(Index), M.Context.IntTy,
                       C.Sources[Index])
             : M.argumentValue(C, Index);
}

static Term convert(Interpreter &M, const Call &C) {
  Term Value =
      valueAt(M, C.This, C.ThisType,
              isAggregate(C.type()) ? M.Context.LongTy : C.type(), C.Whole);
  return isAggregate(C.type()) ? M.unknownResult(C.Whole, {Value}, 0) : Value;
}

static Term operandsOf(Interpreter &M, const Call &C) {
  llvm::SmallVector<Term, 2> Values;
  for (unsigned Index = 0; Index < C.size(); ++Index)
    Values.push_back(isAggregate(C.typeOf(Index)) && !isStandIn(C.typeOf(Index))
                         ? M.contentsOf(C.Arguments[Index], C.typeOf(Index))
                         : numberOf(M, C, Index));
  return M.Pool.opaque(M.tagOf(C.Callee), Int64, Values);
}

static Term compute(Interpreter &M, const Call &C) {
  Term Value = operandsOf(M, C);
  return C.type()->isBooleanType() ? M.unknown(C.type(), C.Callee, {Value})
                                   : standIn(M, C, {Value});
}

static Term assign(Interpreter &M, const Call &C) {
  Term Value = operandsOf(M, C);
  auto Known = M.UnknownParts.find(C.This);
  // `pose(0, 3) = x` more likely fills a small matrix of the thread's own.
  const bool IsPlaced = Known != M.UnknownParts.end() &&
                        llvm::any_of(Known->second.Subscripts, [](Term T) {
                          return T->has(trait::Coordinates);
                        });
  Term Element = IsPlaced ? elementOf(M, Known->second) : nullptr;
  if (Known != M.UnknownParts.end() && !Element) {
    // Where the member lies in its object is not known.
    const UnknownPart Old = Known->second;
    if (Old.Address)
      M.escape(Old.Address, M.Context.CharTy, {});
    M.UnknownParts[Old.Whole] = {
        M.Pool.opaque(M.Pool.freshTag(), Int64, {Value}, trait::Unsure),
        nullptr,
        {},
        {Value}};
  }
  Term Address = Element ? Element : C.This;
  QualType Type = Element ? M.Context.IntTy : M.Context.LongTy;
  if (C.Callee->getOverloadedOperator() != OO_Equal)
    Value = M.Pool.opaque(OperatorTag, Int64,
                          {Value, M.load(Address, Type, C.Whole)});
  M.store(Address, Type, Value, C.Whole);
  return C.Whole->isGLValue() ? C.This : M.temporary(C.type(), Value);
}

#define CLASS "__cuda_index::{unknown,named}::"

Term modelUnknownCall(Interpreter &M, const Call &C) {
  static const CallTable<Interpreter> Table{
      {"__cuda_index::member", member},
      {"__cuda_index::{function,procedure}", function},
      {CLASS "operator{(),[],*}", subscript},
      {CLASS "(conversion)", convert},
      {"__cuda_index::operator{+,-,*,/,==,!=}", compute},
      {CLASS "operator{=,+=,-=,*=,/=,|=,&=,^=,++,--}", assign}};
  return Table.run(M, C);
}

} // namespace cuda_index
