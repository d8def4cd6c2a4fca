// Chooses arguments for a template from how its code uses the parameters.

#ifndef CUDA_INDEX_ENGINE_PLAUSIBLEARGUMENTS_H
#define CUDA_INDEX_ENGINE_PLAUSIBLEARGUMENTS_H

#include "engine/ParseErrorFilter.h"
#include "clang/AST/DeclTemplate.h"

namespace cuda_index {

/// What to try for the parameters whose use suggests nothing else.
struct ArgumentStyle {
  enum : uint8_t { Float, Int, Pointer, Opaque } Type;
  /// One number for all, so that `BM % TM == 0` and the like hold.
  unsigned Number;
  bool Flag;
};

/// In the order to try them.
inline constexpr ArgumentStyle ArgumentStyles[] = {
    {ArgumentStyle::Float, 32, true},   {ArgumentStyle::Int, 32, false},
    {ArgumentStyle::Float, 4, false},   {ArgumentStyle::Float, 128, false},
    {ArgumentStyle::Int, 2, true},      {ArgumentStyle::Float, 1, false},
    {ArgumentStyle::Pointer, 32, true}, {ArgumentStyle::Opaque, 32, true}};

/// Arguments for \p Template, which is \p Pattern or its class, up to the first
/// parameter that has a default. Describes them in \p Record.
std::optional<clang::TemplateArgumentListInfo>
plausibleArguments(clang::Sema &Analysis, const clang::TemplateDecl &Template,
                   const clang::FunctionDecl &Pattern, ArgumentStyle Style,
                   Invention &Record);

} // namespace cuda_index

#endif
