#include "verify/HostLaunches.h"
#include "engine/Definitions.h"
#include "extract/Extractor.h"
#include "runtime/HostArithmetic.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuda_index::harness {
namespace {

class Transcriber {
public:
  Transcriber(const TermPool &Pool, std::vector<Operation> &Steps)
      : Pool(Pool), Steps(Steps) {}

  uint64_t add(Term T);

private:
  const TermPool &Pool;
  std::vector<Operation> &Steps;
  llvm::DenseMap<Term, uint64_t> Positions;
  /// Unknowns are numbered as they are met, which a fix seldom changes.
  llvm::StringMap<int64_t> Namesakes;
  llvm::DenseMap<uint32_t, int64_t> Tags;
};

} // namespace

uint64_t Transcriber::add(Term T) {
  if (T && T->Kind == Op::Mark && !T->IsConstant)
    return add(T->operand(0));
  if (auto Found = Positions.find(T); Found != Positions.end())
    return Found->second;
  Operation Next{"nothing"};
  if (T) {
    Next = {operationName(T->IsConstant ? Op::Constant : T->Kind).str(),
            T->Type.Bits, T->Type.Signed};
    if (T->IsConstant) {
      Next.Value = T->Value;
    } else if (T->Kind == Op::Symbol) {
      Next.Name = (InputPrefix + Pool.info(T).Name).str();
      Next.Value = Namesakes[Next.Name]++;
    } else {
      for (const Term Operand : T->operands())
        Next.Operands.push_back(add(Operand));
    }
    if (Next.Name.empty()) {
      Next.Name = "opaque";
      Next.Value = Tags.try_emplace(T->Tag, Tags.size()).first->second;
    }
  }
  Steps.push_back(std::move(Next));
  return Positions[T] = Steps.size() - 1;
}

HostCode::HostCode(ASTContext &Context)
    : Source(std::make_unique<Extractor>(Context, definitionsIn(Context))) {}

HostCode::~HostCode() = default;

void HostCode::describeLaunches(const FunctionDecl &Kernel,
                                KernelModule &Into) {
  const ArrayRef<FoundLaunch> Launches = Source->launchesOf(&Kernel);
  Transcriber Steps(Source->pool(), Into.Arithmetic);
  Into.HostLaunches.resize(Launches.size());
  // Arguments come first, so that a fix to a shape does not renumber them.
  for (auto [Found, Own] : llvm::zip(Launches, Into.HostLaunches))
    for (const Argument &Passed : Found.Summary.Arguments) {
      if (Passed.Where.Parameter < 0)
        continue;
      HostArgument &Next = Own.Arguments.emplace_back();
      Next.Where = {"", false, static_cast<uint64_t>(Passed.Where.Parameter),
                    Passed.Where.Offset};
      Next.Operations = {Steps.add(Passed.Value), Steps.add(Passed.Offset),
                         Steps.add(Passed.Allocated)};
    }
  for (auto [Found, Own] : llvm::zip(Launches, Into.HostLaunches)) {
    for (const Term Extent : Found.Summary.Extents)
      Own.Shape.push_back(Steps.add(Extent));
    Own.Shape.push_back(Steps.add(Found.Summary.SharedBytes));
  }
}

std::optional<Dim3> HostCode::clusterOf(const FunctionDecl &Kernel,
                                        unsigned Launch) {
  const ArrayRef<FoundLaunch> Launches = Source->launchesOf(&Kernel);
  if (Launch >= Launches.size())
    return std::nullopt;
  Dim3 Cluster{};
  for (auto [Extent, Given] :
       llvm::zip(Cluster, Launches[Launch].Summary.ClusterShape)) {
    if (!Given || !Given->IsConstant)
      return std::nullopt;
    Extent = Given->Value;
  }
  return Cluster;
}

HostLimits HostCode::limitsOf(const FunctionDecl &Kernel, unsigned Launch) {
  const ArrayRef<FoundLaunch> Launches = Source->launchesOf(&Kernel);
  HostLimits Limits;
  if (Launch >= Launches.size())
    return Limits;
  const auto &Start = Launches[Launch].Summary;
  Limits.MayHaveLargeClusters = Start.MayHaveLargeClusters;
  if (Start.SharedOptIn && Start.SharedOptIn->IsConstant)
    Limits.SharedOptIn = Start.SharedOptIn->Value;
  return Limits;
}

} // namespace cuda_index::harness
