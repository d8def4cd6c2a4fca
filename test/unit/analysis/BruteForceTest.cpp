// Compares the engine, from source text to verdict, with running every thread.
// CUDA_INDEX_FUZZ_KERNELS and CUDA_INDEX_FUZZ_SEED make it a longer fuzz run.

#include "Trial.h"
#include "engine/Definitions.h"
#include "extract/Extractor.h"
#include "project/Resources.h"
#include "properties/Analyze.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/Tooling.h"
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

uint64_t setting(const char *Name, uint64_t Default) {
  const char *Text = std::getenv(Name);
  return Text ? std::stoull(Text) : Default;
}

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
  checkProofs(Case);
  for (const Fault &Found : Case.Result.Faults)
    if (Found.isReal())
      checkWitness(Case, Found);
}

TEST(BruteForce, AgreesWithProofsAndWitnesses) {
  constexpr unsigned BatchSize = 250;
  uint64_t Seed = setting("CUDA_INDEX_FUZZ_SEED", 0);
  uint64_t End = Seed + setting("CUDA_INDEX_FUZZ_KERNELS", 4000);
  Tally Counts;
  for (; Seed < End; Seed += BatchSize) {
    std::vector<Program> Programs;
    std::vector<Listing> Listings;
    Programs.reserve(BatchSize);
    std::string Text = Prelude;
    for (unsigned I = 0; I < BatchSize && Seed + I < End; ++I) {
      Programs.push_back(generate(Seed + I));
      Text += Listings.emplace_back(print(Programs.back(), I)).Text;
    }
    std::unique_ptr<clang::ASTUnit> Unit =
        clang::tooling::buildASTFromCodeWithArgs(
            Text,
            {"-xcuda", "--cuda-host-only", "-nocudainc", "-nocudalib", "-w",
             "-resource-dir", clangResourceDirectory()},
            "generated.cu");
    ASSERT_TRUE(Unit && !Unit->getDiagnostics().hasErrorOccurred());
    Extractor Source(Unit->getASTContext(),
                     definitionsIn(Unit->getASTContext()));
    ASSERT_EQ(Source.kernels().size(), Programs.size());
    for (auto [Index, Code] : llvm::enumerate(Programs)) {
      SCOPED_TRACE("seed " + std::to_string(Seed + Index) + "\n" +
                   Listings[Index].Text);
      check(Code, Listings[Index], Source, Source.kernels()[Index], Counts);
    }
  }
  for (const auto &[Name, Count] : Counts)
    llvm::outs() << Name << ": " << Count << "\n";

  // Agreement would be easy for an engine that said nothing.
  for (std::string Claim : {"unique", "race-free"}) {
    EXPECT_GT(Counts[Claim + ", proved"], Counts[Claim + ", asked"] / 5);
    EXPECT_GT(Counts[Claim + ", holds if"], 0U) << Claim;
  }
  for (const char *Kind :
       {"ordered by a barrier", "witness of a collision", "witness of a race",
        "witness of a divergent barrier", "witness of an unwritten element"})
    EXPECT_GT(Counts[Kind], 0U) << Kind;
  for (FaultKind Kind :
       {FaultKind::NonUnique, FaultKind::ThreadOnly, FaultKind::LatentCollision,
        FaultKind::OutOfBounds, FaultKind::SkippedElements,
        FaultKind::WrongStride, FaultKind::Overflow})
    EXPECT_GT(Counts[checkName(Kind).str()], 0U) << checkName(Kind).str();
}

} // namespace
} // namespace cuda_index::test
