#include "ModelGpu.h"
#include "runtime/Program.h"
#include "runtime/Report.h"
#include "gtest/gtest.h"

using namespace cuda_index::harness;

namespace {

using Kernel = ModelThread::Kernel;
using Shape = std::function<std::pair<int64_t, int64_t>(int64_t N)>;

std::pair<int64_t, int64_t> roundedUp(int64_t N) { return {(N + 15) / 16, 16}; }
std::pair<int64_t, int64_t> roundedDown(int64_t N) { return {N / 16, 16}; }

/// `if (i < n) out[i] = in[i];`
Kernel copyAt(const std::function<int64_t(ModelThread &)> &Index,
              int64_t Slack = 0) {
  return [=](ModelThread &T) {
    if (const int64_t I = Index(T); I < T.N + Slack)
      T.store(I, T.load(I) + 1000 * T.id());
  };
}

const Kernel Right = copyAt(&ModelThread::id);
const Kernel Overlapping = copyAt([](auto &T) { return T.Block + T.Thread; });
const Kernel ThreadOnly = [](ModelThread &T) { T.store(T.Thread, T.Thread); };

class Judging : public testing::Test {
protected:
  Verdict judged(const Kernel &Before, const Kernel &After) {
    const Bundle Modules{{Module, Module}, {}};
    Task.Fix = After ? "fix" : "";
    Task.Modules =
        After ? std::vector<uint64_t>{0, 1} : std::vector<uint64_t>{0};
    Task.Trials.clear();
    for (const int64_t N : Sizes) {
      auto Launched = [&](uint64_t Index, const Shape &Host) {
        Launch Next = modelLaunch(Index, Host(N).first, Host(N).second, N,
                                  N * Room + Slack, Sized);
        Next.Based = Based;
        return Next;
      };
      Task.Trials.push_back({"n", Launched(0, HostBefore), std::nullopt});
      if (After)
        Task.Trials.back().After = Launched(1, HostAfter);
    }
    const auto Gpu = std::make_unique<ModelThread>();
    return judge(
        Modules, Task,
        [&](const Launch &L) {
          return Gpu->run(L, L.Module == 0 ? Before : After);
        },
        Program ? &*Program : nullptr);
  }

  /// Gives a command that makes one launch.
  KernelLaunches &runWith(int64_t N, llvm::StringRef Failure = "") {
    Launch Real = modelLaunch(0, HostBefore(N).first, HostBefore(N).second, N,
                              N + Slack, Sizing::Allocation);
    Real.Based = Basis::Real;
    Real.Real = {{"", "", ""}, {}, {{"in", 1}, {"out", 2}}};
    Program = ProgramRun{Failure.str(), "", {{0, {{Real}}}}};
    return Program->Kernels[0];
  }

  void expect(const Kernel &Before, const Kernel &After, Status Result,
              llvm::StringRef Reason) {
    const Verdict Got = judged(Before, After);
    EXPECT_EQ(Got.Result, Result) << Got.Reason;
    EXPECT_TRUE(llvm::StringRef(Got.Reason).contains(Reason)) << Got.Reason;
  }

  Job Task;
  Shape HostBefore = roundedUp, HostAfter = roundedUp;
  Sizing Sized = Sizing::Allocation;
  uint64_t Room = 1, Slack = 0;
  std::vector<int64_t> Sizes{100, 64};
  Basis Based = Basis::Stated;
  KernelModule Module = ModelThread::module();
  std::optional<ProgramRun> Program;
};

struct Collisions : Judging {
  Collisions() {
    Task.Claims.Collisions = true;
    Task.Focus = {{"k.cu", 3, 3, 3}};
  }
};

TEST_F(Collisions, NamesBothThreads) {
  expect(Overlapping, Right, Status::Verified,
         "k.cu:3: thread (0,0,0) of block (1,0,0) and thread (1,0,0) of block "
         "(0,0,0) store different values to 'out[1]'");
}

TEST_F(Collisions, RepeatedWorkIsEvidence) {
  expect(ThreadOnly, Right, Status::Verified, "store the same value");
}

TEST_F(Collisions, AnAtomicMendsASharedSlot) {
  Sized = Sizing::Measured;
  expect([](auto &T) { T.store(0, T.loadOutput(0) + 1); },
         [](auto &T) { T.add(0); }, Status::Verified, "out[0]");
}

TEST_F(Collisions, AnAtomicMustDoWhatOneThreadDid) {
  Sized = Sizing::Measured;
  expect([](auto &T) { T.store(0, T.loadOutput(0) + 1); },
         [](auto &T) { T.add(0, 2); }, Status::Inconclusive,
         "its first thread alone");
}

TEST_F(Collisions, OneBlockDoesNotStandForAll) {
  Sized = Sizing::Measured;
  auto Sum = [](int64_t Blocks) {
    return [=](ModelThread &T) {
      const int32_t Term = T.load(T.id());
      if (T.Thread == 0 && T.Block < Blocks)
        T.store(0, T.loadOutput(0) + Term);
    };
  };
  expect(Sum(99), Sum(1), Status::Inconclusive, "dropped instead of combined");
}

TEST_F(Collisions, BlocksMayStopRepeatingAnUpdate) {
  auto Update = [](bool Repeats) {
    return [=](ModelThread &T) {
      for (int64_t I = Repeats ? T.Thread : T.id(); I < T.N;
           I += T.Threads * (Repeats ? 1 : T.Blocks))
        T.store(I, T.loadOutput(I) + T.load(I));
    };
  };
  expect(Update(true), Update(false), Status::Verified, "different values");
}

TEST_F(Collisions, DeliberateGapsAreAllowed) {
  Room = 2;
  expect([](auto &T) { T.store(2 * T.Thread); },
         [](auto &T) {
           if (T.id() < T.N)
             T.store(2 * T.id());
         },
         Status::Verified, "different values");
}

TEST_F(Collisions, NeedsTheFaultToShow) {
  expect(Right, Right, Status::Inconclusive, "no fault shows");
}

TEST_F(Collisions, StillColliding) {
  expect(Overlapping, copyAt([](auto &T) { return T.Block * 15 + T.Thread; }),
         Status::Refuted, "different values");
  expect(Overlapping, ThreadOnly, Status::Refuted, "the same value");
  expect(
      Overlapping, [](auto &T) { T.store(T.id() / 2, 0); }, Status::Refuted,
      "the same value");
}

TEST_F(Collisions, NewOverrun) {
  expect(
      Overlapping, [](auto &T) { T.store(T.id()); }, Status::Refuted,
      "stores to 'out[100]', which runs past its 100 elements");
}

TEST_F(Collisions, GuardedSoThatNothingRuns) {
  expect(Overlapping, [](auto &) {}, Status::Refuted, "never runs");
}

TEST_F(Collisions, SkippingElements) {
  expect(Overlapping, copyAt([](auto &T) { return 2 * T.id(); }),
         Status::Inconclusive, "fewer stores run");
  expect(Overlapping, copyAt(&ModelThread::id, -1), Status::Inconclusive,
         "1 of the 100 elements of 'out' are never written");
  expect(ThreadOnly, copyAt([](auto &T) { return T.Block ? T.N : T.Thread; }),
         Status::Inconclusive, "84 of the 100 elements of 'out' are never");
}

TEST_F(Collisions, SpreadingOutInABufferOfUnknownSize) {
  Sized = Sizing::Measured;
  expect(
      ThreadOnly, [](auto &T) { T.store(2 * T.id()); }, Status::Inconclusive,
      "pass --size out=ELEMENTS");
}

TEST_F(Collisions, AnIndexFromArgumentsNeedsASize) {
  Sized = Sizing::Guards;
  expect(Overlapping, Right, Status::Verified, "different values");
  Module.Sites[1].SizeDependent = true;
  expect(Overlapping, Right, Status::Inconclusive, "pass --size out=ELEMENTS");
}

TEST_F(Collisions, AMadeUpLaunchShowsNothing) {
  Based = Basis::Assumed;
  expect(Overlapping, Right, Status::Inconclusive, "pass --grid and --block");
}

TEST_F(Collisions, TheFixMustKeepTheValues) {
  expect(
      Overlapping,
      [](auto &T) {
        if (T.id() < T.N)
          T.store(T.id(), 2 * T.load(T.id()));
      },
      Status::Inconclusive, "its first block alone), the original shows no");
}

TEST_F(Collisions, TheLoadsMustSpreadOutToo) {
  auto Copy = [](bool Stores, bool Loads) {
    return [=](ModelThread &T) {
      if (T.id() < T.N)
        T.store(Stores ? T.id() : T.Thread, T.load(Loads ? T.id() : T.Thread));
    };
  };
  expect(Copy(false, false), Copy(true, true), Status::Verified, "same value");
  expect(Copy(false, false), Copy(true, false), Status::Inconclusive,
         "still read again and again");
}

TEST_F(Collisions, RowsMustHaveThePitchOfTheAllocation) {
  Sizes = {64};
  auto Rows = [](int64_t Pitch) {
    return [=](ModelThread &T) { T.store(T.Block * Pitch + T.Thread); };
  };
  HostBefore = HostAfter = [](int64_t) { return std::pair(4, 12); };
  expect(Rows(1), Rows(16), Status::Verified, "different values");
  EXPECT_NE(judged(Rows(1), Rows(15)).Result, Status::Verified);
  EXPECT_NE(judged(Rows(1), Rows(12)).Result, Status::Verified);
}

TEST_F(Collisions, ResultsMustNotDependOnTheOrderOfBlocks) {
  expect(
      Overlapping,
      [](auto &T) {
        if (T.id() < T.N)
          T.store(T.id(), T.load(T.id()) + 1000 * T.Turn);
      },
      Status::Refuted, "change when the blocks run in another order");
}

TEST_F(Collisions, ABarrierDoesNotMendAnIndex) {
  expect(
      ThreadOnly,
      [](auto &T) {
        T.pass(Barrier::Handshake);
        T.store(T.Thread);
      },
      Status::Inconclusive, "only assumed to be ordered");
}

TEST_F(Collisions, NorDoesAnAtomic) {
  expect(
      ThreadOnly, [](auto &T) { T.add(T.Thread, T.Thread); },
      Status::Inconclusive, "again and again");
}

TEST_F(Collisions, AnotherLineMayKeepItsOwnWarning) {
  Room = 2;
  auto AndElsewhere = [](const Kernel &Main) {
    return [=](ModelThread &T) {
      Main(T);
      T.storeElsewhere(T.N);
    };
  };
  const Kernel Before = AndElsewhere(Overlapping), After = AndElsewhere(Right);
  expect(Before, After, Status::Inconclusive, "as before it, k.cu:9");
  expect(Overlapping, After, Status::Refuted, "k.cu:9");
  Task.OtherWarnings = true;
  expect(Before, After, Status::Verified, "k.cu:3");
}

TEST_F(Collisions, NewTrapsAndHangs) {
  expect(Overlapping, &ModelThread::trap, Status::Refuted, "traps");
  expect(Overlapping, &ModelThread::hang, Status::Inconclusive,
         "does not finish");
  expect(&ModelThread::trap, Right, Status::Inconclusive, "before the fix");
  EXPECT_EQ(judged(Overlapping, &ModelThread::hang).Trials.size(), 1U);
}

struct Bounds : Judging {
  Bounds() { Task.Claims.Bounds = true; }
  const Kernel OnePast = copyAt(&ModelThread::id, 1);
};

TEST_F(Bounds, OnlyTheExactGuardPasses) {
  expect(OnePast, Right, Status::Verified, "[100]', which runs past");
  expect(OnePast, OnePast, Status::Refuted, "runs past");
  expect(OnePast, copyAt(&ModelThread::id, -1), Status::Refuted,
         "'out[99]' was written before and is not now");
}

TEST_F(Bounds, AGuessedSizeShowsNoOverrun) {
  Sized = Sizing::Guards;
  expect(OnePast, Right, Status::Inconclusive, "pass --size in=ELEMENTS");
}

TEST_F(Bounds, AnOriginalThatFitsMustKeepItsStores) {
  Sizes = {100};
  Slack = 1;
  expect(OnePast, Right, Status::Refuted, "no longer writes 'out[100]'");
  Slack = 8;
  expect(OnePast, Right, Status::Inconclusive,
         "if those are slack, pass --size");
}

TEST_F(Bounds, OnlySpoiltValuesMayChange) {
  auto Slope = [](int64_t From, int64_t To, int64_t First, int64_t Short) {
    return [=](ModelThread &T) {
      if (T.id() >= First && T.id() + Short < T.N)
        T.store(T.id(), T.load(T.id() + To) * T.load(T.id() + From));
    };
  };
  expect(Slope(0, 1, 0, 0), Slope(0, 1, 0, 1), Status::Verified, "in[100]");
  expect(Slope(0, 1, 0, 0), Slope(-1, 0, 1, 0), Status::Inconclusive,
         "more than the fault can have spoilt");
}

TEST_F(Bounds, AStrayLoadExcusesOnlyWhatItReaches) {
  // Adds the next element, or for the last \p Own threads their own again.
  auto Pairs = [](int64_t Own) {
    return [=](ModelThread &T) {
      if (T.id() < T.N)
        T.store(T.id(), T.load(T.id()) + T.load(T.id() + (T.id() + Own < T.N)));
    };
  };
  expect(Pairs(0), Pairs(1), Status::Verified, "runs past");
  expect(Pairs(0), Pairs(2), Status::Inconclusive, "can have spoilt");
  // A zero in place of the last two neighbours changes only one value, but not
  // the spoilt one.
  const Kernel Early = [](auto &T) {
    if (T.id() < T.N)
      T.store(T.id(),
              T.load(T.id()) + (T.id() + 2 < T.N ? T.load(T.id() + 1) : 0));
  };
  expect(Pairs(0), Early, Status::Inconclusive, "can have spoilt");
}

TEST_F(Bounds, SurplusThreadsMayStopReadingBetweenTheInputs) {
  auto Gather = [](int64_t Surplus) {
    return [=](ModelThread &T) {
      if (T.id() < T.N + Surplus)
        T.store(T.id(), T.load(T.id() < T.N ? T.id() / 2 * 2 : 1));
      if (T.id() < T.N + Surplus)
        T.load(T.id() < T.N ? 0 : T.N);
    };
  };
  expect(Gather(1), Gather(0), Status::Inconclusive, "'in[1]' was read before");
}

TEST_F(Bounds, ARealLaunchJoinsThoseOfTheSource) {
  Sized = Sizing::Guards;
  runWith(50);
  expect(OnePast, Right, Status::Verified, "(real launch 1)");
  runWith(50, "the command exits with code 1");
  expect(OnePast, Right, Status::Verified, "(real launch 1)");
}

TEST_F(Bounds, AFailureThatTheFaultDoesNotExplainVerifiesNothing) {
  runWith(48);
  expect(OnePast, Right, Status::Verified, "(n)");
  runWith(48, "the command exits with code 1");
  expect(OnePast, Right, Status::Inconclusive, "the command fails");
}

TEST_F(Bounds, NorDoesAMissingLaunchOrCopy) {
  runWith(50).Copied.clear();
  expect(OnePast, Right, Status::Inconclusive, "never launches the kernel");
  runWith(50).Failure = "a copy does not fit";
  expect(OnePast, Right, Status::Inconclusive, "a copy does not fit");
}

TEST_F(Bounds, AStencilMayGiveUpItsLastStore) {
  auto Stencil = [](int64_t Reach) {
    return [=](ModelThread &T) {
      if (T.id() + Reach < T.N) {
        T.load(T.id() + 1);
        T.store(T.id());
      }
    };
  };
  expect(Stencil(0), Stencil(1), Status::Verified, "loads 'in[100]'");
  expect(Stencil(0), Stencil(2), Status::Refuted, "was written before");
}

struct Covering : Judging {
  Covering() { Task.Claims.Coverage = true; }

  static Kernel loop(const std::function<int64_t(ModelThread &)> &Start,
                     int64_t Stride) {
    return [=](ModelThread &T) {
      for (int64_t I = Start(T); I < T.N; I += Stride)
        T.load(I);
      T.add(0);
    };
  }
};

TEST_F(Covering, ATruncatedGrid) {
  HostBefore = roundedDown;
  expect(
      Right, Right, Status::Verified,
      "4 of the 100 elements of 'out' are never written, the first being 96");
  HostBefore = [](int64_t) { return std::pair(1, 16); };
  HostAfter = roundedDown;
  expect(Right, Right, Status::Refuted, "a larger grid reaches more");
}

TEST_F(Covering, AnUnknownSizeShowsNoGap) {
  Sized = Sizing::Measured;
  HostBefore = roundedDown;
  expect(Right, Right, Status::Inconclusive, "skips 'out[96]', but the size");
}

TEST_F(Covering, ARefusedLaunch) {
  HostBefore = [](int64_t N) { return std::pair(1, 20 * N); };
  expect(Right, Right, Status::Verified, "CUDA refuses the launch");
  HostAfter = [](int64_t) { return std::pair(1, 32); };
  const Kernel OneBlock = copyAt([](auto &T) { return T.Thread; });
  expect(OneBlock, OneBlock, Status::Inconclusive, "never written");
  HostAfter = HostBefore;
  expect(Right, Right, Status::Refuted, "CUDA refuses the launch");
}

TEST_F(Covering, EveryRefusedLaunchMustBeMended) {
  HostBefore = [](int64_t N) { return std::pair(1, 20 * N); };
  HostAfter = [&, Mended = HostAfter, First = int64_t{0}](int64_t N) mutable {
    First = First ? First : N;
    return N == First ? Mended(N) : HostBefore(N);
  };
  expect(Right, Right, Status::Refuted, "CUDA refuses the launch");
}

TEST_F(Covering, ALoopMustVisitEachElementOnce) {
  HostBefore = HostAfter = [](int64_t) { return std::pair(2, 8); };
  auto Every = [](int64_t Stride) { return loop(&ModelThread::id, Stride); };
  expect(Every(32), Every(16), Status::Verified, "never read");
  expect(Every(8), Every(16), Status::Verified, "more than once");
  EXPECT_NE(judged(Every(32), Every(8)).Result, Status::Verified);
  EXPECT_NE(judged(Every(64), Every(17)).Result, Status::Verified);
  EXPECT_NE(judged(Every(4), Every(8)).Result, Status::Verified);
}

struct Races : Judging {
  Races() { Task.Claims.Barriers = true; }

  /// Each thread loads what the thread before it in its block has stored.
  static Kernel shift(std::optional<Barrier> Between) {
    return [=](ModelThread &T) {
      if (T.id() < T.N)
        T.store(T.id());
      if (Between)
        T.pass(*Between);
      if (T.Thread != 0 && T.id() < T.N)
        T.loadOutput(T.id() - 1);
    };
  }
};

TEST_F(Races, OnlyABarrierOfTheRightScopeMendsOne) {
  HostBefore =
      HostAfter = [](int64_t N) { return std::pair((N + 63) / 64, 64); };
  expect(shift({}), shift(Barrier::Block), Status::Verified,
         "loads 'out[0]' and thread (0,0,0) of block (0,0,0) stores to it");
  expect(shift({}), shift(Barrier::Warp), Status::Refuted, "'out[31]'");
  expect(shift({}), nullptr, Status::Refuted, "with no barrier between");
}

TEST_F(Judging, AKernelIsNotVerifiedOnGuesses) {
  Sized = Sizing::Measured;
  expect(Right, nullptr, Status::Inconclusive, "pass --size in=ELEMENTS");
  EXPECT_EQ(judged(Right, nullptr).NotChecked.at(0),
            "the bounds and the coverage of 'in'");
  Sized = Sizing::Allocation;
  Module.Sites[1].DataDependent = true;
  expect(Right, nullptr, Status::Inconclusive, "made-up data");
  expect(Overlapping, nullptr, Status::Inconclusive, "made-up data");
  runWith(50);
  expect(Right, nullptr, Status::Verified, "the program's own data");
  expect(Overlapping, nullptr, Status::Refuted, "different values");
  runWith(50, "the command exits with code 1");
  expect(Right, nullptr, Status::Inconclusive, "the command fails");
}

TEST_F(Judging, MadeUpSizesRefuteOnlyWhatEverySizeShows) {
  Based = Basis::Chosen;
  const Kernel Unguarded = [](auto &T) { T.store(T.id()); };
  expect(Unguarded, nullptr, Status::Inconclusive, "the sizes are made up");
  expect(Overlapping, nullptr, Status::Refuted, "different values");
}

TEST_F(Judging, AGridThatFallsShortOfItsGuardIsNotVerified) {
  HostBefore = roundedDown;
  expect(Right, nullptr, Status::Inconclusive, "a larger grid would write");
}

TEST_F(Judging, AKernelWithNoFix) {
  expect(Right, nullptr, Status::NoFaultSeen, "no collision");
  const Kernel Flag = [](auto &T) { T.store(0, 1); };
  expect(Flag, nullptr, Status::Inconclusive, "99 of the 100 elements");
  Sized = Sizing::Given;
  expect(Flag, nullptr, Status::NoFaultSeen, "no collision");
  expect(Overlapping, nullptr, Status::Refuted, "different values");
  expect(ThreadOnly, nullptr, Status::Refuted, "the same value");
  expect([](auto &) {}, nullptr, Status::Inconclusive, "no store");
  Task.Check = "cuda-index-non-unique";
  expect(Right, nullptr, Status::Inconclusive, "has no fix");
}

TEST_F(Judging, OnlyATestVouchesForOddReads) {
  const Kernel SkipsInputs = [](auto &T) {
    if (T.id() < T.N)
      T.store(T.id(), T.load(T.id() / 2));
  };
  const Kernel SumsTwice = [](auto &T) {
    if (T.id() < T.N)
      T.add(T.id(), T.load(T.id()));
    if (T.id() < T.N)
      T.add(T.id(), T.load(T.N - 1 - T.id()));
  };
  expect(SkipsInputs, nullptr, Status::Inconclusive,
         "50 of the 100 elements of 'in' are never read");
  expect(SumsTwice, nullptr, Status::Inconclusive, "summed more than once");
  runWith(50);
  expect(SkipsInputs, nullptr, Status::Verified, "the program's own data");
  expect(SumsTwice, nullptr, Status::Verified, "the program's own data");
}

TEST_F(Judging, AFailingCommandAsksForTheSizeUnderTheSlack) {
  Slack = 8;
  runWith(50, "the command exits with code 1");
  expect(copyAt(&ModelThread::id, 1), nullptr, Status::Inconclusive,
         "reach 'out[50]' in an allocation of 58 elements");
}

TEST_F(Judging, AnArrayMayGoOnInTheNextMapping) {
  const Kernel PastTheEnd = copyAt(&ModelThread::id, 1);
  KernelLaunches &Seen = runWith(50);
  expect(PastTheEnd, nullptr, Status::Refuted, "runs past");
  for (MemoryCopy &Copy : Seen.Copied[0].Real->Copies)
    Copy.MayGoOn = true;
  expect(PastTheEnd, nullptr, Status::Inconclusive, "may have mapped more");
  expect(Right, nullptr, Status::Verified, "the program's own data");
}

TEST_F(Bounds, WhatCannotBeSeenNeitherVerifiesNorRefutes) {
  Module.Sites[0].Kind = Access::Opaque;
  expect(OnePast, Right, Status::Inconclusive, "cannot see");
  expect(OnePast, copyAt(&ModelThread::id, -1), Status::Inconclusive,
         "cannot see");
}

TEST_F(Bounds, NorDoesALaunchThatIsOnlyInAGraph) {
  runWith(50).LeftInGraph = true;
  expect(OnePast, Right, Status::Inconclusive, "in a CUDA graph");
  expect(Right, nullptr, Status::Inconclusive, "in a CUDA graph");
}

struct Confirming : Judging {
  Verdict confirmed(const Kernel &Body, Trouble What) {
    Task.Predicted = {What, {{"k.cu", Line, Line, Line}}, HasUnreadSizes};
    Task.Modules = {0};
    const auto [Blocks, Threads] = HostBefore(N);
    Task.Witness = modelLaunch(0, Blocks, Threads, N, N + Slack, Sized);
    Task.Witness->Based = Based;
    if (Named)
      Task.Witness->Buffers[Named->Way == Direction::Stores].Named = Named;
    const auto Gpu = std::make_unique<ModelThread>();
    return confirm(
        {{Module}, {}}, Task,
        [&](const Launch &L) { return Gpu->run(L, Body); },
        Program ? &*Program : nullptr);
  }
  void expect(const Kernel &Body, Trouble What, bool Confirmed,
              llvm::StringRef Reason) {
    const Verdict Got = confirmed(Body, What);
    EXPECT_EQ(Got.Result, Confirmed ? Status::Confirmed : Status::Inconclusive)
        << Got.Reason;
    EXPECT_TRUE(llvm::StringRef(Got.Reason).contains(Reason)) << Got.Reason;
  }

  const Kernel Unguarded = [](auto &T) { T.store(T.id()); };
  int64_t N = 100;
  uint64_t Line = 3;
  bool HasUnreadSizes = false;
  std::optional<NamedElement> Named;
};

TEST_F(Confirming, TheLineStandsAloneAndTheWarningStillFails) {
  Task.Location = "k.cu:3:7";
  Task.Kernel = "fill";
  Task.Check = "check";
  const Verdict Got = confirmed(Unguarded, Trouble::Overrun);
  EXPECT_EQ(describeWarning(Task, Got, "Card"),
            "k.cu:3:7: confirmed: in kernel 'fill', thread (4,0,0) of block "
            "(6,0,0) stores to 'out[100]', which runs past its 100 elements; "
            "seen on Card in the stated launch: grid (7,1,1), block (16,1,1), "
            "n = 100 [check]");
  EXPECT_EQ((Results{Task, {Got}, "Card"}.exitCode()), ExitNotVerified);
}

TEST_F(Confirming, NothingIsConfirmedOfARightKernel) {
  Named = {4 * 99, Direction::Stores};
  for (const uint64_t Spare : {0, 8, 400})
    for (int What = 0; What <= static_cast<int>(Trouble::Wrap); ++What) {
      Slack = Spare;
      expect(Right, static_cast<Trouble>(What), false, "no such fault");
    }
}

TEST_F(Confirming, TheFaultMustHaveTheWarningsKindAndLine) {
  expect(Overlapping, Trouble::Conflict, true, "different values");
  expect(Overlapping, Trouble::Overrun, false, "no such fault");
  expect(Unguarded, Trouble::Conflict, false, "no such fault");
  Line = 9;
  expect(Overlapping, Trouble::Conflict, false, "no such fault");
  expect(Unguarded, Trouble::Overrun, false, "no such fault");
}

TEST_F(Confirming, EqualStoresCountOnlyAsRepeatedWork) {
  expect(ThreadOnly, Trouble::Conflict, true, "the same value");
  expect([](auto &T) { T.store(0, 1); }, Trouble::Conflict, false, "no harm");
}

TEST_F(Confirming, AGuessConfirmsNothing) {
  Sized = Sizing::Guards;
  expect(Unguarded, Trouble::Overrun, false, "pass --size out=");
  Based = Basis::Assumed;
  expect(Overlapping, Trouble::Conflict, false, "the launch is made up");
  Based = Basis::Stated;
  Module.Sites[1].DataGuarded = true;
  expect(Overlapping, Trouble::Conflict, false, "made-up data");
  runWith(50);
  expect(Overlapping, Trouble::Conflict, true, "different values");
}

TEST_F(Confirming, AWitnessMayChooseACallersSizeButNoFunctionsResult) {
  Based = Basis::Chosen;
  expect(Unguarded, Trouble::Overrun, true, "runs past");
  HasUnreadSizes = true;
  expect(Unguarded, Trouble::Overrun, false, "code that was not read");
  runWith(50);
  expect(Unguarded, Trouble::Overrun, true, "runs past");
}

TEST_F(Confirming, ACommandThatLaunchesNothingIsReported) {
  runWith(50);
  EXPECT_TRUE(confirmed(Unguarded, Trouble::Overrun).NotChecked.empty());
  Program->Kernels.at(0).Copied.clear();
  EXPECT_EQ(confirmed(Unguarded, Trouble::Overrun).NotChecked,
            std::vector<std::string>{
                "real launches, as none of this kernel was copied"});
}

TEST_F(Confirming, AStoreIntoSlackAsksForTheSize) {
  Slack = 28;
  expect(Unguarded, Trouble::Misplacement, false, "pass --size out=");
}

TEST_F(Confirming, AGapNeedsAGuardThatWantsMore) {
  HostBefore = roundedDown;
  expect(Right, Trouble::Gap, true, "a larger grid reaches more");
  Slack = 400;
  expect(Unguarded, Trouble::Gap, false, "no such fault");
}

TEST_F(Confirming, ATestThatPassesVouchesForAGapThatItHas) {
  HostBefore = roundedDown;
  runWith(50);
  expect(Right, Trouble::Gap, false, "the command passes");
  runWith(48);
  expect(Right, Trouble::Gap, true, "4 of the 100 elements");
  runWith(50, "the command exits with code 1");
  expect(Right, Trouble::Gap, true, "2 of the 50 elements");
}

TEST_F(Confirming, AGapShowsAtTheElementThatTheWarningNames) {
  const Kernel EveryOther = copyAt([](auto &T) { return 2 * T.id(); });
  Named = {4 * 6, Direction::Stores};
  expect(EveryOther, Trouble::Gap, false, "no such fault");
  Named->Offset = 4 * 7;
  expect(EveryOther, Trouble::Gap, true, "'out[7]' is never written");
  Module.Sites[3].DataGuarded = true;
  expect(EveryOther, Trouble::Gap, false, "made-up data");
}

TEST_F(Confirming, OnlyARefusalConfirmsOne) {
  HostBefore = [](int64_t) { return std::pair<int64_t, int64_t>(1, 2000); };
  expect(Right, Trouble::Refusal, true, "CUDA refuses");
  expect(Right, Trouble::Gap, false, "CUDA refuses");
}

TEST_F(Confirming, AtomicsRepeatAlongAnAxisThatIsNeverRead) {
  const Kernel AddsUp = [](auto &T) { T.add(T.Thread, T.load(T.Thread)); };
  expect(AddsUp, Trouble::Repetition, false, "no such fault");
  Named = {0, Direction::Loads};
  expect(AddsUp, Trouble::Repetition, true, "'in[0]' is read more than once");
  Module.IgnoredAxes = 1 << FirstGridAxis;
  expect(AddsUp, Trouble::Repetition, true, "7 times");
}

TEST(Results, ACandidateIsAppliedOnlyIfItAlonePasses) {
  std::vector<Job> Jobs(5);
  for (auto [Task, Group] : llvm::zip(Jobs, std::array{0, 0, 1, 1, 2})) {
    Task.Fix = "fix";
    Task.Group = Group;
  }
  Results All{Jobs, std::vector<Verdict>(5), "", 0};
  All.Verdicts[2].Result = Status::Refuted;
  std::string Json;
  llvm::raw_string_ostream Out(Json);
  printJson(Out, All);
  EXPECT_EQ(cantFail(applicableJobs(Json)), (std::vector<size_t>{3, 4}));
  EXPECT_EQ(All.exitCode(), ExitVerified);
  All.Verdicts[4].Result = Status::NoFaultSeen;
  EXPECT_EQ(All.exitCode(), ExitVerified);
  All.Verdicts[4].Result = Status::Inconclusive;
  EXPECT_EQ(All.exitCode(), ExitNotVerified);
}

} // namespace
