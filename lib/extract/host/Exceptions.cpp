// `try` and `catch`. A `throw` only ends its path, since any call may throw as
// well: a handler is entered under a condition of its own, and knows nothing of
// the numbers that the `try` block sets.

#include "extract/host/HostModel.h"

using namespace clang;

namespace cuda_index {

void HostModel::executeHandlers(const CXXTryStmt *S, unsigned First) {
  branch(
      First + 1 < S->getNumHandlers() ? unknown(Context.BoolTy, nullptr, {})
                                      : Pool.boolean(true),
      [&] { execute(S->getHandler(First)->getHandlerBlock()); },
      [&] { executeHandlers(S, First + 1); });
}

void HostModel::executeTry(const CXXTryStmt *S) {
  const size_t Birth = Objects.count();
  llvm::MapVector<std::pair<Object *, int64_t>, Cell> Numbers;
  auto Attempt = [&] {
    const size_t Start = Objects.beginLog();
    execute(S->getTryBlock());
    for (const auto &[Owner, Written, Before] : Objects.changesSince(Start))
      if (Owner->Birth <= Birth && !Written.Blurred &&
          !Written.Value->IsPointer)
        Numbers[{Owner, Written.Offset}] = Written;
    Objects.endLog();
  };
  auto Recover = [&] {
    for (auto &[Place, Number] : Numbers) {
      Number.Value =
          Pool.symbol({Pool.info(Place.first->Base).Name, InputKind::Computed},
                      Number.Value->Type);
      write(*Place.first, Number);
    }
    executeHandlers(S, 0);
  };
  Term Completes = unknown(Context.BoolTy, nullptr, {});
  Pool.rename(Completes, "nothing is thrown");
  branch(Completes, Attempt, Recover);
}

} // namespace cuda_index
