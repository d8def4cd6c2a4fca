#include "explain/Render.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuda_index {

void printContract(const Statistics::Contract &Terms, StringRef Place,
                   raw_ostream &Out) {
  const bool IsUndecided =
      Terms.Kind == Grade::Unknown || Terms.Kind == Grade::DataDependent;
  Out << formatv("{0}: {1}: {2}\n", Place, Terms.Launcher,
                 Terms.Kind == Grade::Faulty    ? "faulty"
                 : IsUndecided                  ? "undecided"
                 : Terms.Kind == Grade::HoldsIf ? "safe if"
                                                : "proved safe");
  for (const std::string &Reason : Terms.Reasons)
    if (IsUndecided)
      Out << "  because " << Reason << '\n';
  for (const std::string &Condition : Terms.Conditions)
    if (Terms.Kind != Grade::Faulty)
      Out << (IsUndecided ? "  and it needs " : "  ") << Condition << '\n';
}

} // namespace cuda_index
