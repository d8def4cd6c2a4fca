#include "checks/Analyze.h"
#include "checks/Check.h"
#include <set>

namespace cuda_index {

/// All that the detectors see of a launch. Launches that agree in it get the
/// same answer.
static std::vector<Term> signatureOf(BoundKernel &Bound) {
  std::vector<Term> Parts(Bound.extents().begin(), Bound.extents().end());
  for (const Parameter &Formal : Bound.Code.Parameters)
    Parts.push_back(Bound.bind(Formal.Symbol));
  for (const Array &Target : Bound.Code.Arrays)
    Parts.push_back(Bound.sizeOf(Target));
  TermSet Inputs = symbolsOf(Parts);
  for (Term Condition : Bound.conditions())
    if (intersect(symbolsOf(Condition), Inputs))
      Parts.push_back(Condition);
  Parts.push_back(Bound.Pool.constant(int64_t{Bound.Host->Site} * 2 +
                                      Bound.Host->hasCompanion()));
  return Parts;
}

static void worsenAll(Analysis &Result, const char *Reason) {
  for (Verdict &Old : llvm::concat<Verdict>(Result.Stores, Result.Races))
    if (Old.Kind < Grade::DataDependent)
      Old = {Grade::Unknown, Reason};
}

Analysis analyze(TermPool &Pool, const Kernel &Code,
                 llvm::ArrayRef<const Launch *> Launches,
                 const AnalysisOptions &Options, Budget *Allowance) {
  constexpr int64_t PerLaunch = 2000;
  Budget Account(0, Allowance);
  Analysis Result;
  Result.Stores.resize(Code.Accesses.size());
  Result.Races.resize(Code.Accesses.size());
  if (Code.Incomplete) {
    worsenAll(Result, Code.Incomplete);
    return Result;
  }
  // Launches that no run reaches say nothing of the kernel.
  Rewriter Simplify(Pool, Rewriter::Simplify);
  if (llvm::all_of(Launches, [&](const Launch *Host) {
        return Simplify(Host->Condition)->is(0);
      }))
    Launches = {};
  std::set<std::vector<Term>> Seen;
  uint32_t Pinned = Launches.empty() ? 0 : trait::Coordinates;
  for (size_t Index = 0; Index < std::max<size_t>(Launches.size(), 1);
       ++Index) {
    const Launch *Host = Launches.empty() ? nullptr : Launches[Index];
    if (Allowance && Index > 0 &&
        (Allowance->grant(PerLaunch), Allowance->spent())) {
      worsenAll(Result, AllowanceSpent);
      Pinned = 0;
      break;
    }
    Result.Examined = Index + 1;
    CheckContext Case(Pool, Code, Host, Options, Account, Result);
    if (llvm::any_of(Case.Bound.conditions(),
                     [](Term T) { return T->is(0); }) ||
        (Launches.size() > 1 && !Seen.insert(signatureOf(Case.Bound)).second))
      continue;
    for (unsigned C = 0; Host && C < NumCoordinates; ++C)
      if (!Host->Extents[C]->is(1))
        Pinned &= ~trait::coordinate(C);

    size_t Earlier = Result.Faults.size();
#define DETECTOR(Function) Function(Case);
#include "checks/Checks.def"
    for (Fault &Found : llvm::drop_begin(Result.Faults, Earlier))
      Found.LaunchIndex = Host ? static_cast<int>(Index) : NoIndex;
  }
  if ((Pinned & Code.Reads) &&
      llvm::none_of(Result.Stores,
                    [](const Verdict &V) { return V.Kind == Grade::Faulty; })) {
    CheckContext Case(Pool, Code, Launches[0], Options, Account, Result);
    findLatentCollisions(Case, Pinned);
  }
  return Result;
}

} // namespace cuda_index
