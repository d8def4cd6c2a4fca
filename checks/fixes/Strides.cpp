// Mends a sum of positions by giving each the stride that the extents of the
// faster ones call for.

#include "checks/fixes/Fixes.h"
#include "checks/fixes/SourceSums.h"
#include "extract/Syntax.h"
#include "index/Expansion.h"
#include "source/Edits.h"
#include "clang/AST/ExprCXX.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace cuda_index {

namespace {

struct Extent {
  Formula Text;
  int64_t Count;
  /// A guard gives it, and not the launch.
  bool IsGuarded;
};

class StrideRepair {
public:
  explicit StrideRepair(FixContext &Fixes)
      : Fixes(Fixes), Pool(Fixes.Pool), Sums(Fixes),
        Guards(upperBoundsOf(Pool, Fixes.access().Guard)) {}
  void proposeBlockSteps();
  void proposeRows();

private:
  void joinBlocks(const SourceSum &Sum, Proposal &Result);
  void fixThreadTerm(const SourceSum &Sum, Proposal &Result);

  std::optional<Formula> spell(const Origin &Sum, Term Value);
  std::optional<Extent> guardedExtent(const SumTerm &Part, const Origin &Sum);
  std::optional<Extent> launchedExtent(const SumTerm &Part);
  bool leavesRoom(const SumTerm &Part);
  bool boundsHostRows(const SumTerm &Part);

  void doubtStart(const SourceSum &Sum, Proposal &Result);
  void restride(const SourceSum &Sum, Proposal &Result);
  void offerRivals(const SourceSum &Sum, const SumTerm &Faster,
                   const SumTerm &Slower, const Extent &Row, Proposal &Result);
  Proposal &offer(const SourceSum &Sum, const SumTerm &Scaled,
                  const SumTerm &Plain, ArrayRef<Formula> Factors,
                  const char *Description, const char *Assumes);
  llvm::SmallVector<Formula, 2> idleSizes(const SourceSum &Sum, int64_t Least);

  FixContext &Fixes;
  TermPool &Pool;
  SourceSums Sums;
  llvm::SmallVector<UpperBound, 4> Guards;
  /// Other layouts that the kernel points to.
  std::vector<Proposal> Rivals;
};

} // namespace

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
      operandsOf(Sum.At.Source, BO_Add).size() == 3) {
    Result.Edits.replace(Sum.At.Function, Sum.At.Source,
                         {Spread, Op::Add, Thread.Whole});
  } else {
    Result.Edits.replace(Sum.At.Function, Block.Whole, Spread);
    doubtStart(Sum, Result);
  }
  if (IsTile && Fixes.Code.Cooperates)
    Result.Assumes = "if the blocks' tiles are not meant to overlap";
  // A block may be one row, whose length a guard, another access or an unused
  // size gives.
  const char *OneRow = "if each block has one row";
  if (std::optional<Extent> Row = guardedExtent(Thread, Sum.At))
    offer(Sum, Block, Thread, Row->Text,
          "use the guard's limit as the row length", OneRow);
  for (const Loop &L : Fixes.Code.Loops)
    if (std::optional<UpperBound> Test = asUpperBound(L.Enters);
        Test && L.Variable && L.Step->has(trait::Extents) &&
        !L.Step->has(trait::GridDim) &&
        contains(Fixes.access().Offset, L.Counter))
      Result.Assumes = "if a block does not loop over a longer row";
  for (const SourceSum &Other : Sums.All)
    if (!Other.IsFaulty && Other.joinsBlocks() &&
        Other.ArrayIndex == Fixes.access().ArrayIndex &&
        Other.At.Function == Sum.At.Function)
      offer(Sum, Block, Thread,
            llvm::to_vector_of<Formula>(Other.Terms[1].Factors),
            "use the row length of the other access", OneRow);
  if (Sum.At.Function == Fixes.Function &&
      !Fixes.access().Guard->has(trait::BlockIdx))
    for (const Formula &Idle : idleSizes(Sum, Needed))
      offer(Sum, Block, Thread, Idle, "use the unused size as the row length",
            OneRow);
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
      if (Fixes.Code.Cooperates)
        Result.Assumes = CrossedAxes;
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
  Proposal OfThread,
      OfBlock{{}, "scale each position by the extents before it"};
  for (const SourceSum &Sum : Sums.All)
    if (Sum.IsFaulty && Sum.joinsBlocks()) {
      fixThreadTerm(Sum, OfThread);
      joinBlocks(Sum, OfBlock);
    }
  Fixes.propose(std::move(OfThread.Edits.empty() ? OfBlock : OfThread));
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
    // A stencil's `x < w - 1` leaves out a border of rows that are w long.
    Term Limit = bare(Test.Limit)->Kind == Op::Sub
                     ? bare(Test.Limit)->operand(0)
                     : Test.Limit;
    std::optional<Formula> Text = spell(Sum, Limit);
    if (std::optional<int64_t> Count = Fixes.valueOf(Limit); Text && Count)
      return Extent{*Text, *Count, true};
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
                    Result ? Result->Count * Count : Count, false};
  }
  if (Term Team = Position->operand(1); Result && Position->Kind == Op::Div &&
                                        Team->IsConstant && Team->Value > 0)
    Result = Extent{
        {Result->Text, Op::Div, Team}, Result->Count / Team->Value, false};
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

/// A sum that starts at one of its own extents, as `y + w + x` does, may add
/// what it should multiply by.
void StrideRepair::doubtStart(const SourceSum &Sum, Proposal &Result) {
  const int64_t Start =
      std::abs(Int32.wrap(Fixes.valueOf(Sum.At.Value).value_or(0)));
  auto IsStart = [&](const std::optional<Extent> &Own) {
    return Own && Own->Count == Start;
  };
  if (Start > 1 && llvm::any_of(Sum.Terms, [&](const SumTerm &Part) {
        return IsStart(guardedExtent(Part, Sum.At)) ||
               IsStart(launchedExtent(Part));
      }))
    Result.Assumes = "if the size that is added is no factor";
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
Proposal &StrideRepair::offer(const SourceSum &Sum, const SumTerm &Scaled,
                              const SumTerm &Plain, ArrayRef<Formula> Factors,
                              const char *Description, const char *Assumes) {
  Formula Spread = Scaled.Position;
  for (const Formula &Factor : Factors)
    Spread = {Spread, Op::Mul, Factor};
  Proposal Rival{{}, Description, Assumes};
  Rival.Edits.replace(Sum.At.Function, Scaled.Whole, Spread);
  if (!Plain.Factors.empty() && Plain.Stride > Scaled.Stride)
    Rival.Edits.replace(Sum.At.Function, Plain.Whole, Plain.Position);
  return Rivals.emplace_back(std::move(Rival));
}

/// Whether the launcher has rows as long as the size that \p Part is tested
/// against: it is a factor in a subscript, or the last size of a shape.
bool StrideRepair::boundsHostRows(const SumTerm &Part) {
  const Sites &Places = Fixes.Places;
  const Launch *Host = Fixes.Bound.Host;
  const FunctionDecl *Launcher =
      Host && Host->Site ? Places.function(Host->Site) : nullptr;
  if (!Launcher)
    return false;
  llvm::StringSet<> Names;
  for (const UpperBound &Test : Guards)
    if (Fixes.plain(Test.Position) == Fixes.plain(Part.Value))
      walk(Fixes.Bound.spell(Test.Limit), [&](Term T) {
        if (T->Kind == Op::Mark && Places.function(T->Tag) == Launcher &&
            Places.expr(T->Tag))
          Names.insert(spellingOf(Places.expr(T->Tag), Fixes.Context));
        return T->Kind == Op::Mark || T->Kind == Op::Cast;
      });
  auto IsSize = [&](const Expr *E) {
    return Names.contains(spellingOf(E->IgnoreParenCasts(), Fixes.Context));
  };
  bool Found = false;
  forEachStmt(Launcher->getBody(), [&](const Stmt *Node) {
    const Expr *Index = nullptr;
    if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Node))
      Index = Element->getIdx();
    else if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(Node);
             Call && Call->getOperator() == OO_Subscript)
      Index = Call->getArg(Call->getNumArgs() - 1);
    else if (const auto *Shape = dyn_cast<InitListExpr>(Node))
      Found |= Shape->getType()->isArrayType() && Shape->getNumInits() > 1 &&
               IsSize(Shape->inits().back());
    if (Index)
      forEachStmt(Index, [&](const Stmt *Inner) {
        const auto *Product = dyn_cast<BinaryOperator>(Inner);
        Found |= Product && Product->getOpcode() == BO_Mul &&
                 (IsSize(Product->getLHS()) || IsSize(Product->getRHS()));
        return true;
      });
    return true;
  });
  return Found;
}

/// The other layouts than rows of length \p Row that the kernel points to.
void StrideRepair::offerRivals(const SourceSum &Sum, const SumTerm &Faster,
                               const SumTerm &Slower, const Extent &Row,
                               Proposal &Result) {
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
    if (Other.At.Function != Sum.At.Function)
      Result.Assumes = "if its rows are not those of the other access";
    else
      offer(Sum, Slower, Faster, llvm::to_vector_of<Formula>(Slow->Factors),
            "use the row length of the other access",
            IsSameArray ? "" : "if the two arrays have one layout");
  }
  if (IsConfirmed)
    return;
  // The convention "x is the fastest axis" settles it, unless the kernel may
  // well be a transpose, or the host has the other order.
  const bool HostDiffers = Slower.Factors.empty() && boundsHostRows(Slower) &&
                           !boundsHostRows(Faster);

  auto AxisOf = [](const SumTerm &Part) {
    return llvm::countr_zero(Part.Value->Traits & trait::Coordinates) % 3;
  };
  const bool IsAgainstConvention = Faster.has(trait::Coordinates) &&
                                   Slower.has(trait::Coordinates) &&
                                   AxisOf(Faster) > AxisOf(Slower);
  if (const std::optional<Extent> Column = guardedExtent(Slower, Sum.At);
      Column && IsAgainstConvention && Sum.Terms.size() == 2 &&
      Faster.Factors.empty())
    offer(Sum, Faster, Slower, Column->Text, "swap the two positions",
          "if x is the fastest axis");
  else if (Column && (MayBeTransposed || HostDiffers) &&
           Sum.Terms.size() == 2 && Faster.Factors.empty())
    offer(Sum, Faster, Slower, Column->Text, "lay the array out by columns",
          HostDiffers ? "if its rows are those of the host"
                      : "if it is the transpose of the other");
  else if (MayBeTransposed || HostDiffers || IsAgainstConvention ||
           Sum.IsAmbiguous)
    Result.Assumes = "if the axes lie in this order";
  for (const Formula &Idle : idleSizes(Sum, Row.Count))
    if (Sum.At.Function == Fixes.Function)
      offer(Sum, Slower, Faster, Idle, "use the unused size as the row length",
            "if it is the array's pitch");
    else
      Result.Assumes = "if the kernel's unused size is not the pitch";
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
    Result.Assumes = "if the stride is wrong here, and not where it is chosen";
  // `top * pitch + y + x` starts from an origin that counts in other rows.
  for (const Expr *Part : operandsOf(Sum.At.Source, BO_Add))
    for (const Expr *Factor : operandsOf(Part, BO_Mul, true))
      if (Factor != Part->IgnoreParenImpCasts() && Sums.valueOf(Part) &&
          !Sums.valueOf(Part)->has(trait::Varying))
        offer(Sum, Slower, Faster, Formula(Factor),
              "use the row length of the origin", "if it is the array's pitch");
}

void StrideRepair::restride(const SourceSum &Sum, Proposal &Result) {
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
    std::optional<Extent> Row = guardedExtent(Faster, Sum.At);
    if (!Row)
      Row = launchedExtent(Faster);
    if (!Row || Needed > INT64_MAX)
      return;
    Scale.push_back(Row->Text);
    Needed *= Row->Count;
    // A wider stride is padding, unless it takes the access out of its array or
    // comes from a faster stride that was wrong.
    bool IsTooWide = Slower.Stride > Needed &&
                     (FollowsEdit ||
                      (Fixes.Found.Effect == Harm::Overrun && Row->IsGuarded));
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
    offerRivals(Sum, Faster, Slower, *Row, Result);
    doubtStart(Sum, Result);
    Formula Spread = Slower.Position;
    for (const Formula &Factor : Scale)
      Spread = {Spread, Op::Mul, Factor};
    for (const Expr *Factor : Lowest)
      Spread = {Spread, Op::Mul, Factor};
    Result.Edits.replace(Sum.At.Function, Slower.Whole, Spread);
  }
}

void StrideRepair::proposeRows() {
  Proposal Result{{}, "scale each position by the extents before it"};
  for (const SourceSum &Sum : Sums.All)
    if (Sum.IsFaulty && !Sum.joinsBlocks())
      restride(Sum, Result);
  Fixes.propose(std::move(Result));
  for (Proposal &Rival : Rivals)
    Fixes.propose(std::move(Rival));
}

void proposeStrides(FixContext &Fixes, bool OnlyBlocks) {
  StrideRepair Repair(Fixes);
  size_t Earlier = Fixes.Proposals.size();
  Repair.proposeBlockSteps();
  // With a position that is itself wrong, longer rows would only hide that.
  if (!OnlyBlocks && Fixes.Proposals.size() == Earlier)
    Repair.proposeRows();
}

} // namespace cuda_index
