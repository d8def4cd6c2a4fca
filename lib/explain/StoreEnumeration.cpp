#include "explain/StoreEnumeration.h"
#include "source/Narrator.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using llvm::formatv;

namespace cuda_index {

std::string describeLaunch(BoundKernel &Bound, const ThreadSpace &Threads) {
  llvm::SmallVector<Term, 16> Roots(Bound.Host ? Bound.extents()
                                               : llvm::ArrayRef<Term>());
  for (const BoundAccess &A : Bound.accesses())
    Roots.append({A.Guard, A.Offset});
  return launchInWords(Bound, Threads.extents(), Roots, Threads.inputs());
}

static double volumeOf(const Box &Within) {
  double Volume = 1;
  for (const auto &[Variable, Values] : Within)
    Volume *= static_cast<double>(Values.High - Values.Low + 1);
  return Volume;
}

/// Shared memory is counted for one block.
static Box threadsOf(BoundKernel &Bound, ThreadSpace &Threads,
                     const BoundAccess &Store, bool &IsWhole) {
  Box Within = Threads.boxOf(Store, &IsWhole);
  for (auto &[Variable, Values] : Within)
    if (Bound.arrayOf(Store).Where == Space::Shared &&
        Variable->has(trait::BlockIdx))
      Values = {};
  return Within;
}

/// Calls \p Visit with each element that each execution writes.
static void
forEachWrite(BoundKernel &Bound, ThreadSpace &Threads, const BoundAccess &Store,
             const Box &Within,
             llvm::function_ref<void(int64_t, const Valuation &)> Visit) {
  int64_t Unit = Bound.arrayOf(Store).ElementBytes;
  Evaluator Tests({Store.Guard, Store.Offset});
  Valuation Point = Threads.inputs();
  for (const auto &[Variable, Values] : Within)
    Point[Variable] = 0;
  for (bool More = true; More;) {
    Tests.run(Point);
    if (Tests[0].holds() && Tests[1].known() && Threads.replays(Store, Point))
      for (int64_t Element = llvm::divideFloorSigned(Tests[1].Bits, Unit);
           Element * Unit < Tests[1].Bits + Store.Source->Bytes; ++Element)
        Visit(Element, Point);
    More = llvm::any_of(Within, [&](const auto &Entry) {
      int64_t &Value = Point[Entry.first];
      Value = Value < Entry.second.High ? Value + 1 : 0;
      return Value != 0;
    });
  }
}

/// The elements that the store seems meant for, if the source tells.
static std::optional<int64_t> sizeOf(BoundKernel &Bound, ThreadSpace &Threads,
                                     const BoundAccess &Store) {
  const Array &Target = Bound.arrayOf(Store);
  if (Term Bytes = Bound.sizeOf(Target))
    if (std::optional<int64_t> Known = valueOf(Bytes, Threads.inputs()))
      return *Known / Target.ElementBytes;
  for (const UpperBound &Test : upperBoundsOf(Bound.Pool, Store.Guard))
    if (Term Scaled = bare(Store.Offset);
        Scaled->Kind == Op::Mul &&
        bare(Scaled->operand(0)) == bare(Test.Position) &&
        Scaled->operand(1)->is(Target.ElementBytes))
      return valueOf(Test.Limit, Threads.inputs());
  return std::nullopt;
}

void measure(BoundKernel &Bound, ThreadSpace &Threads, const BoundAccess &Store,
             Explanation &Into) {
  constexpr double MaxExecutions = 1 << 21;
  if (!Store.isCertain() || Store.Offset->has(trait::Hardware))
    return;
  bool IsWhole = true;
  Box Within = threadsOf(Bound, Threads, Store, IsWhole);
  int64_t Unit = Bound.arrayOf(Store).ElementBytes;
  if (!IsWhole || volumeOf(Within) > MaxExecutions) {
    if (std::optional<int64_t> Last = Threads.largest(Store, Store.Offset))
      Into.Range = formatv("up to element {0}",
                           (*Last + Store.Source->Bytes - 1) / Unit);
    Into.Coverage = "not counted: too many executions; pass smaller sizes or a "
                    "smaller --grid";
    return;
  }
  std::vector<int64_t> Written;
  forEachWrite(
      Bound, Threads, Store, Within,
      [&](int64_t Element, const Valuation &) { Written.push_back(Element); });
  if (Written.empty()) {
    Into.Range = "none: no thread runs this store";
    return;
  }
  // Threads that pile up were meant for as many elements.
  auto Meant = static_cast<int64_t>(
      Into.Result == Grade::Faulty && Store.Offset->has(trait::ThreadIdx) &&
              Store.Loops.empty()
          ? Written.size()
          : 0);
  llvm::sort(Written);
  Written.erase(llvm::unique(Written), Written.end());
  Into.Range = formatv("elements {0} to {1}", Written.front(), Written.back());
  int64_t Size = sizeOf(Bound, Threads, Store)
                     .value_or(std::max(Written.back() + 1, Meant));
  int64_t Inside = 0, FirstGap = 0;
  for (int64_t Element : Written) {
    Inside += Element >= 0 && Element < Size;
    FirstGap += Element == FirstGap;
  }
  Into.Coverage = Inside == Size ? formatv("all of 0 to {0}", Size - 1).str()
                                 : formatv("{0} of the elements 0 to {1} are "
                                           "left out, the first being {2}",
                                           Size - Inside, Size - 1, FirstGap)
                                       .str();
  if (Written.front() < 0 || Written.back() >= Size)
    Into.Coverage += "; some stores fall outside";
}

std::optional<Picture> draw(BoundKernel &Bound, ThreadSpace &Threads,
                            const BoundAccess &Store, bool Collides) {
  constexpr int64_t MaxElements = Picture::MaxElements;
  constexpr double MaxExecutions = 1 << 19;
  bool IsWhole = true;
  Box Within = threadsOf(Bound, Threads, Store, IsWhole);
  if (!Store.isCertain() || Store.Offset->has(trait::Hardware) || !IsWhole ||
      volumeOf(Within) > MaxExecutions)
    return std::nullopt;
  auto RankOf = [&](const Valuation &Point, unsigned First) {
    int64_t Rank = 0;
    for (unsigned C = First + 3; C-- > First;)
      Rank = Rank * Threads.extent(C) + Point.lookup(Bound.Pool.coordinate(C));
    return Rank;
  };
  std::map<int64_t, std::set<std::pair<int64_t, int64_t>>> Writers;
  forEachWrite(Bound, Threads, Store, Within,
               [&](int64_t Element, const Valuation &Point) {
                 Writers[Element].emplace(RankOf(Point, BlockX),
                                          RankOf(Point, ThreadX));
               });
  if (Writers.empty())
    return std::nullopt;

  std::optional<int64_t> FirstClash;
  for (const auto &[Element, Those] : Writers)
    if (!FirstClash && Those.size() > 1)
      FirstClash = Element;
  if (Collides && !FirstClash)
    return std::nullopt;
  int64_t Start = Writers.begin()->first, End = Writers.rbegin()->first + 1;
  Start = Start > 0 && Start < MaxElements / 2 ? 0 : Start;
  End = std::max(End, sizeOf(Bound, Threads, Store).value_or(0));
  if (FirstClash && *FirstClash >= Start + MaxElements)
    Start = *FirstClash - MaxElements / 2;
  Picture Result{describeLaunch(Bound, Threads), false, Start};
  for (int64_t Element = Start; Element < std::min(End, Start + MaxElements);
       ++Element) {
    std::vector<std::string> &Labels = Result.Writers.emplace_back();
    for (auto [Block, Thread] : Writers[Element])
      Labels.push_back(formatv("{0}:{1}", Block, Thread));
  }
  return Result;
}

} // namespace cuda_index
