#include "runtime/Verdict.h"
#include "runtime/FixJudge.h"
#include "runtime/KernelJudge.h"
#include "runtime/Program.h"
#include "runtime/RealTrials.h"
#include "runtime/WarningJudge.h"

using namespace llvm;

namespace cuda_index::harness {

static RunReport summarise(const Run &Done, const Job &Task) {
  constexpr size_t MostLines = 12;
  RunReport Report{
      Done.describeLaunch(), Done.describeSizes(), {}, Done.Seen.Milliseconds};
  if (!Done.completed())
    Report.Observed.push_back(Done.describeOutcome());
  std::vector<const Fault *> Shown;
  for (const Fault &F : Done.faults()) {
    // One line for each place and family, however the code was unrolled.
    if ((F.Kind == Family::Split && !Task.Claims.Splits) ||
        F.Kind == Family::Caveat || any_of(Shown, [&](const Fault *Other) {
          return samePlace(*F.At, *Other->At) && Other->Seen <= F.Seen &&
                 Other->Kind == F.Kind;
        }))
      continue;
    Shown.push_back(&F);
    Report.Observed.push_back(Done.describe(F));
  }
  for (const Array &A : Done.arrays())
    if (A.Use.Stored.Touched != 0 &&
        Report.Observed.size() < Shown.size() + MostLines)
      Report.Observed.push_back(Run::describeCoverage(A, Direction::Stores));
  return Report;
}

static bool hung(const Run &Done) {
  return Done.Seen.Result == Outcome::TimedOut;
}

static void judgeKernel(const Bundle &From, const Job &Task,
                        ArrayRef<Trial> Trials, CommandResult Command,
                        Observer Observe, Verdict &Out) {
  KernelJudge Judge(From, Command, Observe, Out);
  for (const Trial &Planned : Trials) {
    const Run Done(From, Planned.Before, Judge.purpose(), Observe);
    Judge.check(Done, Planned.Name);
    Out.Trials.push_back({Planned.Name, summarise(Done, Task), std::nullopt});
    if (hung(Done))
      break;
  }
  Judge.conclude();
}

static void judgeFix(const Bundle &From, const Job &Task,
                     ArrayRef<Trial> Trials, CommandResult Command,
                     Observer Observe, Verdict &Out) {
  FixJudge Judge(From, Task, Trials.front(), Command, Observe, Out);
  for (const Trial &Planned : Trials) {
    const Comparison &C = Judge.compare(Planned);
    Out.Trials.push_back(
        {Planned.Name, summarise(C.Before, Task), summarise(C.After, Task)});
    // The other trials would each wait out the time limit too.
    if (hung(C.After)) {
      Out.object(Status::Inconclusive, "after the fix (" + Planned.Name +
                                           "), " + C.After.describeOutcome());
      break;
    }
  }
  Judge.conclude();
}

/// A fix is also tried on the sizes from the source, which a test may lack.
static Expected<std::vector<Trial>> trialsOf(const Bundle &From,
                                             const Job &Task,
                                             const ProgramRun &Program,
                                             Verdict &Out) {
  if (Task.Modules.empty())
    return createStringError(Task.Obstacle.empty()
                                 ? "--run needs a newer bundle; write it again"
                                 : Task.Obstacle);
  const std::string AndFails =
      Program.Failure.empty() ? "" : ", and " + Program.Failure;
  if (!Program.Unwatched.empty())
    Out.object(Status::Inconclusive, Program.Unwatched + AndFails);
  std::vector<Trial> Trials;
  size_t Launches = 0;
  for (ArrayRef<uint64_t> Rest = Task.Modules; !Rest.empty();
       Rest = Rest.drop_front(Task.versions())) {
    const KernelLaunches &Seen = Program.Kernels.at(Rest.front());
    for (const std::string &What : Seen.Skipped)
      Out.leaveUnchecked(What);
    if (!Seen.Refusal.empty() && Task.Fix.empty())
      Out.object(Status::Refuted,
                 "CUDA refuses the program's launch with " + Seen.Refusal);
    if (!Seen.Failure.empty())
      Out.object(Status::Inconclusive,
                 "a launch cannot be copied: " + Seen.Failure);
    if (Seen.LeftInGraph)
      Out.object(Status::Inconclusive,
                 "a launch in a CUDA graph cannot be copied, and the command "
                 "makes none like it outside one" +
                     AndFails);
    Expected<std::vector<Trial>> Own = realTrials(
        From, Task, Rest.take_front(Task.versions()), Seen.Copied, Launches);
    if (!Own)
      return Own;
    append_range(Trials, *Own);
    Launches += Seen.Copied.size();
  }
  if (Trials.empty())
    return createStringError("the command never launches the kernel, " +
                             OrDropsVariables + AndFails);
  if (!Task.Fix.empty())
    append_range(Trials, Task.Trials);
  return Trials;
}

static CommandResult resultOf(const ProgramRun *Program) {
  return !Program                   ? CommandResult::NotRun
         : Program->Failure.empty() ? CommandResult::Passed
                                    : CommandResult::Failed;
}

Verdict judge(const Bundle &From, const Job &Task, Observer Observe,
              const ProgramRun *Program) {
  Verdict Out;
  std::vector<Trial> Trials;
  const CommandResult Command = resultOf(Program);
  if (Program) {
    if (Error Failure = trialsOf(From, Task, *Program, Out).moveInto(Trials))
      Out.object(Status::Inconclusive, toString(std::move(Failure)));
  } else {
    Trials = Task.Trials;
  }
  if (Trials.empty()) {
    Out.object(Status::Inconclusive, Task.Obstacle.empty()
                                         ? "there is no launch to try"
                                         : Task.Obstacle);
    return Out;
  }

  (Task.Fix.empty() ? judgeKernel : judgeFix)(From, Task, Trials, Command,
                                              Observe, Out);
  // Before format 3, a bundle did not say what a warning predicts.
  if (Task.Fix.empty() && !Task.Check.empty()) {
    Out.Reason = "the warning has no fix to check; " + Out.Reason;
    Out.Result = Status::Inconclusive;
  }
  return Out;
}

static StringRef originOf(const Launch &Shape) {
  constexpr std::array<StringLiteral, 4> Origins{
      "a made-up launch", "a launch chosen for the warning",
      "the stated launch", "a real launch"};
  return Origins[static_cast<size_t>(Shape.Based)];
}

/// The real ones come first, as they are the better evidence.
static std::vector<Launch> launchesOf(const Bundle &From, const Job &Task,
                                      const ProgramRun *Program) {
  std::vector<Launch> Launches;
  for (size_t Index = 0; Program && Index < Task.Modules.size();
       Index += Task.versions())
    for (const Launch &Real : Program->Kernels.at(Task.Modules[Index]).Copied)
      narrowBuffers(From, Task, Launches.emplace_back(Real));
  if (Task.Witness)
    Launches.push_back(*Task.Witness);
  return Launches;
}

Verdict confirm(const Bundle &From, const Job &Task, Observer Observe,
                const ProgramRun *Program) {
  assert(Task.Predicted && "only a warning can be confirmed");
  Verdict Out;
  const std::vector<Launch> Launches = launchesOf(From, Task, Program);
  if (Program && !Program->Unwatched.empty())
    Out.leaveUnchecked("real launches, as " + Program->Unwatched);
  else if (Program && (Launches.empty() || !Launches.front().Real))
    Out.leaveUnchecked("real launches, as none of this kernel was copied");
  WarningJudge Judge(From, *Task.Predicted, resultOf(Program), Observe);
  for (const Launch &Shape : Launches) {
    const Run Done(From, Shape, Judge.purpose(), Observe);
    const std::string Evidence = Judge.evidenceIn(Done);
    Out.Trials.push_back(
        {originOf(Shape).str(), summarise(Done, Task), std::nullopt});
    if (!Evidence.empty())
      Out.object(Status::Confirmed, Evidence);
    if (!Evidence.empty() || hung(Done))
      break;
  }
  Out.object(Status::Inconclusive,
             Out.Trials.empty() ? Task.Obstacle : Judge.obstacle());
  return Out;
}

} // namespace cuda_index::harness
