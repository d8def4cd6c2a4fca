#include "index/Memo.h"

namespace cuda_index {

llvm::hash_code Memo::hash(Term T) {
  if (!T)
    return 0;
  if (auto Found = Hashes.find(T); Found != Hashes.end())
    return Found->second;
  const bool IsNamed = T->Kind == Op::Symbol
                           ? !T->has(trait::Coordinates | trait::Extents)
                           : T->Kind == Op::Opaque && T->Tag >= FirstFreshTag;
  const uint32_t Tag =
      IsNamed ? FirstFreshTag +
                    Numbers.try_emplace({T->Kind, T->Tag}, Numbers.size())
                        .first->second
              : T->Tag;
  const llvm::hash_code Result =
      llvm::hash_combine(T->Kind, T->Type.Bits, T->Type.Signed, T->Traits, Tag,
                         T->Value, hash(T->operands()));
  return Hashes[T] = Result;
}

llvm::hash_code Memo::hash(llvm::ArrayRef<Term> Terms) {
  llvm::hash_code Result = Terms.size();
  for (Term T : Terms)
    Result = llvm::hash_combine(Result, hash(T));
  return Result;
}

bool Memo::recall(llvm::hash_code Question, const Budget &Work,
                  llvm::function_ref<bool()> Answer) {
  if (auto Found = Known.find(Question); Found != Known.end())
    return Found->second;
  const bool Result = Answer();
  if (Result || !Work.spent())
    Known[Question] = Result;
  return Result;
}

void Memo::retry(llvm::hash_code Question, const Budget &Work,
                 llvm::function_ref<bool()> Search) {
  if (!Known.contains(Question) && !Search() && !Work.spent())
    Known[Question] = false;
}

} // namespace cuda_index
