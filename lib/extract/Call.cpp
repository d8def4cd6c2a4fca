#include "extract/Call.h"
#include "extract/Syntax.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuda_index {

CalleeNames CalleeNameCache::namesOf(const FunctionDecl *Callee,
                                     QualType ThisType) {
  const CXXRecordDecl *Class =
      ThisType.isNull() ? nullptr : ThisType->getAsCXXRecordDecl();
  auto [Entry, IsNew] = Known.try_emplace({Callee, Class});
  CalleeNames &Names = Entry->second;
  if (!IsNew)
    return Names;
  std::string Declared = qualifiedNameOf(Callee);
  size_t Colons = Declared.rfind("::");
  bool InLibrary = isLibrary(Callee);
  // A project may have a `min` of its own, but not a `std::min`.
  if (Colons == std::string::npos)
    return Names = {{}, InLibrary ? Saved.save(Declared) : "", {}};
  std::string Scope =
      Class ? qualifiedNameOf(Class) : Declared.substr(0, Colons);
  return Names = {Class ? Saved.save(Scope + Declared.substr(Colons)) : "",
                  Saved.save(Declared),
                  InLibrary ? Saved.save(Scope + "::*") : ""};
}

void forEachName(StringRef Names, llvm::function_ref<void(StringRef)> Use) {
  for (StringRef Name : llvm::split(Names, ' ')) {
    auto [Before, Rest] = Name.split('{');
    auto [Choices, After] = Rest.split('}');
    if (Rest.empty())
      Use(Name);
    else
      for (StringRef Choice : llvm::split(Choices, ','))
        forEachName((Before + Choice + After).str(), Use);
  }
}

} // namespace cuda_index
