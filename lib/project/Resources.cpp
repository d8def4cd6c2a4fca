#include "project/Resources.h"
#include "clang/Options/OptionUtils.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuda_index {

/// \p Path under the installation's prefix, unless it is absolute.
static std::string installed(StringRef Path) {
  static const std::string Prefix = [] {
    static int Anchor;
    std::string Program = sys::fs::getMainExecutable("", &Anchor);
    // Programs are in bin/ or in libexec/cuda-index/.
    StringRef Above = sys::path::parent_path(sys::path::parent_path(Program));
    if (sys::path::filename(Above) == "libexec")
      Above = sys::path::parent_path(Above);
    return Above.str();
  }();
  return sys::path::is_absolute(Path) ? Path.str() : Prefix + "/" + Path.str();
}

std::string clangPath() { return installed(CUDA_INDEX_CLANG_BIN "/clang++"); }

std::string clangResourceDirectory() {
  return clang::GetResourcesPath(clangPath());
}

std::string bundledHeaders() { return installed("share/cuda-index/include"); }

std::string pythonReader() { return installed("share/cuda-index/python"); }

std::string checkPages() { return installed("share/cuda-index/docs/checks"); }

std::vector<std::string> standardLibraryFlags() {
  std::string Sysroot = installed("share/cuda-index/sysroot");
  if (sys::fs::exists("/usr/include/c++") || !sys::fs::exists(Sysroot))
    return {};
  // The machine may still have the headers of other libraries.
  return {"--sysroot=" + Sysroot, "-idirafter/usr/local/include",
          "-idirafter/usr/include"};
}

} // namespace cuda_index
