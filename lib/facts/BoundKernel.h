// A kernel under one launch, with arguments bound to parameters.

#ifndef CUDA_INDEX_FACTS_BOUNDKERNEL_H
#define CUDA_INDEX_FACTS_BOUNDKERNEL_H

#include "facts/GridDivision.h"
#include "facts/Summary.h"
#include "index/Evaluator.h"
#include "index/Rewriter.h"
#include "index/Span.h"
#include "index/Walk.h"
#include <unordered_map>

namespace cuda_index {

/// By Coordinate.
inline constexpr std::array<int64_t, NumCoordinates> MaxExtents = {
    1024, 1024, 64, INT32_MAX, 65535, 65535};
inline constexpr int64_t MaxBlockThreads = 1024;

/// `__launch_bounds__` can lower the limit on a block's threads, not lift it.
inline int64_t threadLimitOf(const Kernel &Code) {
  return Code.MaxThreads ? std::min(Code.MaxThreads, MaxBlockThreads)
                         : MaxBlockThreads;
}

struct BoundAccess {
  const Access *Source = nullptr;
  int Index = 0;
  Term Offset = nullptr;
  /// The parts of the guard that can be evaluated, and the rest.
  Term Guard = nullptr, OpaqueGuard = nullptr;
  /// Outermost first.
  llvm::SmallVector<const Loop *, 2> Loops;

  bool isLoad() const { return Source->Kind == Access::Load; }
  bool isStore() const { return Source->Kind == Access::Store; }
  bool isDead() const { return Guard->is(0) || OpaqueGuard->is(0); }
  /// Whether only sizes and positions decide that it runs, and where.
  bool isCertain() const {
    return !isDead() && !OpaqueGuard->has(trait::Varying) &&
           !Offset->has(trait::Opaque);
  }
};

class BoundKernel {
public:
  /// With no launch, only the axes that the kernel reads are open.
  BoundKernel(TermPool &Pool, const Kernel &Code, const Launch *Host)
      : BoundKernel(Pool, Code, Host, Rewriter::Simplify, nullptr) {}
  /// \p Like, bound in another mode.
  BoundKernel(const BoundKernel &Like, Rewriter::Mode How)
      : BoundKernel(Like.Pool, Like.Code, Like.Host, How, &Like) {}

  BoundKernel(const BoundKernel &) = delete;

  TermPool &Pool;
  const Kernel &Code;
  /// The launch, or null if none is visible.
  const Launch *const Host;

  /// In steps of a Budget, of binding so far.
  int64_t cost() const { return 16 * static_cast<int64_t>(Binder.size()); }
  Term bind(Term Raw) { return Binder(Raw); }
  /// As bind, but the result keeps its marks and unfolded constants.
  Term spell(Term Raw) { return Speller(Raw); }

  llvm::ArrayRef<Term> extents() const { return Extents; }
  /// The extents of the coordinates among \p Traits.
  llvm::SmallVector<Term, NumCoordinates> extentsOf(uint32_t Traits) const;
  /// How the host computes the extent \p C, if by a division. Its terms are not
  /// bound yet.
  const std::optional<GridDivision> &division(unsigned C);
  /// Whether nothing in the source says what the extent is.
  bool isAssumed(unsigned C) const;
  /// Whether that holds for any of the coordinates among \p Traits.
  bool assumesAny(uint32_t Traits) const;
  /// Whether the host works the extent out, in a way that is not followed.
  bool isComputed(unsigned C) const;
  /// Whether \p Input is the block's size, or the round of a loop that picks
  /// it.
  bool choosesBlock(Term Input) const;
  /// What the host has checked before the launch.
  llvm::ArrayRef<Term> conditions() const { return Conditions; }

  /// For the inputs that have one, the value that the host takes by default.
  const Valuation &defaults() const { return Defaults; }
  /// What a bound guard bounds from above.
  const Spans &spansOf(Term Guard);

  /// Those to global and shared memory.
  llvm::ArrayRef<BoundAccess> accesses() const {
    return llvm::ArrayRef(Accesses).take_front(Code.Accesses.size());
  }
  /// Those, and then the ones to local arrays.
  llvm::ArrayRef<BoundAccess> allAccesses() const { return Accesses; }
  /// The accesses that sizes and positions decide, stores first.
  std::vector<const BoundAccess *> certainAccesses() const;
  /// The accesses that may run, by array.
  llvm::ArrayRef<const BoundAccess *> accessesOf(unsigned ArrayIndex) const {
    return ByArray[ArrayIndex];
  }
  const Array &arrayOf(const BoundAccess &A) const {
    return Code.arrayAt(A.Index);
  }
  bool isGlobal(const BoundAccess &A) const {
    return arrayOf(A).Where == Space::Global;
  }
  /// Stands for a barrier or a `return`, so that threads that reach it can be
  /// searched for. It has no Source.
  BoundAccess eventAt(Term Guard, int LoopIndex);
  /// The inputs that decide how far \p Offset goes where \p A runs.
  TermSet inputsDeciding(const BoundAccess &A, Term Offset) const;
  /// The parts of \p Guard that are the same for every thread.
  llvm::SmallVector<Term, 8> uniformParts(Term Guard) const;

  /// What the launch passes for an array, if that is known.
  const Argument *argumentFor(const Array &Target) const;
  const Argument *argumentFor(Slot Where) const;
  /// The bytes from the start of an array to its end, or null.
  Term sizeOf(const Array &Target);

  /// Whether a witness may give the inputs of \p Terms any value that the
  /// conditions allow: no code that was not followed has a say in them.
  bool isFree(llvm::ArrayRef<Term> Terms) const;
  /// Whether no such code may relate two of them. `t.count()` alone is as good
  /// as a parameter, but `divisorOf(n)` is tied to n.
  bool areIndependent(llvm::ArrayRef<Term> Terms) const;
  /// The inputs of \p Terms that are numbers, not addresses.
  TermSet numbersOf(llvm::ArrayRef<Term> Terms) const;
  /// Those that a caller has a say in: not the round of a host loop.
  TermSet sizesOf(llvm::ArrayRef<Term> Terms) const;

private:
  BoundKernel(TermPool &Pool, const Kernel &Code, const Launch *Host,
              Rewriter::Mode How, const BoundKernel *Like);
  Term assumedExtent(unsigned C);
  Term launchedExtent(unsigned C) const;
  bool fitsBelow(Term Low, Term High);
  Term normalize(Term T);
  void bindConditions();
  void bindAccesses();
  void settleAlternatives();

  Rewriter Binder, Speller;
  /// Before and after binding.
  std::array<Term, NumCoordinates> Stated{}, Extents{};
  std::optional<std::array<std::optional<GridDivision>, NumCoordinates>>
      Divisions;
  llvm::SmallVector<Term, 4> Conditions;
  Valuation Defaults;
  std::unordered_map<Term, Spans> KnownSpans;
  std::vector<BoundAccess> Accesses;
  std::vector<llvm::SmallVector<const BoundAccess *, 2>> ByArray;
};

} // namespace cuda_index

#endif
