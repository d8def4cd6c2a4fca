// What a kernel and its launch say about their buffers and positions.
//
//     if (i < n) out[i] = 0;                     // Range: i takes n values
//     cudaMalloc(&out, 4 * n);                   // Length: out has 4 n bytes
//     clear<<<(n + 255) / 256, 256>>>(out, n);   // Items: the grid is for n
//
// The properties set these against each other. A proof that fails asks for a
// need, such as `n % 256 == 0`, and the table says whether the source leaves
// room for that.

#ifndef CUDA_INDEX_CLAIMS_CLAIMS_H
#define CUDA_INDEX_CLAIMS_CLAIMS_H

#include "claims/Claim.h"
#include "claims/Layout.h"
#include "facts/InputRoles.h"

namespace cuda_index {

/// A position that is meant to take every value below a count.
struct RangeClaim : Span {
  /// The test as the source writes it; null if the grid makes the claim.
  Term Test = nullptr;
  /// The accesses whose address is made of the position. Writes come first.
  llvm::SmallVector<const BoundAccess *, 4> Users;
};

/// An axis of the grid that is made for Value items, PerBlock to a block.
struct GridClaim : Claim {
  Term PerBlock;
  bool RoundsUp = true, HasSpare = false;
  Term Cap = nullptr;
};

/// Why the source leaves no room for a need.
struct Objection {
  /// Nothing if no sizes at all meet it.
  std::optional<Provision> By;
};

class Claims {
public:
  Claims(BoundKernel &Bound, Prover &Proofs, Layouts &Layout)
      : Bound(Bound), Pool(Bound.Pool), Proofs(Proofs), Layout(Layout) {}

  const InputRoles &roles() { return Roles ? *Roles : Roles.emplace(Bound); }

  // Claims.cpp
  std::optional<Claim> lengthOf(const Array &Target);
  /// Those of guards and loops.
  llvm::ArrayRef<RangeClaim> ranges();
  /// For the block coordinate \p C.
  const std::optional<GridClaim> &itemsOf(unsigned C);
  /// The part of the address of \p A that counts those items, or null.
  Term itemPositionOf(const BoundAccess &A, unsigned C);

  // Provisions.cpp
  /// That the sizes made of \p Inputs fill the units that they are taken in.
  Needs multiplesOf(const TermSet &Inputs);
  std::optional<Objection> objectionTo(const Need &Wanted);
  /// Those that are neither confirmed nor objected to.
  Needs admitted(Needs Wanted);

private:
  std::optional<GridClaim> conventionalItems(unsigned C);
  Term itemPositionIn(Term Value, unsigned C, const GridClaim &Grid);
  llvm::ArrayRef<Provision> provisions();
  std::optional<Objection> objectionOfDefaults(Term Condition);
  std::optional<Objection> objectionToBound(Term Condition);
  bool maySatisfy(Term Condition);

  BoundKernel &Bound;
  TermPool &Pool;
  Prover &Proofs;
  Layouts &Layout;
  std::optional<InputRoles> Roles;
  std::optional<std::vector<RangeClaim>> Ranges;
  std::optional<std::array<std::optional<GridClaim>, 3>> Grids;
  std::optional<std::vector<Provision>> Provisions;
  llvm::DenseMap<std::pair<Term, unsigned>, Term> ItemPositions;
  llvm::DenseMap<Term, std::optional<Objection>> Objections;
};

} // namespace cuda_index

#endif
