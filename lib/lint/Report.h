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

/// An access, a launch, an allocation or a kernel, as another run knows it.
struct CodePlace {
  std::string Path, Digest;

  auto key() const { return std::tie(Path, Digest); }
  bool operator<(const CodePlace &Other) const { return key() < Other.key(); }
};
using CodePlaces = std::set<CodePlace>;

struct Diagnostic {
  std::string Check;
  bool IsError = false;
  Message Main;
  std::vector<Message> Notes;
  /// The function whose text holds Main.
  std::string Function;
  /// The expressions that compute its index.
  std::vector<Span> Formula;
  /// The places that disagree. Their digests hold the property that fails.
  CodePlaces Identity;
  /// A digest of the device code that it depends on, such as its guards.
  std::string Surroundings;
  /// The other source files that must propose the same fix.
  std::set<std::string> Voters;

  /// The same for one fault that several files include.
  auto identity() const { return std::tuple(Main.Path, Main.Offset, Check); }
};

struct KernelPlace {
  std::string Path;
  /// Of its name. One use of a macro may define several kernels.
  unsigned Offset = 0;
  std::string Name;

  auto key() const { return std::tie(Path, Offset, Name); }
  bool operator<(const KernelPlace &Other) const { return key() < Other.key(); }
};

/// What became of a kernel in one parse.
struct KernelStatus {
  /// Where parses differ, the first of these counts.
  enum Kind : uint8_t { Analysed, Lost, NotInstantiated, SwitchedOff };
  Kind Is = Lost;
  /// The offset of its closing brace.
  unsigned End = 0;
  /// Why it was not analysed.
  Message Cause;
  /// What `-D` might switch it on.
  std::set<std::string> Switches;
  /// Whether another architecture might.
  bool MayNeedOtherGpu = false;

  /// Whether it fails the run.
  bool isLost() const { return Is == Lost || Is == NotInstantiated; }
};

inline bool holds(const KernelPlace &Kernel, const KernelStatus &Status,
                  llvm::StringRef Path, unsigned Offset) {
  return Kernel.Path == Path && Kernel.Offset <= Offset && Offset <= Status.End;
}

struct Report {
  std::string File;
  std::vector<Diagnostic> Findings;
  /// Why the file has no result, such as bad flags or a crash.
  std::vector<Diagnostic> Problems;
  /// Its compile errors, but for missing headers and for guessed names.
  std::vector<Diagnostic> Errors;
  std::set<std::string> MissingHeaders, Guessed;
  std::map<KernelPlace, KernelStatus> Kernels;
  /// The fixes that it proposes, shown or not.
  std::set<std::vector<Edit>> Endorsed;
  /// The text, as parsed, of each file that a message or an edit is in.
  FileContents Sources;
  /// The project's files that were read, and those of them whose kernels were
  /// checked: File and its headers, but not the files appended to it.
  std::set<std::string> Parsed, Covered;
  /// The real paths of those that were reached by another path, which may hold
  /// a link.
  std::map<std::string, std::string> Linked;
  std::set<std::string> ChecksOff;
  Statistics Counts;
  /// For one program of a file, the supplied inputs that it has.
  std::set<std::string> UsedInputs;

  bool isSound() const { return Problems.empty() && Errors.empty(); }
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
template <typename Archive> void members(Archive &Visit, CodePlace &P) {
  Visit(P.Path, P.Digest);
}
template <typename Archive> void members(Archive &Visit, Diagnostic &D) {
  Visit(D.Check, D.IsError, D.Main, D.Notes, D.Function, D.Formula, D.Identity,
        D.Surroundings);
}
template <typename Archive> void members(Archive &Visit, Statistics &S) {
  auto &[Kernels, Contracts, Suppressed] = S;
  Visit(Kernels, Contracts, Suppressed);
}
template <typename Archive>
void members(Archive &Visit, Statistics::Contract &C) {
  Visit(C.Launcher, C.Kind, C.Conditions, C.Reasons);
}
template <typename Archive> void members(Archive &Visit, Statistics::Place &P) {
  Visit(P.Path, P.Line, P.Column);
}
template <typename Archive>
void members(Archive &Visit, Statistics::Judgement &J) {
  Visit(J.Kind, J.Reason);
}
template <typename Archive>
void members(Archive &Visit, Statistics::Verdicts &All) {
  std::apply(Visit, All);
}
template <typename Archive> void members(Archive &Visit, KernelPlace &P) {
  Visit(P.Path, P.Offset, P.Name);
}
template <typename Archive> void members(Archive &Visit, KernelStatus &S) {
  Visit(S.Is, S.End, S.Cause, S.Switches, S.MayNeedOtherGpu);
}
template <typename Archive> void members(Archive &Visit, Report &R) {
  Visit(R.File, R.Findings, R.Problems, R.Errors, R.MissingHeaders, R.Guessed,
        R.Kernels, R.Sources, R.Parsed, R.Covered, R.Linked, R.ChecksOff,
        R.Counts, R.UsedInputs);
}

} // namespace cuda_index

#endif
