// The types of tensors' elements. A `ScalarType` is a number, and a `TypeMeta`
// or `TensorOptions` holds one in its first member, whatever that really is.
//
// There are few types, so at a launch each is tried against the conditions:
// after `TORCH_CHECK(x.scalar_type() == kHalf)`, a dispatch's `float` case is
// dead, and `x.element_size()` is 2.

#include "extract/Syntax.h"
#include "extract/host/HostModel.h"

using namespace clang;

namespace cuda_index {

static constexpr IntType TypeNumber{8, true};
/// In options that name no type.
static constexpr int64_t Unset = -1;

/// The numbers differ between versions of PyTorch, so the names tell the sizes.
static ArrayRef<ElementType> elementTypesOf(HostModel &M) {
  static const NameTable<int64_t> Sizes{
      {"Byte Char Bool Q{,U}Int8 Bits8 Float4_e2m1fn_x2 "
       "Float8_{e4m3fn,e4m3fnuz,e5m2,e5m2fnuz,e8m0fnu}",
       1},
      {"Short UInt16 Half BFloat16 Bits16", 2},
      {"Int UInt32 QInt32 Float ComplexHalf", 4},
      {"Long UInt64 Double ComplexFloat", 8},
      {"ComplexDouble", 16}};
  if (!M.Torch.ElementTypes.empty())
    return M.Torch.ElementTypes;
  auto Find = [&](const DeclContext *Scope, StringRef Name) {
    return Scope->lookup(&M.Context.Idents.get(Name));
  };
  const auto *Library = Find(M.Context.getTranslationUnitDecl(), "c10")
                            .find_first<NamespaceDecl>();
  if (const auto *Enum =
          Library ? Find(Library, "ScalarType").find_first<EnumDecl>()
                  : nullptr)
    for (const EnumConstantDecl *Each : Enum->enumerators())
      if (const int64_t *Bytes = Sizes.find(nameOf(Each)))
        M.Torch.ElementTypes.push_back(
            {Each->getInitVal().getExtValue(), *Bytes});
  return M.Torch.ElementTypes;
}

Term newElementType(HostModel &M, const Twine &Name) {
  return M.Pool.symbol({Name.str(), InputKind::Computed}, TypeNumber);
}

Term elementTypeOf(HostModel &M, Tensor &Self) {
  if (!Self.Type) {
    Self.Type = newElementType(M, Self.Name + ".scalar_type()");
    M.Pool.rename(bytesOfType(M, Self.Type), Self.Name + ".element_size()");
  }
  return Self.Type;
}

Term bytesOfType(HostModel &M, Term Type) {
  for (const ElementType &Each : elementTypesOf(M))
    if (Type->is(Each.Number))
      return M.Pool.constant(Each.Bytes);
  Term &Bytes = M.Torch.ElementBytes[bare(Type)];
  if (!Bytes)
    Bytes = M.Pool.symbol({"element_size()", InputKind::Computed, Type}, Int64);
  return Bytes;
}

static bool isScalarType(QualType Type) {
  const auto *Enum = Type->getAs<EnumType>();
  return Enum && nameOf(Enum->getDecl()) == "ScalarType";
}

static bool holdsType(QualType Type) {
  static const NameTable<bool> Holders{
      {"caffe2::TypeMeta c10::TensorOptions at::DeprecatedTypeProperties",
       true}};
  return Holders.find(qualifiedNameOf(Type));
}

/// Null unless a \p Holder names a type.
static Term typeAt(HostModel &M, Term Address, QualType Holder) {
  ArrayRef<Leaf> Members = M.Types.leavesOf(Holder);
  return holdsType(Holder) && !Members.empty()
             ? M.Pool.cast(M.load(Address, Members[0].Type, nullptr),
                           TypeNumber)
             : nullptr;
}

static void setType(HostModel &M, Term Address, QualType Holder, Term Type) {
  for (const Leaf &First : M.Types.leavesOf(Holder).take_front())
    M.store(Address, First.Type,
            M.Pool.cast(Type, M.Types.intTypeOf(First.Type)), nullptr);
}

/// Null unless argument \p Index names a type.
static Term typeIn(HostModel &M, const Call &C, unsigned Index) {
  return isScalarType(C.typeOf(Index))
             ? M.Pool.cast(M.argumentValue(C, Index), TypeNumber)
             : typeAt(M, C.Arguments[Index], C.typeOf(Index));
}

Term typeAskedBy(HostModel &M, const Call &C) {
  for (unsigned Index = 0; Index < C.size(); ++Index) {
    if (Term Type = typeIn(M, C, Index))
      return Type->is(Unset) ? nullptr : Type;
    // What an optional holds is not followed.
    ArrayRef<TemplateArgument> Held = templateArgumentsOf(C.typeOf(Index));
    if (!isa<CXXDefaultArgExpr>(C.Sources[Index]) && !Held.empty() &&
        Held[0].getKind() == TemplateArgument::Type &&
        (isScalarType(Held[0].getAsType()) || holdsType(Held[0].getAsType())))
      return newElementType(M, "dtype");
  }
  return nullptr;
}

Term resultWithType(HostModel &M, const Call &C, Term Type) {
  if (!Type || (!isScalarType(C.type()) && !holdsType(C.type())))
    return nullptr;
  bytesOfType(M, Type);
  if (isScalarType(C.type()))
    return M.resultOf(C, Type);
  Term Holder = M.temporary(C.type(), M.Pool.constant(0));
  setType(M, Holder, C.type(), Type);
  return Holder;
}

/// The type that the object names, or else the first argument.
static Term ownType(HostModel &M, const Call &C) {
  return C.This     ? typeAt(M, C.This, C.ThisType)
         : C.size() ? typeIn(M, C, 0)
                    : nullptr;
}

static Term sameType(HostModel &M, const Call &C) {
  return resultWithType(M, C, ownType(M, C));
}

/// `options.dtype()`, `options.dtype(kHalf)` or `torch::dtype(kHalf)`.
static Term namedType(HostModel &M, const Call &C) {
  return C.size() ? resultWithType(M, C, typeAskedBy(M, C))
         : C.Callee->getPrimaryTemplate() ? nullptr
                                          : sameType(M, C);
}

/// The type that a dispatch switches over.
static Term dispatchedType(HostModel &M, const Call &C) {
  Term Type = ownType(M, C);
  M.Torch.Dispatched = Type ? Type : newElementType(M, "dtype");
  return resultWithType(M, C, M.Torch.Dispatched);
}

static Term constructOptions(HostModel &M, const Call &C) {
  Term Type = typeAskedBy(M, C);
  setType(M, C.This, C.ThisType, Type ? Type : M.Pool.constant(Unset));
  return C.This;
}

static Term sizeOfType(HostModel &M, const Call &C) {
  Term Type = ownType(M, C);
  return Type ? M.resultOf(C, bytesOfType(M, Type)) : nullptr;
}

Term compareTypes(HostModel &M, const Call &C) {
  if (C.size() != (C.This ? 1U : 2U))
    return nullptr;
  Term Left = ownType(M, C), Right = typeIn(M, C, C.size() - 1);
  if (!Left || !Right)
    return nullptr;
  Term Same = M.Pool.equal(Left, Right);
  return C.Callee->getOverloadedOperator() == OO_EqualEqual
             ? Same
             : M.Pool.negate(Same);
}

Term modelTensorTypeCall(HostModel &M, const Call &C) {
  static const CallTable<HostModel> Table{
      {"c10::TensorOptions::(constructor)", constructOptions},
      {"c10::TensorOptions::dtype c10::dtype", namedType},
      {"c10::TensorOptions::{device,layout,requires_grad,pinned_memory,"
       "memory_format} caffe2::TypeMeta::toScalarType "
       "c10::typeMetaToScalarType "
       "at::DeprecatedTypeProperties::{scalarType,(conversion)}",
       sameType},
      {"detail::scalar_type c10::detail::dispatchedType", dispatchedType},
      {"c10::elementSize caffe2::TypeMeta::itemsize", sizeOfType},
      {"caffe2::{,TypeMeta::}operator{==,!=}", compareTypes}};
  return Table.run(M, C);
}

/// Puts \p NewType and \p NewBytes in for the input \p Type and its size.
static Rewriter withType(HostModel &M, Term Type, Term NewType, Term NewBytes) {
  Rewriter Rewrite(M.Pool, Rewriter::Keep);
  Rewrite.replace(Type, M.Pool.cast(NewType, Type->Type));
  Rewrite.replace(M.Torch.ElementBytes.lookup(Type), NewBytes);
  return Rewrite;
}

/// After `TORCH_CHECK(a.dtype() == b.dtype())`, the two are one input.
static void mergeEqualTypes(HostModel &M, Launch &Start) {
  for (size_t Next = 0;; ++Next) {
    const auto Parts = conjunctsOf(M.Pool, Start.Condition);
    if (Next >= Parts.size())
      return;
    Term Test = unmarked(Parts[Next]);
    if (Test->Kind != Op::Equal)
      continue;
    Term Left = bare(Test->operand(0)), Right = bare(Test->operand(1));
    if (Left == Right || Left->Kind != Op::Symbol ||
        Right->Kind != Op::Symbol || !M.Torch.ElementBytes.contains(Left) ||
        !M.Torch.ElementBytes.contains(Right))
      continue;
    Rewriter Merge = withType(M, Right, Left, bytesOfType(M, Left));
    Start.forEachTerm([&](Term &T) { T = Merge(T); });
  }
}

/// Takes \p Type out of \p Start as far as the types that it admits agree.
static void settleType(HostModel &M, Launch &Start, Term Type, Term Bytes) {
  TermPool &Pool = M.Pool;
  auto Depends = [&](Term T) {
    return T &&
           anyPart(T, [&](Term Part) { return Part == Type || Part == Bytes; });
  };
  llvm::SmallVector<Term, 8> Others, Tests;
  for (Term Part : conjunctsOf(Pool, Start.Condition))
    (Depends(Part) ? Tests : Others).push_back(Part);

  std::vector<Rewriter> Admitted;
  llvm::SmallPtrSet<Term, 4> Seen;
  Term Remains = Pool.boolean(false);
  for (const ElementType &Each : elementTypesOf(M)) {
    Rewriter As = withType(M, Type, Pool.constant(Each.Number),
                           Pool.constant(Each.Bytes));
    Term Case = As(Pool.all(Tests)), Plain = M.Simplify(Case);
    if (Plain->is(0))
      continue;
    if (Seen.insert(Plain).second)
      Remains = Pool.either(Remains, Plain->is(1) ? Plain : Case);
    Admitted.push_back(std::move(As));
  }

  const Term Whole = std::exchange(Start.Condition, nullptr);
  Start.forEachTerm([&](Term &T) {
    if (Depends(T) && !Admitted.empty() &&
        llvm::all_of(Admitted, [&](Rewriter &As) {
          return M.Simplify(As(T)) == M.Simplify(Admitted[0](T));
        }))
      T = Admitted[0](T);
  });
  for (Argument &Passed : Start.Arguments)
    if (Depends(Passed.Allocated))
      Passed.Allocated = nullptr;
  bool IsUsed = false;
  Start.forEachTerm([&](Term &T) { IsUsed |= Depends(T); });
  Start.Condition = IsUsed && !Admitted.empty()
                        ? Whole
                        : Pool.both(Pool.all(Others), Remains);
}

/// 0 unless \p Condition leaves the type of the latest dispatch just one size.
static int64_t dispatchedBytesUnder(HostModel &M, Term Condition) {
  Term Type = M.Torch.Dispatched ? bare(M.Torch.Dispatched) : nullptr;
  if (!Type || Type->Kind != Op::Symbol)
    return 0;
  llvm::SmallSetVector<int64_t, 4> Sizes;
  for (const ElementType &Each : elementTypesOf(M))
    if (!substitute(M.Pool, Condition, Type,
                    M.Pool.constant(Each.Number, Type->Type))
             ->is(0))
      Sizes.insert(Each.Bytes);
  return Sizes.size() == 1 ? Sizes[0] : 0;
}

int64_t settleElementTypes(HostModel &M, Launch &Start) {
  if (M.Torch.ElementBytes.empty() || elementTypesOf(M).empty())
    return 0;
  const int64_t Dispatched = dispatchedBytesUnder(M, Start.Condition);
  mergeEqualTypes(M, Start);
  llvm::SmallVector<Term, 32> Roots;
  Start.forEachTerm([&](Term &T) { Roots.push_back(T); });
  const TermSet Used = symbolsOf(Roots);
  for (auto [Type, Bytes] : M.Torch.ElementBytes)
    if (Type->Kind == Op::Symbol &&
        (Used.contains(Type) || Used.contains(Bytes)))
      settleType(M, Start, Type, Bytes);
  return Dispatched;
}

} // namespace cuda_index
