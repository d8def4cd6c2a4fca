// Looks for an access outside its buffer, where a proof keeps it within.

#include "Trial.h"
#include "index/Walk.h"
#include "gtest/gtest.h"

namespace cuda_index::test {

/// Whether one verdict stands for several launches or addresses. One of them
/// may ask for a length, while another is as long as its guards say.
static bool hasSeveralEnds(const Trial &Case, const Statement &By) {
  for (auto [A, Maker] : llvm::zip(Case.Summary.Accesses, Case.Statements))
    if (Maker == &By &&
        anyPart(A.Offset, [](Term T) { return T->Kind == Op::Select; }))
      return true;
  return Case.Code.Launches.size() > 1;
}

/// The elements that \p By may reach, from the first to one past the last. A
/// buffer of unknown length has just the room that the verdict asks for.
static std::pair<int64_t, int64_t> roomOf(const Trial &Case,
                                          const Statement &By,
                                          const Verdict &Given,
                                          const Sample &Run) {
  const auto [Buffer, Start] = Run.Given.placeOf({&By});
  if (std::optional<int64_t> Length = Run.Given.lengthOf(Case.Code, Buffer))
    return {-Start, *Length - Start};
  const std::string Name = MemoryNames[static_cast<size_t>(By.Array)];
  const std::optional<int64_t> Length =
      hasSeveralEnds(Case, By)
          ? std::nullopt
          : roomAskedFor(Case, Given, Run, "length(" + Name + ")");
  return {
      -std::max(
          Start,
          roomAskedFor(Case, Given, Run, "margin(" + Name + ")").value_or(0)),
      Length.value_or(INT64_MAX)};
}

void checkInBounds(const Trial &Case, llvm::ArrayRef<Sample> Runs) {
  std::set<const Statement *> Tried;
  for (const Sample &Run : Runs)
    for (auto [By, Reached] : Run.Reached) {
      const Verdict Given = verdictOn(Case, By, Question::InBounds);
      if (!promises(Case, Given, Run))
        continue;
      // With no length to keep to, an offset that wraps is the other
      // property's.
      if (!Run.Given.lengthOf(Case.Code, Run.Given.placeOf({By}).first) &&
          !promises(Case, verdictOn(Case, By, Question::NoWrap), Run))
        continue;
      Tried.insert(By);
      const auto [First, End] = roomOf(Case, *By, Given, Run);
      ASSERT_TRUE(First <= Reached.first && Reached.second < End)
          << "wrongly proved in bounds (needs: "
          << toString(Case.Pool, Given.Given) << "): " << headOf(*By)
          << " reaches " << Reached.first << " to " << Reached.second
          << ", and has " << First << " to " << End - 1 << " with "
          << toString(Run);
    }
  countTried(Case, Tried, Question::InBounds, "in bounds");
}

} // namespace cuda_index::test
