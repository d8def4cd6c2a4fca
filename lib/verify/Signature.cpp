#include "verify/Signature.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/RecordLayout.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using llvm::APFloat;

namespace cuda_index::harness {
namespace {

constexpr unsigned TopLevels = 3;

class Walker {
public:
  /// Follows pointers for \p Levels, to see what they lead to.
  Walker(const ASTContext &Context, unsigned Levels)
      : Context(Context), Levels(Levels) {}

  void walk(QualType Type, const Slot &Where);
  std::vector<Leaf> Leaves;

private:
  void walkRecord(const CXXRecordDecl &Record, const Slot &Where);
  void describePointee(QualType Pointee, Leaf &Pointer) const;

  const ASTContext &Context;
  unsigned Levels;
};

} // namespace

static const llvm::fltSemantics *realFormat(QualType Type,
                                            const ASTContext &Context) {
  if (Type->isRealFloatingType())
    return &Context.getFloatTypeSemantics(Type);
  const CXXRecordDecl *Record = Type->getAsCXXRecordDecl();
  if (Record && llvm::is_contained({"__half", "Half"}, Record->getName()) &&
      Context.getTypeSize(Type) == 16)
    return &APFloat::IEEEhalf();
  if (Record &&
      llvm::is_contained({"__nv_bfloat16", "BFloat16"}, Record->getName()) &&
      Context.getTypeSize(Type) == 16)
    return &APFloat::BFloat();
  return nullptr;
}

/// A surface object is an integer only by typedef.
static bool isSurface(QualType Type) {
  const auto *Alias = Type->getAs<TypedefType>();
  if (!Alias)
    return false;
  const StringRef Name = Alias->getDecl()->getName();
  return Name == "cudaSurfaceObject_t" || Name == "CUsurfObject" ||
         isSurface(Alias->desugar());
}

static Contents contentsFor(const Leaf &First) {
  if (First.Format == &APFloat::IEEEhalf())
    return Contents::Half;
  if (First.Format == &APFloat::BFloat())
    return Contents::BFloat;
  if (First.Format)
    return First.Bytes == sizeof(float) ? Contents::Float : Contents::Double;
  return static_cast<Contents>(std::min(llvm::Log2_64(First.Bytes), 3U));
}

void Walker::describePointee(QualType Pointee, Leaf &Pointer) const {
  if (Pointee->isFunctionType())
    Pointer.What = Leaf::Kind::Handle;
  Pointer.Fill = Contents::Float;
  if (Pointee->isFunctionType() || Pointee->isIncompleteType() ||
      !Pointee->isConstantSizeType())
    return;
  // A list or a tree goes on for ever.
  if (Levels == 0) {
    Pointer.Depth = MaxBuffers;
    return;
  }
  Pointer.ElementBytes =
      std::max<int64_t>(Context.getTypeSizeInChars(Pointee).getQuantity(), 1);
  Walker Inner(Context, Levels - 1);
  Inner.walk(Context.getBaseElementType(Pointee), {});
  for (const Leaf &L : Inner.Leaves)
    if (L.What == Leaf::Kind::Pointer || L.What == Leaf::Kind::Handle)
      Pointer.Depth = std::max(Pointer.Depth, L.Depth + 1);
  if (!Inner.Leaves.empty())
    Pointer.Fill = contentsFor(Inner.Leaves.front());
}

void Walker::walkRecord(const CXXRecordDecl &Record, const Slot &Where) {
  const ASTRecordLayout &Layout = Context.getASTRecordLayout(&Record);
  for (const CXXBaseSpecifier &Base : Record.bases()) {
    Slot Part = Where;
    Part.Offset +=
        Layout.getBaseClassOffset(Base.getType()->getAsCXXRecordDecl())
            .getQuantity();
    walk(Base.getType(), Part);
  }
  llvm::DenseMap<const ValueDecl *, FieldDecl *> Captures;
  FieldDecl *This = nullptr;
  if (Record.isLambda())
    Record.getCaptureFields(Captures, This);
  for (const FieldDecl *Field : Record.fields()) {
    if (Field->isBitField())
      continue;
    StringRef Name = Field->getName();
    for (const auto &[Captured, Holder] : Captures)
      if (Holder == Field)
        Name = Captured->getName();
    Slot Part = Where;
    Part.Offset += Layout.getFieldOffset(Field->getFieldIndex()) / 8;
    if (!Name.empty())
      Part.Name += "." + Name.str();
    walk(Field->getType(), Part);
    if (Record.isUnion())
      break;
  }
}

void Walker::walk(QualType Type, const Slot &Where) {
  if (Type->isIncompleteType())
    return;
  Leaf Next;
  Next.Where = Where;
  Next.Bytes = Context.getTypeSizeInChars(Type).getQuantity();
  Next.Type = Type.getAsString(Context.getPrintingPolicy());
  Next.Format = realFormat(Type, Context);
  const CXXRecordDecl *Record = Type->getAsCXXRecordDecl();

  if (const ConstantArrayType *Array = Context.getAsConstantArrayType(Type)) {
    // A longer array of numbers is a table, which keeps its initial contents.
    constexpr uint64_t MostNumbers = 64;
    const uint64_t Count = Array->getZExtSize();
    Walker First(Context, /*Levels=*/0);
    First.walk(Array->getElementType(), {});
    const bool Whole =
        Levels == TopLevels && llvm::any_of(First.Leaves, [](const Leaf &L) {
          return L.What == Leaf::Kind::Pointer;
        });
    const uint64_t Walked = Levels != TopLevels ? std::min<uint64_t>(Count, 1)
                            : Count <= (Whole ? MaxBuffers : MostNumbers)
                                ? Count
                                : 0;
    for (uint64_t Index = 0; Index < Walked; ++Index) {
      Slot Part = Where;
      Part.Name += "[" + llvm::utostr(Index) + "]";
      Part.Offset += Index * Next.Bytes / Count;
      walk(Array->getElementType(), Part);
    }
    return;
  }
  if (Next.Format) {
    Next.What = Leaf::Kind::Real;
    Next.Fill = contentsFor(Next);
  } else if (Record && !Record->isDynamicClass()) {
    walkRecord(*Record, Where);
    return;
  } else if (Type->isPointerType() || Type->isReferenceType()) {
    Next.What = Leaf::Kind::Pointer;
    describePointee(Type->getPointeeType(), Next);
  } else if (!Type->isIntegralOrEnumerationType() || isSurface(Type)) {
    Next.What = Leaf::Kind::Handle;
  } else if (!Type->isSignedIntegerOrEnumerationType()) {
    Next.What = Leaf::Kind::Unsigned;
  }
  if (Next.Bytes != 0)
    Leaves.push_back(std::move(Next));
}

std::vector<Leaf> leavesOf(const FunctionDecl &Kernel,
                           const InstrumentedKernel &Compiled) {
  Walker All(Kernel.getASTContext(), TopLevels);
  for (auto [Index, Parameter] : llvm::enumerate(Kernel.parameters())) {
    // The members of a pack share one name.
    std::string Name = Parameter->getName().str();
    if (Name.empty() || count_if(Kernel.parameters(), [&](auto *Other) {
                          return Other->getName() == Name;
                        }) > 1)
      Name += "#" + llvm::utostr(Index);
    const size_t Earlier = All.Leaves.size();
    All.walk(Parameter->getType(), {Name, false, Index, 0});
    for (Leaf &L : llvm::drop_begin(All.Leaves, Earlier))
      L.Referenced = Parameter->isReferenced();
  }
  for (auto [Index, Declaration] : llvm::enumerate(Compiled.Declarations))
    if (Declaration)
      All.walk(Declaration->getType(),
               {Declaration->getName().str(), true, Index, 0});
  llvm::erase_if(All.Leaves, [](const Leaf &L) {
    return !L.Referenced && L.What == Leaf::Kind::Handle;
  });
  for (Leaf &L : All.Leaves)
    L.Accessed = L.What != Leaf::Kind::Pointer || !Compiled.Accessed ||
                 llvm::any_of(*Compiled.Accessed, [&](const Slot &Through) {
                   return Through.sameBytes(L.Where);
                 });
  return std::move(All.Leaves);
}

} // namespace cuda_index::harness
