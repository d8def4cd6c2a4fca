#include "project/IncludeNames.h"
#include "project/SourceTree.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuda_index {

void IncludeNames::add(StringRef File) {
  auto [Entry, IsNew] = Files.insert(File);
  if (!IsNew)
    return;
  auto Bytes = MemoryBuffer::getFile(File);
  if (!Bytes)
    return;
  for (StringRef Rest = (*Bytes)->getBuffer(); !Rest.empty();) {
    Rest = Rest.split("include").second.ltrim();
    bool IsQuoted = Rest.consume_front("\"");
    if (!IsQuoted && !Rest.consume_front("<"))
      continue;
    StringRef Name =
        sys::path::filename(Rest.take_front(Rest.find_first_of("\">\n")));
    if (isHeader(Name) || hasCudaExtension(Name) || !IsQuoted)
      IncludersByName[Name].push_back(Entry->getKey());
    else
      MayIncludeAnything.push_back(Entry->getKey());
  }
}

StringSet<> IncludeNames::possibleIncluders(StringRef Header) const {
  StringSet<> Reached, Names;
  std::vector<StringRef> Pending = MayIncludeAnything;
  Pending.push_back(Header);
  while (!Pending.empty()) {
    StringRef File = Pending.back(), Name = sys::path::filename(File);
    Pending.pop_back();
    Reached.insert(File);
    if (Names.insert(Name).second)
      append_range(Pending, IncludersByName.lookup(Name));
  }
  return Reached;
}

} // namespace cuda_index
