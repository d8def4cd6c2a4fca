#include "lint/Display.h"
#include "lint/StandardInput.h"
#include "project/SourceTree.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include <filesystem>

using namespace llvm;

namespace cuda_index {

static std::string workingDirectory() {
  return expectedToOptional(realPath(".")).value_or("/");
}

std::string displayPath(StringRef Path, StringRef Root) {
  if (StandardInput::isAt(Path))
    return StandardInput::ShownName.str();
  Path.consume_front(Root.str() + "/");
  return Path.str();
}

std::string displayPath(StringRef Path) {
  return displayPath(Path, workingDirectory());
}

std::string relativePath(StringRef Path, StringRef Folder) {
  if (StandardInput::isAt(Path))
    return StandardInput::ShownName.str();
  return std::filesystem::path(Path.str()).lexically_relative(Folder.str());
}

static std::optional<std::string> checkoutAround(StringRef Path) {
  for (; Path.size() > 1; Path = sys::path::parent_path(Path))
    if (sys::fs::exists(Path + "/.git"))
      return Path.str();
  return std::nullopt;
}

std::string repositoryRoot(StringRef Target) {
  std::string Here = workingDirectory();
  std::optional<std::string> Own = checkoutAround(Here);
  // To the checkout around it, a submodule is one more folder.
  if (Own && Target.starts_with(*Own + "/"))
    return *Own;
  return checkoutAround(Target).value_or(Own.value_or(Here));
}

std::string asUnicode(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

std::string percentEncode(StringRef Text, function_ref<bool(char)> MustEscape) {
  std::string Encoded;
  for (char Byte : Text)
    Encoded += MustEscape(Byte) ? "%" + toHex(StringRef(&Byte, 1))
                                : std::string(1, Byte);
  return Encoded;
}

std::string uriOf(StringRef Path) {
  return (Path.starts_with("/") ? "file://" : "") +
         percentEncode(Path, [](char Byte) {
           return !isAlnum(Byte) && !StringRef("/-._~").contains(Byte);
         });
}

} // namespace cuda_index
