#include "lint/CheckPages.h"
#include "lint/CheckSelection.h"
#include "project/Resources.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuda_index {

static StringRef shortName(StringRef Name) {
  Name.consume_front(CheckPrefix);
  return Name;
}

const CheckInfo *findCheck(StringRef Name) {
  for (const CheckInfo &Check : Checks)
    if (shortName(Check.Name) == shortName(Name))
      return &Check;
  return nullptr;
}

std::string pagePath(const CheckInfo &Check) {
  return checkPages() + "/" + shortName(Check.Name).str() + ".md";
}

Expected<std::string> pageText(const CheckInfo &Check) {
  auto Bytes = MemoryBuffer::getFile(pagePath(Check));
  if (!Bytes)
    return createFileError(pagePath(Check), Bytes.getError());
  std::string Text = (*Bytes)->getBuffer().str();
  const Regex Link(R"(\[([^][]+)\]\([a-z./-]+\.md(#[a-z0-9-]+)?\))");
  while (Link.match(Text))
    Text = Link.sub(R"(\1)", Text);
  return Text;
}

} // namespace cuda_index
