#include "runtime/Program.h"
#include "runtime/Capture.h"
#include "runtime/Run.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace cuda_index::harness {

WatchList::WatchList(const Bundle &Contents) {
  StringMap<size_t> Entries;
  StringMap<std::set<std::string>> FilesByName;
  std::set<uint64_t> Originals;
  for (const Job &Task : Contents.Jobs)
    for (size_t Index = 0; Index < Task.Modules.size();
         Index += Task.versions())
      Originals.insert(Task.Modules[Index]);
  for (const uint64_t Original : Originals) {
    const KernelModule &Whole = Contents.Modules[Original];
    KernelModule Wanted{"", Whole.ParameterBytes, Whole.Variables,
                        {}, Whole.PortableName,   Whole.Fields};
    if (!Whole.Sites.empty())
      FilesByName[Whole.PortableName].insert(Whole.Sites[0].Frames.back().File);
    const auto [Entry, New] =
        Entries.try_emplace(printBundle({{Wanted}, {}}), Users.size());
    if (New) {
      Kernels.Modules.push_back(std::move(Wanted));
      Users.emplace_back();
    }
    Users[Entry->second].push_back(Original);
    if (Whole.HasNamesake)
      Ambiguous.insert(Entry->second);
  }
  for (auto [Index, Kernel] : enumerate(Kernels.Modules))
    if (FilesByName[Kernel.PortableName].size() > 1)
      Ambiguous.insert(Index);
}

ProgramRun WatchList::readJournal(StringRef Text, unsigned Limit) const {
  ProgramRun Result;
  Result.Unwatched =
      ("the command never starts CUDA, " + OrDropsVariables).str();
  std::vector<KernelLaunches> ByEntry(Users.size());
  std::vector<std::set<std::string>> Identities(Users.size()),
      InGraphs(Users.size());
  StringMap<std::vector<uint64_t>> Handovers;
  bool Started = false;
  for (const StringRef Line : split(Text, '\n')) {
    // A process that was killed may have left half a line.
    std::optional<Event> Next = expectedToOptional(parseEvent(Line));
    if (!Next || Next->Module >= ByEntry.size())
      continue;
    KernelLaunches &Own = ByEntry[Next->Module];
    switch (Next->What) {
    case Event::Kind::Started:
      if (!std::exchange(Started, true) || !Next->Text.empty())
        Result.Unwatched = Next->Text;
      break;
    case Event::Kind::Failed:
      Own.Failure = Next->Text;
      break;
    case Event::Kind::Skipped:
      Own.Skipped.insert(Next->Text);
      break;
    case Event::Kind::InGraph:
      InGraphs[Next->Module].insert(Next->Text);
      break;
    case Event::Kind::AllocatesInGraph:
      Result.AllocatesInGraph = true;
      break;
    case Event::Kind::Handover:
      Handovers[Next->Text].push_back(Next->Offset);
      break;
    case Event::Kind::Launched:
      if (!Next->Shape || !Next->Shape->Real ||
          !Identities[Next->Module].insert(identityOf(*Next->Shape)).second)
        break;
      if (!Next->Text.empty())
        Own.Refusal = describeShape(*Next->Shape) + ": " + Next->Text;
      if (Own.Copied.size() < Limit)
        Own.Copied.push_back(std::move(*Next->Shape));
      else
        Own.Skipped.insert(pastLimit(Limit));
    }
  }

  for (auto [Index, Own, Modules] : enumerate(ByEntry, Users)) {
    for (Launch &Shape : Own.Copied)
      for (MemoryCopy &Copy : Shape.Real->Copies)
        Copy.Handovers = Handovers.lookup(Copy.File);
    Own.LeftInGraph = !set_is_subset(InGraphs[Index], Identities[Index]);
    if (Ambiguous.count(Index) != 0)
      Own = {{},
             "",
             "a kernel in another file or string has the same name, so their "
             "launches cannot be told apart; rename one, or verify one file "
             "at a time",
             {}};
    for (const uint64_t Module : Modules)
      for (Launch &Shape : (Result.Kernels[Module] = Own).Copied)
        Shape.Module = Module;
  }
  return Result;
}

void dropIdleInstantiations(std::vector<Job> &Jobs, ProgramRun &Program) {
  auto LaunchesOf = [&](const Job &Task) -> KernelLaunches * {
    return Task.Check.empty() && !Task.Modules.empty()
               ? &Program.Kernels.at(Task.Modules[0])
               : nullptr;
  };
  StringMap<KernelLaunches *> Launched;
  for (const Job &Task : Jobs)
    if (KernelLaunches *Own = LaunchesOf(Task); Own && !Own->Copied.empty())
      Launched.try_emplace(Task.Location, Own);
  erase_if(Jobs, [&](const Job &Task) {
    const KernelLaunches *Own = LaunchesOf(Task);
    KernelLaunches *Sibling = Launched.lookup(Task.Location);
    if (!Own || !Sibling || !Own->Copied.empty() || !Own->Failure.empty() ||
        Own->LeftInGraph)
      return false;
    Sibling->Skipped.insert("'" + Task.Kernel + "', which is never launched");
    return true;
  });
}

Expected<ProgramRun> runProgram(const Bundle &Contents, const Command &Asked,
                                StringRef Watcher, StringRef Folder) {
  const WatchList Wanted(Contents);
  if (Error Failure = writeBundle(Wanted.Kernels, Folder))
    return Failure;
  setenv(InjectionVariable, Watcher.str().c_str(), 1);
  setenv(FolderVariable, Folder.str().c_str(), 1);
  setenv(LimitVariable, utostr(Asked.LaunchLimit).c_str(), 1);
  // Otherwise many tensors share one allocation, and overruns do not show.
  setenv("PYTORCH_NO_CUDA_MEMORY_CACHING", "1", /*overwrite=*/0);
  const std::string Line =
      (Asked.KeepOutputClear ? "exec >&2\n" : "") + Asked.Line;
  std::string Why;
  const int Code = sys::ExecuteAndWait("/bin/sh", {"sh", "-c", Line},
                                       std::nullopt, {}, 0, 0, &Why);
  // The runner's own launches are not to be watched.
  unsetenv(InjectionVariable);

  auto Journal = MemoryBuffer::getFile(Folder + "/" + JournalName);
  ProgramRun Result = Wanted.readJournal(Journal ? (*Journal)->getBuffer() : "",
                                         Asked.LaunchLimit);
  if (Code != 0)
    Result.Failure = Code < 0 ? "the command fails (" + Why + ")"
                              : "the command exits with code " + itostr(Code);
  return Result;
}

} // namespace cuda_index::harness
