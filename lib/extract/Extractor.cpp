#include "extract/Extractor.h"
#include "extract/Syntax.h"
#include "extract/device/DeviceModel.h"
#include "extract/host/HostModel.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;

namespace cuda_index {

Extractor::Extractor(ASTContext &Context,
                     ArrayRef<const FunctionDecl *> Definitions)
    : Shared(std::make_unique<Unit>(Context, Definitions)),
      Kernels(index().kernels()) {
  if (!kernels().empty())
    findLaunches();
}

Extractor::~Extractor() = default;

ASTContext &Extractor::context() const { return Shared->Context; }
TermPool &Extractor::pool() const { return Shared->Pool; }
const Sites &Extractor::sites() const { return Shared->Places; }

const Functions &Extractor::index() const { return Shared->Index; }

ArrayRef<const FunctionDecl *> Extractor::kernels() const { return Kernels; }

/// An example is one use of functions that any other code may call too. So it
/// hides none of their launches, and adds only those whose sizes it fixes.
static bool isExample(const FunctionDecl *Function) {
  return llvm::any_of(Function->specific_attrs<AnnotateAttr>(),
                      [](const AnnotateAttr *Note) {
                        return Note->getAnnotation() == "cuda-index example";
                      });
}

static bool hasFixedSizes(Launch Start) {
  llvm::SmallVector<Term, 32> Sizes;
  Start.Condition = Start.SharedOptIn = nullptr;
  Start.forEachTerm([&](Term &T) { Sizes.push_back(T); });
  for (const Argument &Passed : Start.Arguments)
    if (Passed.Value->IsPointer)
      llvm::erase(Sizes, Passed.Value);
  return llvm::all_of(symbolsOf(Sizes), [](Term T) { return T->IsPointer; });
}

/// Starts at the outermost callers, which know most about the arguments. A
/// launch that they do not reach is read from its own function.
void Extractor::findLaunches() {
  llvm::TimeTraceScope Timed("FindLaunches");
  llvm::DenseSet<const Stmt *> Reached;
  llvm::DenseSet<const FunctionDecl *> Covered, RuledOut;
  llvm::SetVector<const FunctionDecl *> Unfollowed;
  std::vector<std::pair<const FunctionDecl *, FoundLaunch>> Examples;
  auto IsNew = [&](const Stmt *Site) { return !Reached.contains(Site); };
  for (const FunctionDecl *Root : Shared->Index.launchers()) {
    const Functions::Facts *Known = Shared->Index.factsOf(Root);
    bool IsOutermost = llvm::all_of(Known->Users, isExample);
    if (!IsOutermost && llvm::none_of(Known->Launches, IsNew))
      continue;
    HostTrace Trace = HostModel(*Shared, nullptr).run(Root);
    if (isExample(Root)) {
      RunOnHost.insert(Root);
      for (auto [Position, Entry] : llvm::enumerate(Trace.Launches))
        if (hasFixedSizes(Entry.Summary))
          Examples.push_back(
              {Entry.Callee,
               {std::move(Entry.Summary), Root, static_cast<unsigned>(Position),
                Entry.DispatchedBytes}});
      continue;
    }
    if (IsOutermost || llvm::all_of(Trace.Reached, IsNew))
      Covered.insert(Root);
    for (auto [Position, Entry] : llvm::enumerate(Trace.Launches))
      if (IsOutermost || IsNew(sites().stmt(Entry.Summary.Site)))
        Launches[Entry.Callee].push_back({std::move(Entry.Summary), Root,
                                          static_cast<unsigned>(Position),
                                          Entry.DispatchedBytes});
    Reached.insert(Trace.Reached.begin(), Trace.Reached.end());
    RuledOut.insert(Trace.RuledOut.begin(), Trace.RuledOut.end());
    RunOnHost.insert(Trace.Entered.begin(), Trace.Entered.end());
    Buffers.push_back(std::move(Trace.Buffers));
    Unfollowed.set_union(Trace.Unfollowed);
  }
  // Last, so that a fault is told in the launcher's own terms if it can be.
  for (auto &[Callee, Found] : Examples)
    Launches[Callee].push_back(std::move(Found));
  // A function with no launch may yet put a kernel in a graph or a table.
  for (const FunctionDecl *Function : kernels())
    for (const FunctionDecl *User : index().factsOf(Function)->Users)
      if (!RunOnHost.contains(User) && !index().leadsToLaunch(User) &&
          llvm::any_of(index().factsOf(User)->Pointed, [&](const auto *Named) {
            return declaresSameEntity(Named, Function);
          }))
        Unfollowed.insert(Function);
  Unfollowed.set_subtract(Covered);
  coverUnfollowed(std::move(Unfollowed));
  dropInstantiations(RuledOut);
}

SuppliedShapes &Extractor::shapes() { return Shared->Shapes; }

void Extractor::findLaunchesAgain() {
  assert(Summaries.empty() && "they point to the launches");
  decltype(Launches) Before;
  Before.swap(Launches);
  Unseen.clear();
  Buffers.clear();
  findLaunches();
  for (auto &[Function, Old] : Before)
    if (auto [Entry, IsUnreached] = Launches.try_emplace(Function, Old);
        IsUnreached)
      for (FoundLaunch &Each : Entry->second)
        Each.Summary.Condition = pool().boolean(false);
}

/// Each would be judged as if no launch were in sight. A template keeps them if
/// it has no other, so that it is still analysed.
void Extractor::dropInstantiations(
    const llvm::DenseSet<const FunctionDecl *> &RuledOut) {
  llvm::DenseSet<SourceLocation> Launched;
  for (const FunctionDecl *Function : llvm::make_first_range(Launches))
    Launched.insert(Function->getLocation());
  llvm::erase_if(Kernels, [&](const FunctionDecl *Function) {
    return RuledOut.contains(Function) && !Launches.contains(Function) &&
           !Unseen.contains(Function) &&
           Launched.contains(Function->getLocation());
  });
}

/// A run of a launcher on open arguments stands for every call of it.
void Extractor::coverUnfollowed(llvm::SetVector<const FunctionDecl *> Pending) {
  for (size_t Next = 0; Next < Pending.size(); ++Next) {
    if (isKernel(Pending[Next])) {
      Unseen[Pending[Next]].push_back(nullptr);
      continue;
    }
    HostTrace Trace = HostModel(*Shared, nullptr).run(Pending[Next]);
    for (LaunchOf &Entry : Trace.Launches)
      Unseen[Entry.Callee].push_back(
          &Covers.emplace_back(std::move(Entry.Summary)));
    Pending.set_union(Trace.Unfollowed);
  }
}

const Extractor::ReadKernel &Extractor::read(const FunctionDecl *Function) {
  std::unique_ptr<ReadKernel> &Known = Summaries[Function];
  if (!Known) {
    DeviceModel Run(*Shared, nullptr);
    Kernel Summary = Run.run(Function);
    Summary.UnseenLaunches = unseenLaunchesOf(Function);
    Known = std::make_unique<ReadKernel>(
        ReadKernel{std::move(Summary), Run.functions()});
  }
  return *Known;
}

const Kernel &Extractor::summaryOf(const FunctionDecl *Function) {
  return read(Function).Summary;
}

ArrayRef<const FunctionDecl *>
Extractor::functionsOf(const FunctionDecl *Function) {
  return read(Function).Entered;
}

ArrayRef<FoundLaunch> Extractor::launchesOf(const FunctionDecl *Function) {
  auto Found = Launches.find(Function);
  if (Found == Launches.end())
    return {};
  return Found->second;
}

const VarDecl *Extractor::variableOf(int Parameter) const {
  return llvm::find_if(
             Shared->Variables,
             [&](const auto &Entry) { return Entry.second == Parameter; })
      ->first;
}

void Extractor::replaceLaunches(const FunctionDecl *Function,
                                ArrayRef<Launch> Supplied) {
  std::vector<FoundLaunch> &Own = Launches[Function];
  Own.clear();
  Unseen.erase(Function);
  if (auto Known = Summaries.find(Function); Known != Summaries.end())
    Known->second->Summary.UnseenLaunches.clear();
  for (const Launch &Each : Supplied)
    Own.push_back({Each, nullptr, 0});
}

std::optional<Kernel> Extractor::patched(const FunctionDecl *Function,
                                         const Patch &Edits) {
  DeviceModel Run(*Shared, &Edits);
  Kernel Summary = Run.run(Function);
  if (Run.patchFailed() || Summary.Incomplete)
    return std::nullopt;
  return Summary;
}

std::optional<std::vector<Launch>>
Extractor::patched(ArrayRef<FoundLaunch> Before, const Patch &Edits) {
  std::vector<Launch> After;
  bool InKernels = llvm::all_of(Edits.Functions, isKernel);
  const FunctionDecl *Root = nullptr;
  HostTrace Trace;
  for (const FoundLaunch &Old : Before) {
    if (InKernels || !Old.Root) {
      After.push_back(Old.Summary);
      continue;
    }
    if (std::exchange(Root, Old.Root) != Old.Root) {
      HostModel Run(*Shared, &Edits);
      Trace = Run.run(Root);
      if (Run.patchFailed())
        return std::nullopt;
    }
    if (Old.Position >= Trace.Launches.size() ||
        Trace.Launches[Old.Position].Summary.Site != Old.Summary.Site)
      return std::nullopt;
    After.push_back(Trace.Launches[Old.Position].Summary);
  }
  return After;
}

} // namespace cuda_index
