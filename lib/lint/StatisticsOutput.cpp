#include "lint/StatisticsOutput.h"
#include "lint/Display.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuda_index {

void printCounts(const Statistics &Judged, raw_ostream &Stream) {
  constexpr size_t ReasonsShown = 12;
  std::array<std::map<Grade, unsigned>, PropertyNames.size()> ByGrade;
  std::map<StringRef, unsigned> ByReason;
  unsigned Total = 0, Decidable = 0, Decided = 0;
  for (const auto &[Kernel, Accesses] : Judged.Kernels) {
    std::set<Grade> Seen;
    for (const auto &[Access, All] : Accesses) {
      ++Total;
      for (auto [Counts, Result] : zip_equal(ByGrade, All)) {
        ++Counts[Result.Kind];
        Seen.insert(Result.Kind);
        if (Result.Kind == Grade::Unknown)
          ++ByReason[Result.Reason];
      }
    }
    if (!Seen.count(Grade::DataDependent)) {
      ++Decidable;
      Decided += !Seen.count(Grade::Unknown);
    }
  }

  auto Row = [&](size_t Count, const Twine &Label) {
    Stream << formatv("{0,7}  ", Count) << Label << '\n';
  };
  Row(Judged.Kernels.size(), "kernels");
  Row(Decidable, "  with no loaded index");
  Row(Decided, "  of those, decided on all four properties");
  Row(Total, "accesses");
  constexpr const char *Columns = "{0,11}{1,8}{2,8}{3,8}{4,14}{5,9}\n";
  Stream << formatv(Columns, "", "proved", "limit", "fault", "loaded index",
                    "unknown");
  for (auto [Name, Counts] : zip_equal(PropertyNames, ByGrade))
    Stream << formatv(Columns, Name, Counts[Grade::Proved],
                      Counts[Grade::HoldsIf], Counts[Grade::Faulty],
                      Counts[Grade::DataDependent], Counts[Grade::Unknown]);
  auto Reasons = to_vector_of<std::pair<StringRef, unsigned>>(ByReason);
  stable_sort(Reasons,
              [](const auto &A, const auto &B) { return A.second > B.second; });
  for (const auto &[Reason, Count] : ArrayRef(Reasons).take_front(ReasonsShown))
    Row(Count, "unknown because " + Reason);
  for (const auto &[Name, Places] : Judged.Suppressed)
    Row(Places.size(), "suppressed as " + Name);
}

void printUndecided(const Statistics &Judged, raw_ostream &Stream) {
  for (const auto &[Kernel, Accesses] : Judged.Kernels)
    for (const auto &[Access, All] : Accesses)
      for (auto [Name, Result] : zip_equal(PropertyNames, All))
        if (Result.Kind != Grade::Proved && Result.Kind != Grade::Faulty)
          Stream << formatv(
              "{0}:{1}:{2}: {3}: {4} {5}\n", displayPath(Access.Path),
              Access.Line, Access.Column, Name,
              Result.Kind == Grade::HoldsIf ? "holds if" : "unknown:",
              Result.Reason);
}

} // namespace cuda_index
