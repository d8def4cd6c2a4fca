#include "runtime/PortableName.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuda_index::harness {

std::string portableName(StringRef Symbol) {
  // Under -rdc, nvcc puts a prefix before the symbols of static names.
  static const Regex Prefix("^__nv_static_[0-9]+_.*_(_Z.*)$");
  // Thrust and CUB name a namespace after their version and the architectures.
  static const Regex Private(R"(^void |(_INTERNAL|THRUST|CUB)_[[:alnum:]_]*::|)"
                             R"(\(anonymous namespace\)::)");
  std::string Name = demangle(Prefix.sub("\\1", Symbol));
  while (Private.match(Name))
    Name = Private.sub("", Name);
  return Name;
}

static StringRef withoutParameters(StringRef Portable) {
  if (!Portable.ends_with(")"))
    return Portable;
  int Depth = 0;
  for (size_t End = Portable.size(); End-- != 0;) {
    Depth += (Portable[End] == ')') - (Portable[End] == '(');
    if (Depth == 0)
      return Portable.take_front(End);
  }
  return Portable;
}

bool mayBeSameKernel(StringRef Launched, StringRef Written) {
  const StringRef Name = withoutParameters(Launched);
  return (Name == Launched || Name.ends_with(">")) &&
         Name == withoutParameters(Written);
}

} // namespace cuda_index::harness
