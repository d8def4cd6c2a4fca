#include "runtime/Capture.h"
#include "ModelGpu.h"
#include "runtime/PortableName.h"
#include "runtime/Program.h"
#include "runtime/RealTrials.h"
#include "runtime/Region.h"
#include "runtime/WatchedBlocks.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "gtest/gtest.h"

using namespace cuda_index::harness;
using namespace llvm;

namespace {

constexpr uint64_t A = 0x7F0000000000, B = A + 512, C = A + 4096;

template <typename... Numbers> std::string bytes(Numbers... Values) {
  return (std::string(reinterpret_cast<const char *>(&Values), sizeof Values) +
          ...);
}

struct Capturing : testing::Test, ProgramMemory {
  std::map<uint64_t, std::string> Allocations{{A, std::string(512, 'a')},
                                              {B, std::string(400, 'b')},
                                              {C, std::string(40, 'c')}};
  KernelModule Module = ModelThread::module();
  SmallString<128> Folder;

  Capturing() {
    std::ignore = sys::fs::createUniqueDirectory("capture", Folder);
  }
  ~Capturing() override { std::ignore = sys::fs::remove_directories(Folder); }

  std::optional<Allocation> allocationAt(uint64_t Address) override {
    for (const auto &[Start, Data] : Allocations)
      if (Address - Start < Data.size())
        return Allocation{Start, Data.size()};
    return std::nullopt;
  }
  std::optional<Allocation> variable(StringRef Name) override {
    return Name == "table" ? allocationAt(C) : std::nullopt;
  }
  Error read(uint64_t Address, MutableArrayRef<char> To) override {
    const uint64_t Start = allocationAt(Address)->Start;
    Allocations[Start].copy(To.data(), To.size(), Address - Start);
    return Error::success();
  }

  Expected<Launch> capture(uint64_t In, uint64_t Out, int32_t N) {
    Launch Shape;
    Shape.Grid = {N / 16, 1, 1};
    Shape.Block = {16, 1, 1};
    if (Error Failure = readArguments(Module, {bytes(In), bytes(Out), bytes(N)},
                                      *this, Shape))
      return Failure;
    if (Error Failure =
            copyMemory(Module, *this, (Folder + "/copy").str(), Shape))
      return Failure;
    return Shape;
  }
};

TEST_F(Capturing, CopiesEachAllocationWithItsSize) {
  const Launch Shape = cantFail(capture(A, B + 40, -7));
  ASSERT_EQ(Shape.Buffers.size(), 2U);
  EXPECT_EQ(Shape.Buffers[1].Where.Name, "(out - 10)");
  EXPECT_EQ(Shape.Buffers[1].Bytes, 400U);
  EXPECT_EQ(Shape.Scalars.at(0).Text, "-7");
  EXPECT_EQ((*MemoryBuffer::getFile(Shape.Real->Copies[1].File))->getBuffer(),
            Allocations[B]);
  EXPECT_EQ(printLaunch(cantFail(parseLaunch(printLaunch(Shape)))),
            printLaunch(Shape));
}

TEST_F(Capturing, PointersIntoOneAllocationShareABuffer) {
  EXPECT_EQ(cantFail(capture(A + 8, A, 1)).Buffers.size(), 1U);
}

TEST_F(Capturing, AnEndPointerStaysWithItsStart) {
  Module.Fields[0].Accessed = false;
  const Launch Shape = cantFail(capture(A + 512, A, 1));
  ASSERT_EQ(Shape.Buffers.size(), 1U);
  EXPECT_EQ(Shape.Real->Pointers.back().Offset, 512U);
}

TEST_F(Capturing, FollowsAndRelocatesATableOnlyByItsType) {
  Allocations[C] = bytes(B + 4, uint64_t{5}, A);
  EXPECT_EQ(cantFail(capture(C, 0, 1)).Buffers.size(), 1U);
  Module.Fields[0].Depth = 1;
  const Launch Shape = cantFail(capture(C, 0, 1));
  ASSERT_EQ(Shape.Buffers.size(), 3U);
  std::vector<SiteRecord> Records(Module.Sites.size());
  std::vector<uint64_t> Table{B + 4, 5, A};
  relocate(Table, *Shape.Real, regionsOf(Module, Shape, Records));
  EXPECT_EQ(Table,
            (std::vector<uint64_t>{taggedAddress(1) + 4, 5, taggedAddress(2)}));
}

TEST_F(Capturing, NamesWhatTheProgramLacks) {
  Module.Variables = {{"table", "symbol", 44, 4, "table"}};
  EXPECT_EQ(toString(capture(A, B, 1).takeError()),
            "the program has no variable 'table' of 44 bytes; was it built "
            "from this source?");
  Module.ParameterBytes[2] = 8;
  EXPECT_TRUE(StringRef(toString(capture(A, B, 1).takeError()))
                  .contains("other parameters"));
}

TEST_F(Capturing, LaunchesDifferByNumbersAndSizesOnly) {
  const std::string First = identityOf(cantFail(capture(A, B, 32)));
  Allocations[C] = Allocations[A];
  EXPECT_EQ(identityOf(cantFail(capture(C, B, 32))), First);
  EXPECT_NE(identityOf(cantFail(capture(A, B, 33))), First);
  EXPECT_NE(identityOf(cantFail(capture(B, A, 32))), First);
}

TEST_F(Capturing, TheJournalKeepsDistinctLaunchesUpToTheLimit) {
  Job Task;
  Task.Modules = {0};
  const WatchList Wanted({{Module}, {Task, Task}});
  ASSERT_EQ(Wanted.Kernels.Modules.size(), 1U);
  EXPECT_TRUE(StringRef(Wanted.readJournal("", 2).Unwatched)
                  .contains("never starts CUDA, or it drops CUDA_INJECTION64"));
  std::string Text = printEvent({}) + "\n";
  for (const int32_t N : {16, 16, 32, 48})
    Text +=
        printEvent({Event::Kind::Launched, 0, "", cantFail(capture(A, B, N))}) +
        "\n";
  const ProgramRun Seen = Wanted.readJournal(Text + "{\"cut\": ", 2);
  EXPECT_EQ(Seen.Unwatched, "");
  EXPECT_EQ(Seen.Kernels.at(0).Copied.at(1).Grid[0], 2);
  EXPECT_EQ(Seen.Kernels.at(0).Skipped, std::set{pastLimit(2)});
}

TEST_F(Capturing, AKernelWithANamesakeGetsNoRealLaunch) {
  Job Task;
  Task.Modules = {0};
  Module.HasNamesake = true;
  const std::string Text =
      printEvent({Event::Kind::Launched, 0, "", cantFail(capture(A, B, 16))});
  const ProgramRun Seen = WatchList({{Module}, {Task}}).readJournal(Text, 2);
  EXPECT_TRUE(Seen.Kernels.at(0).Copied.empty());
  EXPECT_TRUE(StringRef(Seen.Kernels.at(0).Failure).contains("the same name"));
}

TEST_F(Capturing, IdleInstantiationsBecomeANote) {
  std::vector<Job> Jobs(3);
  ProgramRun Seen;
  for (auto [Index, Task] : enumerate(Jobs)) {
    Task.Kernel = "k<" + std::to_string(Index) + ">";
    Task.Location = Index == 2 ? "other" : "same";
    Task.Modules = {Index};
    Seen.Kernels[Index].Copied.resize(Index == 1 ? 1 : 0);
  }
  dropIdleInstantiations(Jobs, Seen);
  ASSERT_EQ(Jobs.size(), 2U);
  EXPECT_EQ(Jobs[0].Kernel, "k<1>");
  EXPECT_EQ(Seen.Kernels[1].Skipped,
            std::set<std::string>{"'k<0>', which is never launched"});
}

/// `k<<<(n + Added) / 16, 16>>>(in, out, n)`, or with another name for the
/// size.
void launchWith(KernelModule &Module, int64_t Added, StringRef Size = "n") {
  Module.Arithmetic = {{"input n", 32},
                       {"constant", 32, true, 0},
                       {"constant", 32, true, 1},
                       {"constant", 32, true, 16},
                       {("input " + Size).str(), 32},
                       {"constant", 32, true, Added},
                       {"add", 32, true, 0, {4, 5}},
                       {"div", 32, true, 0, {6, 3}}};
  Module.HostLaunches = {{{3, 2, 2, 7, 2, 2, 1}, {{{"", false, 2, 0}, {0}}}}};
}

struct Adapting : Capturing {
  Expected<std::vector<Trial>> trials(const KernelModule &Fixed) {
    Job Task;
    Task.Fix = "fix";
    Task.Modules = {0, 1};
    Task.Sizes = {{"out", 90}};
    return realTrials({{Module, Fixed}, {}}, Task, {0, 1},
                      cantFail(capture(A, B, 100)), 0);
  }
};

TEST_F(Adapting, AFixToTheGridUsesTheRealSize) {
  KernelModule Fixed = Module;
  launchWith(Module, 0);
  launchWith(Fixed, 15);
  const Trial Only = cantFail(trials(Fixed)).at(0);
  EXPECT_EQ(Only.Before.Grid[0], 6);
  EXPECT_EQ(Only.After->Grid[0], 7);
  EXPECT_EQ(Only.After->Buffers[1].Bytes, 360U);
}

TEST_F(Adapting, ASizeThatNoArgumentTellsIsRefused) {
  KernelModule Fixed = Module;
  launchWith(Module, 0, "rows");
  launchWith(Fixed, 15, "rows");
  EXPECT_TRUE(StringRef(toString(trials(Fixed).takeError()))
                  .contains("arguments do not tell"));
}

TEST_F(Adapting, AWidenedParameterKeepsItsValue) {
  KernelModule Fixed = Module;
  Fixed.ParameterBytes[2] = Fixed.Fields[2].Bytes = 8;
  const Scalar N = cantFail(trials(Fixed)).at(0).After->Scalars.at(0);
  EXPECT_EQ(std::pair(N.Bytes, N.Bits), std::pair(uint64_t{8}, uint64_t{100}));
}

/// Adds that `in` is an allocation of \p Bytes.
void allocate(KernelModule &Module, int64_t Bytes) {
  launchWith(Module, 0);
  const uint64_t Length = Module.Arithmetic.size();
  Module.Arithmetic.push_back({"constant", 64, true, Bytes});
  Module.HostLaunches[0].Arguments.push_back(
      {{"", false, 0, 0}, {1, 1, Length}});
}

TEST_F(Adapting, OnlyAnAllocatorsRoundingIsCutOff) {
  allocate(Module, 400);
  EXPECT_EQ(cantFail(trials(Module)).at(0).Before.Buffers[0].Bytes, 400U);
  Allocations[A].resize(500);
  EXPECT_EQ(cantFail(trials(Module)).at(0).Before.Buffers[0].Bytes, 500U);
}

TEST_F(Adapting, AFixToAnAllocationResizesTheCopy) {
  KernelModule Fixed = Module;
  allocate(Module, 512);
  allocate(Fixed, 2048);
  const Trial Only = cantFail(trials(Fixed)).at(0);
  EXPECT_EQ(Only.Before.Buffers[0].Bytes, 512U);
  EXPECT_EQ(Only.After->Buffers[0].Bytes, 2048U);
  // The source then does not tell which allocation the real one is.
  Allocations[A].resize(500);
  EXPECT_TRUE(StringRef(toString(trials(Fixed).takeError()))
                  .contains("it changes 'in'"));
}

TEST(PortableName, IsTheSameForClangAndNvcc) {
  EXPECT_EQ(portableName("_ZL1kPi"), "k(int*)");
  EXPECT_EQ(portableName("_ZN12_GLOBAL__N_11kIfEEvPT_"), "k<float>(float*)");
  EXPECT_EQ(portableName("_ZN34_INTERNAL_22138c6d_6_run_cu__Z2idv36_GLOBAL__N__"
                         "22138c6d_6_run_cu__Z2idv5picksE"),
            "picks");
  EXPECT_EQ(
      portableName("_Z1kN6thrust23THRUST_300001_SM_900_NS10device_ptrIiEE"),
      "k(thrust::device_ptr<int>)");
}

TEST(PortableName, OnlyATemplateOrACNameMatchesWithoutItsParameters) {
  EXPECT_TRUE(mayBeSameKernel("k<f(int)>(void (*)(int))", "k<f(int)>(T)"));
  EXPECT_TRUE(mayBeSameKernel("k", "k(int*)"));
  EXPECT_FALSE(mayBeSameKernel("k(float*)", "k(int*)"));
  EXPECT_FALSE(mayBeSameKernel("k<int>(int*)", "k<float>(float*)"));
}

TEST(WatchedBlocks, EachKindOfBlockGetsOne) {
  EXPECT_EQ(sampleBlocks({100, 1, 1}), (std::vector<uint32_t>{0, 50, 99}));
  EXPECT_EQ(sampleBlocks({5, 5, 1}).size(), 25U);
  EXPECT_EQ(blocksUnlikeWatched({{7}, {~0U}, {7, 1}, {~0U}, {8}}),
            (std::vector<uint32_t>{1, 4}));
}

} // namespace
