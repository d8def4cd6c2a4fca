// Draws conclusions from equations between two executions.

#ifndef CUDA_INDEX_INDEX_EQUATIONS_H
#define CUDA_INDEX_INDEX_EQUATIONS_H

#include "index/Algebra.h"
#include <vector>

namespace cuda_index {

/// Reads an equation as a number in a mixed radix: if `low + m * high` is zero
/// and `low` is smaller than `m`, both digits are zero.
class Equations {
public:
  explicit Equations(Algebra &Facts) : Facts(Facts) {}

  void addZero(const Polynomial &P);
  /// Derives all it can. Call it again after adding more.
  void solve();

  bool impossible() const { return Impossible; }
  bool provesZero(const Polynomial &P);
  /// The equations that could not be taken apart.
  llvm::ArrayRef<Polynomial> unsolved() const { return Open; }

private:
  Polynomial reduced(Polynomial P) const;
  bool isZero(const Polynomial &P) const;
  bool eliminate(const Polynomial &P);
  bool splitAt(const Polynomial &P, const Polynomial &Radix);
  bool split(const Polynomial &P);
  Polynomial inDigits(Polynomial P);
  void relate(AtomId First, AtomId Second);

  Algebra &Facts;
  std::vector<std::pair<AtomId, Polynomial>> Solved;
  /// Every equation seen, and those still to take apart.
  std::vector<Polynomial> Known, Pending, Open;
  bool Impossible = false;
};

} // namespace cuda_index

#endif
