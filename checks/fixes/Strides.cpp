// Mends a sum of positions by giving each the stride that the extents of the
// faster ones call for.

#include "checks/Padding.h"
#include "checks/fixes/Fixes.h"
#include "checks/fixes/SourceSums.h"
#include "extract/Syntax.h"
#include "index/Expansion.h"
#include "source/Edits.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuda_index {

namespace {

struct Extent {
  Formula Text;
  int64_t Count;
  Voucher From;
};

class StrideRepair {
public:
  explicit StrideRepair(FixContext &Fixes)
      : Fixes(Fixes), Pool(Fixes.Pool), Sums(Fixes),
        Guards(upperBoundsOf(Pool, Fixes.access().Guard)) {}
  void proposeBlockSteps();
  void proposeRows();

private:
  Voucher voucherForStep(const SourceSum &Sum, int64_t PerThread);
  bool mayOwnLongerRow(const SourceSum &Sum, int64_t Length);
  void joinBlocks(const SourceSum &Sum, Proposal &Result);
  void fixThreadTerm(const SourceSum &Sum, Proposal &Result);

  std::optional<Formula> spell(const Origin &Sum, Term Value);
  std::optional<Extent> guardedExtent(const SumTerm &Part, const Origin &Sum);
  std::optional<Extent> launchedExtent(const SumTerm &Part);
  bool leavesRoom(const SumTerm &Part);
  void restride(const SourceSum &Sum, bool ByGuards, Proposal &Result);
  Voucher rivalOf(const SourceSum &Sum, const SumTerm &Faster,
                  const SumTerm &Slower, const Extent &Row);
  void offer(const SourceSum &Sum, const SumTerm &Scaled, const SumTerm &Plain,
             ArrayRef<Formula> Factors, Voucher For, const char *Description);
  llvm::SmallVector<Formula, 2> idleSizes(const SourceSum &Sum, int64_t Least);

  FixContext &Fixes;
  TermPool &Pool;
  SourceSums Sums;
  llvm::SmallVector<UpperBound, 4> Guards;
  /// Other layouts that the kernel points to.
  std::vector<Proposal> Rivals;
};

} // namespace

/// What says that a block covers \p PerThread items for each of its threads.
Voucher StrideRepair::voucherForStep(const SourceSum &Sum, int64_t PerThread) {
  unsigned Axis = llvm::countr_zero(Sum.Terms[1].Value->Traits) - BlockX;
  for (const Loop &L : Fixes.Code.Loops)
    if (L.Variable && Fixes.plain(L.Start) == Fixes.plain(Sum.At.Value) &&
        haveSameValue(
            Pool, Fixes.plain(L.Step),
            Pool.mul(Pool.mul(Pool.constant(PerThread), Pool.extent(Axis)),
                     Pool.extent(BlockX + Axis))))
      return Voucher::Loop;
  // A grid that is divided by another number calls for another step.
  return Fixes.gridIsDividedByBlock(Axis, PerThread).value_or(true) ||
                 Fixes.gridIsDividedByBlock(Axis).value_or(true)
             ? Voucher::Launch
             : Voucher::None;
}

/// Whether a block loops over a row of its own, or a grid that is not divided
/// from a size comes with an unused pitch or with rows of another \p Length.
bool StrideRepair::mayOwnLongerRow(const SourceSum &Sum, int64_t Length) {
  const Access &Faulty = Fixes.access();
  const unsigned C =
      llvm::countr_zero(Sum.Terms[1].Value->Traits & trait::BlockIdx);
  if (llvm::any_of(Fixes.Code.Loops, [&](const Loop &L) {
        return L.Variable && L.Step->has(trait::extent(C - BlockX)) &&
               !L.Step->has(trait::GridDim) &&
               contains(Faulty.Offset, L.Counter);
      }))
    return true;
  if (Fixes.Bound.division(C) || Faulty.Guard->has(trait::coordinate(C)))
    return false;
  const int64_t Unit = Fixes.Found.Extents[C] * Faulty.Bytes;
  if (std::optional<int64_t> Bytes = Fixes.allocatedBytes();
      Bytes && Fixes.plain(Faulty.Offset)->Kind != Op::Add)
    return *Bytes % Unit == 0 && *Bytes / Unit % Length != 0;
  return !Fixes.Bound.isAssumed(C - BlockX) &&
         !Fixes.Bound.extents()[C - BlockX]->IsConstant &&
         !idleSizes(Sum, Length).empty();
}

void StrideRepair::joinBlocks(const SourceSum &Sum, Proposal &Result) {
  const SumTerm &Thread = Sum.Terms[0], &Block = Sum.Terms[1];
  std::optional<Extent> Size = launchedExtent(Thread);
  if (!Size || llvm::any_of(Thread.Factors, [&](const Expr *Factor) {
        return Sums.valueOf(Factor)->has(trait::Extents);
      }))
    return;
  // A constant or a size in the step may be a tile that the block shares.
  bool IsTile = llvm::any_of(Block.Factors, [&](const Expr *Factor) {
    return !Sums.valueOf(Factor)->has(trait::Extents);
  });
  int64_t Needed = Thread.Stride * Size->Count;
  bool ByGrid = Sums.valueOf(Block.Whole)->has(trait::GridDim);
  if (!ByGrid &&
      (Block.Stride == Needed ||
       (Block.Stride > Needed && Fixes.Found.Effect != Harm::Gap && IsTile)))
    return;
  Formula Spread(Block.Position, Op::Mul, Size->Text);
  for (const Expr *Factor : Thread.Factors)
    Spread = {Spread, Op::Mul, Factor};
  if (Sum.Stray && Block.Factors.empty() &&
      operandsOf(Sum.At.Source, BO_Add).size() == 3)
    Result.Edits.replace(Sum.At.Function, Sum.At.Source,
                         {Spread, Op::Add, Thread.Whole});
  else
    Result.Edits.replace(Sum.At.Function, Block.Whole, Spread);
  Result.For = voucherForStep(Sum, Thread.Stride);
  if (Result.For == Voucher::None || (IsTile && Fixes.Code.Cooperates))
    Result.Against = Voucher::Sibling;
  // A block may be one row, whose length a guard or another access gives.
  if (mayOwnLongerRow(Sum, Needed))
    Result.Against = Voucher::Sibling;
  if (std::optional<Extent> Row = guardedExtent(Thread, Sum.At);
      Row && Row->Count != Size->Count) {
    Result.Against = Voucher::Guard;
    offer(Sum, Block, Thread, Row->Text, Voucher::None,
          "use the guard's limit as the row length");
  }
  for (const SourceSum &Other : Sums.All)
    if (!Other.IsFaulty && Other.joinsBlocks() &&
        Other.ArrayIndex == Fixes.access().ArrayIndex &&
        Other.At.Function == Sum.At.Function &&
        Other.Terms[1].Stride != Needed) {
      Result.Against = Voucher::Sibling;
      offer(Sum, Block, Thread,
            llvm::to_vector_of<Formula>(Other.Terms[1].Factors), Voucher::None,
            "use the row length of the other access");
    }
}

/// `blockIdx.y * blockDim.y + threadIdx.x` has the wrong axis, and
/// `blockIdx.x * blockDim.x * N + threadIdx.x` lacks its second N.
void StrideRepair::fixThreadTerm(const SourceSum &Sum, Proposal &Result) {
  const SumTerm &Thread = Sum.Terms[0], &Block = Sum.Terms[1];
  if (!Thread.Factors.empty() || bare(Thread.Value)->Kind != Op::Symbol)
    return;
  unsigned Axis = llvm::countr_zero(Thread.Value->Traits),
           BlockAxis = llvm::countr_zero(Block.Value->Traits) - BlockX;
  for (const Expr *Factor : Block.Factors) {
    Term Value = Sums.valueOf(Factor);
    if (BlockAxis != Axis && BlockAxis < 3 &&
        bare(Value) == Pool.extent(BlockAxis)) {
      Result.Edits.replace(Sum.At.Function, Thread.Whole,
                           Pool.coordinate(BlockAxis));
      Result.Description = "use threadIdx on the same axis as blockIdx";
      // A transpose through a shared tile crosses the axes on purpose.
      if (Fixes.Code.Cooperates)
        Result.Against = Voucher::Sibling;
    } else if (!Value->has(trait::Extents) && Block.Factors.size() > 1 &&
               Wide(Fixes.valueOf(Value).value_or(0)) *
                       Fixes.Found.Extents[Axis] ==
                   Block.Stride) {
      Result.Edits.replace(Sum.At.Function, Thread.Whole,
                           {Thread.Whole, Op::Mul, Factor});
      Result.Description = "scale threadIdx as blockIdx is scaled";
    }
  }
}

void StrideRepair::proposeBlockSteps() {
  Proposal OfThread{{}, "", Voucher::Sibling},
      OfBlock{{}, "scale each position by the extents before it"};
  for (const SourceSum &Sum : Sums.All)
    if (Sum.IsFaulty && Sum.joinsBlocks()) {
      fixThreadTerm(Sum, OfThread);
      joinBlocks(Sum, OfBlock);
    }
  OfBlock.IsFallback = !OfThread.Edits.empty();
  for (Proposal *Next : {&OfThread, &OfBlock}) {
    Next->IsStandardFormula = true;
    Fixes.propose(std::move(*Next));
  }
  for (Proposal &Rival : std::exchange(Rivals, {}))
    Fixes.propose(std::move(Rival));
}

/// \p Value as the function of \p Sum can write it.
std::optional<Formula> StrideRepair::spell(const Origin &Sum, Term Value) {
  std::vector<Origin> Chain = chainOf(Fixes.Places, Value);
  if (Chain.empty())
    return std::nullopt;
  if (Chain[0].Function == Sum.Function)
    return Chain[0].Source;
  // A helper may be handed the size without using it.
  std::optional<Formula> Result;
  forEachStmt(Chain[0].Function->getBody(), [&](const Stmt *Node) {
    if (const auto *Call = dyn_cast<CallExpr>(Node);
        Call && Call->getDirectCallee() &&
        Call->getDirectCallee()->getDefinition() == Sum.Function &&
        !isa<CXXOperatorCallExpr>(Call))
      for (auto [Actual, Formal] :
           llvm::zip(Call->arguments(), Sum.Function->parameters()))
        if (Expr::isSameComparisonOperand(Actual->IgnoreParenImpCasts(),
                                          Chain[0].Source))
          Result = Formula(Formal);
    return !Result;
  });
  const auto *Wanted = dyn_cast<MemberExpr>(Chain[0].Source);
  forEachStmt(Sum.Source, [&](const Stmt *Node) {
    if (const auto *Member = dyn_cast<MemberExpr>(Node);
        Wanted && Member && isa<FieldDecl>(Wanted->getMemberDecl()) &&
        !Member->isImplicitAccess() &&
        Member->getMemberDecl()->getDeclContext() ==
            Wanted->getMemberDecl()->getDeclContext())
      Result = Formula(Wanted->getMemberDecl(), {Member->getBase()});
    return !Result;
  });
  return Result;
}

std::optional<Extent> StrideRepair::guardedExtent(const SumTerm &Part,
                                                  const Origin &Sum) {
  for (const UpperBound &Test : Guards) {
    if (Test.Inclusive || Fixes.plain(Test.Position) != Fixes.plain(Part.Value))
      continue;
    // A stencil's `x < w - 1` leaves out a border of rows that are w long, if
    // the grid is made for w.
    Term Limit = Test.Limit;
    Voucher From = Voucher::Guard;
    if (Term Inner = bare(Limit); Inner->Kind == Op::Sub) {
      Limit = Inner->operand(0);
      bool GridAgrees =
          llvm::any_of(llvm::seq(NumCoordinates), [&](unsigned C) {
            const std::optional<GridDivision> &Grid = Fixes.Bound.division(C);
            return Grid && Fixes.valueOf(Grid->Size) == Fixes.valueOf(Limit);
          });
      From = GridAgrees ? Voucher::Launch : Voucher::None;
    }
    std::optional<Formula> Text = spell(Sum, Limit);
    if (std::optional<int64_t> Count = Fixes.valueOf(Limit); Text && Count)
      return Extent{*Text, *Count, From};
  }
  return std::nullopt;
}

/// For a position that is dense over the coordinates that it reads, or over
/// teams of threads.
std::optional<Extent> StrideRepair::launchedExtent(const SumTerm &Part) {
  if (!Part.isOnly(trait::Coordinates))
    return std::nullopt;
  Term Position = Fixes.plain(Part.Value);
  std::optional<Extent> Result;
  Rewriter AtEnd(Pool, Rewriter::Keep);
  for (unsigned C = NumCoordinates; C-- > 0;) {
    int64_t Count = Fixes.Found.Extents[C];
    if (!Part.has(trait::coordinate(C)))
      continue;
    AtEnd.replace(Pool.coordinate(C), Pool.constant(Count - 1));
    if (Position->Kind == Op::Div && Count == 1)
      continue;
    Result = Extent{Result ? Formula(Result->Text, Op::Mul, Pool.extent(C))
                           : Pool.extent(C),
                    Result ? Result->Count * Count : Count, Voucher::Launch};
  }
  if (Term Team = Position->operand(1); Result && Position->Kind == Op::Div &&
                                        Team->IsConstant && Team->Value > 0)
    Result = Extent{{Result->Text, Op::Div, Team},
                    Result->Count / Team->Value,
                    Voucher::Launch};
  if (!Result || Fixes.valueOf(AtEnd(Part.Value)) != Result->Count - 1)
    return std::nullopt;
  return Result;
}

/// Whether \p Part skips values, which another term of the sum is there to
/// fill.
bool StrideRepair::leavesRoom(const SumTerm &Part) {
  if (Part.isOnly(trait::Coordinates))
    return Part.has(trait::ThreadIdx) && Part.has(trait::BlockIdx) &&
           bare(Part.Value)->Kind == Op::Add && !launchedExtent(Part);
  return Part.isOnly(trait::Counter) &&
         llvm::any_of(Fixes.Code.Loops, [&](const Loop &L) {
           return L.Step && contains(Part.Value, L.Counter) &&
                  Fixes.valueOf(L.Step) > 1;
         });
}

/// The integer parameters, and members of parameters, that the kernel never
/// names although they could be a row's length.
llvm::SmallVector<Formula, 2> StrideRepair::idleSizes(const SourceSum &Sum,
                                                      int64_t Least) {
  llvm::SmallVector<Formula, 2> Result;
  auto CouldHoldRow = [&](Slot Where) {
    const Argument *Actual = Fixes.Bound.argumentFor(Where);
    return !Actual || !Actual->Value->IsConstant ||
           Actual->Value->Value > Least;
  };
  for (const ParmVarDecl *Formal : Fixes.Function->parameters()) {
    int Index = static_cast<int>(Formal->getFunctionScopeIndex());
    if (Formal->getType()->isIntegerType() &&
        !Formal->getType()->isBooleanType() && Formal->getIdentifier() &&
        usesOf(Formal, Fixes.Function->getBody()).empty() &&
        CouldHoldRow({Index}))
      Result.emplace_back(Formal);
    const RecordDecl *Record = Formal->getType()->getAsRecordDecl();
    llvm::SmallVector<const DeclRefExpr *, 4> Uses =
        usesOf(Formal, Fixes.Function->getBody());
    if (!Record || Uses.empty() || Record->isInvalidDecl())
      continue;
    for (const FieldDecl *Field : Record->fields()) {
      Slot Where{Index, Fixes.Context.getFieldOffset(Field) / 8};
      if (Field->getType()->isIntegerType() && CouldHoldRow(Where) &&
          llvm::none_of(Fixes.Code.Parameters, [&](const Parameter &Used) {
            return Used.Where == Where;
          }))
        Result.push_back(Formula(Field, {Uses[0]}));
    }
  }
  return Result;
}

/// Notes the layout in which \p Scaled is multiplied by \p Factors.
void StrideRepair::offer(const SourceSum &Sum, const SumTerm &Scaled,
                         const SumTerm &Plain, ArrayRef<Formula> Factors,
                         Voucher For, const char *Description) {
  Formula Spread = Scaled.Position;
  for (const Formula &Factor : Factors)
    Spread = {Spread, Op::Mul, Factor};
  Proposal Rival{{}, Description, For};
  Rival.Edits.replace(Sum.At.Function, Scaled.Whole, Spread);
  if (!Plain.Factors.empty() && Plain.Stride > Scaled.Stride)
    Rival.Edits.replace(Sum.At.Function, Plain.Whole, Plain.Position);
  Rivals.push_back(std::move(Rival));
}

/// What points to another layout than rows of length \p Row.
Voucher StrideRepair::rivalOf(const SourceSum &Sum, const SumTerm &Faster,
                              const SumTerm &Slower, const Extent &Row) {
  Voucher Against = Voucher::None;
  const Access &Faulty = Fixes.access();
  Term Stored = Faulty.Kind == Access::Store ? bare(Faulty.Value) : nullptr;
  bool IsCopy = Stored && Stored->Kind == Op::Opaque &&
                Stored->Tag == LoadTag && Stored->has(trait::Coordinates);
  // `out[x + y] = in[y * w + x]` may be a copy or a transpose.
  bool IsConfirmed = false, MayBeTransposed = IsCopy && Slower.Factors.empty();
  // Other sums of the same two positions.
  for (const SourceSum &Other : Sums.All) {
    auto Find = [&](const SumTerm &Like) {
      return llvm::find_if(Other.Terms, [&](const SumTerm &Next) {
        return Fixes.plain(Next.Value) == Fixes.plain(Like.Value);
      });
    };
    const SumTerm *Fast = Find(Faster), *Slow = Find(Slower);
    if (Other.IsFaulty || Fast == Other.Terms.end() ||
        Slow == Other.Terms.end() || Fast->Stride == Slow->Stride)
      continue;
    bool IsSameArray = Other.ArrayIndex == Fixes.access().ArrayIndex;
    if (Slow->Stride == Fast->Stride * Row.Count) {
      IsConfirmed |= IsSameArray;
      continue;
    }
    // A copy between opposite layouts is a transpose, and needs both.
    if (Slow->Stride < Fast->Stride) {
      MayBeTransposed |= !IsCopy;
      continue;
    }
    // Rows that are too short are a fault of their own.
    if (Slow->Stride < Fast->Stride * Row.Count &&
        Sums.valueOf(Slow->Factors[0])->IsConstant)
      continue;
    Against = Voucher::Sibling;
    if (Other.At.Function == Sum.At.Function)
      offer(Sum, Slower, Faster, llvm::to_vector_of<Formula>(Slow->Factors),
            IsSameArray ? Voucher::Sibling : Voucher::None,
            "use the row length of the other access");
  }
  if (IsConfirmed)
    return Voucher::None;
  const std::optional<Extent> Column = guardedExtent(Slower, Sum.At);
  if (Column && MayBeTransposed && Sum.Terms.size() == 2 &&
      Faster.Factors.empty())
    offer(Sum, Faster, Slower, Column->Text, Voucher::None,
          "lay the array out by columns");
  if (MayBeTransposed || Sum.IsAmbiguous)
    Against = Voucher::Sibling;
  // The allocation may round its rows up, or divide into rows of another
  // length.
  if (Term Bytes = Fixes.Bound.sizeOf(Fixes.array()); Bytes && isRounded(Bytes))
    Against = Voucher::Allocation;
  if (std::optional<int64_t> Bytes = Fixes.allocatedBytes();
      Bytes && Column && Sum.Terms.size() == 2 &&
      haveSameValue(Pool, Fixes.plain(Faulty.Offset),
                    Fixes.plain(Pool.mul(Pool.wide(Sum.At.Value),
                                         Pool.constant(Faulty.Bytes)))))
    if (int64_t Unit = Column->Count * Faulty.Bytes;
        Unit > 0 && *Bytes % Unit == 0 &&
        *Bytes / Unit != Faster.Stride * Row.Count)
      Against = Voucher::Allocation;

  for (const Formula &Idle : idleSizes(Sum, Row.Count)) {
    Against = Voucher::Parameter;
    if (Sum.At.Function == Fixes.Function)
      offer(Sum, Slower, Faster, Idle, Voucher::None,
            "use the unused size as the row length");
  }
  // Where the stride is chosen elsewhere, that choice may be what is wrong. So
  // may the parentheses that a macro lacks.
  if (Fixes.Context.getSourceManager().isMacroBodyExpansion(
          cast<BinaryOperator>(Sum.At.Source)->getOperatorLoc()) ||
      llvm::any_of(Slower.Factors, [&](const Expr *Factor) {
        Term Value = bare(Sums.valueOf(Factor));
        std::string Text = spellingOf(Factor, Fixes.Context);
        bool IsNumber = !Text.empty() && llvm::isDigit(Text[0]);
        return !Value->has(trait::Extents) && !IsNumber &&
               llvm::none_of(Guards, [&](const UpperBound &Test) {
                 return contains(Test.Limit, Value);
               });
      }))
    Against = Voucher::Parameter;
  // `top * pitch + y + x` starts from an origin that counts in other rows.
  for (const Expr *Part : operandsOf(Sum.At.Source, BO_Add))
    if (auto Factors = operandsOf(Part, BO_Mul, true);
        Factors.size() > 1 && llvm::all_of(Factors, [&](const Expr *Factor) {
          Term Value = Sums.valueOf(Factor);
          return !Value->has(trait::Varying) &&
                 Fixes.valueOf(Value) != Row.Count;
        }))
      Against = Voucher::Sibling;
  // `out[i + j] += a[i] * b[j]` means the sum, and wants an atomic.
  if (Faulty.Updates && Slower.Factors.empty() &&
      llvm::count_if(Fixes.Code.Accesses, [&](const Access &A) {
        uint32_t Own = A.Offset->Traits & trait::Coordinates;
        return A.Kind == Access::Load && Own &&
               Own != (Sum.At.Value->Traits & trait::Coordinates);
      }) >= 2)
    Against = Voucher::Sibling;
  return Against;
}

void StrideRepair::restride(const SourceSum &Sum, bool ByGuards,
                            Proposal &Result) {
  llvm::SmallVector<const Expr *, 2> Lowest = Sum.Terms[0].Factors;
  if (llvm::any_of(Lowest, [&](const Expr *Factor) {
        return Sums.valueOf(Factor)->has(trait::Extents);
      }))
    return;
  std::vector<Formula> Scale;
  Wide Needed = Sum.Terms[0].Stride;
  bool FollowsEdit = false;
  for (auto [Faster, Slower] :
       llvm::zip(Sum.Terms, llvm::drop_begin(Sum.Terms))) {
    std::optional<Extent> Row = ByGuards || !Faster.has(trait::Coordinates)
                                    ? guardedExtent(Faster, Sum.At)
                                    : std::nullopt;
    if (!Row)
      Row = launchedExtent(Faster);
    if (!Row || Needed > INT64_MAX)
      return;
    Scale.push_back(Row->Text);
    Needed *= Row->Count;
    // A wider stride is padding, unless it takes the access out of its array or
    // comes from a faster stride that was wrong.
    bool IsTooWide = Slower.Stride > Needed &&
                     (FollowsEdit || (Fixes.Found.Effect == Harm::Overrun &&
                                      Row->From == Voucher::Guard));
    FollowsEdit = Slower.Stride < Needed || IsTooWide;
    if (!FollowsEdit) {
      Scale.assign(Slower.Factors.begin(), Slower.Factors.end());
      Needed = Slower.Stride;
      Lowest.clear();
      continue;
    }
    // A macro that is handed its stride is right as it is.
    if (leavesRoom(Faster) || leavesRoom(Slower) ||
        (!Slower.Factors.empty() && isInMacroBody(Slower.Whole, Fixes.Context)))
      return;
    Result.For = Row->From;
    // Rows as long as the launch is wide would outgrow what a guard allows.
    if (Row->Text.Kind != Formula::Copy && Row->Text.Kind != Formula::Name &&
        contains(Fixes.plain(Fixes.access().Guard), Fixes.plain(Faster.Value)))
      Result.Against = Voucher::Guard;
    if (Voucher Against = rivalOf(Sum, Faster, Slower, *Row);
        Against != Voucher::None)
      Result.Against = Against;
    Formula Spread = Slower.Position;
    for (const Formula &Factor : Scale)
      Spread = {Spread, Op::Mul, Factor};
    for (const Expr *Factor : Lowest)
      Spread = {Spread, Op::Mul, Factor};
    Result.Edits.replace(Sum.At.Function, Slower.Whole, Spread);
  }
}

void StrideRepair::proposeRows() {
  for (bool ByGuards : {true, false}) {
    Proposal Result{{}, "scale each position by the extents before it"};
    Result.IsFallback = !ByGuards;
    std::vector<Proposal> Earlier = std::move(Rivals);
    Rivals.clear();
    for (const SourceSum &Sum : Sums.All)
      if (Sum.IsFaulty && !Sum.joinsBlocks())
        restride(Sum, ByGuards, Result);
    if (!ByGuards && !Earlier.empty())
      Rivals = std::move(Earlier);
    Fixes.propose(std::move(Result));
  }
  for (Proposal &Rival : Rivals)
    Fixes.propose(std::move(Rival));
}

void proposeStrides(FixContext &Fixes, bool OnlyBlocks) {
  StrideRepair Repair(Fixes);
  size_t Earlier = Fixes.Proposals.size();
  Repair.proposeBlockSteps();
  // With a position that is itself wrong, longer rows would only hide that.
  if (!OnlyBlocks && (Fixes.Proposals.size() == Earlier || !Fixes.Found.Root))
    Repair.proposeRows();
}

} // namespace cuda_index
