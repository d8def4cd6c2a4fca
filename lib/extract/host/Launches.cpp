// Reads `<<<>>>` and the launch functions of the runtime and the driver.

#include "extract/Syntax.h"
#include "extract/host/HostModel.h"
#include "clang/AST/Attr.h"
#include "llvm/ADT/Sequence.h"

using namespace clang;

namespace cuda_index {

void HostModel::readShapeAt(Launch &Into, bool IsGrid, Term Address,
                            const Expr *Source) {
  llvm::SmallVector<Term, 3> Extents;
  for (int64_t Axis = 0; Axis < 3; ++Axis)
    Extents.push_back(
        load(offsetBy(Address, 4 * Axis), Context.UnsignedIntTy, Source));
  readShape(Into, IsGrid, Extents, Source);
}

/// \p Source is the `dim3` argument, if there is one.
void HostModel::readShape(Launch &Into, bool IsGrid, ArrayRef<Term> Extents,
                          const Expr *Source) {
  assert(Extents.size() == 3 && "a shape has three axes");
  Into.ShapeSites[IsGrid] = Source ? siteOf(Source) : 0;
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    Into.Extents[(IsGrid ? BlockX : ThreadX) + Axis] =
        Pool.cast(Extents[Axis], UInt32);

  for (Term T = Extents[0]; T->Kind == Op::Mark || T->Kind == Op::Cast;
       T = T->operand(0))
    if (const auto *Comma = dyn_cast_or_null<BinaryOperator>(
            T->Kind == Op::Mark ? Shared.Places.expr(T->Tag) : nullptr);
        Comma && Comma->isCommaOp() &&
        !Comma->getLHS()->HasSideEffects(Context) &&
        Comma->getLHS()->getType()->isIntegerType())
      Into.CommaSites[IsGrid] = T->Tag;
}

Argument::Overlap HostModel::overlapIn(const Object &Buffer) {
  if (Torch.Overlapping.contains(Buffer.Base))
    return Argument::Elements;
  llvm::SmallPtrSet<const Object *, 8> Pointees;
  for (const Cell &Entry : Buffer.Cells)
    if (!Entry.Blurred && Entry.Value->IsPointer)
      for (const Target &Place : targetsOf(Entry.Value))
        if (!Pointees.insert(Place.Owner).second)
          return Argument::Pointees;
  return Buffer.Declaration && Buffer.Declaration->hasAttr<CUDADeviceAttr>()
             ? Argument::Variable
             : Argument::None;
}

/// \p Value is the argument's address if it is an aggregate.
void HostModel::readArgument(Launch &Into, int Position, QualType Type,
                             Term Value, const Expr *Source) {
  for (const Leaf &Part : Types.leavesOf(Type)) {
    if (!isAddress(Part.Type) && !Part.Type->isIntegralOrEnumerationType())
      continue;
    Argument Passed{{Position, static_cast<uint64_t>(Part.Offset)},
                    isAggregate(Type)
                        ? load(offsetBy(Value, Part.Offset), Part.Type, nullptr)
                        : Value};
    // Buffers that take turns, as the two of a time step do, count as the
    // first.
    llvm::SmallVector<Target, 1> Targets = targetsOf(Passed.Value);
    if (isAddress(Part.Type) && !Targets.empty() &&
        llvm::all_of(llvm::drop_begin(Targets), [&](const Target &Other) {
          return Other.Offset == Targets[0].Offset &&
                 Simplify(Other.Owner->Bytes) ==
                     Simplify(Targets[0].Owner->Bytes);
        })) {
      Passed.Buffer = Targets[0].Owner->Base;
      Passed.Offset = Targets[0].Offset;
      Passed.Allocated = Targets[0].Owner->Bytes;
      Passed.Shares = overlapIn(*Targets[0].Owner);
    }
    if (isAddress(Part.Type) || Passed.Value->IsPointer)
      Buffers.passToKernel(Into, Passed, isAggregate(Type) ? nullptr : Source);
    Into.Arguments.push_back(Passed);
  }
}

/// Reads a `cudaLaunchConfig_t` or a `CUlaunchConfig`. Both hold the grid, the
/// block, the shared bytes, the stream, the attributes and their number.
void HostModel::readConfiguration(Launch &Into, const Expr *Pointer) {
  enum Member : uint8_t { Grid = 0, Block = 3, Bytes = 6, List = 8, Count };
  // An attribute is its number and then its value.
  enum Attribute : uint8_t { Cooperative = 2, ClusterDimension = 4 };
  constexpr int64_t ValueOffset = 8, MaxAttributes = 16;
  Term Address = evaluate(Pointer);
  readShapeAt(Into, true, offsetBy(Address, 4 * Grid), nullptr);
  readShapeAt(Into, false, offsetBy(Address, 4 * Block), nullptr);
  ArrayRef<Leaf> Members = Types.leavesOf(Pointer->getType()->getPointeeType());
  auto Read = [&](Member Which) {
    return Which < Members.size()
               ? load(offsetBy(Address, Members[Which].Offset),
                      Members[Which].Type, Pointer)
               : Pool.constant(0);
  };
  Into.SharedBytes = Read(Bytes);
  Term Attributes = Read(Count);
  Into.HasUnreadAttributes = Count >= Members.size() ||
                             !Attributes->IsConstant ||
                             Attributes->Value > MaxAttributes;
  for (int64_t Index = 0; Attributes->IsConstant &&
                          Index < std::min(Attributes->Value, MaxAttributes);
       ++Index) {
    Term Entry = advance(Read(List), Members[List].Type->getPointeeType(),
                         Pool.constant(Index), Op::Add);
    auto Word = [&](int64_t Offset) {
      return load(offsetBy(Entry, Offset), Context.UnsignedIntTy, Pointer);
    };
    Into.HasUnreadAttributes |= !Word(0)->IsConstant;
    Into.Cooperative |= Word(0)->is(Cooperative) && !Word(ValueOffset)->is(0);
    for (int64_t Axis = 0; Word(0)->is(ClusterDimension) && Axis < 3; ++Axis)
      Into.ClusterShape[Axis] = Word(ValueOffset + 4 * Axis);
  }
}

/// `__block_size__((x, y, z))` fixes the block. With a second tuple, the shape
/// of a cluster, the launch counts clusters rather than blocks.
static void applyBlockSize(HostModel &M, const FunctionDecl *Kernel,
                           Launch &Into) {
  for (const auto *Note : Kernel->specific_attrs<AnnotateAttr>()) {
    if (Note->getAnnotation() != "__block_size__")
      continue;
    for (auto [C, Source] :
         llvm::zip(llvm::seq(NumCoordinates), Note->args())) {
      Term Value = M.constantOf(Source);
      Value = M.Pool.cast(Value ? Value : M.unsure(M.Context.IntTy), UInt32);
      if (C >= BlockX)
        Into.ClusterShape[C - BlockX] = Value;
      Into.Extents[C] =
          C >= BlockX ? M.Pool.mul(Into.Extents[C], Value) : Value;
    }
    Into.ShapeSites[0] = 0;
  }
}

static bool areAlike(const Launch &Left, const Launch &Right) {
  return Left.Site == Right.Site && Left.Extents == Right.Extents &&
         Left.SharedBytes == Right.SharedBytes &&
         Left.Condition == Right.Condition &&
         llvm::equal(Left.Arguments, Right.Arguments,
                     [](const Argument &A, const Argument &B) {
                       return A.Value == B.Value;
                     });
}

void HostModel::addLaunch(const FunctionDecl *Kernel, Launch Read) {
  Read.IsFromDevice =
      isKernel(Top->Function) || (Top->Function->hasAttr<CUDADeviceAttr>() &&
                                  !Top->Function->hasAttr<CUDAHostAttr>());
  applyBlockSize(*this, Kernel, Read);
  readAttributes(Kernel, Read);
  Buffers.addLaunch(Kernel, Read);
  if (!Kernel->isDefined())
    return;
  const int64_t DispatchedBytes = settleElementTypes(*this, Read);
  relateInputs(*this, Read);
  if (Read.Condition->is(0))
    return Trace.RuledOut.push_back(Kernel);
  // The iterations of an unrolled loop often make the very same launch.
  constexpr size_t Recent = 64;
  if (Unrolled == 1 || llvm::none_of(ArrayRef(Trace.Launches).take_back(Recent),
                                     [&](const LaunchOf &Earlier) {
                                       return Earlier.Callee == Kernel &&
                                              areAlike(Earlier.Summary, Read);
                                     }))
    Trace.Launches.push_back(
        {Kernel, std::move(Read), Unrolled > 1, DispatchedBytes});
}

Term HostModel::launch(const CallExpr *E) {
  Term Success = Pool.constant(0, Types.intTypeOf(E->getType()));
  const auto *Chevrons = dyn_cast<CUDAKernelCallExpr>(E);
  const CallExpr *Setup = Chevrons ? Chevrons->getConfig() : E;
  if (!Setup || Setup->getNumArgs() < 2)
    return Success;
  LaunchFunction How = Chevrons
                           ? LaunchFunction{LaunchFunction::Dim3s, 0, 0, true}
                           : *launchFunctionOf(E);
  // In a lambda, `<<<>>>` is set up as if a kernel might be launching.
  while (Chevrons && How.Shape + 2 < Setup->getNumArgs() &&
         recordNameOf(Setup->getArg(How.Shape)->getType()) != "dim3")
    ++How.Shape;

  Launch Read;
  Read.Site = siteOf(E);
  Read.Cooperative = How.IsCooperative;
  const bool IsConfigured = How.Form == LaunchFunction::Configuration;
  Term Callee = valueOf(Chevrons ? E->getCallee() : E->getArg(IsConfigured));
  if (IsConfigured) {
    readConfiguration(Read, E->getArg(0));
  } else {
    unsigned Next = How.Shape;
    for (bool IsGrid : {true, false})
      if (const Expr *Source = Setup->getArg(Next++);
          How.Form == LaunchFunction::Dim3s)
        readShapeAt(Read, IsGrid, evaluate(Source), Source);
      else
        readShape(Read, IsGrid,
                  {valueOf(Source), valueOf(Setup->getArg(Next++)),
                   valueOf(Setup->getArg(Next++))},
                  nullptr);
    Next += !Chevrons && Next == How.Arguments;
    Read.SharedBytes = Next < Setup->getNumArgs() ? valueOf(Setup->getArg(Next))
                                                  : Pool.constant(0);
  }

  auto Sources =
      ArrayRef(E->getArgs(), E->getNumArgs()).drop_front(How.Arguments);
  llvm::SmallVector<Term, 8> Values;
  for (const Expr *Source : How.IsListed ? Sources : Sources.take_front())
    Values.push_back(valueOf(Source));
  if (Here.dead() || Failure)
    return Success;
  Trace.Reached.push_back(E);

  if (llvm::any_of(Objects.locate(Callee), [](const Target &Place) {
        return !Place.Owner ||
               !isa_and_nonnull<FunctionDecl>(Place.Owner->Declaration);
      })) {
    losePointees(/*AreKernels=*/true);
    for (Term Value : Values)
      Buffers.escape(Value);
  }
  for (const Target &Place : targetsOf(Callee)) {
    const auto *Function =
        dyn_cast_or_null<FunctionDecl>(Place.Owner->Declaration);
    if (Function && Function->isDefined())
      Function = Function->getDefinition();
    if (!Function ||
        Values.size() < (How.IsListed ? Function->getNumParams() : 1))
      continue;
    Launch One = Read;
    One.Condition = Pool.both(Here.since(0), Place.Condition);
    for (auto [Position, Parameter] : llvm::enumerate(Function->parameters())) {
      QualType Type = Parameter->getType();
      Term Value =
          How.IsListed
              ? Values[Position]
              : load(offsetBy(Values[0], 8 * static_cast<int64_t>(Position)),
                     Context.VoidPtrTy, E);
      if (!How.IsListed && !isAggregate(Type))
        Value = load(Value, Type, E);
      else if (Type->isIntegerType())
        Value = convertNumber(Value, Sources[Position]->getType(), Type);
      readArgument(One, static_cast<int>(Position), Type, Value,
                   How.IsListed ? Sources[Position] : nullptr);
    }
    for (const VarDecl *Constant : Constants) {
      QualType Type = Constant->getType();
      Term Address = addressOf(Constant);
      readArgument(One, Shared.numberOf(Constant), Type,
                   isAggregate(Type) ? Address : load(Address, Type, nullptr),
                   nullptr);
    }
    addLaunch(Function, std::move(One));
  }
  return Success;
}

} // namespace cuda_index
