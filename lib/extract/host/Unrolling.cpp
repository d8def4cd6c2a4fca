// Loops on the host. A short one is followed iteration by iteration, so that
// `for (int block : {64, 128, 256})` gives three launches with real values.

#include "extract/Budgets.h"
#include "extract/Library.h"
#include "extract/host/HostModel.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuda_index {

/// At most how many iterations the loop makes, if that is worth following.
unsigned HostModel::iterationsOf(const LoopParts &Parts) {
  auto IfShort = [](int64_t Count) {
    return Count > 0 && Count <= budget::CountedIterations ? Count : 0;
  };
  if (!Parts.Test || Parts.Declaration)
    return 0;
  if (const auto *For = dyn_cast<CXXForRangeStmt>(Parts.Whole)) {
    const auto *Range = cast<VarDecl>(For->getRangeStmt()->getSingleDecl());
    std::optional<Sequence> Items = sequenceAt(
        *this, addressOf(Range), Range->getType().getNonReferenceType());
    return Items && Items->Length->IsConstant ? IfShort(Items->Length->Value)
                                              : 0;
  }
  const auto *Stride = dyn_cast_or_null<CompoundAssignOperator>(Parts.Advance);
  // Code often halves or doubles its way to a launch shape.
  if (!Parts.Advance || (Stride && Stride->getOpcode() != BO_AddAssign &&
                         Stride->getOpcode() != BO_SubAssign))
    return Parts.Test->HasSideEffects(Context) ? 0 : budget::OtherIterations;
  const auto *Test = dyn_cast<BinaryOperator>(Parts.Test->IgnoreParens());
  // A call in the test is run once more than the program would run it.
  if (!Test || !Test->isComparisonOp() ||
      !Test->getLHS()->getType()->isIntegerType() ||
      Test->HasSideEffects(Context, /*IncludePossibleEffects=*/false) ||
      Shared.Index.mayLaunch(Test) ||
      (Stride && Stride->getRHS()->HasSideEffects(Context)))
    return 0;
  Term Gap =
      Pool.sub(Pool.wide(valueOf(Test->getRHS())), valueOf(Test->getLHS()));
  Term Step = Stride ? valueOf(Stride->getRHS()) : Pool.constant(1);
  if (!Gap->IsConstant || !Step->IsConstant || Step->Value <= 0 ||
      !llvm::isInt<62>(Gap->Value))
    return 0;
  const bool Inclusive =
      Test->getOpcode() == BO_LE || Test->getOpcode() == BO_GE;
  return IfShort(
      llvm::divideCeil(std::abs(Gap->Value) + Inclusive, Step->Value));
}

/// Runs iterations on real values for as long as the test is a constant.
void HostModel::unroll(const LoopParts &Parts, unsigned Left) {
  Term Passes = conditionOf(Parts.Test);
  if (Passes->is(0))
    return;
  if (!Left || !Passes->IsConstant)
    return closeLoop(Parts);
  unsigned Departures = Losses + Top->Returns;
  Exit Break{Here.depth(), Pool.boolean(false)};
  Loops.emplace_back();
  iterate(Parts, static_cast<int>(Loops.size() - 1), Break);
  if (step())
    unroll(Parts, Left - 1);
  rejoin(Break, Departures == Losses + Top->Returns);
}

void HostModel::executeLoop(const LoopParts &Parts) {
  const unsigned Count = iterationsOf(Parts);
  const bool IsCounted = Count <= budget::CountedIterations;
  if (!Count || (IsCounted && (Unrolled * Count > budget::NestedIterations ||
                               Steps > budget::StepsWithRepeatedLaunchers)))
    return closeLoop(Parts);
  llvm::SaveAndRestore Inner(
      Unrolled, std::min(Unrolled * Count, budget::NestedIterations));
  unroll(Parts, Count);
}

Term HostModel::newCounter() {
  return Pool.symbol({"round", InputKind::Round}, Int64);
}

Term HostModel::unknownCarried(const FinishedLoop &Run, const Carried &Item,
                               IntType Type, ArrayRef<Term> Causes) {
  if (Item.Place.Blurred ||
      (Type.Bits > 8 * Item.Place.Bytes && Type != UInt32))
    return Interpreter::unknownCarried(Run, Item, Type, Causes);
  return Pool.symbol({nameOfPart(*Item.Owner, Item.Place.Offset),
                      InputKind::Computed,
                      Pool.opaque(TupleTag, Int64, Causes)},
                     Type);
}

/// `for (i = 0; i < rank; ++i) count *= shape[i];` gives a size of the caller's
/// choosing, and the same one each time.
Term HostModel::resultOfLoop(const FinishedLoop &Run, const Carried &Item) {
  if (Term Option = optionAfter(Run, Item))
    return Option;
  Term Product = bare(Item.Next);
  if (Product->Kind != Op::Mul || !Item.Initial->IsConstant ||
      bare(Product->operand(0)) != Item.AtHead ||
      bare(Product->operand(1))->Kind != Op::Symbol)
    return nullptr;
  Term Entry = Pool.info(bare(Product->operand(1))).Origin;
  Term First = Entry ? atStart(Pool, Run.Items,
                               Pool.opaque(TupleTag, Int64,
                                           {Entry, Loops[Run.Index].Repeats}))
                     : nullptr;
  TermSet Tables = symbolsOf(First ? First->operand(0) : nullptr);
  if (Tables.size() != 1 || !Tables[0]->IsPointer)
    return nullptr;
  Term &Known = Inputs[Simplify(First)];
  if (!Known) {
    Known = Pool.symbol({nameOfPart(*Item.Owner, Item.Place.Offset)},
                        Item.AtHead->Type);
    noteProduct(Known, Tables[0]);
    Unnamed.insert(Known);
  }
  Term Count = Pool.cast(Known, Item.AtHead->Type);
  return Item.Initial->is(1) ? Count : Pool.mul(Count, Item.Initial);
}

} // namespace cuda_index
