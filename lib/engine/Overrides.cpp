#include "engine/Overrides.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace cuda_index {

Launch openLaunch(TermPool &Pool, const Kernel &Code) {
  Launch Start;
  llvm::copy(BoundKernel(Pool, Code, nullptr).extents(), Start.Extents.begin());
  Start.SharedBytes =
      Pool.symbol({"shared bytes", InputKind::Computed}, UInt32);
  Start.Condition = Pool.boolean(true);
  return Start;
}

Term literalBehind(Term Value) {
  Term Innermost = nullptr;
  for (; Value->Kind == Op::Mark || Value->Kind == Op::Cast;
       Value = Value->operand(0))
    Innermost = Value->Kind == Op::Mark ? Value : Innermost;
  return Value->Kind == Op::Constant ? Innermost : nullptr;
}

/// Unlike a Rewriter, this looks inside constants.
static Term replaceLiterals(TermPool &Pool, Term T,
                            llvm::DenseMap<Term, Term> &Replaced) {
  if (!T || T->NumOperands == 0)
    return T;
  if (Term Known = Replaced.lookup(T))
    return Known;
  llvm::SmallVector<Term, 3> Operands;
  for (Term Operand : T->operands())
    Operands.push_back(replaceLiterals(Pool, Operand, Replaced));
  Term Result =
      T->operands() == ArrayRef<Term>(Operands) ? T : Pool.rebuild(T, Operands);
  return Replaced[T] = Result;
}

/// A size that the source fixes also shapes its grid and its allocations.
static void replaceLiterals(TermPool &Pool, Launch &Start,
                            llvm::DenseMap<Term, Term> Replaced) {
  auto Changes = [&](Term &T) {
    const Term Old = std::exchange(T, replaceLiterals(Pool, T, Replaced));
    return Old != T;
  };
  const bool Resized = llvm::count_if(Start.Extents, Changes) != 0;
  Changes(Start.SharedBytes);
  Changes(Start.Condition);
  for (Argument &Actual : Start.Arguments) {
    Changes(Actual.Value);
    Changes(Actual.Offset);
    // It may have been sized in a way that hides the literal.
    if (!Changes(Actual.Allocated) && Resized)
      Actual.Allocated = nullptr;
  }
}

std::optional<Launch> launchUnder(Extractor &Source,
                                  const FunctionDecl *Function,
                                  const Scenario &Wanted) {
  TermPool &Pool = Source.pool();
  const Kernel &Code = Source.summaryOf(Function);
  ArrayRef<FoundLaunch> Launches = Source.launchesOf(Function);
  bool IsVisible = Wanted.Launch < Launches.size();
  if (!IsVisible && !Wanted.Grid && !Wanted.Block)
    return std::nullopt;
  Launch Start =
      IsVisible ? Launches[Wanted.Launch].Summary : openLaunch(Pool, Code);

  // A name that the host code has an input for means that input.
  llvm::SmallVector<Term, 16> Computed(ArrayRef<Term>(Start.Extents));
  for (const Argument &Actual : Start.Arguments)
    Computed.push_back(Actual.Value);
  llvm::StringSet<> HostNames;
  for (Term Input : symbolsOf(Computed))
    HostNames.insert(Pool.info(Input).Name);
  llvm::DenseMap<Term, Term> Literals;
  for (const Parameter &Formal : Code.Parameters) {
    const std::string &Name = Pool.info(Formal.Symbol).Name;
    auto Given = Wanted.Inputs.find(Name);
    for (Argument &Actual : Start.Arguments) {
      if (!(Actual.Where == Formal.Where) || Given == Wanted.Inputs.end() ||
          HostNames.contains(Name) || Formal.Symbol->IsPointer)
        continue;
      if (Term Literal = literalBehind(Actual.Value);
          Literal && Literal->Type.wrap(Given->second) == Given->second)
        Literals[Literal] = Pool.constant(Given->second, Literal->Type);
      Actual.Value = Pool.constant(Given->second, Formal.Symbol->Type);
    }
  }
  if (!Literals.empty())
    replaceLiterals(Pool, Start, std::move(Literals));
  for (unsigned Axis = 0; Axis < 3; ++Axis) {
    if (Wanted.Block)
      Start.Extents[ThreadX + Axis] =
          Pool.constant((*Wanted.Block)[Axis], UInt32);
    if (Wanted.Grid)
      Start.Extents[BlockX + Axis] =
          Pool.constant((*Wanted.Grid)[Axis], UInt32);
  }
  return Start;
}

llvm::Expected<Valuation> inputsUnder(BoundKernel &Bound,
                                      const Scenario &Wanted, SampleKind How) {
  InputSampler Samples(Bound);
  const Valuation *Usual = Samples.in(How);
  Valuation Values = Usual ? *Usual : Samples.guess(How, 32);
  TermSet Pinned;
  for (auto &[Input, Value] : Values)
    if (auto Given = Wanted.Inputs.find(Bound.Pool.info(Input).Name);
        Given != Wanted.Inputs.end() && !Input->IsPointer) {
      Value = Given->second;
      Pinned.insert(Input);
    }
  for (bool MustBeValid : {true, false})
    if (std::optional<Valuation> Mended =
            Samples.mend(Values, {}, Pinned, MustBeValid))
      return std::move(*Mended);
  return llvm::createStringError(
      "the host code does not reach the launch with these sizes");
}

} // namespace cuda_index
