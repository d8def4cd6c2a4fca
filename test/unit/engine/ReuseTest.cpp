#include "engine/Engine.h"
#include "engine/QuietKernels.h"
#include "project/Resources.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/TimeProfiler.h"
#include <gtest/gtest.h>

using namespace llvm;

namespace cuda_index {
namespace {

/// Each kernel is right, and one small edit from wrong.
constexpr StringLiteral Source = R"(
#define STEP 32
#define CALL(name) name##_start()
constexpr int Width = 32;
struct Tile { __device__ int size() const { return 32; } };
__constant__ int Pitch, Unused;
__device__ int inner() { return blockIdx.x * 32; }
__device__ int outer() { return inner(); }
__device__ int pasted_start() { return 32 * blockIdx.x; }
__device__ int given() { return blockIdx.x << 5; }
__device__ int chosen(long) { return 32; }
constexpr int folded() { return 16 + 16; }
// Room for more.
#define FILL(start) p[start + threadIdx.x] = threadIdx.x
__global__ void own(int *p) { FILL(blockIdx.x * blockDim.x); }
__global__ void callee(int *p) { FILL(outer()); }
__global__ void macro(int *p) { FILL(blockIdx.x * STEP); }
__global__ void constant(int *p) { FILL(blockIdx.x * Width); }
__global__ void method(int *p) { FILL(blockIdx.x * Tile().size()); }
__global__ void paste(int *p) { FILL(CALL(pasted)); }
__global__ void overload(int *p) { FILL(blockIdx.x * chosen(1)); }
__global__ void fold(int *p) { enum { N = folded() }; FILL(blockIdx.x * N); }
__global__ void argument(int *p, int n) { FILL(blockIdx.x * n); }
__global__ void symbol(int *p) { FILL(blockIdx.x * Unused); }
template <int (*F)()> __global__ void pointer(int *p) { FILL(F()); }
template <class F> __global__ void lambda(int *p, F f) { FILL(f(blockIdx.x)); }
void launch(int *p) {
#define LATE 32
  own<<<4, 32>>>(p);
  callee<<<4, 32>>>(p);
  macro<<<4, 32>>>(p);
  constant<<<4, 32>>>(p);
  method<<<4, 32>>>(p);
  paste<<<4, 32>>>(p);
  overload<<<4, 32>>>(p);
  fold<<<4, 32>>>(p);
  argument<<<4, 32>>>(p, 32);
  pointer<given><<<4, 32>>>(p);
}
void launchSymbol(int *p) {
  int half = 16;
  cudaMemcpyToSymbol(Pitch, &half, sizeof half);
  symbol<<<4, 32>>>(p);
}
void launchLambda(int *p) {
  lambda<<<4, 32>>>(p, [] __device__(int block) { return block * 32; });
}
__global__ void late(int *p) { FILL(blockIdx.x * LATE); }
void launchLate(int *p) { late<<<4, 32>>>(p); }
)";
constexpr size_t AllKernels = 13;

std::string replaced(StringRef Text, StringRef Old, StringRef New) {
  EXPECT_EQ(Text.count(Old), 1U) << Old.str();
  auto [Before, After] = Text.split(Old);
  return (Before + New + After).str();
}

std::vector<std::string> wordsOf(const std::vector<Finding> &Findings) {
  std::vector<std::string> Words;
  for (const Finding &Found : Findings) {
    Words.push_back(Found.Message);
    for (const Note &Detail : Found.Notes)
      Words.back() += "; " + Detail.Text;
    for (const Fix &Candidate : Found.Fixes)
      Words.back() += "; " + Candidate.Description;
  }
  return Words;
}

class Reuse : public testing::Test {
protected:
  /// Returns the number of findings, which must be those of a fresh engine.
  size_t show(StringRef Text) {
    std::unique_ptr<clang::ASTUnit> Unit =
        clang::tooling::buildASTFromCodeWithArgs(
            Text,
            {"-xcuda", "--cuda-host-only", "-nocudainc", "-nocudalib", "-w",
             "--cuda-path=" + bundledHeaders(),
             "-isystem" + bundledHeaders() + "/fallback",
             "--include=cuda_runtime.h", "-resource-dir",
             clangResourceDirectory()},
            "edited.cu");
    EXPECT_FALSE(Unit->getDiagnostics().hasErrorOccurred());
    clang::ASTContext &Context = Unit->getASTContext();
    timeTraceProfilerInitialize(/*TimeTraceGranularity=*/0, "test");
    std::vector<Finding> Found =
        Engine(Context, Options).findings(Known, Preamble);
    SmallString<0> Trace;
    raw_svector_ostream Out(Trace);
    timeTraceProfilerWrite(Out);
    timeTraceProfilerCleanup();
    Analysed = Trace.count("\"AnalyzeKernel\"");
    EXPECT_EQ(wordsOf(Found), wordsOf(Engine(Context, Options).findings()));
    return Found.size();
  }

  QuietKernels Known;
  AnalysisOptions Options;
  uint64_t Preamble = 1;
  size_t Analysed = 0;
};

TEST_F(Reuse, SeesEachEditThatBringsAFault) {
  ASSERT_EQ(show(Source), 0U);
  for (auto [Old, New] : std::initializer_list<std::pair<StringRef, StringRef>>{
           {"blockIdx.x * blockDim.x", "blockIdx.x"},
           {"blockIdx.x * 32", "blockIdx.x * 16"},
           {"STEP 32", "STEP 16"},
           {"Width = 32", "Width = 16"},
           {"const { return 32", "const { return 16"},
           {"32 * blockIdx.x", "16 * blockIdx.x"},
           {"// Room for more.", "__device__ int chosen(int) { return 16; }"},
           {"16 + 16", "8 + 8"},
           {"<< 5", "<< 4"},
           {"block * 32", "block * 16"},
           {"LATE 32", "LATE 16"},
           {"macro<<<4, 32", "macro<<<4, 64"},
           {"(p, 32)", "(p, 16)"},
           {"Symbol(Pitch", "Symbol(Unused"}}) {
    SCOPED_TRACE(New.str());
    std::string Faulty = replaced(Source, Old, New);
    EXPECT_EQ(show(Faulty), 1U);
    EXPECT_EQ(show(Faulty), 1U);
  }
}

TEST_F(Reuse, AnalysesOnlyWhatAnEditReaches) {
  show(Source);
  EXPECT_EQ(Analysed, AllKernels);
  for (auto [Old, New, Expected] :
       std::initializer_list<std::tuple<StringRef, StringRef, size_t>>{
           {"// Room for more.", "/* A comment. */", 0},
           {"__global__ void late", "\n\n__global__ void late", 0},
           {"// Room for more.", "__device__ int added() { return 1; }", 0},
           {"int half = 16;", "int half = 16, other = 2;", 0},
           {"FILL(outer());", "FILL(outer() + 1);", 1},
           {"return inner();", "return inner() + 1;", 1},
           {"own<<<4", "own<<<8", 1},
           {"STEP 32", "STEP (32)", AllKernels}}) {
    show(replaced(Source, Old, New));
    EXPECT_EQ(Analysed, Expected) << New.str();
  }
}

TEST_F(Reuse, StartsAnewWithAnotherPreambleOrOption) {
  show(Source);
  ++Preamble;
  show(Source);
  EXPECT_EQ(Analysed, AllKernels);
  Options.Strict.set();
  show(Source);
  EXPECT_EQ(Analysed, AllKernels);
}

TEST_F(Reuse, FollowsALineNumber) {
  constexpr StringLiteral Text = R"(// A line.
    __global__ void k(int *p) { p[blockIdx.x * __LINE__ * 16 + threadIdx.x] = threadIdx.x; }
    void launch(int *p) { k<<<4, 32>>>(p); })";
  EXPECT_EQ(show(Text), 0U);
  EXPECT_EQ(show(replaced(Text, "// A line.\n", "")), 1U);
}

TEST_F(Reuse, KeepsAFaultThatAnotherKernelReported) {
  constexpr StringLiteral Text = R"(
    __device__ void put(int *p) { p[blockIdx.x + threadIdx.x] = threadIdx.x; }
    __global__ void first(int *p) { put(p); }
    __global__ void second(int *q) { put(q); })";
  EXPECT_EQ(show(Text), 1U);
  EXPECT_EQ(show(replaced(Text, "put(p);", "")), 1U);
}

TEST(QuietKernels, ForgetsOldKeys) {
  constexpr size_t Many = 100'000;
  QuietKernels Known;
  for (size_t Key = 0; Key <= Many; ++Key)
    Known.add(Key);
  EXPECT_FALSE(Known.contains(0));
  EXPECT_TRUE(Known.contains(Many - 1000));
}

} // namespace
} // namespace cuda_index
