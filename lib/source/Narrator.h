// Helps a check to put a fault into words.

#ifndef CUDA_INDEX_SOURCE_NARRATOR_H
#define CUDA_INDEX_SOURCE_NARRATOR_H

#include "source/Account.h"
#include "source/FaultInSource.h"
#include "llvm/Support/FormatVariadic.h"

namespace cuda_index {

class Narrator : public FaultInSource {
public:
  Narrator(Extractor &Source, const clang::FunctionDecl *Function,
           const Fault &Found, FaultKind Kind);

  /// Adds the note on the launch.
  Account tell(std::string Message) &&;

  /// The check that reports it.
  const FaultKind Kind;

  /// Moves the warning, which is at the access unless a check says otherwise.
  void at(clang::SourceLocation Loc) { Result.Loc = Loc; }
  void note(clang::SourceLocation Loc, const llvm::Twine &Text) {
    Result.Notes.push_back({Loc, Text.str()});
  }

  clang::SourceLocation locationOf(SiteId Site) const;
  clang::SourceLocation locationOf(Term T) const;
  /// Where the access is, as far as the reader is concerned.
  clang::SourceLocation locationOf(const Access &A) const {
    return locationOf(placeOf(Places, A));
  }
  /// In quotes, and as the source spells it where that can be told.
  std::string quote(Term T) const;
  /// "'out[3]'", for a byte offset in the array.
  std::string element(int64_t Offset) const;
  /// "thread (1) of block (1) writes 'out[257]'", at the access.
  void noteAccess(int64_t Offset);
  /// A term over sizes, in the user's names.
  std::string spell(Term T) const;
  /// " when n % 256 != 0", or nothing if the fault needs no particular sizes.
  std::string when() const;
  const char *verb() const {
    return access().Kind == Access::Load ? "reads" : "writes";
  }
  const char *participle() const {
    return access().Kind == Access::Load ? "read" : "written";
  }
  /// "thread (1,0) of block (0,0)"
  std::string firstThread() const { return threadAt(Found.First); }
  std::string secondThread() const { return threadAt(Found.Second); }
  std::string twoThreads() const;
  /// "threadIdx.x"
  std::string nameOfCoordinate(unsigned C) const {
    return Pool.info(Pool.coordinate(C)).Name;
  }

private:
  std::string threadAt(const Valuation &Point) const;
  void noteLaunch();

  Account Result;
};

/// "thread (1,0) and thread (0,1) of block (0,0)"
std::string twoThreadsOf(const TermPool &Pool, const Witness &Shown);

/// "grid (4) and block (256), for n = 1000", with the inputs of \p Shown.
std::string launchInWords(const BoundKernel &Bound,
                          llvm::ArrayRef<int64_t> Extents,
                          llvm::ArrayRef<Term> Shown, const Valuation &Values);

} // namespace cuda_index

#endif
