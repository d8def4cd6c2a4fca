// The threads of a block go through each statement together, so a barrier needs
// only to be counted. The buffers tell whether another order would matter.

#include "Runner.h"
#include "Memory.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include <deque>

using namespace clang;

namespace cuda_index::test {

namespace {

/// An integer, a dim3, or a pointer to element Parts[0] of Into.
struct Value {
  std::array<int64_t, 3> Parts{};
  Buffer *Into = nullptr;

  Value(int64_t Number = 0, Buffer *Into = nullptr)
      : Parts{Number, 1, 1}, Into(Into) {}
  int64_t number() const { return Parts[0]; }
};

/// A variable, a member of one, or with no Variable, what Pointer points to.
struct Place {
  const ValueDecl *Variable = nullptr;
  std::optional<unsigned> Member;
  Value Pointer;
};

struct Thread {
  enum Flow : uint8_t { Runs, Broke, Continued, Returned };
  Flow State = Runs;
  Stamp Now;
  Value Index, Result;
  llvm::SmallDenseMap<const ValueDecl *, Value, 16> Variables;
};
using Group = llvm::SmallVector<Thread *, 8>;

class Runner {
public:
  explicit Runner(const ASTContext &Context) : Context(Context) {}
  Results run(const FunctionDecl &Launcher, ArrayRef<int64_t> Sizes,
              const Results *Like);

private:
  void fail(const char *Why) {
    if (Why && Trouble.empty())
      Trouble = Why;
  }
  Value refuse(const Stmt *S) {
    fail((std::string("cannot run a ") + S->getStmtClassName()).c_str());
    return {};
  }

  Value convert(Value From, QualType To) const;
  Place placeOf(const Expr *E, Thread &T);
  Value read(const Place &From, Thread &T);
  void write(const Place &To, const Value &New, Thread &T);
  Value compute(BinaryOperatorKind Op, const Value &Left, const Value &Right,
                QualType Type);
  Value builtin(const PseudoObjectExpr *E, const Thread &T);
  Value unary(const UnaryOperator *E, Thread &T);
  Value binary(const BinaryOperator *E, Thread &T);
  Value allocate(const CallExpr *E, Thread &T);
  Value call(const CallExpr *E, Thread &T);
  Value launch(const CUDAKernelCallExpr *E, Thread &Host);
  Value evaluate(const Expr *E, Thread &T);

  void declare(const VarDecl *Variable, const Group &Threads);
  void loop(const Expr *Test, const Stmt *Body, const Expr *Step,
            const Group &Threads);
  bool synchronize(const Stmt *S, const Group &Threads);
  void execute(const Stmt *S, Group Threads);

  const ASTContext &Context;
  std::string Trouble;
  int64_t Steps = 0;
  std::deque<Buffer> Global, Shared;
  unsigned Launches = 0;
  Value GridDim, BlockDim, BlockIdx;
  std::vector<Thread> Block;
};

} // namespace

Value Runner::convert(Value From, QualType To) const {
  if (To->isBooleanType())
    return From.number() != 0;
  if (!To->isIntegerType())
    return From;
  const unsigned Bits = Context.getIntWidth(To);
  return To->isSignedIntegerType()
             ? llvm::SignExtend64(From.number(), Bits)
             : static_cast<int64_t>(From.number() & llvm::maxUIntN(Bits));
}

Place Runner::placeOf(const Expr *E, Thread &T) {
  E = E->IgnoreParens();
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    return {Name->getDecl()};
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return {placeOf(Member->getBase(), T).Variable,
            cast<FieldDecl>(Member->getMemberDecl())->getFieldIndex()};
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E)) {
    Value Pointer = evaluate(Subscript->getBase(), T);
    return {nullptr, std::nullopt,
            compute(BO_Add, Pointer, evaluate(Subscript->getIdx(), T),
                    Subscript->getBase()->getType())};
  }
  if (const auto *Op = dyn_cast<UnaryOperator>(E);
      Op && Op->getOpcode() == UO_Deref)
    return {nullptr, std::nullopt, evaluate(Op->getSubExpr(), T)};
  return {nullptr, std::nullopt, refuse(E)};
}

Value Runner::read(const Place &From, Thread &T) {
  if (!From.Variable) {
    int64_t Loaded = 0;
    fail(From.Pointer.Into
             ? From.Pointer.Into->load(From.Pointer.number(), T.Now, Loaded)
             : "a pointer is null");
    return Loaded;
  }
  const auto *Variable = cast<VarDecl>(From.Variable);
  const Value Whole = Variable->isFileVarDecl()
                          ? evaluate(Variable->getInit(), T)
                          : T.Variables.lookup(Variable);
  return From.Member ? Whole.Parts[*From.Member] : Whole;
}

void Runner::write(const Place &To, const Value &New, Thread &T) {
  if (!To.Variable)
    fail(To.Pointer.Into
             ? To.Pointer.Into->store(To.Pointer.number(), T.Now, New.number())
             : "a pointer is null");
  else if (To.Member)
    T.Variables[To.Variable].Parts[*To.Member] = New.number();
  else
    T.Variables[To.Variable] = New;
}

/// \p Type is that of the left operand, after promotion.
Value Runner::compute(BinaryOperatorKind Op, const Value &Left,
                      const Value &Right, QualType Type) {
  const int64_t A = Left.number(), B = Right.number();
  const auto L = static_cast<uint64_t>(A), R = static_cast<uint64_t>(B);
  const bool IsSigned = !Type->isUnsignedIntegerType();
  const bool IsLess = IsSigned ? A < B : L < R;
  auto Wrapped = [&](uint64_t Bits) {
    return convert({static_cast<int64_t>(Bits), Left.Into}, Type);
  };
  if ((Op == BO_Div || Op == BO_Rem) && !B) {
    fail("a divisor is 0");
    return {};
  }
  switch (Op) {
  case BO_Add:
    return Wrapped(L + R);
  case BO_Sub:
    return Wrapped(L - R);
  case BO_Mul:
    return Wrapped(L * R);
  case BO_Div:
    return Wrapped(IsSigned ? A / B : L / R);
  case BO_Rem:
    return Wrapped(IsSigned ? A % B : L % R);
  case BO_Shl:
    return Wrapped(L << R % 64);
  case BO_Shr:
    return Wrapped(IsSigned ? A >> R % 64 : L >> R % 64);
  case BO_And:
    return Wrapped(L & R);
  case BO_Or:
    return Wrapped(L | R);
  case BO_Xor:
    return Wrapped(L ^ R);
  case BO_LT:
    return IsLess;
  case BO_LE:
    return IsLess || A == B;
  case BO_GT:
    return !IsLess && A != B;
  case BO_GE:
    return !IsLess;
  case BO_EQ:
    return A == B;
  case BO_NE:
    return A != B;
  default:
    fail("cannot run an operator");
    return {};
  }
}

Value Runner::builtin(const PseudoObjectExpr *E, const Thread &T) {
  const auto *Member =
      cast<MSPropertyRefExpr>(E->getSyntacticForm()->IgnoreParens());
  const Expr *Base =
      cast<OpaqueValueExpr>(Member->getBaseExpr())->getSourceExpr();
  const StringRef Name = cast<DeclRefExpr>(Base)->getDecl()->getName();
  const Value &Whole = Name == "threadIdx"  ? T.Index
                       : Name == "blockIdx" ? BlockIdx
                       : Name == "blockDim" ? BlockDim
                                            : GridDim;
  return Whole.Parts[Member->getPropertyDecl()->getName().front() - 'x'];
}

Value Runner::unary(const UnaryOperator *E, Thread &T) {
  const Expr *Operand = E->getSubExpr();
  if (E->isIncrementDecrementOp()) {
    const Place At = placeOf(Operand, T);
    const Value Old = read(At, T),
                New = compute(E->isIncrementOp() ? BO_Add : BO_Sub, Old, 1,
                              E->getType());
    write(At, New, T);
    return E->isPrefix() ? New : Old;
  }
  switch (E->getOpcode()) {
  case UO_AddrOf:
    return placeOf(Operand, T).Pointer;
  case UO_Deref:
    return read(placeOf(E, T), T);
  case UO_Minus:
    return compute(BO_Sub, 0, evaluate(Operand, T), E->getType());
  case UO_LNot:
    return !evaluate(Operand, T).number();
  default:
    return refuse(E);
  }
}

Value Runner::binary(const BinaryOperator *E, Thread &T) {
  if (E->isAssignmentOp()) {
    Value New = evaluate(E->getRHS(), T);
    const Place At = placeOf(E->getLHS(), T);
    if (const auto *Update = dyn_cast<CompoundAssignOperator>(E)) {
      const QualType Type = Update->getComputationLHSType();
      New = convert(
          compute(BinaryOperator::getOpForCompoundAssignment(E->getOpcode()),
                  convert(read(At, T), Type), New, Type),
          E->getType());
    }
    write(At, New, T);
    return New;
  }
  const Value Left = evaluate(E->getLHS(), T);
  if (E->isLogicalOp() && (Left.number() != 0) == (E->getOpcode() == BO_LOr))
    return Left;
  const Value Right = evaluate(E->getRHS(), T);
  return E->isLogicalOp() || E->isCommaOp()
             ? Right
             : compute(E->getOpcode(), Left, Right, E->getLHS()->getType());
}

Value Runner::allocate(const CallExpr *E, Thread &T) {
  const Place Pointer = placeOf(
      cast<UnaryOperator>(E->getArg(0)->IgnoreParenCasts())->getSubExpr(), T);
  const int64_t Length = evaluate(E->getArg(1), T).number() / 4;
  write(Pointer,
        {0, &Global.emplace_back(Pointer.Variable->getNameAsString(), Length)},
        T);
  return {};
}

Value Runner::call(const CallExpr *E, Thread &T) {
  const FunctionDecl *Callee = E->getDirectCallee();
  const StringRef Name = Callee->getIdentifier() ? Callee->getName() : "";
  if (Name == "cudaMalloc")
    return allocate(E, T);
  // A buffer has values from the start.
  if (Name == "prepare")
    return {};
  llvm::SmallVector<Value, 4> Arguments;
  for (const Expr *Argument : E->arguments())
    Arguments.push_back(evaluate(Argument, T));
  if (Name == "min" || Name == "max")
    return Arguments[(Arguments[0].number() < Arguments[1].number()) ==
                     (Name == "max")];
  if (Name == "atomicAdd" && Arguments[0].Into) {
    fail(Arguments[0].Into->addAtomically(Arguments[0].number(), T.Now,
                                          Arguments[1].number()));
    return {};
  }
  if (Name.empty() || !Callee->hasBody())
    return refuse(E);
  for (auto [Parameter, Given] : llvm::zip(Callee->parameters(), Arguments))
    T.Variables[Parameter] = Given;
  execute(Callee->getBody(), {&T});
  T.State = Thread::Runs;
  return T.Result;
}

static Value indexIn(const Value &Shape, int64_t Number) {
  Value Index;
  for (auto [Part, Extent] : llvm::zip(Index.Parts, Shape.Parts)) {
    Part = Number % Extent;
    Number /= Extent;
  }
  return Index;
}

static int64_t volumeOf(const Value &Shape) {
  constexpr int64_t Plenty = 1 << 20;
  int64_t Volume = 1;
  for (int64_t Extent : Shape.Parts)
    Volume *= std::min(Extent, Plenty);
  return Volume;
}

Value Runner::launch(const CUDAKernelCallExpr *E, Thread &Host) {
  GridDim = evaluate(E->getConfig()->getArg(0), Host);
  BlockDim = evaluate(E->getConfig()->getArg(1), Host);
  const FunctionDecl *Kernel = E->getDirectCallee();
  Thread Model;
  Model.Now.Launch = ++Launches;
  for (auto [Parameter, Given] :
       llvm::zip(Kernel->parameters(), E->arguments()))
    Model.Variables[Parameter] = evaluate(Given, Host);
  // The device refuses such a launch, and the program goes on.
  if (volumeOf(BlockDim) > 1024 || !volumeOf(BlockDim))
    return {};
  for (; Model.Now.Block < volumeOf(GridDim) && Trouble.empty();
       ++Model.Now.Block) {
    BlockIdx = indexIn(GridDim, Model.Now.Block);
    Shared.clear();
    Block.assign(volumeOf(BlockDim), Model);
    for (auto [Number, T] : llvm::enumerate(Block)) {
      T.Now.Thread = Number;
      T.Index = indexIn(BlockDim, T.Now.Thread);
    }
    execute(Kernel->getBody(), Group(llvm::make_pointer_range(Block)));
  }
  return {};
}

Value Runner::evaluate(const Expr *E, Thread &T) {
  E = E->IgnoreParens();
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return convert(evaluate(Cast->getSubExpr(), T), E->getType());
  if (isa<DeclRefExpr, MemberExpr, ArraySubscriptExpr>(E))
    return read(placeOf(E, T), T);
  if (const auto *Op = dyn_cast<BinaryOperator>(E))
    return binary(Op, T);
  if (const auto *Number = dyn_cast<IntegerLiteral>(E))
    return static_cast<int64_t>(Number->getValue().getZExtValue());
  if (const auto *Builtin = dyn_cast<PseudoObjectExpr>(E))
    return builtin(Builtin, T);
  if (const auto *Op = dyn_cast<UnaryOperator>(E))
    return unary(Op, T);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return evaluate(evaluate(Choice->getCond(), T).number()
                        ? Choice->getTrueExpr()
                        : Choice->getFalseExpr(),
                    T);
  if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(E))
    return launch(Launch, T);
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return call(Call, T);
  if (const auto *Shape = dyn_cast<CXXConstructExpr>(E)) {
    if (Shape->getConstructor()->isCopyOrMoveConstructor())
      return evaluate(Shape->getArg(0), T);
    Value Made;
    for (auto [Part, Given] : llvm::zip(Made.Parts, Shape->arguments()))
      Part = evaluate(Given, T).number();
    return Made;
  }
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E))
    return evaluate(Default->getExpr(), T);
  if (isa<UnaryExprOrTypeTraitExpr>(E))
    return E->EvaluateKnownConstInt(Context).getExtValue();
  if (const Expr *Inner = E->IgnoreImplicit(); Inner != E)
    return convert(evaluate(Inner, T), E->getType());
  return refuse(E);
}

void Runner::declare(const VarDecl *Variable, const Group &Threads) {
  Value Start;
  if (Variable->hasAttr<CUDASharedAttr>())
    Start.Into = &Shared.emplace_back(
        Variable->getNameAsString(),
        Context.getAsConstantArrayType(Variable->getType())->getSExtSize());
  for (Thread *T : Threads) {
    const Value First =
        Variable->hasInit() ? evaluate(Variable->getInit(), *T) : Start;
    T->Variables[Variable] = First;
  }
}

static void resume(const Group &Threads, Thread::Flow After) {
  for (Thread *T : Threads)
    if (T->State == After)
      T->State = Thread::Runs;
}

static void dropStopped(Group &Threads) {
  llvm::erase_if(Threads, [](Thread *T) { return T->State != Thread::Runs; });
}

void Runner::loop(const Expr *Test, const Stmt *Body, const Expr *Step,
                  const Group &Threads) {
  for (Group Inside = Threads; !Inside.empty() && Trouble.empty();) {
    llvm::erase_if(Inside,
                   [&](Thread *T) { return !evaluate(Test, *T).number(); });
    execute(Body, Inside);
    resume(Inside, Thread::Continued);
    dropStopped(Inside);
    execute(Step, Inside);
  }
  resume(Threads, Thread::Broke);
}

/// Returns whether \p S is a barrier.
bool Runner::synchronize(const Stmt *S, const Group &Threads) {
  const auto *Call = dyn_cast<CallExpr>(S);
  const std::string Name =
      Call ? Call->getDirectCallee()->getNameAsString() : "";
  if (Name != "__syncthreads" && Name != "__syncwarp")
    return false;
  const bool IsOfBlock = Name == "__syncthreads";
  for (Thread *T : Threads)
    ++(IsOfBlock ? T->Now.Barriers : T->Now.WarpBarriers);
  if (IsOfBlock && llvm::any_of(Block, [&](const Thread &T) {
        return T.State != Thread::Returned &&
               T.Now.Barriers != Threads[0]->Now.Barriers;
      }))
    fail("some threads miss a barrier");
  return true;
}

void Runner::execute(const Stmt *S, Group Threads) {
  constexpr int64_t MaxSteps = 1'000'000;
  dropStopped(Threads);
  if ((Steps += static_cast<int64_t>(Threads.size())) > MaxSteps)
    fail("it does not end");
  if (!S || Threads.empty() || !Trouble.empty() || synchronize(S, Threads))
    return;
  if (isa<CompoundStmt, NullStmt>(S)) {
    for (const Stmt *Next : S->children())
      execute(Next, Threads);
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(S)) {
    for (const Decl *Next : Declarations->decls())
      declare(cast<VarDecl>(Next), Threads);
  } else if (const auto *If = dyn_cast<IfStmt>(S)) {
    Group Then, Else;
    for (Thread *T : Threads)
      (evaluate(If->getCond(), *T).number() ? Then : Else).push_back(T);
    execute(If->getThen(), Then);
    execute(If->getElse(), Else);
  } else if (const auto *For = dyn_cast<ForStmt>(S)) {
    execute(For->getInit(), Threads);
    loop(For->getCond(), For->getBody(), For->getInc(), Threads);
  } else if (const auto *While = dyn_cast<WhileStmt>(S)) {
    loop(While->getCond(), While->getBody(), nullptr, Threads);
  } else if (const auto *Return = dyn_cast<ReturnStmt>(S)) {
    for (Thread *T : Threads) {
      if (Return->getRetValue())
        T->Result = evaluate(Return->getRetValue(), *T);
      T->State = Thread::Returned;
    }
  } else if (isa<BreakStmt, ContinueStmt>(S)) {
    for (Thread *T : Threads)
      T->State = isa<BreakStmt>(S) ? Thread::Broke : Thread::Continued;
  } else if (const auto *E = dyn_cast<Expr>(S)) {
    for (Thread *T : Threads)
      evaluate(E, *T);
  } else {
    refuse(S);
  }
}

Results Runner::run(const FunctionDecl &Launcher, ArrayRef<int64_t> Sizes,
                    const Results *Like) {
  Thread Host;
  for (const ParmVarDecl *Parameter : Launcher.parameters()) {
    const std::string Name = Parameter->getNameAsString();
    if (!Parameter->getType()->isPointerType()) {
      Host.Variables[Parameter] = Sizes.consume_front();
      continue;
    }
    std::optional<int64_t> Length;
    if (Like)
      Length = Like->Buffers.at(Name).size();
    Host.Variables[Parameter] = {0, &Global.emplace_back(Name, Length)};
  }
  execute(Launcher.getBody(), {&Host});
  Results Left{Trouble};
  for (const Buffer &Next : Global)
    Left.Buffers[Next.name()] = Next.contents();
  return Left;
}

Results runLauncher(const FunctionDecl &Launcher, ArrayRef<int64_t> Sizes,
                    const Results *Like) {
  return Runner(Launcher.getASTContext()).run(Launcher, Sizes, Like);
}

bool hasFixedSizes(const FunctionDecl &Launcher) {
  return llvm::all_of(Launcher.parameters(), [](const ParmVarDecl *Parameter) {
    return Parameter->getType()->isPointerType();
  });
}

} // namespace cuda_index::test
