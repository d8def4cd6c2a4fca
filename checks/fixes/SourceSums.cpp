#include "checks/fixes/SourceSums.h"

using namespace clang;

namespace cuda_index {

SourceSums::SourceSums(FixContext &Fixes) : Fixes(Fixes) {
  llvm::SmallPtrSet<Term, 8> Culprits;
  for (const Origin &Next :
       originsOf(Fixes.Places, {Fixes.access().Offset, Fixes.Found.Root}))
    Culprits.insert(Fixes.plain(Next.Value));

  llvm::SmallVector<const Access *, 16> Accesses{&Fixes.access()};
  llvm::append_range(Accesses, llvm::make_pointer_range(Fixes.Code.Accesses));
  llvm::SmallPtrSet<const Expr *, 8> Inner, OnSeveralAxes;
  llvm::SmallPtrSet<Term, 16> Seen;
  for (const Access *A : Accesses) {
    llvm::SmallVector<Term, 4> Roots{A->Offset};
    if (Seen.insert(A->Guard).second)
      for (const UpperBound &Test : upperBoundsOf(Fixes.Pool, A->Guard))
        Roots.append({Test.Position, Test.Limit});
    for (const Origin &Next : originsOf(Fixes.Places, Roots)) {
      if (auto [Known, IsNew] = Values.try_emplace(Next.Source, Next.Value);
          !IsNew) {
        if (Known->second->has(trait::Coordinates) &&
            Next.Value->has(trait::Coordinates) &&
            !Next.Value->has(Known->second->Traits & trait::Coordinates))
          OnSeveralAxes.insert(Next.Source);
        continue;
      }
      if (Term Product = unmarked(Next.Value); Product->Kind == Op::Mul)
        for (Term Factor : Product->operands())
          Scaled.insert(Fixes.plain(Factor));
      const auto *Sum = dyn_cast<BinaryOperator>(Next.Source);
      if (!Sum || Sum->getOpcode() != BO_Add)
        continue;
      Inner.insert(Sum->getLHS()->IgnoreImpCasts());
      if (!Inner.contains(Sum))
        All.push_back({.At = Next,
                       .IsFaulty = Culprits.contains(Fixes.plain(Next.Value)),
                       .ArrayIndex = A->ArrayIndex});
    }
  }
  llvm::erase_if(All, [&](SourceSum &Sum) { return !split(Sum); });
  for (SourceSum &Sum : All) {
    order(Sum);
    // A helper that gets `(x, y)` and `(y, x)` has no fastest axis of its own.
    Sum.IsAmbiguous |= llvm::any_of(Sum.Terms, [&](const SumTerm &Next) {
      return OnSeveralAxes.contains(Next.Position);
    });
  }
}

bool SourceSums::split(SourceSum &Sum) {
  constexpr int64_t MaxStride = int64_t{1} << 40;
  uint32_t Used = 0;
  for (const Expr *Part : operandsOf(Sum.At.Source, BO_Add)) {
    SumTerm Next{Part, nullptr, nullptr};
    for (const Expr *Factor : operandsOf(Part, BO_Mul, true)) {
      Term Value = valueOf(Factor);
      if (!Value || (Next.Position && Value->has(trait::Varying)))
        return false;
      if (Value->has(trait::Varying)) {
        Next.Position = Factor;
        Next.Value = Value;
        continue;
      }
      Next.Factors.push_back(Factor);
      Next.Stride *=
          std::clamp<int64_t>(Fixes.valueOf(Value).value_or(0), 0,
                              MaxStride / std::max<int64_t>(Next.Stride, 1));
    }
    if (!Next.Position) {
      if (Term Value = valueOf(Part); Value &&
                                      bare(Value)->Kind == Op::Symbol &&
                                      Value->has(trait::Extents))
        Sum.Stray = Part;
      continue;
    }
    // A shift or `__mul24` hides a stride that could not be replaced.
    Op Hidden = bare(Next.Value)->Kind;
    if (!Next.Stride || Hidden == Op::Mul || Hidden == Op::Shl ||
        (Used & Next.Value->Traits & trait::Coordinates))
      return false;
    Used |= Next.Value->Traits;
    Sum.Terms.push_back(std::move(Next));
  }
  return Sum.Terms.size() > 1;
}

void SourceSums::order(SourceSum &Sum) {
  auto AxisOf = [](const SumTerm &Next) {
    return llvm::countr_zero(Next.Value->Traits & trait::Coordinates);
  };
  auto Rank = [&](const SumTerm &Next) {
    return std::tuple(Next.isOnly(trait::BlockIdx), Next.Stride,
                      Scaled.contains(Fixes.plain(Next.Value)),
                      Next.has(trait::Coordinates), AxisOf(Next));
  };
  llvm::SmallVectorImpl<SumTerm> &Terms = Sum.Terms;
  llvm::stable_sort(Terms, [&](const SumTerm &A, const SumTerm &B) {
    return Rank(A) < Rank(B);
  });
  if (Terms.size() != 3)
    return;
  // A loop over planes that lacks its stride may be the slowest or the fastest.
  if (Terms[0].isOnly(trait::Counter) && Terms[0].Stride == Terms[1].Stride &&
      Terms[1].Stride < Terms[2].Stride) {
    std::rotate(Terms.begin(), Terms.begin() + 1, Terms.end());
    Sum.IsAmbiguous = true;
  } else if (AxisOf(Terms[2]) % 3 == 1 &&
             AxisOf(Terms[0]) % 3 + AxisOf(Terms[1]) % 3 == 2 &&
             !Terms[1].isOnly(trait::ThreadIdx)) {
    // A wrong stride must not swap the middle axis of a volume for an outer
    // one.
    std::swap(Terms[1], Terms[2]);
  }
}

} // namespace cuda_index
