// JSON is YAML too, and only LLVM's YAML parser says where a value is.

#include "embedded/Notebook.h"
#include "project/SourceTree.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace cuda_index {

bool isNotebook(StringRef Path) { return hasExtension(Path, {".ipynb"}); }

/// With its quotes. Empty if \p Value is no scalar.
static StringRef spellingOf(yaml::Node *Value) {
  auto *Scalar = dyn_cast_or_null<yaml::ScalarNode>(Value);
  return Scalar ? Scalar->getRawValue() : "";
}

static size_t escapeLength(StringRef Rest) {
  if (!Rest.starts_with("\\u"))
    return 2;
  // A character beyond 16 bits takes two escapes.
  const bool IsPair = Rest.substr(2, 2).compare_insensitive("d8") >= 0 &&
                      Rest.substr(2, 2).compare_insensitive("db") <= 0 &&
                      Rest.substr(6).starts_with("\\u");
  return IsPair ? 12 : 6;
}

static void appendString(StringRef Spelling, StringRef Json, MappedText &Into) {
  static const MappedText::Quoting InJson = {{'"', "\\\""},
                                             {'\\', "\\\\"},
                                             {'\n', "\\n"},
                                             {'\r', "\\r"},
                                             {'\t', "\\t"}};
  if (!Spelling.consume_front("\"") || !Spelling.consume_back("\""))
    return;
  while (!Spelling.empty()) {
    const bool IsEscape = Spelling.starts_with("\\");
    StringRef Part = Spelling.take_front(IsEscape ? escapeLength(Spelling)
                                                  : Spelling.find('\\'));
    std::string Decoded = Part.str();
    if (IsEscape)
      Decoded =
          expectedToOptional(json::parse<std::string>('"' + Decoded + '"'))
              .value_or("?");
    Into.append(Decoded, Part.begin() - Json.begin(), Part.size(), &InJson);
    Spelling = Spelling.substr(Part.size());
  }
}

static void addCell(yaml::MappingNode &Fields, unsigned Number, StringRef Json,
                    Notebook &Into) {
  bool IsCode = true;
  std::vector<StringRef> Lines;
  for (yaml::KeyValueNode &Field : Fields) {
    StringRef Key = spellingOf(Field.getKey());
    // A cell of an unknown type is read, so that it hides no kernel.
    if (Key == "\"cell_type\"")
      IsCode = !is_contained({"\"markdown\"", "\"raw\""},
                             spellingOf(Field.getValue()));
    if (Key != "\"source\"")
      continue;
    if (auto *List = dyn_cast_or_null<yaml::SequenceNode>(Field.getValue()))
      for (yaml::Node &Line : *List)
        Lines.push_back(spellingOf(&Line));
    else
      Lines.push_back(spellingOf(Field.getValue()));
  }
  if (!IsCode)
    return;
  const unsigned Begin = Into.Code.text().size();
  for (StringRef Line : Lines)
    appendString(Line, Json, Into.Code);
  const unsigned End = Into.Code.text().size();
  Into.Cells.push_back({Number, Begin, End});
  Into.Code.append("\n", Into.Code.originOf(End), 0);
}

Expected<Notebook> Notebook::parse(StringRef Json) {
  SourceMgr Sources;
  Sources.setDiagHandler([](const SMDiagnostic &, void *) {});
  yaml::Stream Stream(Json, Sources);
  Notebook Result;
  bool HasCells = false;
  if (auto *Top =
          dyn_cast_or_null<yaml::MappingNode>(Stream.begin()->getRoot()))
    for (yaml::KeyValueNode &Field : *Top) {
      if (spellingOf(Field.getKey()) != "\"cells\"")
        continue;
      auto *Cells = dyn_cast_or_null<yaml::SequenceNode>(Field.getValue());
      if (!Cells)
        break;
      HasCells = true;
      unsigned Number = 0;
      for (yaml::Node &Each : *Cells)
        if (auto *Fields = dyn_cast<yaml::MappingNode>(&Each))
          addCell(*Fields, ++Number, Json, Result);
    }
  if (Stream.failed() || !HasCells)
    return createStringError("it is not a notebook in Jupyter's format 4");
  return Result;
}

std::optional<std::pair<Notebook::Cell, unsigned>>
Notebook::locate(unsigned Origin) const {
  std::vector<unsigned> Uses = Code.usesOf(Origin);
  for (const Cell &Each : Cells)
    if (Uses.empty() ? Code.originOf(Each.End) == Origin
                     : Each.Begin <= Uses[0] && Uses[0] < Each.End)
      return std::pair(Each, (Uses.empty() ? Each.End : Uses[0]) - Each.Begin);
  return std::nullopt;
}

} // namespace cuda_index
