#include "extract/device/DeviceModel.h"
#include "extract/Syntax.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuda_index {

DeviceModel::DeviceModel(Unit &Shared, const Patch *Edits)
    : Interpreter(Shared, Edits, /*OnDevice=*/true) {
  Recorded.track(Summary.Accesses, Summary.LocalAccesses, Summary.Barriers,
                 Summary.WarpMeetings, Summary.BlockDemands, Exchanges);
}

static llvm::SmallVector<Term, 2> preconditionsOf(TermPool &Pool,
                                                  ArrayRef<Access> Accesses) {
  llvm::SmallVector<Term, 2> Common;
  if (Accesses.empty())
    return Common;
  appendConjuncts(Pool, Accesses[0].Guard, Common);
  llvm::erase_if(Common, [](Term Part) {
    return Part->has(trait::Varying | trait::Opaque);
  });
  for (const Access &A : Accesses.drop_front()) {
    if (Common.empty())
      break;
    llvm::SmallVector<Term, 8> Own = conjunctsOf(Pool, A.Guard);
    llvm::erase_if(Common,
                   [&](Term Part) { return !llvm::is_contained(Own, Part); });
  }
  return Common;
}

Kernel DeviceModel::run(const FunctionDecl *Function) {
  assert(isKernel(Function) && "only a kernel has a summary");
  if (Function->isInvalidDecl())
    giveUp("code that does not compile");
  readAttributes(Function);
  runRoot(Function);
  Summary.Loops = std::move(Loops);
  Summary.Widened = std::move(Widened);
  Summary.Divisions = std::move(Divisions);
  Summary.Size = Steps;
  Summary.Incomplete = Failure;
  Summary.Cooperates = !Summary.Barriers.empty();
  resolvePlaceholders();
  Copies.addAccessesInFlight([&](Term &T) { close(T); });
  dropIdleExchanges();
  spreadUnknownPointers();
  spreadUnseenStores();

  for (const Access &A : Summary.Accesses)
    Summary.Reads |= CopiedBuiltins & A.Offset->Traits;
  for (const ParmVarDecl *Formal : Function->parameters())
    if (QualType Type = Formal->getType();
        Type->isIntegerType() && !Type->isEnumeralType() &&
        Context.getTypeSize(Type) >= 32 && Formal->getIdentifier() &&
        !Formal->isReferenced() && !Formal->hasAttr<UnusedAttr>())
      Summary.IdleSizes.push_back(
          {{static_cast<int>(Formal->getFunctionScopeIndex())},
           Pool.symbol({Formal->getNameAsString()}, Types.intTypeOf(Type))});
  Summary.MayRead |= Summary.Reads;
  Summary.Preconditions = preconditionsOf(Pool, Summary.Accesses);
  const Functions::Facts *Known = Shared.Index.factsOf(Function);
  Summary.IsUsed = Known && !Known->Users.empty();
  return std::move(Summary);
}

void DeviceModel::readAttributes(const FunctionDecl *Function) {
  auto Read = [&](const Expr *Source, int64_t &Into) {
    if (Term Value = Source ? constantOf(Source) : nullptr)
      Into = Value->Value;
  };
  if (const auto *Bounds = Function->getAttr<CUDALaunchBoundsAttr>())
    Read(Bounds->getMaxThreads(), Summary.MaxThreads);
#if LLVM_VERSION_MAJOR >= 22
  if (const auto *Cluster = Function->getAttr<CUDAClusterDimsAttr>()) {
    Read(Cluster->getX(), Summary.ClusterShape[0]);
    Read(Cluster->getY(), Summary.ClusterShape[1]);
    Read(Cluster->getZ(), Summary.ClusterShape[2]);
  }
#endif
  // A cluster that Clang refuses is respelled as a note.
  for (const auto *Note : Function->specific_attrs<AnnotateAttr>())
    if (Note->getAnnotation() == "__cluster_dims__")
      for (auto [Source, Extent] :
           llvm::zip(Note->args(), Summary.ClusterShape))
        Read(Source, Extent);
}

void DeviceModel::close(Term &T) {
  if (T && (T->has(trait::Placeholder) || !Windows.empty()))
    T = Resolve(T);
  assert(
      (!T || Failure || !T->has(trait::Placeholder) || T->has(trait::Opaque)) &&
      "each finished loop defines its placeholders");
}

void DeviceModel::resolvePlaceholders() {
  auto Close = [&](Term &T) { close(T); };
  for (Access &A :
       llvm::concat<Access>(Summary.Accesses, Summary.LocalAccesses)) {
    for (Term *T : {&A.Offset, &A.Guard, &A.Value})
      Close(*T);
    for (Limit &Inner : A.Limits) {
      Close(Inner.Offset);
      Close(Inner.Bytes);
    }
  }
  for (Barrier &B : Summary.Barriers)
    Close(B.Guard);
  for (WarpMeeting &Meeting : Summary.WarpMeetings) {
    Close(Meeting.Mask);
    Close(Meeting.Guard);
  }
  for (BlockDemand &Demand : Summary.BlockDemands)
    Close(Demand.Guard);
  for (Loop &L : Summary.Loops) {
    for (Term *T : {&L.Enters, &L.Repeats, &L.Variable, &L.Start, &L.Step})
      Close(*T);
    for (EarlyReturn &Return : L.Returns)
      Close(Return.Guard);
  }
  llvm::for_each(Summary.Widened, Close);
  llvm::for_each(Summary.Divisions, Close);
}

llvm::SmallVector<SiteId, 2> DeviceModel::activeCalls() const {
  llvm::SmallVector<SiteId, 2> Calls;
  for (const Frame *Active : llvm::drop_begin(Stack))
    Calls.push_back(Active->Caller);
  return Calls;
}

void DeviceModel::barrier(const Stmt *Where, Scope Among, bool IsCertain,
                          unsigned Width) {
  if (Here.dead())
    return;
  Summary.Barriers.push_back({Among, Among == Scope::Tile ? Width : 0,
                              IsCertain, siteOf(Where), activeCalls(),
                              Here.since(0), CurrentLoop,
                              static_cast<unsigned>(Summary.Accesses.size())});
  Copies.noteBarrier();
  // What other threads have stored shows from here on.
  for (auto [Index, Array] : llvm::enumerate(State))
    if (Array.Version)
      noteChange(Index);
}

void DeviceModel::numberedBarrier(const Stmt *Where, Term Number) {
  if (Here.dead())
    return;
  barrier(Where, Scope::Block, Number->IsConstant);
  if (Number->IsConstant)
    Summary.Barriers.back().Number = Number->Value;
}

void DeviceModel::demandBlock(const Stmt *Where, int64_t Threads) {
  if (!Here.dead())
    Summary.BlockDemands.push_back({siteOf(Where), Threads, Here.since(0)});
}

void DeviceModel::onlyIf(Term Condition, llvm::function_ref<void()> Body) {
  branch(Here.decide(Condition), Body, [] {});
}

void DeviceModel::repeat(Term End, int64_t Step, const Stmt *Where,
                         llvm::function_ref<void(Term)> Body) {
  if (End->is(Step))
    return Body(Pool.constant(0));
  Term Counter = newCounter(), Index = Pool.mul(Counter, Pool.constant(Step));
  Term Enters = Pool.less(Index, End);
  Loops.push_back({siteOf(Where), CurrentLoop, Counter, Enters, Enters});
  llvm::SaveAndRestore Inner(CurrentLoop, static_cast<int>(Loops.size() - 1));
  onlyIf(Enters, [&] { Body(Index); });
}

void DeviceModel::asCollective(llvm::function_ref<void()> Body) {
  const size_t First = Summary.Accesses.size();
  Body();
  for (Access &A : llvm::drop_begin(Summary.Accesses, First))
    A.IsCollective = true;
}

void DeviceModel::insertBarrier(const Patch::NewBarrier &Added,
                                const Stmt *Anchor) {
  assert(Added.Among <= Scope::Block && "a patch adds no wider barrier");
  barrier(Anchor, Added.Among, /*IsCertain=*/true);
}

void DeviceModel::noteReturn(const ReturnStmt *S) {
  int Index = CurrentLoop;
  if (Stack.size() > 1 || Index == NoLoop || Here.dead())
    return;
  Loops[Index].Returns.push_back(
      {siteOf(S), Here.since(0),
       static_cast<unsigned>(Summary.Accesses.size())});
}

Term DeviceModel::modelCall(const Call &C) {
  for (auto *Table : {modelIntrinsic, modelCollective, modelMatrixCall,
                      modelSynchronization, modelGroupCall, modelAccessorCall})
    if (Term Result = Table(*this, C))
      return Result;
  return nullptr;
}

/// A function that returns nothing and is given nothing to change can only be
/// there for some other effect, such as waiting.
Term DeviceModel::unlistedCall(const Call &C) {
  auto IsOutput = [](const ParmVarDecl *Parameter) {
    QualType Type = Parameter->getType();
    return isAddress(Type) && !Type->getPointeeType().isConstQualified();
  };
  if (C.Callee->getReturnType()->isVoidType() &&
      !isa<CXXConstructorDecl>(C.Callee) &&
      llvm::none_of(C.Callee->parameters(), IsOutput)) {
    barrier(C.Whole, Scope::Grid, /*IsCertain=*/false);
    Copies.mayFinishUnseen();
  }
  for (Term Argument : C.Arguments)
    if (Object *Owner = arrayBehind(Argument))
      escapeArray(*Owner, /*MayStore=*/true);
  // It may call a lambda, whose body is then not read.
  for (const Expr *Source : C.Sources)
    if (const CXXRecordDecl *Class = Source->getType()->getAsCXXRecordDecl();
        Class && Class->isLambda())
      mayReadCoordinates();
  return opaqueCall(C);
}

void DeviceModel::noteUnfollowed(const Stmt *Where,
                                 const FunctionDecl *Callee) {
  mayReadCoordinates();
  loseSharedAddresses(/*MayStore=*/true);
  Copies.mayFinishUnseen();
  // What a missing header declares and the kernel calls for its result, such as
  // `make_scalar4`, is there to compute.
  if (const auto *Plain = dyn_cast_or_null<CallExpr>(Where);
      Callee || !Plain || isa<CXXOperatorCallExpr>(Plain) ||
      Plain->getType()->isVoidType() || !Plain->getDirectCallee())
    barrier(Where, Scope::Grid, /*IsCertain=*/false);
  // The variables that it names are open to it, like those that it is given.
  llvm::SmallVector<const FunctionDecl *> Pending{Callee};
  while (!Pending.empty()) {
    const FunctionDecl *Function = Pending.pop_back_val();
    if (!Scanned.insert(Function).second ||
        (Function && isSystemFunction(Function)))
      continue;
    RanMissingCode |= !Function || !Function->hasBody();
    forEachStmt(Function ? Function->getBody() : nullptr, [&](const Stmt *S) {
      if (const auto *Invocation = dyn_cast<CallExpr>(S))
        Pending.push_back(Invocation->getDirectCallee());
      else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S);
               Construct && !Construct->getConstructor()->isTrivial())
        Pending.push_back(Construct->getConstructor());
      const auto *Name = dyn_cast<DeclRefExpr>(S);
      const auto *Variable =
          Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
      if (Variable && Variable->hasGlobalStorage() &&
          !Variable->hasAttr<CUDAConstantAttr>() &&
          !Variable->getType().isConstant(Context))
        escape(addressOf(Variable), Variable->getType(), {});
      return true;
    });
  }
}

/// A member of a parameter whose class is not known is a parameter too. Its
/// \p Effect is a plain tuple, whereas that of a call has the callee's tag.
Term DeviceModel::opaqueResult(const Expr *E, QualType Type,
                               ArrayRef<Term> Numbers, Term Effect) {
  if (Effect->Tag != TupleTag || Effect->has(trait::Varying) ||
      !Type->isIntegerType())
    return unknown(Type, this, {Effect});
  Term &Known = Inputs[Simplify(Effect)];
  if (!Known)
    Known = Pool.symbol({shortTextOf(E, Context)}, Types.intTypeOf(Type));
  return Pool.cast(Known, Types.intTypeOf(Type));
}

/// What a kernel launches may do the rest of its work.
Term DeviceModel::launch(const CallExpr *E) {
  for (const Expr *Source : E->arguments()) {
    Term Value = evaluate(Source);
    if (QualType Type = Source->getType(); Type->isPointerType())
      escape(Value, Type->getPointeeType(), {});
    else if (isAggregate(Type))
      escape(Value, Type.withConst(), {});
  }
  return Pool.constant(0, Types.intTypeOf(E->getType()));
}

Term DeviceModel::newCounter() {
  return Pool.symbol({"iteration"}, Int64, trait::Counter);
}

ArrayRef<Access> DeviceModel::accessesOfLoop(int Index) const {
  size_t First = Summary.Accesses.size();
  while (First > 0 && Summary.Accesses[First - 1].LoopIndex >= Index)
    --First;
  return ArrayRef(Summary.Accesses).drop_front(First);
}

/// Whether another thread can change \p T from one moment to the next. The
/// result of a vote is as steady as what goes into it.
static bool isPolled(Term T) {
  return T->has(trait::Unsure) && anyPart(T, [](Term Part) {
           return Part->has(trait::Unsure) && !Part->has(trait::Collective);
         });
}

/// Whether the loop spins until another thread sets a flag or frees a lock. One
/// that counts, stores, or retries a compare-and-swap does work of its own.
bool DeviceModel::waitsForOthers(const FinishedLoop &Run) {
  const Loop &Current = Loops[Run.Index];
  bool Polls = isPolled(Current.Repeats);
  for (const Carried &Item : Run.Items) {
    if (!contains(Current.Repeats, Item.Placeholder))
      continue;
    if (!isPolled(Item.Next) && Item.Placeholder->Type != Bool &&
        contains(Current.Enters, Item.Placeholder))
      return false;
    Polls |= isPolled(Item.Next);
  }
  return Polls &&
         llvm::none_of(accessesOfLoop(Run.Index), [&](const Access &A) {
           return A.Kind == Access::Store ||
                  (A.Kind == Access::Atomic &&
                   llvm::any_of(Run.Items, [&](const Carried &Item) {
                     return contains(A.Value, Item.Placeholder);
                   }));
         });
}

void DeviceModel::finishLoop(const FinishedLoop &Run) {
  for (const Carried &Item : Run.Items) {
    // A pointer that moves to another array takes later accesses with it.
    if (Item.Initial->IsPointer && Item.Next->IsPointer && !Item.Step &&
        !Item.Alternate && Item.Next != Item.AtHead)
      for (const Target &Place : targetsOf(Item.Next)) {
        if (llvm::any_of(targetsOf(Item.Initial), [&](const Target &Before) {
              return Before.Owner == Place.Owner;
            }))
          continue;
        if (Place.Owner->Where == Space::Private)
          return giveUp("a pointer that a loop moves to another variable");
        escapeArray(*Place.Owner, !Place.Owner->Type.isConstQualified());
      }
    if (!Item.Alternate && arrayBehind(Item.Initial) &&
        arrayBehind(Item.Initial) != arrayBehind(Item.Next))
      loseSharedAddresses(/*MayStore=*/true);
    if (!Item.Initial->has(trait::BlockIdx))
      continue;
    // What a block gathers from its own part of the data is its own.
    for (const Access &A : accessesOfLoop(Run.Index))
      if (A.Kind != Access::Load &&
          Summary.Arrays[A.ArrayIndex].Where == Space::Shared &&
          (contains(A.Offset, Item.Placeholder) ||
           contains(A.Value, Item.Placeholder)))
        State[A.ArrayIndex].Sources |= Item.Initial->Traits;
  }

  if (!waitsForOthers(Run))
    return;
  barrier(Run.Whole, Scope::Grid, /*IsCertain=*/false);
  // It may be a lock, which lets one thread past at a time.
  assume(unknown(Context.BoolTy, nullptr, {Loops[Run.Index].Repeats},
                 trait::Unsure));
}

} // namespace cuda_index
