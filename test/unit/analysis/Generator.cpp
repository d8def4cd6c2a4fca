// Random kernels. They start from the usual idioms and bend them, so that many
// are unique for a reason and many only nearly so.

#include "Program.h"
#include <algorithm>
#include <random>
#include <utility>

namespace cuda_index::test {

static Expression number(int64_t Value) {
  return {"number", Type::Int, Value, {}};
}

static Expression builtin(unsigned Index) {
  return {"variable", Index < N ? Type::Unsigned : Type::Int, Index, {}};
}

static Type promoted(const Expression &E) {
  return E.Result == Type::Byte ? Type::Int : E.Result;
}

static Expression apply(const Expression &Left, const std::string &Op,
                        const Expression &Right) {
  bool Shifts = Op == "<<" || Op == ">>";
  bool Tests = !Shifts && (Op.find_first_of("<>=") != std::string::npos ||
                           Op == "&&" || Op == "||");
  return {Op,
          Tests    ? Type::Int
          : Shifts ? promoted(Left)
                   : std::max(promoted(Left), promoted(Right)),
          0,
          {Left, Right}};
}

static Statement access(Statement::Form Kind, Memory Array,
                        const Expression &Index) {
  return {Kind, 0, {}, {Index}, {}, {}, Array};
}

static Statement when(const Expression &Test, std::vector<Statement> Then) {
  return {Statement::If, 0, {}, {Test}, std::move(Then)};
}

namespace {

class Generator {
public:
  explicit Generator(uint64_t Seed) : Random(Seed) {}
  Program run();

private:
  unsigned below(size_t Count) { return Random() % Count; }
  bool oneIn(unsigned Count) { return below(Count) == 0; }
  template <typename T> T anyOf(std::initializer_list<T> Items) {
    return Items.begin()[below(Items.size())];
  }

  Expression size();
  Expression position();
  Expression formula(unsigned Depth);
  Expression condition();
  Expression declare(std::vector<Statement> &Body, const Expression &Value);
  Expression flagTest(std::vector<Statement> &Body);
  Statement loop(unsigned Depth);
  std::vector<Statement> block(unsigned Depth, bool InLoop);

  Expression slot();
  Expression uniformCondition();
  Statement guarded(Statement Inner);
  Statement barrier();
  Statement leave(bool InLoop);
  Statement exchange(Statement::Form Kind);
  Statement rounds(unsigned Depth);
  std::vector<Statement> phases(unsigned Depth, bool InLoop);

  Expression allocation();
  KernelCall launch(unsigned Axes);
  void declarePositions(unsigned Axes);

  std::mt19937_64 Random;
  Program Code;
  /// Each variable in scope, and the extent that it is meant to stay below.
  std::vector<std::pair<Expression, Expression>> Positions;
  size_t LoopVariables = 0;
  /// Whether threads hand elements to each other, and through which array.
  bool Cooperates = false;
  Memory Common = Memory::Out;
  /// The variables of the loops around that all threads run together.
  std::vector<Expression> Rounds;
};

} // namespace

Expression Generator::size() {
  if (oneIn(2))
    return builtin(
        anyOf<unsigned>({N, M, N, M, Pitch, BlockDim, BlockDim + 1, GridDim}));
  return number(anyOf({1, 2, 2, 3, 4, 4, 5, 8, 16}));
}

Expression Generator::position() {
  if (oneIn(8))
    return builtin(below(BlockDim));
  return Positions[Positions.size() - 1 - below(1 + below(Positions.size()))]
      .first;
}

Expression Generator::formula(unsigned Depth) {
  if (Depth == 0)
    return position();
  Expression Inner = formula(below(Depth)), Size = size();
  auto [Low, Extent] = Positions[below(Positions.size())];
  switch (below(16)) {
  case 0:
    return apply(Inner, anyOf<const char *>({"/", "%"}), Size);
  case 1:
    return apply(Inner, anyOf<const char *>({"+", "-", "*"}), Size);
  case 2:
    return apply(apply(apply(Inner, "%", Size), "*", size()), "+",
                 apply(Inner, "/", oneIn(3) ? size() : Size));
  case 3:
    return apply(Inner, "-",
                 apply(apply(Inner, "/", Size), "*", oneIn(4) ? size() : Size));
  case 4:
    return apply(apply(Inner, "<<", number(below(5))),
                 anyOf<const char *>({"|", "^", "+"}), Low);
  case 5:
    return oneIn(2) ? apply(Inner, ">>", number(below(3)))
                    : apply(Inner, anyOf<const char *>({"&", "^"}),
                            number(anyOf({1, 3, 6, 7, -2, -4})));
  case 6:
    return {"cast",
            anyOf({Type::Int, Type::Unsigned, Type::Long, Type::Byte}),
            0,
            {Inner}};
  case 7:
    return apply(Inner, "min", Size);
  case 8: {
    Expression Other = formula(Depth - 1);
    return {"?",
            std::max(promoted(Inner), promoted(Other)),
            0,
            {condition(), apply(Inner, "+", number(0)), Other}};
  }
  case 9:
    return apply(Size, "-", Inner);
  case 10:
    // Wraps, or nearly. Proofs take run-time sizes to be too small for that.
    return apply(Inner, "*",
                 number(Code.IsFixed ? 1 << anyOf({6, 26, 28, 30}) : 64));
  default:
    return apply(apply(Inner, "*",
                       oneIn(4)   ? Size
                       : oneIn(6) ? builtin(Pitch)
                                  : Extent),
                 "+", Low);
  }
}

Expression Generator::condition() {
  if (oneIn(8))
    return apply(condition(), anyOf<const char *>({"&&", "||"}), condition());
  if (oneIn(2)) {
    auto [Position, Extent] = Positions[below(Positions.size())];
    return apply(Position, oneIn(6) ? "<=" : "<", Extent);
  }
  return apply(formula(below(2)),
               anyOf<const char *>({"<", "<=", ">", ">=", "==", "==", "!="}),
               oneIn(3)   ? number(0)
               : oneIn(4) ? position()
                          : size());
}

Expression Generator::declare(std::vector<Statement> &Body,
                              const Expression &Value) {
  Type Declared = anyOf({Type::Int, Type::Int, Type::Unsigned, Type::Long});
  Body.push_back({Statement::Declare, Code.Variables, Declared, {Value}});
  return {"variable", Declared, Code.Variables++, {}};
}

/// Loads a flag, and gives a test of it.
Expression Generator::flagTest(std::vector<Statement> &Body) {
  Code.LoadsFlags = true;
  Body.push_back(access(Statement::Load, Memory::Flags,
                        oneIn(4) ? number(0) : position()));
  Body.back().Variable = Code.Variables;
  return apply({"variable", Type::Int, Code.Variables++, {}},
               anyOf<const char *>({">", "==", "!="}), number(0));
}

Statement Generator::loop(unsigned Depth) {
  Statement Loop{Statement::For, Code.Variables++,
                 anyOf({Type::Int, Type::Unsigned, Type::Long})};
  Expression Counter{"variable", Loop.Declared, Loop.Variable, {}},
      Limit = size();
  Expression Start = number(0), Step = number(1);
  if (!oneIn(3)) {
    bool OverGrid = oneIn(2);
    Start = OverGrid ? Positions[0].first : builtin(ThreadIdx);
    Step = OverGrid != oneIn(6)
               ? apply(builtin(BlockDim), "*", builtin(GridDim))
               : builtin(BlockDim);
    Limit = oneIn(2) ? builtin(N) : apply(builtin(N), "*", builtin(M));
    Loop.Range = Limit;
  }
  Loop.Parts = {Start, apply(Counter, oneIn(8) ? "<=" : "<", Limit),
                apply(Counter, "+", oneIn(8) ? size() : Step)};
  Positions.emplace_back(Counter, Limit);
  size_t Outer = std::exchange(LoopVariables, LoopVariables + 1);
  Loop.Body = block(Depth - 1, true);
  LoopVariables = Outer;
  Positions.pop_back();
  return Loop;
}

std::vector<Statement> Generator::block(unsigned Depth, bool InLoop) {
  std::vector<Statement> Body;
  size_t Known = Positions.size();
  for (unsigned Left = below(3); Left > 0; --Left) {
    switch (below(5)) {
    case 0:
      Positions.emplace_back(declare(Body, formula(2)), size());
      break;
    case 1: {
      // Changes a variable, but no loop's own.
      const Expression &Target =
          Positions[below(std::min<size_t>(Positions.size(), 2))].first;
      if (Target.Value < FirstLocal || Target.Value > FirstLocal + 1 ||
          (LoopVariables && Target.Value != FirstLocal))
        break;
      Statement Change{
          Statement::Assign,
          static_cast<unsigned>(Target.Value),
          Target.Result,
          {apply(Target, anyOf<const char *>({"+", "+", "*"}), size())}};
      Body.push_back(oneIn(3) ? when(condition(), {Change}) : Change);
      break;
    }
    case 2: {
      Statement Leave{InLoop ? anyOf({Statement::Break, Statement::Continue,
                                      Statement::Return})
                             : Statement::Return};
      Expression Test = oneIn(4) ? flagTest(Body) : condition();
      Body.push_back({Statement::If, 0, {}, {Test}, {}, {Leave}});
      break;
    }
    default:
      break;
    }
  }
  for (unsigned Left = 1 + oneIn(5); Left > 0; --Left) {
    if (Depth > 0 && oneIn(3))
      Body.push_back(loop(Depth));
    else if (Depth > 0 && oneIn(12)) {
      Expression Test = flagTest(Body);
      Body.push_back(when(Test, block(Depth - 1, InLoop)));
    } else if (Depth > 0 && oneIn(3))
      Body.push_back({Statement::If,
                      0,
                      {},
                      {condition()},
                      block(Depth - 1, InLoop),
                      oneIn(4) ? block(0, InLoop) : std::vector<Statement>()});
    else
      Body.push_back(access(
          oneIn(4)
              ? anyOf({Statement::Load, Statement::Store, Statement::Atomic})
              : Statement::Update,
          oneIn(6) ? Memory::Sums : Memory::Out, formula(below(4))));
  }
  Positions.resize(Known);
  return Body;
}

/// The element that a thread hands over or picks up: mostly its own, or that of
/// a thread nearby.
Expression Generator::slot() {
  Expression Own = Common == Memory::Tile || oneIn(8) ? builtin(ThreadIdx)
                                                      : Positions[0].first;
  Expression Round = Rounds.empty() ? size() : Rounds[below(Rounds.size())];
  switch (below(16)) {
  case 0:
    return apply(Own, "+", number(anyOf({1, 2, 32})));
  case 1:
    return apply(Own, "^", number(anyOf({1, 16, 32})));
  case 2:
    return apply(apply(builtin(BlockDim), "-", number(1)), "-", Own);
  case 3:
    return apply(apply(Own, "+", number(1)), "%", builtin(BlockDim));
  case 4:
    return apply(Own, "+", Round);
  case 5:
    // Two buffers, used in turn.
    return apply(apply(apply(Round, "%", number(2)), "*", builtin(BlockDim)),
                 "+", oneIn(2) ? Own : apply(Own, "^", number(1)));
  case 6:
    return oneIn(2) ? Round : number(0);
  case 7:
    return oneIn(2) ? formula(1) : apply(Own, "/", number(anyOf({2, 32})));
  default:
    return Own;
  }
}

Expression Generator::uniformCondition() {
  Expression Tested = Rounds.empty() || oneIn(3)
                          ? builtin(anyOf<unsigned>({N, M, BlockIdx}))
                          : Rounds[below(Rounds.size())];
  return apply(oneIn(3) ? apply(Tested, "%", number(2)) : Tested,
               anyOf<const char *>({"<", ">", "==", "!="}), number(below(4)));
}

Statement Generator::guarded(Statement Inner) {
  switch (below(12)) {
  case 0:
    return when(uniformCondition(), {std::move(Inner)});
  case 1:
    return when(condition(), {std::move(Inner)});
  case 2:
    return when(
        apply(builtin(ThreadIdx), "<",
              Rounds.empty() ? number(anyOf({1, 2, 32})) : Rounds.back()),
        {std::move(Inner)});
  default:
    return Inner;
  }
}

Statement Generator::barrier() {
  Statement Wait{oneIn(4) ? Statement::WarpBarrier : Statement::BlockBarrier};
  return !Rounds.empty() && oneIn(5) ? when(uniformCondition(), {Wait})
                                     : guarded(Wait);
}

Statement Generator::leave(bool InLoop) {
  Statement::Form How = InLoop ? anyOf({Statement::Break, Statement::Break,
                                        Statement::Continue, Statement::Return})
                               : Statement::Return;
  if (oneIn(3))
    return when(apply(builtin(ThreadIdx), "==", number(below(2))), {{How}});
  return when(oneIn(2) ? uniformCondition() : condition(), {{How}});
}

Statement Generator::exchange(Statement::Form Kind) {
  if (oneIn(6))
    Kind = anyOf({Statement::Load, Statement::Store, Statement::Update,
                  Statement::Atomic});
  return guarded(access(Kind, Common, slot()));
}

/// A loop with barriers in it: over tiles, halving, doubling, or with a length
/// that differs between threads.
Statement Generator::rounds(unsigned Depth) {
  Statement Loop{Statement::For, Code.Variables++};
  Expression Counter{"variable", Type::Int, Loop.Variable, {}};
  switch (below(6)) {
  case 0:
    Loop.Parts = {apply(builtin(BlockDim), "/", number(2)),
                  apply(Counter, ">", number(0)),
                  apply(Counter, ">>", number(1))};
    break;
  case 1:
    Loop.Parts = {number(1), apply(Counter, "<", builtin(BlockDim)),
                  apply(Counter, "*", number(2))};
    break;
  case 2:
    Loop.Parts = {builtin(ThreadIdx), apply(Counter, "<", builtin(N)),
                  apply(Counter, "+", builtin(BlockDim))};
    break;
  default:
    Loop.Parts = {number(0),
                  apply(Counter, "<", oneIn(2) ? builtin(M) : number(below(5))),
                  apply(Counter, "+", number(1))};
  }
  Rounds.push_back(Counter);
  Loop.Body = phases(Depth - 1, true);
  Rounds.pop_back();
  return Loop;
}

/// Stores and loads in turn, with most of the barriers that they need.
std::vector<Statement> Generator::phases(unsigned Depth, bool InLoop) {
  std::vector<Statement> Body;
  for (unsigned Phase = 0, Count = (InLoop && oneIn(2) ? 1 : 2) + oneIn(4);
       Phase < Count; ++Phase) {
    if (oneIn(12))
      Body.push_back(leave(InLoop));
    if (oneIn(24)) {
      Expression Test = flagTest(Body);
      Body.push_back(when(Test, {exchange(Statement::Store)}));
    } else if (Depth > 0 && oneIn(InLoop ? 6 : 3))
      Body.push_back(rounds(Depth));
    else if (Depth > 0 && oneIn(10))
      Body.push_back(when(oneIn(2) ? uniformCondition() : condition(),
                          phases(Depth - 1, InLoop)));
    else
      Body.push_back(exchange(Phase % 2 ? Statement::Load : Statement::Store));
    if (!oneIn(Body.back().Kind == Statement::For ? 2 : 4))
      Body.push_back(barrier());
  }
  if (InLoop && oneIn(6))
    Body.push_back(leave(InLoop));
  return Body;
}

Expression Generator::allocation() {
  Expression Row = builtin(oneIn(6) ? Pitch : N);
  Expression All = oneIn(2) ? Row : apply(Row, "*", builtin(M));
  switch (below(8)) {
  case 0:
    return apply(All, "+", number(anyOf({1, 2, 32})));
  case 1:
    return apply(apply(apply(All, "+", number(7)), "/", number(8)), "*",
                 number(8));
  case 2:
    return number(anyOf({16, 64, 1024}));
  default:
    return All;
  }
}

KernelCall Generator::launch(unsigned Axes) {
  KernelCall Call{
      {},
      {builtin(N), builtin(M),
       oneIn(4) ? apply(builtin(N), "+", number(below(3))) : builtin(Pitch)}};
  if (!Code.Launches.empty() && oneIn(3))
    std::swap(Call.Arguments[0], Call.Arguments[1]);
  if (oneIn(6))
    Call.SumsInOut = anyOf({0, 0, 1, 64});
  Call.Extents.fill(number(1));
  for (unsigned Axis = 0; Axis < Axes; ++Axis) {
    Expression Block = number(1 + below(Axes == 1 ? 8 : 3));
    if (Axis == 0 && oneIn(8))
      Block = builtin(Threads);
    else if (Axis == 0 && Cooperates)
      Block = number(anyOf({2, 4, 4, 8, 32, 40, 64}));
    Expression Size = Axis == 2 ? number(2) : Call.Arguments[Axis];
    if (!oneIn(6))
      Size = apply(apply(Size, "+", Block), "-", number(1));
    Call.Extents[Axis] = Block;
    Call.IsDivided[Axis] = !oneIn(3);
    Call.Extents[3 + Axis] =
        Call.IsDivided[Axis] ? apply(Size, "/", Block) : number(1 + below(3));
  }
  return Call;
}

void Generator::declarePositions(unsigned Axes) {
  for (unsigned Axis = 0; Axis < Axes; ++Axis) {
    Expression Size = Axis == 2 ? number(2) : builtin(N + Axis);
    const bool IsDense = !oneIn(10);
    Expression Position = declare(
        Code.Body, apply(apply(builtin(BlockIdx + Axis), "*",
                               IsDense ? builtin(BlockDim + Axis) : size()),
                         "+", builtin(ThreadIdx + Axis)));
    Positions.emplace_back(Position, Size);
    const bool IsGuarded = Cooperates ? oneIn(5) : !oneIn(3);
    if (IsGuarded || IsDense)
      Code.Body.back().Range = Size;
    if (!IsGuarded)
      Code.Body.back().Axis = Axis;
    else
      Code.Body.push_back(when(apply(Position, oneIn(8) ? ">" : ">=", Size),
                               {{Statement::Return}}));
  }
  if (Axes == 1)
    return;
  Expression Flat = Positions.back().first;
  for (unsigned Axis = Axes - 1; Axis-- > 0;)
    Flat = apply(
        apply(Flat, "*",
              Axis == 0 && oneIn(3) ? builtin(Pitch) : Positions[Axis].second),
        "+", Positions[Axis].first);
  Positions.emplace_back(declare(Code.Body, Flat),
                         apply(builtin(N), "*", builtin(M)));
}

Program Generator::run() {
  Cooperates = oneIn(2);
  Common = oneIn(4) ? Memory::Out : Memory::Tile;
  Code.IsFixed = oneIn(2);
  int64_t SizeN = 1 + below(Cooperates ? 70 : 20), SizeM = 1 + below(6);
  Code.Fixed = {SizeN, SizeM, SizeN + anyOf({-1, 0, 0, 3}), 1 + below(8)};
  if (oneIn(2))
    Code.Elements = allocation();
  Code.TileElements = anyOf({64, 256, 256});
  unsigned Axes = Cooperates ? 1 + oneIn(10) : anyOf({1, 1, 1, 2, 2, 3});
  for (unsigned Left = anyOf({1, 1, 1, 2, 3}); Left > 0; --Left)
    Code.Launches.push_back(launch(Axes));
  declarePositions(Axes);
  auto Append = [&](const std::vector<Statement> &More) {
    Code.Body.insert(Code.Body.end(), More.begin(), More.end());
  };
  if (Cooperates) {
    Append(phases(2, false));
    // What is loaded matters only if it reaches a result.
    Append({access(Statement::Store, Memory::Sums, Positions.back().first)});
  } else {
    Append(block(2, false));
    if (oneIn(8)) {
      Append({barrier()});
      Append(block(2, false));
    }
  }
  return std::move(Code);
}

Program generate(uint64_t Seed) { return Generator(Seed).run(); }

} // namespace cuda_index::test
