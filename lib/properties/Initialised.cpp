// Does a thread use an element of shared memory that no thread of its block has
// written?

#include "analysis/ValueFlow.h"
#include "index/Expansion.h"
#include "properties/Properties.h"
#include "properties/Tiling.h"

namespace cuda_index {

namespace {

class SharedArrayCheck {
public:
  SharedArrayCheck(CheckContext &Case,
                   llvm::ArrayRef<const BoundAccess *> Stores, Budget &Work)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), Stores(Stores),
        Work(Work) {}
  std::optional<Verdict> prove(const BoundAccess &Load);
  /// Returns whether it found a fault that counts.
  bool check(const BoundAccess &Load);
  void addStore(const BoundAccess &Store) { Stores.push_back(&Store); }

private:
  Term guardOfEither(const BoundAccess &Store);
  bool fills(const BoundAccess &Store, const BoundAccess &Load,
             llvm::ArrayRef<Need> Given);
  SearchResult findStore(ThreadSpace &Threads, const BoundAccess &Store,
                         const Valuation &Reader, int64_t Byte);
  bool isUnwritten(ThreadSpace &Threads, const Valuation &Reader, int64_t Byte);
  Term blameTest(ThreadSpace &Threads, Witness &Shown);

  CheckContext &Case;
  TermPool &Pool;
  BoundKernel &Bound;
  llvm::SmallVector<const BoundAccess *, 4> Stores;
  Budget &Work;
  llvm::SmallDenseSet<int64_t, 8> Written;
};

} // namespace

/// The guard under which \p Store, or one in the other arm of its `if`, runs.
Term SharedArrayCheck::guardOfEither(const BoundAccess &Store) {
  Term Guard = Pool.both(Store.Guard, Store.OpaqueGuard);
  const llvm::SmallVector<Term, 8> Mine = conjunctsOf(Pool, Guard);
  for (const BoundAccess *Other : Stores) {
    if (Other->Offset != Store.Offset || Other == &Store)
      continue;
    llvm::SmallVector<Term, 8> Theirs = conjunctsOf(
                                   Pool,
                                   Pool.both(Other->Guard, Other->OpaqueGuard)),
                               Both, Own;
    for (Term Part : Mine)
      (llvm::is_contained(Theirs, Part) ? Both : Own).push_back(Part);
    llvm::erase_if(Theirs,
                   [&](Term Part) { return llvm::is_contained(Both, Part); });
    if (Theirs.size() == 1 &&
        llvm::equal(conjunctsOf(Pool, Pool.negate(Theirs[0])), Own))
      return Pool.all(Both);
  }
  return Guard;
}

/// Whether the block's executions of \p Store fill a run, or rows of one
/// length, that \p Load stays within.
bool SharedArrayCheck::fills(const BoundAccess &Store, const BoundAccess &Load,
                             llvm::ArrayRef<Need> Given) {
  const llvm::SmallVector<Term, 8> Known =
      conjunctsOf(Pool, Pool.both(Load.Guard, Load.OpaqueGuard));
  llvm::SmallVector<Term, 8> Tests = conjunctsOf(Pool, guardOfEither(Store));
  if (Store.Offset == Load.Offset &&
      Store.Source->Bytes >= Load.Source->Bytes &&
      llvm::all_of(Tests,
                   [&](Term Part) { return llvm::is_contained(Known, Part); }))
    return true;
  // What all threads of the block decide alike must hold for the load too.
  TermSet Digits = symbolsOf(Store.Offset, trait::Varying);
  llvm::erase_if(Tests, [&](Term Part) {
    return !Part->has(trait::ThreadIdx) && llvm::is_contained(Known, Part);
  });
  auto Holds = [&](Term Goal) {
    return Case.Proofs.proves(Bound.bind(Goal), Load, Given, Work);
  };
  Expansion Expand(Pool);
  Polynomial Place = Expand(Store.Offset);
  // Of a loop that the load is in, only the present iteration is sure to be
  // done.
  Polynomial Fixed = Expand.uniformPart(Place);
  TermSet Present;
  for (const Loop *L : Load.Loops)
    if (Digits.remove(L->Counter))
      Present.insert(L->Counter);
  for (const Monomial &M : Place.terms()) {
    const TermSet Own =
        symbolsOf(Expand.termOf(Polynomial() + M), trait::Varying);
    if (!intersect(Own, Present))
      continue;
    if (!llvm::set_is_subset(Own, Present))
      return false;
    Fixed = Fixed + M;
  }
  Term Start = Expand.termOf(Fixed),

       Size = Pool.constant(Store.Source->Bytes), End = nullptr,
       Position = Expand.termOf(Place - Expand(Start)),
       Into = Pool.sub(Pool.wide(Load.Offset), Start);
  if (Store.Offset->has(trait::BlockIdx) || !Place.valid())
    return false;
  // `if (threadIdx.x == 0)` picks one writer, and `lane == 0` one for a warp.
  llvm::erase_if(Tests, [&](Term Part) {
    return Part->Kind == Op::Equal && Part->operand(1)->is(0) &&
           !Part->has(trait::Varying & ~trait::ThreadIdx) &&
           !Part->has(trait::Input) &&
           (bare(Part->operand(0))->Kind == Op::Symbol
                ? !Digits.contains(bare(Part->operand(0)))
                : llvm::is_contained({Op::Rem, Op::And},
                                     bare(Part->operand(0))->Kind) &&
                      Case.Layout.of(Position, Pool.boolean(true))
                              .Axes.size() <= 1 &&
                      (Digits.empty() || isRounded(Position)));
  });
  Term Guard = Pool.all(Tests);
  for (Term Part : Tests)
    if (Part->has(trait::BlockIdx | trait::Opaque) ||
        Bound.spansOf(Part).empty() ||
        !llvm::set_is_subset(symbolsOf(Part, trait::Varying), Digits))
      return false;
  // Several stores may fill it side by side.
  auto Copies = [&](Term Distance) {
    int64_t Count = 1;
    if (!Expand(Distance).valid() || Expand(Distance).isZero())
      return Count;
    while (llvm::any_of(Stores, [&](const BoundAccess *Other) {
      return Other->Index < Load.Index && !Other->Source->Updates &&
             Other->Source->Bytes == Store.Source->Bytes &&
             Other->Loops == Store.Loops &&
             Expand(Other->Offset) == Place + Expand(Distance) * Count &&
             guardOfEither(*Other) == guardOfEither(Store);
    }))
      ++Count;
    return Count;
  };
  if (Digits.empty())
    End = Size;
  else if (const std::optional<Tiling> Taken =
               tilingOf(Case, Position, Guard, Copies)) {
    // A guard gives `threadIdx.x / 2` its extent only if the block is as wide.
    for (const Span &Range : Bound.spansOf(Guard))
      for (unsigned C = ThreadX; C < BlockX; ++C)
        if (bare(Range.Position) == Pool.coordinate(C) &&
            llvm::any_of(Taken->Steps,
                         [&](const Tiling::Step &Next) {
                           return bare(Next.Digit)->Kind != Op::Symbol &&
                                  Next.Digit->has(trait::coordinate(C));
                         }) &&
            !Holds(Pool.atMost(Pool.wide(Range.Count),
                               Pool.wide(Bound.extents()[C]))))
          return false;
    // A guarded part must itself take all its values.

    for (const Tiling::Step &Next : Taken->Steps)
      if (bare(Next.Digit)->Kind != Op::Symbol &&
          llvm::is_contained(Bound.spansOf(Guard),
                             Span{Next.Digit, Next.Extent})) {
        const std::optional<Tiling> Part = tilingOf(Case, Next.Digit, Guard);
        if (!Part ||
            (Part->Reach && !Holds(Pool.atMost(Next.Extent, Part->Reach))) ||
            llvm::any_of(Part->Steps, [](const Tiling::Step &Inner) {
              return Inner.Weight != Inner.Below;
            }))
          return false;
      }
    // A digit that is made of another does not take its values freely.
    for (const Tiling::Step &Next : Taken->Steps)
      if (llvm::any_of(Taken->Steps, [&](const Tiling::Step &Other) {
            return &Other != &Next && contains(Other.Digit, bare(Next.Digit));
          }))
        return false;
    if (Taken->Steps[0].Weight != Size || !Taken->Reach ||
        !llvm::all_of(Taken->Conditions, Holds))
      return false;
    End = Taken->Reach;
    for (const Tiling::Step &Next : Taken->Steps) {
      if (Next.Weight == Next.Below)
        continue;
      // Padded rows: the load must keep to the part of its row that is filled.
      Term Column =
          Expand.termOf(Expand(Into).dividedBy(Expand(Next.Weight)).second);
      if (&Next != &Taken->Steps.back() ||
          !Holds(Pool.both(
              Pool.atMost(Pool.constant(0), Column),
              Pool.atMost(Pool.add(Column, Pool.constant(Load.Source->Bytes)),
                          Next.Below))))
        return false;
    }
  }
  return End &&
         Holds(Pool.both(
             Pool.atMost(Pool.constant(0), Into),
             Pool.atMost(Pool.add(Into, Pool.constant(Load.Source->Bytes)),
                         End)));
}

std::optional<Verdict> SharedArrayCheck::prove(const BoundAccess &Load) {
  constexpr size_t MaxStores = 4;
  auto Proves = [&](llvm::ArrayRef<Need> Given) {
    return llvm::any_of(llvm::ArrayRef(Stores).take_front(MaxStores),
                        [&](const BoundAccess *Store) {
                          return Store->Index < Load.Index &&
                                 !Store->Source->Updates &&
                                 fills(*Store, Load, Given);
                        });
  };
  if (Proves({}))
    return Verdict();
  Needs Given = Case.Result[Question::InBounds][Load.Index].Given;
  llvm::append_range(Given, Case.Layout.needsOfBlock());
  if (!Given.empty() && Proves(Given))
    return Verdict{Grade::HoldsIf, "", fewestOf(Given, Proves)};
  return std::nullopt;
}

SearchResult SharedArrayCheck::findStore(ThreadSpace &Threads,
                                         const BoundAccess &Store,
                                         const Valuation &Reader,
                                         int64_t Byte) {
  bool IsWhole = true;
  Box Within = Threads.boxOf(Store, &IsWhole);
  Threads.pinBlock(Within, Reader);
  // Each iteration of a loop that fills a tile and uses it must fill it anew,
  // unless the whole block skips that, as under `if (k == 0)`.
  const bool IsSkipped =
      llvm::any_of(conjunctsOf(Pool, Store.Guard), [&](Term Part) {
        return Part->has(trait::Counter) && !Part->has(trait::ThreadIdx) &&
               valueOf(Part, Reader) == 0;
      });
  for (const Loop *L : Store.Loops)
    if (Reader.contains(L->Counter) && !contains(Store.Offset, L->Counter) &&
        !Store.Source->Updates && Stores.size() == 1 && !IsSkipped)
      Within[L->Counter] = {Reader.lookup(L->Counter),
                            Reader.lookup(L->Counter)};
  SearchResult Found = Threads.find(
      Store, Within,
      Threads.overlaps(Store.Offset, Store.Source->Bytes, Byte, 1));
  Found.Impossible &= IsWhole;
  return Found;
}

bool SharedArrayCheck::isUnwritten(ThreadSpace &Threads,
                                   const Valuation &Reader, int64_t Byte) {
  return llvm::all_of(Stores, [&](const BoundAccess *Store) {
    return findStore(Threads, *Store, Reader, Byte).Impossible;
  });
}

static bool cutsGridShort(Term Test) {
  return Test->has(trait::ThreadIdx) && Test->has(trait::BlockIdx);
}

/// The test of a position in the grid without which the element were written.
Term SharedArrayCheck::blameTest(ThreadSpace &Threads, Witness &Shown) {
  for (const BoundAccess *Store : Stores) {
    BoundAccess Unguarded = *Store;
    llvm::SmallVector<Term, 8> Parts = conjunctsOf(Pool, Store->Guard);
    llvm::erase_if(Parts, cutsGridShort);
    Unguarded.Guard = Pool.all(Parts);
    std::optional<Valuation> Writer =
        findStore(Threads, Unguarded, Shown.First, Shown.Byte).Point;
    // The store may be meant for the first block's threads in every block.
    if (Store->Offset->has(trait::BlockIdx) && !Writer) {
      Writer = findStore(Threads, *Store, Threads.inputs(), Shown.Byte).Point;
      for (unsigned C = BlockX; Writer && C <= BlockZ; ++C)
        (*Writer)[Pool.coordinate(C)] = Shown.First.lookup(Pool.coordinate(C));
    }
    if (!Writer)
      continue;
    Shown.Second = *Writer;
    for (Term Part : conjunctsOf(Pool, Store->Source->Guard))
      if (valueOf(Bound.bind(Part), *Writer) == 0)
        return Part;
  }
  return nullptr;
}

bool SharedArrayCheck::check(const BoundAccess &Load) {
  std::optional<ThreadSpace> Threads =
      Case.reaching(Load, SampleKind::Ragged, Work);
  if (!Threads)
    return false;
  // The last block is the one that a ragged size leaves short.
  Valuation Reader = Threads->inputs();
  for (unsigned C = BlockX; C <= BlockZ; ++C)
    Reader[Pool.coordinate(C)] = Threads->extent(C) - 1;
  Box Within = Threads->boxOf(Load);
  Threads->pinBlock(Within, Reader);
  Wide Top = rangeOf(Load.Offset, Within, Threads->inputs()).High;
  if (Top < 0 || Top > INT32_MAX)
    return false;
  // Under a guard, the last thread that reads is not the block's last.
  if (llvm::none_of(conjunctsOf(Pool, Load.Guard), cutsGridShort) &&
      (Written.contains(static_cast<int64_t>(Top)) ||
       !isUnwritten(*Threads, Reader, static_cast<int64_t>(Top)))) {
    Written.insert(static_cast<int64_t>(Top));
    return false;
  }
  std::optional<int64_t> Byte = Threads->largest(Load, Load.Offset, &Reader);
  Term Bytes = Bound.sizeOf(Bound.arrayOf(Load));
  if (!Byte || (Bytes && Threads->valueOf(Bytes) <= *Byte))
    return false;
  std::optional<Valuation> Found =
      Threads->find(Load, Within, Threads->overlaps(Load.Offset, 1, *Byte, 1))
          .Point;
  if (!Found || !isUnwritten(*Threads, *Found, *Byte))
    return false;

  // An update further down the loop has run in the iteration before.
  for (const BoundAccess *A : Bound.accessesOf(Load.Source->ArrayIndex))
    if (A->isStore() && A->Source->Updates &&
        llvm::any_of(
            A->Loops,
            [&](const Loop *L) { return Found->lookup(L->Counter) > 0; }) &&
        !findStore(*Threads, *A, *Found, *Byte).Impossible)
      return false;

  Witness Shown = Threads->witness(&Load, *Found);
  Term Test = blameTest(*Threads, Shown);
  // Data may never pick the elements that are left out on purpose.
  if (!Test && Load.Source->Offset->has(trait::Opaque))
    return false;
  // A size that only the load, or only the stores, depend on may be related to
  // the others in a way that the caller sees to.
  TermSet Unseen = Bound.inputsDeciding(Load, Load.Offset);
  for (const BoundAccess *Store : Stores)
    Unseen.set_union(Bound.inputsDeciding(*Store, Store->Offset));
  if (Test) {
    Unseen.set_subtract(Bound.sizesOf(Bound.bind(Test)));
    Unseen.set_subtract(Bound.sizesOf(Bound.extents()));
  }
  bool SkipsBarrier =
      llvm::any_of(Bound.Code.Barriers, [&](const Barrier &Wait) {
        return Test && Wait.IsCertain && contains(Wait.Guard, Test);
      });
  Suppressions Excuses;
  Excuses.add(Suppression::ComputedSize, !Unseen.empty());
  // The idle lanes of a reduction add up garbage that nothing reads.
  Excuses.add(Suppression::UnusedValue,
              !isStoredBy(Bound, Load, *Found, /*InGlobalMemory=*/!Test));
  Case.grade(Question::Covered, Load, Case.verdictFor(Excuses));
  Case.add(std::move(Shown), Garbage{{}, Test, SkipsBarrier}, Excuses).Root =
      Test;
  return Case.counts(Excuses);
}

static bool hasKnownPlace(const BoundAccess *A) {
  return !A->Offset->has(trait::Opaque | trait::Hardware);
}

void checkInitialised(CheckContext &Case) {
  BoundKernel &Bound = Case.Bound;
  Budget Work = Case.budget();
  for (auto [Index, Target] : llvm::enumerate(Bound.Code.Arrays)) {
    if (Target.Where != Space::Shared)
      continue;
    // An update needs a first value as much as any other read does, so it
    // counts only for the loads after it.
    auto Stores = llvm::to_vector<4>(llvm::make_filter_range(
        Bound.accessesOf(Index), std::mem_fn(&BoundAccess::isStore)));
    llvm::erase_if(Stores,
                   [](const BoundAccess *A) { return A->Source->Updates; });
    bool MaySeek = !Target.Escapes && !Stores.empty() &&
                   llvm::all_of(Stores, hasKnownPlace);
    SharedArrayCheck Check(Case, Stores, Work);
    llvm::DenseMap<std::pair<Term, Term>, Verdict> Known;
    for (const BoundAccess *A : Bound.accessesOf(Index)) {
      if (A->isStore() && A->Source->Updates && hasKnownPlace(A))
        Check.addStore(*A);
      if (A->isStore())
        continue;
      auto [Entry, IsNew] = Known.try_emplace({A->Offset, A->Guard});
      if (IsNew) {
        const std::optional<Verdict> Filled = Check.prove(*A);
        Entry->second = Filled.value_or(Case.undecided(*A, Work.spent()));
        if (BoundAccess Load = withChosenData(Case.Pool, *A, 0);
            !Filled && MaySeek && Load.isLoad() && Load.isCertain() &&
            Work.spend(50))
          MaySeek = !Check.check(Load);
      }
      Case.grade(Question::Covered, *A, Entry->second);
    }
  }
}

} // namespace cuda_index
