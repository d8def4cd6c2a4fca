// skipped-elements and divergent-barrier: a thread uses an element of shared
// memory that no thread of its block has written.

#include "analysis/ValueFlow.h"
#include "checks/Check.h"

namespace cuda_index {

namespace {

struct UnwrittenElement {
  static constexpr Harm Effect = Harm::Garbage;
  /// The test that keeps the second thread from writing it, or null.
  Term Test = nullptr;

  std::string describe(Narrator &Tell) const {
    if (Test)
      Tell.note(
          Tell.locationOf(Test),
          formatv("{0} would write it, but {1} keeps it from the store{2}",
                  Tell.secondThread(), Tell.quote(Test),
                  Tell.Kind == FaultKind::DivergentBarrier
                      ? " and from the barrier"
                      : ""));
    return formatv("{0} reads {1}, which no thread of its block writes",
                   Tell.firstThread(), Tell.element(Tell.Found.Byte));
  }
  void propose(FixContext &) const {}
};

class SharedArrayCheck {
public:
  SharedArrayCheck(CheckContext &Case,
                   llvm::ArrayRef<const BoundAccess *> Stores, Budget &Work)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), Stores(Stores),
        Work(Work) {}
  /// Returns whether it found a fault that counts.
  bool check(const BoundAccess &Load);
  void addStore(const BoundAccess &Store) { Stores.push_back(&Store); }

private:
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

SearchResult SharedArrayCheck::findStore(ThreadSpace &Threads,
                                         const BoundAccess &Store,
                                         const Valuation &Reader,
                                         int64_t Byte) {
  bool IsWhole = true;
  Box Within = Threads.boxOf(Store, &IsWhole);
  Threads.pinBlock(Within, Reader);
  // Each iteration of a loop that fills a tile and uses it must fill it anew.
  for (const Loop *L : Store.Loops)
    if (Reader.contains(L->Counter) && !contains(Store.Offset, L->Counter) &&
        !Store.Source->Updates && Stores.size() == 1)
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
  Fault &Garbage = Case.add(SkipsBarrier ? FaultKind::DivergentBarrier
                                         : FaultKind::SkippedElements,
                            std::move(Shown), UnwrittenElement{Test});
  Garbage.Root = Test;
  if (!Unseen.empty())
    Garbage.Breaks = {{Need::Capacity}};
  // The idle lanes of a reduction add up garbage that nothing reads.
  Garbage.Excuses.add(
      Suppression::UnusedValue,
      !isStoredBy(Bound, Load, *Found, /*InGlobalMemory=*/!Test));
  return Garbage.isReal();
}

static bool hasKnownPlace(const BoundAccess *A) {
  return !A->Offset->has(trait::Opaque | trait::Hardware);
}

void findUnwrittenSharedMemory(CheckContext &Case) {
  BoundKernel &Bound = Case.Bound;
  Budget Work = Case.budget();
  for (auto [Index, Target] : llvm::enumerate(Bound.Code.Arrays)) {
    if (Target.Where != Space::Shared || Target.Escapes)
      continue;
    // An update needs a first value as much as any other read does, so it
    // counts only for the loads after it.
    auto Stores = llvm::to_vector<4>(llvm::make_filter_range(
        Bound.accessesOf(Index), std::mem_fn(&BoundAccess::isStore)));
    llvm::erase_if(Stores,
                   [](const BoundAccess *A) { return A->Source->Updates; });
    if (Stores.empty() || !llvm::all_of(Stores, hasKnownPlace))
      continue;
    SharedArrayCheck Check(Case, Stores, Work);
    llvm::DenseSet<std::pair<Term, Term>> Seen;
    for (const BoundAccess *A : Bound.accessesOf(Index)) {
      if (A->isStore() && A->Source->Updates && hasKnownPlace(A))
        Check.addStore(*A);
      if (BoundAccess Load = withChosenData(Case.Pool, *A, 0);
          Load.isLoad() && Load.isCertain() &&
          Seen.insert({Load.Offset, Load.Guard}).second && Work.spend(50) &&
          Check.check(Load))
        break;
    }
  }
}

} // namespace cuda_index
