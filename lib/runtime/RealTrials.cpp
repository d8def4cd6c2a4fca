#include "runtime/RealTrials.h"
#include "runtime/Capture.h"
#include "runtime/HostArithmetic.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"
#include <set>

using namespace llvm;

namespace cuda_index::harness {

template <typename List> static auto *atSlot(List &Items, const Slot &Where) {
  auto Found =
      find_if(Items, [&](auto &I) { return I.Where.sameBytes(Where); });
  return Found == Items.end() ? nullptr : &*Found;
}

static int64_t valueOf(const Field &Of, const Scalar &Passed) {
  return Of.What == Field::Kind::Signed
             ? SignExtend64(Passed.Bits, 8 * Passed.Bytes)
             : Passed.Bits;
}

/// What the real launch tells of the source's unknowns, if it can be that one.
static std::optional<KnownValues> match(const KernelModule &Module,
                                        const HostLaunch &Source,
                                        const Launch &Real) {
  const HostArithmetic Host(Module.Arithmetic);
  KnownValues Known;
  for (const HostArgument &A : Source.Arguments) {
    const Field *F = atSlot(Module.Fields, A.Where);
    const Scalar *Passed = atSlot(Real.Scalars, A.Where);
    if (F && F->isInteger() && Passed &&
        !Host.learn(A.Operations[0], valueOf(*F, *Passed), Known))
      return std::nullopt;
  }
  const std::array<int64_t, ShapeValues> Values{
      Real.Block[0],
      Real.Block[1],
      Real.Block[2],
      Real.Grid[0],
      Real.Grid[1],
      Real.Grid[2],
      static_cast<int64_t>(Real.SharedBytes)};
  for (auto [Step, Value] : zip(Source.Shape, Values))
    if (!Host.learn(Step, Value, Known))
      return std::nullopt;
  return Known;
}

/// The buffer of the real launch \p Shape that \p Where points to the start of.
static Buffer *bufferStartingAt(const Slot &Where, Launch &Shape) {
  if (const Pointer *P = atSlot(Shape.Real->Pointers, Where);
      P && P->Offset == 0)
    for (auto [B, Copy] : Shape.copiedBuffers())
      if (Copy.Origin == P->Origin)
        return &B;
  return nullptr;
}

/// The bytes of the allocation that the source passes as \p Passed.
static std::optional<int64_t> statedLength(const KernelModule &Module,
                                           const HostArgument *Passed,
                                           const KnownValues &Known) {
  if (!Passed || Passed->Operations.size() <= HostArgument::Length)
    return std::nullopt;
  return HostArithmetic(Module.Arithmetic)
      .evaluate(Passed->Operations[HostArgument::Length], Known);
}

/// CuPy rounds each allocation up, which would hide a short overrun. The source
/// says how much was asked for. It is believed only if every launch in it that
/// may be this one says the same, and that rounds up to the real size.
static void trimRounding(const KernelModule &Module, Launch &Shape) {
  constexpr uint64_t Unit = 512;
  for (const Pointer &P : Shape.Real->Pointers) {
    Buffer *B = bufferStartingAt(P.Where, Shape);
    std::set<std::optional<int64_t>> Lengths;
    for (const HostLaunch &Source : Module.HostLaunches)
      if (const std::optional<KnownValues> Known = match(Module, Source, Shape))
        Lengths.insert(
            statedLength(Module, atSlot(Source.Arguments, P.Where), *Known));
    const bool IsAlone = count_if(Shape.Real->Pointers, [&](auto &Other) {
                           return Other.Origin == P.Origin;
                         }) == 1;
    if (B && IsAlone && Lengths.size() == 1 && *Lengths.begin() > 0 &&
        alignTo(**Lengths.begin(), Unit) == B->Bytes)
      B->Bytes = **Lengths.begin();
  }
}

void narrowBuffers(const Bundle &From, const Job &Task, Launch &Shape) {
  trimRounding(From.Modules[Shape.Module], Shape);
  for (const Pointer &P : Shape.Real->Pointers)
    for (auto [B, Copy] : Shape.copiedBuffers())
      for (const GivenSize &Size : Task.Sizes)
        if (Size.Name == P.Where.Name && Copy.Origin == P.Origin) {
          B.Sized = Sizing::Given;
          B.Bytes = std::min(
              B.Bytes,
              SaturatingMultiplyAdd(Size.Elements, B.ElementBytes, P.Offset));
        }
}

namespace {

/// Carries a real launch over to the fixed kernel and its fixed host code.
class Adapter {
public:
  Adapter(const KernelModule &Old, const KernelModule &New, const Launch &Real)
      : Old(Old), New(New), Real(Real), Before(Old.Arithmetic),
        After(New.Arithmetic) {}

  /// One for each launch in the source that may have been the real one.
  Expected<std::vector<Launch>> run();

private:
  bool keepsParameter(uint64_t Index) const {
    return Old.ParameterBytes.size() == New.ParameterBytes.size() &&
           Old.ParameterBytes[Index] == New.ParameterBytes[Index];
  }
  const Field *counterpart(const Field &Fixed) const;
  Expected<Launch> carryArguments() const;
  bool unchanged(ArrayRef<uint64_t> Was, ArrayRef<uint64_t> Is) const;
  bool unchanged(const HostLaunch &Was, const HostArgument &Is) const;
  bool unchanged(const HostLaunch &Was, const HostLaunch &Is) const;
  bool resize(const HostLaunch &Was, const HostArgument &Is,
              const KnownValues &Known, Launch &Shape) const;
  Error recompute(const HostLaunch &Was, const HostLaunch &Is,
                  const KnownValues &Known, Launch &Shape) const;
  Error checkComplete(const Launch &Shape) const;

  const KernelModule &Old, &New;
  const Launch &Real;
  const HostArithmetic Before, After;
};

} // namespace

const Field *Adapter::counterpart(const Field &Fixed) const {
  const bool InPlace =
      !Fixed.Where.InVariable && keepsParameter(Fixed.Where.Index);
  const auto Found = find_if(Old.Fields, [&](const Field &F) {
    return (InPlace ? F.Where.sameBytes(Fixed.Where)
                    : F.Where.Name == Fixed.Where.Name) &&
           (F.isInteger() ? Fixed.isInteger()
                          : F.What == Fixed.What && F.Bytes == Fixed.Bytes);
  });
  return Found == Old.Fields.end() ? nullptr : &*Found;
}

Expected<Launch> Adapter::carryArguments() const {
  Launch Shape = Real;
  const Snapshot &Was = *Real.Real;
  Snapshot &Is = Shape.Real.emplace();
  for (const size_t Index : seq(New.ParameterBytes.size()))
    Is.Parameters.push_back(keepsParameter(Index) ? Was.Parameters[Index] : "");
  for (const Variable &V : New.Variables) {
    const auto Same = find_if(Old.Variables, [&](const Variable &Other) {
      return Other.PortableName == V.PortableName && Other.Bytes == V.Bytes;
    });
    if (!V.isShared() && Same == Old.Variables.end())
      return createStringError("it uses the variable '" + V.Name +
                               "', which the original does not");
    Is.Copies.push_back(
        V.isShared() ? MemoryCopy() : Was.Copies[Same - Old.Variables.begin()]);
  }
  append_range(Is.Copies, drop_begin(Was.Copies, Old.Variables.size()));

  Shape.Scalars.clear();
  for (const Field &F : New.Fields) {
    const Field *From = counterpart(F);
    if (!From)
      continue;
    if (const Scalar *Number = atSlot(Real.Scalars, From->Where))
      Shape.Scalars.push_back(scalarFor(F, valueOf(*From, *Number)));
    if (const Pointer *P = atSlot(Was.Pointers, From->Where)) {
      if (F.Bytes != sizeof(void *) ||
          none_of(Is.Copies, [&](auto &C) { return C.Origin == P->Origin; }))
        return createStringError("it changes what '" + F.Where.Name + "' is");
      Is.Pointers.push_back({F.Where, P->Origin, P->Offset});
    }
  }
  return Shape;
}

bool Adapter::unchanged(ArrayRef<uint64_t> Was, ArrayRef<uint64_t> Is) const {
  return equal(Was, Is, [&](uint64_t A, uint64_t B) {
    return Before.fingerprint(A) == After.fingerprint(B);
  });
}

bool Adapter::unchanged(const HostLaunch &Was, const HostArgument &Is) const {
  const Field *Fixed = atSlot(New.Fields, Is.Where);
  const Field *From = Fixed ? counterpart(*Fixed) : nullptr;
  const HostArgument *Same =
      atSlot(Was.Arguments, From ? From->Where : Is.Where);
  return Same && unchanged(Same->Operations, Is.Operations);
}

bool Adapter::unchanged(const HostLaunch &Was, const HostLaunch &Is) const {
  return unchanged(Was.Shape, Is.Shape) &&
         all_of(Is.Arguments, [&](auto &A) { return unchanged(Was, A); });
}

/// Follows a fix that changes only the length of the allocation behind \p Is.
bool Adapter::resize(const HostLaunch &Was, const HostArgument &Is,
                     const KnownValues &Known, Launch &Shape) const {
  const HostArgument *Same = atSlot(Was.Arguments, Is.Where);
  const std::optional<int64_t> Length = statedLength(New, &Is, Known);
  Buffer *B = bufferStartingAt(Is.Where, Shape);
  if (!B || !Length || *Length <= 0 ||
      statedLength(Old, Same, Known) != static_cast<int64_t>(B->Bytes) ||
      !unchanged(ArrayRef(Same->Operations).take_front(HostArgument::Length),
                 ArrayRef(Is.Operations).take_front(HostArgument::Length)))
    return false;
  B->Bytes = *Length;
  return true;
}

Error Adapter::recompute(const HostLaunch &Was, const HostLaunch &Is,
                         const KnownValues &Known, Launch &Shape) const {
  for (auto [Index, Step] : enumerate(Is.Shape)) {
    const std::optional<int64_t> Value = After.evaluate(Step, Known);
    if (!Value)
      return createStringError("its launch is computed from a value that the "
                               "kernel's arguments do not tell");
    if (Index < 6)
      (Index < 3 ? Shape.Block : Shape.Grid)[Index % 3] = *Value;
    else
      Shape.SharedBytes = *Value;
  }
  for (const HostArgument &A : Is.Arguments) {
    if (unchanged(Was, A) || resize(Was, A, Known, Shape))
      continue;
    const Field *F = atSlot(New.Fields, A.Where);
    const std::optional<int64_t> Value = After.evaluate(A.Operations[0], Known);
    if (!F || !F->isInteger() || !Value)
      return createStringError("it changes " +
                               (F ? "'" + F->Where.Name + "'" : "an argument") +
                               " in a way that the real arguments do not tell");
    if (Scalar *Passed = atSlot(Shape.Scalars, A.Where))
      *Passed = scalarFor(*F, *Value);
    else
      Shape.Scalars.push_back(scalarFor(*F, *Value));
  }
  return Error::success();
}

Error Adapter::checkComplete(const Launch &Shape) const {
  for (const Field &F : New.Fields)
    if (!F.Where.InVariable && !counterpart(F) &&
        !atSlot(Shape.Scalars, F.Where))
      return createStringError("the program passes nothing for '" +
                               F.Where.Name + "'");
  return Error::success();
}

Expected<std::vector<Launch>> Adapter::run() {
  Expected<Launch> Carried = carryArguments();
  if (!Carried)
    return Carried.takeError();
  if (Old.HostLaunches.size() != New.HostLaunches.size())
    return createStringError("it adds or removes a launch");

  std::vector<Launch> Result;
  if (llvm::equal(Old.HostLaunches, New.HostLaunches,
                  [&](auto &Was, auto &Is) { return unchanged(Was, Is); }))
    Result.push_back(*Carried);
  else
    for (auto [Was, Is] : zip(Old.HostLaunches, New.HostLaunches)) {
      const std::optional<KnownValues> Known = match(Old, Was, Real);
      if (!Known)
        continue;
      Launch Shape = *Carried;
      if (Error Failure = recompute(Was, Is, *Known, Shape))
        return Failure;
      if (none_of(Result, [&](const Launch &Other) {
            return printLaunch(Other) == printLaunch(Shape);
          }))
        Result.push_back(std::move(Shape));
    }
  if (Result.empty())
    return createStringError("it changes a launch, and none in the source "
                             "gives the real one");
  for (const Launch &Shape : Result)
    if (Error Failure = checkComplete(Shape))
      return Failure;
  return Result;
}

Expected<std::vector<Trial>> realTrials(const Bundle &From, const Job &Task,
                                        ArrayRef<uint64_t> Modules,
                                        ArrayRef<Launch> Real, size_t Earlier) {
  const KernelModule &Old = From.Modules[Modules.front()];
  const KernelModule &New = From.Modules[Modules.back()];
  std::vector<Trial> Trials;
  for (auto [Index, Seen] : enumerate(Real)) {
    Trial Next{"real launch " + utostr(Earlier + Index + 1), Seen,
               std::nullopt};
    narrowBuffers(From, Task, Next.Before);
    if (Task.Fix.empty()) {
      Trials.push_back(std::move(Next));
      continue;
    }
    Expected<std::vector<Launch>> Fixed = Adapter(Old, New, Next.Before).run();
    if (!Fixed)
      return createStringError("the fix cannot be tried on " + Next.Name +
                               ": " + toString(Fixed.takeError()));
    for (Launch &Shape : *Fixed) {
      Shape.Module = Modules.back();
      Trials.push_back({Next.Name, Next.Before, std::move(Shape)});
    }
  }
  return Trials;
}

} // namespace cuda_index::harness
