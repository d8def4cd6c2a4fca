#include "extract/host/HostModel.h"
#include "extract/Budgets.h"
#include "extract/Syntax.h"
#include "index/Print.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuda_index {

HostModel::HostModel(Unit &Shared, const Patch *Edits)
    : Interpreter(Shared, Edits, /*OnDevice=*/false) {
  Recorded.track(Trace.Launches, Trace.Reached, Copies);
}

/// A check such as `x.is_cuda()` is about no number that the launch could have.
static void dropIdleConditions(TermPool &Pool, Launch &Start) {
  llvm::SmallVector<Term, 8> Parts = conjunctsOf(Pool, Start.Condition);
  if (Parts.empty())
    return;
  llvm::SmallVector<Term, 32> Roots;
  Start.Condition = nullptr;
  Start.forEachTerm([&](Term &T) { Roots.push_back(T); });
  const TermSet Used = symbolsOf(Roots);
  llvm::erase_if(Parts, [&](Term Part) {
    TermSet Own = symbolsOf(Part);
    for (size_t Next = 0; Next < Own.size(); ++Next) {
      const Symbol &Info = Pool.info(Own[Next]);
      if (!Own[Next]->IsPointer &&
          (Info.Kind != InputKind::Computed || Used.contains(Own[Next])))
        return false;
      Own.set_union(symbolsOf(Info.Origin));
    }
    return !Own.empty() &&
           llvm::none_of(symbolsOf(Part), [](Term T) { return T->IsPointer; });
  });
  Start.Condition = Pool.all(Parts);
}

/// No sample of sizes gets through a long chain of host arithmetic, such as a
/// split of a volume over devices, and with no sample nothing is found. Its
/// result becomes an input of its own, and checks on it are left out.
static void cutLongChains(TermPool &Pool, Launch &Start) {
  constexpr size_t MaxNodes = 64;
  Rewriter Simplify(Pool, Rewriter::Simplify);
  auto IsLong = [&](Term T) {
    size_t Nodes = 0;
    walk(Simplify(T), [&](Term) { return ++Nodes <= MaxNodes; });
    return Nodes > MaxNodes;
  };
  llvm::SmallVector<Term, 8> Parts = conjunctsOf(Pool, Start.Condition);
  llvm::erase_if(Parts, IsLong);
  Start.Condition = Pool.all(Parts);
  auto CutAt = [&](Term Value) {
    if (!Value || Value->IsPointer || !IsLong(Value))
      return;
    Term Chain = bare(Value);
    Rewriter Cut(Pool, Rewriter::Keep);
    Cut.replace(Chain,
                Pool.symbol({"", InputKind::Computed, Chain}, Chain->Type));
    Start.forEachTerm([&](Term &T) { T = Cut(T); });
  };
  // Arguments first, since the grid is often divided from one of them.
  for (const Argument &Passed : Start.Arguments)
    CutAt(Passed.Value);
  for (Term &Extent : Start.Extents)
    CutAt(Extent);
}

HostTrace HostModel::run(const FunctionDecl *Function) {
  Buffers.begin(Function);
  runRoot(Function);
  if (Failure) {
    loseRestOf(Function);
    Buffers.escapeAll();
  }
  Trace.Buffers = Buffers.finish(Resolve);
  Trace.Entered = functions().vec();
  for (LaunchOf &Entry : Trace.Launches) {
    addCopies(Entry.Summary);
    Entry.Summary.forEachTerm([&](Term &T) { T = Resolve(T); });
    cutLongChains(Pool, Entry.Summary);
    dropIdleConditions(Pool, Entry.Summary);
  }
  nameInputsApart();
  for (Term &Computed : Divisions)
    Computed = Resolve(Computed);
  markCompanions(Pool, Trace.Launches, Divisions);
  return std::move(Trace);
}

void HostModel::noteCopy(Term Pointer, Term Bytes, const Expr *OtherSide) {
  int64_t Row = 0;
  if (OtherSide)
    for (QualType Type = OtherSide->IgnoreParenCasts()->getType();
         const auto *Rows = Context.getAsConstantArrayType(Type);
         Type = Rows->getElementType())
      if (Rows->getElementType()->isConstantArrayType())
        Row = Types.sizeOf(Rows->getElementType());

  for (const Target &Place : targetsOf(Pointer))
    if (Place.Offset->is(0) && Place.Condition->is(1))
      Copies.push_back({Place.Owner->Base, Bytes, Here.since(0), Row});
}

/// A copy says how long a buffer is only if it runs whenever the launch does.
void HostModel::addCopies(Launch &Into) {
  llvm::SmallVector<Term, 8> Known;
  if (!Copies.empty())
    Known = conjunctsOf(Pool, Into.Condition);
  auto IsKnown = [&](Term Part) { return llvm::is_contained(Known, Part); };
  for (Argument &Passed : Into.Arguments)
    for (const auto &[Buffer, Bytes, Condition, Row] : Copies) {
      if (Buffer != Passed.Buffer)
        continue;
      if (Row)
        Passed.CopiedRow = Row;
      if ((!Passed.Copied ||
           (Passed.Copied->IsConstant &&
            (!Bytes->IsConstant || Bytes->Value > Passed.Copied->Value))) &&
          llvm::all_of(conjunctsOf(Pool, Condition), IsKnown))
        Passed.Copied = Bytes;
    }
}

Term HostModel::unknown(QualType Type, const void *Key, ArrayRef<Term> Operands,
                        uint32_t Traits) {
  Term Value = Interpreter::unknown(Type, Key, Operands, Traits);
  if (!Type->isIntegralOrEnumerationType() && !isAddress(Type))
    return Value;
  Term Identity = Simplify(Value);
  if (Term Known = Inputs.lookup(Identity))
    return Known;
  Term Created = input(Type, {"", InputKind::Computed, Identity});
  return Inputs[Identity] = Created;
}

Term HostModel::modelCall(const Call &C) {
  for (auto *Table : {modelRuntimeCall, modelHostMemoryCall, modelInputCall,
                      modelTorchCall, modelTensorTypeCall})
    if (Term Result = Table(*this, C)) {
      Torch.Lent.clear();
      return Result;
    }
  return nullptr;
}

llvm::SmallVector<SiteId, 2> HostModel::calls() const {
  llvm::SmallVector<SiteId, 2> Sites;
  for (const Frame *Open : llvm::drop_begin(Stack))
    Sites.push_back(Open->Caller);
  return Sites;
}

Term HostModel::pointerOf(const Call &C, unsigned Index) {
  return C.typeOf(Index)->isArrayType() || C.typeOf(Index)->isFunctionType()
             ? C.Arguments[Index]
             : argumentValue(C, Index);
}

/// Calls of the runtime and the driver are taken to succeed, which keeps error
/// checks off the path.
Term HostModel::unlistedCall(const Call &C) {
  llvm::SaveAndRestore Inspects(OnlyInspects, onlyInspectsKernel(C.Callee));
  noteSetting(C);
  Term Result = opaqueCall(C);
  Buffers.endLibraryCall();
  // PyTorch's operations of this name resize the tensor that they write to.
  if (nameOf(C.Callee).ends_with("_out") ||
      nameOf(C.Callee).starts_with("resize_"))
    forgetLentShapes(*this);
  Torch.Lent.clear();
  const auto *Status = C.type()->getAs<EnumType>();
  StringRef Name = Status ? nameOf(Status->getDecl()) : "";
  return Name == "cudaError" || Name == "cudaError_enum"
             ? resultOf(C, Pool.constant(0))
             : Result;
}

Term HostModel::opaqueResult(const Expr *E, QualType Type,
                             ArrayRef<Term> Numbers, Term Effect) {
  // `require(n % 256 == 0)` presumably does not return otherwise.
  if (Type->isVoidType())
    for (Term Operand : Numbers)
      if (bare(Operand)->Type == Bool && Operand->has(trait::Input))
        assume(unknown(Context.BoolTy, this, {Operand}));
  // `shape.count()` and `atoi(argv[1])` bring a new size in, whereas
  // `divUp(n, 256)` computes one from those that there are.
  const bool IsSource =
      Type->isIntegerType() && !Type->isBooleanType() &&
      llvm::none_of(Numbers, [](Term T) { return T->has(trait::Input); });
  Term Result = IsSource ? Inputs.lookup(Simplify(Effect))
                         : unknown(Type, this, {Effect});
  if (!Result)
    Result = Inputs[Simplify(Effect)] = Pool.symbol({}, Types.intTypeOf(Type));
  // A function of nothing but constants, such as `rand()` or `blockSize()`, may
  // give another value each time, or the same.
  else if (IsSource && Effect->Tag != TupleTag && !Effect->has(trait::Input))
    Result = Pool.symbol({"", InputKind::Computed, Result}, Result->Type);
  if (Type->isIntegralOrEnumerationType() && Pool.info(Result).Name.empty()) {
    std::string Text = shortTextOf(E, Context);
    if (const auto *Invocation = dyn_cast<CallExpr>(E);
        Text.empty() && Invocation &&
        !nameOf(Invocation->getDirectCallee()).empty())
      Text = (nameOf(Invocation->getDirectCallee()) + "(...)").str();
    nameAfter(Result, std::move(Text));
  }
  return Pool.cast(Result, Types.intTypeOf(Type));
}

/// \p Cause may have changed \p Global, or left it as it is.
void HostModel::forgetGlobal(const VarDecl *Global, const Twine &Cause) {
  QualType Type = Global->getType();
  Term Address = addressOf(Global);
  store(Address, Type,
        Pool.symbol({(nameOf(Global) + " after " + Cause).str(),
                     InputKind::Computed, load(Address, Type, nullptr)},
                    Types.intTypeOf(Type)),
        nullptr);
}

/// A function in another file may change a global size.
void HostModel::noteUnfollowed(const Stmt *Where, const FunctionDecl *Callee) {
  loseCall(Where, Callee);
  forgetLentShapes(*this);
  Buffers.endUnfollowedCall(Callee, GlobalHolders);
  if (Callee && !Callee->hasBody())
    for (const VarDecl *Global : OpenGlobals)
      forgetGlobal(Global, nameOf(Callee) + "()");
}

/// A caller's pointer to one number may lead to a global size.
void HostModel::noteStore(const Target &Place, QualType Type) {
  const Object &Owner = *Place.Owner;
  if (!Owner.IsPointee || Owner.HasExactType || !Place.Offset->is(0))
    return;
  for (const VarDecl *Global : OpenGlobals)
    if (Context.hasSameUnqualifiedType(Global->getType(), Type) &&
        Context.hasSameUnqualifiedType(Owner.Type, Type))
      forgetGlobal(Global, "the store to *" + Pool.info(Owner.Base).Name);
}

void HostModel::noteAccess(Access::Action Kind, const Target &Place, QualType,
                           const Expr *Where) {
  Buffers.access(Place, Where, Kind == Access::Store);
  if (Kind != Access::Store)
    nameContentsOf(Place);
}

/// Text, `argv` or real numbers. A loop over them computes no size that could
/// be followed.
static bool isBulkData(const ParmVarDecl *Parameter) {
  QualType Item = Parameter->getType()->getPointeeType();
  return Parameter->getType()->isPointerType() &&
         (Item->isCharType() || Item->isFloatingType() ||
          isWordList(Parameter->getType()));
}

bool HostModel::isWorthInlining(const FunctionDecl *Definition) const {
  // A plain call through a kernel's address does not run its body.
  if (isKernel(Definition))
    return false;
  const Functions::Facts *Known = Shared.Index.factsOf(Definition);
  if (!Known)
    return true;
  if (!Known->LeadsToLaunch && Known->Size <= budget::AllocatorSize &&
      parsesOptions(Definition))
    return true;
  if (!Known->LeadsToLaunch)
    return Known->Size <= (Known->Allocates ? budget::AllocatorSize
                                            : budget::HostHelperSize) &&
           (!Known->HasLoop || Known->Allocates || Known->CallsIndirectly ||
            llvm::none_of(Definition->parameters(), isBulkData));
  return Steps < budget::StepsWithRepeatedLaunchers ||
         !Entered.contains(Definition);
}

/// Under NDEBUG an `assert` leaves only `(void)0`, yet it still says that the
/// variables in it are constrained.
void HostModel::noteDiscarded(const Expr *Remains) {
  const SourceManager &Sources = Context.getSourceManager();
  SourceLocation Loc = Remains->getBeginLoc();
  if (!Loc.isMacroID() || !Sources.isInSystemMacro(Loc))
    return;
  StringRef Text = Lexer::getSourceText(Sources.getExpansionRange(Loc), Sources,
                                        Context.getLangOpts());
  // An `assert` that is in force has a `void(0)` too, in its arm for success.
  if (!Text.consume_front("assert") || isa<CXXFunctionalCastExpr>(Remains))
    return;
  llvm::SmallVector<StringRef, 8> Words;
  llvm::SplitString(Text, Words, " \t\r\n()[].,!%&|^*+-/<=>?:");
  llvm::SmallVector<std::pair<uint32_t, Term>, 4> Named;
  for (const auto &[Variable, Address] : Top->Variables)
    if (llvm::is_contained(Words, nameOf(Variable)))
      Named.emplace_back(
          Address->Id,
          contentsOf(Address, Variable->getType().getNonReferenceType()));
  llvm::sort(Named, llvm::less_first());
  assume(unknown(Context.BoolTy, nullptr,
                 llvm::to_vector(llvm::make_second_range(Named))));
}

Term HostModel::addressOfGlobal(const VarDecl *Variable) {
  QualType Type = Variable->getType().getNonReferenceType();
  const Expr *Init = initializerOf(Variable);
  const bool IsGlobal = Variable->hasGlobalStorage();
  const bool IsFixed =
      Init && (Type.isConstant(Context) ||
               (IsGlobal && Shared.Index.keepsInitialValue(Variable)));
  Term Known = IsFixed ? constantOf(Init) : nullptr;
  PatchFailed |= InFormula && !Known && !IsGlobal;

  Object &Storage = createLasting(nameOf(Variable).str(), Type);
  Storage.Declaration = Variable;
  Latest[Variable] = &Storage;
  if (IsGlobal && !IsFixed && !Type->isArithmeticType())
    GlobalHolders.push_back(Storage.Base);
  if (IsGlobal && !IsFixed && Type->isIntegerType() &&
      !Type.isConstQualified() && Variable->isExternallyVisible())
    OpenGlobals.push_back(Variable);
  if (IsFixed && IsGlobal && !Variable->getType()->isReferenceType() &&
      Init->isPRValue() &&
      (recordNameOf(Type) == "dim3" || !isAggregate(Type) ||
       (isa<InitListExpr>(Init) && Type.isConstant(Context)))) {
    // The initialiser may mention the variable.
    Globals[Variable->getCanonicalDecl()] = Storage.Base;
    Term Value = evaluate(Init);
    if (isAggregate(Type))
      return Value;
    Known = Known && !Value->IsConstant ? Known : Value;
  }
  if (Known)
    Storage.Cells.assign({{0, Types.sizeOf(Type), Known}});
  else if (Variable->hasInit() || !IsGlobal)
    Storage.IsInput = false;
  return Storage.Base;
}

Object &HostModel::createPointee(Symbol Info, QualType Type) {
  Object &Pointee = createLasting(std::move(Info.Name), Type);
  // What a library's pointer leads to, some code has put there.
  Pointee.IsInput = Info.Kind != InputKind::Computed;
  return Pointee;
}

/// Whether a constructor of \p Record works out the member that \p Path ends
/// in, so that a caller cannot pick just any value for it.
static bool isDerivedMember(QualType Record, StringRef Path) {
  const CXXRecordDecl *Class =
      Record.isNull() ? nullptr : Record->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition())
    return false;
  bool Found = false;
  auto Note = [&](const NamedDecl *Member, const Expr *Value) {
    if (Member && nameOf(Member) == Path.rsplit('.').second)
      forEachStmt(Value, [&](const Stmt *Part) {
        const auto *Operation = dyn_cast<BinaryOperator>(Part);
        return !(Found |= isa<CallExpr>(Part) ||
                          (Operation && !Operation->isAdditiveOp()));
      });
  };
  for (const CXXConstructorDecl *Declared : Class->ctors()) {
    const auto *Defined =
        cast_or_null<CXXConstructorDecl>(Declared->getDefinition());
    if (!Defined || isLibrary(Defined))
      continue;
    for (const CXXCtorInitializer *Init : Defined->inits())
      Note(Init->getMember(), Init->getInit());
    forEachStmt(Defined->getBody(), [&](const Stmt *Node) {
      if (const auto *Set = dyn_cast<BinaryOperator>(Node);
          Set && Set->isAssignmentOp())
        if (const auto *Target = dyn_cast<MemberExpr>(Set->getLHS()))
          Note(Target->getMemberDecl(), Set->getRHS());
      return true;
    });
  }
  return Found;
}

Term HostModel::createInput(Object &Owner, int64_t Offset, QualType Type,
                            Symbol Info) {
  const MemberPath Path = Types.pathTo(
      Owner.Type, Owner.IsPointee ? Offset % Types.sizeOf(Owner.Type) : Offset);
  if (Info.Kind == InputKind::Free && isDerivedMember(Path.Owner, Path.Text)) {
    Info.Kind = InputKind::Computed;
    Info.Origin = Owner.Base;
  }
  Term Value = input(Type, std::move(Info));
  Homes[Value] = {Owner.Base, Offset};
  return Value;
}

/// `t.size(axis)` or `sizes[layer]`, of a table that a caller has filled.
Term HostModel::readTable(Object &Owner, Term Offset, QualType Type) {
  if (!Owner.IsInput || !Type->isIntegerType() || Owner.Cells.size() != 1 ||
      Owner.Cells[0].Value != Owner.Base ||
      Offset->has(trait::Opaque | trait::Placeholder) || !Owner.IsPointee ||
      isAggregate(Owner.Type) || Owner.Bytes)
    return nullptr;
  Term Identity = Pool.opaque(TupleTag, Types.intTypeOf(Type),
                              {Owner.Base, Simplify(Offset)});
  if (Term Known = Inputs.lookup(Identity))
    return Known;
  Term Index =
      bare(Offset)->Kind == Op::Mul ? bare(Offset)->operand(0) : nullptr;
  std::string Text = Index ? toString(Pool, Index) : "...";
  Term Value =
      input(Type, {Pool.info(Owner.Base).Name +
                   (Owner.IsCalled ? "(" + Text + ")" : "[" + Text + "]")});
  // Like the last size of a tensor, it may be any of the others.
  Homes[Value] = {Owner.Base, Home::Anywhere};
  return Inputs[Identity] = Value;
}

} // namespace cuda_index
