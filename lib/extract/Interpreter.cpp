#include "extract/Interpreter.h"
#include "extract/Budgets.h"
#include "extract/Syntax.h"

using namespace clang;

namespace cuda_index {

Interpreter::Interpreter(Unit &Shared, const Patch *Edits, bool OnDevice)
    : Shared(Shared), Context(Shared.Context), Pool(Shared.Pool),
      Types(Shared.Types), Objects(Pool), Here(Pool),
      Simplify(Pool, Rewriter::Simplify), OnDevice(OnDevice), Edits(Edits),
      Resolve(Pool, Rewriter::Keep) {
  Recorded.track(Loops, Widened, Divisions);
}

void Interpreter::runRoot(const FunctionDecl *Function) {
  assert(Entered.empty() && "an interpreter is good for one run");
  Frame Root;
  Root.Function = Function;
  Root.Return = {0, Pool.boolean(false)};
  Top = &Root;
  Stack.push_back(Top);
  Entered.insert(Function);
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Function);
      Method && Method->isImplicitObjectMemberFunction())
    Root.This = input(Method->getThisType(), {"this"});
  for (const ParmVarDecl *Parameter : Function->parameters()) {
    Object &Storage = createLasting(nameOf(Parameter).str(),
                                    Parameter->getType().getNonReferenceType());
    Storage.Declaration = Parameter;
    Storage.Parameter = static_cast<int>(Root.Variables.size());
    Root.Variables[Parameter] = Storage.Base;
    Latest[Parameter] = &Storage;
  }
  if (Root.This)
    enterRoot(cast<CXXMethodDecl>(Function));
  execute(Function->getBody());
  assert(Stack.size() == 1 && CurrentLoop == NoLoop && "all that began ended");
  Stack.clear();
  Top = nullptr;
}

bool Interpreter::step() {
  if (++Steps > budget::Steps || Nesting > budget::Nesting)
    giveUp("the budget for reading a kernel is spent");
  return !Here.dead() && !Failure;
}

void Interpreter::giveUp(const char *Reason) {
  if (!Failure)
    Failure = Reason;
}

SiteId Interpreter::siteOf(const Stmt *Node) {
  return Shared.Places.idOf(Node, Top->Function);
}

uint32_t Interpreter::tagOf(const void *Key) {
  if (!Key)
    return Pool.freshTag();
  uint32_t &Tag = Tags[Key];
  if (!Tag)
    Tag = Pool.freshTag();
  return Tag;
}

Term Interpreter::unknown(QualType Type, const void *Key,
                          ArrayRef<Term> Operands, uint32_t Traits) {
  return Pool.opaque(tagOf(Key), Types.intTypeOf(Type), Operands, Traits);
}

Term Interpreter::unsure(QualType Type) {
  return unknown(Type, nullptr, {}, trait::Unsure);
}

Term Interpreter::input(QualType Type, Symbol Info) {
  if (Type->isIntegralOrEnumerationType())
    return Pool.symbol(std::move(Info), Types.intTypeOf(Type));
  if (!isAddress(Type))
    return Pool.opaque(Pool.freshTag(), Int64, {});
  Object &Pointee = createPointee(std::move(Info), Type->getPointeeType());
  Pointee.IsPointee = true;
  Pointee.Birth = Objects.count();
  return Pointee.Base;
}

Term Interpreter::loadFromArray(const Target &, QualType, const Expr *) {
  llvm_unreachable("this model has no arrays");
}

void Interpreter::storeToArray(const Target &, QualType, Term, const Expr *) {
  llvm_unreachable("this model has no arrays");
}

void Interpreter::escapeArray(Object &, bool) {
  llvm_unreachable("this model has no arrays");
}

} // namespace cuda_index
