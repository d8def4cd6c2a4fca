// Replaces `threadIdx` alone with the thread's position in the grid.

#include "checks/fixes/Fixes.h"
#include "index/Expansion.h"

using namespace clang;

namespace cuda_index {

namespace {

/// The repair on one axis.
class Globalizer {
public:
  Globalizer(FixContext &Fixes, unsigned Axis, Proposal &Result)
      : Fixes(Fixes), Pool(Fixes.Pool), Axis(Axis), Result(Result),
        Thread(Pool.coordinate(Axis)), Block(Pool.coordinate(BlockX + Axis)),
        KnowsBlocks(Fixes.Code.MayRead & Block->Traits) {}
  void run();

private:
  const Expr *existingPosition(const FunctionDecl *In);
  void keepThreadVariable(std::vector<Origin> &Chain);
  void replaceReads(ArrayRef<Term> Targets, ArrayRef<Term> Others);
  void widenSteps();
  bool leavesOtherReads(ArrayRef<Term> Roots);
  bool offerBlockForThread(ArrayRef<Term> Own);

  FixContext &Fixes;
  TermPool &Pool;
  const unsigned Axis;
  Proposal &Result;
  const Term Thread, Block;
  /// If so, the kernel's other indices are probably as they were meant.
  const bool KnowsBlocks;
  bool ReusesVariable = false;
};

} // namespace

/// A variable that already holds the thread's position in the grid.
const Expr *Globalizer::existingPosition(const FunctionDecl *In) {
  Term Position = Pool.add(Pool.mul(Block, Pool.extent(Axis)), Thread);
  llvm::SmallVector<Term, 8> Roots;
  for (const Access &A : Fixes.Code.Accesses)
    Roots.push_back(A.Offset);
  for (const Origin &Next : originsOf(Fixes.Places, Roots))
    if (Next.Function == In && isa<DeclRefExpr>(Next.Source) &&
        Next.Value->has(Block->Traits) &&
        haveSameValue(Pool, Fixes.plain(Next.Value), Position))
      return Next.Source;
  return nullptr;
}

/// Cuts \p Chain short at a variable that stands for the thread itself, as
/// `tid` does in `i = tid`: one that is narrow, or that is also used in other
/// ways.
void Globalizer::keepThreadVariable(std::vector<Origin> &Chain) {
  auto VariableOf = [](const Origin &At) {
    const auto *Use = dyn_cast<DeclRefExpr>(At.Source);
    return Use && !isa<ParmVarDecl>(Use->getDecl()) ? Use->getDecl() : nullptr;
  };
  auto Outer = llvm::find_if(Chain, VariableOf);
  if (Chain.end() - Outer < 3)
    return;
  const ValueDecl *Index = VariableOf(*Outer);
  bool IsThread = llvm::any_of(
      Chain, [](const Origin &At) { return At.Value->Type.Bits < 32; });
  for (const Access &A : Fixes.Code.Accesses)
    walk({A.Offset, A.Guard, A.Value}, [&](Term T) {
      const Expr *Source =
          T->Kind == Op::Mark ? Fixes.Places.expr(T->Tag) : nullptr;
      IsThread |= Source == Chain.back().Source;
      return T->has(Thread->Traits) &&
             !(Source && VariableOf({Source}) == Index);
    });
  if (IsThread)
    Chain.erase(Outer + 2, Chain.end());
}

/// Replaces each read in \p Targets, as near to `threadIdx` as \p Others allow.
void Globalizer::replaceReads(ArrayRef<Term> Targets, ArrayRef<Term> Others) {
  llvm::SmallPtrSet<const Expr *, 8> Shared;
  for (const Origin &Next : originsOf(Fixes.Places, Others))
    Shared.insert(Next.Source);
  walk(Targets, [&](Term T) {
    if (bare(T) != Thread)
      return T->Kind != Op::Opaque;
    std::vector<Origin> Chain = chainOf(Fixes.Places, T);
    keepThreadVariable(Chain);
    llvm::erase_if(Chain, [&](const Origin &Next) {
      return Shared.contains(Next.Source);
    });
    if (Chain.empty())
      return false;
    const Origin &Read = Chain.back();
    const Expr *Existing = existingPosition(Read.Function);
    ReusesVariable |= Existing != nullptr;
    Result.Edits.replace(Read.Function, Read.Source,
                         Existing ? Existing
                                  : Fixes.globalPosition(Axis, Read.Source));
    return false;
  });
}

/// A loop that the block shared out is now shared by the grid.
void Globalizer::widenSteps() {
  for (const Loop &L : Fixes.Code.Loops)
    if (L.Variable && bare(L.Start) == Thread &&
        bare(L.Step) == Pool.extent(Axis) &&
        contains(Fixes.access().Offset, L.Counter))
      if (std::vector<Origin> Chain = chainOf(Fixes.Places, L.Step);
          !Chain.empty())
        Result.Edits.replace(
            Chain.back().Function, Chain.back().Source,
            {Pool.extent(BlockX + Axis), Op::Mul, Chain.back().Source});
}

/// Whether \p Roots name the thread by a read that the repair leaves as it is.
bool Globalizer::leavesOtherReads(ArrayRef<Term> Roots) {
  bool Found = false;
  walk(Roots, [&](Term T) {
    if (bare(T) != Thread)
      return T->Kind != Op::Opaque || T->Tag != LoadTag;
    Found |= llvm::none_of(chainOf(Fixes.Places, T), [&](const Origin &At) {
      return llvm::any_of(Result.Edits.Replacements,
                          [&](const Patch::Replacement &Edit) {
                            return Edit.Target == At.Source;
                          });
    });
    return false;
  });
  return Found;
}

/// In `threadIdx.x * blockDim.x + threadIdx.x`, and where the guard picks one
/// thread, a `threadIdx` may stand for `blockIdx`. Returns whether that is so.
bool Globalizer::offerBlockForThread(ArrayRef<Term> Own) {
  const bool IsPicked = llvm::any_of(
      conjunctsOf(Pool, Fixes.plain(Fixes.access().Guard)), [&](Term Test) {
        return Test->Kind == Op::Equal && bare(Test->operand(0)) == Thread &&
               Test->operand(1)->IsConstant;
      });
  llvm::SmallMapVector<const Expr *, const FunctionDecl *, 4> Reads;
  for (Term Root : Own) {
    llvm::SmallVector<Origin, 2> Added;
    walk(Root, [&](Term T) {
      if (bare(T) != Thread)
        return llvm::is_contained({Op::Mark, Op::Cast, Op::Add, Op::Mul},
                                  T->Kind);
      if (const std::vector<Origin> Chain = chainOf(Fixes.Places, T);
          !Chain.empty())
        Added.push_back(Chain.front());
      return false;
    });
    if (Added.size() > 1 || (IsPicked && Root == Own.front()))
      for (const Origin &Read : Added)
        Reads.insert({Read.Source, Read.Function});
  }
  for (auto [Read, In] : Reads) {
    Patch Edits;
    Edits.replace(In, Read, Block);
    Fixes.propose({std::move(Edits), "use blockIdx here",
                   "if the block is meant, and not the thread"});
  }
  return !Reads.empty();
}

void Globalizer::run() {
  const Access &Faulty = Fixes.access();
  // One read that feeds the faulty address and its guard is what a variable
  // such as `i` was meant to be. Other reads then have purposes of their own.
  llvm::SmallVector<Term, 8> Own{Faulty.Offset}, Targets, Others;
  for (const UpperBound &Test : upperBoundsOf(Pool, Faulty.Guard))
    Own.push_back(Test.Position);
  llvm::SmallPtrSet<const Expr *, 4> Reads;
  bool IsNamed = false;
  walk(Own, [&](Term T) {
    if (bare(T) != Thread)
      return T->has(Thread->Traits) && !T->has(Block->Traits);
    if (std::vector<Origin> Chain = chainOf(Fixes.Places, T); !Chain.empty()) {
      Reads.insert(Chain.back().Source);
      IsNamed |= Chain.size() > 1;
    }
    return false;
  });
  bool IsOneVariable = Reads.size() == 1 && IsNamed;
  for (const Access &A : Fixes.Code.Accesses) {
    bool Moves = Fixes.isGlobal(A) && !A.Offset->has(Block->Traits) &&
                 (A.ArrayIndex == Faulty.ArrayIndex || !KnowsBlocks);
    if (!Moves)
      Others.push_back(A.Offset);
    else if (!IsOneVariable || &A == &Faulty)
      Targets.push_back(A.Offset);
    for (Term Part : conjunctsOf(Pool, A.Guard))
      if (KnowsBlocks || !asUpperBound(Part))
        Others.push_back(KnowsBlocks ? Part : nullptr);
      else if (!IsOneVariable || &A == &Faulty)
        Targets.push_back(Part);
  }
  if (IsOneVariable && !KnowsBlocks && Faulty.Offset->has(trait::Opaque))
    Targets.assign(Own.begin(), Own.end());
  replaceReads(Targets, Others);
  if (!KnowsBlocks)
    widenSteps();

  // A stored value or another array may or may not be meant to follow.
  llvm::SmallVector<Term, 8> Rest{Faulty.Value};
  for (const Access &A : Fixes.Code.Accesses)
    if (Fixes.isGlobal(A) && !KnowsBlocks)
      Rest.push_back(A.Offset);
  const bool LeavesTwin =
      llvm::any_of(Fixes.Code.Accesses, [&](const Access &A) {
        return Fixes.isGlobal(A) && A.ArrayIndex != Faulty.ArrayIndex &&
               Fixes.plain(A.Offset) == Fixes.plain(Faulty.Offset);
      });
  if (KnowsBlocks
          ? !ReusesVariable && (LeavesTwin || Faulty.Guard->has(Block->Traits))
          : leavesOtherReads(Rest))
    Result.Assumes = "if the other uses of threadIdx are right as they are";
  else if (Fixes.Code.Cooperates && !KnowsBlocks)
    Result.Assumes = "if the kernel is not meant for one block";
  if (offerBlockForThread(Own))
    Result.Assumes = "if no threadIdx stands for blockIdx";
}

/// `out[blockIdx.x * cols + i]` for `out[i]`, where i runs to cols.
static void proposeRowOffsets(FixContext &Fixes) {
  const Access &Faulty = Fixes.access();
  for (const UpperBound &Test : upperBoundsOf(Fixes.Pool, Faulty.Guard)) {
    const Expr *Length = Fixes.spelledIn(Test.Limit, Fixes.Function);
    if (!Length || Test.Inclusive || !Test.Position->has(trait::ThreadIdx) ||
        (Test.Position->Traits | Faulty.Offset->Traits) & trait::BlockIdx)
      continue;
    // Which inputs have rows too is not known, so they stay as they are.
    Patch Edits;
    for (const Access &A : Fixes.Code.Accesses)
      if (std::vector<Origin> Steps = originsOf(Fixes.Places, A.Offset);
          A.ArrayIndex == Faulty.ArrayIndex)
        if (const auto Index = llvm::find_if(
                Steps,
                [&](const Origin &At) {
                  return At.Function == Fixes.Function &&
                         Fixes.plain(At.Value) == Fixes.plain(Test.Position);
                });
            Index != Steps.end())
          Edits.replace(
              Fixes.Function, Index->Source,
              {Formula(Fixes.Pool.coordinate(BlockX), Op::Mul, Length), Op::Add,
               Index->Source});
    Fixes.propose({std::move(Edits), "start at the block's row",
                   "if each block has one row"});
  }
}

/// `blockIdx.x` for a `blockIdx.y` that the launch keeps at 0.
static void proposeLaunchedAxis(FixContext &Fixes) {
  TermPool &Pool = Fixes.Pool;
  const Access &Faulty = Fixes.access();
  const uint32_t Unread = Fixes.Found.differingCoordinates(Pool) &
                          trait::BlockIdx & ~Faulty.Offset->Traits;
  if (!Unread || !Fixes.Bound.Host)
    return;
  Patch Edits;
  walk(Faulty.Offset, [&](Term T) {
    if (bare(T)->Kind != Op::Symbol || !T->has(trait::BlockIdx))
      return T->has(trait::BlockIdx);
    if (const std::vector<Origin> Chain = chainOf(Fixes.Places, T);
        !Chain.empty() &&
        Fixes.Bound.extents()[llvm::countr_zero(T->Traits)]->is(1))
      Edits.replace(Chain.back().Function, Chain.back().Source,
                    Pool.coordinate(llvm::countr_zero(Unread)));
    return false;
  });
  Fixes.propose({std::move(Edits), "read the axis that the grid has"});
}

void proposeVectorWidth(FixContext &Fixes) {
  const Access &Faulty = Fixes.access();
  const unsigned Width = Faulty.Bytes / Fixes.array().ElementBytes;
  Patch Edits;
  for (const Origin &At : originsOf(Fixes.Places, Faulty.Offset))
    if (Width > 1 && isa<BinaryOperator>(At.Source) &&
        At.Source->getType()->isIntegerType() &&
        At.Value->has(trait::ThreadIdx)) {
      Edits.replace(At.Function, At.Source,
                    {At.Source, Op::Mul, Fixes.Pool.constant(Width, Int32)});
      break;
    }
  Fixes.propose({std::move(Edits), "step by the width of the vector",
                 "if the index counts single elements"});
}

void proposeGridPositions(FixContext &Fixes, std::optional<unsigned> OnlyAxis) {
  const Access &Faulty = Fixes.access();
  if (!Fixes.isGlobal(Faulty))
    return;
  Proposal Result{{}, "index by the thread's position in the grid"};
  uint32_t Used = Faulty.Offset->Traits | Faulty.Guard->Traits;
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    if ((Used & trait::coordinate(Axis)) &&
        !Faulty.Offset->has(trait::coordinate(BlockX + Axis)) &&
        (OnlyAxis ? OnlyAxis == Axis : Fixes.Found.Extents[BlockX + Axis] > 1))
      Globalizer(Fixes, Axis, Result).run();
  Fixes.propose(std::move(Result));
  proposeRowOffsets(Fixes);
  proposeLaunchedAxis(Fixes);
}

} // namespace cuda_index
