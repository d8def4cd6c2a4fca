// Takes pieces out of a program, so that a failure can be shown in a few lines.

#include "Program.h"
#include "llvm/ADT/STLExtras.h"

namespace cuda_index::test {

using Block = std::vector<Statement>;

static bool uses(const Expression &E, unsigned Variable) {
  return (E.Operator == "variable" && E.Value == Variable) ||
         llvm::any_of(E.Operands, [&](const Expression &Operand) {
           return uses(Operand, Variable);
         });
}

static bool uses(const Block &Body, unsigned Variable) {
  return llvm::any_of(Body, [&](const Statement &S) {
    return uses(S.Body, Variable) || uses(S.Else, Variable) ||
           llvm::any_of(S.Parts,
                        [&](const Expression &E) { return uses(E, Variable); });
  });
}

/// A position with a Range must keep the guard that says so.
static bool mayGo(const Block &Body, size_t Index) {
  const Statement &S = Body[Index];
  if (Index > 0 && Body[Index - 1].Kind == Statement::Declare &&
      Body[Index - 1].Range && !Body[Index - 1].Axis)
    return false;
  return S.Kind == Statement::For || S.Kind == Statement::Assign ||
         S.Variable < FirstLocal || !uses(Body, S.Variable);
}

static std::vector<Block> reductionsOf(const Block &Body) {
  std::vector<Block> All;
  for (auto [Index, S] : llvm::enumerate(Body))
    if (mayGo(Body, Index)) {
      Block &Fewer = All.emplace_back(Body);
      Fewer.erase(Fewer.begin() + static_cast<ptrdiff_t>(Index));
      if (S.Kind != Statement::If)
        continue;
      Block &Bare = All.emplace_back(Block(Fewer));
      Bare.insert(Bare.begin() + static_cast<ptrdiff_t>(Index), S.Body.begin(),
                  S.Body.end());
    }
  for (auto [Index, S] : llvm::enumerate(Body))
    for (Block Statement::*Arm : {&Statement::Body, &Statement::Else})
      for (Block &Inner :
           mayGo(Body, Index) ? reductionsOf(S.*Arm) : std::vector<Block>())
        All.emplace_back(Body)[Index].*Arm = std::move(Inner);
  return All;
}

std::vector<Program> reductionsOf(const Program &Code) {
  std::vector<Program> All;
  if (Code.Launches.size() > 1)
    for (const KernelCall &Call : Code.Launches)
      All.emplace_back(Code).Launches = {Call};
  if (Code.Elements)
    All.emplace_back(Code).Elements.reset();
  for (Block &Body : reductionsOf(Code.Body))
    All.emplace_back(Code).Body = std::move(Body);
  return All;
}

} // namespace cuda_index::test
