// Guesses what the names of missing headers are, from how the code uses them,
// and puts stand-ins from cuda_index_unknown.h in their place.

#ifndef CUDA_INDEX_PROJECT_STANDINS_H
#define CUDA_INDEX_PROJECT_STANDINS_H

#include "project/Mends.h"

namespace cuda_index {

/// A place where a stand-in took the place of an unknown name.
struct Guess {
  clang::SourceLocation Loc;
  std::string Name;
  /// It is a number that the guess chose.
  bool IsValue = false;
};

/// What has been learnt over all parses. Positions are those of tokens.
struct StandIns {
  enum class Kind : uint8_t { Variable, Constant, Object, Number, Class };
  struct Name {
    std::string Text;
    Kind Is;
  };
  struct Site {
    QualifiedName Where;
    unsigned Id;
  };

  std::vector<Guess> guesses(llvm::ArrayRef<clang::Token> Tokens) const;

  std::vector<Name> Names;
  llvm::StringMap<unsigned> Ids;
  /// By where they begin.
  std::map<size_t, Site> Sites, Members;
  /// The operators on vector types that nothing declares.
  std::set<size_t> Operators;
};

/// Adds the lessons of one parse to the stand-ins.
class StandInChooser {
public:
  StandInChooser(StandIns &Known, MendingRound &Round)
      : Known(Known), Round(Round), Code(Round.Code) {}

  /// The identifier at \p At is unknown, and so it is wherever else it stands,
  /// unless the project declares something of its name.
  void addName(size_t At, bool IsType);
  void addUse(size_t At, bool IsType);
  void addMember(size_t At);
  /// CUDA has no `a + b` for float3. Most projects take it from a header of
  /// NVIDIA's samples.
  void addVectorOperators(size_t At);

  /// Changes the kinds of the stand-ins that an error or a note speaks of.
  void reviseNamedIn(const Complaint &Said);
  /// Returns whether \p At holds a stand-in, which then drew \p Error.
  bool reviseAt(size_t At, const Complaint &Error);

  void spellInto(TokenEdits &Result) const;

private:
  using Kind = StandIns::Kind;
  using Name = StandIns::Name;
  using Site = StandIns::Site;

  unsigned idOf(llvm::StringRef Text, Kind First);
  void become(Name &Subject, Kind New);
  void addMembersAfter(size_t At);
  TokenEdits::Edit standIn(const Site &Use, TokenEdits &Others) const;
  void spellListsIn(size_t Open, TokenEdits &Others) const;

  StandIns &Known;
  MendingRound &Round;
  const TokenSyntax &Code;
  llvm::StringSet<> Spread;
};

} // namespace cuda_index

#endif
