#include "Machine.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace cuda_index::test {

namespace {

struct Machine {
  enum Flow : uint8_t { Next, Broke, Continued, Returned };

  int64_t convert(int64_t Value, Type To) const {
    if (To == Type::Byte)
      return static_cast<uint8_t>(Value);
    if (Exact || To == Type::Long)
      return Value;
    return To == Type::Int ? int64_t{static_cast<int32_t>(Value)}
                           : int64_t{static_cast<uint32_t>(Value)};
  }
  int64_t evaluate(const Expression &E);
  int64_t flagAt(int64_t Element) const;
  Flow loop(const Statement &S);
  Flow step(const Statement &S);
  Flow execute(const std::vector<Statement> &Body, unsigned Iteration = 0,
               unsigned FirstNumber = 0);

  std::vector<int64_t> Variables;
  bool Exact = false;
  unsigned Data = 0;
  Execution Result;
  Moment Now;
  unsigned Iterations = 0;
};

} // namespace

int64_t Machine::evaluate(const Expression &E) {
  const std::string &Op = E.Operator;
  if (E.Operands.empty())
    return Op[0] == 'n' ? E.Value : Variables[E.Value];
  int64_t Left = evaluate(E.Operands[0]);
  if (Op[0] == 'c')
    return convert(Left, E.Result);
  if (Op[0] == '?')
    return convert(evaluate(E.Operands[Left ? 1 : 2]), E.Result);
  int64_t Right = evaluate(E.Operands[1]);
  if (Op == "&&" || Op == "||")
    return Op == "&&" ? Left && Right : Left || Right;
  if (Op == "<<" || Op == ">>")
    return convert(
        Op == "<<" ? static_cast<int64_t>(static_cast<uint64_t>(Left) << Right)
                   : Left >> Right,
        E.Result);
  // The usual arithmetic conversions; a byte is promoted to int.
  auto Promoted = [](const Expression &Operand) {
    return Operand.Result == Type::Byte ? Type::Int : Operand.Result;
  };
  Type Common = std::max(Promoted(E.Operands[0]), Promoted(E.Operands[1]));
  Left = convert(Left, Common);
  Right = convert(Right, Common);
  auto L = static_cast<uint64_t>(Left), R = static_cast<uint64_t>(Right);
  bool OrEqual = Op.size() == 2 && Left == Right;
  Result.DividesByZero |= !Right && (Op[0] == '/' || Op[0] == '%');
  switch (Op[0]) {
  case '+':
    return convert(static_cast<int64_t>(L + R), Common);
  case '-':
    return convert(static_cast<int64_t>(L - R), Common);
  case '*':
    return convert(static_cast<int64_t>(L * R), Common);
  case '/':
    return Right ? Left / Right : 0;
  case '%':
    return Right ? Left % Right : 0;
  case '&':
    return Left & Right;
  case '|':
    return Left | Right;
  case '^':
    return Left ^ Right;
  case '<':
    return Left < Right || OrEqual;
  case '>':
    return Left > Right || OrEqual;
  case '=':
    return Left == Right;
  case '!':
    return Left != Right;
  default:
    return std::min(Left, Right);
  }
}

int64_t Machine::flagAt(int64_t Element) const {
  if (Data < 2)
    return Data;
  uint64_t Mixed = static_cast<uint64_t>(Element) * 1021 + Data;
  for (int Round = 0; Round < 2; ++Round)
    Mixed = (Mixed ^ Mixed >> 29) * 0x9E3779B97F4A7C15;
  return static_cast<int64_t>(Mixed >> 63);
}

Machine::Flow Machine::loop(const Statement &S) {
  constexpr unsigned MaxIterations = 5000;
  int64_t &Counter = Variables[S.Variable];
  unsigned Iteration = 0;
  for (Counter = convert(evaluate(S.Parts[0]), S.Declared);
       evaluate(S.Parts[1]);
       Counter = convert(evaluate(S.Parts[2]), S.Declared)) {
    if (++Iterations > MaxIterations) {
      Result.Finished = false;
      return Returned;
    }
    Result.Visits.push_back(Counter);
    if (S.Range)
      Result.Positions.emplace_back(&S, Counter);
    if (Flow How = execute(S.Body, Iteration++);
        How == Broke || How == Returned) {
      Result.Abandoned.push_back(&S);
      return How == Broke ? Next : Returned;
    }
  }
  return Next;
}

Machine::Flow Machine::step(const Statement &S) {
  switch (S.Kind) {
  case Statement::Declare:
  case Statement::Assign:
    Variables[S.Variable] = convert(evaluate(S.Parts[0]), S.Declared);
    if (S.Range)
      Result.Positions.emplace_back(&S, Variables[S.Variable]);
    return Next;
  case Statement::If:
    return evaluate(S.Parts[0]) ? execute(S.Body)
                                : execute(S.Else, 0, S.Body.size());
  case Statement::For:
    return loop(S);
  case Statement::Update:
    for (Statement::Form Part : {Statement::Load, Statement::Store})
      Result.Accesses.push_back({&S, Part, evaluate(S.Parts[0]), Now});
    return Next;
  case Statement::Load:
  case Statement::Store:
  case Statement::Atomic:
    Result.Accesses.push_back({&S, S.Kind, evaluate(S.Parts[0]), Now});
    if (S.Array == Memory::Flags)
      Variables[S.Variable] = flagAt(Result.Accesses.back().Element);
    return Next;
  case Statement::BlockBarrier:
  case Statement::WarpBarrier:
    Result.Barriers.push_back({&S, S.Kind, 0, Now});
    return Next;
  case Statement::Return:
    return Returned;
  case Statement::Break:
    return Broke;
  case Statement::Continue:
    return Continued;
  }
}

Machine::Flow Machine::execute(const std::vector<Statement> &Body,
                               unsigned Iteration, unsigned FirstNumber) {
  Now.append({Iteration, FirstNumber});
  Flow How = Next;
  for (size_t I = 0; I < Body.size() && How == Next; ++I, ++Now.back())
    How = step(Body[I]);
  Now.pop_back_n(2);
  return How;
}

Sizes sizesOf(const Program &Code, const KernelCall &Call,
              const Inputs &Given) {
  Machine Host;
  Host.Variables.resize(FirstLocal);
  llvm::copy(Code.IsFixed ? Code.Fixed : Given, &Host.Variables[N]);
  auto Evaluate = [&](const Expression &E) { return Host.evaluate(E); };
  Sizes Result{};
  llvm::transform(Call.Arguments, Result.Arguments.begin(), Evaluate);
  llvm::transform(Call.Extents, Result.Extents.begin(), Evaluate);
  if (Code.Elements)
    Result.Elements = Evaluate(*Code.Elements);
  Result.SumsInOut = Call.SumsInOut;
  return Result;
}

int64_t uniformValue(const Expression &E, const Sizes &Given) {
  Machine Any;
  Any.Variables.resize(FirstLocal);
  llvm::copy(Given.Extents, &Any.Variables[BlockDim]);
  llvm::copy(Given.Arguments, &Any.Variables[N]);
  return Any.evaluate(E);
}

Execution run(const Program &Code, const Sizes &Given, const Thread &Who,
              bool Exact) {
  constexpr int64_t Lanes = 32;
  Machine One;
  One.Exact = Exact;
  One.Data = Given.Data;
  One.Variables.resize(Code.Variables);
  llvm::copy(Who, &One.Variables[ThreadIdx]);
  llvm::copy(Given.Extents, &One.Variables[BlockDim]);
  llvm::copy(Given.Arguments, &One.Variables[N]);
  One.Result.Who = Who;
  One.Result.Warp =
      ((Who[2] * Given.Extents[1] + Who[1]) * Given.Extents[0] + Who[0]) /
      Lanes;
  One.execute(Code.Body);
  return std::move(One.Result);
}

std::optional<std::vector<Execution>>
runAll(const Program &Code, const Sizes &Given, const Thread *InBlockOf) {
  constexpr size_t MaxThreads = 4096, MaxIterations = 30'000;
  std::vector<Execution> All;
  size_t Iterations = 0;
  Thread Who = InBlockOf ? *InBlockOf : Thread();
  std::fill_n(Who.begin(), BlockIdx, 0);
  for (bool More = !llvm::is_contained(Given.Extents, 0); More;) {
    const Execution &Done = All.emplace_back(run(Code, Given, Who));
    Iterations += Done.Visits.size();
    if (!Done.Finished || All.size() > MaxThreads || Iterations > MaxIterations)
      return std::nullopt;
    More = llvm::any_of(
        llvm::seq<unsigned>(InBlockOf ? BlockIdx : BlockDim),
        [&](unsigned C) { return (Who[C] = (Who[C] + 1) % Given.Extents[C]); });
  }
  return All;
}

static auto barriersFrom(const Execution &Done, const Moment &When) {
  return llvm::make_range(
      llvm::partition_point(
          Done.Barriers, [&](const Event &Wait) { return Wait.When < When; }),
      Done.Barriers.end());
}

bool Execution::passes(const Event &Barrier) const {
  auto Later = barriersFrom(*this, Barrier.When);
  return !Later.empty() && Later.begin()->When == Barrier.When;
}

bool areUnordered(const Execution &First, const Event &Mine,
                  const Execution &Second, const Event &Theirs) {
  if (!First.sharesBlockWith(Second))
    return true;
  auto [Earlier, Later] = std::minmax(Mine.When, Theirs.When);
  for (const Event &Wait : barriersFrom(First, Earlier)) {
    if (Later < Wait.When)
      break;
    if ((Wait.Kind == Statement::BlockBarrier || First.Warp == Second.Warp) &&
        Second.passes(Wait))
      return false;
  }
  return First.Who != Second.Who;
}

} // namespace cuda_index::test
