// Clang's own format, with the source line and the fix under each message.

#include "lint/Output.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/TextDiagnostic.h"
#include "llvm/Support/JSON.h"

using namespace clang;

namespace cuda_index {
namespace {

/// A cell is shown as the user sees it, and not as the JSON has it.
std::string unquoted(const std::string &Text) {
  return llvm::expectedToOptional(
             llvm::json::parse<std::string>('"' + Text + '"'))
      .value_or(Text);
}

class TextOutput : public Output {
public:
  explicit TextOutput(raw_ostream &Out) : Out(Out) {
    Format.ShowColors = Out.has_colors();
    Format.ShowFixits = true;
    Format.ShowLineNumbers = true;
  }

  void finding(const Diagnostic &Found, SourceView &Sources) override {
    print(Found, Found.IsError ? ",-warnings-as-errors" : "", Sources);
  }

  void fixed(const Diagnostic &Found, SourceView &Sources) override {
    finding(Found, Sources);
    const Message &At = Found.Main;
    Out << Sources.lineOf(At.Path, At.Offset) << ':'
        << Sources.location(At.Path, At.Offset).getColumnNumber()
        << ": note: fix applied\n";
  }

  void problem(const Diagnostic &Cause, const std::string &File,
               SourceView &Sources) override {
    if (!Cause.Main.Path.empty())
      print(Cause, "", Sources);
  }

private:
  void print(const Diagnostic &Found, StringRef Tag, SourceView &Sources) {
    Message Main = Found.Main;
    Main.Text += " [" + Found.Check + Tag.str() + "]";
    print(Main,
          Found.IsError ? DiagnosticsEngine::Error : DiagnosticsEngine::Warning,
          Sources);
    for (const Message &Note : Found.Notes)
      print(Note, DiagnosticsEngine::Note, Sources);
  }

  void print(const Message &Part, DiagnosticsEngine::Level Level,
             SourceView &Sources) {
    FullSourceLoc Loc;
    std::vector<FixItHint> Hints;
    if (!Part.Path.empty()) {
      auto At = [&](unsigned Offset) {
        return Sources.location(Part.Path, Offset);
      };
      Loc = At(Part.Offset);
      for (const Edit &Change : Part.Fix)
        if (Change.Path == Part.Path &&
            &At(Change.Offset).getManager() == &Loc.getManager())
          Hints.push_back(FixItHint::CreateReplacement(
              CharSourceRange::getCharRange(At(Change.Offset),
                                            At(Change.Offset + Change.Length)),
              isNotebook(Part.Path) ? unquoted(Change.Text) : Change.Text));
    }
    TextDiagnostic(Out, Language, Format)
        .emitDiagnostic(Loc, Level, Part.Text, {}, Hints);
  }

  raw_ostream &Out;
  LangOptions Language;
  DiagnosticOptions Format;
};

} // namespace

std::unique_ptr<Output> textOutput(raw_ostream &Out) {
  return std::make_unique<TextOutput>(Out);
}

} // namespace cuda_index
