#include "extract/TypeLayout.h"
#include "extract/Call.h"
#include "extract/Syntax.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/RecordLayout.h"

using namespace clang;

namespace cuda_index {

static bool hasLayout(const RecordDecl *Record) {
  Record = Record ? Record->getDefinition() : nullptr;
  return Record && Record->isCompleteDefinition() && !Record->isInvalidDecl() &&
         !Record->isDependentType();
}

int64_t TypeLayout::sizeOf(QualType Type) const {
  if (isAddress(Type))
    return 8;
  if (Type->isDependentType() || Type->containsErrors() ||
      Type->isIncompleteType() || Type->isFunctionType() ||
      Type->isPlaceholderType() || Type->isUndeducedType() ||
      !Type->isConstantSizeType())
    return 1;
  const RecordDecl *Record =
      Type->getBaseElementTypeUnsafe()->getAsRecordDecl();
  if (Record && !hasLayout(Record))
    return 1;
  return std::max<int64_t>(Context.getTypeSizeInChars(Type).getQuantity(), 1);
}

IntType TypeLayout::intTypeOf(QualType Type) const {
  if (Type->isBooleanType())
    return Bool;
  if (!Type->isIntegralOrEnumerationType())
    return Int64;
  return {static_cast<uint8_t>(8 * std::min<int64_t>(sizeOf(Type), 8)),
          Type->isSignedIntegerOrEnumerationType()};
}

int64_t TypeLayout::offsetOf(const FieldDecl *Field) const {
  if (Field->isInvalidDecl() || !hasLayout(Field->getParent()))
    return 0;
  return static_cast<int64_t>(Context.getFieldOffset(Field) / 8);
}

int64_t TypeLayout::offsetOf(const CXXRecordDecl *Base,
                             const CXXRecordDecl *Derived) const {
  if (!hasLayout(Base) || !hasLayout(Derived))
    return 0;
  for (const CXXBaseSpecifier &Direct : Derived->bases())
    if (!Direct.isVirtual() && Direct.getType()->getAsCXXRecordDecl() == Base)
      return Context.getASTRecordLayout(Derived)
          .getBaseClassOffset(Base)
          .getQuantity();
  return 0;
}

/// Whether users cannot name \p Field, as with `_M_start` or `strides_`.
static bool isLibraryDetail(const FieldDecl *Field) {
  static const NameTable<bool> Libraries{{"std at c10 torch thrust", true}};
  if (Field->getAccess() == AS_public && !nameOf(Field).starts_with("_"))
    return false;
  std::string Name = qualifiedNameOf(Field);
  return Libraries.find(StringRef(Name).split("::").first);
}

llvm::SmallVector<TypeLayout::Part, 8>
TypeLayout::partsOf(QualType Type) const {
  llvm::SmallVector<Part, 8> Parts;
  const CXXRecordDecl *Record = Type->getAsCXXRecordDecl();
  if (!hasLayout(Record))
    return Parts;
  for (const CXXBaseSpecifier &Base : Record->bases())
    if (const CXXRecordDecl *Parent = Base.getType()->getAsCXXRecordDecl();
        hasLayout(Parent) && !Parent->isEmpty())
      Parts.push_back({offsetOf(Parent, Record), Base.getType(), ""});
  for (const FieldDecl *Field : Record->fields()) {
    Parts.push_back({offsetOf(Field), Field->getType(), nameOf(Field), Field});
    if (Record->isUnion())
      break;
  }
  if (Record->isLambda())
    for (auto [Member, Capture] : llvm::zip(Parts, Record->captures()))
      if (Capture.capturesVariable())
        Member.Name = nameOf(Capture.getCapturedVar());
  return Parts;
}

void TypeLayout::collect(QualType Type, int64_t Offset,
                         std::vector<Leaf> &Leaves) {
  constexpr int64_t MaxLeaves = 256, MaxElements = 16;
  if (Leaves.size() == MaxLeaves)
    return;
  if (!isAggregate(Type)) {
    Leaves.push_back({Offset, Type});
  } else if (const ArrayType *Array = Context.getAsConstantArrayType(Type)) {
    int64_t Step = sizeOf(Array->getElementType()), Size = sizeOf(Type);
    for (int64_t At = 0; At + Step <= Size && Size / Step <= MaxElements;
         At += Step)
      collect(Array->getElementType(), Offset + At, Leaves);
  } else {
    for (const Part &Member : partsOf(Type))
      collect(Member.Type, Offset + Member.Offset, Leaves);
  }
}

ArrayRef<Leaf> TypeLayout::leavesOf(QualType Type) {
  auto [Entry, IsNew] = Known.try_emplace(Type.getCanonicalType().getTypePtr());
  if (IsNew)
    collect(Type, 0, Entry->second);
  return Entry->second;
}

/// The elements of a class that only wraps an array are then named `size[1]`.
static bool hasSubscript(QualType Class) {
  return llvm::any_of(Class->getAsCXXRecordDecl()->methods(),
                      [](const CXXMethodDecl *Method) {
                        return Method->getOverloadedOperator() == OO_Subscript;
                      });
}

MemberPath TypeLayout::pathTo(QualType Type, int64_t Offset) const {
  MemberPath Path{"", Type};
  for (;;) {
    if (const ArrayType *Array = Context.getAsArrayType(Type)) {
      Type = Array->getElementType();
      Path.Text += "[" + std::to_string(Offset / sizeOf(Type)) + "]";
      Offset %= sizeOf(Type);
      continue;
    }
    llvm::SmallVector<Part, 8> Parts = partsOf(Type);
    const Part *Member = llvm::find_if(Parts, [&](const Part &Each) {
      return Each.Offset <= Offset && Offset < Each.Offset + sizeOf(Each.Type);
    });
    if (Member == Parts.end())
      return Path;
    Path.Owner = Type;
    // The elements of a `std::array` are named as those of any array.
    if (Member->Field && isLibraryDetail(Member->Field)) {
      if ((Path.IsHidden = qualifiedNameOf(Type) != "std::array"))
        return Path;
    } else if (!Member->Name.empty() &&
               !(Parts.size() == 1 && Member->Type->isArrayType() &&
                 hasSubscript(Type))) {
      Path.Text += "." + Member->Name.str();
    }
    Type = Member->Type;
    Offset -= Member->Offset;
  }
}

} // namespace cuda_index
