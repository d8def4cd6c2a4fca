#include "project/NewerStandard.h"
#include "clang/Basic/DiagnosticSema.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuda_index {

static constexpr llvm::StringLiteral Keywords =
    "char8_t concept consteval constinit requires";

static constexpr llvm::StringLiteral LibraryNames =
    "atomic_ref barrier bit_cast bit_ceil bit_floor bit_width cmp_equal "
    "cmp_greater cmp_less convertible_to countl_zero countr_zero derived_from "
    "floating_point format has_single_bit identity in_range integral invocable "
    "is_constant_evaluated jthread latch lerp midpoint numbers popcount ranges "
    "remove_cvref remove_cvref_t rotl rotr same_as signed_integral "
    "source_location span ssize to_array type_identity type_identity_t "
    "unsigned_integral views";

static bool lists(StringRef List, StringRef Name) {
  return llvm::is_contained(llvm::split(List, ' '), Name);
}

bool isCxx20Header(StringRef Name) {
  return lists("barrier bit compare concepts coroutine format latch numbers "
               "ranges semaphore source_location span",
               Name);
}

bool asksForCxx20(const TokenSyntax &Code, const DiagnosticLog &Log) {
  return llvm::any_of(Log.complaints(), [&](const Complaint &Error) {
    const std::optional<size_t> At = Code.find(Error.Said.getLocation());
    if (!At || Error.Said.getLevel() < DiagnosticsEngine::Error)
      return false;
    // `void f(auto x)`, and a class as a template's value.
    if (Error.is(diag::err_auto_not_allowed) ||
        (Error.is(diag::err_template_nontype_parm_bad_type) &&
         !Error.Types.empty() && Error.Types[0]->isRecordType() &&
         !StringRef(Error.Types[0].getCanonicalType().getAsString())
              .contains("__cuda_index")))
      return true;
    if (Code.is(*At - 1, tok::coloncolon) && Code.name(*At - 2) == "std" &&
        !Code.is(*At - 3, tok::coloncolon))
      return lists(LibraryNames, Code.name(*At));
    // An error may stand at the end of the token before.
    return lists(Keywords, Code.name(*At)) ||
           lists(Keywords, Code.name(*At + 1));
  });
}

} // namespace cuda_index
