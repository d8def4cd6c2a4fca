#include "analysis/BufferUses.h"
#include "facts/BoundKernel.h"
#include "index/NormalForm.h"

namespace cuda_index {

namespace {

/// Exact arithmetic on sizes, under the conditions of one use.
class Sizes {
public:
  Sizes(TermPool &Pool, const BufferUse &Use) : Pool(Pool) {
    for (Term Part : conjunctsOf(Pool, Simplify(Use.Condition)))
      Form.assume(Part, 0);
  }

  Polynomial operator()(Term T) { return Form(Simplify(Pool.wide(T)), 0); }
  bool isReachable() { return !Facts.contradictory(); }
  /// Whether \p Left is the larger whenever it is not 0, nor \p Right.
  bool exceeds(const Polynomial &Left, const Polynomial &Right) {
    Facts.assumeNonNegative((Left - 1).tightened());
    Facts.assumeNonNegative((Right - 1).tightened());
    return Facts.provesPositive(Left - Right);
  }

private:
  TermPool &Pool;
  Rewriter Simplify{Pool, Rewriter::Simplify};
  Budget Work{20'000};
  Algebra Facts{Work};
  NormalForm Form{Facts, {}};
};

/// What a launch does with one of its pointers.
struct KernelUse {
  /// From least to most.
  enum Effect : uint8_t { None, Reads, Sums, MaySet } Does = None;
  /// An access that does so. Null if the kernel has none in sight.
  const Access *Example = nullptr;
};

class Judge {
public:
  Judge(TermPool &Pool, const BufferHistory &History, LaunchedKernels Kernels);
  std::vector<BufferFault> run() &&;

private:
  const Buffer &bufferOf(const BufferUse &Use) const {
    return History.Buffers[Use.BufferIndex];
  }
  const BufferUse *sourceOf(const BufferUse &Destination) const;
  KernelUse kernelUseOf(const BufferUse &Use);
  bool isAskedAbout(const BufferUse &Use) const;
  bool isInWrongMemory(const BufferUse &Use) const;
  const BufferUse *deviceMemoryMeantBy(const BufferUse &Use) const;
  bool isInPieces(const BufferUse &Use) const;
  bool maySet(const BufferUse &Use);

  std::optional<BufferFault> checkMemory(const BufferUse &Use);
  std::optional<BufferFault> checkHostPointer(const BufferUse &Use);
  std::optional<BufferFault> checkSize(const BufferUse &Use);
  bool hasUnsetInput(const BufferUse &Launch);
  std::optional<BufferFault> checkSum(const BufferUse &Allocation);

  TermPool &Pool;
  const BufferHistory &History;
  LaunchedKernels Kernels;
  /// By buffer, in order.
  std::vector<std::vector<const BufferUse *>> Uses;
  /// The uses of pointers that could not be traced.
  std::vector<const BufferUse *> Untraced;
};

} // namespace

Judge::Judge(TermPool &Pool, const BufferHistory &History,
             LaunchedKernels Kernels)
    : Pool(Pool), History(History), Kernels(Kernels),
      Uses(History.Buffers.size()) {
  for (const BufferUse &Use : History.Uses)
    (Use.BufferIndex == BufferUse::AnyBuffer ? Untraced : Uses[Use.BufferIndex])
        .push_back(&Use);
}

/// Null unless it is a copy whose source is surely a known buffer.
const BufferUse *Judge::sourceOf(const BufferUse &Destination) const {
  const BufferUse *Next = &Destination + 1;
  return Destination.Kind == BufferUse::CopyTo &&
                 &Destination != &History.Uses.back() &&
                 Next->Kind == BufferUse::CopyFrom &&
                 Next->Site == Destination.Site && Next->IsCertain
             ? Next
             : nullptr;
}

KernelUse Judge::kernelUseOf(const BufferUse &Use) {
  const Kernel *Code = Kernels.SummaryOf(Use.LaunchIndex);
  if (!Code)
    return {KernelUse::MaySet};
  BoundKernel Bound(Pool, *Code, &History.Launches[Use.LaunchIndex]);
  const auto Target = llvm::find_if(Code->Arrays, [&](const Array &Each) {
    const Argument *Passed = Bound.argumentFor(Each);
    return Passed && Passed->Where == Use.Where;
  });
  if (Target == Code->Arrays.end())
    return {KernelUse::MaySet};
  KernelUse Most;
  for (const BoundAccess *A : Bound.accessesOf(Target - Code->Arrays.begin()))
    if (auto Does = A->isLoad()                 ? KernelUse::Reads
                    : Kernels.IsSum(*A->Source) ? KernelUse::Sums
                                                : KernelUse::MaySet;
        Does > Most.Does)
      Most = {Does, A->Source};
  if (Target->Escapes || Target->HasUnseenStores)
    Most.Does = KernelUse::MaySet;
  return Most;
}

/// Whether the use depends on what other code has said of the buffer, as after
/// `if (isOnDevice(p))`.
bool Judge::isAskedAbout(const BufferUse &Use) const {
  TermSet Inputs = symbolsOf(Use.Condition);
  for (size_t Next = 0; Next < Inputs.size(); ++Next) {
    const TermSet Origins = symbolsOf(Pool.info(Inputs[Next]).Origin);
    if (Origins.contains(bufferOf(Use).Base))
      return true;
    Inputs.set_union(Origins);
  }
  return false;
}

bool Judge::isInWrongMemory(const BufferUse &Use) const {
  const MemoryKind Actual = bufferOf(Use).Kind;
  return Use.Expects != MemoryKind::Either && Actual != MemoryKind::Either &&
         Use.Expects != Actual && !isAskedAbout(Use);
}

std::optional<BufferFault> Judge::checkMemory(const BufferUse &Use) {
  if (!isInWrongMemory(Use))
    return std::nullopt;
  const BufferUse *Source = sourceOf(Use);
  return BufferFault{BufferFault::WrongMemory, &Use,
                     Source && isInWrongMemory(*Source) ? Source : nullptr};
}

/// Some systems let a kernel use any host memory. Code that relies on that has
/// no device copy of the buffer, no device memory that it never uses, and none
/// in the same launch.
const BufferUse *Judge::deviceMemoryMeantBy(const BufferUse &Use) const {
  auto IsOnDevice = [&](const BufferUse &Other) {
    return Other.BufferIndex != BufferUse::AnyBuffer &&
           bufferOf(Other).Kind == MemoryKind::Device;
  };
  for (const BufferUse &To : History.Uses)
    if (const BufferUse *From = sourceOf(To)) {
      if (IsOnDevice(To) && From->BufferIndex == Use.BufferIndex)
        return &To;
      if (IsOnDevice(*From) && To.BufferIndex == Use.BufferIndex)
        return From;
    }
  auto Reaches = [](const BufferUse *Other) {
    return Other->Kind == BufferUse::Launch || Other->Kind == BufferUse::Escape;
  };
  for (const BufferUse &Other : History.Uses)
    if (IsOnDevice(Other) &&
        (Other.Kind == BufferUse::Launch
             ? Other.LaunchIndex == Use.LaunchIndex
             : Other.Kind == BufferUse::Allocate && &Other < &Use &&
                   llvm::none_of(Uses[Other.BufferIndex], Reaches)))
      return &Other;
  return nullptr;
}

std::optional<BufferFault> Judge::checkHostPointer(const BufferUse &Use) {
  if (Use.Kind != BufferUse::Launch || bufferOf(Use).Kind != MemoryKind::Host)
    return std::nullopt;
  const BufferUse *Meant = deviceMemoryMeantBy(Use);
  if (!Meant || isAskedAbout(Use))
    return std::nullopt;
  // A structure often holds the host's copy too, which the kernel leaves alone.
  const Access *Example = kernelUseOf(Use).Example;
  if (!Example && (Kernels.SummaryOf(Use.LaunchIndex) || !Use.Pointer))
    return std::nullopt;
  return BufferFault{BufferFault::HostPointerInKernel, &Use, Meant,
                     Example ? Example->Site : 0};
}

/// Whether \p Count has the size of an element as a `sizeof` or as a number.
static bool countsInBytes(const ByteCount &Count, int64_t ElementBytes) {
  auto IsElement = [&](Term Factor) {
    return bare(Factor)->Kind == Op::Constant && Factor->is(ElementBytes);
  };
  return Count.Unit == ElementBytes || IsElement(Count.Bytes) ||
         anyPart(Count.Bytes, [&](Term T) {
           return T->Kind == Op::Mul && llvm::any_of(T->operands(), IsElement);
         });
}

/// Whether another copy or set goes on in the middle of the buffer.
bool Judge::isInPieces(const BufferUse &Use) const {
  return llvm::any_of(Uses[Use.BufferIndex], [&](const BufferUse *Other) {
    return Other->Kind == Use.Kind && !Other->Offset->is(0);
  });
}

std::optional<BufferFault> Judge::checkSize(const BufferUse &Use) {
  const ByteCount &Has = bufferOf(Use).Length, &Takes = Use.Amount;
  if (!Has.Bytes || !Takes.Bytes ||
      (Use.Offset->is(0) && Has.Bytes == Takes.Bytes))
    return std::nullopt;
  Sizes Value(Pool, Use);
  const Polynomial Length = Value(Has.Bytes), Amount = Value(Takes.Bytes);
  const int64_t Element = Use.ElementBytes;
  if (Amount.isZero())
    return std::nullopt;
  if (Value.exceeds(Value(Use.Offset) + Amount, Length))
    return BufferFault{Has.Unit == 1 && Has.Site && Element > 1 &&
                               !countsInBytes(Has, Element) &&
                               Length * Element == Amount
                           ? BufferFault::ShortAllocation
                           : BufferFault::Overrun,
                       &Use};
  if (!Use.Offset->is(0) || !Element || isInPieces(Use))
    return std::nullopt;
  // With one element, a smaller `sizeof` may be that of its first member.
  const bool CountsElements =
      Takes.Unit && Takes.Unit < Element && countsInBytes(Has, Element) &&
      !countsInBytes(Takes, Element) &&
      Amount * Element == Length * Takes.Unit &&
      (Takes.Unit == 1 || Length.asConstant() != Element);
  if (CountsElements || (Use.MeasuresPointer && !(Length == Amount)))
    return BufferFault{BufferFault::ShortTransfer, &Use};
  return std::nullopt;
}

bool Judge::maySet(const BufferUse &Use) {
  switch (Use.Kind) {
  case BufferUse::Allocate:
  case BufferUse::CopyFrom:
  case BufferUse::HostRead:
  case BufferUse::Pass:
    return false;
  case BufferUse::Launch:
    return kernelUseOf(Use).Does == KernelUse::MaySet;
  case BufferUse::CopyTo:
  case BufferUse::Set:
  case BufferUse::HostWrite:
  case BufferUse::Escape:
    return true;
  }
  llvm_unreachable("every action is listed");
}

/// Whether the kernel of \p Launch only reads a buffer that nothing sets.
bool Judge::hasUnsetInput(const BufferUse &Launch) {
  return Untraced.empty() &&
         llvm::any_of(History.Uses, [&](const BufferUse &Use) {
           return Use.Kind == BufferUse::Launch &&
                  Use.LaunchIndex == Launch.LaunchIndex &&
                  Uses[Use.BufferIndex][0]->Kind == BufferUse::Allocate &&
                  kernelUseOf(Use).Does == KernelUse::Reads &&
                  llvm::none_of(
                      Uses[Use.BufferIndex],
                      [&](const BufferUse *Any) { return maySet(*Any); });
         });
}

std::optional<BufferFault> Judge::checkSum(const BufferUse &Allocation) {
  if (Allocation.Kind != BufferUse::Allocate ||
      bufferOf(Allocation).Kind != MemoryKind::Device)
    return std::nullopt;
  std::vector<const BufferUse *> Later = Uses[Allocation.BufferIndex];
  llvm::copy_if(Untraced, std::back_inserter(Later),
                [&](const BufferUse *Use) { return Use > &Allocation; });
  llvm::sort(Later);

  std::optional<BufferFault> Found;
  bool IsRead = false, IsInLoop = false;
  for (const BufferUse *Use : Later) {
    // A sum that is overwritten before it is read only warms the device up, and
    // a later round of a loop may be the first to launch.
    if (maySet(*Use))
      return IsRead && !IsInLoop ? Found : std::nullopt;
    const KernelUse Effect =
        Use->Kind == BufferUse::Launch ? kernelUseOf(*Use) : KernelUse();
    if (Found) {
      IsRead |= Use->Kind == BufferUse::CopyFrom ||
                (Effect.Does == KernelUse::Reads &&
                 Use->LaunchIndex != Found->Use->LaunchIndex);
    } else if (Effect.Does == KernelUse::Sums && Use->IsCertain) {
      Found = {BufferFault::UnsetSum, Use, nullptr, Effect.Example->Site};
      IsInLoop = llvm::any_of(symbolsOf(Use->Condition), [&](Term Input) {
        return Pool.info(Input).Kind == InputKind::Round;
      });
    }
  }
  // A program that sets no input and reads no result only measures time.
  return Found && !IsRead && hasUnsetInput(*Found->Use) ? std::nullopt : Found;
}

std::vector<BufferFault> Judge::run() && {
  std::vector<BufferFault> Faults;
  llvm::SmallDenseSet<int, 4> Faulty;
  auto Add = [&](std::optional<BufferFault> Found) {
    if (!Found || !Sizes(Pool, *Found->Use).isReachable())
      return false;
    Faults.push_back(*Found);
    Faulty.insert(Found->Use->BufferIndex);
    if (Found->Other)
      Faulty.insert(Found->Other->BufferIndex);
    return true;
  };
  for (const BufferUse &Use : History.Uses)
    if (Use.IsCertain && !Add(checkMemory(Use)) && !Add(checkHostPointer(Use)))
      Add(checkSize(Use));
  // A buffer that is mixed up with another is left unset for that reason.
  for (const BufferUse &Use : History.Uses)
    if (!Faulty.contains(Use.BufferIndex))
      Add(checkSum(Use));
  return Faults;
}

std::vector<BufferFault> findBufferFaults(TermPool &Pool,
                                          const BufferHistory &History,
                                          LaunchedKernels Kernels) {
  return Judge(Pool, History, Kernels).run();
}

} // namespace cuda_index
