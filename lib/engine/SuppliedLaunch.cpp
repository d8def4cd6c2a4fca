#include "engine/SuppliedLaunch.h"
#include "engine/Overrides.h"
#include "engine/State.h"

using namespace clang;

namespace cuda_index {

llvm::Expected<std::optional<Launch>>
suppliedLaunch(Extractor &Source, const FunctionDecl *Function,
               const Scenario &Wanted, llvm::StringSet<> &UsedNames) {
  TermPool &Pool = Source.pool();
  const Kernel &Code = Source.summaryOf(Function);
  std::optional<Launch> Start = launchUnder(Source, Function, Wanted);
  if (Wanted.Inputs.empty())
    return Start;
  if (!Start)
    Start = openLaunch(Pool, Code);

  llvm::SmallVector<Term, 32> Terms;
  Start->forEachTerm([&](Term &T) { Terms.push_back(T); });
  for (const Parameter &Formal : Code.Parameters)
    Terms.push_back(Formal.Symbol);
  Rewriter Given(Pool, Rewriter::Keep);
  for (Term Input : symbolsOf(Terms)) {
    auto Asked = Wanted.Inputs.find(Pool.info(Input).Name);
    if (Asked == Wanted.Inputs.end() || Input->IsPointer)
      continue;
    if (Asked->second < Input->Type.min() || Asked->second > Input->Type.max())
      return llvm::createStringError("--arg " + Asked->first +
                                     ": the value does not fit its type");
    UsedNames.insert(Asked->first);
    Given.replace(Input, Pool.constant(Asked->second, Input->Type));
  }
  for (const Parameter &Formal : Code.Parameters)
    if (Given(Formal.Symbol) != Formal.Symbol &&
        llvm::none_of(Start->Arguments, [&](const Argument &Actual) {
          return Actual.Where == Formal.Where;
        }))
      Start->Arguments.push_back({Formal.Where, Formal.Symbol});
  // A kernel that has forgotten its guard does not use its size.
  for (const Parameter &Idle : Code.IdleSizes)
    if (auto Asked = Wanted.Inputs.find(Pool.info(Idle.Symbol).Name);
        Asked != Wanted.Inputs.end()) {
      const Slot Where = Idle.Where;
      UsedNames.insert(Asked->first);
      llvm::erase_if(Start->Arguments, [&](const Argument &Actual) {
        return Actual.Where == Where;
      });
      Start->Arguments.push_back({Where, Pool.constant(Asked->second)});
    }
  Start->forEachTerm([&](Term &T) { T = Given(T); });
  return Start;
}

llvm::Error checkAllUsed(const Scenario &Wanted,
                         const llvm::StringSet<> &UsedNames) {
  for (const auto &[Name, Value] : Wanted.Inputs)
    if (!UsedNames.contains(Name))
      return llvm::createStringError(
          "--arg " + Name +
          ": no kernel or launcher here uses an integer of that name");
  return llvm::Error::success();
}

llvm::Error Engine::supply(Scenario Wanted) {
  assert(!Self->Decisions && "the kernels have been judged already");
  if (!Wanted.Grid && !Wanted.Block && Wanted.Inputs.empty())
    return llvm::Error::success();
  Extractor &Source = Self->Source;
  llvm::StringSet<> UsedNames;
  for (const FunctionDecl *Function : kernels()) {
    size_t Count = std::max<size_t>(Source.launchesOf(Function).size(), 1);
    std::vector<Launch> Launches;
    for (Wanted.Launch = 0; Wanted.Launch < Count; ++Wanted.Launch) {
      auto Start = suppliedLaunch(Source, Function, Wanted, UsedNames);
      if (!Start)
        return Start.takeError();
      Launches.push_back(std::move(**Start));
    }
    Source.replaceLaunches(Function, Launches);
  }
  return checkAllUsed(Wanted, UsedNames);
}

} // namespace cuda_index
