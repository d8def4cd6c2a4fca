// Whether the host gives a part of a launch's work to other code, so that the
// launch need not cover all of its data.

#include "extract/host/HostModel.h"
#include "facts/GridDivision.h"

namespace cuda_index {

namespace {

/// `Whole / Part`, both simplified.
using Quotient = std::pair<Term, Term>;

class Companions {
public:
  Companions(TermPool &Pool, llvm::ArrayRef<LaunchOf> Launches,
             llvm::ArrayRef<Term> Computed);

  bool restIsComputed(const Launch &L);
  bool isPiece(const LaunchOf &Entry) const;
  bool isWarmUp(const LaunchOf &Entry) const;

private:
  Quotient quotient(Term Whole, Term Part);
  std::optional<Quotient> asQuotient(Term T);
  void noteComputed(Term T);

  TermPool &Pool;
  Rewriter Simplify;
  /// The quotients whose remainder the host computes, or where that starts.
  llvm::DenseSet<Quotient> Completed;
  /// The buffers that some launch takes from the middle.
  llvm::DenseSet<Term> Split;
  llvm::DenseMap<const clang::FunctionDecl *,
                 llvm::SmallVector<const LaunchOf *, 2>>
      ByKernel;
};

} // namespace

Companions::Companions(TermPool &Pool, llvm::ArrayRef<LaunchOf> Launches,
                       llvm::ArrayRef<Term> Computed)
    : Pool(Pool), Simplify(Pool, Rewriter::Simplify) {
  for (Term T : Computed)
    noteComputed(bare(T));
  // One block that is handed `n / 256 * 256` starts there.
  auto IsStartOfRest = [&](const Argument &Passed) {
    Term Start = bare(Passed.Value);
    const std::optional<Quotient> Count =
        Start->Kind == Op::Mul ? asQuotient(bare(Start->operand(0)))
                               : std::nullopt;
    return Count && Completed.contains(*Count);
  };
  for (const LaunchOf &Entry : Launches) {
    ByKernel[Entry.Callee].push_back(&Entry);
    const bool DoesRest = Entry.Summary.Extents[BlockX]->is(1) &&
                          llvm::any_of(Entry.Summary.Arguments, IsStartOfRest);
    for (const Argument &Passed : Entry.Summary.Arguments)
      if (Passed.Buffer && (DoesRest || !Passed.Offset->is(0)))

        Split.insert(Passed.Buffer);
  }
}

Quotient Companions::quotient(Term Whole, Term Part) {
  return {bare(Simplify(Pool.wide(Whole))), bare(Simplify(Pool.wide(Part)))};
}

std::optional<Quotient> Companions::asQuotient(Term T) {
  if (T->Kind == Op::Shr && T->operand(1)->IsConstant)
    return quotient(T->operand(0),
                    Pool.binary(Op::Shl, Pool.constant(1), T->operand(1)));
  return T->Kind == Op::Div
             ? std::optional(quotient(T->operand(0), T->operand(1)))
             : std::nullopt;
}

/// `n % 256`, `n & 255`, `n & ~255` and `n / 256 * 256`.
void Companions::noteComputed(Term T) {
  if (T->Kind == Op::Rem)
    Completed.insert(quotient(T->operand(0), T->operand(1)));
  for (unsigned Side = 0; T->NumOperands == 2 && Side < 2; ++Side) {
    Term This = T->operand(Side), Other = T->operand(!Side);
    if (T->Kind == Op::And && Other->IsConstant) {
      int64_t Mask = IntType{Other->Type.Bits, true}.wrap(Other->Value);
      Completed.insert(quotient(
          This,
          Pool.constant(Mask < 0 ? 0 - uint64_t(Mask) : uint64_t(Mask) + 1)));
    }
    // A quotient that rounds up, as `(n + 255) / 256` does, leaves no rest.
    if (std::optional<Quotient> Count =
            T->Kind == Op::Mul ? asQuotient(bare(This)) : std::nullopt;
        Count && addendsOf(bare(This)->operand(0)).size() == 1 &&
        Count->second == quotient(This, Other).second)
      Completed.insert(*Count);
  }
}

/// Host code that works out what a rounded-down grid leaves over sees to it.
bool Companions::restIsComputed(const Launch &L) {
  return llvm::any_of(llvm::drop_begin(L.Extents, BlockX), [&](Term Extent) {
    // The remainder may serve only to round the grid up.
    const std::optional<GridDivision> Grid = gridDivisionOf(Pool, Extent);
    return !(Grid && Grid->RoundsUp) && anyPart(Extent, [&](Term T) {
      std::optional<Quotient> Count = asQuotient(T);
      return Count && Completed.contains(*Count);
    });
  });
}

/// Its buffer is also taken from the middle, or a loop repeats it with other
/// arguments.
bool Companions::isPiece(const LaunchOf &Entry) const {
  const Launch &L = Entry.Summary;
  if (llvm::any_of(L.Arguments, [&](const Argument &Passed) {
        return Split.contains(Passed.Buffer);
      }))
    return true;
  auto SameNumber = [](const Argument &Left, const Argument &Right) {
    return Left.Buffer || Left.Value == Right.Value;
  };
  return Entry.IsRepeated &&
         llvm::any_of(ByKernel.at(Entry.Callee), [&](const LaunchOf *Other) {
           const Launch &Next = Other->Summary;
           return Next.Site == L.Site && Next.Extents == L.Extents &&
                  !llvm::equal(Next.Arguments, L.Arguments, SameNumber);
         });
}

static bool areAllOne(llvm::ArrayRef<Term> Extents) {
  return llvm::all_of(Extents, [](Term T) { return T->is(1); });
}

static Term firstBufferOf(const Launch &L) {
  auto First =
      llvm::find_if(L.Arguments, [](const Argument &A) { return A.Buffer; });
  return First == L.Arguments.end() ? nullptr : First->Buffer;
}

/// One thread of a kernel that is launched again, or one block before a whole
/// grid on the same data, is there to warm up.
bool Companions::isWarmUp(const LaunchOf &Entry) const {
  auto IsOneBlock = [](const Launch &L) {
    return areAllOne(llvm::ArrayRef(L.Extents).drop_front(BlockX));
  };
  return IsOneBlock(Entry.Summary) &&
         llvm::any_of(ByKernel.at(Entry.Callee), [&](const LaunchOf *Other) {
           return areAllOne(Entry.Summary.Extents)
                      ? Other != &Entry
                      : Other > &Entry && !IsOneBlock(Other->Summary) &&
                            firstBufferOf(Other->Summary) ==
                                firstBufferOf(Entry.Summary);
         });
}

void markCompanions(TermPool &Pool, llvm::MutableArrayRef<LaunchOf> Launches,
                    llvm::ArrayRef<Term> Computed) {
  Companions Facts(Pool, Launches, Computed);
  for (LaunchOf &Entry : Launches) {
    Entry.Summary.RestIsComputed = Facts.restIsComputed(Entry.Summary);
    Entry.Summary.IsPiece = Facts.isPiece(Entry) || Facts.isWarmUp(Entry);
  }
}

} // namespace cuda_index
