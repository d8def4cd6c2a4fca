#include "extract/Functions.h"
#include "extract/Call.h"
#include "extract/Syntax.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace cuda_index {

static bool isDeviceOnly(const FunctionDecl *Function) {
  return Function->hasAttr<CUDADeviceAttr>() &&
         !Function->hasAttr<CUDAHostAttr>();
}

bool onlyInspectsKernel(const FunctionDecl *Function) {
  return llvm::any_of(
      std::array{"cudaFunc", "cudaOccupancy", "cudaKernelSet", "cuFunc",
                 "cuOccupancy", "cuKernel"},
      [&](StringRef Family) { return nameOf(Function).starts_with(Family); });
}

Functions::Functions(ArrayRef<const FunctionDecl *> Definitions) {
  for (const FunctionDecl *Function : Definitions)
    noteUse(Function, nullptr);
  // Scanning adds to the list.
  for (size_t Next = 0; Next < All.size(); ++Next) {
    const FunctionDecl *Function = All.begin()[Next].first;
    HasMain |= Function->isMain();
    if (isKernel(Function))
      Kernels.push_back(Function);
    scan(Function);
  }
  orderLaunchers();
}

void Functions::noteUse(const Decl *Used, const FunctionDecl *User) {
  const auto *Function = dyn_cast_or_null<FunctionDecl>(Used);
  const FunctionDecl *Definition = nullptr;
  if (!Function || !Function->hasBody(Definition) || Definition == User ||
      Definition->isDependentContext() || isDeviceOnly(Definition) ||
      (!All.count(Definition) && isLibrary(Definition)))
    return;
  auto &Users = All[Definition].Users;
  if (User && (Users.empty() || Users.back() != User)) {
    Users.push_back(User);
    All[User].Uses.push_back(Definition);
  }
}

/// The variable that \p Node only takes the value of, if any.
static const DeclRefExpr *loadedBy(const Stmt *Node) {
  const auto *Cast = dyn_cast<ImplicitCastExpr>(Node);
  return Cast && Cast->getCastKind() == CK_LValueToRValue
             ? dyn_cast<DeclRefExpr>(Cast->getSubExpr()->IgnoreParens())
             : nullptr;
}

/// A global may start out with the address of another, or of a function.
void Functions::scanInitializer(const Decl *Used) {
  const auto *Global = dyn_cast<VarDecl>(Used);
  if (!Global || !Global->hasGlobalStorage() || !Scanned.insert(Global).second)
    return;
  forEachStmt(initializerOf(Global), [&](const Stmt *Node) {
    const DeclRefExpr *Loaded = loadedBy(Node);
    const auto *Name = Loaded ? Loaded : dyn_cast<DeclRefExpr>(Node);
    if (!Name)
      return true;
    if (const auto *Function = dyn_cast<FunctionDecl>(Name->getDecl()))
      PointedTo.insert(Function);
    else if (const auto *Other = dyn_cast<VarDecl>(Name->getDecl());
             Other && !Loaded)
      Exposed.insert(Other->getCanonicalDecl());
    scanInitializer(Name->getDecl());
    return false;
  });
}

/// The name that \p E is, or is the address of.
static const DeclRefExpr *nameIn(const Expr *E) {
  E = E->IgnoreParenCasts();
  if (const auto *Address = dyn_cast<UnaryOperator>(E))
    E = Address->getSubExpr()->IgnoreParenCasts();
  return dyn_cast<DeclRefExpr>(E);
}

/// The operand of \p Node, if \p Node leaves that as it is.
static const Expr *readBy(const Stmt *Node) {
  static const NameTable<bool> Getters{{"data get begin end", true}};
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(Node))
    return Cast->getCastKind() == CK_LValueToRValue ||
                   (Cast->isGLValue() && Cast->getType().isConstQualified())
               ? Cast->getSubExpr()
               : nullptr;
  const auto *Call = dyn_cast<CXXMemberCallExpr>(Node);
  return Call && Getters.find(nameOf(Call->getMethodDecl()))
             ? Call->getImplicitObjectArgument()
             : nullptr;
}

void Functions::scan(const FunctionDecl *Function) {
  static const NameTable<bool> Allocators{
      {"cudaMalloc{,Managed,Async,Pitch,3D} cudaHostRegister", true}};
  Facts Found;
  bool Transfers = false;
  // The members that the nodes above them only read.
  llvm::SmallPtrSet<const Stmt *, 8> Read;
  // The names of functions that the nodes above them keep no pointer to.
  llvm::SmallPtrSet<const Stmt *, 8> Direct;
  forEachStmt(Function->getBody(), [&](const Stmt *Node) {
    ++Found.Size;
    Found.HasLoop |= isa<ForStmt, WhileStmt, DoStmt>(Node);
    for (const Expr *Part = readBy(Node); Part;) {
      const auto *Member = dyn_cast<MemberExpr>(Part->IgnoreParenImpCasts());
      if (Member)
        Read.insert(Member);
      Part = Member && !Member->isArrow() ? Member->getBase() : nullptr;
    }
    if (const DeclRefExpr *Loaded = loadedBy(Node)) {
      scanInitializer(Loaded->getDecl());
      return false;
    }
    if (const auto *Call = dyn_cast<CallExpr>(Node)) {
      Direct.insert(nameIn(Call->getCallee()));
      if (launchFunctionOf(Call) || onlyInspectsKernel(Call->getDirectCallee()))
        for (const Expr *Argument : Call->arguments())
          Direct.insert(nameIn(Argument));
    }
    if (const auto *Reference = dyn_cast<DeclRefExpr>(Node)) {
      const auto *Variable = dyn_cast<VarDecl>(Reference->getDecl());
      if (Variable && Variable->hasGlobalStorage())
        Exposed.insert(Variable->getCanonicalDecl());
      if (const auto *Named = dyn_cast<FunctionDecl>(Reference->getDecl());
          Named && !Direct.contains(Reference)) {
        Found.Pointed.push_back(Named);
        PointedTo.insert(Named);
      }
      scanInitializer(Reference->getDecl());
      noteUse(Reference->getDecl(), Function);
    } else if (const auto *Member = dyn_cast<MemberExpr>(Node)) {
      if (const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
          Field && !Read.erase(Member) &&
          !Member->getType().isConstQualified() &&
          !isa<CXXConstructorDecl, CXXDestructorDecl>(Function))
        Reassigned.insert(Field);
      noteUse(Member->getMemberDecl(), Function);
    } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(Node)) {
      noteUse(Construct->getConstructor(), Function);
    } else if (const auto *Lambda = dyn_cast<LambdaExpr>(Node)) {
      noteUse(Lambda->getCallOperator(), Function);
      return false;
    } else if (const auto *Call = dyn_cast<CallExpr>(Node);
               Call && isLaunch(Call)) {
      Found.Launches.push_back(Call);
    } else if (Call) {
      Found.CallsIndirectly |= !Call->getDirectCallee();
      Found.Allocates |=
          Allocators.find(nameOf(Call->getDirectCallee())) != nullptr;
      Transfers |= nameOf(Call->getDirectCallee()).starts_with("cudaMem");
      noteAttributes(Call);
    }
    return true;
  });
  if (Found.Allocates || Transfers)
    MemoryUsers.push_back(Function);
  Facts &Mine = All[Function];
  Found.Users = std::move(Mine.Users);
  Found.Uses = std::move(Mine.Uses);
  Mine = std::move(Found);
}

/// The kernel that \p Argument names, if it does.
static const FunctionDecl *kernelNamedBy(const Expr *Argument) {
  const DeclRefExpr *Name = nameIn(Argument);
  const auto *Named = Name ? dyn_cast<FunctionDecl>(Name->getDecl()) : nullptr;
  return Named && isKernel(Named) ? Named->getCanonicalDecl() : nullptr;
}

const AttributeSetter *attributeSetterOf(const CallExpr *Call) {
  static const NameTable<AttributeSetter> Setters{
      {"cudaFuncSetAttribute cuFuncSetAttribute "
       "cudaKernelSetAttributeForDevice",
       {0, 1}},
      {"cuKernelSetAttribute", {2, 0}}};
  return Call->getNumArgs() >= 3 ? Setters.find(nameOf(Call->getDirectCallee()))
                                 : nullptr;
}

void Functions::noteAttributes(const CallExpr *Call) {
  if (const AttributeSetter *How = attributeSetterOf(Call))
    return Settings[kernelNamedBy(Call->getArg(How->Kernel))].push_back(Call);
  const FunctionDecl *Callee = Call->getDirectCallee();
  // Code in another file may do it for a kernel that it is given.
  for (const Expr *Argument : Call->arguments())
    if (const FunctionDecl *Kernel = kernelNamedBy(Argument);
        Kernel && (!Callee || (isLibrary(Callee) && !isSystemFunction(Callee))))
      Settings[Kernel].push_back(Call);
}

llvm::SmallVector<const CallExpr *, 2>
Functions::settingsOf(const FunctionDecl *Kernel) const {
  auto Calls = Settings.lookup(Kernel->getCanonicalDecl());
  Calls.append(Settings.lookup(nullptr));
  return Calls;
}

void Functions::orderLaunchers() {
  // A depth-first walk over users finishes each user before what it uses.
  llvm::SmallVector<std::pair<const FunctionDecl *, unsigned>> Stack;
  auto Enter = [&](const FunctionDecl *Function) {
    if (!isKernel(Function) &&
        !std::exchange(All[Function].LeadsToLaunch, true))
      Stack.emplace_back(Function, 0);
  };
  for (const auto &[Function, Known] : All) {
    if (!Known.Launches.empty() && isKernel(Function))
      Launchers.push_back(Function);
    else if (!Known.Launches.empty())
      Enter(Function);
    while (!Stack.empty()) {
      const auto &Users = All[Stack.back().first].Users;
      if (Stack.back().second < Users.size())
        Enter(Users[Stack.back().second++]);
      else
        Launchers.push_back(Stack.pop_back_val().first);
    }
  }
}

const Functions::Facts *
Functions::factsOf(const FunctionDecl *Definition) const {
  const auto *Found = All.find(Definition);
  return Found == All.end() ? nullptr : &Found->second;
}

bool Functions::mayLaunch(const Expr *E) const {
  bool Found = false;
  forEachStmt(E, [&](const Stmt *Node) {
    if (const auto *Call = dyn_cast<CallExpr>(Node))
      Found |= !Call->getDirectCallee() || isLaunch(Call) ||
               leadsToLaunch(Call->getDirectCallee()->getDefinition());
    return !Found;
  });
  return Found;
}

bool Functions::keepsInitialValue(const VarDecl *Global) const {
  return Global->getType().isConstant(Global->getASTContext()) ||
         (!Exposed.contains(Global->getCanonicalDecl()) &&
          (HasMain || !Global->isExternallyVisible()));
}

} // namespace cuda_index
