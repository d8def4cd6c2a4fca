#include "Mutants.h"
#include "Grammar.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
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
    for (const auto &[Wrong, Twin, IsBlind] : Mistakes)
      All.push_back(
          {Before + Wrong + After, Twin.empty() ? "" : Before + Twin + After});
    Before += withoutMistakes(Next.Spellings[0]);
  }
  return All;
}

/// Each puts one token for another, where no mark foresees it. Some of them do
/// not compile.
static std::vector<Mutant> withOneSlip(StringRef Text) {
  static const std::vector<std::vector<StringRef>> Confusable = {
      {"x", "y"},
      {"w", "h"},
      {"n", "m"},
      {"i", "t"},
      {"0", "1", "2"},
      {"+", "-", "*"},
      {"/", "%"},
      {"<", "<="},
      {">", ">="},
      {"&&", "||"},
      {"+=", "*="},
      {"threadIdx", "blockIdx"},
      {"blockDim", "gridDim"}};
  static const Regex Token("[[:alnum:]_]+|[-+*/%<>=&|]+");
  std::vector<Mutant> All;
  SmallVector<StringRef, 1> Found;
  for (StringRef Rest = Text; Token.match(Rest, &Found);) {
    const StringRef Before = Text.take_front(Found[0].data() - Text.data());
    Rest = Text.drop_front(Before.size() + Found[0].size());
    for (const std::vector<StringRef> &Group : Confusable)
      for (StringRef Other : Group)
        if (Other != Found[0] && is_contained(Group, Found[0]))
          All.push_back({(Before + Other + Rest).str(), "", /*IsBlind=*/true});
  }
  return All;
}

static void draw(std::vector<Mutant> From, size_t Count,
                 std::mt19937_64 &Random, std::vector<Mutant> &Into) {
  // Unlike std::shuffle, this gives the same order with every library.
  llvm::shuffle(From.begin(), From.end(), Random);
  append_range(Into, ArrayRef(From).take_front(Count));
}

Specimen drawSpecimen(uint64_t Seed, size_t Count) {
  std::mt19937_64 Random(Seed);
  const Family &Kind = families()[Seed % families().size()];
  const std::string Marked = Speller{Kind.Own, Random}.expand("$Program");
  Specimen Drawn{Seed, Kind.Name, withoutMistakes(Marked)};
  draw(withOneMistake(Marked), Count - Count / 3, Random, Drawn.Mutants);
  draw(withOneSlip(Drawn.Original), Count / 3, Random, Drawn.Mutants);
  return Drawn;
}

} // namespace cuda_index::test
