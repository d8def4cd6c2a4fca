#include "lint/StatisticsOutput.h"
#include "lint/Display.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuda_index {

void printCounts(const Statistics &Judged, raw_ostream &Stream) {
  constexpr size_t ReasonsShown = 12;
  std::map<Grade, unsigned> ByGrade;
  std::map<Grade, std::map<StringRef, unsigned>> ByReason;
  unsigned Total = 0;
  for (const auto &[Kernel, Stores] : Judged.Kernels)
    for (const auto &[Store, Result] : Stores) {
      ++Total;
      ++ByGrade[Result.Kind];
      ++ByReason[Result.Kind][Result.Reason];
    }

  auto Row = [&](size_t Count, const Twine &Label) {
    Stream << formatv("{0,7}  ", Count) << Label << '\n';
  };
  auto RowWithReasons = [&](Grade Kind, StringRef Label) {
    Row(ByGrade[Kind], Label);
    auto Reasons = to_vector_of<std::pair<StringRef, unsigned>>(ByReason[Kind]);
    stable_sort(Reasons, [](const auto &A, const auto &B) {
      return A.second > B.second;
    });
    for (const auto &[Reason, Count] :
         ArrayRef(Reasons).take_front(ReasonsShown))
      Row(Count, "    " + Reason);
  };
  Row(Judged.Kernels.size(), "kernels");
  Row(Total, "stores to global memory");
  Row(ByGrade[Grade::Proved], "  proved");
  RowWithReasons(Grade::HoldsIf, "  hold if");
  Row(ByGrade[Grade::Faulty], "  faults");
  Row(ByGrade[Grade::DataDependent], "  address depends on loaded data");
  RowWithReasons(Grade::Unknown, "  unknown");
  if (unsigned Decidable = Total - ByGrade[Grade::DataDependent])
    Stream << formatv(
        "{0,7:P1}  decided, of the stores that do not depend on loaded data\n",
        1 - static_cast<double>(ByGrade[Grade::Unknown]) / Decidable);
  for (const auto &[Name, Places] : Judged.Suppressed)
    Row(Places.size(), "suppressed as " + Name);
}

void printUnknownStores(const Statistics &Judged, raw_ostream &Stream) {
  for (const auto &[Kernel, Stores] : Judged.Kernels)
    for (const auto &[Store, Result] : Stores)
      if (Result.Kind != Grade::Proved && Result.Kind != Grade::Faulty)
        Stream << formatv("{0}:{1}:{2}: {3} {4}\n", displayPath(Store.Path),
                          Store.Line, Store.Column,
                          Result.Kind == Grade::HoldsIf ? "holds if"
                                                        : "unknown:",
                          Result.Reason);
}

} // namespace cuda_index
