#include "verify/Arguments.h"
#include "analysis/Counterexamples.h"
#include "runtime/HostArithmetic.h"
#include "verify/HostLaunches.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuda_index::harness {

Scenario Overrides::appliedTo(Scenario Run) const {
  if (Grid)
    Run.Grid = Grid;
  if (Block)
    Run.Block = Block;
  for (const auto &[Name, Text] : Values)
    if (int64_t Value = 0; to_integer(Text, Value, 10))
      Run.Inputs[Name] = Value;
  return Run;
}

template <typename Argument>
static const Argument *passedFor(const Leaf &L, const KernelModule &Module,
                                 const std::vector<Argument> &Passed) {
  auto Found = find_if(Passed, [&](const Argument &A) {
    if (A.Slot.Offset != L.Where.Offset)
      return false;
    if (!L.Where.InVariable)
      return A.Slot.Parameter == static_cast<int>(L.Where.Index);
    const StringRef Root = StringRef(A.Slot.Name).take_until([](char C) {
      return C == '.' || C == '[';
    });
    return A.Slot.Parameter < 0 && Root == Module.Variables[L.Where.Index].Name;
  });
  return Found == Passed.end() ? nullptr : &*Found;
}

bool goesByOwnName(const Leaf &L, const KernelModule &Module,
                   const ConcreteLaunch &Host) {
  const IntegerArgument *Passed = passedFor(L, Module, Host.Integers);
  return !Passed || !L.isInteger() || Passed->Slot.Name.empty() ||
         Passed->Slot.Name == L.Where.Name;
}

static Scalar integerFor(const Leaf &L, int64_t Value) {
  return {L.Where, std::min<uint64_t>(L.Bytes, sizeof Value),
          static_cast<uint64_t>(Value), itostr(Value)};
}

static Expected<Scalar> parseScalar(const Leaf &L, StringRef Text) {
  auto Refuse = [&](StringRef Wanted) {
    return createStringError(formatv("--arg {0}={1}: '{0}' has type '{2}' and "
                                     "needs {3}",
                                     L.Where.Name, Text, L.Type, Wanted));
  };
  if (L.Format) {
    APFloat Value(*L.Format);
    if (errorToBool(Value.convertFromString(Text, APFloat::rmNearestTiesToEven)
                        .takeError()))
      return Refuse("a number");
    return Scalar{L.Where, std::min<uint64_t>(L.Bytes, sizeof(double)),
                  Value.bitcastToAPInt().getLimitedValue(), Text.str()};
  }
  int64_t Value = 0;
  const unsigned Bits = 8 * std::min<uint64_t>(L.Bytes, sizeof Value);
  if (!to_integer(Text, Value, 10) ||
      !(isIntN(Bits, Value) || isUIntN(Bits, Value)))
    return Refuse("an integer that fits");
  if (!L.isInteger() && Value != 0)
    return Refuse("0; use --size for a buffer's length");
  return integerFor(L, Value);
}

static Buffer bufferFor(const Leaf &L, const BufferArgument *Passed,
                        const Overrides &User) {
  Buffer Result{L.Where, Sizing::Measured, 0, L.ElementBytes, L.Fill};
  if (auto Given = User.Sizes.find(L.Where.Name); Given != User.Sizes.end()) {
    Result.Sized = Sizing::Given;
    Result.Bytes = SaturatingMultiply(Given->second, L.ElementBytes);
  } else if (Passed && Passed->Source != SizeSource::Unknown) {
    Result.Sized = Passed->Source == SizeSource::Allocation ? Sizing::Allocation
                                                            : Sizing::Guards;
    Result.Bytes = Passed->Bytes;
  }
  return Result;
}

/// The dynamic shared memory that a block gets without asking.
static uint64_t sharedBytesLeft(const KernelModule &Module, uint64_t Padding) {
  uint64_t Left = DefaultSharedBytes;
  for (const Variable &V : Module.Variables)
    if (V.isShared())
      Left -= std::min(Left, alignTo(V.Bytes, Padding));
  return Left;
}

/// For a launch whose own amount is unknown.
static uint64_t defaultSharedBytes(const KernelModule &Module) {
  constexpr uint64_t MostPadding = 128;
  return any_of(Module.Variables,
                [](const Variable &V) { return V.isShared() && V.Bytes == 0; })
             ? sharedBytesLeft(Module, MostPadding)
             : 0;
}

Expected<Launch> buildLaunch(ArrayRef<Leaf> Leaves, const KernelModule &Module,
                             const ConcreteLaunch &Host,
                             const Overrides &User) {
  Launch Result;
  Result.Grid = Host.Grid;
  Result.Block = Host.Block;
  Result.SharedBytes = User.SharedBytes.value_or(
      Host.DynamicSharedBytes.value_or(defaultSharedBytes(Module)));
  Result.Cooperative = Host.Cooperative;

  for (const Leaf &L : Leaves) {
    if (!L.Referenced)
      continue;
    const IntegerArgument *Integer = passedFor(L, Module, Host.Integers);
    const auto Given = User.Values.find(L.Where.Name);
    std::optional<StringRef> Text;
    // A launcher's parameter of the same name may reach the kernel changed.
    if (Given != User.Values.end() &&
        (!L.isInteger() || !Integer ||
         errorToBool(parseScalar(L, Given->second).takeError())))
      Text = Given->second;
    else if (Integer && (L.isInteger() || (L.What == Leaf::Kind::Pointer &&
                                           Integer->Value == 0)))
      Result.Scalars.push_back(integerFor(L, Integer->Value));
    else if (L.What == Leaf::Kind::Pointer && L.isBuildable())
      Result.Buffers.push_back(
          bufferFor(L, passedFor(L, Module, Host.Buffers), User));
    else if (L.Where.InVariable)
      continue; // It keeps its initial value.
    else if (!L.isBuildable())
      return createStringError(
          formatv("cannot build the argument '{0}' of type '{1}'; if the "
                  "kernel can run with a null one, pass --arg {0}=0, and else "
                  "--run 'COMMAND'",
                  L.Where.Name, L.Type));
    else
      Text = L.Format ? "0.5" : "1";
    if (!Text)
      continue;
    Expected<Scalar> Parsed = parseScalar(L, *Text);
    if (!Parsed)
      return Parsed.takeError();
    Result.Scalars.push_back(std::move(*Parsed));
  }
  if (Module.Variables.size() + Result.Buffers.size() > MaxBuffers)
    return createStringError(
        formatv("the kernel has more than {0} buffers and variables; pass "
                "--arg NAME=0 for pointers that it does not use",
                MaxBuffers));
  return Result;
}

/// Whether the source computes all of a launch from constants and from what the
/// user gives.
static bool isSettled(const KernelModule &Module, const HostLaunch &Source,
                      const Overrides &User) {
  const HostArithmetic Host(Module.Arithmetic);
  KnownValues Known;
  auto Learn = [&](StringRef Name, uint64_t Step) {
    const auto Given = User.Values.find(Name.str());
    if (int64_t Value = 0;
        Given != User.Values.end() && to_integer(Given->second, Value, 10))
      Host.learn(Step, Value, Known);
  };
  for (auto [Index, Step] : enumerate(Module.Arithmetic))
    if (StringRef Name = Step.Name; Name.consume_front(InputPrefix))
      Learn(Name, Index);
  for (const HostArgument &Passed : Source.Arguments)
    for (const Field &F : Module.Fields)
      if (F.isInteger() && F.Where.sameBytes(Passed.Where)) {
        Learn(F.Where.Name, Passed.Operations[0]);
        if (!Host.evaluate(Passed.Operations[0], Known))
          return false;
      }
  for (const size_t Axis : {0, 1, 2})
    if ((!User.Block && !Host.evaluate(Source.Shape[Axis], Known)) ||
        (!User.Grid && !Host.evaluate(Source.Shape[3 + Axis], Known)))
      return false;
  return true;
}

Basis basisOf(const KernelModule &Module, const Scenario &Run,
              const ConcreteLaunch &Host, const Overrides &User) {
  const bool Visible = Run.Launch < Module.HostLaunches.size();
  if (!Visible && !(User.Grid && User.Block))
    return Basis::Assumed;
  auto IsMadeUp = [&](const std::string &Name) {
    return Run.Inputs.count(Name) != 0 && User.Values.count(Name) == 0;
  };
  // The other inputs are extents, or those of the host code.
  const bool Given =
      (!Run.Grid || User.Grid) && (!Run.Block || User.Block) &&
      none_of(Module.Fields, [&](auto &F) { return IsMadeUp(F.Where.Name); }) &&
      none_of(Host.Integers, [&](auto &A) { return IsMadeUp(A.Slot.Name); });
  return Given && (!Visible ||
                   isSettled(Module, Module.HostLaunches[Run.Launch], User))
             ? Basis::Stated
             : Basis::Chosen;
}

void keepToHostsLimits(const KernelModule &Module, const HostLimits &Host,
                       Launch &Shape) {
  Shape.LargeClusters = Host.MayHaveLargeClusters;
  if (Host.SharedOptIn)
    Shape.MostSharedBytes =
        std::max(*Host.SharedOptIn, sharedBytesLeft(Module, /*Padding=*/1));
}

void reconcileSizes(Launch &Before, Launch &After, const Claim &Claims) {
  for (Buffer &Was : Before.Buffers)
    for (Buffer &Is : After.Buffers) {
      if (Was.Where.Name != Is.Where.Name ||
          (Was.Sized == Sizing::Allocation && Is.Sized == Sizing::Allocation))
        continue;
      // An index that lacks a position gives too small a size. The fix must not
      // supply the size that it is judged by, so then none is known.
      if (Was.Sized == Sizing::Guards && Is.Bytes > Was.Bytes &&
          (Claims.Collisions || Claims.Coverage)) {
        Was.Sized = Sizing::Measured;
        Was.Bytes = 0;
      }
      Is.Sized = Was.Sized;
      Is.Bytes = Was.Bytes;
    }
}

} // namespace cuda_index::harness
