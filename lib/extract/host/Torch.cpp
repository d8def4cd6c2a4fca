// PyTorch's tensors on the host: their sizes, their data and their accessors.

#include "extract/Torch.h"
#include "extract/Library.h"
#include "extract/host/HostModel.h"

using namespace clang;

namespace cuda_index {

static constexpr int64_t MaxRank = 16;

static bool isTensor(QualType Type) {
  static const NameTable<bool> Classes{
      {"at::Tensor{,Base} torch::stable::Tensor", true}};
  return Classes.find(qualifiedNameOf(Type));
}

static QualType sizeType(HostModel &M) { return M.Context.LongTy; }

/// An array of inputs that are named `t.size(0)`, `t.size(1)` and so on.
static Term newTable(HostModel &M, const Twine &Name) {
  Object &Table = M.allocate(sizeType(M), nullptr);
  M.Pool.rename(Table.Base, Name.str());
  Table.IsCalled = true;
  return Table.Base;
}

static Term entry(HostModel &M, Term Table, int64_t Index) {
  return M.load(M.offsetBy(Table, 8 * Index), sizeType(M), nullptr);
}

/// A tensor whose sizes are all inputs.
static Tensor *openTensor(HostModel &M, TensorShape::Origin From,
                          const std::string &Name) {
  M.Torch.Shapes.push_back({From, Name, newTable(M, Name + ".size"),
                            M.input(sizeType(M), {Name + ".dim()"})});
  return &M.Torch.All.emplace_back(Tensor{&M.Torch.Shapes.back(), Name});
}

/// A caller's tensor. One with a supplied shape is taken to be contiguous.
static Tensor *givenTensor(HostModel &M, const std::string &Name) {
  Tensor *Made = openTensor(M, TensorShape::Given, Name);
  M.Shared.Shapes.Seen.insert(Name);
  auto Supplied = M.Shared.Shapes.Sizes.find(Name);
  if (Supplied == M.Shared.Shapes.Sizes.end())
    return Made;
  Object &Table = *M.Objects.locate(Made->Shape->Sizes)[0].Owner;
  int64_t Rank = 0;
  for (int64_t Size : Supplied->second)
    M.Objects.write(Table, {8 * Rank++, 8, M.Pool.constant(Size)});
  Made->Shape->Rank = M.Pool.constant(Rank);
  Made->IsContiguous = true;
  return Made;
}

/// Null if it is not clear which tensor \p Source, at \p Address, is.
static Tensor *tensorAt(HostModel &M, Term Address, const Expr *Source) {
  QualType Type = Source->getType();
  ArrayRef<Leaf> Members =
      M.Types.leavesOf(Type->isPointerType() ? Type->getPointeeType() : Type);
  if (Members.empty() || !Members[0].Type->isPointerType())
    return nullptr;
  Term Handle = M.load(Address, Members[0].Type, nullptr);
  Tensor *&Known = M.Torch.ByHandle[Handle];
  if (Known)
    return Known;
  const Object *Owner = Handle->Kind == Op::Symbol && Handle->IsPointer
                            ? M.Objects.locate(Handle)[0].Owner
                            : nullptr;
  const bool IsGiven = Owner && Owner->IsInput;
  std::string Name = IsGiven ? M.Pool.info(Handle).Name : "";
  if (Name.empty())
    Name = shortTextOf(Source, M.Context);
  if (Name.empty())
    Name = "tensor";
  return Known = IsGiven ? givenTensor(M, Name)
                         : openTensor(M, TensorShape::Derived, Name);
}

void noteLentTensor(HostModel &M, const Object &Owner) {
  if (M.Torch.ByHandle.empty() || Owner.Cells.empty() ||
      !Owner.Cells[0].Value->IsPointer || Owner.Type.isNull() ||
      !isTensor(Owner.Type))
    return;
  for (const Target &Place : M.targetsOf(Owner.Cells[0].Value))
    if (const Tensor *Known = M.Torch.ByHandle.lookup(Place.Owner->Base);
        Known && Known->IsOutput)
      M.Torch.Lent.push_back(Place.Owner->Base);
}

/// At its next use, each is taken for the result of an unknown operation.
void forgetLentShapes(HostModel &M) {
  for (Term Handle : std::exchange(M.Torch.Lent, {})) {
    M.Torch.ByHandle.erase(Handle);
    M.Objects.locate(Handle)[0].Owner->IsInput = false;
  }
}

static Tensor *argumentTensor(HostModel &M, const Call &C, unsigned Index) {
  return Index < C.size() && isTensor(C.typeOf(Index))
             ? tensorAt(M, C.Arguments[Index], C.Sources[Index])
             : nullptr;
}

/// The object, or else the first argument.
static Tensor *self(HostModel &M, const Call &C) {
  if (!C.This)
    return argumentTensor(M, C, 0);
  const auto *Member = dyn_cast<CXXMemberCallExpr>(C.Whole);
  return Member ? tensorAt(M, C.This, Member->getImplicitObjectArgument())
                : nullptr;
}

static Term newHandle(HostModel &M, Tensor Made) {
  Term Handle = M.allocate(M.Context.CharTy, nullptr).Base;
  M.Torch.ByHandle[Handle] = &M.Torch.All.emplace_back(std::move(Made));
  return Handle;
}

static Term resultTensor(HostModel &M, const Call &C, Tensor Made) {
  return isTensor(C.type()) && C.Whole->isPRValue()
             ? M.aggregateOf(C.type(), newHandle(M, std::move(Made)))
             : nullptr;
}

static std::optional<int64_t> rankOf(const TensorShape &Shape) {
  return Shape.Rank->IsConstant && Shape.Rank->Value <= MaxRank
             ? std::optional(Shape.Rank->Value)
             : std::nullopt;
}

/// The product of the sizes from \p First up to \p Rank.
static Term productOf(HostModel &M, Term Sizes, int64_t First, int64_t Rank) {
  Term Product = nullptr;
  for (int64_t Axis = First; Axis < Rank; ++Axis)
    Product = Product ? M.Pool.mul(Product, entry(M, Sizes, Axis))
                      : entry(M, Sizes, Axis);
  return Product ? Product : M.Pool.constant(1);
}

Term countOf(HostModel &M, TensorShape &Shape) {
  if (Shape.Count)
    return Shape.Count;
  if (std::optional<int64_t> Rank = rankOf(Shape))
    return Shape.Count = productOf(M, Shape.Sizes, 0, *Rank);
  Shape.Count = M.input(sizeType(M),
                        {Shape.Name + ".numel()",
                         Shape.From == TensorShape::Listed ? InputKind::Computed
                                                           : InputKind::Free});
  M.noteProduct(Shape.Count, Shape.Sizes);
  return Shape.Count;
}

/// The shape that \p Source, at \p Address, lists. Null if it lists none.
static TensorShape *shapeAt(HostModel &M, Term Address, const Expr *Source) {
  std::optional<Sequence> Items =
      isAggregate(Source->getType()) ? sequenceAt(M, Address, Source->getType())
                                     : std::nullopt;
  if (!Items || M.Types.sizeOf(Items->Element) != 8)
    return nullptr;
  Term Rank = M.Simplify(M.Pool.wide(Items->Length));
  for (TensorShape &Known : M.Torch.Shapes)
    if (Known.Sizes == Items->Data && M.Simplify(Known.Rank) == Rank)
      return &Known;
  return &M.Torch.Shapes.emplace_back(
      TensorShape{TensorShape::Listed, shortTextOf(Source, M.Context),
                  copyOfElements(M, *Items).Data, Rank});
}

static TensorShape *listedShape(HostModel &M, const Call &C, unsigned Index) {
  return Index < C.size() ? shapeAt(M, C.Arguments[Index], C.Sources[Index])
                          : nullptr;
}

/// Whether \p C may ask for a layout such as channels-last.
static bool asksForFormat(HostModel &M, const Call &C) {
  enum Format : uint8_t { Contiguous, Preserve };
  auto IsFormat = [](QualType Type) {
    const auto *Enum = Type->getAs<EnumType>();
    return Enum && nameOf(Enum->getDecl()) == "MemoryFormat";
  };
  bool Found = false;
  for (const Expr *Source : C.Sources) {
    QualType Type = Source->getType();
    ArrayRef<TemplateArgument> Optional = templateArgumentsOf(Type);
    Found |= M.Torch.OptionsHaveFormat && recordNameOf(Type) == "TensorOptions";
    if (!IsFormat(Type) &&
        (Optional.empty() || Optional[0].getKind() != TemplateArgument::Type ||
         !IsFormat(Optional[0].getAsType())))
      continue;
    forEachStmt(Source, [&](const Stmt *Node) {
      const auto *Part = dyn_cast<Expr>(Node);
      if (!Part || !IsFormat(Part->getType())) {
        // An optional that was made elsewhere.
        Found |= Part && Part->isLValue() &&
                 M.Context.hasSameUnqualifiedType(Part->getType(), Type) &&
                 isa<DeclRefExpr, MemberExpr>(Part);
        return true;
      }
      Term Value = M.constantOf(Part);
      Found |= !Value || (!Value->is(Contiguous) && !Value->is(Preserve));
      return false;
    });
  }
  return Found;
}

/// What options hold is not followed, so one with a format stands for all.
static Term setFormat(HostModel &M, const Call &C) {
  M.Torch.OptionsHaveFormat |= asksForFormat(M, C);
  return nullptr;
}

/// The type that \p C asks for, or else that of \p Model, which may be null.
static Term typeFor(HostModel &M, const Call &C, Tensor *Model) {
  Term Asked = typeAskedBy(M, C);
  return Asked || !Model ? Asked : elementTypeOf(M, *Model);
}

/// `empty(sizes)`, `x.new_empty(sizes)` or `new_empty(x, sizes)`.
static Term createListed(HostModel &M, const Call &C) {
  Tensor *Model = self(M, C);
  TensorShape *Shape = listedShape(M, C, Model && !C.This);
  return Shape ? resultTensor(M, C,
                              {Shape, Shape->Name, !asksForFormat(M, C),
                               typeFor(M, C, Model), /*IsOutput=*/true})
               : nullptr;
}

/// A new tensor with the shape of the first. It keeps that one's strides unless
/// it is asked for another layout.
template <bool MakesContiguous, bool IsOutput = false>
static Term createLike(HostModel &M, const Call &C) {
  Tensor *Model = self(M, C);
  if (!Model)
    return nullptr;
  // `x.to(y)` and `x.type_as(y)` take the type of the other tensor.
  Tensor *Other = argumentTensor(M, C, !C.This);
  const bool KeepsLayout = !asksForFormat(M, C);
  return resultTensor(M, C,
                      {Model->Shape, Model->Name,
                       (MakesContiguous || Model->IsContiguous) && KeepsLayout,
                       typeFor(M, C, Other ? Other : Model), IsOutput,
                       KeepsLayout ? Model->ContiguityTest : nullptr});
}

/// Runs \p Make, or else takes the call as opaque, for a result that may be a
/// view of the first tensor's elements.
template <Term (*Make)(HostModel &, const Call &) = nullptr,
          bool Repeats = false>
static Term sharing(HostModel &M, const Call &C) {
  const Tensor *Old = llvm::any_of(M.Torch.All, std::mem_fn(&Tensor::Overlaps))
                          ? self(M, C)
                          : nullptr;
  Term Result = nullptr;
  if constexpr (Make != nullptr)
    Result = Make(M, C);
  if (!isTensor(C.type()) || (!Repeats && (!Old || !Old->Overlaps)))
    return Result;
  Result = Result ? Result : M.opaqueCall(C);
  if (Tensor *New = tensorAt(M, Result, C.Whole))
    New->Overlaps = true;
  return Result;
}

/// The shape of \p Index, where -1 stands for what is left of \p Old.
static TensorShape *reshaped(HostModel &M, const Call &C, unsigned Index,
                             TensorShape &Old) {
  TensorShape *Shape = listedShape(M, C, Index);
  std::optional<int64_t> Rank = Shape ? rankOf(*Shape) : std::nullopt;
  for (int64_t Axis = 0; Rank && Axis < *Rank; ++Axis) {
    if (!entry(M, Shape->Sizes, Axis)->is(-1))
      continue;
    Term Others = M.Pool.mul(productOf(M, Shape->Sizes, 0, Axis),
                             productOf(M, Shape->Sizes, Axis + 1, *Rank));
    M.store(M.offsetBy(Shape->Sizes, 8 * Axis), sizeType(M),
            M.Pool.binary(Op::Div, countOf(M, Old), Others), nullptr);
    Shape->Count = countOf(M, Old);
  }
  return Shape;
}

static Term view(HostModel &M, const Call &C) {
  Tensor *Old = self(M, C);
  TensorShape *Shape = Old ? reshaped(M, C, !C.This, *Old->Shape) : nullptr;
  return Shape ? resultTensor(M, C,
                              {Shape, Old->Name, Old->IsContiguous,
                               elementTypeOf(M, *Old), false,
                               Old->ContiguityTest})
               : nullptr;
}

/// The tensor whose axis `i` is axis `Order[i]` of \p Old.
static Term reordered(HostModel &M, const Call &C, Tensor &Old,
                      ArrayRef<int64_t> Order, Term Rank) {
  Term Sizes = copyOfElements(M, {Old.Shape->Sizes, Rank, sizeType(M)}).Data;
  for (auto [Axis, From] : llvm::enumerate(Order))
    M.store(M.offsetBy(Sizes, 8 * static_cast<int64_t>(Axis)), sizeType(M),
            entry(M, Old.Shape->Sizes, From), nullptr);
  M.Torch.Shapes.push_back(
      {TensorShape::Listed, Old.Name, Sizes, Rank, countOf(M, *Old.Shape)});
  return resultTensor(M, C,
                      {&M.Torch.Shapes.back(), shortTextOf(C.Whole, M.Context),
                       false, elementTypeOf(M, Old)});
}

static bool isAxis(Term T) {
  return T->IsConstant && T->Value >= 0 && T->Value < MaxRank;
}

static Term permute(HostModel &M, const Call &C) {
  Tensor *Old = self(M, C);
  TensorShape *Axes = Old ? listedShape(M, C, !C.This) : nullptr;
  std::optional<int64_t> Rank = Axes ? rankOf(*Axes) : std::nullopt;
  llvm::SmallVector<int64_t, 4> Order;
  for (int64_t Axis = 0; Rank && Axis < *Rank; ++Axis)
    if (Term From = entry(M, Axes->Sizes, Axis); isAxis(From))
      Order.push_back(From->Value);
  if (!Rank || static_cast<int64_t>(Order.size()) != *Rank)
    return nullptr;
  M.assume(M.Pool.equal(Old->Shape->Rank, Axes->Rank));
  return reordered(M, C, *Old, Order, Axes->Rank);
}

/// An operation in place that changes the shape. It may run on only some paths,
/// so other copies of the tensor get an unknown shape.
static Term resize(HostModel &M, const Call &C) {
  Tensor *Old = self(M, C), *Like = argumentTensor(M, C, 0);
  TensorShape *Shape = nameOf(C.Callee) == "resize_" ? listedShape(M, C, 0)
                       : Like                        ? Like->Shape
                                                     : nullptr;
  if (Old) {
    Tensor *Changed =
        openTensor(M, TensorShape::Derived,
                   Old->Name + "." + nameOf(C.Callee).str() + "(...)");
    Changed->Overlaps = Old->Overlaps;
    Changed->Type = elementTypeOf(M, *Old);
    for (Tensor *&Known : llvm::make_second_range(M.Torch.ByHandle))
      Known = Known == Old ? Changed : Known;
  }
  M.store(C.This, M.Context.VoidPtrTy,
          Shape ? newHandle(M, {Shape, Shape->Name, !asksForFormat(M, C),
                                Old ? Old->Type : nullptr, /*IsOutput=*/true})
                : M.unsure(M.Context.VoidPtrTy),
          C.Whole);
  return C.This;
}

static Term sameTensor(HostModel &M, const Call &C) {
  return C.Whole->isGLValue() ? C.This : M.copyOf(C.This, C.type(), C.Whole);
}

static Term assign(HostModel &M, const Call &C) {
  if (C.size() == 1 && isTensor(C.typeOf(0)))
    M.store(C.This, C.typeOf(0), M.argumentValue(C, 0), C.Whole);
  else if (isa<CXXConstructorDecl>(C.Callee))
    return nullptr;
  return C.This;
}

/// Runs \p Use on the tensor, if it is clear which that is.
template <Term (*Use)(HostModel &, const Call &, Tensor &)>
static Term onTensor(HostModel &M, const Call &C) {
  Tensor *Self = self(M, C);
  return Self ? Use(M, C, *Self) : nullptr;
}

static Term rank(HostModel &M, const Call &C, Tensor &Self) {
  return M.resultOf(C, Self.Shape->Rank);
}

static Term count(HostModel &M, const Call &C, Tensor &Self) {
  return M.resultOf(C, countOf(M, *Self.Shape));
}

static Term elementType(HostModel &M, const Call &C, Tensor &Self) {
  return resultWithType(M, C, elementTypeOf(M, Self));
}

static Term elementSize(HostModel &M, const Call &C, Tensor &Self) {
  return M.resultOf(C, bytesOfType(M, elementTypeOf(M, Self)));
}

static Term bytesOf(HostModel &M, Tensor &Self) {
  return M.Pool.mul(countOf(M, *Self.Shape),
                    bytesOfType(M, elementTypeOf(M, Self)));
}

static Term byteCount(HostModel &M, const Call &C, Tensor &Self) {
  return M.resultOf(C, bytesOf(M, Self));
}

static Term isContiguous(HostModel &M, const Call &C, Tensor &Self) {
  if (asksForFormat(M, C))
    return nullptr;
  if (Self.IsContiguous)
    return M.Pool.boolean(true);
  if (!Self.ContiguityTest)
    Self.ContiguityTest =
        M.input(M.Context.BoolTy,
                {Self.Name + ".is_contiguous()", InputKind::Computed});
  return Self.ContiguityTest;
}

static Term stridesOf(HostModel &M, Tensor &Self) {
  if (Self.Strides)
    return Self.Strides;
  Self.Strides = newTable(M, Self.Name + ".stride");
  std::optional<int64_t> Rank = rankOf(*Self.Shape);
  Object &Table = *M.Objects.locate(Self.Strides)[0].Owner;
  for (int64_t Axis = Rank ? 0 : -1;
       Self.IsContiguous && Axis < Rank.value_or(0); ++Axis)
    M.Objects.write(
        Table, {8 * Axis, 8,
                productOf(M, Self.Shape->Sizes, Axis + 1, Rank.value_or(0))});
  return Self.Strides;
}

template <bool IsStride>
static Term extent(HostModel &M, const Call &C, Tensor &Self) {
  if (!C.size() || !C.Sources.back()->getType()->isIntegerType())
    return nullptr;
  Term Axis = M.Pool.wide(M.argumentValue(C, C.size() - 1));
  Term Table = IsStride ? stridesOf(M, Self) : Self.Shape->Sizes;
  if (!Axis->IsConstant)
    return M.load(M.advance(Table, sizeType(M), Axis, Op::Add), sizeType(M),
                  C.Whole);
  const int64_t Wrap = Axis->Value < 0 ? rankOf(*Self.Shape).value_or(0) : 0;
  return M.resultOf(C, entry(M, Table, Axis->Value + Wrap));
}

template <bool IsStride>
static Term extents(HostModel &M, const Call &C, Tensor &Self) {
  return M.aggregateOf(
      C.type(),
      {IsStride ? stridesOf(M, Self) : Self.Shape->Sizes, Self.Shape->Rank});
}

/// PyTorch checks that the tensor holds \p Element, so that gives its bytes.
static Term dataOf(HostModel &M, Tensor &Self, QualType Element) {
  if (!Self.Data)
    Self.Data = M.allocate(M.Context.CharTy, nullptr).Base;
  Term &Bytes = M.Objects.locate(Self.Data)[0].Owner->Bytes;
  if (!Element->isVoidType())
    Bytes = M.Pool.mul(countOf(M, *Self.Shape),
                       M.Pool.constant(M.Types.sizeOf(Element)));
  else if (!Bytes)
    Bytes = bytesOf(M, Self);
  return Self.Data;
}

static Term data(HostModel &M, const Call &C, Tensor &Self) {
  return C.type()->isPointerType() ? dataOf(M, Self, C.type()->getPointeeType())
                                   : sameTensor(M, C);
}

static Term accessor(HostModel &M, const Call &C, Tensor &Self) {
  std::optional<AccessorType> Type = accessorTypeOf(M.Types, C.type());
  if (!Type || !Type->IsPacked || Type->Rank > MaxRank)
    return nullptr;
  M.assume(M.Pool.equal(Self.Shape->Rank, M.Pool.constant(Type->Rank)));
  llvm::SmallVector<Term, 8> Members{dataOf(M, Self, Type->Element)};
  if (Self.Overlaps)
    M.Torch.Overlapping.insert(Self.Data);
  for (Term Table : {Self.Shape->Sizes, stridesOf(M, Self)})
    for (int64_t Axis = 0; Axis < Type->Rank; ++Axis)
      Members.push_back(entry(M, Table, Axis));
  return M.aggregateOf(C.type(), Members);
}

static Term areSame(HostModel &M, TensorShape &Left, TensorShape &Right) {
  std::optional<int64_t> Rank = rankOf(Left) ? rankOf(Left) : rankOf(Right);
  Term Same = M.Pool.equal(Left.Rank, Right.Rank);
  for (int64_t Axis = 0; Axis < Rank.value_or(0); ++Axis)
    Same = M.Pool.both(Same, M.Pool.equal(entry(M, Left.Sizes, Axis),
                                          entry(M, Right.Sizes, Axis)));
  if (Rank)
    return Same;
  Same = M.input(M.Context.BoolTy,
                 {Left.Name + ".sizes() == " + Right.Name + ".sizes()"});
  M.Torch.Comparisons[Same] = {&Left, &Right};
  return Same;
}

template <bool Equal> static Term compareSizes(HostModel &M, const Call &C) {
  TensorShape *Left = C.size() == 2 ? listedShape(M, C, 0) : nullptr,
              *Right = Left ? listedShape(M, C, 1) : nullptr;
  if (!Right)
    return compareTypes(M, C);
  Term Same = areSame(M, *Left, *Right);
  return Equal ? Same : M.Pool.negate(Same);
}

/// `a.sizes().equals(b.sizes())`.
static Term equalsSizes(HostModel &M, const Call &C) {
  const auto *Member = dyn_cast<CXXMemberCallExpr>(C.Whole);
  TensorShape *Left = Member ? shapeAt(M, C.This,
                                       Member->getImplicitObjectArgument())
                             : nullptr,
              *Right = Left ? listedShape(M, C, 0) : nullptr;
  return Right ? areSame(M, *Left, *Right) : nullptr;
}

static Term isSameSize(HostModel &M, const Call &C, Tensor &Self) {
  Tensor *Other = argumentTensor(M, C, !C.This);
  return Other ? areSame(M, *Self.Shape, *Other->Shape) : nullptr;
}

#define METHOD "{at::Tensor,at::TensorBase,torch::stable::Tensor}::"
#define FUNCTION "{at,torch,torch::stable}::"

Term modelTorchCall(HostModel &M, const Call &C) {
  static const CallTable<HostModel> Table{
      {METHOD "{dim,ndimension}", onTensor<rank>},
      {METHOD "numel at::numel", onTensor<count>},
      {METHOD "size at::size", onTensor<extent<false>>},
      {METHOD "stride at::stride", onTensor<extent<true>>},
      {METHOD "{scalar_type,dtype,options,type}", onTensor<elementType>},
      {METHOD "{element_size,itemsize}", onTensor<elementSize>},
      {METHOD "nbytes", onTensor<byteCount>},
      {METHOD "is_contiguous", onTensor<isContiguous>},
      {METHOD "sizes", onTensor<extents<false>>},
      {METHOD "strides", onTensor<extents<true>>},
      {METHOD "{data,data_ptr,mutable_data_ptr,const_data_ptr}",
       onTensor<data>},
      {METHOD "{packed_accessor,packed_accessor32,packed_accessor64,"
              "generic_packed_accessor}",
       onTensor<accessor>},
      {METHOD "is_same_size at::is_same_size", onTensor<isSameSize>},
      {"c10::operator==", compareSizes<true>},
      {"c10::operator!=", compareSizes<false>},
      {"c10::{,HeaderOnly}ArrayRef::equals", equalsSizes},
      {FUNCTION "{empty,zeros,ones,full,rand,randn} " METHOD
                "new_{empty,zeros,ones,full} torch::stable::new_{empty,zeros}",
       createListed},
      {FUNCTION "{empty,zeros,ones,full,rand,randn}_like",
       createLike<false, true>},
      {METHOD "clone " FUNCTION "clone", createLike<false>},
      {METHOD "{to,toType,type_as,cuda,cpu} torch::stable::to",
       sharing<createLike<false>>},
      {"c10::TensorOptions::{(constructor),memory_format}", setFormat},
      {"at::{Tensor::,}{expand,expand_as,broadcast_to,as_strided,unfold}",
       sharing<nullptr, true>},
      {"at::{Tensor::,}{transpose,t,squeeze,unsqueeze,select,narrow,slice,"
       "flatten,view_as,operator[]}",
       sharing<>},
      {METHOD "contiguous torch::stable::contiguous", createLike<true>},
      {METHOD "permute at::permute", sharing<permute>},
      {METHOD "{view,reshape} at::reshape torch::stable::{view,reshape}",
       sharing<view>},
      {METHOD "{resize_,resize_as_,squeeze_,unsqueeze_,transpose_,t_,set_}",
       resize},
      {METHOD "{detach,zero_,fill_,copy_,add_,sub_,mul_,div_,clamp_,uniform_,"
              "normal_,masked_fill_,requires_grad_}",
       sameTensor},
      {METHOD "{(constructor),operator=}", assign}};
  return Table.run(M, C);
}

} // namespace cuda_index
