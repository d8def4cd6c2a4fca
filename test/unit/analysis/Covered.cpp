// Looks for a position that no thread takes, or a shared element that is read
// before any thread writes it, where a proof says that there is none.

#include "Trial.h"
#include "llvm/ADT/Sequence.h"
#include "gtest/gtest.h"

namespace cuda_index::test {

namespace {

class CoverageCheck {
public:
  explicit CoverageCheck(const Trial &Case) : Case(Case) {
    collect(Case.Code.Body);
  }
  void checkPositions(const Sample &Run, const Statement &By);
  void checkWritten(const Sample &Run, const Statement &By);

  std::set<const Statement *> Tried;

private:
  void collect(const std::vector<Statement> &Body);
  void addRanges(const Expression &Index,
                 std::set<const Statement *> &Into) const;
  bool callsForAll(const Statement &S, const Sample &Run,
                   const Statement &By) const;
  std::string failure(const Sample &Run, const Statement &By) const;

  const Trial &Case;
  /// By variable; null for one that is assigned again.
  std::map<int64_t, const Statement *> Definitions;
};

} // namespace

void CoverageCheck::collect(const std::vector<Statement> &Body) {
  for (const Statement &S : Body) {
    if (S.Kind == Statement::Declare || S.Kind == Statement::For)
      Definitions[S.Variable] = &S;
    if (S.Kind == Statement::Assign)
      Definitions[S.Variable] = nullptr;
    collect(S.Body);
    collect(S.Else);
  }
}

/// The positions that \p Index is a sum of multiples of.
void CoverageCheck::addRanges(const Expression &Index,
                              std::set<const Statement *> &Into) const {
  if (Index.Operator == "+" || Index.Operator == "*")
    for (const Expression &Operand : Index.Operands)
      addRanges(Operand, Into);
  auto Found = Definitions.find(Index.Value);
  if (Index.Operator != "variable" || Found == Definitions.end() ||
      !Found->second)
    return;
  if (const Statement *S = Found->second; S->Range)
    Into.insert(S);
  else if (S->Kind == Statement::Declare)
    addRanges(S->Parts[0], Into);
}

std::string CoverageCheck::failure(const Sample &Run,
                                   const Statement &By) const {
  return "(needs: " +
         toString(Case.Pool, verdictOn(Case, &By, Question::Covered).Given) +
         "): " + headOf(By) + " with " + toString(Run) + ": ";
}

/// Whether \p By is meant to run for each value in the range of \p S.
bool CoverageCheck::callsForAll(const Statement &S, const Sample &Run,
                                const Statement &By) const {
  // A loop from `i + 2` or `i * n` may be meant to leave values out.
  if (const Expression &Start = S.Parts[0]; S.Kind == Statement::For)
    return Start.Value < FirstLocal || Definitions.at(Start.Value);
  if (!S.Axis)
    return true;
  // With no guard, only the grid says how many positions there are. It speaks
  // of global memory that every thread accesses at its own position, as one
  // more block would too.
  auto Accesses = [&](const Execution &Done) {
    return llvm::is_contained(
        llvm::map_range(Done.Accesses, std::mem_fn(&Event::By)), &By);
  };
  Thread Beyond{};
  Beyond[BlockIdx + *S.Axis] = Run.Given.Extents[BlockIdx + *S.Axis];
  return Run.Call.IsDivided[*S.Axis] && By.Array != Memory::Tile &&
         By.Parts[0].Value == S.Variable &&
         llvm::all_of(Run.Threads, Accesses) &&
         Accesses(run(Case.Code, Run.Given, Beyond));
}

/// Beside `out[i]`, an unrolled `out[i + 8]` takes the position `i + 8`.
static void addCopies(const Sample &Run, const Statement &Position,
                      std::set<int64_t> &Taken) {
  auto IsPosition = [&](const Expression &E) {
    return E.Operator == "variable" && E.Value == Position.Variable;
  };
  for (const Statement *Plain : llvm::make_first_range(Run.Reached))
    if (IsPosition(Plain->Parts[0]))
      for (const Execution &Done : Run.Threads)
        for (const Event &Next : Done.Accesses)
          if (const Expression &Index = Next.By->Parts[0];
              Next.By->Array == Plain->Array && Index.Operator == "+" &&
              llvm::any_of(Index.Operands, IsPosition))
            Taken.insert(Next.Element);
}

void CoverageCheck::checkPositions(const Sample &Run, const Statement &By) {
  std::set<const Statement *> Ranges;
  addRanges(By.Parts[0], Ranges);
  for (const Statement *S : Ranges) {
    if (!callsForAll(*S, Run, By))
      continue;
    std::set<int64_t> Taken;
    bool IsCutShort = false;
    for (const Execution &Done : Run.Threads) {
      IsCutShort |= llvm::is_contained(Done.Abandoned, S);
      for (auto [Maker, Value] : Done.Positions)
        if (Maker == S)
          Taken.insert(Value);
    }
    if (IsCutShort)
      continue;
    addCopies(Run, *S, Taken);
    Tried.insert(&By);
    for (int64_t Value : llvm::seq(uniformValue(*S->Range, Run.Given)))
      ASSERT_TRUE(Taken.count(Value))
          << "wrongly proved covered " << failure(Run, By) << "v" << S->Variable
          << " is never " << Value;
  }
}

/// It is enough that a store comes earlier in the program. Whether a barrier
/// lies between them is another question.
void CoverageCheck::checkWritten(const Sample &Run, const Statement &By) {
  using Place = std::pair<int64_t, std::array<int64_t, 3>>;
  auto PlaceOf = [](const Execution &Done, const Event &Next) {
    return Place(Next.Element, {Done.Who[BlockIdx], Done.Who[BlockIdx + 1],
                                Done.Who[BlockIdx + 2]});
  };
  std::map<Place, Moment> FirstStores;
  for (const Execution &Done : Run.Threads)
    for (const Event &Next : Done.Accesses)
      if (Next.By->Array == Memory::Tile && Next.Kind != Statement::Load) {
        Moment &First = FirstStores.try_emplace(PlaceOf(Done, Next), Next.When)
                            .first->second;
        First = std::min(First, Next.When);
      }
  Tried.insert(&By);
  for (const Execution &Done : Run.Threads)
    for (const Event &Next : Done.Accesses) {
      if (Next.By != &By || Next.Element < 0 ||
          Next.Element >= Case.Code.TileElements)
        continue;
      auto First = FirstStores.find(PlaceOf(Done, Next));
      ASSERT_TRUE(First != FirstStores.end() && First->second < Next.When)
          << "wrongly proved written " << failure(Run, By)
          << "nothing has written element " << Next.Element;
    }
}

void checkCovered(const Trial &Case, llvm::ArrayRef<Sample> Runs) {
  CoverageCheck Check(Case);
  for (const Sample &Run : Runs)
    for (const Statement *By : llvm::make_first_range(Run.Reached)) {
      if (!promises(Case, verdictOn(Case, By, Question::Covered), Run))
        continue;
      Check.checkPositions(Run, *By);
      if (By->Array == Memory::Tile && By->Kind == Statement::Load)
        Check.checkWritten(Run, *By);
    }
  countTried(Case, Check.Tried, Question::Covered, "covered");
}

} // namespace cuda_index::test
