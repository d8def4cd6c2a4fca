#include "runtime/HostArithmetic.h"
#include "llvm/ADT/Hashing.h"

using namespace llvm;

namespace cuda_index::harness {

namespace {
struct Spelling {
  Op Kind;
  StringLiteral Name;
  size_t Operands;
};
} // namespace

constexpr std::array<Spelling, 20> Spellings{{
    {Op::Constant, "constant", 0}, {Op::Add, "add", 2},
    {Op::Sub, "sub", 2},           {Op::Mul, "mul", 2},
    {Op::Div, "div", 2},           {Op::Rem, "rem", 2},
    {Op::Shl, "shl", 2},           {Op::Shr, "shr", 2},
    {Op::And, "and", 2},           {Op::Or, "or", 2},
    {Op::Xor, "xor", 2},           {Op::Min, "min", 2},
    {Op::Max, "max", 2},           {Op::Cast, "cast", 1},
    {Op::Less, "less", 2},         {Op::Equal, "equal", 2},
    {Op::Not, "not", 1},           {Op::Both, "both", 2},
    {Op::Either, "either", 2},     {Op::Select, "select", 3},
}};

StringRef operationName(Op Kind) {
  const auto *Found =
      find_if(Spellings, [&](auto &S) { return S.Kind == Kind; });
  return Found == Spellings.end() ? StringLiteral("") : Found->Name;
}

static std::optional<Op> kindOf(const Operation &Step) {
  for (const Spelling &S : Spellings)
    if (S.Name == Step.Name && S.Operands == Step.Operands.size())
      return S.Kind;
  return std::nullopt;
}

HostArithmetic::HostArithmetic(ArrayRef<Operation> Steps) : Steps(Steps) {
  for (const Operation &Step : Steps) {
    hash_code Hash =
        hash_combine(Step.Name, Step.Bits, Step.Signed, Step.Value);
    for (const uint64_t Operand : Step.Operands)
      Hash = hash_combine(Hash, Fingerprints[Operand]);
    Fingerprints.push_back(Hash);
  }
}

std::optional<int64_t>
HostArithmetic::compute(uint64_t Step,
                        ArrayRef<std::optional<int64_t>> Earlier) const {
  const std::optional<Op> Kind = kindOf(Steps[Step]);
  const std::vector<uint64_t> &Operands = Steps[Step].Operands;
  if (Kind == Op::Constant)
    return Steps[Step].Value;
  if (!Kind || !Earlier[Operands[0]])
    return std::nullopt;
  const int64_t Left = *Earlier[Operands[0]];
  if (Kind == Op::Select)
    return Earlier[Operands[Left != 0 ? 1 : 2]];
  const std::optional<int64_t> Right = Earlier[Operands.back()];
  return Right ? apply(*Kind, typeOf(Step), typeOf(Operands[0]), Left, *Right)
               : std::nullopt;
}

std::optional<int64_t>
HostArithmetic::evaluate(uint64_t Step, const KnownValues &Known) const {
  std::vector<std::optional<int64_t>> Values;
  for (uint64_t Next = 0; Next <= Step; ++Next) {
    const auto Found = Known.find(Fingerprints[Next]);
    Values.push_back(Found != Known.end() ? Found->second
                                          : compute(Next, Values));
  }
  return Values.back();
}

bool HostArithmetic::learn(uint64_t Step, int64_t Value,
                           KnownValues &Known) const {
  Value = typeOf(Step).wrap(Value);
  if (const std::optional<int64_t> Computed = evaluate(Step, Known))
    return *Computed == Value;
  Known[Fingerprints[Step]] = Value;
  // A size that is passed in a narrower type is taken to fit.
  if (kindOf(Steps[Step]) == Op::Cast && Steps[Step].Bits >= 32)
    learn(Steps[Step].Operands[0], Value, Known);
  return true;
}

} // namespace cuda_index::harness
