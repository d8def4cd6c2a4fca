#include "index/Span.h"
#include "index/Expansion.h"
#include "index/Walk.h"

namespace cuda_index {

/// Adds the spans of `Low < High + Slack`.
static void append(TermPool &Pool, Term Low, Term High, int64_t Slack,
                   Spans &Result) {
  if (Term Least = bare(High);
      Least->Kind == Op::Min && Least->has(trait::Varying)) {
    for (Term Side : Least->operands())
      append(Pool, Low, Side, Slack, Result);
    return;
  }
  Expansion Expand(Pool);
  const Polynomial Left = Expand(Low), Room = Expand(High) - Left + Slack;
  if (!Room.valid())
    return;
  const Polynomial Count = Expand.uniformPart(Room), Position = Count - Room;
  if (!Position.isZero() && Position.isPositive())
    Result.push_back({Expand.termOf(Position), Expand.termOf(Count)});
}

Spans spansIn(TermPool &Pool, Term Test) {
  const bool IsNegated = Test->Kind == Op::Not;
  Term Less = IsNegated ? Test->operand(0) : Test;
  Spans Result;
  if (Less->Kind == Op::Less && Less->has(trait::Varying))
    append(Pool, Less->operand(IsNegated), Less->operand(!IsNegated), IsNegated,
           Result);
  return Result;
}

} // namespace cuda_index
