#include "Trial.h"
#include "index/Walk.h"
#include "gtest/gtest.h"

namespace cuda_index::test {

std::vector<Sample> samplesOf(const Program &Code) {
  // Some meet each kind of need: a pitch, a capacity, a multiple of the warp.
  constexpr std::array<Inputs, 7> Free{{{7, 3, 7, 4},
                                        {2, 5, 9, 1},
                                        {8, 8, 8, 2},
                                        {1, 1, 0, 3},
                                        {4, 2, 3, 8},
                                        {3, 4, 1, 32},
                                        {37, 2, 40, 64}}};
  std::vector<Sample> Runs;
  for (const Inputs &Values :
       Code.IsFixed ? llvm::ArrayRef<Inputs>(Code.Fixed) : llvm::ArrayRef(Free))
    for (const KernelCall &Call : Code.Launches)
      for (Sizes Given = sizesOf(Code, Call, Values);
           Given.Data < (Code.LoadsFlags ? 3 : 1); ++Given.Data)
        // A run with undefined behaviour contradicts nothing.
        if (auto Threads = runAll(Code, Given);
            Threads &&
            llvm::none_of(*Threads, std::mem_fn(&Execution::DividesByZero)))
          Runs.push_back({Values, Call, Given, std::move(*Threads)});
  for (Sample &Run : Runs)
    for (const Execution &Done : Run.Threads)
      for (const Event &Next : Done.Accesses) {
        auto &[Low, High] =
            Run.Reached.try_emplace(Next.By, Next.Element, Next.Element)
                .first->second;
        Low = std::min(Low, Next.Element);
        High = std::max(High, Next.Element);
      }
  return Runs;
}

std::string toString(const Sample &Run) {
  return "inputs " + testing::PrintToString(Run.Values) + ", extents " +
         testing::PrintToString(Run.Given.Extents) + ", data " +
         std::to_string(Run.Given.Data);
}

/// \p Room is the value of whatever is no input.
static bool meets(const Trial &Case, const Need &Wanted, const Sample &Run,
                  int64_t Room = 0) {
  Valuation Known;
  for (Term Symbol : symbolsOf(Wanted.Condition)) {
    std::optional<size_t> Input = Case.inputOf(Symbol);
    EXPECT_TRUE(Input || Wanted.Kind == Need::Room)
        << "a need names " << Case.Pool.info(Symbol).Name;
    Known[Symbol] = Input ? Run.Values[*Input] : Room;
  }
  return evaluate(Wanted.Condition, Known).holds();
}

bool promises(const Trial &Case, const Verdict &Given, const Sample &Run) {
  return Given.Kind <= Grade::HoldsIf &&
         llvm::all_of(Given.Given, [&](const Need &Wanted) {
           return Wanted.Kind == Need::Room ||
                  (Wanted.Kind != Need::Data && meets(Case, Wanted, Run));
         });
}

std::optional<int64_t> roomAskedFor(const Trial &Case, const Verdict &Given,
                                    const Sample &Run, llvm::StringRef Name) {
  std::optional<int64_t> Room;
  for (const Need &Wanted : Given.Given) {
    if (Wanted.Kind != Need::Room ||
        llvm::none_of(symbolsOf(Wanted.Condition), [&](Term Symbol) {
          return Case.Pool.info(Symbol).Name == Name;
        }))
      continue;
    int64_t Low = Room.value_or(0);
    for (int64_t High = int64_t{1} << 56; Low < High;)
      if (int64_t Middle = Low + (High - Low) / 2;
          meets(Case, Wanted, Run, Middle))
        High = Middle;
      else
        Low = Middle + 1;
    Room = Low;
  }
  return Room;
}

Verdict verdictOn(const Trial &Case, const Statement *By, Question Asked) {
  Verdict Worst;
  for (auto [A, Maker, Given] :
       llvm::zip(Case.Summary.Accesses, Case.Statements, Case.Result[Asked]))
    // Exclusion is asked of the write in an update.
    if (Maker == By && (A.Kind != Access::Load || (Asked != Question::Unique &&
                                                   Asked != Question::Unraced)))
      Worst.worsen(Given);
  return Worst;
}

void countTried(const Trial &Case, const std::set<const Statement *> &Tried,
                Question Asked, const std::string &Name) {
  for (const Statement *By : Tried)
    ++Case.Counts[Name + (verdictOn(Case, By, Asked).Kind == Grade::Proved
                              ? ", proved"
                              : ", holds if")];
}

} // namespace cuda_index::test
