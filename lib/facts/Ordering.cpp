#include "facts/Ordering.h"

namespace cuda_index {

using Conjuncts = llvm::SmallVector<Term, 8>;

struct Ordering::Pair {
  const BoundAccess *Earlier, *Later;
  const Conjuncts *EarlierGuard, *LaterGuard;
  Scope Within;
  Counting Which;

  Pair reversed() const {
    return {Later, Earlier, LaterGuard, EarlierGuard, Within, Which};
  }
};

Ordering::Ordering(BoundKernel &Bound) : Bound(Bound), Pool(Bound.Pool) {
  for (const Barrier &Wait : Bound.Code.Barriers)
    if (Term Guard = Bound.bind(Wait.Guard); !Guard->is(0)) {
      Conjuncts Parts = conjunctsOf(Pool, Guard);
      Barriers.push_back({&Wait, {Parts.begin(), Parts.end()}});
      HasTiles |= Wait.Among == Scope::Tile;
      if (Guard->is(1) && Wait.IsCertain && Wait.Among >= Scope::Block &&
          Wait.LoopIndex == NoLoop)
        Cuts.push_back(Wait.Position);
    }
}

bool Ordering::isInLoop(const Barrier &Wait, const Loop *L) const {
  const std::vector<Loop> &Loops = Bound.Code.Loops;
  for (int Index = Wait.LoopIndex; Index != NoLoop; Index = Loops[Index].Parent)
    if (&Loops[Index] == L)
      return true;
  return false;
}

unsigned Ordering::barriersBefore(const BoundAccess &A) const {
  return llvm::partition_point(Barriers,
                               [&](const BoundBarrier &Wait) {
                                 return Wait.Source->Position <=
                                        static_cast<unsigned>(A.Index);
                               }) -
         Barriers.begin();
}

unsigned Ordering::stretchOf(const BoundAccess &A) const {
  return llvm::upper_bound(Cuts, static_cast<unsigned>(A.Index)) - Cuts.begin();
}

llvm::ArrayRef<const Ordering::BoundBarrier *>
Ordering::applying(Scope Within, Counting Which) const {
  auto [Entry, IsNew] = Applying.try_emplace({Within, Which});
  if (IsNew)
    for (const BoundBarrier &Wait : Barriers)
      if (applies(Wait, Within, Which))
        Entry->second.push_back(&Wait);
  return Entry->second;
}

unsigned Ordering::tileWidth(Counting Which) const {
  if (!HasTiles)
    return 0;
  unsigned Width = 0;
  for (const BoundBarrier &Wait : Barriers)
    if (Wait.Source->Among == Scope::Tile && applies(Wait, Scope::Tile, Which))
      Width =
          !Width || (Which == Counting::Sure) == (Wait.Source->Width < Width)
              ? Wait.Source->Width
              : Width;
  return Width;
}

bool Ordering::applies(const BoundBarrier &Wait, Scope Within,
                       Counting Which) const {
  Scope Among = Wait.Source->Among;
  if (Which == Counting::Sure)
    return Wait.Source->IsCertain && Among >= Within;
  // Two blocks may be in one cluster.
  return Among >= Within || Among == Scope::Cluster;
}

/// Whether all threads of a scope agree on \p Condition.
static bool isUniform(Term Condition, Scope Within) {
  return !Condition->has(trait::ThreadIdx | trait::Unsure | trait::Collective |
                         trait::Hardware |
                         (Within > Scope::Block ? trait::BlockIdx : 0));
}

/// Whether all threads of a scope that enter \p L leave it together.
bool Ordering::repeatsAlike(const Loop &L, Scope Within) const {
  return isUniform(Bound.bind(L.Repeats), Within);
}

/// Whether both threads pass \p Wait between their accesses. It lies in the
/// iteration of the earlier access or of the later; \p Across is the loop in
/// which those iterations differ, if any.
bool Ordering::orders(const BoundBarrier &Wait, const Pair &Both,
                      bool BesideEarlier, const Loop *Across) const {
  const BoundAccess &Near = BesideEarlier ? *Both.Earlier : *Both.Later;
  const Conjuncts &NearGuard =
      BesideEarlier ? *Both.EarlierGuard : *Both.LaterGuard;
  const Conjuncts &FarGuard =
      BesideEarlier ? *Both.LaterGuard : *Both.EarlierGuard;
  if (Both.Which == Counting::Possible)
    return llvm::none_of(Wait.Guard, [&](Term Part) {
      return isUniform(Part, Both.Within) &&
             llvm::is_contained(NearGuard, Pool.negate(Part));
    });

  const BoundAccess &Far = BesideEarlier ? *Both.Later : *Both.Earlier;
  Rewriter AtStart(Pool, Rewriter::Simplify);
  const std::vector<Loop> &Loops = Bound.Code.Loops;
  bool IsInsideAcross = Across != nullptr;
  for (int Index = Wait.Source->LoopIndex; Index != NoLoop;
       Index = Loops[Index].Parent) {
    const Loop *L = &Loops[Index];
    bool HoldsFar = !IsInsideAcross && llvm::is_contained(Far.Loops, L);
    IsInsideAcross &= L != Across;
    if (llvm::is_contained(Near.Loops, L)) {
      // The other thread may leave the loop before this iteration.
      if (!(L == Across ? BesideEarlier : HoldsFar) &&
          !repeatsAlike(*L, Both.Within))
        return false;
      continue;
    }
    // Of a loop that holds the barrier but not the access, the first iteration
    // will do, unless the earlier access may come after that.
    if (HoldsFar && !BesideEarlier)
      return false;
    AtStart.replace(L->Counter, Pool.constant(0));
  }
  return llvm::all_of(Wait.Guard, [&](Term Whole) {
    Term Part = Whole->has(trait::Counter) ? AtStart(Whole) : Whole;
    if (Part->is(1))
      return true;
    if (!llvm::is_contained(NearGuard, Part))
      return false;
    if (isUniform(Part, Both.Within))
      return true;
    if (!llvm::is_contained(FarGuard, Part))
      return false;
    // A thread in a later iteration has passed the loop's test in this one.
    return !Across || !Part->has(trait::Counter) ||
           (BesideEarlier &&
            llvm::is_contained(conjunctsOf(Pool, Bound.bind(Across->Repeats)),
                               Part));
  });
}

Interleavings Ordering::between(const BoundAccess &Left,
                                const BoundAccess &Right, Scope Within,
                                Counting Which) const {
  const llvm::ArrayRef<const BoundBarrier *> Waits = applying(Within, Which);
  if (Waits.empty())
    return {Interleaving()};
  const Conjuncts LeftGuard = conjunctsOf(
                      Pool, Pool.both(Left.Guard, Left.OpaqueGuard)),
                  RightGuard = conjunctsOf(
                      Pool, Pool.both(Right.Guard, Right.OpaqueGuard));
  const Pair Forwards{&Left, &Right, &LeftGuard, &RightGuard, Within, Which};
  auto Follows = [](const BoundBarrier *Wait, const BoundAccess *A) {
    return Wait->Source->Position > static_cast<unsigned>(A->Index);
  };

  Interleavings Result;
  unsigned Depth = 0;
  for (; Depth < std::min(Left.Loops.size(), Right.Loops.size()) &&
         Left.Loops[Depth] == Right.Loops[Depth];
       ++Depth) {
    const Loop *L = Left.Loops[Depth];
    auto Inside = llvm::to_vector<8>(
        llvm::make_filter_range(Waits, [&](const BoundBarrier *Wait) {
          return isInLoop(*Wait->Source, L);
        }));
    if (Inside.empty())
      break;
    // Then iterations that are two apart have a barrier between them.
    bool WaitsEachTime =
        Which == Counting::Possible ||
        llvm::any_of(Inside, [&](const BoundBarrier *Wait) {
          Conjuncts Test = conjunctsOf(Pool, Bound.bind(L->Repeats));
          return repeatsAlike(*L, Within) && orders(*Wait, Forwards, true, L) &&
                 llvm::all_of(Wait->Guard, [&](Term Part) {
                   return isUniform(Part, Within) &&
                          (!Part->has(trait::Counter) ||
                           llvm::is_contained(Test, Part));
                 });
        });
    for (const Pair &Both : {Forwards, Forwards.reversed()})
      if (llvm::none_of(Inside, [&](const BoundBarrier *Wait) {
            return (Follows(Wait, Both.Earlier) &&
                    orders(*Wait, Both, true, L)) ||
                   (!Follows(Wait, Both.Later) &&
                    orders(*Wait, Both, false, L));
          }))
        Result.push_back({Depth,
                          Both.EarlierGuard == &LeftGuard
                              ? Interleaving::RightIsLater
                              : Interleaving::LeftIsLater,
                          WaitsEachTime});
  }

  const Pair InOrder =
      Left.Index <= Right.Index ? Forwards : Forwards.reversed();
  auto FirstAfter = [&](const BoundAccess *A) {
    return llvm::partition_point(
        Waits, [&](const BoundBarrier *Wait) { return !Follows(Wait, A); });
  };
  if (std::none_of(FirstAfter(InOrder.Earlier), FirstAfter(InOrder.Later),
                   [&](const BoundBarrier *Wait) {
                     bool First = orders(*Wait, InOrder, true, nullptr),
                          Second = orders(*Wait, InOrder, false, nullptr);
                     return Which == Counting::Sure ? First || Second
                                                    : First && Second;
                   }))
    Result.push_back({Depth});
  return Result;
}

Term Ordering::isAtEdge(const BoundAccess &A, const BoundAccess &Other,
                        const Interleaving &How, bool IsEarlier,
                        Scope Within) const {
  Term Result = Pool.boolean(true);
  size_t Settled = How.SharedLoops + (How.Later != Interleaving::Any);
  assert(Settled <= std::min(A.Loops.size(), Other.Loops.size()) &&
         "an interleaving speaks only of loops around both accesses");
  for (const Loop *L : llvm::drop_begin(A.Loops, Settled)) {
    if (llvm::none_of(Barriers, [&](const BoundBarrier &Wait) {
          return applies(Wait, Within, Counting::Possible) &&
                 isInLoop(*Wait.Source, L);
        }))
      continue;
    if (!IsEarlier) {
      Result = Pool.both(Result, Pool.equal(L->Counter, Pool.constant(0)));
      continue;
    }
    // If data decides when the loop ends, any iteration may be the last.
    Term Enters = Bound.bind(L->Enters), Repeats = Bound.bind(L->Repeats);
    if (Repeats->has(trait::Opaque))
      continue;
    Term Next = Pool.symbol({"next"}, Int64, trait::Placeholder);
    Term Again = substitute(Pool, substitute(Pool, Enters, L->Counter, Next),
                            Next, Pool.add(L->Counter, Pool.constant(1)));
    Result = Pool.both(Result, Pool.negate(Pool.both(Repeats, Again)));
  }
  return Result;
}

} // namespace cuda_index
