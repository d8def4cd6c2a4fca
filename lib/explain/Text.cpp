#include "explain/Render.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace cuda_index {

static std::string inWords(Grade Result, const std::string &Reason,
                           StringRef Claim) {
  if (Result == Grade::Proved)
    return ("Proved: " + Claim).str();
  return (Result == Grade::Faulty    ? "Fault: "
          : Result == Grade::HoldsIf ? "Holds if "
                                     : "Unknown: ") +
         Reason;
}

std::string verdictOf(const Explanation &Answer) {
  return inWords(Answer.Result, Answer.Reason,
                 "no two threads store to one element");
}

std::vector<std::string> pileOf(ArrayRef<std::string> Writers) {
  if (Writers.size() <= MaxPile)
    return Writers.vec();
  std::vector<std::string> Pile = Writers.take_front(MaxPile - 1).vec();
  Pile.push_back("+" + std::to_string(Writers.size() - Pile.size()));
  return Pile;
}

static void printPicture(const Picture &Drawing, raw_ostream &Out) {
  constexpr size_t LineWidth = 84;
  std::vector<std::vector<std::string>> Piles;
  size_t Width =
      std::to_string(Drawing.FirstElement + Drawing.Writers.size()).size();
  for (const std::vector<std::string> &Writers : Drawing.Writers)
    for (const std::string &Label : Piles.emplace_back(pileOf(Writers)))
      Width = std::max(Width, Label.size());
  ++Width;
  Out << "\n  block:thread by element, "
      << (Drawing.IsReduced ? "scaled down to " : "with ") << Drawing.Launch
      << "\n  ('!' marks a collision, '.' a gap)\n";
  size_t PerRow = std::min<size_t>(16, LineWidth / Width);
  for (size_t First = 0; First < Piles.size(); First += PerRow) {
    auto Row = ArrayRef(Piles).drop_front(First).take_front(PerRow);
    size_t Height = 1;
    for (const auto &Pile : Row)
      Height = std::max(Height, Pile.size());
    auto PrintLine = [&](function_ref<std::string(size_t)> Cell) {
      Out << "\n ";
      size_t Blank = 0;
      for (size_t I = 0; I < Row.size(); ++I) {
        std::string Text = Cell(I);
        Blank += Width - Text.size();
        if (!Text.empty())
          WithColor(Out.indent(std::exchange(Blank, 0)),
                    Row[I].size() > 1 ? raw_ostream::RED
                                      : raw_ostream::SAVEDCOLOR)
              << Text;
      }
    };
    for (size_t Level = Height; Level-- > 0;)
      PrintLine([&](size_t I) {
        return Level < Row[I].size() ? Row[I][Level] : Level ? "" : ".";
      });
    PrintLine([&](size_t I) {
      return std::string(Width - 1, Row[I].size() > 1 ? '!' : '-');
    });
    PrintLine([&](size_t I) {
      return std::to_string(Drawing.FirstElement +
                            static_cast<int64_t>(First + I));
    });
    Out << "\n";
  }
}

void printText(ArrayRef<Explanation> Answers, raw_ostream &Out) {
  ListSeparator Between("\n");
  for (const Explanation &Answer : Answers) {
    WithColor(Out << Between, raw_ostream::SAVEDCOLOR, true)
        << formatv("{0}: store to '{1}' in {2}\n", Answer.Place, Answer.Array,
                   Answer.Kernel);
    for (const auto &[Label, Text] :
         {std::pair("index", Answer.Formula),
          {"when", Answer.Guard},
          {"launch", Answer.Launch},
          {"range", Answer.Range},
          {"covers", Answer.Coverage},
          {"bounds", inWords(Answer.InBounds.Result, Answer.InBounds.Reason,
                             "it stays within its buffer and its row")},
          {"covered",
           inWords(Answer.Covered.Result, Answer.Covered.Reason,
                   "no position that the code calls for is left out")},
          {"no wrap", inWords(Answer.NoWrap.Result, Answer.NoWrap.Reason,
                              "the offset fits its type")},
          {"unique", verdictOf(Answer)},
          {"races",
           Answer.Races
               ? inWords(Answer.Races->Result, Answer.Races->Reason,
                         "no other thread reads the element without a barrier")
               : ""},
          {"barrier", Answer.Barriers}})
      if (!Text.empty())
        Out << formatv("  {0,-8}{1}\n", Label, Text);
    if (Answer.Drawing)
      printPicture(*Answer.Drawing, Out);
  }
}

} // namespace cuda_index
