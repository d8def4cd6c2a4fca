// Closed forms for the variables that a loop changes.

#ifndef CUDA_INDEX_EXTRACT_RECURRENCES_H
#define CUDA_INDEX_EXTRACT_RECURRENCES_H

#include "extract/Memory.h"

namespace cuda_index {

/// Memory that a loop writes and its next iteration may read.
struct Carried {
  Object *Owner;
  Cell Place;
  /// Its value before the loop, at the head of an iteration, and at the head of
  /// the next. AtHead is the placeholder, or a pointer moved by it.
  Term Initial = nullptr, Placeholder = nullptr, AtHead = nullptr,
       Next = nullptr;
  /// Its value at the end of the last iteration, if that may change it before
  /// it leaves, as `found = i; break;` does. Else null.
  Term AtExit = nullptr;
  /// That of its loop.
  Term Counter = nullptr;
  /// If iteration k adds Step + k * Growth. Growth is null for 0.
  Term Step = nullptr, Growth = nullptr;
  /// If each iteration swaps it with another variable: that one's Initial.
  /// AtHead then chooses between the two.
  Term Alternate = nullptr;

  bool moves() const { return AtHead != Placeholder; }
  /// What the placeholder stands for in the first iteration.
  Term origin(TermPool &Pool) const {
    return moves() ? Pool.constant(0) : Initial;
  }
};

/// Sets Alternate where it exists. Returns whether that has changed for any.
bool findSwaps(llvm::MutableArrayRef<Carried> Items);

/// \p Even or \p Odd, as \p Count is.
Term byParity(TermPool &Pool, Term Count, Term Even, Term Odd);

/// Sets Step and Growth where they exist.
void findSteps(TermPool &Pool, llvm::MutableArrayRef<Carried> Items);

/// What the placeholder of \p Item stands for after \p Count iterations, if it
/// is a sum, doubles, halves, toggles or cycles. Else null.
Term valueAfter(TermPool &Pool, const Carried &Item, Term Count);

/// \p T in the first iteration.
Term atStart(TermPool &Pool, llvm::ArrayRef<Carried> Items, Term T);

/// \p T in the iteration that has \p Count before it. Null if it depends on a
/// variable with no closed form.
Term inIteration(TermPool &Pool, llvm::ArrayRef<Carried> Items, Term T,
                 Term Count);

/// How many iterations pass \p Test before one fails it, for a test such as
/// `i + 3 < n`. Else null.
Term tripsOf(TermPool &Pool, llvm::ArrayRef<Carried> Items, Term Test);

/// That \p Condition holds in none of the \p Trips iterations that pass
/// \p Test. Null unless the first and the last of them decide that.
Term neverHolds(TermPool &Pool, llvm::ArrayRef<Carried> Items, Term Test,
                Term Condition, Term Trips);

} // namespace cuda_index

#endif
