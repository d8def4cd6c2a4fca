#include "facts/BoundKernel.h"
#include "index/Expansion.h"
#include "index/Range.h"
#include "llvm/ADT/Sequence.h"

namespace cuda_index {

/// A loop that counts up by 1 while `i != n` runs while `i < n`, unless it is
/// meant to wrap round, as in a ring.
static void orderLoopTest(TermPool &Pool, const Loop &L, Rewriter &Binder) {
  if (!L.Variable || !L.Step->is(1) || unmarked(L.Enters)->Kind != Op::Not ||
      !(L.Variable->Type.Signed || L.Start->is(0)))
    return;
  Term Ends = unmarked(unmarked(L.Enters)->operand(0));
  Rewriter Simplify(Pool, Rewriter::Simplify);
  for (unsigned Side = 0; Ends->Kind == Op::Equal && Side < 2; ++Side)
    if (!contains(Ends->operand(!Side), L.Counter) &&
        haveSameValue(Pool, Simplify(Ends->operand(Side)),
                      Simplify(L.Variable)))
      Binder.replace(Ends,
                     Pool.atMost(Ends->operand(!Side), Ends->operand(Side)));
}

BoundKernel::BoundKernel(TermPool &Pool, const Kernel &Code, const Launch *Host,
                         Rewriter::Mode How, const BoundKernel *Like)
    : Pool(Pool), Code(Code), Host(Host), Binder(Pool, How),
      Speller(Pool, Rewriter::Keep) {
  auto Replace = [&](Term From, Term To) {
    Binder.replace(From, To);
    Speller.replace(From, To);
  };

  Binder.refineWith([this](Term T) { return normalize(T); });
  for (const Parameter &Formal :
       llvm::concat<const Parameter>(Code.Parameters, Code.IdleSizes))
    if (const Argument *Actual = argumentFor(Formal.Where);
        Actual && (!Formal.Symbol->IsPointer || Actual->Value->is(0)))
      Replace(Formal.Symbol, Actual->Value);
  for (unsigned C = 0; C < NumCoordinates; ++C) {
    Stated[C] = Host   ? launchedExtent(C)
                : Like ? Like->Stated[C]
                       : assumedExtent(C);
    Replace(Pool.extent(C), Stated[C]);
  }
  for (const Loop &L : Code.Loops)
    orderLoopTest(Pool, L, Binder);
  bindConditions();
  for (unsigned C = 0; C < NumCoordinates; ++C)
    Extents[C] = bind(Pool.extent(C));
  bindAccesses();
  settleAlternatives();
}

/// Whether \p Low fits in the bits that the product or shift \p High leaves 0.
bool BoundKernel::fitsBelow(Term Low, Term High) {
  if (Low->has(trait::Input | trait::Opaque | trait::Counter | trait::Hardware))
    return false;
  Box Within;
  for (unsigned C = 0; C < NumCoordinates; ++C)
    if (Low->has(trait::coordinate(C))) {
      Term Extent = bind(Pool.extent(C));
      Within[Pool.coordinate(C)] = {
          0, (Extent->IsConstant ? Extent->Value : MaxExtents[C]) - 1};
    }
  Expansion Expand(Pool);
  const Polynomial Multiple = Expand(High);
  const Range Values = rangeOf(Low, Within, {});
  return Multiple.valid() && Values.Low >= 0 &&
         Values.High < Wide(1) << llvm::countr_zero<uint64_t>(
                           Multiple.content() | Multiple.constantTerm());
}

/// Gives each way to spell a size or a position one form.
Term BoundKernel::normalize(Term T) {
  if (T->Kind == Op::Or && T->has(trait::Coordinates) &&
      (fitsBelow(T->operand(0), T->operand(1)) ||
       fitsBelow(T->operand(1), T->operand(0))))
    return Pool.add(T->operand(0), T->operand(1));
  if (!T->has(trait::Input) || T->has(trait::Varying | trait::Opaque))
    return T;
  // Whatever the default is, the caller may give that too.
  if (Term Given = withoutDefault(T); Given != T)
    for (Term Arm : bare(T)->operands().drop_front())
      if (Arm->IsConstant && Pool.info(Given).Kind == InputKind::Free) {
        Defaults[Given] = Arm->Value;
        return Given;
      }
  return plainQuotientOf(Pool, T);
}

const Spans &BoundKernel::spansOf(Term Guard) {
  auto [Entry, IsNew] = KnownSpans.try_emplace(Guard);
  Spans &Result = Entry->second;
  for (Term Part :
       IsNew ? conjunctsOf(Pool, Guard) : llvm::SmallVector<Term, 8>())
    Result.append(Part == Guard ? spansIn(Pool, Part) : spansOf(Part));
  return Result;
}

BoundAccess BoundKernel::eventAt(Term Guard, int LoopIndex) {
  llvm::SmallVector<Term, 8> Plain, Rest;
  for (Term Part : conjunctsOf(Pool, bind(Guard)))
    (Part->has(trait::Opaque | trait::Hardware) ? Rest : Plain).push_back(Part);
  BoundAccess Event{nullptr, 0, Pool.constant(0), Pool.all(Plain),
                    Pool.all(Rest)};
  for (int L = LoopIndex; L != NoLoop; L = Code.Loops[L].Parent)
    if (!Code.Loops[L].Repeats->is(0))
      Event.Loops.insert(Event.Loops.begin(), &Code.Loops[L]);
  return Event;
}

void BoundKernel::bindAccesses() {
  ByArray.resize(Code.Arrays.size());
  // Parameters that get one pointer name one array.
  std::vector<llvm::SmallVector<unsigned, 1>> Names(Code.Arrays.size());
  llvm::SmallDenseMap<Term, llvm::SmallVector<unsigned, 1>> Given;
  for (auto [Index, Target] : llvm::enumerate(Code.Arrays))
    if (const Argument *Passed = argumentFor(Target); Passed && Passed->Buffer)
      Given[bind(Passed->Value)].push_back(Index);
    else
      Names[Index] = {static_cast<unsigned>(Index)};
  for (const auto &Same : llvm::make_second_range(Given))
    for (unsigned Index : Same)
      Names[Index] = Same;
  Accesses.reserve(Code.accessCount());
  for (const Access &Source :
       llvm::concat<const Access>(Code.Accesses, Code.LocalAccesses)) {
    const Access *Previous =
        Accesses.empty() ? nullptr : Accesses.back().Source;
    BoundAccess A = Previous && Previous->Guard == Source.Guard &&
                            Previous->LoopIndex == Source.LoopIndex
                        ? Accesses.back()
                        : eventAt(Source.Guard, Source.LoopIndex);
    A.Source = &Source;
    A.Index = static_cast<int>(Accesses.size());
    A.Offset = bind(Source.Offset);
    if (!Accesses.emplace_back(std::move(A)).isDead() &&
        Accesses.size() <= Code.Accesses.size())
      for (unsigned Index : Names[Source.ArrayIndex])
        ByArray[Index].push_back(&Accesses.back());
  }
}

TermSet BoundKernel::inputsDeciding(const BoundAccess &A, Term Offset) const {
  TermSet Variables = symbolsOf(Offset, trait::Varying);
  llvm::SmallVector<Term, 8> Deciding{Offset};
  llvm::append_range(Deciding, extentsOf(Offset->Traits));
  for (Term Part : conjunctsOf(Pool, A.Guard))
    if (intersect(symbolsOf(Part, trait::Varying), Variables))
      Deciding.push_back(Part);
  return sizesOf(Deciding);
}

/// If data only chooses between two writes to one place, one of them does run.
void BoundKernel::settleAlternatives() {
  llvm::SmallDenseMap<std::tuple<Term, Term, unsigned>, BoundAccess *> Latest;
  for (BoundAccess &A :
       llvm::MutableArrayRef(Accesses).take_front(Code.Accesses.size())) {
    if (A.isLoad() || A.OpaqueGuard->IsConstant || A.Offset->has(trait::Opaque))
      continue;
    BoundAccess *Other =
        std::exchange(Latest[{A.Offset, A.Guard, A.Source->ArrayIndex}], &A);
    if (Other && Other->OpaqueGuard == Pool.negate(A.OpaqueGuard) &&
        Other->Source->Bytes == A.Source->Bytes &&
        Other->Source->Kind == A.Source->Kind &&
        !A.OpaqueGuard->has(trait::Hardware))
      A.OpaqueGuard = Other->OpaqueGuard = Pool.boolean(true);
  }
}

/// Inputs that the host, or the kernel before it does anything, has compared
/// with a constant become that constant.
void BoundKernel::bindConditions() {
  Rewriter Simplify(Pool, Rewriter::Simplify);
  Term Checked = Host ? Simplify(Host->Condition) : Pool.boolean(true);
  Term Both = Pool.both(Checked, Simplify(spell(Pool.all(Code.Preconditions))));
  for (Term Part : conjunctsOf(Pool, Both))
    for (unsigned Side : {0, 1})
      if (Part->Kind == Op::Equal && Part->operand(Side)->IsConstant &&
          bare(Part->operand(!Side))->Kind == Op::Symbol &&
          !bare(Part->operand(!Side))->IsPointer)
        Binder.replace(bare(Part->operand(!Side)), Part->operand(Side));
  for (Term Part : conjunctsOf(Pool, Checked))
    if (Term Bound = bind(Part); !Bound->is(1))
      Conditions.push_back(Bound);
}

/// Whether a kernel that never reads blockIdx.x shows that it is meant for one
/// block: its threads work together, and it does not ask for the grid's size.
static bool isForOneBlock(const Kernel &Code) {
  return Code.Cooperates && !(Code.MayRead & trait::BlockIdx) &&
         !(Code.Reads & trait::extent(BlockX));
}

Term BoundKernel::assumedExtent(unsigned C) {
  bool IsOpen = Code.Reads & (trait::coordinate(C) | trait::extent(C));
  if (C == BlockX && !(Code.MayRead & trait::BlockIdx))
    IsOpen |=
        (Code.Reads & trait::ThreadIdx) && !Code.IsUsed && !isForOneBlock(Code);
  return IsOpen
             ? Pool.symbol({Pool.info(Pool.extent(C)).Name, InputKind::Shape},
                           UInt32)
             : Pool.constant(1, UInt32);
}

/// An unknown extent on an axis that the kernel ignores is taken to be 1,
/// unless the host's checks rule that out.
Term BoundKernel::launchedExtent(unsigned C) const {
  Term Extent = Host->Extents[C], Source = bare(Extent);
  if (Source->Kind != Op::Symbol ||
      (Code.Reads & (trait::coordinate(C) | trait::extent(C))))
    return Extent;
  InputKind Kind = Pool.info(Source).Kind;
  bool CountsBlocks = Kind == InputKind::Free
                          ? C >= BlockX && !isForOneBlock(Code)
                          : C == BlockX && Kind != InputKind::Shape;
  if (CountsBlocks)
    return Extent;
  Rewriter AtOne(Pool, Rewriter::Simplify);
  AtOne.replace(Source, Pool.constant(1, Source->Type));
  return AtOne(Host->Condition)->is(0) ? Extent : Pool.constant(1, UInt32);
}

const std::optional<GridDivision> &BoundKernel::division(unsigned C) {
  if (!Divisions) {
    Divisions.emplace();
    for (unsigned Axis = 0; Host && Axis < NumCoordinates; ++Axis)
      (*Divisions)[Axis] = gridDivisionOf(Pool, Host->Extents[Axis]);
  }
  return (*Divisions)[C];
}

std::vector<const BoundAccess *> BoundKernel::certainAccesses() const {
  std::vector<const BoundAccess *> Result;
  for (bool Loads : {false, true})
    for (const BoundAccess &A : accesses())
      if (A.isCertain() && A.isLoad() == Loads)
        Result.push_back(&A);
  return Result;
}

llvm::SmallVector<Term, 8> BoundKernel::uniformParts(Term Guard) const {
  llvm::SmallVector<Term, 8> Parts = conjunctsOf(Pool, Guard);
  llvm::erase_if(Parts, [](Term T) { return T->has(trait::Varying); });
  return Parts;
}

bool BoundKernel::isAssumed(unsigned C) const {
  Term Source = bare(Extents[C]);
  return Source->Kind == Op::Symbol &&
         Pool.info(Source).Kind != InputKind::Free;
}

bool BoundKernel::assumesAny(uint32_t Traits) const {
  return llvm::any_of(llvm::seq(NumCoordinates), [&](unsigned C) {
    return (Traits & trait::coordinate(C)) && isAssumed(C);
  });
}

bool BoundKernel::isComputed(unsigned C) const {
  return isAssumed(C) &&
         Pool.info(bare(Extents[C])).Kind == InputKind::Computed;
}

bool BoundKernel::choosesBlock(Term Input) const {
  return Input == bare(Extents[ThreadX]) ||
         (Pool.info(Input).Kind == InputKind::Round &&
          contains(Extents[ThreadX], Input));
}

const Argument *BoundKernel::argumentFor(Slot Where) const {
  if (Host)
    for (const Argument &Actual : Host->Arguments)
      if (Actual.Where == Where)
        return &Actual;
  return nullptr;
}

const Argument *BoundKernel::argumentFor(const Array &Target) const {
  for (const Parameter &Formal : Code.Parameters)
    if (Formal.Symbol == Target.Base)
      return argumentFor(Formal.Where);
  return nullptr;
}

Term BoundKernel::sizeOf(const Array &Target) {
  if (Target.Bytes)
    return Target.Bytes;
  if (Target.IsDynamic)
    return Host ? bind(Pool.wide(Host->SharedBytes)) : nullptr;
  const Argument *Actual = argumentFor(Target);
  if (!Actual || !Actual->Allocated)
    return nullptr;
  return bind(Pool.sub(Pool.wide(Actual->Allocated), Actual->Offset));
}

TermSet BoundKernel::numbersOf(llvm::ArrayRef<Term> Terms) const {
  TermSet Inputs = symbolsOf(Terms);
  Inputs.remove_if([](Term T) { return T->IsPointer; });
  return Inputs;
}

TermSet BoundKernel::sizesOf(llvm::ArrayRef<Term> Terms) const {
  TermSet Inputs = numbersOf(Terms);
  Inputs.remove_if(
      [&](Term T) { return Pool.info(T).Kind == InputKind::Round; });
  return Inputs;
}

/// \p Input, and all that it was computed from.
static TermSet sourcesOf(const TermPool &Pool, Term Input) {
  TermSet Sources;
  Sources.insert(Input);
  for (size_t I = 0; I < Sources.size(); ++I)
    if (const Symbol &Info = Pool.info(Sources[I]);
        Info.Kind == InputKind::Computed)
      Sources.set_union(symbolsOf(Info.Origin));
  return Sources;
}

bool BoundKernel::isFree(llvm::ArrayRef<Term> Terms) const {
  TermSet Inputs = numbersOf(Terms);
  // A tuned block size is as good as a chosen one, unless it follows a size.
  auto IsTuned = [&](Term T) {
    return choosesBlock(T) && Pool.info(T).Kind != InputKind::Shape &&
           llvm::all_of(numbersOf(Pool.info(T).Origin), [&](Term Source) {
             return Pool.info(Source).Kind == InputKind::Round;
           });
  };
  if (llvm::any_of(Inputs, [&](Term T) {
        return Pool.info(T).Kind != InputKind::Free && !IsTuned(T);
      }))
    return false;
  if (Inputs.empty())
    return true;
  for (Term Condition : Conditions) {
    TermSet Own;
    bool Unfollowed = false;
    for (Term Checked : symbolsOf(Condition)) {
      Unfollowed |= Pool.info(Checked).Kind == InputKind::Computed;
      Own.set_union(sourcesOf(Pool, Checked));
    }
    if (Unfollowed && intersect(Own, Inputs))
      return false;
  }
  return true;
}

bool BoundKernel::areIndependent(llvm::ArrayRef<Term> Terms) const {
  if (isFree(Terms))
    return true;
  const TermSet Inputs = numbersOf(Terms);
  TermSet Taken;
  for (Term Input : Inputs) {
    TermSet Sources = sourcesOf(Pool, Input);
    // What a loop makes of constants is fixed, though it is not known.
    const bool IsFixed =
        Sources.size() > 1 &&
        llvm::all_of(llvm::drop_begin(Sources), [&](Term Source) {
          return Pool.info(Source).Kind == InputKind::Round;
        });
    if (intersect(Sources, Taken) ||
        ((IsFixed || Pool.info(Input).Kind == InputKind::Shape) &&
         !choosesBlock(Input)))

      return false;
    Taken.set_union(Sources);
  }
  // `isAligned(n)` may rule out the very sizes that a witness needs.
  return llvm::none_of(numbersOf(Conditions), [&](Term Checked) {
    return !Inputs.contains(Checked) &&
           intersect(sourcesOf(Pool, Checked), Inputs);
  });
}

llvm::SmallVector<Term, NumCoordinates>
BoundKernel::extentsOf(uint32_t Traits) const {
  llvm::SmallVector<Term, NumCoordinates> Result;
  for (unsigned C = 0; C < NumCoordinates; ++C)
    if (Traits & trait::coordinate(C))
      Result.push_back(Extents[C]);
  return Result;
}

} // namespace cuda_index
