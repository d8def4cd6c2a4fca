// Compares the engine, from source text to verdict, with running every thread.
// CUDA_INDEX_FUZZ_KERNELS and CUDA_INDEX_FUZZ_SEED make it a longer fuzz run.

#include "Setting.h"
#include "Trial.h"
#include "engine/Definitions.h"
#include "extract/Extractor.h"
#include "project/Resources.h"
#include "properties/Analyze.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/Tooling.h"
#include "gtest/gtest-spi.h"
#include "gtest/gtest.h"

namespace cuda_index::test {
namespace {

constexpr const char *Prelude = R"(
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#include <__clang_cuda_builtin_vars.h>
# 1 "cuda_runtime.h" 1 3
__attribute__((device)) int atomicAdd(int *, int);
__attribute__((device)) void __syncwarp(unsigned = ~0u);
struct dim3 { unsigned x, y, z; dim3(unsigned, unsigned = 1, unsigned = 1); };
enum cudaError {};
cudaError cudaMalloc(void **, unsigned long);
int cudaConfigureCall(dim3, dim3, unsigned long = 0, void * = 0);
int __cudaPushCallConfiguration(dim3, dim3, unsigned long = 0, void * = 0);
# 1 "generated.cu" 2
template <class T> __attribute__((device)) T smaller(T a, T b) { return b < a ? b : a; }
)";

void check(const Program &Code, const Listing &Printed, Extractor &Source,
           const clang::FunctionDecl *Function, Tally &Counts) {
  const Kernel &Summary = Source.summaryOf(Function);
  ASSERT_EQ(Summary.Incomplete, nullptr);
  std::vector<const Launch *> Launches;
  for (const auto &Found : Source.launchesOf(Function))
    Launches.push_back(&Found.Summary);
  ASSERT_EQ(Launches.size(), Code.Launches.size());

  Trial Case{Code, Source.pool(), Summary,
             analyze(Source.pool(), Summary, Launches, {}), Counts};
  const clang::SourceManager &Files =
      Function->getASTContext().getSourceManager();
  for (const Access &A : Summary.Accesses)
    Case.Statements.push_back(
        Printed.Lines[Files.getExpansionLineNumber(
                          Source.sites().stmt(A.Site)->getBeginLoc()) -
                      Files.getExpansionLineNumber(Function->getLocation())]);
  const std::vector<Sample> Runs = samplesOf(Code);
  checkExclusive(Case, Runs);
  checkInBounds(Case, Runs);
  checkCovered(Case, Runs);
  checkNoWrap(Case, Runs);
  for (const Fault &Found : Case.Result.Faults)
    if (Found.isReal())
      checkWitness(Case, Found);
}

/// For each program, the first verdict that its runs contradict, or nothing.
std::vector<std::string> complaintsOf(llvm::ArrayRef<Program> Programs,
                                      Tally &Counts) {
  std::vector<Listing> Listings;
  std::string Text = Prelude;
  for (auto [Index, Code] : llvm::enumerate(Programs))
    Text += Listings.emplace_back(print(Code, Index)).Text;
  std::unique_ptr<clang::ASTUnit> Unit =
      clang::tooling::buildASTFromCodeWithArgs(
          Text,
          {"-xcuda", "--cuda-host-only", "-nocudainc", "-nocudalib", "-w",
           "-resource-dir", clangResourceDirectory()},
          "generated.cu");
  if (!Unit || Unit->getDiagnostics().hasErrorOccurred())
    llvm::reportFatalInternalError("a generated program does not compile");
  Extractor Source(Unit->getASTContext(), definitionsIn(Unit->getASTContext()));
  std::vector<std::string> Complaints;
  for (auto [Code, Printed, Function] :
       llvm::zip_equal(Programs, Listings, Source.kernels())) {
    testing::TestPartResultArray Failures;
    const testing::ScopedFakeTestPartResultReporter Catch(&Failures);
    check(Code, Printed, Source, Function, Counts);
    Complaints.emplace_back(
        Failures.size() ? Failures.GetTestPartResult(0).message() : "");
  }
  return Complaints;
}

/// Fails the test, with as little of \p Code as still draws such a complaint.
void complain(uint64_t Seed, Program Code, std::string Complaint) {
  auto KindOf = [](llvm::StringRef Text) {
    return Text.substr(Text.find("wrong")).take_until([](char Next) {
      return Next == '(' || Next == ':';
    });
  };
  for (bool Shrank = !KindOf(Complaint).empty();
       std::exchange(Shrank, false);) {
    const std::vector<Program> Smaller = reductionsOf(Code);
    Tally Ignored;
    for (auto [Next, Own] : llvm::zip(Smaller, complaintsOf(Smaller, Ignored)))
      if (!Shrank && KindOf(Own) == KindOf(Complaint)) {
        Code = Next;
        Complaint = Own;
        Shrank = true;
      }
  }
  ADD_FAILURE() << Complaint << "\nreduced from seed " << Seed << ":\n"
                << print(Code, 0).Text;
}

TEST(BruteForce, AgreesWithProofsAndWitnesses) {
  constexpr unsigned BatchSize = 250;
  uint64_t Seed = setting("CUDA_INDEX_FUZZ_SEED", 0);
  const uint64_t Kernels = setting("CUDA_INDEX_FUZZ_KERNELS", 4000),
                 End = Seed + Kernels;
  Tally Counts;
  for (; Seed < End; Seed += BatchSize) {
    std::vector<Program> Programs;
    for (unsigned I = 0; I < BatchSize && Seed + I < End; ++I)
      Programs.push_back(generate(Seed + I));
    for (auto [Index, Complaint] :
         llvm::enumerate(complaintsOf(Programs, Counts)))
      if (!Complaint.empty())
        complain(Seed + Index, Programs[Index], Complaint);
  }
  for (const auto &[Name, Count] : Counts)
    llvm::outs() << Name << ": " << Count << "\n";

  // Agreement would be easy for an engine that said nothing.
  for (std::string Claim : {"unique", "race-free", "in bounds", "covered"}) {
    EXPECT_GT(Counts[Claim + ", proved"], Kernels / 10) << Claim;
    EXPECT_GT(Counts[Claim + ", holds if"], 0U) << Claim;
  }
  EXPECT_GT(Counts["no wrap, proved"], Kernels / 10);
  for (const char *Kind :
       {"ordered by a barrier", "witness of a collision", "witness of a race",
        "witness of a divergent barrier", "witness of an unwritten element",
        "witness of an overrun", "witness of a gap", "witness through an alias",
        "witness that chooses data"})
    EXPECT_GT(Counts[Kind], 0U) << Kind;
  EXPECT_LT(Counts["witnesses too large to run"],
            Counts["witnesses confirmed"] / 5);
  for (FaultKind Kind :
       {FaultKind::NonUnique, FaultKind::ThreadOnly, FaultKind::LatentCollision,
        FaultKind::OutOfBounds, FaultKind::SkippedElements,
        FaultKind::WrongStride, FaultKind::Overflow})
    EXPECT_GT(Counts[checkName(Kind).str()], 0U) << checkName(Kind).str();
}

} // namespace
} // namespace cuda_index::test
