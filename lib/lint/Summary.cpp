#include "lint/Summary.h"
#include "lint/Display.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace cuda_index {

/// The rest are only counted.
constexpr size_t NamesShown = 6;

static std::string counted(size_t Count, StringRef Noun) {
  return formatv("{0} {1}{2}", Count, Noun, Count == 1 ? "" : "s");
}

static std::string listed(const std::set<std::string> &Names) {
  std::vector<std::string> First(
      Names.begin(),
      std::next(Names.begin(), std::min(Names.size(), NamesShown)));
  std::string Text = "'" + join(First, "', '") + "'";
  if (Names.size() > NamesShown)
    Text += formatv(" and {0} more", Names.size() - NamesShown);
  return Text;
}

static std::string withPlace(const Message &Part, SourceView &In) {
  return Part.Path.empty()
             ? Part.Text
             : Part.Text + " (" + In.lineOf(Part.Path, Part.Offset) + ")";
}

void Summary::add(const Report &Result) {
  SourceView Sources(Result.Sources);
  for (const Diagnostic &Found : Result.Findings)
    if (!Shown.count(Found.identity())) {
      Out.finding(Found, Sources);
      ++Findings;
      Fixable += !Found.Main.Fix.empty() && Result.isSound();
    }
  for (const Diagnostic &Found : Result.Findings)
    Shown.insert(Found.identity());

  if (!Result.Problems.empty()) {
    Out.problem(Result.Problems.front(), Result.File, Sources);
    outs().flush();
    Failed.insert(Result.File);
    WithColor::error(errs(), "cuda-index")
        << "'" << displayPath(Result.File)
        << "' was not fully analysed: " << Result.Problems.front().Main.Text
        << '\n';
  }
  if (!Result.Errors.empty())
    FirstErrors.try_emplace(Result.File,
                            withPlace(Result.Errors.front().Main, Sources));
  set_union(MissingHeaders, Result.MissingHeaders);
  set_union(Guessed, Result.Guessed);
  Files.insert(Result.File);
  Counts.add(Result.Counts);
}

void Summary::addFixed(const Report &Round) {
  SourceView Sources(Round.Sources);
  for (const Diagnostic &Found : Round.Findings)
    Out.fixed(Found, Sources);
  Fixed += Round.Findings.size();
}

void Summary::addUnsupported(const FileSelection &Selected) {
  for (const auto &[File, Reason] : Selected.Unsupported)
    if (Selected.Given.count(File)) {
      Report Refused{File};
      Refused.fail(Reason);
      add(Refused);
    } else {
      Unsupported[Reason].insert(displayPath(File));
    }
}

void Summary::finish(ArrayRef<TalliedKernel> Kernels,
                     function_ref<bool(const TalliedKernel &)> IsAccepted) {
  std::map<const Report *, SourceView> Views;
  for (const TalliedKernel &Kernel : Kernels) {
    const auto &[Where, Status, Seen, Identity] = Kernel;
    if (Status.Is == KernelStatus::Analysed) {
      ++Analysed;
      continue;
    }
    SourceView &Sources = Views.try_emplace(&Seen, Seen.Sources).first->second;
    Message Cause = Status.Cause;
    bool IsElsewhere = Cause.Path != Where.Path || Cause.Offset != Where.Offset;
    std::string Line =
        formatv("kernel '{0}' at {1} was not analysed: {2}\n", Where.Name,
                Sources.lineOf(Where.Path, Where.Offset),
                IsElsewhere ? withPlace(Cause, Sources) : Cause.Text);
    if (Status.isLost())
      FirstErrors.erase(Seen.File);
    if (!Status.isLost() || IsAccepted(Kernel)) {
      ++(Status.isLost() ? Accepted : SwitchedOff);
      Notes.push_back(Line);
      continue;
    }
    Cause.Text = "kernel '" + Where.Name + "' was not analysed: " + Cause.Text;
    Out.problem({"clang-diagnostic-error", true, Cause, {}}, Seen.File,
                Sources);
    Failures.push_back(Line);
  }
  Out.finish();
}

void Summary::printCauses(raw_ostream &Stream) const {
  for (const std::string &Line : Failures)
    WithColor::error(Stream, "cuda-index") << Line;
  for (const std::string &Line : Notes)
    WithColor::note(Stream, "cuda-index") << Line;
  for (const auto &[Reason, Names] : Unsupported)
    WithColor::note(Stream, "cuda-index")
        << Reason << "; passed over in " << listed(Names) << '\n';
  std::set<std::string> Said;
  for (const auto &[File, Error] : FirstErrors)
    if (Said.insert(Error).second && Said.size() <= NamesShown)
      WithColor::note(Stream, "cuda-index")
          << "an error in '" << displayPath(File)
          << "' cost no kernel: " << Error << '\n';
  if (Said.size() > NamesShown)
    WithColor::note(Stream, "cuda-index")
        << "other errors that cost no kernel: " << Said.size() - NamesShown
        << '\n';
  if (!MissingHeaders.empty())
    WithColor::note(Stream, "cuda-index")
        << "headers not found: " << listed(MissingHeaders)
        << "; to use them, pass the build folder with -p, or add '-- -I DIR'\n";
  if (!Guessed.empty())
    WithColor::note(Stream, "cuda-index")
        << "names that nothing declares were guessed from their use: "
        << listed(Guessed) << '\n';
}

void Summary::printTotals(raw_ostream &Stream) const {
  Stream << counted(Files.size(), "file") << " checked: ";
  if (Fixed > 0)
    Stream << Fixed << " fixed, ";
  Stream << counted(Findings, "finding") << (Fixed > 0 ? " left" : "");
  if (Fixable > 0 && Fixed == 0)
    Stream << ", " << Fixable << " fixable with --fix";
  Stream << "; " << counted(Analysed, "kernel") << " analysed";
  if (!Failures.empty())
    Stream << ", " << Failures.size() << " not analysed";
  if (Accepted > 0)
    Stream << ", " << Accepted << " not analysed as before";
  if (SwitchedOff > 0)
    Stream << ", " << SwitchedOff << " switched off";
  if (!Failed.empty())
    Stream << "; " << counted(Failed.size(), "file") << " not fully analysed";
  Stream << '\n';
}

} // namespace cuda_index
