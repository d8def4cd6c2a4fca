// A loop's body runs with a placeholder in each variable that it changes. What
// the body makes of the placeholder then gives the variable's closed form.

#include "extract/Budgets.h"
#include "extract/Interpreter.h"
#include "extract/Recurrences.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuda_index {

/// Runs one iteration, and leaves the path at the start of the next.
void Interpreter::iterate(const LoopParts &Parts, int Index, Exit &Break) {
  auto Test = [&](const Expr *Source) {
    Term Passes = Source ? conditionOf(Source) : Pool.boolean(true);
    Break.Taken =
        Pool.either(Break.Taken, Pool.both(Here.since(Break.PathDepth),
                                           Pool.negate(Passes)));
    Here.assume(Passes);
    return Passes;
  };
  llvm::SaveAndRestore Inner(CurrentLoop, Index);
  execute(Parts.Declaration);
  Term Enters = Test(Parts.Test);
  if (!Here.dead()) {
    Exit Continue{Here.depth(), Pool.boolean(false)};
    llvm::SaveAndRestore Breaks(Top->Break, &Break);
    llvm::SaveAndRestore Continues(Top->Continue, &Continue);
    unsigned Departures = Losses + Top->Returns;
    Term Broken = Break.Taken;
    execute(Parts.Element);
    execute(Parts.Body);
    if (!Continue.Taken->is(0))
      rejoin(Continue,
             Departures == Losses + Top->Returns && Broken == Break.Taken);
    execute(Parts.Advance);
    if (!Here.dead())
      Test(Parts.TestAfter);
  }
  Loops[Index].Enters = Enters;
  Loops[Index].Repeats = Here.since(Break.PathDepth);
}

void Interpreter::enterCarried(Carried &Item, Term Counter) {
  Item.Counter = Counter;
  Cell Head = Item.Place;
  IntType Type = Head.Value->Type;
  ArrayRef<Cell> Old = Memory::cellsIn(*Item.Owner, Head.Offset, Head.Bytes);
  bool IsInteger = Type == Bool || Type.Bits >= 8 * Head.Bytes;
  if (!Head.Blurred && Old.size() == 1 && !Old[0].Blurred &&
      Old[0].Offset == Head.Offset && Old[0].Bytes == Head.Bytes)
    Item.Initial = settle(Old[0].Value);
  else if (!Head.Blurred && IsInteger && !Old.empty())
    Item.Initial = read(
        *Item.Owner, Pool.constant(Head.Offset),
        Head.Value->IsPointer && Item.Owner->Type->isPointerType()
            ? Item.Owner->Type
        : Head.Value->IsPointer ? Context.VoidPtrTy
        : Type == Bool          ? Context.BoolTy
                       : Context.getIntTypeForBitwidth(Type.Bits, Type.Signed));
  else
    Item.Initial = Pool.opaque(TupleTag, Type,
                               {digest(*Item.Owner, Head.Offset, Head.Bytes)});
  Item.Placeholder = Pool.symbol({"?"}, Item.Initial->Type, trait::Placeholder);
  InitialValues[Item.Placeholder] = Item.Initial;
  // A pointer keeps its array; the placeholder is how far it has moved.
  Item.AtHead = Item.Initial->IsPointer && !Head.Blurred
                    ? Pool.add(Item.Initial, Item.Placeholder)
                    : Item.Placeholder;
  if (Item.Alternate)
    Item.AtHead = byParity(Pool, Counter, Item.Initial, Item.Alternate);
  Head.Value = Item.AtHead;
  Objects.write(*Item.Owner, Head);
}

/// Adds the writes that \p Items do not cover. Returns whether there were any.
bool Interpreter::findCarried(size_t LogStart, size_t Birth,
                              llvm::SmallVectorImpl<Carried> &Items) {
  bool Grew = false;
  for (const Memory::Change &Change : Objects.changesSince(LogStart)) {
    Cell Place = Change.Written;
    auto Overlaps = [&](const Carried &Item) {
      return Item.Owner == Change.Owner && Item.Place.Offset < Place.end() &&
             Place.Offset < Item.Place.end();
    };
    auto Covers = [&](const Carried &Item) {
      return Overlaps(Item) && Item.Place.Offset <= Place.Offset &&
             Place.end() <= Item.Place.end();
    };
    if (Change.Owner->Birth > Birth || llvm::any_of(Items, Covers))
      continue;
    llvm::erase_if(Items, [&](const Carried &Item) {
      if (!Overlaps(Item))
        return false;
      int64_t Start = std::min(Place.Offset, Item.Place.Offset);
      Place = {Start, std::max(Place.end(), Item.Place.end()) - Start,
               Place.Value, true};
      return true;
    });
    Items.push_back({Change.Owner, Place});
    Grew = true;
  }
  return Grew;
}

void Interpreter::readNextValues(MutableArrayRef<Carried> Items) {
  for (Carried &Item : Items) {
    ArrayRef<Cell> Now =
        Memory::cellsIn(*Item.Owner, Item.Place.Offset, Item.Place.Bytes);
    Item.Next = Now.size() == 1 && Now[0].Blurred == Item.Place.Blurred
                    ? settle(Now[0].Value)
                    : digest(*Item.Owner, Item.Place.Offset, Item.Place.Bytes);
    // The next iteration starts only where this one's test has passed.
    if (Item.Next->Kind == Op::Select)
      Item.Next = Pool.select(Here.beyond(Item.Next->operand(0)),
                              Item.Next->operand(1), Item.Next->operand(2));
  }
}

void Interpreter::readExitValues(MutableArrayRef<Carried> Items,
                                 const Exit &Leaves) {
  llvm::SmallVector<Term, 4> Ways;
  walk(Leaves.Taken, [&](Term T) {
    if (T->Kind != Op::Either)
      Ways.push_back(T);
    return T->Kind == Op::Either;
  });
  for (Carried &Item : Items)
    Item.AtExit = nullptr;
  for (Term Way : Ways) {
    Here.resume(Leaves.PathDepth, Way);
    for (Carried &Item : Items) {
      ArrayRef<Cell> Now =
          Memory::cellsIn(*Item.Owner, Item.Place.Offset, Item.Place.Bytes);
      if (!Here.dead() && Now.size() == 1 && !Now[0].Blurred &&
          !Item.Place.Blurred && settle(Now[0].Value) != Item.AtHead)
        Item.AtExit = Ways.size() == 1 ? settle(Now[0].Value) : Now[0].Value;
    }
  }
}

Term Interpreter::unknownCarried(const FinishedLoop &, const Carried &,
                                 IntType Type, ArrayRef<Term> Causes) {
  return Pool.opaque(Pool.freshTag(), Type, Causes, trait::Carried);
}

/// Defines the placeholder of \p Item, and returns its value after the loop.
Term Interpreter::closeCarried(FinishedLoop &Run, const Carried &Item) {
  Loop &Current = Loops[Run.Index];
  IntType Type = Item.Placeholder->Type;
  auto Whole = [&](Term Part) {
    return Item.moves() && !Item.Alternate ? Pool.add(Item.Initial, Part)
                                           : Part;
  };
  auto Trips = [&] {
    if (!Run.Completed)
      Run.Completed = Pool.wide(unknownCarried(
          Run, Item, UInt32, {atStart(Pool, Run.Items, Current.Repeats)}));
    return Run.Completed;
  };
  const bool Stays = Item.Next == Item.AtHead && !Item.Alternate;
  Term Closed = Stays || Item.Alternate
                    ? Item.origin(Pool)
                    : valueAfter(Pool, Item, Current.Counter);
  Resolve.replace(Item.Placeholder,
                  Closed ? Closed
                         : unknownCarried(Run, Item, Type,
                                          {Item.Initial, Current.Counter}));
  if (Item.Step && !Stays && !Item.Growth && !Current.Variable &&
      contains(Current.Enters, Item.Placeholder)) {
    Current.Variable = Item.Placeholder;
    Current.Start = Item.origin(Pool);
    Current.Step = Item.Step;
  }
  if (Item.AtExit) {
    if (Term Last = inIteration(Pool, Run.Items, Item.AtExit, Trips()))
      return Last;
  } else if (Stays) {
    return Item.Initial;
  } else if (Item.Alternate) {
    return byParity(Pool, Trips(), Item.Initial, Item.Alternate);
  } else if (Item.Step || (Closed && Run.Completed == Run.Trips && Run.Trips)) {
    return Whole(valueAfter(Pool, Item, Trips()));
  } else if (Term Result = resultOfLoop(Run, Item)) {
    return Result;
  }
  // What the loop computes differs between threads if one iteration does.
  llvm::SmallVector<Term, 4> Causes{
      Item.Initial, Item.AtExit ? Item.AtExit : Item.Next, Current.Repeats};
  for (const Carried &Other : Run.Items)
    if (Other.Initial->has(trait::BlockIdx) &&
        contains(Item.Next, Other.Placeholder))
      Causes.push_back(Other.Initial);
  return Whole(unknownCarried(Run, Item, Type, Causes));
}

void Interpreter::closeLoop(const LoopParts &Parts) {
  if (Here.dead())
    return;
  const size_t Depth = Here.depth(), Birth = Objects.count(),
               Functions = Entered.size();
  const Records::Sizes Before = Recorded.sizes();
  const unsigned Returns = Top->Returns, Lost = Losses;
  const bool CallerGoesOn = Stack.size() > 1;
  // The paths that return are collected apart, from the loop's head on.
  const Exit Returned = Top->Return;
  const Term Outside = Here.since(Returned.PathDepth), Counter = newCounter();
  auto AddReturns = [&](Term Within) {
    Top->Return = {Returned.PathDepth,
                   Pool.either(Returned.Taken, Pool.both(Outside, Within))};
  };

  FinishedLoop Run{Parts.Whole, static_cast<int>(Loops.size())};
  for (const Carried &Guess : Guesses.lookup(Parts.Whole))
    if (Object *Owner = Guess.Owner->Birth == 0
                            ? Guess.Owner
                            : Latest.lookup(Guess.Owner->Declaration))
      Run.Items.push_back({Owner, Guess.Place});
  const size_t LogStart = Objects.beginLog();
  Exit Break{};
  for (unsigned Pass = 1;; ++Pass) {
    Loops.push_back({siteOf(Parts.Whole), CurrentLoop, Counter});
    for (Carried &Item : Run.Items)
      enterCarried(Item, Counter);
    Break = Top->Return = {Depth, Pool.boolean(false)};
    beginPass(Run.Index);
    iterate(Parts, Run.Index, Break);
    bool Again = endPass(Run.Index);
    if (Here.dead() && Run.Items.empty()) {
      // It ran at most once, on real values: `do { ... } while (0)`.
      Objects.endLog();
      AddReturns(Top->Return.Taken);
      return rejoin(Break, Lost == Losses && Returns == Top->Returns);
    }
    if (Pass == budget::Passes)
      giveUp("a loop whose effects do not settle");
    Again = (findCarried(LogStart, Birth, Run.Items) || Again) && !Failure;
    if (!Again && !Failure) {
      readNextValues(Run.Items);
      Again = findSwaps(Run.Items);
      readExitValues(Run.Items,
                     {Depth, Pool.either(Break.Taken,
                                         CallerGoesOn ? Top->Return.Taken
                                                      : Pool.boolean(false))});
    }
    Objects.undo(LogStart);
    Here.resume(Depth);
    if (!Again)
      break;
    Recorded.cutBackTo(Before);
    while (Entered.size() > Functions)
      Entered.pop_back();
  }
  Objects.endLog();
  if (Failure) {
    Top->Return = Returned;
    return;
  }
  Guesses[Parts.Whole] = Run.Items;
  findSteps(Pool, Run.Items);
  const Term Enters = Loops[Run.Index].Enters;
  if (Break.Taken == Pool.negate(Enters))
    Run.Trips = tripsOf(Pool, Run.Items, Enters);
  if (!CallerGoesOn || Top->Return.Taken->is(0))
    Run.Completed = Run.Trips;
  for (const Carried &Item : Run.Items) {
    Cell Final = Item.Place;
    Final.Value = closeCarried(Run, Item);
    write(*Item.Owner, Final);
  }
  Term Survives = Top->Return.Taken->is(0)
                      ? Pool.boolean(true)
                      : survivorsOf(Run, Top->Return.Taken);
  AddReturns(Pool.negate(Survives));
  Here.assume(Survives);
  finishLoop(Run);
}

/// Whether suitable data in memory makes \p Condition equal to \p Wanted.
static bool dataCanMake(Term Condition, bool Wanted, unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 12;
  if (!Condition->has(trait::Loaded) || Depth > MaxDepth)
    return false;
  if (Condition->Kind == Op::Not)
    return dataCanMake(Condition->operand(0), !Wanted, Depth);
  if (Condition->Kind != Op::Both && Condition->Kind != Op::Either)
    return true;
  auto Can = [&](Term Side) { return dataCanMake(Side, Wanted, Depth + 1); };
  return (Condition->Kind == Op::Both) == Wanted
             ? llvm::all_of(Condition->operands(), Can)
             : llvm::any_of(Condition->operands(), Can);
}

/// The paths that get past a loop, each of whose iterations returns if
/// \p Returns holds.
Term Interpreter::survivorsOf(const FinishedLoop &Run, Term Returns) {
  const Loop &Current = Loops[Run.Index];
  if (Run.Trips)
    if (Term Exact =
            neverHolds(Pool, Run.Items, Current.Enters, Returns, Run.Trips))
      return Exact;
  // Threads that start alike and read the same data fare alike.
  Term Causes = Pool.opaque(TupleTag, Int64, {Returns, Current.Repeats});
  const bool IsByData = dataCanMake(Returns, false) &&
                        inIteration(Pool, Run.Items, Causes, Pool.constant(0));
  return unknown(Context.BoolTy, nullptr, {atStart(Pool, Run.Items, Causes)},
                 IsByData ? 0 : trait::Unsure);
}

} // namespace cuda_index
