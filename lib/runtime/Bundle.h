// A bundle: instrumented kernels and the launches to try them with.

#ifndef CUDA_INDEX_RUNTIME_BUNDLE_H
#define CUDA_INDEX_RUNTIME_BUNDLE_H

#include "runtime/Probe.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <array>
#include <optional>
#include <string>
#include <vector>

namespace cuda_index::harness {

constexpr int64_t BundleVersion = 3;

using Dim3 = std::array<int64_t, 3>;

struct SourceLine {
  std::string File;
  uint64_t Line = 0;
  /// The lines of the original text that it stands for.
  uint64_t OriginalFirst = 0, OriginalLast = 0;

  bool overlaps(const SourceLine &Other) const {
    return File == Other.File && OriginalFirst <= Other.OriginalLast &&
           Other.OriginalFirst <= OriginalLast;
  }
};

/// Bytes in a parameter or a variable.
struct Slot {
  std::string Name;
  bool InVariable = false;
  uint64_t Index = 0;
  uint64_t Offset = 0;

  bool sameBytes(const Slot &Other) const {
    return InVariable == Other.InVariable && Index == Other.Index &&
           Offset == Other.Offset;
  }
};

/// An instrumented instruction.
struct Site {
  Access Kind = Access::Load;
  uint64_t Bytes = 0;
  /// The address comes from the contents of buffers.
  bool DataDependent = false;
  /// Its line in the user's code, then those of its callers. Never empty.
  std::vector<SourceLine> Frames;
  /// The pointer that it goes through, where that is plain to see.
  std::optional<Slot> Through = std::nullopt;
  /// Or the variable that it addresses.
  std::optional<uint64_t> InVariable = std::nullopt;
  /// The contents of buffers, or real arguments, decide whether it runs.
  bool DataGuarded = false;
  /// The address comes from integer arguments.
  bool SizeDependent = false;
  /// Of a barrier: the sites that come after it and never before it.
  std::vector<uint64_t> Later = {};

  bool isOn(llvm::ArrayRef<SourceLine> Lines) const {
    return llvm::any_of(Frames, [&](const SourceLine &Frame) {
      return llvm::any_of(Lines, [&](auto &L) { return L.overlaps(Frame); });
    });
  }
};

/// Made-up integers count up from 0; reals are scattered over (0, 1].
enum class Contents : uint8_t {
  Int8,
  Int16,
  Int32,
  Int64,
  Half,
  BFloat,
  Float,
  Double,
};
constexpr uint64_t bytesOf(Contents Type) {
  constexpr std::array<uint64_t, 8> Bytes{1, 2, 4, 8, 2, 2, 4, 8};
  return Bytes[static_cast<size_t>(Type)];
}

/// A `__shared__`, `__device__` or `__constant__` variable.
struct Variable {
  std::string Name;
  /// The module's symbol with the initial contents; empty for shared memory.
  std::string Symbol;
  /// 0 for dynamic shared memory.
  uint64_t Bytes = 0;
  uint64_t ElementBytes = 1;
  /// What portableName gives for it in the user's program.
  std::string PortableName = {};
  Contents Fill = Contents::Int8;

  bool isShared() const { return Symbol.empty(); }
};

/// A number or a pointer in a parameter or a variable.
struct Field {
  enum class Kind : uint8_t { Signed, Unsigned, Real, Pointer, Handle };

  Kind What = Kind::Signed;
  Slot Where;
  uint64_t Bytes = 0;
  /// Of a real, or of what a pointer points to.
  uint64_t ElementBytes = 1;
  Contents Fill = Contents::Float;
  /// How many more pointers may be followed from there: 1 for a `float **`.
  uint64_t Depth = 0;
  /// Some access may go through this pointer. Otherwise it may mark an end.
  bool Accessed = true;

  bool isInteger() const {
    return What == Kind::Signed || What == Kind::Unsigned;
  }
};

/// One step of the host's integer arithmetic.
struct Operation {
  /// "add", "constant" and so on, or the name of a value that is not known.
  std::string Name;
  uint64_t Bits = 64;
  bool Signed = true;
  int64_t Value = 0;
  /// Earlier operations.
  std::vector<uint64_t> Operands;
};

struct HostArgument {
  Slot Where;
  /// The value and, of a pointer, its offset and its allocation's length.
  std::vector<uint64_t> Operations;
  static constexpr size_t Length = 2;
};

/// How the source computes one launch, in terms of KernelModule::Arithmetic.
struct HostLaunch {
  /// The block, the grid and the dynamic shared memory.
  std::vector<uint64_t> Shape;
  std::vector<HostArgument> Arguments;
};
constexpr size_t ShapeValues = 7;

/// The axes of `threadIdx` are numbered from 0, and those of `blockIdx` follow.
constexpr unsigned FirstGridAxis = 3;

/// One version of one kernel.
struct KernelModule {
  /// Has the entry `cuda_index_kernel`.
  std::string Ptx;
  std::vector<uint64_t> ParameterBytes;
  std::vector<Variable> Variables;
  std::vector<Site> Sites;
  /// What portableName gives for the kernel in the user's program.
  std::string PortableName = {};
  std::vector<Field> Fields = {};
  std::vector<Operation> Arithmetic = {};
  std::vector<HostLaunch> HostLaunches = {};
  /// A bit for each kind of Barrier that it has.
  uint64_t Barriers = 0;
  /// Its blocks can be run in the opposite order.
  bool Reversible = false;
  /// Atomics add reals, so the order of threads shows in the rounding.
  bool SumsReals = false;
  /// It uses what atomics return, a clock or a hardware id, so the order of
  /// threads may show in any result.
  bool SeesOrder = false;
  bool UsesHeap = false, UsesTextures = false;
  /// Another string of its file has a kernel of the same name.
  bool HasNamesake = false;
  /// A bit for each axis along which the code cannot tell threads apart.
  uint64_t IgnoredAxes = 0;
  /// Not stored: it is the version of the bundle that the module came from.
  int64_t Format = BundleVersion;

  bool ignores(unsigned Axis) const { return (IgnoredAxes >> Axis & 1) != 0; }
  /// Whether its probes keep a BlockRecord for each block.
  bool isTraced() const {
    return Format != 1 &&
           ((Barriers & bit(Barrier::Block)) != 0 ||
            llvm::any_of(Variables, [](auto &V) { return V.isShared(); }));
  }
};

struct Scalar {
  Slot Where;
  uint64_t Bytes = 4;
  uint64_t Bits = 0;
  /// For the report.
  std::string Text;
};

enum class Sizing : uint8_t {
  Allocation,
  /// What the ranges of the original kernel's positions call for.
  Guards,
  /// Grown until the kernel fits.
  Measured,
  /// By the user.
  Given,
};
/// The others are guesses, which can raise a doubt but show no fault.
constexpr bool isFirm(Sizing Sized) {
  return Sized == Sizing::Allocation || Sized == Sizing::Given;
}

/// What the user's program had in an allocation or a variable.
struct MemoryCopy {
  std::string File;
  /// Its address in that program.
  uint64_t Origin = 0;
  bool HoldsPointers = false;
  /// Offsets at which the program later starts a copy or another kernel.
  std::vector<uint64_t> Handovers;
  /// The program may have mapped more of the same array beside it.
  bool MayGoOn = false;
};

enum class Direction : uint8_t { Loads, Stores };

/// The element that a warning says is left out or visited twice.
struct NamedElement {
  uint64_t Offset = 0;
  Direction Way = Direction::Stores;
};

struct Buffer {
  Slot Where;
  Sizing Sized = Sizing::Measured;
  uint64_t Bytes = 0;
  uint64_t ElementBytes = 1;
  Contents Fill = Contents::Float;
  std::optional<NamedElement> Named = std::nullopt;
};

/// A pointer that the user's program passed.
struct Pointer {
  Slot Where;
  uint64_t Origin = 0, Offset = 0;
};

/// The arguments of a launch in the user's program. Never part of a bundle.
struct Snapshot {
  /// In hexadecimal.
  std::vector<std::string> Parameters;
  std::vector<Pointer> Pointers;
  /// One for each variable and each buffer; empty ones for shared memory.
  std::vector<MemoryCopy> Copies;
};

/// Where a launch's shape and integers come from, least certain first.
enum class Basis : uint8_t {
  /// The source has no launch.
  Assumed,
  /// The host code computes them from sizes that were made up.
  Chosen,
  /// The source or the user gives them all.
  Stated,
  Real,
};

/// What a launch is run for.
enum class Purpose : uint8_t {
  Check,
  /// Also counts the loads and stores of each element, and keeps the results.
  Reference,
  /// Also compares these with the launch that ran just before.
  Comparison,
  /// Only counts them, and so finds no race in global memory.
  Reach,
};

struct Launch {
  uint64_t Module = 0;
  Dim3 Grid{1, 1, 1}, Block{1, 1, 1};
  uint64_t SharedBytes = 0;
  bool Cooperative = false;
  std::vector<Scalar> Scalars;
  /// Probes number these after the module's variables.
  std::vector<Buffer> Buffers;
  /// Zeros leave it to the kernel's own attribute.
  Dim3 Cluster{0, 0, 0};
  Basis Based = Basis::Chosen;
  std::optional<Snapshot> Real = std::nullopt;
  Purpose RunFor = Purpose::Check;
  bool Reversed = false;
  /// What a load out of bounds gets, repeated as often as it takes.
  uint64_t StrayBits = 0;
  /// What the host lets the kernel have, where a warning is about that.
  /// Otherwise the runner asks for all that the launch needs.
  std::optional<uint64_t> MostSharedBytes = std::nullopt;
  bool LargeClusters = true;

  /// Each buffer of a real launch, with its copy.
  auto copiedBuffers() {
    return llvm::zip(
        Buffers,
        llvm::drop_begin(Real->Copies, Real->Copies.size() - Buffers.size()));
  }
};

struct Trial {
  std::string Name;
  Launch Before;
  /// Absent when the job has no fix.
  std::optional<Launch> After;
};

/// The faults that a fix claims to remove.
struct Claim {
  bool Collisions = false;
  bool Bounds = false;
  /// Elements that are skipped or visited twice, and refused launches.
  bool Coverage = false;
  bool Splits = false;
  /// Races, and barriers that only some threads reach.
  bool Barriers = false;

  /// `Claim::of({&Claim::Bounds})`.
  static Claim of(std::initializer_list<bool Claim::*> Faults) {
    Claim Result;
    for (bool Claim::*Fault : Faults)
      Result.*Fault = true;
    return Result;
  }
};

/// What a warning says goes wrong, in the terms that a GPU can show.
enum class Trouble : uint8_t {
  Refusal,
  /// A collision or a race.
  Conflict,
  Divergence,
  Overrun,
  /// An access to the wrong element, which shows only by what follows from it.
  Misplacement,
  /// A load of shared memory that no thread has stored to.
  Garbage,
  Gap,
  Repetition,
  Wrap,
  /// Wrong results from accesses that are all sound, which no probe can see.
  Hidden,
};

struct Prediction {
  Trouble What = Trouble::Conflict;
  /// Those that the warning and its notes point to.
  std::vector<SourceLine> Lines;
  /// Some size is no caller's choice, but comes from code that was not read.
  bool HasUnreadSizes = false;
};

struct GivenSize {
  std::string Name;
  uint64_t Elements = 0;
};

/// How to run a job on GPUs from one architecture on.
struct Plan {
  /// "sm_75" or "sm_90a"; empty in format 1.
  std::string Architecture;
  /// Why there are no trials, if there are none.
  std::string Obstacle;
  /// With made-up data.
  std::vector<Trial> Trials;
  /// The original and, with a fix, the fixed kernel. Empty if one of them could
  /// not be compiled. For a warning in a template, the same follows for its
  /// other instantiations, which a program may launch instead.
  std::vector<uint64_t> Modules;
  /// The launch of the original that should show the job's warning.
  std::optional<Launch> Witness = std::nullopt;
};

/// One fix to judge, one warning without a fix to confirm, or one kernel to
/// check. Its own plan is for the oldest architecture.
struct Job : Plan {
  /// "file:line:column".
  std::string Location;
  /// Empty if no warning led to the job.
  std::string Check;
  std::string Kernel;
  std::string Fix;
  /// Candidates for one warning have the same number.
  uint64_t Group = 0;
  Claim Claims;
  /// Absent with no warning, and before format 3.
  std::optional<Prediction> Predicted;
  /// The lines that the warning is about; empty for the whole kernel.
  std::vector<SourceLine> Focus;
  /// The kernel has other warnings, whose faults may remain.
  bool OtherWarnings = false;
  /// Where the code differs on newer architectures, oldest first.
  std::vector<Plan> Newer;
  /// These narrow the allocations of the user's program.
  std::vector<GivenSize> Sizes;

  /// How many of Modules each instantiation has.
  size_t versions() const { return Fix.empty() ? 1 : 2; }
};

struct Bundle {
  std::vector<KernelModule> Modules;
  std::vector<Job> Jobs;
};

/// Replaces an earlier bundle in \p Directory, and nothing else.
llvm::Error writeBundle(const Bundle &Contents, llvm::StringRef Directory);

/// Every index and offset in the result is in range.
llvm::Expected<Bundle> readBundle(llvm::StringRef Directory);
/// The same, given the text of the bundle's file.
llvm::Expected<Bundle> parseBundle(llvm::StringRef Text);
std::string printBundle(const Bundle &Contents);

/// One line of text that is equal for equal launches.
std::string printLaunch(const Launch &Shape);
llvm::Expected<Launch> parseLaunch(llvm::StringRef Text);

/// Makes each job's own plan the one for a GPU of this compute capability (90
/// for 9.0), or gives it an obstacle.
void choosePlans(Bundle &Contents, unsigned Capability);

} // namespace cuda_index::harness

#endif
