#include "engine/SuppliedLaunch.h"
#include "engine/Overrides.h"
#include "engine/State.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace cuda_index {

void supplyShapes(Extractor &Source, const Scenario &Wanted,
                  llvm::StringSet<> &UsedNames) {
  SuppliedShapes &Shapes = Source.shapes();
  for (StringRef Tensor : Shapes.Seen.keys()) {
    std::vector<int64_t> Sizes;
    std::vector<std::string> Names{rankName(Tensor)};
    while (Wanted.Inputs.count(sizeName(Tensor, Sizes.size())))
      Sizes.push_back(
          Wanted.Inputs.at(Names.emplace_back(sizeName(Tensor, Sizes.size()))));
    if (auto Rank = Wanted.Inputs.find(Names[0]);
        Rank != Wanted.Inputs.end() &&
        Rank->second == static_cast<int64_t>(Sizes.size())) {
      Shapes.Sizes[Tensor] = std::move(Sizes);
      UsedNames.insert(Names.begin(), Names.end());
    }
  }
  if (!Shapes.Sizes.empty())
    Source.findLaunchesAgain();
}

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
  for (StringRef Name : llvm::make_first_range(Wanted.Inputs)) {
    if (UsedNames.contains(Name))
      continue;
    const size_t Dot = Name.ends_with(")") ? Name.rfind('.') : StringRef::npos;
    if (Dot == StringRef::npos)
      return llvm::createStringError(
          "--arg " + Name +
          ": no kernel or launcher here uses an integer of that name");
    // A launcher need not ask for each size of a tensor.
    if (llvm::none_of(UsedNames.keys(), [&](StringRef Used) {
          return Used.starts_with(Name.take_front(Dot + 1));
        }))
      return llvm::createStringError(llvm::formatv(
          "--arg {0}: no launcher here uses that; if one takes the tensor "
          "'{1}', give its whole shape, as in '{1}.sizes()=16,32'",
          Name, Name.take_front(Dot)));
  }
  return llvm::Error::success();
}

llvm::Error Engine::supply(Scenario Wanted, std::set<std::string> *UsedInputs) {
  assert(!Self->Decisions && "the kernels have been judged already");
  if (!Wanted.Grid && !Wanted.Block && Wanted.Inputs.empty())
    return llvm::Error::success();
  Extractor &Source = Self->Source;
  llvm::StringSet<> UsedNames;
  supplyShapes(Source, Wanted, UsedNames);
  Rewriter Simplify(Source.pool(), Rewriter::Simplify);
  bool IsAnyMade = kernels().empty();
  for (const FunctionDecl *Function : kernels()) {
    size_t Count = std::max<size_t>(Source.launchesOf(Function).size(), 1);
    std::vector<Launch> Launches;
    for (Wanted.Launch = 0; Wanted.Launch < Count; ++Wanted.Launch) {
      auto Start = suppliedLaunch(Source, Function, Wanted, UsedNames);
      if (!Start)
        return Start.takeError();
      IsAnyMade |= !Simplify((*Start)->Condition)->is(0);
      Launches.push_back(std::move(**Start));
    }
    Source.replaceLaunches(Function, Launches);
  }
  // Nothing would be judged, which must not pass for a clean result.
  if (!IsAnyMade)
    return llvm::createStringError(
        "--arg: the host code reaches no launch with these values");
  if (!UsedInputs)
    return checkAllUsed(Wanted, UsedNames);
  for (StringRef Name : UsedNames.keys())
    UsedInputs->emplace(Name);
  return llvm::Error::success();
}

} // namespace cuda_index
