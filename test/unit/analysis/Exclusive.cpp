// Looks for two threads that meet, where a proof keeps them apart.

#include "Trial.h"
#include "gtest/gtest.h"

namespace cuda_index::test {

namespace {

struct Touch {
  const Execution *Thread;
  const Event *What;
};

class ExclusionCheck {
public:
  ExclusionCheck(const Trial &Case, Question Asked)
      : Case(Case), Asked(Asked) {}
  void run(llvm::ArrayRef<Sample> Runs);

private:
  bool isAskedOf(const Statement &S) const;
  bool compareAll(const Sample &Run);
  bool compare(const Sample &Run, Touch Write, Touch Other);
  const char *name() const {
    return Asked == Question::Unique ? "unique" : "race-free";
  }

  const Trial &Case;
  const Question Asked;
  /// The statements with a promise for the present run.
  std::set<const Statement *> Promised;
  unsigned Ordered = 0;
};

} // namespace

bool ExclusionCheck::isAskedOf(const Statement &S) const {
  return S.Kind == Statement::Store || S.Kind == Statement::Update ||
         (S.Kind == Statement::Atomic && Asked == Question::Unraced);
}

/// Returns false after a failure.
bool ExclusionCheck::compare(const Sample &Run, Touch Write, Touch Other) {
  Statement::Form Mine = Write.What->Kind, Theirs = Other.What->Kind;
  if (Mine == Statement::Load ||
      (Mine == Statement::Atomic && Theirs == Statement::Atomic) ||
      Write.Thread == Other.Thread ||
      (Mine == Theirs) != (Asked == Question::Unique) ||
      !Promised.count(Write.What->By))
    return true;
  if (!areUnordered(*Write.Thread, *Write.What, *Other.Thread, *Other.What)) {
    ++Ordered;
    return true;
  }
  ADD_FAILURE() << "wrongly proved " << name() << " (needs: "
                << toString(Case.Pool,
                            verdictOn(Case, Write.What->By, Asked).Given)
                << "): threads " << testing::PrintToString(Write.Thread->Who)
                << " at " << testing::PrintToString(Write.What->When) << " and "
                << testing::PrintToString(Other.Thread->Who) << " at "
                << testing::PrintToString(Other.What->When)
                << " meet in element " << Write.What->Element << " with "
                << toString(Run);
  return false;
}

bool ExclusionCheck::compareAll(const Sample &Run) {
  // Of many accesses to one element, each meets the first and the latest few.
  constexpr size_t Few = 24;
  using Place = std::pair<std::pair<Memory, int64_t>, std::array<int64_t, 3>>;
  std::map<Place, std::vector<Touch>> Touches;
  for (const Execution &Done : Run.Threads)
    for (const Event &Next : Done.Accesses) {
      std::array<int64_t, 3> Block{};
      if (Next.By->Array == Memory::Tile)
        std::copy_n(&Done.Who[BlockIdx], Block.size(), Block.begin());
      std::vector<Touch> &Earlier = Touches[{Run.Given.placeOf(Next), Block}];
      for (Touch Other : Earlier)
        if (!compare(Run, {&Done, &Next}, Other) ||
            !compare(Run, Other, {&Done, &Next}))
          return false;
      if (Earlier.size() == 2 * Few)
        Earlier.erase(Earlier.begin() + Few);
      Earlier.push_back({&Done, &Next});
    }
  return true;
}

void ExclusionCheck::run(llvm::ArrayRef<Sample> Runs) {
  std::set<const Statement *> Tried;
  for (const Sample &Run : Runs) {
    Promised.clear();
    for (const Statement *By : llvm::make_first_range(Run.Reached))
      if (isAskedOf(*By) && promises(Case, verdictOn(Case, By, Asked), Run))
        Promised.insert(By);
    if (!Promised.empty() && !compareAll(Run))
      return;
    Tried.insert(Promised.begin(), Promised.end());
  }
  countTried(Case, Tried, Asked, name());
  Case.Counts["ordered by a barrier"] += Ordered;
}

void checkExclusive(const Trial &Case, llvm::ArrayRef<Sample> Runs) {
  for (Question Asked : {Question::Unique, Question::Unraced})
    ExclusionCheck(Case, Asked).run(Runs);
}

} // namespace cuda_index::test
