// `std::pair` and `std::tuple`.

#include "extract/Library.h"
#include "extract/Syntax.h"

using namespace clang;

namespace cuda_index {

/// Every standard library keeps element \p Index of a tuple as the one field of
/// a base class whose first template argument is that index.
static std::optional<Leaf> findElement(TypeLayout &Types, QualType Type,
                                       int64_t Index) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition())
    return std::nullopt;
  ArrayRef<TemplateArgument> Arguments = templateArgumentsOf(Type);
  const bool IsNumbered = !Arguments.empty() &&
                          Arguments[0].getKind() == TemplateArgument::Integral;
  for (const FieldDecl *Field : Class->fields()) {
    Leaf Member{Types.offsetOf(Field), Field->getType()};
    if (IsNumbered)
      return Arguments[0].getAsIntegral() == Index ? std::optional(Member)
                                                   : std::nullopt;
    if (std::optional<Leaf> Inner = findElement(Types, Member.Type, Index))
      return Leaf{Member.Offset + Inner->Offset, Inner->Type};
  }
  for (const CXXBaseSpecifier &Base : Class->bases())
    if (std::optional<Leaf> Inner = findElement(Types, Base.getType(), Index))
      return Leaf{Types.offsetOf(Base.getType()->getAsCXXRecordDecl(), Class) +
                      Inner->Offset,
                  Inner->Type};
  return std::nullopt;
}

/// None for any other type.
static llvm::SmallVector<Leaf, 4> elementsOf(TypeLayout &Types, QualType Type) {
  llvm::SmallVector<Leaf, 4> Elements;
  const std::string Name = qualifiedNameOf(Type);
  if (Name == "std::tuple")
    while (std::optional<Leaf> Next =
               findElement(Types, Type, static_cast<int64_t>(Elements.size())))
      Elements.push_back(*Next);
  if (Name != "std::pair" && Name != "thrust::pair")
    return Elements;
  // The fields may be those of a base class, which then starts the object.
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  while (Class && Class->hasDefinition() && Class->field_empty() &&
         Class->getNumBases())
    Class = Class->bases_begin()->getType()->getAsCXXRecordDecl();
  if (Class)
    for (const FieldDecl *Field : Class->fields())
      Elements.push_back({Types.offsetOf(Field), Field->getType()});
  return Elements;
}

static Term addressOfElement(Interpreter &M, Term Tuple, Leaf Element) {
  Term Address = M.offsetBy(Tuple, Element.Offset);
  return Element.Type->isReferenceType()
             ? M.load(Address, Element.Type, nullptr)
             : Address;
}

static Term valueAs(Interpreter &M, Term Address, QualType Given, QualType Type,
                    const Expr *Where) {
  if (Type->isReferenceType())
    return Address;
  if (isAggregate(Type))
    return M.Context.hasSameUnqualifiedType(Given, Type)
               ? M.copyOf(Address, Type, Where)
               : M.temporary(Type, M.unsure(Type));
  if (isAggregate(Given))
    return M.unsure(Type);
  Term Value = M.load(Address, Given, Where);
  return Type->isPointerType() ? Value : M.convertNumber(Value, Given, Type);
}

Term argumentAs(Interpreter &M, const Call &C, unsigned Index, QualType Type) {
  QualType Given = C.typeOf(Index);
  Term Address = C.Arguments[Index];
  if (C.Sources[Index]->isPRValue() && !isAggregate(Given))
    Address = M.temporary(Given, Address);
  return valueAs(M, Address, Given, Type, C.Sources[Index]);
}

/// Copies element by element. An assignment goes through references, as with
/// `std::tie(a, b) = f()`.
static Term copyElements(Interpreter &M, const Call &C) {
  if (C.size() != 1)
    return nullptr;
  auto To = elementsOf(M.Types, C.ThisType),
       From = elementsOf(M.Types, C.typeOf(0));
  if (To.empty() || To.size() != From.size())
    return nullptr;
  const bool Constructs = isa<CXXConstructorDecl>(C.Callee);
  for (auto [Into, Source] : llvm::zip_equal(To, From)) {
    QualType Type = Constructs ? Into.Type : Into.Type.getNonReferenceType();
    M.store(Constructs ? M.offsetBy(C.This, Into.Offset)
                       : addressOfElement(M, C.This, Into),
            Type,
            valueAs(M, addressOfElement(M, C.Arguments[0], Source),
                    Source.Type.getNonReferenceType(), Type, C.Whole),
            C.Whole);
  }
  return C.This;
}

static Term build(Interpreter &M, const Call &C) {
  llvm::SmallVector<Leaf, 4> Elements = elementsOf(M.Types, C.type());
  if (Elements.empty() || Elements.size() != C.size())
    return C.This ? copyElements(M, C) : nullptr;
  Term Whole = C.This ? C.This : M.temporary(C.type());
  for (auto [Index, Element] : llvm::enumerate(Elements))
    M.store(M.offsetBy(Whole, Element.Offset), Element.Type,
            argumentAs(M, C, Index, Element.Type), C.Whole);
  return Whole;
}

static Term get(Interpreter &M, const Call &C) {
  const TemplateArgumentList *Arguments =
      C.Callee->getTemplateSpecializationArgs();
  if (C.size() != 1 || !Arguments || C.Whole->isPRValue() ||
      Arguments->get(0).getKind() != TemplateArgument::Integral)
    return nullptr;
  const int64_t Index = Arguments->get(0).getAsIntegral().getExtValue();
  if (std::optional<Sequence> Items =
          sequenceAt(M, C.Arguments[0], C.typeOf(0)))
    return M.offsetBy(Items->Data, Index * M.Types.sizeOf(Items->Element));
  llvm::SmallVector<Leaf, 4> Elements = elementsOf(M.Types, C.typeOf(0));
  return Index < static_cast<int64_t>(Elements.size())
             ? addressOfElement(M, C.Arguments[0], Elements[Index])
             : nullptr;
}

Term modelTupleCall(Interpreter &M, const Call &C) {
  static const CallTable<Interpreter> Table{
      {"{std,thrust}::{pair::(constructor),make_pair,make_tuple,tie} "
       "std::{tuple::(constructor),forward_as_tuple}",
       build},
      {"{std::pair,thrust::pair,std::tuple}::operator=", copyElements},
      {"{std,thrust}::get", get}};
  return Table.run(M, C);
}

} // namespace cuda_index
