#include "runtime/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace cuda_index::harness {

static StringRef spelling(Status Result) {
  constexpr std::array<StringLiteral, 5> Words{
      "verified", "no fault seen", "inconclusive", "refuted", "confirmed"};
  return Words[static_cast<size_t>(Result)];
}

static size_t passingInGroup(const Results &All, uint64_t Group) {
  return count_if(zip(All.Jobs, All.Verdicts), [&](const auto &Pair) {
    return std::get<0>(Pair).Group == Group &&
           std::get<1>(Pair).Result < Status::Inconclusive;
  });
}

bool Results::passesAlone(size_t Index) const {
  return Verdicts[Index].Result == Status::Verified &&
         passingInGroup(*this, Jobs[Index].Group) == 1;
}

int Results::exitCode() const {
  return all_of(Jobs, [&](auto &J) { return passingInGroup(*this, J.Group); })
             ? ExitVerified
             : ExitNotVerified;
}

static void printRun(raw_ostream &Out, StringRef Label, const RunReport &Done) {
  for (const std::string &Line : Done.Observed)
    Out << "    " << Label << Line << '\n';
}

std::string describeWarning(const Job &Task, const Verdict &Judged,
                            StringRef Gpu) {
  // The line of the access goes without saying if it is the warning's own.
  StringRef Reason = Judged.Reason;
  Reason.consume_front(
      (StringRef(Task.Location).rsplit(':').first + ": ").str());
  if (Judged.Result != Status::Confirmed)
    return formatv("{0}: not confirmed: in kernel '{1}', {2} [{3}]",
                   Task.Location, Task.Kernel, Reason, Task.Check);
  const TrialReport &Shown = Judged.Trials.back();
  return formatv(
      "{0}: confirmed: in kernel '{1}', {2}; seen on {3} in {4}: {5} [{6}]",
      Task.Location, Task.Kernel, Reason, Gpu, Shown.Name, Shown.Before.Launch,
      Task.Check);
}

void printVerdict(raw_ostream &Out, const Job &Task, const Verdict &Judged) {
  Out << Task.Location << ": " << spelling(Judged.Result) << ": ";
  if (!Task.Fix.empty())
    Out << Task.Fix << " in ";
  Out << "kernel '" << Task.Kernel << "'";
  if (!Task.Check.empty())
    Out << " [" << Task.Check << ']';
  Out << "\n  " << Judged.Reason << '\n';
  printDetails(Out, Judged);
}

void printDetails(raw_ostream &Out, const Verdict &Judged) {
  for (const std::string &What : Judged.NotChecked)
    Out << "  not checked: " << What << '\n';
  for (const TrialReport &T : Judged.Trials) {
    Out << "  " << T.Name << ": " << T.Before.Launch << '\n';
    const std::string &Sizes = T.After ? T.After->Sizes : T.Before.Sizes;
    if (!Sizes.empty())
      Out << "    sizes:  " << Sizes << '\n';
    printRun(Out, T.After ? "before: " : "", T.Before);
    if (!T.After)
      continue;
    if (T.After->Launch != T.Before.Launch)
      Out << "    after:  " << T.After->Launch << '\n';
    printRun(Out, "after:  ", *T.After);
  }
}

void printSummary(raw_ostream &Out, const Results &All) {
  if (All.Jobs.empty()) {
    Out << "nothing to verify\n";
    return;
  }
  auto Count = [&](Status Result) {
    return count_if(All.Verdicts, [&](auto &V) { return V.Result == Result; });
  };
  ListSeparator Comma;
  for (const Status Result :
       {Status::Verified, Status::Refuted, Status::Inconclusive})
    Out << Comma << Count(Result) << ' ' << spelling(Result);
  if (const size_t Unseen = Count(Status::NoFaultSeen))
    Out << Comma << Unseen << " with " << spelling(Status::NoFaultSeen);
  if (const size_t Unfixed = Count(Status::Confirmed))
    Out << Comma << Unfixed << " confirmed with no fix";
  if (!All.Gpu.empty())
    Out << " on " << All.Gpu;
  Out << '\n';
}

static json::Value toJSON(const RunReport &Done) {
  return json::Object{{"launch", Done.Launch},
                      {"sizes", Done.Sizes},
                      {"observed", Done.Observed},
                      {"milliseconds", Done.Milliseconds}};
}

void printJson(raw_ostream &Out, const Results &All) {
  json::Array Entries;
  for (auto [Index, Task, Judged] : enumerate(All.Jobs, All.Verdicts)) {
    json::Array Trials;
    for (const TrialReport &T : Judged.Trials)
      Trials.push_back(
          json::Object{{"name", T.Name},
                       {"before", toJSON(T.Before)},
                       {"after", T.After ? toJSON(*T.After) : nullptr}});
    json::Value Warning = nullptr;
    if (const auto Own = All.Warnings.find(Task.Group);
        Own != All.Warnings.end())
      Warning =
          json::Object{{"confirmed", Own->second.Result == Status::Confirmed},
                       {"line", describeWarning(Task, Own->second, All.Gpu)}};
    Entries.push_back(json::Object{
        {"location", Task.Location},
        {"check", Task.Check},
        {"kernel", Task.Kernel},
        {"fix", Task.Fix},
        {"verdict", spelling(Judged.Result)},
        {"reason", Judged.Reason},
        {"warning", std::move(Warning)},
        {"notChecked", Judged.NotChecked},
        {"applicable", !Task.Fix.empty() && All.passesAlone(Index)},
        {"trials", std::move(Trials)}});
  }
  Out << formatv("{0:2}\n",
                 json::Value(json::Object{{"gpu", All.Gpu},
                                          {"gpuStarts", All.GpuStarts},
                                          {"results", std::move(Entries)}}));
}

Expected<std::vector<size_t>> applicableJobs(StringRef Report) {
  Expected<json::Value> Json = json::parse(Report);
  if (!Json)
    return Json.takeError();
  const json::Object *Top = Json->getAsObject();
  const json::Array *Entries = Top ? Top->getArray("results") : nullptr;
  if (!Entries)
    return createStringError("the runner's report has no results");
  std::vector<size_t> Indices;
  for (auto [Index, Entry] : enumerate(*Entries))
    if (const json::Object *Fields = Entry.getAsObject();
        Fields && Fields->getBoolean("applicable") == true)
      Indices.push_back(Index);
  return Indices;
}

} // namespace cuda_index::harness
