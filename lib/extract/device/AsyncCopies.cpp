#include "extract/device/AsyncCopies.h"
#include "extract/device/DeviceModel.h"
#include "index/Expansion.h"

using namespace clang;

namespace cuda_index {

/// How many loops, from the outermost on, two nests have in common.
static size_t countCommon(llvm::ArrayRef<int> Left, llvm::ArrayRef<int> Right) {
  return std::mismatch(Left.begin(), Left.end(), Right.begin(), Right.end())
             .first -
         Left.begin();
}

static constexpr int64_t CountBytes = 8;

AsyncCopies::AsyncCopies(DeviceModel &M, Kernel &Summary, Records &Recorded)
    : M(M), Summary(Summary) {
  Recorded.track(Copies, Waits, Committing, CountsAt);
}

Term AsyncCopies::groupsIn(Queue In) {
  if (!Counts) {
    Counts = &M.Objects.create("", M.Context.LongTy);
    for (unsigned Each = 0; Each < Queues; ++Each)
      Counts->Cells.push_back(
          {Each * CountBytes, CountBytes, M.Pool.constant(0)});
  }
  return M.load(M.offsetBy(Counts->Base, In * CountBytes), M.Context.LongTy,
                nullptr);
}

void AsyncCopies::start(Queue In, End To, End From, Term Bytes, Term Read) {
  TermPool &Pool = M.Pool;
  const size_t First = Summary.Accesses.size();
  if (Read == Bytes && !Bytes->IsConstant) {
    M.copyBytes(To.Pointer, From.Pointer, nullptr, Bytes, To.Where);
  } else if (Bytes->IsConstant && Bytes->Value > 0) {
    Term Value = Pool.constant(0), IsWhole = Pool.equal(Read, Bytes);
    auto Load = [&](int64_t Size) {
      Value = M.load(From.Pointer, M.bytesType(Size), From.Where);
    };
    // Of a part of the source, only the first byte is surely read.
    Term Chosen = bare(Read);
    if (Chosen->Kind == Op::Select && Chosen->operand(1)->is(Bytes->Value) &&
        Chosen->operand(2)->is(0))
      IsWhole = Chosen->operand(0);
    else if (Read == Bytes)
      IsWhole = Pool.boolean(true);
    else
      M.onlyIf(Pool.both(Pool.negate(IsWhole), Pool.cast(Read, Bool)),
               [&] { Load(1); });
    M.onlyIf(IsWhole, [&] { Load(Bytes->Value); });
    M.storeBytes(To.Pointer, M.bytesType(Bytes->Value), Value, To.Where);
  } else {
    M.escape(To.Pointer, M.Context.CharTy, {});
    M.escape(From.Pointer, M.Context.CharTy.withConst(), {});
  }
  for (size_t Index = First; Index < Summary.Accesses.size(); ++Index)
    if (Summary.Arrays[Summary.Accesses[Index].ArrayIndex].Where ==
        Space::Shared)
      Copies.push_back({In, Index, groupsIn(In)});
}

/// In a loop it counts whatever the path, as a count that depends on the path
/// has no closed form. Too high a count only finishes copies too early.
void AsyncCopies::commit(Queue In) {
  if (M.Here.dead())
    return;
  Term Next = M.Pool.add(groupsIn(In), M.Pool.constant(1));
  if (M.currentLoop() == NoLoop)
    return M.store(M.offsetBy(Counts->Base, In * CountBytes), M.Context.LongTy,
                   Next, nullptr);
  Committing.push_back(M.currentLoop());
  M.Objects.write(*Counts, {In * CountBytes, CountBytes, Next});
}

void AsyncCopies::wait(Queue In, Term Pending) {
  if (!M.Here.dead())
    Waits.push_back({In, groupsIn(In), M.Pool.wide(Pending), M.Here.since(0),
                     M.currentLoop(), Summary.Barriers.size()});
}

void AsyncCopies::noteBarrier() {
  auto &Now = CountsAt.emplace_back();
  for (unsigned In = 0; In < Queues; ++In)
    Now[In] = Counts ? groupsIn(static_cast<Queue>(In)) : M.Pool.constant(0);
  assert(CountsAt.size() == Summary.Barriers.size());
}

/// Which executions of one copy are in flight at one barrier. Where that cannot
/// be told, it takes them to have finished.
class AsyncCopies::Flight {
public:
  Flight(AsyncCopies &All, const Copy &Started, size_t BarrierIndex)
      : All(All), Pool(All.M.Pool), Loops(All.Summary.Loops), Started(Started),
        Original(All.Summary.Accesses[Started.AccessIndex]),
        BarrierIndex(BarrierIndex), At(All.Summary.Barriers[BarrierIndex]),
        Own(loopsAround(Loops, Original.LoopIndex)),
        Around(loopsAround(Loops, At.LoopIndex)),
        Common(countCommon(Own, Around)) {}

  /// Outermost first, and without the `do { } while (0)` of a macro.
  static llvm::SmallVector<int, 4> loopsAround(ArrayRef<Loop> Loops,
                                               int Index) {
    llvm::SmallVector<int, 4> Nest;
    for (; Index != NoLoop; Index = Loops[Index].Parent)
      if (!Loops[Index].Repeats->is(0))
        Nest.insert(Nest.begin(), Index);
    return Nest;
  }

  /// Returns whether it has left none out.
  bool addTo(std::vector<Access> &Found) {
    // The deepest pipelines in use have about this many stages.
    constexpr int64_t MaxLag = 5;
    const bool ComesFirst = Started.AccessIndex < At.Position;
    for (int64_t Lag = ComesFirst ? 0 : 1; Lag <= (Common ? MaxLag : 0); ++Lag)
      addStartedEarlier(Lag, Found);
    return IsExact && !Common;
  }

private:
  /// The executions that are \p Lag iterations old, in the innermost loop
  /// around both the copy and the barrier.
  void addStartedEarlier(int64_t Lag, std::vector<Access> &Found) {
    Rewriter Then(Pool, Rewriter::Keep), Back(Pool, Rewriter::Keep);
    Term Exists = At.Guard;
    if (Lag) {
      Term Counter = Loops[Around[Common - 1]].Counter;
      shift(Then, Back, Counter, Lag);
      Exists = Pool.both(Exists, Pool.atMost(Pool.constant(Lag), Counter));
    }
    // The copy's other loops have run, so the barrier comes after each of their
    // iterations.
    std::vector<Loop> Inner;
    for (int Index : llvm::drop_begin(Own, Common)) {
      Inner.push_back({Loops[Index].Site, NoLoop,
                       Pool.symbol({"iteration"}, Int64, trait::Counter),
                       Loops[Index].Enters, Loops[Index].Repeats});
      Then.replace(Loops[Index].Counter, Inner.back().Counter);
    }
    auto Moved = [&](Term T) { return Back(Then(T)); };
    Term Guard = Pool.both(Exists, Moved(Original.Guard));
    for (const Wait &Each : All.Waits)
      if (Each.In == Started.In && !Guard->is(0))
        Guard = Pool.both(
            Guard, Pool.negate(finishes(Each, Moved(Started.Group), Lag)));
    if (Guard->is(0))
      return;
    Access &Again = Found.emplace_back(Original);
    Again.IsInFlight = true;
    Again.Guard = Guard;
    Again.Offset = Moved(Again.Offset);
    Again.Value = Moved(Again.Value);
    for (Limit &Row : Again.Limits)
      Row = {Moved(Row.Offset), Moved(Row.Bytes)};
    Again.LoopIndex = At.LoopIndex;
    for (Loop &Each : Inner) {
      Each.Parent =
          std::exchange(Again.LoopIndex, static_cast<int>(Loops.size()));
      Each.Enters = Moved(Each.Enters);
      Each.Repeats = Moved(Each.Repeats);
      Loops.push_back(Each);
    }
  }

  /// A rewriter cannot put a term in for a part of itself, so it takes two.
  void shift(Rewriter &First, Rewriter &Second, Term Counter, int64_t Lag) {
    Term Between = Pool.symbol({"?"}, Int64, trait::Placeholder);
    First.replace(Counter, Between);
    Second.replace(Between, Pool.sub(Counter, Pool.constant(Lag)));
  }

  /// Whether \p W has finished the copies of \p Group before the barrier.
  Term finishes(const Wait &W, Term Group, int64_t Lag) {
    auto IsOlder = [&](Term Groups) {
      Expansion Expand(Pool);
      Term Excess = Expand.termOf(
          Expand(All.M.Simplify(Pool.sub(Pool.sub(Groups, W.Pending), Group))));
      IsExact &= !Excess->has(trait::Opaque);
      return Excess->has(trait::Opaque) ? Pool.boolean(true)
                                        : Pool.less(Pool.constant(0), Excess);
    };
    const llvm::SmallVector<int, 4> Nest = loopsAround(Loops, W.LoopIndex);
    const size_t Shared = countCommon(Nest, Around);
    // No wait before the barrier has seen more groups than there are by now.
    Term AsIfNow = IsOlder(All.CountsAt[BarrierIndex][Started.In]);
    Term Result = Pool.boolean(false);
    if (W.BarriersBefore <= BarrierIndex)
      Result = Shared < Nest.size() ? AsIfNow
                                    : Pool.both(surely(W), IsOlder(W.Groups));
    for (size_t Level = 0; Level < Shared; ++Level) {
      // The copy started in this iteration of the loop, or in an earlier one.
      if (Level + 1 < Common || (Level + 1 == Common && !Lag))
        continue;
      Term Counter = Loops[Nest[Level]].Counter, Earlier = AsIfNow;
      if (Level + 1 == Nest.size()) {
        Rewriter First(Pool, Rewriter::Keep), Second(Pool, Rewriter::Keep);
        shift(First, Second, Counter, 1);
        Earlier = IsOlder(Second(First(W.Groups)));
      }
      Result = Pool.either(
          Result,
          Level + 1 == Common
              ? Earlier
              : Pool.both(Pool.less(Pool.constant(0), Counter), Earlier));
    }
    return Result;
  }

  /// What \p W asks of a thread that reaches the barrier.
  Term surely(const Wait &W) {
    llvm::SmallVector<Term, 8> Parts = conjunctsOf(Pool, W.Guard);
    const llvm::SmallVector<Term, 8> Given = conjunctsOf(Pool, At.Guard);
    llvm::erase_if(Parts, [&](Term Part) {
      if (llvm::is_contained(Given, Part))
        return true;
      IsExact &= !Part->has(trait::Opaque);
      return Part->has(trait::Opaque);
    });
    return Pool.all(Parts);
  }

  AsyncCopies &All;
  TermPool &Pool;
  std::vector<Loop> &Loops;
  const Copy &Started;
  const Access &Original;
  const size_t BarrierIndex;
  const Barrier &At;
  /// The loops around the copy and the barrier, and how many are around both.
  const llvm::SmallVector<int, 4> Own, Around;
  const size_t Common;
  bool IsExact = true;
};

/// Puts the accesses \p Added[I] right after barrier I.
static void insertAfterBarriers(Kernel &Code,
                                ArrayRef<std::vector<Access>> Added) {
  for (size_t Index = Added.size(); Index-- > 0;) {
    const unsigned At = Code.Barriers[Index].Position,
                   Count = Added[Index].size();
    Code.Accesses.insert(Code.Accesses.begin() + At, Added[Index].begin(),
                         Added[Index].end());
    for (Barrier &Later : llvm::drop_begin(Code.Barriers, Index + 1))
      Later.Position += Count;
    for (Loop &L : Code.Loops)
      for (EarlyReturn &Return : L.Returns)
        Return.Position += Return.Position > At ? Count : 0;
  }
}

void AsyncCopies::addAccessesInFlight(llvm::function_ref<void(Term &)> Close) {
  // Past this many, the analysis would run out of budget on them.
  constexpr size_t MaxAdded = 128;
  if (Copies.empty() || Summary.Incomplete)
    return;
  auto IsInLoop = [&](int Index) {
    return !Flight::loopsAround(Summary.Loops, Index).empty();
  };
  bool AreCountsExact = !FinishUnseen && llvm::none_of(Committing, IsInLoop);
  for (Wait &Each : Waits) {
    for (Term *T : {&Each.Groups, &Each.Pending, &Each.Guard})
      Close(*T);
    AreCountsExact &= !IsInLoop(Each.LoopIndex);
  }
  for (auto &Now : CountsAt)
    llvm::for_each(Now, Close);

  std::vector<std::vector<Access>> Added(Summary.Barriers.size());
  size_t Count = 0;
  for (Copy &Each : Copies) {
    Close(Each.Group);
    bool IsExact = AreCountsExact;
    for (auto [Index, At] : llvm::enumerate(Summary.Barriers)) {
      if (FinishUnseen || (!At.IsCertain && At.Among == Scope::Tile))
        continue;
      const size_t Before = Added[Index].size();
      IsExact &=
          Count < MaxAdded && Flight(*this, Each, Index).addTo(Added[Index]);
      Count += Added[Index].size() - Before;
    }
    const Access &Original = Summary.Accesses[Each.AccessIndex];
    Array &Target = Summary.Arrays[Original.ArrayIndex];
    Target.Escapes |= !IsExact;
    Target.HasUnseenStores |= !IsExact && Original.Kind != Access::Load;
  }
  insertAfterBarriers(Summary, Added);
}

} // namespace cuda_index
