// Breaks correct programs, lets the engine fix them, and runs both on small
// sizes. An applied fix must give the original's results. For a long run:
//
//     CUDA_INDEX_FUZZ_SEED=1000 CUDA_INDEX_FUZZ_MUTANTS=20000 FixOracleTests

#include "Batch.h"
#include "Grammar.h"
#include "Mutants.h"
#include "Runner.h"
#include "test/unit/analysis/Setting.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include "gtest/gtest.h"

namespace cuda_index::test {
namespace {

/// Wide and tall, ragged and round, within one block and over several.
constexpr std::array<std::array<int64_t, 2>, 6> AllSizes{
    {{5, 3}, {1, 1}, {3, 19}, {64, 8}, {21, 37}, {150, 5}}};

/// For each of AllSizes, or only once if the program has sizes of its own.
std::vector<Results> resultsOf(const clang::FunctionDecl &Launcher) {
  std::vector<Results> All;
  for (llvm::ArrayRef<int64_t> Sizes : AllSizes)
    if (All.empty() || !hasFixedSizes(Launcher))
      All.push_back(runLauncher(Launcher, Sizes));
  return All;
}

/// How the results differ from \p Expected; empty if they do not. A buffer may
/// have become longer.
std::string differenceOf(const clang::FunctionDecl *Launcher,
                         llvm::ArrayRef<Results> Expected) {
  if (!Launcher)
    return "it does not compile";
  for (auto [Sizes, Wanted] : llvm::zip(AllSizes, Expected)) {
    Results Got = runLauncher(*Launcher, Sizes, &Wanted);
    for (const auto &[Name, Values] : Wanted.Buffers) {
      Got.Buffers[Name].resize(Values.size());
      if (Got.Trouble.empty() && Got.Buffers[Name] != Values)
        Got.Trouble = "'" + Name + "' differs";
    }
    if (!Got.Trouble.empty())
      return Got.Trouble + " for the sizes " + testing::PrintToString(Sizes);
  }
  return "";
}

/// A mutant or an original, on its way through the rounds of `--fix`.
struct Patient {
  const Specimen *From;
  /// Null for the original.
  const Mutant *Broken;
  std::string Text;
  std::vector<std::string> Fixes;
};

llvm::SmallVector<std::string> textsOf(llvm::ArrayRef<Patient> All) {
  return llvm::map_to_vector(All, [](const Patient &P) { return P.Text; });
}

/// Drops the blind mutants that do not compile. The engine is wary of fixing
/// anything in a file that has errors.
void dropNonsense(std::vector<Patient> &All) {
  const Batch Parsed(textsOf(All));
  std::vector<Patient> Kept;
  for (auto [Index, Next] : llvm::enumerate(All))
    if (Parsed.launcherOf(Index) || !Next.Broken || !Next.Broken->IsBlind)
      Kept.push_back(Next);
  All = std::move(Kept);
}

class FixOracle : public testing::Test {
protected:
  void examine(llvm::ArrayRef<Specimen> Specimens);
  void printCounts();

  using Tally = std::map<std::string, unsigned>;
  Tally Counts;
  std::map<std::string, Tally> ByFamily;

private:
  void count(const Specimen &Of, const std::string &What,
             bool Happened = true) {
    Counts[What] += Happened;
    ByFamily[Of.Family][What] += Happened;
  }
  void admit(const Patient &Next, const clang::FunctionDecl *Launcher,
             const Review &First);
  void discharge(const Patient &Fixed, const clang::FunctionDecl *Launcher);

  std::map<const Specimen *, std::vector<Results>> Expected;
  /// So that a long run counts no mutant twice.
  llvm::StringSet<> Seen;
};

void FixOracle::admit(const Patient &Next, const clang::FunctionDecl *Launcher,
                      const Review &First) {
  const Specimen &From = *Next.From;
  ASSERT_TRUE(Launcher) << "the grammar is wrong:\n" << Next.Text;
  if (Next.Broken) {
    const bool IsHarmful = !differenceOf(Launcher, Expected.at(&From)).empty();
    count(From, "mutants");
    count(From, "blind", Next.Broken->IsBlind);
    count(From, "harmful", IsHarmful);
    count(From, "found", IsHarmful && !First.Warnings.empty());
    return;
  }
  Expected[&From] = resultsOf(*Launcher);
  for (const Results &Run : Expected[&From])
    ASSERT_EQ(Run.Trouble, "") << "the grammar is wrong:\n" << Next.Text;
  count(From, "originals");
  count(From, "warned of", !First.Warnings.empty());
}

void FixOracle::discharge(const Patient &Fixed,
                          const clang::FunctionDecl *Launcher) {
  const Specimen &From = *Fixed.From;
  const Mutant *Broken = Fixed.Broken;
  const std::string Difference =
      Broken ? differenceOf(Launcher, Expected.at(&From))
             : "the program was correct";
  count(From, "fixed", Broken);
  if (Difference.empty())
    return;
  if (Broken && !Broken->Twin.empty() &&
      differenceOf(Launcher, resultsOf(*Batch(Broken->Twin).launcherOf(0)))
          .empty())
    return count(From, "to twin");
  count(From, "wrong");
  ADD_FAILURE() << "wrong fix (" << From.Family << ", seed " << From.Seed
                << "): " << Difference << "\n--- fixes\n"
                << llvm::join(Fixed.Fixes, "\n") << "\n--- original\n"
                << From.Original << "\n--- broken\n"
                << (Broken ? Broken->Text : From.Original) << "\n--- fixed\n"
                << Fixed.Text;
}

void FixOracle::examine(llvm::ArrayRef<Specimen> Specimens) {
  constexpr unsigned RoundLimit = 8;
  Expected.clear();
  std::vector<Patient> Waiting;
  for (const Specimen &Next : Specimens) {
    Waiting.push_back({&Next, nullptr, Next.Original});
    for (const Mutant &Broken : Next.Mutants)
      if (Broken.Text != Next.Original && Seen.insert(Broken.Text).second)
        Waiting.push_back({&Next, &Broken, Broken.Text});
  }
  dropNonsense(Waiting);
  for (unsigned Round = 0; !Waiting.empty(); ++Round) {
    const Batch Parsed(textsOf(Waiting));
    std::vector<Patient> Edited;
    for (auto [Index, Next, Said] : llvm::enumerate(Waiting, Parsed.review())) {
      const clang::FunctionDecl *Launcher = Parsed.launcherOf(Index);
      if (Round == 0)
        ASSERT_NO_FATAL_FAILURE(admit(Next, Launcher, Said));
      if (Launcher && !Said.Fixes.empty() && Round < RoundLimit) {
        Next.Text = Said.Text;
        llvm::append_range(Next.Fixes, Said.Fixes);
        Edited.push_back(Next);
      } else if (Round > 0) {
        discharge(Next, Launcher);
      }
    }
    Waiting = std::move(Edited);
  }
}

void FixOracle::printCounts() {
  auto PrintRow = [](llvm::StringRef Title, auto Cell) {
    llvm::outs() << llvm::formatv("{0,-26}", Title);
    for (const char *Column : {"originals", "warned of", "mutants", "blind",
                               "harmful", "found", "fixed", "to twin", "wrong"})
      llvm::outs() << llvm::formatv("{0,10}", Cell(Column));
    llvm::outs() << "\n";
  };
  PrintRow("", [](const char *Column) { return Column; });
  for (auto &Row : ByFamily)
    PrintRow(Row.first, [&](const char *Column) { return Row.second[Column]; });
  PrintRow("all", [&](const char *Column) { return Counts[Column]; });
}

TEST_F(FixOracle, AppliedFixesGiveTheOriginalResults) {
  constexpr size_t MutantsEach = 12, OfEachFamily = 3;
  uint64_t Seed = setting("CUDA_INDEX_FUZZ_SEED", 0);
  const uint64_t Wanted = setting("CUDA_INDEX_FUZZ_MUTANTS", 1500);
  while (Counts["mutants"] < Wanted) {
    std::vector<Specimen> Specimens;
    while (Specimens.size() < OfEachFamily * families().size())
      Specimens.push_back(drawSpecimen(Seed++, MutantsEach));
    ASSERT_NO_FATAL_FAILURE(examine(Specimens));
  }
  printCounts();

  // A runner that saw no harm would accept any fix.
  for (auto &[Name, Own] : ByFamily)
    EXPECT_GT(Own["harmful"], Own["mutants"] / 2) << Name;
  // An engine that fixed nothing would never be wrong.
  EXPECT_GT(Counts["found"], Counts["harmful"] / 2);
  EXPECT_GT(Counts["fixed"], Counts["found"] / 5);
}

} // namespace
} // namespace cuda_index::test
