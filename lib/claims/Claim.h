// Something that the source says about a buffer, a position or a launch.

#ifndef CUDA_INDEX_CLAIMS_CLAIM_H
#define CUDA_INDEX_CLAIMS_CLAIM_H

#include "index/Term.h"

namespace cuda_index {

struct Claim {
  enum Subject : uint8_t {
    /// The bytes of a buffer.
    Length,
    /// The bytes from one row of a buffer to the next.
    Row,
    /// How many values a position takes.
    Range,
    /// How many items an axis of the grid is made for.
    Items,
  };
  /// From weakest to strongest.
  enum Strength : uint8_t {
    /// Nothing says it, but code is nearly always written so.
    /// docs/architecture.md
    /// lists these.
    Convention,
    /// A guard, a loop's bound, a grid's division or another access.
    Implied,
    /// An allocation, an array's type, a tensor's shape or a launch's shared
    /// bytes.
    Stated,
  };
  Subject About;
  Strength How;
  /// With the launch put in.
  Term Value;
  /// What says it, with the marks that lead to the source; may be null.
  Term Where = nullptr;
};

/// Whether \p Size is rounded to some unit, or counts such units.
bool isRounded(Term Size);

/// Sizes that the source is ready for. A need that rules all of them out would
/// leave that code idle, so the source contradicts it: `n % 256 == 0` is no
/// excuse beside `(n + 255) / 256`.
struct Provision {
  enum Form : uint8_t {
    /// A division rounds up.
    RoundingUp,
    /// A guard can cut a block or a tile short.
    Guard,
    /// The code takes the remainder of a size.
    Remainder,
    /// A size is split over blocks, or counts threads or items.
    Several,
    /// A grid has a cap.
    Cap,
    /// Two sizes belong to different axes, so either may be the larger.
    Unrelated,
    /// The host takes this value by default, or tests for it.
    Named,
  };
  Form By;
  Term Condition;
};

} // namespace cuda_index

#endif
