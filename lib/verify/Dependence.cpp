#include "verify/Dependence.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/InstIterator.h"
#include <map>

using namespace llvm;

namespace cuda_index::harness {

/// Whether \p I loads a member of a parameter, or a scalar in a device
/// variable, which is an argument by another road.
static bool loadsArgument(const Instruction &I) {
  const auto *Load = dyn_cast<LoadInst>(&I);
  if (!Load)
    return false;
  const Value *Address = Load->getPointerOperand();
  const Value *Object = getUnderlyingObject(Address, /*MaxLookup=*/0);
  if (isa<Argument>(Object))
    return isPrivateOrFixed(Object);
  return isa<Constant>(Address) && isa<GlobalVariable>(Object) &&
         !isPrivateOrFixed(Object) &&
         Object->getType()->getPointerAddressSpace() != SharedSpace;
}

/// A pointer is never made up: it leads to a buffer, or the launch is not run.
static bool readsData(const MemoryAccess &A) {
  const Value *Address = A.Address->get();
  if (!loads(A.Kind) || !Address->getType()->isPointerTy())
    return A.Kind != Access::Store;
  return !A.instruction().getType()->isPointerTy() &&
         !loadsArgument(A.instruction()) &&
         !isPrivateOrFixed(getUnderlyingObject(Address, /*MaxLookup=*/0));
}

/// Adds what is computed from \p Pending. \p More may add to that.
static void spread(
    std::vector<const Value *> Pending, SmallPtrSetImpl<const Value *> &Into,
    function_ref<void(const Value &, std::vector<const Value *> &)> More = {}) {
  while (!Pending.empty()) {
    const Value *Next = Pending.back();
    Pending.pop_back();
    if (!Into.insert(Next).second)
      continue;
    if (!isa<BasicBlock>(Next))
      append_range(Pending, Next->users());
    if (More)
      More(*Next, Pending);
  }
}

Dependence::Dependence(Function &Kernel, ArrayRef<MemoryAccess> Accesses,
                       ArrayRef<CallInst *> Fetches) {
  std::vector<const Value *> Data(Fetches.begin(), Fetches.end()), Arguments;
  for (const MemoryAccess &A : Accesses)
    if (readsData(A))
      Data.push_back(&A.instruction());
  spread(Data, OnData);

  append_range(Arguments, make_pointer_range(Kernel.args()));
  for (const Instruction &I : instructions(Kernel))
    if (loadsArgument(I))
      Arguments.push_back(&I);
  std::vector<const Value *> Sizes;
  for (const Value *Next : Arguments)
    if (!Next->getType()->isPointerTy())
      (Next->getType()->isIntegerTy() ? Sizes : Data).push_back(Next);
  spread(Sizes, OnSizes);

  std::map<const Function *, PostDominatorTree> Trees;
  spread(Data, Influenced, [&](const Value &V, auto &Pending) {
    const auto *Branch = dyn_cast<Instruction>(&V);
    if (!Branch || !Branch->isTerminator() || Branch->getNumSuccessors() < 2)
      return;
    auto &Owner = const_cast<Function &>(*Branch->getFunction());
    const auto *Node =
        Trees.try_emplace(&Owner, Owner).first->second[Branch->getParent()];
    const BasicBlock *Join =
        Node && Node->getIDom() ? Node->getIDom()->getBlock() : nullptr;
    SmallSetVector<const BasicBlock *, 8> Between(from_range,
                                                  successors(Branch));
    for (size_t Index = 0; Index < Between.size(); ++Index) {
      const BasicBlock *Next = Between[Index];
      append_range(Pending, make_pointer_range(Next->phis()));
      if (Next == Join)
        continue;
      Pending.push_back(Next);
      Between.insert_range(successors(Next));
    }
  });
}

void Dependence::describe(const Instruction &At, const Value *Address,
                          Site &Into) const {
  Into.DataDependent = OnData.contains(Address);
  Into.DataGuarded =
      Influenced.contains(At.getParent()) || Influenced.contains(Address);
  // A function that could not be inlined may get anything.
  Into.SizeDependent =
      OnSizes.contains(Address) ||
      At.getFunction()->getCallingConv() != CallingConv::PTX_Kernel;
}

} // namespace cuda_index::harness
