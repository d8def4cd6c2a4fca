#include "Mutants.h"
#include "Grammar.h"
#include "llvm/ADT/StringExtras.h"
#include <random>

using namespace llvm;

namespace cuda_index::test {

namespace {

struct Speller {
  std::string expand(StringRef Text);

  const Rules &Own;
  std::mt19937_64 &Random;
  std::map<std::string, std::string> Chosen;
};

/// A text, split at its first mark.
struct Mark {
  explicit Mark(StringRef Text);

  StringRef Before, After;
  /// The right one comes first. There are none if the text has no mark.
  SmallVector<StringRef, 8> Spellings;
};

} // namespace

std::string Speller::expand(StringRef Text) {
  if (!Text.contains('$'))
    return Text.str();
  auto [Before, Rest] = Text.split('$');
  const std::string Name = Rest.take_while(isAlpha).str();
  if (!Chosen.count(Name)) {
    const auto &Spellings = (Own.count(Name) ? Own : commonRules()).at(Name);
    std::string Spelled = expand(Spellings[Random() % Spellings.size()]);
    Chosen[Name] = std::move(Spelled);
  }
  return Before.str() + Chosen[Name] + expand(Rest.drop_front(Name.size()));
}

Mark::Mark(StringRef Text) {
  std::tie(Before, After) = Text.split("@{");
  int Depth = After.empty() ? 0 : 1;
  for (size_t At = 0; Depth > 0;) {
    const char Next = After[At++];
    Depth += (Next == '{') - (Next == '}');
    if (Depth == 0 || (Depth == 1 && Next == '~')) {
      Spellings.push_back(After.take_front(At - 1));
      After = After.drop_front(std::exchange(At, 0));
    }
  }
}

static std::string withoutMistakes(StringRef Text) {
  const Mark First(Text);
  return First.Spellings.empty()
             ? Text.str()
             : First.Before.str() + withoutMistakes(First.Spellings[0]) +
                   withoutMistakes(First.After);
}

static std::vector<Mutant> withOneMistake(StringRef Text) {
  std::vector<Mutant> All;
  std::string Before;
  for (Mark Next(Text); !Next.Spellings.empty(); Next = Mark(Next.After)) {
    Before += Next.Before;
    std::vector<Mutant> Mistakes = withOneMistake(Next.Spellings[0]);
    for (StringRef Spelling : drop_begin(Next.Spellings)) {
      auto [Wrong, Twin] = Spelling.split("=>");
      Mistakes.push_back({withoutMistakes(Wrong), Twin.str()});
    }
    const std::string After = withoutMistakes(Next.After);
    for (const auto &[Wrong, Twin] : Mistakes)
      All.push_back(
          {Before + Wrong + After, Twin.empty() ? "" : Before + Twin + After});
    Before += withoutMistakes(Next.Spellings[0]);
  }
  return All;
}

Specimen drawSpecimen(uint64_t Seed, size_t Count) {
  std::mt19937_64 Random(Seed);
  const Family &Kind = families()[Seed % families().size()];
  const std::string Marked = Speller{Kind.Own, Random}.expand("$Program");
  Specimen Drawn{Seed, Kind.Name, withoutMistakes(Marked),
                 withOneMistake(Marked)};
  // Unlike std::shuffle, this gives the same order with every library.
  llvm::shuffle(Drawn.Mutants.begin(), Drawn.Mutants.end(), Random);
  Drawn.Mutants.resize(std::min(Count, Drawn.Mutants.size()));
  return Drawn;
}

} // namespace cuda_index::test
