// Turns a scenario into the numbers that the host code would pass.

#include "analysis/ThreadSpace.h"
#include "engine/BufferSizes.h"
#include "engine/Overrides.h"
#include "engine/State.h"

using namespace clang;

namespace cuda_index {

llvm::Expected<ConcreteLaunch> Engine::instantiate(const FunctionDecl &Function,
                                                   const Scenario &Wanted) {
  Extractor &Source = Self->Source;
  TermPool &Pool = Source.pool();
  const Kernel &Code = Source.summaryOf(&Function);
  std::optional<Launch> Start = launchUnder(Source, &Function, Wanted);
  BoundKernel Bound(Pool, Code, Start ? &*Start : nullptr);
  llvm::Expected<Valuation> Values = inputsUnder(Bound, Wanted);
  if (!Values)
    return Values.takeError();
  Budget Work(2'000'000);
  ThreadSpace Threads(Bound, *Values, Work);

  ConcreteLaunch Result;
  for (unsigned Axis = 0; Axis < 3; ++Axis) {
    Result.Block[Axis] = Threads.extent(ThreadX + Axis);
    Result.Grid[Axis] = Threads.extent(BlockX + Axis);
  }
  if (Start) {
    if (Term Asked = Bound.bind(Start->SharedBytes);
        Wanted.Launch < Source.launchesOf(&Function).size())
      Result.DynamicSharedBytes = valueOf(Asked, *Values);
    Result.Cooperative = Start->Cooperative;
    // The summary leaves out parameters that no address depends on.
    for (const Argument &Actual : Start->Arguments)
      if (Actual.Where.Parameter >= 0 && Actual.Value->IsConstant &&
          llvm::none_of(Code.Parameters, [&](const Parameter &Formal) {
            return Formal.Where == Actual.Where;
          }))
        Result.Integers.push_back(
            {{"", Actual.Where.Parameter, Actual.Where.Offset},
             (Actual.Value->Type.Bits + 7U) / 8,
             Actual.Value->Value});
  }
  BufferSizes Sizes(Bound, *Values);
  for (const Parameter &Formal : Code.Parameters) {
    ArgumentSlot Slot{Pool.info(Formal.Symbol).Name, Formal.Where.Parameter,
                      Formal.Where.Offset};
    if (!Formal.Symbol->IsPointer || Bound.bind(Formal.Symbol)->is(0)) {
      // The summary takes a tensor to be contiguous, so its strides must be.
      const auto Stride = llvm::find_if(
          Code.Implied, [&](auto &P) { return P.Where == Formal.Where; });
      const Term Value =
          Stride == Code.Implied.end() ? Formal.Symbol : Stride->Symbol;
      Result.Integers.push_back(
          {std::move(Slot), (Formal.Symbol->Type.Bits + 7U) / 8,
           valueOf(Bound.bind(Value), *Values).value_or(0)});
      continue;
    }
    BufferArgument &Buffer =
        Result.Buffers.emplace_back(BufferArgument{std::move(Slot)});
    for (auto [Index, Target] : llvm::enumerate(Code.Arrays))
      if (Target.Base == Formal.Symbol)
        Sizes.describe(Index, Buffer);
  }
  return Result;
}

} // namespace cuda_index
