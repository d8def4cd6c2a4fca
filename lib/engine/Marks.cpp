#include "engine/Marks.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace cuda_index {

static std::string prefixOf(MarkKind Kind) {
  return "cuda-index:" + std::to_string(static_cast<int>(Kind)) + ":";
}

void addMark(Decl &Subject, MarkKind Kind, StringRef Text, SourceLocation Loc) {
  Subject.addAttr(AnnotateAttr::CreateImplicit(
      Subject.getASTContext(), prefixOf(Kind) + Text.str(), nullptr, 0, Loc));
}

std::optional<Mark> findMark(const Decl &Subject, MarkKind Kind) {
  for (const AnnotateAttr *Note : Subject.specific_attrs<AnnotateAttr>())
    if (StringRef Text = Note->getAnnotation();
        Text.consume_front(prefixOf(Kind)))
      return Mark{Text, Note->getLocation()};
  const auto *Function = dyn_cast<FunctionDecl>(&Subject);
  if (!Function)
    return std::nullopt;
  for (const FunctionDecl *Source :
       {const_cast<const FunctionDecl *>(
            Function->getTemplateInstantiationPattern()),
        dyn_cast_or_null<FunctionDecl>(Function->getParentFunctionOrMethod())})
    if (Source && Source != Function)
      if (std::optional<Mark> Found = findMark(*Source, Kind))
        return Found;
  return std::nullopt;
}

} // namespace cuda_index
