#include "extract/Interpreter.h"
#include "extract/Syntax.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuda_index {

void Interpreter::execute(const Stmt *S) {
  if (!S || !step())
    return;
  llvm::SaveAndRestore Deeper(Nesting, Nesting + 1);
  dispatch(S);
  if (isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt, SwitchStmt>(S))
    resumeGotos();
}

void Interpreter::dispatch(const Stmt *S) {
  switch (S->getStmtClass()) {
  case Stmt::CompoundStmtClass:
    return executeBlock(cast<CompoundStmt>(S));
  case Stmt::DeclStmtClass:
    for (const Decl *Declaration : cast<DeclStmt>(S)->decls()) {
      // Its initialiser may have been dropped.
      if (Declaration->isInvalidDecl())
        noteUnfollowed(S, nullptr);
      if (const auto *Variable = dyn_cast<VarDecl>(Declaration))
        declare(Variable);
    }
    return;
  case Stmt::IfStmtClass: {
    const auto *If = cast<IfStmt>(S);
    execute(If->getInit());
    execute(If->getConditionVariableDeclStmt());
    Term Condition = If->isConsteval() ? Pool.boolean(If->isNegatedConsteval())
                                       : conditionOf(If->getCond());
    return branch(
        Condition, [&] { execute(If->getThen()); },
        [&] { execute(If->getElse()); });
  }
  case Stmt::ForStmtClass: {
    const auto *For = cast<ForStmt>(S);
    execute(For->getInit());
    return executeLoop({S, For->getConditionVariableDeclStmt(), For->getBody(),
                        For->getCond(), For->getInc(), nullptr, nullptr});
  }
  case Stmt::WhileStmtClass: {
    const auto *While = cast<WhileStmt>(S);
    return executeLoop({S, While->getConditionVariableDeclStmt(),
                        While->getBody(), While->getCond(), nullptr, nullptr,
                        nullptr});
  }
  case Stmt::DoStmtClass:
    return executeLoop({S, nullptr, cast<DoStmt>(S)->getBody(), nullptr,
                        nullptr, cast<DoStmt>(S)->getCond(), nullptr});
  case Stmt::CXXForRangeStmtClass: {
    const auto *For = cast<CXXForRangeStmt>(S);
    execute(For->getInit());
    for (const Stmt *Setup :
         {For->getRangeStmt(), For->getBeginStmt(), For->getEndStmt()})
      execute(Setup);
    // A range that does not compile has no test.
    return executeLoop({S, nullptr, For->getBody(),
                        For->getCond() ? For->getCond() : For->getRangeInit(),
                        For->getInc(), nullptr, For->getLoopVarStmt()});
  }
  case Stmt::SwitchStmtClass:
    return executeSwitch(cast<SwitchStmt>(S));
  case Stmt::ReturnStmtClass:
    return executeReturn(cast<ReturnStmt>(S));
  case Stmt::BreakStmtClass:
    return Top->Break ? leave(*Top->Break) : terminate();
  case Stmt::ContinueStmtClass:
    return Top->Continue ? leave(*Top->Continue) : terminate();
  case Stmt::GotoStmtClass:
    return executeGoto(cast<GotoStmt>(S)->getLabel());
  case Stmt::LabelStmtClass:
    return execute(cast<LabelStmt>(S)->getSubStmt());
  case Stmt::AttributedStmtClass:
    if (const auto *Assumed = getSpecificAttr<const CXXAssumeAttr>(
            cast<AttributedStmt>(S)->getAttrs()))
      assume(conditionOf(Assumed->getAssumption()));
    return execute(cast<AttributedStmt>(S)->getSubStmt());
  case Stmt::CXXTryStmtClass:
    return executeTry(cast<CXXTryStmt>(S));
  case Stmt::GCCAsmStmtClass:
    return executeAssembly(cast<GCCAsmStmt>(S));
  case Stmt::NullStmtClass:
    return;
  default:
    if (const auto *E = dyn_cast<Expr>(S))
      evaluate(E);
    else
      giveUp("a statement that is not modelled");
  }
}

void Interpreter::executeBlock(const CompoundStmt *Block) {
  const unsigned Departures = Losses + Top->Returns;
  for (const Stmt *Child : Block->body())
    if (const auto *Ahead = dyn_cast<LabelStmt>(Child))
      Top->Labels[Ahead->getDecl()] = {
          {Here.depth(), Pool.boolean(false)},
          Top->Break,
          temporary(Context.BoolTy, Pool.boolean(false))};
  for (const Stmt *Child : Block->body()) {
    if (const auto *Reached = dyn_cast<LabelStmt>(Child)) {
      const Label &Ahead = Top->Labels[Reached->getDecl()];
      // With nowhere else to go, every path that entered the block gets here.
      rejoin(Ahead.To,
             !Top->Break && Losses + Top->Returns == Departures + Ahead.Jumps);
      Top->Labels.erase(Reached->getDecl());
    }
    applyBarriers(Child, false);
    execute(Child);
    applyBarriers(Child, true);
  }
  for (const Stmt *Child : llvm::reverse(Block->body()))
    if (const auto *Declares = dyn_cast<DeclStmt>(Child); Declares && OnDevice)
      for (const Decl *Declaration : llvm::reverse(Declares->decls()))
        if (const auto *Variable = dyn_cast<VarDecl>(Declaration))
          destroy(Variable);
}

/// Runs the destructor for the paths that reach the end of the variable's
/// block. Others may have left early, so the variable also escapes.
void Interpreter::destroy(const VarDecl *Variable) {
  const CXXRecordDecl *Class = Variable->getType()->getAsCXXRecordDecl();
  if (Variable->hasLocalStorage() &&
      destructorRunsCode(Variable->getType(), /*OnlyOfParts=*/Class != nullptr))
    return giveUp("the destructor of a member or an element");
  Term Address = Class ? Top->Variables.lookup(Variable) : nullptr;
  if (!Address || !Class->hasDefinition() || Class->hasTrivialDestructor())
    return;
  const CXXDestructorDecl *Destructor = Class->getDestructor();
  if (!Destructor || isLibrary(Destructor) || !Variable->getInit() ||
      Destructor->hasTrivialBody())
    return;
  Call C{Variable->getInit(), Destructor, Address, Variable->getType()};
  invoke(C);
  if (Top->Returns || Top->Break)
    escape(Address, Variable->getType(), {});
}

/// Only a jump forwards and outwards is followed.
void Interpreter::executeGoto(const LabelDecl *Target) {
  auto *Found = Top->Labels.find(Target);
  if (Found == Top->Labels.end()) {
    if (OnDevice || !Shared.Index.leadsToLaunch(Top->Function))
      return giveUp("a goto that leads backwards or into a block");
    // The launches on the other paths are still true ones.
    noteUnfollowed(Target->getStmt(), nullptr);
    return terminate();
  }
  Label &Ahead = Found->second;
  ++Losses;
  ++Ahead.Jumps;
  if (Top->Break == Ahead.Break)
    return leave(Ahead.To);
  store(Ahead.IsSought, Context.BoolTy, Pool.boolean(true), nullptr);
  leave(*Top->Break);
}

/// After a loop or a `switch`, for the paths that left it by `goto`.
void Interpreter::resumeGotos() {
  for (size_t Index = 0; Index < Top->Labels.size() && !Failure; ++Index) {
    const auto [Target, Ahead] = Top->Labels.begin()[Index];
    branch(
        Here.decide(load(Ahead.IsSought, Context.BoolTy, nullptr)),
        [&, Target = Target] { executeGoto(Target); }, [] {});
  }
}

void Interpreter::executeReturn(const ReturnStmt *S) {
  if (isPatchedToContinue(S))
    return leave(*Top->Continue);
  if (const Expr *Returned = S->getRetValue()) {
    Term Value = evaluate(Returned);
    QualType Type = Top->Function->getReturnType();
    if (Type->isIntegralOrEnumerationType())
      Value = Pool.cast(Value, Types.intTypeOf(Type));
    if (Top->Result && !Here.dead())
      store(Top->Result, Type, Value, Returned);
  }
  noteReturn(S);
  ++Top->Returns;
  leave(Top->Return);
}

void Interpreter::executeAssembly(const GCCAsmStmt *S) {
  for (const Expr *Output : S->outputs())
    escape(evaluate(Output), Output->getType(), {});
}

void Interpreter::declare(const VarDecl *Variable) {
  // Clang has made an error of each use of it too.
  if (Variable->isInvalidDecl())
    return execute(Variable->getInit());
  if (Variable->hasGlobalStorage() || Variable->hasAttr<CUDASharedAttr>())
    return;
  const Expr *Init = Variable->getInit();
  if (Init && isBroken(Init))
    return bind(Variable, step() ? recover(Init, Variable->getType()) : nullptr,
                *Top);
  Term Known = nullptr;
  if (Init && Variable->isConstexpr() &&
      Variable->getType()->isIntegralOrEnumerationType())
    if (const APValue *Value = Variable->getEvaluatedValue();
        Value && Value->isInt())
      Known = Pool.constant(Value->getInt().extOrTrunc(64).getSExtValue(),
                            Types.intTypeOf(Variable->getType()));
  // On the host, how a constant was computed is evidence of a size.
  Term Value = Known && OnDevice ? Known : Init ? evaluate(Init) : nullptr;
  if (Value && !Value->IsConstant && Variable->getType().isConstQualified() &&
      Variable->isConstexpr())
    if (Term Folded = constantOf(Init))
      Value = Folded;
  bind(Variable, Value, *Top);
  if (Edits)
    applyGuards(Variable);
  if (const auto *Group = dyn_cast<DecompositionDecl>(Variable))
    for (const BindingDecl *Binding : Group->bindings())
      if (const VarDecl *Holder = Binding->getHoldingVar())
        declare(Holder);
}

/// \p Value is what evaluate gave for the initialiser, or null.
void Interpreter::bind(const VarDecl *Variable, Term Value, Frame &Into) {
  QualType Type = Variable->getType();
  if (Value && Type->isReferenceType()) {
    Into.Variables[Variable] = Value;
    return;
  }
  if (Value && isAggregate(Type) &&
      (Value->Kind != Op::Symbol || !Value->IsPointer))
    Value = copyOf(Value, Type, Variable->getInit());
  // The temporary that an aggregate was built in becomes the variable.
  Object &Storage = Value && isAggregate(Type) ? *Objects.locate(Value)[0].Owner
                                               : create("", Type);
  if (Value && !isAggregate(Type)) {
    if (Type->isIntegralOrEnumerationType())
      Value = Pool.cast(
          Value,
          {isWidened(Variable, Value) ? Int64.Bits : Types.intTypeOf(Type).Bits,
           Types.intTypeOf(Type).Signed});
    Storage.Cells.push_back({0, Types.sizeOf(Type), Value});
    if (Term Source = bare(withoutDefault(Value));
        Source->Kind == Op::Symbol &&
        (Unnamed.erase(Source) || Pool.info(Source).Name.empty()))
      Pool.rename(Source, nameOf(Variable).str());
  }
  if (!OnDevice)
    Pool.rename(Storage.Base, nameOf(Variable).str());
  Storage.Declaration = Variable;
  Latest[Variable] = &Storage;
  Into.Variables[Variable] = Storage.Base;
}

void Interpreter::branch(Term Condition, llvm::function_ref<void()> Then,
                         llvm::function_ref<void()> Else) {
  if (Here.dead())
    return;
  if (Condition->IsConstant)
    return Condition->Value ? Then() : Else();
  size_t Depth = Here.depth();
  bool Narrowed = false;
  auto Run = [&](Term Entry, llvm::function_ref<void()> Arm) {
    Here.resume(Depth, Entry);
    size_t Start = Here.depth();
    if (!Here.dead())
      Arm();
    Narrowed |= Here.dead() || Here.depth() != Start;
    return Here.since(Depth);
  };
  Term AfterThen = Run(Condition, Then);
  Term AfterElse = Run(Pool.negate(Condition), Else);
  Here.resume(Depth, Narrowed ? Pool.either(AfterThen, AfterElse) : nullptr);
}

void Interpreter::leave(Exit &To) {
  assert(To.PathDepth <= Here.depth() && "an exit leads outwards");
  To.Taken = Pool.either(To.Taken, Here.since(To.PathDepth));
  Here.end();
}

/// Goes on with the current path and all that took \p At. If no path went
/// anywhere else, that is simply the path from before.
void Interpreter::rejoin(const Exit &At, bool NoneLost) {
  Here.resume(At.PathDepth,
              NoneLost ? nullptr
                       : Pool.either(At.Taken, Here.since(At.PathDepth)));
}

void Interpreter::terminate() {
  ++Losses;
  Here.end();
}

void Interpreter::assume(Term Condition) {
  ++Losses;
  Here.assume(Condition);
}

void Interpreter::executeSwitch(const SwitchStmt *S) {
  execute(S->getInit());
  execute(S->getConditionVariableDeclStmt());
  Term Value = valueOf(S->getCond());
  if (Here.dead())
    return;
  auto Matches = [&](const SwitchCase *Label) {
    const auto *Case = dyn_cast<CaseStmt>(Label);
    if (!Case)
      return Pool.boolean(false);
    Term First = Pool.cast(evaluate(Case->getLHS()), Value->Type);
    if (!Case->getRHS())
      return Pool.equal(Value, First);
    return Pool.both(Pool.atMost(First, Value),
                     Pool.negate(Pool.less(evaluate(Case->getRHS()), Value)));
  };
  llvm::SmallDenseMap<const SwitchCase *, Term, 8> Entries;
  llvm::SmallVector<Term, 8> Misses;
  const SwitchCase *Default = nullptr;
  for (const SwitchCase *Label = S->getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase()) {
    Misses.push_back(Pool.negate(Entries[Label] = Matches(Label)));
    Default = isa<DefaultStmt>(Label) ? Label : Default;
  }
  Exit Break{Here.depth(), Pool.boolean(false)};
  (Default ? Entries[Default] : Break.Taken) = Pool.all(Misses);

  llvm::SaveAndRestore Inner(Top->Break, &Break);
  Term Continued = Top->Continue ? Top->Continue->Taken : nullptr;
  unsigned Departures = Losses + Top->Returns;
  const auto *Body = dyn_cast<CompoundStmt>(S->getBody());
  const Stmt *Only = S->getBody();
  Here.end();
  for (const Stmt *Child :
       Body ? ArrayRef<const Stmt *>(Body->body_begin(), Body->size()) : Only) {
    while (const auto *Label = dyn_cast<SwitchCase>(Child)) {
      rejoin({Break.PathDepth, Entries.lookup(Label)}, false);
      Entries.erase(Label);
      Child = Label->getSubStmt();
    }
    execute(Child);
  }
  if (!Entries.empty())
    giveUp("a case label inside a block");
  rejoin(Break, Departures == Losses + Top->Returns &&
                    (!Continued || Continued == Top->Continue->Taken));
}

} // namespace cuda_index
