// What linting one file found, with no tie to the compiler that parsed it.

#ifndef CUDA_INDEX_LINT_REPORT_H
#define CUDA_INDEX_LINT_REPORT_H

#include "engine/Finding.h"
#include "engine/Statistics.h"
#include "project/Frontend.h"
#include <set>
#include <tuple>

namespace cuda_index {

struct Edit {
  std::string Path;
  unsigned Offset = 0, Length = 0;
  std::string Text;

  auto key() const { return std::tie(Path, Offset, Length, Text); }
  bool operator==(const Edit &Other) const { return key() == Other.key(); }
  bool operator<(const Edit &Other) const { return key() < Other.key(); }
};

struct Message {
  /// A real path, or empty if the message is about no place.
  std::string Path;
  unsigned Offset = 0;
  std::string Text;
  /// Sorted.
  std::vector<Edit> Fix;
};

struct Span {
  std::string Path;
  unsigned Offset = 0, Length = 0;
};

struct Diagnostic {
  std::string Check;
  bool IsError = false;
  Message Main;
  std::vector<Message> Notes;
  /// The function whose text holds Main.
  std::string Function;
  /// The finding's formula, and then its guards, access and launch.
  std::vector<Span> Related;
  unsigned FormulaSpans = 0;

  bool isMissingHeader() const {
    return llvm::StringRef(Main.Text).ends_with("file not found");
  }
  /// The same for one fault that several files include.
  auto identity() const { return std::tuple(Main.Path, Main.Offset, Check); }
};

struct Report {
  std::string File;
  std::vector<Diagnostic> Findings;
  /// Why the file was not fully analysed.
  std::vector<Diagnostic> Problems;
  /// The text, as parsed, of each file that a message or an edit is in.
  FileContents Sources;
  /// File and the project's headers that it included.
  std::set<std::string> Parsed;
  Statistics Counts;

  void fail(const llvm::Twine &Cause) {
    Problems.push_back({"", true, {"", 0, Cause.str(), {}}, {}});
  }
};

template <typename Archive> void members(Archive &Visit, Edit &E) {
  Visit(E.Path, E.Offset, E.Length, E.Text);
}
template <typename Archive> void members(Archive &Visit, Message &M) {
  Visit(M.Path, M.Offset, M.Text, M.Fix);
}
template <typename Archive> void members(Archive &Visit, Span &S) {
  Visit(S.Path, S.Offset, S.Length);
}
template <typename Archive> void members(Archive &Visit, Diagnostic &D) {
  Visit(D.Check, D.IsError, D.Main, D.Notes, D.Function, D.Related,
        D.FormulaSpans);
}
template <typename Archive> void members(Archive &Visit, Statistics &S) {
  Visit(S.Kernels, S.Suppressed);
}
template <typename Archive> void members(Archive &Visit, Statistics::Place &P) {
  Visit(P.Path, P.Line, P.Column);
}
template <typename Archive>
void members(Archive &Visit, Statistics::Judgement &J) {
  Visit(J.Kind, J.Reason);
}
template <typename Archive> void members(Archive &Visit, Report &R) {
  Visit(R.File, R.Findings, R.Problems, R.Sources, R.Parsed, R.Counts);
}

} // namespace cuda_index

#endif
