#include "verify/Wraps.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace cuda_index::harness {

/// Whether \p V is a 32-bit operation that can be repeated in 64 bits.
static bool isStep(Value *V) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && I->getType()->isIntegerTy(32) &&
         (is_contained({Instruction::Add, Instruction::Sub, Instruction::Mul},
                       I->getOpcode()) ||
          isa<PHINode>(I) || match(V, m_Shl(m_Value(), m_ConstantInt())));
}

/// Whether \p I takes its operands for signed, if that matters to it.
static std::optional<bool> readsAsSigned(const Instruction &I) {
  if (const auto *Test = dyn_cast<ICmpInst>(&I); Test && Test->isRelational())
    return Test->isSigned();
  switch (I.getOpcode()) {
  case Instruction::SExt:
  case Instruction::SDiv:
  case Instruction::SRem:
  case Instruction::AShr:
    return true;
  case Instruction::ZExt:
  case Instruction::UDiv:
  case Instruction::URem:
  case Instruction::LShr:
    return false;
  default:
    return std::nullopt;
  }
}

/// A number that is only stored, such as a hash, may be meant to wrap.
static bool decidesAccess(const Instruction &I) {
  SmallSetVector<const User *, 16> Reached;
  Reached.insert(&I);
  for (size_t Index = 0; Index < Reached.size(); ++Index) {
    if (isa<GetElementPtrInst, IntToPtrInst, BranchInst>(Reached[Index]))
      return true;
    Reached.insert_range(Reached[Index]->users());
  }
  return false;
}

static Instruction *
findBlamed(const Use &Number,
           function_ref<bool(const Instruction &)> IsBlamed) {
  SmallSetVector<Instruction *, 16> Steps;
  Steps.insert(cast<Instruction>(Number.get()));
  for (size_t Index = 0; Index < Steps.size(); ++Index) {
    if (!isa<PHINode>(Steps[Index]) && IsBlamed(*Steps[Index]))
      return Steps[Index];
    for (Value *Operand : Steps[Index]->operands())
      if (isStep(Operand))
        Steps.insert(cast<Instruction>(Operand));
  }
  auto *User = cast<Instruction>(Number.getUser());
  return IsBlamed(*User) ? User : nullptr;
}

std::vector<WrapSuspect>
findWrapSuspects(Function &F,
                 function_ref<bool(const Instruction &)> IsBlamed) {
  std::vector<WrapSuspect> Found;
  for (Instruction &I : instructions(F))
    if (const std::optional<bool> Signed = readsAsSigned(I))
      for (Use &Number : I.operands())
        if (Instruction *Blamed =
                isStep(Number) ? findBlamed(Number, IsBlamed) : nullptr;
            Blamed && decidesAccess(I))
          Found.push_back({&Number, *Signed, Blamed});
  return Found;
}

Value *ExactArithmetic::repeat(PHINode &Merge) {
  IRBuilder<> Builder(&Merge);
  PHINode *Exact =
      Builder.CreatePHI(Builder.getInt64Ty(), Merge.getNumIncomingValues());
  // A loop leads back here.
  Known[&Merge] = Exact;
  for (auto [Incoming, From] : zip(Merge.incoming_values(), Merge.blocks()))
    Exact->addIncoming(Exact->getBasicBlockIndex(From) >= 0
                           ? Exact->getIncomingValueForBlock(From)
                           : valueOf(Incoming, From->getTerminator()),
                       From);
  return Exact;
}

Value *ExactArithmetic::repeat(Instruction &Step) {
  Value *Left = valueOf(Step.getOperand(0), &Step);
  Value *Right = valueOf(Step.getOperand(1), &Step);
  // In a loop, the operands have led back to this step.
  if (Value *Done = Known.lookup(&Step))
    return Done;
  IRBuilder<> Builder(Step.getNextNode());
  if (Step.getOpcode() == Instruction::Shl)
    Right = Builder.CreateShl(Builder.getInt64(1), Right);
  Value *Result = Builder.CreateBinaryIntrinsic(
      Step.getOpcode() == Instruction::Add   ? Intrinsic::sadd_with_overflow
      : Step.getOpcode() == Instruction::Sub ? Intrinsic::ssub_with_overflow
                                             : Intrinsic::smul_with_overflow,
      Left, Right);
  // An operand with its top bit set may be negative or large. Where the exact
  // result is not known, the 32-bit one stands in, which never looks wrapped.
  Value *Unknown =
      Builder.CreateOr(Builder.CreateIsNeg(Builder.CreateOr(Left, Right)),
                       Builder.CreateExtractValue(Result, 1));
  return Known[&Step] = Builder.CreateSelect(
             Unknown, Builder.CreateSExt(&Step, Builder.getInt64Ty()),
             Builder.CreateExtractValue(Result, 0));
}

Value *ExactArithmetic::valueOf(Value *Narrow, Instruction *Place) {
  if (Value *Done = Known.lookup(Narrow))
    return Done;
  if (!isStep(Narrow))
    return IRBuilder<>(Place).CreateSExt(
        Narrow, Type::getInt64Ty(Narrow->getContext()));
  auto *Merge = dyn_cast<PHINode>(Narrow);
  return Merge ? repeat(*Merge) : repeat(*cast<Instruction>(Narrow));
}

} // namespace cuda_index::harness
