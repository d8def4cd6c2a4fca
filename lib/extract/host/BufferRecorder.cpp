#include "extract/host/BufferRecorder.h"
#include "extract/Syntax.h"
#include "extract/host/HostModel.h"
#include "clang/AST/Attr.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace cuda_index {

static constexpr int NoBuffer = -2;

BufferRecorder::BufferRecorder(HostModel &M, Records &Recorded) : M(M) {
  Recorded.track(History.Uses, History.Launches, History.Kernels);
}

/// Whether \p Type stands in for one from a missing header, so that its size
/// says nothing.
static bool isGuessed(QualType Type, const ASTContext &Context) {
  for (QualType Last; Type != Last;
       Last = std::exchange(Type, Type.getSingleStepDesugaredType(Context)))
    if (StringRef(Type.getAsString()).contains("__cuda_index"))
      return true;
  return false;
}

/// The `sizeof` that \p T is the mark of, or null.
static const UnaryExprOrTypeTraitExpr *sizeofAt(const Sites &Places, Term T) {
  const auto *Trait = dyn_cast_or_null<UnaryExprOrTypeTraitExpr>(
      T->Kind == Op::Mark ? Places.expr(T->Tag) : nullptr);
  return Trait && Trait->getKind() == UETT_SizeOf ? Trait : nullptr;
}

ByteCount BufferRecorder::countOf(Term Bytes, const Expr *Source) {
  ByteCount Count{Bytes, Source ? M.siteOf(Source) : 0, 1};
  llvm::SmallSetVector<int64_t, 2> Units;
  walk(Bytes, [&](Term T) {
    if (const auto *Measure = sizeofAt(M.Shared.Places, T)) {
      Units.insert(T->Value);
      if (isGuessed(Measure->getTypeOfArgument(), M.Context))
        Count.Bytes = nullptr;
    }
    return true;
  });
  if (!Units.empty())
    Count.Unit = Units.size() == 1 ? Units[0] : 0;
  return Count;
}

int BufferRecorder::addBuffer(const Object &Owner, MemoryKind Kind, SiteId Site,
                              ByteCount Length) {
  Buffer &Added = History.Buffers.emplace_back();
  Added = {Owner.Base, Kind, Site, Length};
  // A variable is added when it is first used, which may be in another call.
  if (Owner.IsPointee)
    Added.Calls = M.calls();
  return Indices[&Owner] = static_cast<int>(History.Buffers.size()) - 1;
}

void BufferRecorder::allocate(const Object &Made, MemoryKind Kind,
                              const Expr *Where, const Expr *Size) {
  BufferUse Use{BufferUse::Allocate};
  Use.Site = M.siteOf(Where);
  Use.BufferIndex = addBuffer(Made, Kind, Use.Site,
                              Size ? countOf(Made.Bytes, Size) : ByteCount());
  add(Use);
}

void BufferRecorder::allocateElements(const Object &Made, MemoryKind Kind,
                                      const Expr *Where) {
  // An empty vector may have reserved room.
  const bool IsKnown =
      Made.Bytes && !Made.Bytes->is(0) && !isGuessed(Made.Type, M.Context);
  addBuffer(Made, Kind, M.siteOf(Where),
            {IsKnown ? Made.Bytes : nullptr, 0,
             M.Types.sizeOf(M.Context.getBaseElementType(Made.Type))});
}

/// Without our headers Clang drops `__managed__`, so the text has to tell.
static bool isPlainGlobal(const VarDecl *Variable) {
  const ASTContext &Context = Variable->getASTContext();
  return !Variable->hasAttrs() && Variable->getBeginLoc().isFileID() &&
         !Lexer::getSourceText(
              CharSourceRange::getCharRange(Variable->getBeginLoc(),
                                            Variable->getLocation()),
              Context.getSourceManager(), Context.getLangOpts())
              .contains("__managed__");
}

int BufferRecorder::addVariable(const Object &Owner, const VarDecl *Variable) {
  QualType Type = Variable->getType();
  QualType Element = M.Context.getBaseElementType(Type);
  // Code that ran before this function may have registered a global.
  const bool IsOnHost = Variable->hasLocalStorage() ||
                        (History.Root->isMain() && isPlainGlobal(Variable));
  const bool IsKnown = !Type->isIncompleteType() &&
                       !Type->isVariablyModifiedType() &&
                       !isGuessed(Element, M.Context);
  // A site is an expression, so the declaration gets one.
  const Expr *Name =
      DeclRefExpr::Create(M.Context, {}, {}, const_cast<VarDecl *>(Variable),
                          false, Variable->getLocation(), Type, VK_LValue);
  return addBuffer(Owner, IsOnHost ? MemoryKind::Host : MemoryKind::Either,
                   M.siteOf(Name),
                   {IsKnown ? M.Pool.constant(M.Types.sizeOf(Type)) : nullptr,
                    0, M.Types.sizeOf(Element)});
}

/// NoBuffer for what a caller provides, and AnyBuffer for what a pointer leads
/// to that was lost on the way.
int BufferRecorder::indexOf(const Object &Owner) {
  if (auto Known = Indices.find(&Owner); Known != Indices.end())
    return Known->second;
  if (const auto *Variable = dyn_cast_or_null<VarDecl>(Owner.Declaration);
      Variable && !Variable->getType()->isReferenceType())
    return addVariable(Owner, Variable);
  return Owner.IsPointee && !Owner.HasExactType && !Owner.IsInput
             ? BufferUse::AnyBuffer
             : NoBuffer;
}

void BufferRecorder::add(BufferUse Use) {
  if (M.Here.dead())
    return;
  if (Use.Kind != BufferUse::Escape) {
    Use.Calls = M.calls();
    Use.Condition = M.Here.since(0);
  }
  History.Uses.push_back(std::move(Use));
}

void BufferRecorder::addAt(const Target &Place, BufferUse Use) {
  Use.BufferIndex = Place.Owner ? indexOf(*Place.Owner) : BufferUse::AnyBuffer;
  Use.Offset = Place.Offset;
  Use.IsCertain = Use.BufferIndex >= 0 && Place.Condition->is(1) &&
                  !Replaceable.contains(Place.Owner);
  if (Use.BufferIndex != NoBuffer)
    add(Use);
}

void BufferRecorder::addThrough(Term Pointer, const BufferUse &Use) {
  for (Target &Place : M.Objects.locate(Pointer)) {
    Place.Condition = M.Here.decide(Place.Condition);
    if (!Place.Condition->is(0))
      addAt(Place, Use);
  }
}

void BufferRecorder::registerWithDevice(Term Pointer) {
  for (const Target &Place : M.targetsOf(Pointer))
    Registered.insert(Place.Owner);
}

/// \p Pointer before it became a `void *`.
static const Expr *typedPointerIn(const Expr *Pointer) {
  while (const auto *Cast = dyn_cast<CastExpr>(Pointer->IgnoreParens())) {
    if (!Cast->getType()->isVoidPointerType())
      break;
    Pointer = Cast->getSubExpr();
  }
  return Pointer;
}

/// By the type of argument \p Index, or else by its allocation. 0 if neither
/// tells.
int64_t BufferRecorder::elementBytesOf(const Call &C, unsigned Index) {
  QualType Type = typedPointerIn(C.Sources[Index])->getType();
  if (Type->isPointerType() && !Type->isVoidPointerType()) {
    QualType Element = M.Context.getBaseElementType(Type->getPointeeType());
    return isGuessed(Element, M.Context) ? 1 : M.Types.sizeOf(Element);
  }
  llvm::SmallVector<Target, 1> Targets = M.targetsOf(M.pointerOf(C, Index));
  const int Known = Targets.size() == 1 ? indexOf(*Targets[0].Owner) : NoBuffer;
  return Known >= 0 ? History.Buffers[Known].Length.Unit : 0;
}

/// Whether \p Size is `sizeof(p)`, where \p Pointer is that very `p`.
static bool measures(const Expr *Size, const Expr *Pointer) {
  const auto *Measure =
      dyn_cast<UnaryExprOrTypeTraitExpr>(Size->IgnoreParenImpCasts());
  return Measure && Measure->getKind() == UETT_SizeOf &&
         !Measure->isArgumentType() &&
         Measure->getTypeOfArgument()->isPointerType() &&
         Expr::isSameComparisonOperand(
             Measure->getArgumentExpr()->IgnoreParens(),
             Pointer->IgnoreParenCasts());
}

/// The destination's side of a copy or a set.
BufferUse BufferRecorder::transfer(const Call &C, BufferUse::Action Kind,
                                   MemoryKind Expects) {
  BufferUse Use{Kind};
  Use.Expects = Expects;
  Use.Site = M.siteOf(C.Whole);
  Use.Pointer = M.siteOf(C.Sources[0]);
  Use.Amount = countOf(M.argumentValue(C, 2), C.Sources[2]);
  Use.ElementBytes = elementBytesOf(C, 0);
  Use.MeasuresPointer = measures(C.Sources[2], C.Sources[0]);
  return Use;
}

void BufferRecorder::copy(const Call &C, MemoryKind To, MemoryKind From) {
  BufferUse Use = transfer(C, BufferUse::CopyTo, To);
  if (const int64_t Other = elementBytesOf(C, 1);
      Other && Other != Use.ElementBytes)
    Use.ElementBytes = Use.ElementBytes ? 0 : Other;
  Use.MeasuresPointer |= measures(C.Sources[2], C.Sources[1]);
  addThrough(M.pointerOf(C, 0), Use);
  Use.Kind = BufferUse::CopyFrom;
  Use.Expects = From;
  Use.Pointer = M.siteOf(C.Sources[1]);
  addThrough(M.pointerOf(C, 1), Use);
}

void BufferRecorder::set(const Call &C) {
  addThrough(M.pointerOf(C, 0),
             transfer(C, BufferUse::Set, MemoryKind::Device));
}

void BufferRecorder::pass(const Call &C, unsigned Index, MemoryKind Expects) {
  BufferUse Use{BufferUse::Pass};
  Use.Expects = Expects;
  Use.Site = M.siteOf(C.Whole);
  Use.Pointer = M.siteOf(C.Sources[Index]);
  addThrough(M.pointerOf(C, Index), Use);
}

void BufferRecorder::access(const Target &Place, const Expr *Where,
                            bool IsStore) {
  // The model of a library's function gives the whole call, and that function
  // may know how to reach the device.
  if (!Where || !Place.Owner->IsPointee ||
      (!Where->isGLValue() && !isa<UnaryOperator>(Where)))
    return;
  auto Known = Indices.find(Place.Owner);
  if (Known == Indices.end() ||
      History.Buffers[Known->second].Kind != MemoryKind::Device)
    return;
  BufferUse Use{IsStore ? BufferUse::HostWrite : BufferUse::HostRead};
  Use.Expects = MemoryKind::Host;
  Use.Site = M.siteOf(Where);
  addAt(Place, Use);
}

void BufferRecorder::passToKernel(const Launch &Start, const Argument &Passed,
                                  const Expr *Source) {
  BufferUse Use{BufferUse::Launch};
  Use.Site = Start.Site;
  Use.Pointer = Source ? M.siteOf(Source) : 0;
  Use.LaunchIndex = History.Launches.size();
  Use.Where = Passed.Where;
  addThrough(Passed.Value, Use);
  for (const Target &Place : M.targetsOf(Passed.Value))
    escapeContents(*Place.Owner);
}

void BufferRecorder::addLaunch(const FunctionDecl *Kernel,
                               const Launch &Start) {
  History.Launches.push_back(Start);
  History.Kernels.push_back(Kernel);
}

/// \p Owner first. A pointer that was stored at an unknown place is still a
/// part of what the object's contents depend on.
llvm::SmallVector<const Object *, 8>
BufferRecorder::reachedFrom(const Object &Owner) {
  llvm::SmallSetVector<const Object *, 8> Reached;
  Reached.insert(&Owner);
  for (size_t Next = 0; Next < Reached.size(); ++Next) {
    const Object &Holder = *Reached[Next];
    if (Holder.Type.isNull() ||
        (!Holder.Type->isCharType() &&
         M.Context.getBaseElementType(Holder.Type)->isArithmeticType()))
      continue;
    for (const Cell &Part : Holder.Cells)
      if (Part.Blurred || Part.Value->IsPointer)
        for (Term Address : symbolsOf(Part.Value))
          if (const Object *Held = Address->IsPointer
                                       ? M.Objects.locate(Address)[0].Owner
                                       : nullptr)
            Reached.insert(Held);
  }
  return Reached.takeVector();
}

void BufferRecorder::escapeContents(const Object &Owner) {
  if (Indices.empty())
    return;
  for (const Object *Held : reachedFrom(Owner))
    if (auto Known = Indices.find(Held);
        Held != &Owner && Known != Indices.end()) {
      JustEscaped.push_back(Held);
      add({BufferUse::Escape, Known->second});
    }
}

void BufferRecorder::escape(const Object &Owner) {
  escapeContents(Owner);
  if (IsCopying)
    return;
  JustEscaped.push_back(&Owner);
  if (auto Known = Indices.find(&Owner); Known != Indices.end())
    add({BufferUse::Escape, Known->second});
}

void BufferRecorder::escape(Term Pointer) {
  for (const Target &Place : M.targetsOf(Pointer))
    escape(*Place.Owner);
}

/// Whether \p Definition may use a global pointer, also through a call.
static bool mayUseGlobals(const FunctionDecl *Definition) {
  const SourceManager &Sources = Definition->getASTContext().getSourceManager();
  bool Found = false;
  forEachStmt(Definition->getBody(), [&](const Stmt *Node) {
    if (const auto *Invocation = dyn_cast<CallExpr>(Node))
      Found |= !Invocation->getDirectCallee() ||
               !isSystemFunction(Invocation->getDirectCallee());
    const auto *Name = dyn_cast<DeclRefExpr>(Node);
    const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    Found |= Variable && Variable->hasGlobalStorage() &&
             !Variable->getType()->isArithmeticType() &&
             !Sources.isInSystemHeader(Variable->getLocation());
    return !Found;
  });
  return Found;
}

void BufferRecorder::endUnfollowedCall(const FunctionDecl *Callee,
                                       ArrayRef<Term> Globals) {
  const bool IsMissing = !Callee || isLibrary(Callee);
  if (IsMissing)
    Registered.insert(JustEscaped.begin(), JustEscaped.end());
  JustEscaped.clear();
  if (Globals.empty() || Indices.empty() ||
      (!IsMissing && !mayUseGlobals(Callee)))
    return;
  for (Term Address : Globals)
    for (const Target &Place : M.targetsOf(Address))
      escapeContents(*Place.Owner);
  Replaceable.insert(JustEscaped.begin(), JustEscaped.end());
  JustEscaped.clear();
}

/// A loop that assigns to a pointer is read as moving it by an unknown
/// distance, though it may lead to another buffer by then.
static bool mayHaveJumped(Term Offset) {
  return llvm::any_of(addendsOf(Offset), [](const Addend &Part) {
    return bare(Part.Value)->Kind == Op::Symbol;
  });
}

HostBuffers BufferRecorder::finish(Rewriter &Resolve) {
  // On the device every kind of memory in sight is the device's.
  if (isKernel(History.Root) || History.Root->hasAttr<CUDADeviceAttr>())
    return {};
  for (auto [Owner, Index] : Indices) {
    Buffer &Own = History.Buffers[Index];
    if (Own.Kind == MemoryKind::Host && Registered.contains(Owner))
      Own.Kind = MemoryKind::Either;
    // A vector that has grown has lost its length.
    Own.Length.Bytes =
        Owner->IsPointee && !Owner->Bytes ? nullptr : Resolve(Own.Length.Bytes);
  }
  for (BufferUse &Use : History.Uses) {
    for (Term *Part : {&Use.Condition, &Use.Offset, &Use.Amount.Bytes})
      *Part = Resolve(*Part);
    if (Use.Offset && mayHaveJumped(Use.Offset)) {
      Use.BufferIndex = BufferUse::AnyBuffer;
      Use.IsCertain = false;
    }
  }
  for (Launch &Start : History.Launches)
    Start.forEachTerm([&](Term &T) { T = Resolve(T); });
  return std::move(History);
}

} // namespace cuda_index
