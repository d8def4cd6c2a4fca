// Workflow commands, which GitHub Actions shows as annotations.

#include "lint/Display.h"
#include "lint/Output.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuda_index {
namespace {

std::string escape(StringRef Text, StringRef Special = "%\r\n") {
  return percentEncode(asUnicode(Text),
                       [&](char Byte) { return Special.contains(Byte); });
}

std::string escapeProperty(StringRef Text) { return escape(Text, "%\r\n:,"); }

class GitHubOutput : public Output {
public:
  GitHubOutput(raw_ostream &Out, StringRef Root) : Out(Out), Root(Root) {}

  void finding(const Diagnostic &Found, SourceView &Sources) override {
    annotate(Found, Found.Check, "", Sources);
  }

  void problem(const Diagnostic &Cause, const std::string &File,
               SourceView &Sources) override {
    annotate(Cause, "cuda-index could not analyse " + displayPath(File, Root),
             File, Sources);
  }

private:
  void annotate(const Diagnostic &Found, StringRef Title, StringRef DefaultFile,
                SourceView &Sources) {
    const Message &Main = Found.Main;
    Out << (Found.IsError ? "::error" : "::warning") << " file="
        << escapeProperty(
               displayPath(Main.Path.empty() ? DefaultFile : Main.Path, Root));
    if (!Main.Path.empty()) {
      Position At = Sources.position(Main.Path, Main.Offset);
      Out << ",line=" << At.Line << ",col=" << At.Column;
    }
    std::string Text = Main.Text;
    for (const Message &Note : Found.Notes) {
      Text += '\n';
      if (!Note.Path.empty())
        Text += displayPath(Note.Path, Root) + ":" +
                utostr(Sources.position(Note.Path, Note.Offset).Line) + ": ";
      Text += "note: " + Note.Text;
    }
    Out << ",title=" << escapeProperty(Title) << "::" << escape(Text) << '\n';
  }

  raw_ostream &Out;
  std::string Root;
};

} // namespace

std::unique_ptr<Output> githubOutput(raw_ostream &Out, StringRef Root) {
  return std::make_unique<GitHubOutput>(Out, Root);
}

} // namespace cuda_index
