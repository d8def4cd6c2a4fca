#include "project/WordIndex.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace cuda_index {

constexpr uint32_t BucketCount = 1 << 15;

static uint32_t hashOf(StringRef Word) {
  return static_cast<uint32_t>(xxh3_64bits(Word));
}

void WordIndex::add(const std::string &File, StringRef Text) {
  Buckets.resize(BucketCount);
  const uint32_t Number = Files.size(), First = Entries.size();
  Files.push_back(File);
  for (const char *At = Text.begin(); At < Text.end(); ++At) {
    const char *Start = At;
    while (At < Text.end() && clang::isAsciiIdentifierContinue(*At))
      ++At;
    if (At == Start || clang::isDigit(*Start))
      continue;
    uint32_t Hash = hashOf(StringRef(Start, At - Start));
    uint32_t &Latest = Buckets[Hash % BucketCount], Known = Latest;
    while (Known >= First && Entries[Known].Hash != Hash)
      Known = Entries[Known].Previous;
    if (Known < First)
      Entries.push_back({Hash, Number, std::exchange(Latest, Entries.size())});
  }
}

std::set<std::string> WordIndex::filesWith(StringRef Word) const {
  std::set<std::string> Found;
  uint32_t Hash = hashOf(Word);
  for (uint32_t At = Files.empty() ? 0 : Buckets[Hash % BucketCount]; At != 0;
       At = Entries[At].Previous)
    if (Entries[At].Hash == Hash)
      Found.insert(Files[Entries[At].File]);
  return Found;
}

} // namespace cuda_index
