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

static std::string lineOf(StringRef Path, unsigned Offset, const Report &In) {
  return formatv("{0}:{1}", displayPath(Path),
                 positionIn(In.Sources.at(Path.str()), Offset).Line);
}

static std::string withPlace(const Message &Part, const Report &In) {
  return Part.Path.empty()
             ? Part.Text
             : Part.Text + " (" + lineOf(Part.Path, Part.Offset, In) + ")";
}

void Summary::addKernels(const Report &Result) {
  // Only a kernel that is not analysed needs the text of its file later.
  std::shared_ptr<Report> Kept;
  for (const auto &[Place, Status] : Result.Kernels) {
    auto [Known, IsNew] = Kernels.try_emplace(Place);
    if (!IsNew && Known->second.Status.Is <= Status.Is)
      continue;
    if (Status.Is != KernelStatus::Analysed && !Kept)
      Kept = std::make_shared<Report>(Result);
    Known->second = {Status,
                     Status.Is == KernelStatus::Analysed ? nullptr : Kept};
  }
}

void Summary::add(const Report &Result) {
  for (const Diagnostic &Found : Result.Findings)
    if (!Shown.count(Found.identity())) {
      Out.finding(Found, Result.Sources);
      ++Findings;
      Fixable += !Found.Main.Fix.empty() && Result.isSound();
    }
  for (const Diagnostic &Found : Result.Findings)
    Shown.insert(Found.identity());

  if (!Result.Problems.empty()) {
    Out.problem(Result.Problems.front(), Result);
    outs().flush();
    Failed.insert(Result.File);
    WithColor::error(errs(), "cuda-index")
        << "'" << displayPath(Result.File)
        << "' was not fully analysed: " << Result.Problems.front().Main.Text
        << '\n';
  }
  if (!Result.Errors.empty())
    FirstErrors.try_emplace(Result.File,
                            withPlace(Result.Errors.front().Main, Result));
  addKernels(Result);
  set_union(MissingHeaders, Result.MissingHeaders);
  set_union(Guessed, Result.Guessed);
  Files.insert(Result.File);
  Counts.add(Result.Counts);
}

void Summary::addFixed(const Report &Round) {
  for (const Diagnostic &Found : Round.Findings)
    Out.fixed(Found, Round.Sources);
  Fixed += Round.Findings.size();
}

void Summary::finish() {
  for (const auto &[Place, Kernel] : Kernels) {
    const auto &[Status, Seen] = Kernel;
    if (Status.Is == KernelStatus::Analysed)
      continue;
    Message Cause = Status.Cause;
    bool IsElsewhere = Cause.Path != Place.Path || Cause.Offset != Place.Offset;
    std::string Line =
        formatv("kernel '{0}' at {1} was not analysed: {2}\n", Place.Name,
                lineOf(Place.Path, Place.Offset, *Seen),
                IsElsewhere ? withPlace(Cause, *Seen) : Cause.Text);
    if (Status.Is == KernelStatus::SwitchedOff) {
      Notes.push_back(Line);
      continue;
    }
    FirstErrors.erase(Seen->File);
    Cause.Text = "kernel '" + Place.Name + "' was not analysed: " + Cause.Text;
    Out.problem({"clang-diagnostic-error", true, Cause, {}}, *Seen);
    Failures.push_back(Line);
  }
  Out.finish();
}

size_t Summary::countKernels(KernelStatus::Kind Is) const {
  return count_if(make_second_range(Kernels),
                  [&](const Kernel &Each) { return Each.Status.Is == Is; });
}

void Summary::printCauses(raw_ostream &Stream) const {
  for (const std::string &Line : Failures)
    WithColor::error(Stream, "cuda-index") << Line;
  for (const std::string &Line : Notes)
    WithColor::note(Stream, "cuda-index") << Line;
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
  Stream << "; " << counted(countKernels(KernelStatus::Analysed), "kernel")
         << " analysed";
  if (!Failures.empty())
    Stream << ", " << Failures.size() << " not analysed";
  if (!Notes.empty())
    Stream << ", " << Notes.size() << " switched off";
  if (!Failed.empty())
    Stream << "; " << counted(Failed.size(), "file") << " not fully analysed";
  Stream << '\n';
}

} // namespace cuda_index
