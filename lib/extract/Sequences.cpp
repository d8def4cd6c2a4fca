// Arrays, vectors and spans. Whatever a vector's real members are, its first
// holds the address of its elements here, and its second their number.

#include "extract/Library.h"
#include "extract/Syntax.h"

using namespace clang;

namespace cuda_index {

#define VECTOR                                                                 \
  "{std::vector,thrust::device_vector,thrust::host_vector,"                    \
  "thrust::detail::vector_base,c10::SmallVector}"
#define SPAN                                                                   \
  "{std::span,std::initializer_list,c10::ArrayRef,c10::HeaderOnlyArrayRef}"
#define ARRAY "std::array"

namespace {
enum class Form : uint8_t { Other, Array, Span, Vector };
} // namespace

static Form formOf(QualType Type) {
  static const NameTable<Form> Classes{
      {ARRAY, Form::Array}, {SPAN, Form::Span}, {VECTOR, Form::Vector}};
  const Form *Found = Classes.find(qualifiedNameOf(Type));
  ArrayRef<TemplateArgument> Arguments = templateArgumentsOf(Type);
  // A vector of bool packs its elements.
  return Found && !Arguments.empty() &&
                 Arguments[0].getKind() == TemplateArgument::Type &&
                 !(*Found == Form::Vector &&
                   Arguments[0].getAsType()->isBooleanType())
             ? *Found
             : Form::Other;
}

static QualType elementOf(QualType Type) {
  return templateArgumentsOf(Type)[0].getAsType();
}

static Term asLength(Interpreter &M, Term Count) {
  return M.Pool.cast(Count, M.Types.intTypeOf(M.Context.getSizeType()));
}

/// A vector that this run has not made still has a pointer where its length
/// would be. Each such pointer stands for one size of the caller's choosing.
static Term lengthFrom(Interpreter &M, Term Held) {
  if (!Held->IsPointer)
    return asLength(M, Held);
  if (Held->Kind == Op::Select)
    return M.Pool.select(Held->operand(0), lengthFrom(M, Held->operand(1)),
                         lengthFrom(M, Held->operand(2)));
  Object *Owner = M.Objects.locate(Held)[0].Owner;
  if (!Owner || Held != Owner->Base)
    return M.unknown(M.Context.getSizeType(), Owner, {Held});
  if (!Owner->Length)
    Owner->Length =
        M.input(M.Context.getSizeType(), {M.Pool.info(Held).Name + ".size()"});
  return Owner->Length;
}

std::optional<Sequence> sequenceAt(Interpreter &M, Term Address,
                                   QualType Type) {
  auto Fixed = [&](const llvm::APInt &Count) {
    return asLength(M, M.Pool.constant(Count.getSExtValue()));
  };
  if (const auto *Array = M.Context.getAsConstantArrayType(Type))
    return Sequence{Address, Fixed(Array->getSize()), Array->getElementType()};
  const Form Kind = formOf(Type);
  if (Kind == Form::Other)
    return std::nullopt;
  ArrayRef<Leaf> Members = M.Types.leavesOf(Type);
  Sequence Items{Address, nullptr, elementOf(Type)};
  if (Kind != Form::Array) {
    if (Members.empty() || !Members[0].Type->isPointerType())
      return std::nullopt;
    Items.Data = M.load(M.offsetBy(Address, Members[0].Offset), Members[0].Type,
                        nullptr);
  }
  if (Kind != Form::Array && Members.size() > 1) {
    Term Second = M.offsetBy(Address, Members[1].Offset);
    Items.Length =
        lengthFrom(M, Members[1].Type->isPointerType()
                          ? M.load(Second, Members[1].Type, nullptr)
                          : M.loadHidden(Second, Members[1].Type, ".size()"));
    return Items;
  }
  ArrayRef<TemplateArgument> Arguments = templateArgumentsOf(Type);
  if (Arguments.size() < 2 ||
      Arguments[1].getKind() != TemplateArgument::Integral)
    return std::nullopt;
  Items.Length = Fixed(Arguments[1].getAsIntegral());
  return Items;
}

void setSequence(Interpreter &M, Term Address, QualType Type,
                 const Sequence &Items) {
  for (auto [Member, Value] :
       llvm::zip(M.Types.leavesOf(Type), std::array{Items.Data, Items.Length}))
    M.store(M.offsetBy(Address, Member.Offset), Member.Type,
            M.Pool.cast(Value, M.Types.intTypeOf(Member.Type)), nullptr);
}

static Sequence newElements(Interpreter &M, QualType Element, Term Length) {
  Object &Buffer = M.allocate(
      Element, M.Pool.mul(Length, M.Pool.constant(M.Types.sizeOf(Element))));
  // What code puts in a vector, no caller chooses.
  Buffer.IsInput = false;
  return {Buffer.Base, Length, Element};
}

Sequence copyOfElements(Interpreter &M, const Sequence &Items) {
  Sequence Copy = newElements(M, Items.Element, Items.Length);
  llvm::SmallVector<Target, 1> From = M.targetsOf(Items.Data);
  if (From.size() == 1 && From[0].Offset->is(0) &&
      From[0].Owner->Where == Space::Private)
    M.Objects.locate(Copy.Data)[0].Owner->Cells = From[0].Owner->Cells;
  return Copy;
}

void unshareElements(Interpreter &M, Term Address, QualType Type) {
  if (formOf(Type) == Form::Vector)
    if (std::optional<Sequence> Items = sequenceAt(M, Address, Type))
      setSequence(M, Address, Type, copyOfElements(M, *Items));
}

/// What a constructor or an assignment is given: another sequence, a pointer
/// and a length, or two iterators.
static std::optional<Sequence> givenSequence(Interpreter &M, const Call &C) {
  if (C.size() == 0)
    return std::nullopt;
  if (isAggregate(C.typeOf(0)))
    if (std::optional<Sequence> Items =
            sequenceAt(M, C.Arguments[0], C.typeOf(0)))
      return Items;
  Term First = C.size() > 1 && !C.typeOf(0)->isIntegerType()
                   ? pointerHeldBy(M, M.argumentValue(C, 0), C.typeOf(0))
                   : nullptr;
  if (!First)
    return std::nullopt;
  QualType Element = elementOf(C.ThisType);
  if (C.typeOf(1)->isIntegerType())
    return Sequence{First, asLength(M, M.argumentValue(C, 1)), Element};
  Term Last = pointerHeldBy(M, M.argumentValue(C, 1), C.typeOf(1));
  Term Bytes = Last ? M.distanceBetween(Last, First, false) : nullptr;
  if (!Bytes)
    return std::nullopt;
  Term Count = M.Pool.binary(Op::Div, M.Simplify(Bytes),
                             M.Pool.constant(M.Types.sizeOf(Element)));
  return Sequence{First, asLength(M, Count), Element};
}

static Term constructSpan(Interpreter &M, const Call &C) {
  if (formOf(C.ThisType) != Form::Span)
    return nullptr;
  QualType Element = elementOf(C.ThisType);
  std::optional<Sequence> Items = givenSequence(M, C);
  // An ArrayRef may also refer to one element.
  if (!Items && C.size() == 1 && C.Sources[0]->isGLValue() &&
      M.Context.hasSameUnqualifiedType(C.typeOf(0), Element))
    Items = {C.Arguments[0], M.Pool.constant(1), Element};
  if (!Items)
    return nullptr;
  setSequence(M, C.This, C.ThisType, *Items);
  return C.This;
}

static Term fillVector(Interpreter &M, const Call &C) {
  if (formOf(C.ThisType) != Form::Vector)
    return nullptr;
  QualType Element = elementOf(C.ThisType);
  std::optional<Sequence> Given = givenSequence(M, C);
  Term Length = Given                          ? Given->Length
                : C.size() == 0                ? M.Pool.constant(0)
                : C.typeOf(0)->isIntegerType() ? M.argumentValue(C, 0)
                                               : nullptr;
  if (!Length)
    return nullptr;
  const bool Copies =
      Given && M.Context.hasSameUnqualifiedType(Given->Element, Element);
  const Sequence Items = Copies ? copyOfElements(M, *Given)
                                : newElements(M, Element, asLength(M, Length));
  setSequence(M, C.This, C.ThisType, Items);
  M.noteVector(Items.Data, C);
  return C.Whole->isGLValue() ? C.This : M.nothing();
}

static Term append(Interpreter &M, const Call &C) {
  std::optional<Sequence> Items = sequenceAt(M, C.This, C.ThisType);
  if (!Items || C.size() != 1)
    return nullptr;
  Term Last = M.advance(Items->Data, Items->Element, Items->Length, Op::Add);
  M.store(Last, Items->Element, argumentAs(M, C, 0, Items->Element), C.Whole);
  // It has grown in place, so its first size no longer holds.
  for (const Target &Place : M.targetsOf(Items->Data))
    Place.Owner->Bytes = nullptr;
  Items->Length = M.Pool.add(Items->Length, M.Pool.constant(1));
  setSequence(M, C.This, C.ThisType, *Items);
  return Last;
}

/// Runs \p Use on the object's elements, if they can be found.
template <Term (*Use)(Interpreter &, const Call &, const Sequence &)>
static Term onItems(Interpreter &M, const Call &C) {
  std::optional<Sequence> Items =
      C.This          ? sequenceAt(M, C.This, C.ThisType)
      : C.size() == 1 ? sequenceAt(M, C.Arguments[0], C.typeOf(0))
                      : std::nullopt;
  return Items ? Use(M, C, *Items) : nullptr;
}

static Term size(Interpreter &M, const Call &C, const Sequence &Items) {
  return M.resultOf(C, Items.Length);
}

static Term sizeInBytes(Interpreter &M, const Call &C, const Sequence &Items) {
  return M.Pool.mul(Items.Length,
                    M.Pool.constant(M.Types.sizeOf(Items.Element)));
}

static Term isEmpty(Interpreter &M, const Call &C, const Sequence &Items) {
  return M.Pool.equal(Items.Length, M.Pool.constant(0));
}

static Term begin(Interpreter &M, const Call &C, const Sequence &Items) {
  return wrapPointer(M, Items.Data, C.type());
}

static Term end(Interpreter &M, const Call &C, const Sequence &Items) {
  return wrapPointer(
      M, M.advance(Items.Data, Items.Element, Items.Length, Op::Add), C.type());
}

/// Thrust gives a proxy for an element on the device, which is not followed.
static Term elementAt(Interpreter &M, const Call &C, const Sequence &Items,
                      Term Index) {
  Term Address = M.advance(Items.Data, Items.Element, Index, Op::Add);
  return C.Whole->isGLValue()    ? Address
         : isAggregate(C.type()) ? M.unknownResult(C.Whole, {}, trait::Unsure)
                                 : M.load(Address, Items.Element, C.Whole);
}

static Term element(Interpreter &M, const Call &C, const Sequence &Items) {
  return elementAt(M, C, Items,
                   C.size() ? M.argumentValue(C, 0) : M.Pool.constant(0));
}

static Term last(Interpreter &M, const Call &C, const Sequence &Items) {
  return elementAt(M, C, Items, M.Pool.sub(Items.Length, M.Pool.constant(1)));
}

static Term toVector(Interpreter &M, const Call &C, const Sequence &Items) {
  Term Whole = M.temporary(C.type(), M.Pool.constant(0));
  setSequence(M, Whole, C.type(), copyOfElements(M, Items));
  return Whole;
}

#define EACH(Members)                                                          \
  ARRAY "::" Members " " SPAN "::" Members " " VECTOR "::" Members

Term modelSequenceCall(Interpreter &M, const Call &C) {
  static const CallTable<Interpreter> Table{
      {SPAN "::(constructor)", constructSpan},
      {VECTOR "::{(constructor),operator=,assign,resize,clear}", fillVector},
      {VECTOR "::{push_back,emplace_back}", append},
      {VECTOR "::{reserve,shrink_to_fit}", noEffect<Interpreter>},
      {EACH("size") " std::{size,ssize}", onItems<size>},
      {"std::span::size_bytes", onItems<sizeInBytes>},
      {EACH("empty"), onItems<isEmpty>},
      {EACH("{data,begin,cbegin}") " std::{data,begin}", onItems<begin>},
      {EACH("{end,cend}") " std::end", onItems<end>},
      {EACH("{operator[],at,front}"), onItems<element>},
      {EACH("back"), onItems<last>},
      {SPAN "::vec", onItems<toVector>}};
  return Table.run(M, C);
}

} // namespace cuda_index
