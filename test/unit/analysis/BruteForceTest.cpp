// Compares the engine, from source text to verdict, with running every thread.
// CUDA_INDEX_FUZZ_KERNELS and CUDA_INDEX_FUZZ_SEED make it a longer fuzz run.

#include "Program.h"
#include "checks/Analyze.h"
#include "engine/Definitions.h"
#include "extract/Extractor.h"
#include "extract/Syntax.h"
#include "project/Resources.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/Tooling.h"
#include "gtest/gtest.h"
#include <map>
#include <set>

namespace cuda_index::test {
namespace {

using Thread = std::array<int64_t, NumCoordinates>;

constexpr const char *Prelude = R"(
#define __global__ __attribute__((global))
#include <__clang_cuda_builtin_vars.h>
struct dim3 { unsigned x, y, z; dim3(unsigned, unsigned = 1, unsigned = 1); };
enum cudaError {};
cudaError cudaMalloc(void **, unsigned long);
int cudaConfigureCall(dim3, dim3, unsigned long = 0, void * = 0);
int __cudaPushCallConfiguration(dim3, dim3, unsigned long = 0, void * = 0);
template <class T> __attribute__((device)) T smaller(T a, T b) { return b < a ? b : a; }
)";

uint64_t setting(const char *Name, uint64_t Default) {
  const char *Text = std::getenv(Name);
  return Text ? std::stoull(Text) : Default;
}

/// False if there are too many threads, or one did not finish.
bool forEachThread(
    const Program &Code, const Sizes &Given,
    llvm::function_ref<void(const Thread &, const Execution &)> Visit) {
  constexpr double MaxThreads = 4096;
  double Threads = 1;
  for (int64_t Extent : Given.Extents)
    Threads *= static_cast<double>(Extent);
  Thread At{};
  for (bool More = Threads > 0; More;) {
    Execution Done = run(Code, Given, At);
    if (Threads > MaxThreads || !Done.Finished)
      return false;
    Visit(At, Done);
    More = llvm::any_of(llvm::seq(NumCoordinates), [&](unsigned C) {
      return (At[C] = (At[C] + 1) % Given.Extents[C]) != 0;
    });
  }
  return true;
}

/// Byte addresses wrap in 64 bits.
bool sameAddress(uint64_t Left, uint64_t Right) {
  return 4 * Left == 4 * Right;
}

bool sameBlock(const Thread &Left, const Thread &Right) {
  return std::equal(&Left[BlockX], Left.end(), &Right[BlockX]);
}

bool clash(const Thread &First, const Write &Mine, const Thread &Second,
           const Write &Theirs) {
  return First != Second && sameAddress(Mine.Element, Theirs.Element) &&
         (Mine.Barriers == Theirs.Barriers || !sameBlock(First, Second));
}

void listStores(const std::vector<Statement> &Body,
                std::vector<const Statement *> &Stores) {
  for (const Statement &S : Body) {
    if (S.Kind == Statement::Store)
      Stores.push_back(&S);
    listStores(S.Body, Stores);
    listStores(S.Else, Stores);
  }
}

class Trial {
public:
  Trial(const Program &Code, Extractor &Source,
        const clang::FunctionDecl *Function,
        std::map<std::string, unsigned> &Counts)
      : Code(Code), Source(Source), Pool(Source.pool()), Function(Function),
        Summary(Source.summaryOf(Function)), Counts(Counts) {}

  void check() {
    ASSERT_EQ(Source.launchesOf(Function).size(), 1U);
    ASSERT_EQ(Summary.Incomplete, nullptr);
    const Launch *Start = &Source.launchesOf(Function)[0].Summary;
    Analysis Result = analyze(Pool, Summary, Start, {});
    checkProofs(Result);
    for (const Fault &Found : Result.Faults)
      if (Found.isReal())
        checkWitness(Found);
  }

private:
  /// The stores that the engine proved, or took never to run.
  llvm::SmallPtrSet<const Statement *, 8> provedStores(const Analysis &Result) {
    std::vector<const Statement *> Stores;
    listStores(Code.Body, Stores);
    llvm::SmallPtrSet<const Statement *, 8> Proved(Stores.begin(),
                                                   Stores.end());
    size_t Next = 0;
    forEachStmt(Function->getBody(), [&](const clang::Stmt *Node) {
      const auto *Update = llvm::dyn_cast<clang::CompoundAssignOperator>(Node);
      if (!Update || !llvm::isa<clang::ArraySubscriptExpr>(Update->getLHS()))
        return true;
      for (auto [A, Own] : llvm::zip(Summary.Accesses, Result.Stores))
        if (Source.sites().stmt(A.Site) == Node && Own.Kind != Grade::Proved)
          Proved.erase(Stores[Next]);
      ++Next;
      return false;
    });
    Counts["stores"] += Stores.size();
    Counts["proved"] += Proved.size();
    return Proved;
  }

  void checkProofs(const Analysis &Result) {
    llvm::SmallPtrSet<const Statement *, 8> Proved = provedStores(Result);
    for (std::pair Size : {std::pair(7, 3), {2, 5}, {8, 8}, {1, 1}, {4, 2}}) {
      int SizeN = Size.first, SizeM = Size.second;
      if (Proved.empty())
        return;
      std::multimap<int64_t, std::pair<Thread, Write>> Earlier;
      forEachThread(
          Code, sizesOf(Code, SizeN, SizeM),
          [&](const Thread &At, const Execution &Done) {
            for (const Write &Mine : Done.Writes) {
              auto [First, Last] = Earlier.equal_range(Mine.Element);
              for (const auto &[Element, Other] : llvm::make_range(First, Last))
                if (clash(At, Mine, Other.first, Other.second) &&
                    (Proved.erase(Mine.Store) ||
                     Proved.erase(Other.second.Store)))
                  ADD_FAILURE() << "wrong proof: element " << Element
                                << " with n = " << SizeN << ", m = " << SizeM;
              if (std::distance(First, Last) < 16)
                Earlier.emplace(Mine.Element, std::pair(At, Mine));
            }
          });
      if (Code.IsFixed)
        return;
    }
  }

  Thread threadOf(const Valuation &Values) const {
    Thread At{};
    for (unsigned C = 0; C < NumCoordinates; ++C)
      At[C] = Values.lookup(Pool.coordinate(C));
    return At;
  }

  Sizes sizesIn(const Fault &Found) const {
    std::map<std::string, int64_t> Named;
    for (auto [Input, Value] : Found.First)
      Named[Pool.info(Input).Name] = Value;
    Sizes Given = sizesOf(Code, Named["n"], Named["m"]);
    if (!Found.is(FaultKind::LatentCollision) &&
        !Found.is(FaultKind::WrongStride)) {
      EXPECT_EQ(Given.Extents, Found.Extents);
    }
    Given.Extents = Found.Extents;
    return Given;
  }

  void checkWitness(const Fault &Found) {
    SCOPED_TRACE(checkName(Found.Kinds[0]).str());
    Sizes Given = sizesIn(Found);
    Thread First = threadOf(Found.First), Second = threadOf(Found.Second);
    if (Found.Effect == Harm::Refusal) {
      EXPECT_TRUE(llvm::any_of(Given.Extents, [](int64_t Extent) {
        return Extent == 0 || Extent > 1024;
      }));
      return;
    }
    Execution Mine = run(Code, Given, First), Theirs = run(Code, Given, Second);
    if (!Mine.Finished || !Theirs.Finished)
      return;
    auto Writes = [](const Execution &Done, int64_t Element) {
      return llvm::any_of(Done.Writes, [&](const Write &W) {
        return sameAddress(W.Element, Element);
      });
    };
    bool IsPhantom = Found.Effect == Harm::Gap;
    for (unsigned C = 0; C < NumCoordinates && !IsPhantom; ++C)
      EXPECT_LT(std::max(First[C], Second[C]), Given.Extents[C]);

    switch (Found.Effect) {
    case Harm::Collision:
      EXPECT_TRUE(llvm::any_of(Mine.Writes, [&](const Write &A) {
        return sameAddress(A.Element, Found.Byte / 4) &&
               llvm::any_of(Theirs.Writes, [&](const Write &B) {
                 return clash(First, A, Second, B);
               });
      }));
      break;
    case Harm::Overrun:
      EXPECT_TRUE(Writes(Mine, Found.Byte / 4));
      EXPECT_TRUE(Found.Byte < 0 || Found.Byte / 4 >= Code.Elements);
      break;
    case Harm::Gap: {
      // Something that the thread beyond the launch would write stays
      // unwritten.
      std::set<int64_t> Missed;
      for (const Write &W : Mine.Writes)
        Missed.insert(W.Element);
      if (!Found.Root && First != Thread() &&
          forEachThread(Code, Given,
                        [&](const Thread &, const Execution &Done) {
                          for (const Write &W : Done.Writes)
                            Missed.erase(W.Element);
                        })) {
        EXPECT_FALSE(Missed.empty());
      }
      break;
    }
    case Harm::Repetition:
      EXPECT_NE(First, Second);
      if (Found.is(FaultKind::WrongStride)) {
        EXPECT_NE(llvm::find_if(Mine.Visits,
                                [&](int64_t Value) {
                                  return llvm::is_contained(Theirs.Visits,
                                                            Value);
                                }),
                  Mine.Visits.end());
      }
      break;
    case Harm::Wrapping: {
      Execution Meant = run(Code, Given, First, true);
      EXPECT_TRUE(!Meant.Finished ||
                  !llvm::equal(Mine.Writes, Meant.Writes,
                               [](const Write &A, const Write &B) {
                                 return A.Element == B.Element;
                               }));
      break;
    }
    case Harm::Surplus:
      EXPECT_FALSE(Mine.Writes.empty());
      break;
    default:
      return;
    }
    ++Counts[checkName(Found.Kinds[0]).str()];
  }

  const Program &Code;
  Extractor &Source;
  TermPool &Pool;
  const clang::FunctionDecl *Function;
  const Kernel &Summary;
  std::map<std::string, unsigned> &Counts;
};

TEST(BruteForce, AgreesWithProofsAndWitnesses) {
  constexpr unsigned BatchSize = 250;
  uint64_t Seed = setting("CUDA_INDEX_FUZZ_SEED", 0);
  uint64_t End = Seed + setting("CUDA_INDEX_FUZZ_KERNELS", 4000);
  std::map<std::string, unsigned> Counts;
  for (; Seed < End; Seed += BatchSize) {
    std::vector<Program> Programs;
    std::string Text = Prelude;
    for (unsigned I = 0; I < BatchSize; ++I)
      Text += print(Programs.emplace_back(generate(Seed + I)), I);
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
                   print(Code, 0));
      Trial(Code, Source, Source.kernels()[Index], Counts).check();
    }
  }
  // Agreement would be easy for an engine that said nothing.
  EXPECT_GT(Counts["proved"], Counts["stores"] / 5);
  for (FaultKind Kind :
       {FaultKind::NonUnique, FaultKind::ThreadOnly, FaultKind::LatentCollision,
        FaultKind::OutOfBounds, FaultKind::SkippedElements,
        FaultKind::WrongStride, FaultKind::Overflow})
    EXPECT_GT(Counts[checkName(Kind).str()], 0U) << checkName(Kind).str();
  for (const auto &[Name, Count] : Counts)
    llvm::outs() << Name << ": " << Count << "\n";
}

} // namespace
} // namespace cuda_index::test
