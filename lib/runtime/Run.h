// One launch together with what was observed, and the words for both.

#ifndef CUDA_INDEX_RUNTIME_RUN_H
#define CUDA_INDEX_RUNTIME_RUN_H

#include "runtime/Observation.h"
#include "llvm/ADT/ArrayRef.h"

namespace cuda_index::harness {

constexpr std::array<Direction, 2> BothWays{Direction::Stores,
                                            Direction::Loads};

/// "read" or "written".
llvm::StringRef participle(Direction Way);

/// Atomics count as stores.
bool goes(const Site &At, Direction Way);

/// Whether two sites, perhaps in different versions of a file, come from the
/// same lines and go the same way.
bool samePlace(const Site &A, const Site &B);

/// "file:line".
std::string describe(const Site &At);
/// "grid (4,1,1), block (256,1,1)".
std::string describeShape(const Launch &Shape);

enum class Family : uint8_t {
  /// Two stores.
  Collision,
  Race,
  /// An address outside its array.
  Stray,
  Split,
  Wrap,
  Unwritten,
  Barrier,
  /// No fault, but a limit to what was checked.
  Caveat,
};

struct Fault {
  Symptom Seen;
  Family Kind;
  const Site *At;
  const SiteUse *Use;

  const Sighting &first() const {
    return Use->Record.First[static_cast<size_t>(Seen)];
  }
  /// The colliding stores had equal values.
  bool isRepeat() const {
    return Seen == Symptom::RepeatAcrossBlocks ||
           Seen == Symptom::RepeatInBlock;
  }
};

/// A variable or a buffer as one run used it.
struct Array {
  unsigned Id = 0;
  std::string Name;
  bool Shared = false;
  Sizing Sized = Sizing::Allocation;
  uint64_t Bytes = 0, ElementBytes = 1;
  Contents Fill = Contents::Int8;
  std::optional<NamedElement> Named;
  BufferUse Use;

  bool firm() const { return isFirm(Sized); }
  const Coverage &touched(Direction Way) const {
    return Way == Direction::Loads ? Use.Loaded : Use.Stored;
  }
  /// From the launch that ran before.
  const TallyChange &change(Direction Way) const {
    return Way == Direction::Loads ? Use.Change.Loads : Use.Change.Stores;
  }
  bool complete(Direction Way) const {
    return Sized != Sizing::Measured && touched(Way).Touched >= Bytes;
  }
  uint64_t elements(uint64_t InBytes) const;
  /// "'out[7]'".
  std::string elementAt(int64_t Offset) const;
  /// "the size of 'out' is not known; pass ...".
  std::string askForSize() const;
};

class Run {
public:
  Run(const Bundle &From, Launch Shape, Purpose RunFor, Observer Observe);
  Run(const Run &) = delete;
  Run &operator=(const Run &) = delete;

  const Launch Shape;
  const KernelModule &Module;
  const Observation Seen;

  bool completed() const { return Seen.Result == Outcome::Completed; }
  bool hasRealData() const { return Shape.Real && !Module.UsesTextures; }
  /// These are empty unless the launch completed.
  llvm::ArrayRef<Fault> faults() const { return Faults; }
  /// Kept apart, as a wrap does harm only through one of the others.
  llvm::ArrayRef<Fault> wraps() const { return Wraps; }
  llvm::ArrayRef<Array> arrays() const { return Arrays; }
  auto sites() const { return llvm::zip(Module.Sites, Seen.Sites); }

  const Array *find(llvm::StringRef Name) const;
  /// Null if the fault is in none.
  const Array *arrayOf(const Fault &F) const;
  /// Whether a site that passes \p Test addresses \p Of.
  bool anySite(const Array &Of,
               llvm::function_ref<bool(const Site &)> Test) const;
  /// Summed over the sites that address \p Of. Inside is in bytes.
  SiteCounts traffic(const Array &Of, Direction Way) const;
  /// Bytes touched in the arrays that \p Use addresses, each counted once.
  uint64_t distinctBytes(const SiteUse &Use, Direction Way) const;
  /// Whether the equal stores of \p F look like repeated work, not like a flag.
  bool repeatsWork(const Fault &F) const;
  /// Whether \p F is a flag, or one result that all threads of a block store.
  bool isHarmlessRepeat(const Fault &F) const;
  /// Whether addresses in \p Of come from the contents of buffers.
  bool dependsOnData(const Array &Of, Direction Way) const;
  bool updatesAtomically(const Array &Of) const;
  /// Whether the kernel adds to global memory with atomics.
  bool accumulates() const;
  /// Whether one site loads some element of \p Of more than once.
  bool rereads(const Array &Of) const;
  /// What the harness could not see, if anything.
  std::optional<std::string> blindSpot() const;
  /// Why \p F may be only the harness's doing, and what to pass. Empty if the
  /// fault counts as shown.
  std::string doubt(const Fault &F) const;

  /// "grid (4,1,1), block (256,1,1), n = 1000".
  std::string describeLaunch() const;
  /// "out[1000] (allocation), ...".
  std::string describeSizes() const;
  /// An overrun within an allocation looks like any other store. This says how
  /// far the stores reach in the first one whose end may be slack, if any.
  std::string hintAtSlack() const;
  /// Why an address that comes from the data is in doubt.
  std::string describeMadeUpAddress() const;
  /// Why the launch did not complete.
  std::string describeOutcome() const;
  std::string describe(const Fault &F) const;
  static std::string describeCoverage(const Array &Of, Direction Way);

private:
  std::string describeThread(uint32_t Thread, uint64_t Block) const;
  std::string describeBarrier(const Fault &F) const;

  std::vector<Array> Arrays;
  std::vector<Fault> Faults, Wraps;
};

inline bool addresses(const SiteUse &Use, const Array &Of) {
  return (Use.Record.Buffers & bufferBit(Of.Id)) != 0;
}

/// \p Shape with \p Factor times the blocks on each axis that \p Axes says.
Launch widened(Launch Shape, int64_t Factor, std::array<bool, 3> Axes);

constexpr llvm::StringLiteral MadeUpTexels =
    "which texels are fetched, and what they hold";
constexpr llvm::StringLiteral AskForLaunch =
    "the launch is made up; pass --grid and --block, or --run 'COMMAND'";
constexpr llvm::StringLiteral AskForData =
    "made-up data decides that; pass --run 'COMMAND'";
constexpr llvm::StringLiteral AskForSizes =
    "the sizes are made up; pass --arg NAME=NUMBER or --run 'COMMAND'";

} // namespace cuda_index::harness

#endif
