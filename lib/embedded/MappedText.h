// Text that was decoded or put together from a file, and the way back.
//
// The literal "a[i]\n" gives two pieces: `a[i]`, which is verbatim, and a line
// break, which stands for two bytes of the file.

#ifndef CUDA_INDEX_EMBEDDED_MAPPEDTEXT_H
#define CUDA_INDEX_EMBEDDED_MAPPEDTEXT_H

#include "llvm/ADT/StringRef.h"
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cuda_index {

struct Change {
  unsigned Offset = 0, Length = 0;
  std::string Text;
};

class MappedText {
public:
  /// How a literal spells the characters that it cannot hold as they are. An
  /// empty spelling means that it cannot hold them at all.
  using Quoting = std::map<char, std::string>;

  /// Adds \p Part, for which the file has \p Length bytes at \p From. With no
  /// quoting the part is computed, and cannot be edited.
  void append(llvm::StringRef Part, unsigned From, unsigned Length,
              const Quoting *How = nullptr);

  const std::string &text() const { return Text; }

  /// The offset in the file.
  unsigned originOf(unsigned Offset) const;
  /// The offsets of the text that is written at \p Origin in the file.
  std::vector<unsigned> usesOf(unsigned Origin) const;

  /// The change to the file that has exactly the effect of \p Wanted, if any.
  std::optional<Change> mapBack(const Change &Wanted) const;

private:
  struct Piece {
    unsigned At, Length, From, FromLength;
    /// An index in Quotings.
    std::optional<size_t> Quoted;

    bool isVerbatim() const { return Quoted && Length == FromLength; }
    /// Nothing if \p Offset is in the middle of an escape.
    std::optional<unsigned> exactOriginOf(unsigned Offset) const;
  };
  const Piece *pieceAt(unsigned Offset) const;

  std::string Text;
  std::vector<Piece> Pieces;
  std::vector<Quoting> Quotings;
};

} // namespace cuda_index

#endif
