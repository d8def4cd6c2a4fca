// Classes that hold one address: smart pointers, Thrust's `device_ptr` and the
// iterators of vectors.

#include "extract/Library.h"
#include "extract/Syntax.h"

using namespace clang;

namespace cuda_index {

#define OWNER "std::{unique,shared}_ptr"
#define ITERATOR                                                               \
  "{__gnu_cxx::__normal_iterator,std::__wrap_iter,thrust::device_ptr,"         \
  "thrust::pointer,thrust::detail::normal_iterator}"

/// Where an object of \p Type keeps its address.
static std::optional<Leaf> slotOf(Interpreter &M, QualType Type) {
  static const NameTable<bool> Classes{{OWNER " " ITERATOR, true}};
  if (Type->isRecordType() && Classes.find(qualifiedNameOf(Type)))
    for (const Leaf &Member : M.Types.leavesOf(Type))
      if (Member.Type->isObjectPointerType() ||
          Member.Type->isVoidPointerType())
        return Member;
  return std::nullopt;
}

Term pointerHeldBy(Interpreter &M, Term Value, QualType Type) {
  if (Type->isPointerType() || Type->isNullPtrType())
    return Value;
  std::optional<Leaf> Slot = slotOf(M, Type);
  return Slot ? M.load(M.offsetBy(Value, Slot->Offset), Slot->Type, nullptr)
              : nullptr;
}

static bool setPointer(Interpreter &M, Term Address, QualType Type,
                       Term Pointer) {
  std::optional<Leaf> Slot = Pointer ? slotOf(M, Type) : std::nullopt;
  if (Slot)
    M.store(M.offsetBy(Address, Slot->Offset), Slot->Type, Pointer, nullptr);
  return Slot.has_value();
}

Term wrapPointer(Interpreter &M, Term Pointer, QualType Type) {
  if (Type->isPointerType())
    return Pointer;
  Term Whole = M.temporary(Type, M.Pool.constant(0));
  return setPointer(M, Whole, Type, Pointer) ? Whole : nullptr;
}

/// Of the object if \p Index is 0 and there is one, else of an argument.
static std::pair<Term, QualType> operand(Interpreter &M, const Call &C,
                                         unsigned Index) {
  if (C.This && Index == 0)
    return {pointerHeldBy(M, C.This, C.ThisType), C.ThisType};
  Index -= C.This != nullptr;
  if (Index >= C.size())
    return {};
  QualType Type = C.Sources[Index]->IgnoreImpCasts()->getType();
  if (!Type->isRecordType())
    Type = C.typeOf(Index);
  return {pointerHeldBy(M,
                        Type->isRecordType() ? C.Arguments[Index]
                                             : M.argumentValue(C, Index),
                        Type),
          Type};
}

static Term assign(Interpreter &M, const Call &C) {
  Term Pointer = C.size() ? operand(M, C, 1).first : M.Pool.constant(0);
  return setPointer(M, C.This, C.ThisType, Pointer) ? C.This : nullptr;
}

static Term rewrap(Interpreter &M, const Call &C) {
  Term Pointer = operand(M, C, 0).first;
  return Pointer && C.Whole->isPRValue() ? wrapPointer(M, Pointer, C.type())
                                         : nullptr;
}

/// \p Pointer, of a class of \p Type, after \p Count elements.
static Term moved(Interpreter &M, Term Pointer, QualType Type, Term Count) {
  return M.advance(Pointer, slotOf(M, Type)->Type->getPointeeType(), Count,
                   Op::Add);
}

static Term dereference(Interpreter &M, const Call &C) {
  auto [Pointer, Type] = operand(M, C, 0);
  if (!Pointer || !C.This || C.Whole->isPRValue())
    return nullptr;
  return C.size() ? moved(M, Pointer, Type, M.argumentValue(C, 0)) : Pointer;
}

static Term plus(Interpreter &M, const Call &C) {
  auto [Pointer, Type] = operand(M, C, 0);
  if (!Pointer || !Type->isRecordType() || !C.size() ||
      !C.Sources.back()->getType()->isIntegerType())
    return nullptr;
  return wrapPointer(
      M, moved(M, Pointer, Type, M.argumentValue(C, C.size() - 1)), C.type());
}

static Term increment(Interpreter &M, const Call &C) {
  auto [Pointer, Type] = operand(M, C, 0);
  if (!Pointer || !C.This)
    return nullptr;
  setPointer(M, C.This, Type, moved(M, Pointer, Type, M.Pool.constant(1)));
  return C.size() ? wrapPointer(M, Pointer, Type) : C.This;
}

template <bool Equal> static Term compare(Interpreter &M, const Call &C) {
  Term Left = operand(M, C, 0).first, Right = operand(M, C, 1).first;
  if (!Left || !Right)
    return nullptr;
  Term Distance = M.distanceBetween(Left, Right);
  Term Same =
      Distance ? M.Pool.boolean(Distance->is(0)) : M.Pool.equal(Left, Right);
  return Equal ? Same : M.Pool.negate(Same);
}

/// The only constructor of \p Class that takes \p Count arguments, or null.
static const CXXConstructorDecl *constructorOf(const CXXRecordDecl *Class,
                                               size_t Count) {
  const CXXConstructorDecl *Found = nullptr;
  for (const CXXConstructorDecl *Candidate : Class->ctors())
    if (!Candidate->isCopyOrMoveConstructor() &&
        Candidate->getNumParams() == Count && std::exchange(Found, Candidate))
      return nullptr;
  return Found;
}

/// `make_unique<T>(...)`. Its body is not read, so the constructor has to be
/// clear from the number of arguments.
static Term make(Interpreter &M, const Call &C) {
  std::optional<Leaf> Slot = slotOf(M, C.type());
  QualType Type = Slot ? Slot->Type->getPointeeType() : QualType();
  const CXXRecordDecl *Class = Slot ? Type->getAsCXXRecordDecl() : nullptr;
  const CXXConstructorDecl *Constructor = Class && Class->hasDefinition()
                                              ? constructorOf(Class, C.size())
                                              : nullptr;
  if (!Constructor || isLibrary(Constructor))
    return nullptr;
  Call Inner{C.Whole, Constructor, M.allocate(Type, nullptr).Base, Type,
             C.Sources};
  for (auto [Index, Parameter] : llvm::enumerate(Constructor->parameters())) {
    QualType Wanted = Parameter->getType(), Held = Wanted.getNonReferenceType();
    if (M.Context.hasSameUnqualifiedType(Held, C.typeOf(Index)) ||
        Held == Wanted)
      Inner.Arguments.push_back(argumentAs(M, C, Index, Wanted));
    else if (Term Value = argumentAs(M, C, Index, Held))
      Inner.Arguments.push_back(isAggregate(Held) ? Value
                                                  : M.temporary(Held, Value));
  }
  return M.tryToInline(Inner) ? wrapPointer(M, Inner.This, C.type()) : nullptr;
}

/// A `std::optional` starts with its value.
static Term optionalValue(Interpreter &M, const Call &C) { return C.This; }

static Term setOptional(Interpreter &M, const Call &C) {
  ArrayRef<TemplateArgument> Arguments = templateArgumentsOf(C.ThisType);
  if (C.size() != 1 || Arguments.empty() ||
      !M.Context.hasSameUnqualifiedType(Arguments[0].getAsType(), C.typeOf(0)))
    return nullptr;
  Term Value = M.argumentValue(C, 0);
  M.escape(C.This, C.ThisType, {});
  M.store(C.This, C.typeOf(0), Value, C.Whole);
  return C.This;
}

Term modelSmartPointerCall(Interpreter &M, const Call &C) {
  static const CallTable<Interpreter> Table{
      {OWNER "::{(constructor),reset,operator=} " ITERATOR
             "::{(constructor),operator=}",
       assign},
      {OWNER "::{get,release,operator->} " ITERATOR "::{get,operator->} "
             "thrust::{raw_pointer_cast,device_pointer_cast}",
       rewrap},
      {OWNER "::operator{*,[]} " ITERATOR "::operator{*,[]}", dereference},
      {ITERATOR "::operator+ thrust::operator+", plus},
      {ITERATOR "::operator++", increment},
      {"{__gnu_cxx,std}::operator==", compare<true>},
      {"{__gnu_cxx,std}::operator!=", compare<false>},
      {"std::optional::{value,operator*,operator->}", optionalValue},
      {"std::optional::{(constructor),operator=}", setOptional},
      {"std::make_{unique,shared}", make}};
  return Table.run(M, C);
}

} // namespace cuda_index
