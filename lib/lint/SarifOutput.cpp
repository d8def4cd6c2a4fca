// SARIF 2.1.0, with what GitHub's code scanning requires. Clang's writer for it
// has no fixes.

#include "lint/CheckPages.h"
#include "lint/Display.h"
#include "lint/Fingerprint.h"
#include "lint/Output.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using json::Array;
using json::Object;

namespace cuda_index {
namespace {

/// Braces would be read as placeholders, and `[a](b)` as a link.
Object message(StringRef Text) {
  bool LooksLikeLink = Text.contains("](");
  std::string Escaped;
  for (char Byte : asUnicode(Text)) {
    if (Byte == '{' || Byte == '}')
      Escaped += Byte;
    else if (LooksLikeLink && (Byte == '[' || Byte == ']'))
      Escaped += '\\';
    Escaped += Byte;
  }
  return Object{{"text", std::move(Escaped)}};
}

Object region(SourceView &Sources, const std::string &Path, size_t Offset,
              size_t Length) {
  Position Start = Sources.position(Path, Offset);
  Position End = Sources.position(Path, Offset + Length);
  return Object{{"startLine", Start.Line},
                {"startColumn", Start.Column},
                {"endLine", End.Line},
                {"endColumn", End.Column}};
}

Object replacement(const Edit &Change, SourceView &Sources) {
  // JSON text cannot hold other encodings.
  Object Inserted = json::isUTF8(Change.Text)
                        ? Object{{"text", Change.Text}}
                        : Object{{"binary", encodeBase64(Change.Text)}};
  return Object{{"deletedRegion",
                 region(Sources, Change.Path, Change.Offset, Change.Length)},
                {"insertedContent", std::move(Inserted)}};
}

/// A page starts with its title and a paragraph on what the check finds.
json::Value rule(const CheckInfo &Check) {
  std::string Page =
      expectedToOptional(pageText(Check))
          .value_or(("# " + Check.Name + "\n\n" + Check.Summary).str());
  std::string Description =
      StringRef(Page).split("\n\n").second.split("\n\n").first.str();
  replace(Description, '\n', ' ');
  // The page is no message: a reader wants its braces as they stand.
  return Object{{"id", Check.Name},
                {"shortDescription", message(Check.Summary)},
                {"fullDescription", message(Description)},
                {"help", Object{{"text", Page}, {"markdown", Page}}}};
}

class SarifOutput : public Output {
public:
  SarifOutput(raw_ostream &Out, StringRef Root, StringRef Version)
      : Out(Out), Root(Root), Version(Version) {}

  void finding(const Diagnostic &Found, SourceView &Sources) override {
    Array Related, Fixes;
    if (!Found.Main.Fix.empty())
      Fixes.push_back(fix(Found.Main, "the fix that --fix applies", Sources));
    for (const Message &Note : Found.Notes) {
      Object At = location(Note.Path.empty() ? Found.Main : Note, Sources);
      At["id"] = Related.size();
      At["message"] = message(Note.Text);
      Related.push_back(std::move(At));
      if (!Note.Fix.empty())
        Fixes.push_back(fix(Note, Note.Text, Sources));
    }
    // GitHub's upload computes `primaryLocationLineHash` from the file, and
    // warns of any other value.
    std::string Digests;
    for (const CodePlace &Each : Found.Identity)
      Digests += displayPath(Each.Path, Root) + "@" + Each.Digest + " ";
    Results.push_back(
        Object{{"ruleId", Found.Check},
               {"level", Found.IsError ? "error" : "warning"},
               {"message", message(Found.Main.Text)},
               {"locations", Array{location(Found.Main, Sources)}},
               {"partialFingerprints",
                Object{{"cudaIndexPlaces/v1", digestOf(Digests)}}},
               {"relatedLocations", std::move(Related)},
               {"fixes", std::move(Fixes)}});
  }

  void problem(const Diagnostic &Cause, const std::string &File,
               SourceView &Sources) override {
    Problems.push_back(Object{
        {"level", "error"},
        {"message", message(displayPath(File, Root) + ": " + Cause.Main.Text)},
        {"locations", Array{location(Cause.Main, Sources)}}});
  }

  void finish() override {
    Object Driver{{"name", "cuda-index"},
                  {"version", Version},
                  {"rules", Array(map_range(Checks, rule))}};
    // GitHub rejects every result of a run that is not successful.
    Object Run{{"tool", Object{{"driver", std::move(Driver)}}},
               {"columnKind", "unicodeCodePoints"},
               {"originalUriBaseIds",
                Object{{"SRCROOT", Object{{"uri", uriOf(Root) + "/"}}}}},
               {"invocations", Array{Object{{"executionSuccessful", true},
                                            {"toolExecutionNotifications",
                                             std::move(Problems)}}}},
               {"results", std::move(Results)}};
    Out << formatv(
        "{0:2}\n",
        json::Value(
            Object{{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/"
                               "errata01/os/schemas/sarif-schema-2.1.0.json"},
                   {"version", "2.1.0"},
                   {"runs", Array{std::move(Run)}}}));
  }

private:
  Object artifact(StringRef Path) const {
    std::string Shown = displayPath(Path, Root);
    Object Result{{"uri", uriOf(Shown)}};
    if (Shown != Path)
      Result["uriBaseId"] = "SRCROOT";
    return Result;
  }

  Object location(const Message &Part, SourceView &Sources) const {
    if (Part.Path.empty())
      return {};
    StringRef Text = Sources.text(Part.Path);
    return Object{
        {"physicalLocation",
         Object{{"artifactLocation", artifact(Part.Path)},
                {"region", region(Sources, Part.Path, Part.Offset,
                                  codeAt(Text, Part.Offset).size())}}}};
  }

  Object fix(const Message &Part, StringRef Description,
             SourceView &Sources) const {
    std::map<std::string, Array> ByFile;
    for (const Edit &Change : Part.Fix)
      ByFile[Change.Path].push_back(replacement(Change, Sources));
    Array Changes;
    for (auto &[Path, Replacements] : ByFile)
      Changes.push_back(Object{{"artifactLocation", artifact(Path)},
                               {"replacements", std::move(Replacements)}});
    return Object{{"description", message(Description)},
                  {"artifactChanges", std::move(Changes)}};
  }

  raw_ostream &Out;
  std::string Root, Version;
  Array Results, Problems;
};

} // namespace

std::unique_ptr<Output> sarifOutput(raw_ostream &Out, StringRef Root,
                                    StringRef Version) {
  return std::make_unique<SarifOutput>(Out, Root, Version);
}

} // namespace cuda_index
