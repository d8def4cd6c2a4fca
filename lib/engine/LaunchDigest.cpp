// Each struct is taken apart by a structured binding, so that a new member does
// not compile until it is hashed.

#include "engine/LaunchDigest.h"

namespace cuda_index {
namespace {

/// Terms, sites and tags are numbered anew, in the order in which they appear.
class Hasher {
public:
  explicit Hasher(Extractor &Source) : Source(Source) {}

  void add(const FoundLaunch &Found) {
    mix(Found.DispatchedBytes);
    add(Found.Summary);
  }

  void add(const Launch &Host) {
    const auto &[Site, ShapeSites, CommaSites, Extents, ClusterShape,
                 SharedBytes, Condition, Arguments, Cooperative, IsFromDevice,
                 HasUnreadAttributes, SharedOptIn, MayHaveLargeClusters,
                 RestIsComputed, IsPiece] = Host;
    for (SiteId Place :
         {Site, ShapeSites[0], ShapeSites[1], CommaSites[0], CommaSites[1]})
      mix(Place ? numberOf(Place, Sites) : 0);
    addTerms(Extents);
    addTerms(ClusterShape);
    addTerms({SharedBytes, SharedOptIn, Condition});
    mix(Cooperative, IsFromDevice, HasUnreadAttributes, MayHaveLargeClusters,
        RestIsComputed, IsPiece, Arguments.size());
    for (const auto &[Where, Value, Buffer, Offset, Allocated, Copied,
                      CopiedRow, Shares] : Arguments) {
      const auto &[Parameter, Byte] = Where;
      if (Parameter < 0)
        mix(Source.variableOf(Parameter)->getQualifiedNameAsString(), Byte);
      else
        mix(Parameter, Byte);
      mix(CopiedRow, Shares);
      addTerms({Value, Buffer, Offset, Allocated, Copied});
    }
  }

  llvm::hash_code finish() {
    while (!Pending.empty())
      describe(*Pending.pop_back_val());
    return Hash;
  }

private:
  template <class... Types> void mix(const Types &...Values) {
    Hash = llvm::hash_combine(Hash, Values...);
  }

  static unsigned numberOf(uint32_t Old,
                           llvm::DenseMap<uint32_t, unsigned> &Known) {
    return Known.try_emplace(Old, Known.size() + 1).first->second;
  }

  void addTerms(llvm::ArrayRef<Term> Terms) {
    for (Term T : Terms) {
      auto [Entry, IsNew] = Numbers.try_emplace(T, Numbers.size());
      mix(Entry->second);
      if (IsNew)
        Pending.push_back(T);
    }
  }

  void describe(const Node &T) {
    mix(T.Kind, T.Type.Bits, T.Type.Signed, T.Traits, T.Value, T.NumOperands);
    addTerms(T.operands());
    if (T.Kind == Op::Symbol) {
      const auto &[Name, Kind, Origin] = Source.pool().info(&T);
      mix(Name, Kind);
      addTerms(Origin);
    } else if (T.Kind == Op::Mark) {
      mix(numberOf(T.Tag, Sites));
    } else {
      mix(T.Tag < FirstFreshTag ? T.Tag
                                : FirstFreshTag + numberOf(T.Tag, Tags));
    }
  }

  Extractor &Source;
  llvm::hash_code Hash = 0;
  llvm::DenseMap<Term, unsigned> Numbers{{nullptr, 0}};
  llvm::DenseMap<uint32_t, unsigned> Sites, Tags;
  llvm::SmallVector<Term> Pending;
};

} // namespace

llvm::hash_code digestOfLaunches(Extractor &Source,
                                 const clang::FunctionDecl &Kernel) {
  Hasher Digest(Source);
  for (const FoundLaunch &Found : Source.launchesOf(&Kernel))
    Digest.add(Found);
  std::vector<const Launch *> Unseen = Source.unseenLaunchesOf(&Kernel);
  for (const Launch *Cover : Unseen)
    if (Cover)
      Digest.add(*Cover);
  // A use that is no launch may hide one.
  const Functions::Facts *Known = Source.index().factsOf(&Kernel);
  return llvm::hash_combine(Digest.finish(), Unseen.size(),
                            Known && !Known->Users.empty());
}

} // namespace cuda_index
