// Global and shared memory. Its contents are not tracked: each load and store
// is recorded, and a load gives an unknown function of its address.

#include "extract/Library.h"
#include "extract/Syntax.h"
#include "extract/device/DeviceModel.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuda_index {

Object &DeviceModel::createArray(std::string Name, QualType Type, Space Where) {
  assert(Where != Space::Private && State.size() == Summary.Arrays.size());
  Object &Created = createLasting(Name, Type);
  Created.Where = Where;
  Created.IsInput = Where != Space::Shared;
  Created.ArrayIndex = static_cast<int>(Summary.Arrays.size());
  Summary.Arrays.push_back(
      {std::move(Name), Where, Created.Base, nullptr,
       static_cast<unsigned>(Types.sizeOf(Context.getBaseElementType(Type)))});
  State.push_back({&Created});
  return Created;
}

Object &DeviceModel::createPointee(Symbol Info, QualType Type) {
  return createArray(std::move(Info.Name), Type, Space::Global);
}

Term DeviceModel::addressOfGlobal(const VarDecl *Variable) {
  QualType Type = Variable->getType().getNonReferenceType();
  const Expr *Init = initializerOf(Variable);
  Term Known = Init && Type.isConstant(Context) ? constantOf(Init) : nullptr;
  PatchFailed |= InFormula && !Known && !Variable->hasGlobalStorage();
  const bool IsShared = Variable->hasAttr<CUDASharedAttr>();
  const bool IsDynamic = IsShared && Type->isIncompleteArrayType();
  // All `extern __shared__` arrays start at one address.
  if (IsDynamic && DynamicShared)
    return DynamicShared->Base;

  std::string Name = nameOf(Variable).str();
  Object &Storage =
      Known || !Variable->hasGlobalStorage() ||
              (Type.isConstQualified() && isEmptyClass(Type))
          ? createLasting(Name, Type)
          : createArray(Name, Type, IsShared ? Space::Shared : Space::Global);
  Storage.Declaration = Variable;
  Storage.Parameter = Shared.numberOf(Variable);
  Latest[Variable] = &Storage;
  if (Known)
    Storage.Cells.assign({{0, Types.sizeOf(Type), Known}});
  if (Storage.Where != Space::Private && Context.getAsConstantArrayType(Type))
    Summary.Arrays.back().Bytes = Pool.constant(Types.sizeOf(Type));
  if (IsDynamic) {
    Summary.Arrays.back().IsDynamic = true;
    DynamicShared = &Storage;
  }
  return Storage.Base;
}

Term DeviceModel::createInput(Object &Owner, int64_t Offset, QualType Type,
                              Symbol Info) {
  Term Value = input(Type, std::move(Info));
  if (Value->IsPointer)
    State.back().Holder = Owner.ArrayIndex;
  if (!Owner.IsPointee && Value->Kind == Op::Symbol)
    Summary.Parameters.push_back(
        {{Owner.Parameter, static_cast<uint64_t>(Offset)}, Value});
  return Value;
}

void DeviceModel::imply(Term Address, Term Value) {
  for (const Target &Place : targetsOf(Address)) {
    if (!Place.Offset->IsConstant)
      continue;
    Term Stride =
        bare(read(*Place.Owner, Place.Offset,
                  Context.getIntTypeForBitwidth(Value->Type.Bits, true)));
    for (const Parameter &Formal : Summary.Parameters)
      if (Formal.Symbol == Stride &&
          llvm::none_of(Summary.Implied, [&](const Parameter &Known) {
            return Known.Where == Formal.Where;
          }))
        Summary.Implied.push_back({Formal.Where, Value});
  }
}

/// Such a pointer may lead anywhere, so it proves and refutes nothing.
void DeviceModel::adoptUnknownTarget(Target &Place) {
  if (!UnknownPointers) {
    UnknownPointers = &createArray("<pointer>", Context.CharTy, Space::Global);
    Summary.Arrays.back().Escapes = true;
  }
  Place.Owner = UnknownPointers;
  Place.Offset = Pool.opaque(TupleTag, Int64, {Place.Offset}, trait::Unsure);
}

Term DeviceModel::surfaceOf(Term Handle, QualType Element) {
  Handle = bare(Handle);
  if (Handle->Kind != Op::Symbol || !Handle->has(trait::Input))
    return nullptr;
  if (Term Known = Inputs.lookup(Handle))
    return Known;
  Term Address =
      input(Context.getPointerType(Element), {Pool.info(Handle).Name});
  Summary.Arrays.back().IsSurface = true;
  return Inputs[Handle] = Address;
}

/// Equal subscripts give one element. Others are kept apart here, but the class
/// might not do so, so nothing is proved.
Term DeviceModel::elementOfView(Term View, const Expr *Name,
                                ArrayRef<Term> Subscripts) {
  constexpr int64_t AddressBits = 56;
  if (View->has(trait::Varying) || Subscripts.size() > 4)
    return unsure(Context.VoidPtrTy);
  Term &Handle = Inputs[Pool.opaque(tagOf(&State), Int64, {View})];
  if (!Handle)
    Handle = Pool.symbol({Name ? shortTextOf(Name, Context) : ""}, Int64);
  Term Address = surfaceOf(Handle, Context.IntTy);
  Array &Elements =
      Summary.Arrays[Objects.locate(Address)[0].Owner->ArrayIndex];
  Elements.Escapes = Elements.HasUnseenStores = true;
  const int64_t Bits = AddressBits / static_cast<int64_t>(Subscripts.size());
  Term Index = Pool.wide(Subscripts[0]);
  for (Term Next : Subscripts.drop_front())
    Index = Pool.add(Pool.mul(Index, Pool.constant(int64_t{1} << Bits)), Next);
  return advance(Address, Context.IntTy, Index, Op::Add);
}

Access &DeviceModel::record(Access::Action Kind, const Target &Place,
                            int64_t Bytes, const Expr *Where) {
  assert(Place.Owner->ArrayIndex >= 0 && Bytes > 0);
  Access &A = Summary.Accesses.emplace_back();
  A.Kind = Kind;
  A.Site = Where ? siteOf(Where) : Top->Caller;
  A.Calls = activeCalls();
  A.ArrayIndex = Place.Owner->ArrayIndex;
  A.Offset = Place.Offset;
  A.Bytes = Bytes;
  A.Guard = Pool.both(Here.since(0), Place.Condition);
  A.Limits = Place.Limits;
  A.LoopIndex = CurrentLoop;
  if (Kind == Access::Atomic)
    A.AtomicAmong = Scope::Grid;
  if (Kind != Access::Load) {
    noteChange(A.ArrayIndex);
    Summary.Arrays[A.ArrayIndex].HasUnseenStores |=
        Place.Owner == UnknownPointers;
  }
  return A;
}

void DeviceModel::noteAccess(Access::Action Kind, const Target &Place,
                             QualType Type, const Expr *Where) {
  const Object &Owner = *Place.Owner;
  if (!Where || !Owner.Declaration || Owner.IsPointee ||
      !Owner.Type->isConstantArrayType() || Here.dead())
    return;
  const int64_t Bytes = Types.sizeOf(Type), Room = Types.sizeOf(Owner.Type);
  if (Place.Offset->IsConstant && Place.Offset->Value >= 0 &&
      Place.Offset->Value + Bytes <= Room)
    return;
  auto [Entry, IsNew] =
      LocalArrays.try_emplace(Owner.Declaration, Summary.LocalArrays.size());
  if (IsNew)
    Summary.LocalArrays.push_back(
        {nameOf(Owner.Declaration).str(), Space::Private, Owner.Base,
         Pool.constant(Room),
         static_cast<unsigned>(
             Types.sizeOf(Context.getBaseElementType(Owner.Type)))});
  Summary.LocalAccesses.push_back(
      {.Kind = Kind,
       .Site = siteOf(Where),
       .Calls = activeCalls(),
       .ArrayIndex = Entry->second,
       .Offset = Place.Offset,
       .Bytes = static_cast<unsigned>(Bytes),
       .Guard = Pool.both(Here.since(0), Place.Condition),
       .Value = nothing(),
       .Limits = Place.Limits,
       .LoopIndex = CurrentLoop});
}

/// Within a loop, each iteration makes a version of its own.
void DeviceModel::noteChange(unsigned ArrayIndex) {
  Contents &Array = State[ArrayIndex];
  Array.Owner->Written = true;
  Array.Version = Pool.constant(++Versions);
  if (CurrentLoop != NoLoop)
    Array.Version = Pool.opaque(TupleTag, Int64,
                                {Array.Version, Loops[CurrentLoop].Counter});
}

/// What an earlier iteration stored, a later one may load.
void DeviceModel::beginPass(int Index) {
  llvm::SaveAndRestore Inside(CurrentLoop, Index);
  for (unsigned Changed : Rewritten.lookup(Loops[Index].Site))
    noteChange(Changed);
}

bool DeviceModel::endPass(int Index) {
  for (auto [ArrayIndex, Array] : llvm::enumerate(State))
    if (Array.Version && Array.Version->operand(1) == Loops[Index].Counter)
      noteChange(ArrayIndex);
  // A load that follows a store of the same iteration has its version already.
  llvm::SmallDenseSet<unsigned, 8> Loaded, Stored;
  bool Grew = false;
  for (const Access &A : accessesOfLoop(Index)) {
    if (A.Kind == Access::Load && !Stored.contains(A.ArrayIndex))
      Loaded.insert(A.ArrayIndex);
    if (A.Kind != Access::Load && Stored.insert(A.ArrayIndex).second &&
        Loaded.contains(A.ArrayIndex))
      Grew |= Rewritten[Loops[Index].Site].insert(A.ArrayIndex);
  }
  return Grew;
}

static std::string memberLoadedBy(const Expr *Source) {
  const auto *Member =
      Source ? dyn_cast<MemberExpr>(Source->IgnoreParens()) : nullptr;
  return Member ? "." + Member->getMemberDecl()->getNameAsString() : "";
}

/// What every thread loads from one address that nothing has written is as good
/// as a parameter. Null for any other load.
Term DeviceModel::givenValue(const Target &Place, QualType Type,
                             const Expr *Where) {
  Object &Owner = *Place.Owner;
  if (!Owner.IsInput || Owner.Written || Type.isVolatileQualified() ||
      isAggregate(Type) || Place.Offset->has(trait::Varying))
    return nullptr;
  if (Place.Offset->IsConstant)
    return initialValue(Owner, Place.Offset->Value, Type, Owner.Base);
  if (!Type->isPointerType() && !Type->isIntegerType())
    return nullptr;
  Term Identity = Pool.opaque(TupleTag, Types.intTypeOf(Type),
                              {Owner.Base, Simplify(Place.Offset)});
  if (Term Known = Inputs.lookup(Identity))
    return Known;
  std::string Name = Where ? shortTextOf(Where, Context) : "";
  if (Name.empty())
    Name = Pool.info(Owner.Base).Name + "[...]" + memberLoadedBy(Where);
  // For some values of the parameters, two such addresses are one.
  Term Value = input(Type, {Name, InputKind::Computed, Identity});
  if (Value->IsPointer)
    State.back().Holder = Owner.ArrayIndex;
  return Inputs[Identity] = Value;
}

Term DeviceModel::loadFromArray(const Target &Place, QualType Type,
                                const Expr *Where) {
  Term Address = Pool.add(Place.Owner->Base, Place.Offset);
  Term Value = givenValue(Place, Type, Where);
  if (!Value) {
    const Contents &Array = State[Place.Owner->ArrayIndex];
    llvm::SmallVector<Term, 4> Operands{Address};
    if (Array.Version)
      Operands.push_back(Array.Version);
    for (unsigned C = BlockX; C <= BlockZ; ++C)
      if (Array.Sources & trait::coordinate(C))
        Operands.push_back(Pool.coordinate(C));
    // Other threads may change it at any time.
    bool Changes =
        Type.isVolatileQualified() || (Array.Sources & trait::Unsure);
    Value = Pool.opaque(LoadTag, Types.intTypeOf(Type), Operands,
                        trait::Loaded | (Changes ? trait::Unsure : 0));
  }
  Access &A = record(Access::Load, Place, Types.sizeOf(Type), Where);
  A.IsVolatile = Type.isVolatileQualified();
  return A.Value = LastLoads[Simplify(Address)] = Value;
}

static bool isExchange(Term T) {
  return T->has(trait::Collective) &&
         llvm::none_of(T->operands(), [](Term Operand) {
           return Operand->has(trait::Collective);
         });
}

/// Whether \p New is computed from \p Old by this thread alone. What a vote or
/// a reduction makes of it is the same for all who took part.
static bool carriesOn(Term New, Term Old) {
  bool Found = false;
  walk(New, [&](Term T) {
    Found |= T == Old;
    return !Found && T->Depth > Old->Depth && !isExchange(T);
  });
  return Found;
}

void DeviceModel::storeToArray(const Target &Place, QualType Type, Term Value,
                               const Expr *Where) {
  Access &A = record(isPatchedToAtomic(Where) ? Access::Atomic : Access::Store,
                     Place, Types.sizeOf(Type), Where);
  A.Value = Value;
  A.IsVolatile = Type.isVolatileQualified();
  Term Old =
      LastLoads.lookup(Simplify(Pool.add(Place.Owner->Base, Place.Offset)));
  A.Updates = Old && !IsIdempotent && carriesOn(Value, Old);
  // The read is a part of the atomic that a patch puts here.
  if (A.Kind == Access::Atomic)
    for (Access &Read : Summary.Accesses)
      if (Read.Kind == Access::Load && Read.Value == Old)
        Read.AtomicAmong = A.AtomicAmong;
  if (Place.Owner->Where == Space::Shared)
    State[A.ArrayIndex].Sources |= Value->Traits | A.Guard->Traits;
}

QualType DeviceModel::bytesType(int64_t Bytes) const {
  return Context.getConstantArrayType(Context.UnsignedCharTy,
                                      llvm::APInt(32, Bytes), nullptr,
                                      ArraySizeModifier::Normal, 0);
}

void DeviceModel::storeBytes(Term Pointer, QualType Type, Term Value,
                             const Expr *Where) {
  for (const Target &Place : targetsOf(Pointer))
    if (Place.Owner->Where != Space::Private)
      storeToArray(Place, Type, Value, Where);
    else if (Place.Offset->IsConstant &&
             Here.since(Place.Owner->PathDepth)->is(1) &&
             Place.Condition->is(1))
      write(*Place.Owner,
            {Place.Offset->Value, Types.sizeOf(Type), Value, true});
    else
      blur(Place, {Value});
}

Term DeviceModel::loadAtomically(Term Pointer, QualType Type, Scope Among,
                                 const Expr *Where) {
  const size_t First = Summary.Accesses.size();
  Term Value = load(Pointer, Type.withVolatile(), Where);
  for (Access &A : llvm::drop_begin(Summary.Accesses, First))
    A.AtomicAmong = Among;
  return Value;
}

void DeviceModel::updateAtomically(Term Pointer, QualType Type, Term Value,
                                   Scope Among, const Expr *Where) {
  for (const Target &Place : targetsOf(Pointer)) {
    if (Place.Owner->Where == Space::Private) {
      blur(Place, {Value});
      continue;
    }
    Access &A = record(Access::Atomic, Place, Types.sizeOf(Type), Where);
    A.Value = Value;
    A.AtomicAmong = Among;
    State[A.ArrayIndex].Sources |= trait::Unsure;
    if (Place.Owner->Where == Space::Shared)
      State[A.ArrayIndex].Sources |=
          Value->Traits | A.Offset->Traits | A.Guard->Traits;
  }
}

/// The size of the pieces that \p Bytes is plainly a multiple of.
static int64_t pieceOf(Term Bytes) {
  constexpr int64_t Largest = 16;
  Term Product = bare(Bytes);
  for (Term Factor : Product->operands())
    if (Product->Kind == Op::Mul && Factor->IsConstant && Factor->Value > 0 &&
        Factor->Value <= Largest)
      return Factor->Value;
  return 1;
}

void DeviceModel::copyBytes(Term To, Term From, Term Fill, Term Bytes,
                            const Expr *Where) {
  constexpr int64_t LargestAccess = 1 << 16;
  auto Copy = [&](Term Offset, int64_t Size) {
    QualType Type = bytesType(Size);
    auto At = [&](Term Pointer) {
      return Offset ? Pool.add(Pointer, Offset) : Pointer;
    };
    Term Value = Fill;
    for (const Target &Place :
         From ? targetsOf(At(From)) : decltype(targetsOf(From))())
      Value = Place.Owner->Where == Space::Private
                  ? contentsOf(At(From), Type)
                  : loadFromArray(Place, Type, Where);
    storeBytes(At(To), Type, Value ? Value : unsure(Type), Where);
  };
  if (Bytes->IsConstant && Bytes->Value <= LargestAccess) {
    if (Bytes->Value > 0)
      Copy(nullptr, Bytes->Value);
    return;
  }
  // Any other length is copied in a loop, piece by piece.
  const int64_t Piece = pieceOf(Bytes);
  repeat(Bytes, Piece, Where, [&](Term Offset) { Copy(Offset, Piece); });
}

void DeviceModel::escapeArray(Object &Owner, bool MayStore) {
  Array &Target = Summary.Arrays[Owner.ArrayIndex];
  Target.Escapes = true;
  if (!MayStore)
    return;
  Target.HasUnseenStores = true;
  noteChange(Owner.ArrayIndex);
  if (Owner.Where == Space::Shared)
    State[Owner.ArrayIndex].Sources |= trait::Unsure;
}

/// A pointer that is not understood may lead into any array whose address went
/// into it, as by a mask or a shuffle, or was stored in memory.
void DeviceModel::spreadUnknownPointers() {
  if (!UnknownPointers)
    return;
  llvm::SmallVector<Term, 16> Roots;
  bool Stores = false;
  for (const Access &A : Summary.Accesses) {
    if (A.Kind != Access::Load)
      Roots.push_back(A.Value);
    if (A.ArrayIndex == static_cast<unsigned>(UnknownPointers->ArrayIndex)) {
      Roots.push_back(A.Offset);
      Stores |= A.Kind != Access::Load;
    }
  }
  auto Open = [&](Term Pointer) {
    if (const Object *Owner = Objects.locate(Pointer)[0].Owner;
        Owner && Owner->ArrayIndex >= 0) {
      Summary.Arrays[Owner->ArrayIndex].Escapes = true;
      Summary.Arrays[Owner->ArrayIndex].HasUnseenStores |= Stores;
    }
  };
  walk(Roots, [&](Term T) {
    if (T->Kind == Op::Symbol && T->IsPointer) {
      Open(T);
      // The bytes of a parameter are as good as the pointers among them.
      const Object *Owner = Objects.locate(T)[0].Owner;
      for (const Parameter &Formal : Summary.Parameters)
        if (Owner && Owner->Where == Space::Private && Owner->IsInput &&
            Formal.Where.Parameter == Owner->Parameter)
          Open(Formal.Symbol);
    }
    // What is loaded from an array, or tested of it, is not its address.
    return T->Type != Bool && (T->Kind != Op::Opaque || T->Tag != LoadTag);
  });
}

/// Unfollowed code also reaches what it is not handed: the arrays that those it
/// is handed point to, and, from another file, global variables.
void DeviceModel::spreadUnseenStores() {
  for (auto [Target, Known] : llvm::zip_equal(Summary.Arrays, State)) {
    const auto *Variable = dyn_cast_or_null<VarDecl>(Known.Owner->Declaration);
    bool IsOpen =
        Variable ? RanMissingCode &&
                       (Target.IsDynamic || Variable->isExternallyVisible()) &&
                       !Variable->hasAttr<CUDAConstantAttr>() &&
                       (Target.IsDynamic || !Variable->isLocalVarDecl())
                 : Known.Holder >= 0 && Summary.Arrays[Known.Holder].Escapes;
    Target.Escapes |= IsOpen;
    Target.HasUnseenStores |= IsOpen && !Known.Owner->Type.isConstant(Context);
  }
}

} // namespace cuda_index
