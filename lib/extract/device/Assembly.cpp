// Runs inline PTX. A table lists the instructions that are understood. Any
// other gives unknown results, and may do anything to the memory that it names.

#include "extract/device/DeviceModel.h"
#include "extract/device/Ptx.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuda_index {

using ptx::Instruction;

namespace {

class Assembly {
public:
  Assembly(DeviceModel &M, const GCCAsmStmt *S) : M(M), Pool(M.Pool), S(S) {}
  void run(StringRef Text);

private:
  struct Register {
    Term Value = nullptr;
    /// The operand of the statement that it was computed from.
    const Expr *Source = nullptr;
  };
  /// Returns false, and does nothing, for a form that it does not know.
  using Meaning = bool (Assembly::*)(const Instruction &);

  static Meaning meaningOf(const Instruction &I);
  void execute(const Instruction &I);
  void runUnknown(const Instruction &I);

  Register read(StringRef Operand);
  Term conditionOf(StringRef Predicate);
  Register pointerIn(const Instruction &I, unsigned Index, bool IsShared);
  Term contentsOf(StringRef Operand);
  const Expr *outputNamed(StringRef Name) const;
  QualType typeOf(StringRef Name) const;
  void write(StringRef Name, Register Result);
  void writeAll(StringRef Operand, Term Cause);

  bool move(const Instruction &I);
  bool convertAddress(const Instruction &I);
  bool add(const Instruction &I);
  bool compare(const Instruction &I);
  bool choose(const Instruction &I);
  bool load(const Instruction &I);
  bool store(const Instruction &I);
  bool update(const Instruction &I);
  bool moveMatrix(const Instruction &I);
  bool copy(const Instruction &I);
  bool awaitCopies(const Instruction &I);
  bool barrier(const Instruction &I);
  bool memoryBarrier(const Instruction &I);
  bool exchange(const Instruction &I);
  template <unsigned Width> bool multiply(const Instruction &I);
  bool stop(const Instruction &I);
  bool ignore(const Instruction &) { return true; }

  DeviceModel &M;
  TermPool &Pool;
  const GCCAsmStmt *S;
  llvm::StringMap<Register> Registers;
  llvm::SmallVector<Term, 4> Inputs;
  /// No branch can skip or repeat an instruction.
  bool IsStraight = true;
  /// Whether the current instruction runs.
  Term Runs = nullptr;
};

} // namespace

/// Of `.s32` and the other integer types, else nothing.
static std::optional<IntType> integerNamed(StringRef Name) {
  unsigned Bits = 0;
  if (Name.empty() || !StringRef("bsu").contains(Name.front()) ||
      Name.drop_front().getAsInteger(10, Bits) || Bits < 8 || Bits > 64)
    return std::nullopt;
  return IntType{static_cast<uint8_t>(Bits), Name.front() == 's'};
}

static Scope scopeOf(const Instruction &I) {
  return I.has("cta")       ? Scope::Block
         : I.has("cluster") ? Scope::Cluster
                            : Scope::Grid;
}

static bool isAtomic(const Instruction &I) {
  return I.has("relaxed") || I.has("acquire") || I.has("release");
}

/// A register, a number or a sum of them. Has no value for anything else.
Assembly::Register Assembly::read(StringRef Operand) {
  Register Sum;
  for (StringRef Word : llvm::split(Operand.trim("[]"), '+')) {
    Word = Word.trim();
    Register Part = Registers.lookup(Word);
    if (int64_t Number = 0; !Word.getAsInteger(0, Number))
      Part.Value = Pool.constant(Number);
    else if (!Part.Value && Word.starts_with("%"))
      Part.Value = M.specialRegister(Word.ltrim('%'));
    if (!Part.Value)
      return {};
    if (Sum.Value && Sum.Value->Type.Bits < Part.Value->Type.Bits &&
        !Part.Value->IsConstant)
      std::swap(Sum, Part);
    Sum = {Sum.Value ? Pool.add(Sum.Value, Part.Value) : Part.Value,
           Sum.Source ? Sum.Source : Part.Source};
  }
  return Sum;
}

Term Assembly::conditionOf(StringRef Predicate) {
  const bool IsNegated = Predicate.consume_front("!");
  Term Value = read(Predicate).Value;
  Term Holds = Value ? Pool.cast(Value, Bool) : M.unsure(M.Context.BoolTy);
  return IsNegated ? Pool.negate(Holds) : Holds;
}

/// Has no value unless operand \p Index is an address that is understood.
Assembly::Register Assembly::pointerIn(const Instruction &I, unsigned Index,
                                       bool IsShared) {
  if (!IsStraight || Index >= I.Operands.size() ||
      !ptx::isAddress(I.Operands[Index]))
    return {};
  Register Address = read(I.Operands[Index]);
  if (!Address.Source || !Address.Value)
    return {};
  if (IsShared && !Address.Value->IsPointer)
    Address.Value = M.pointerToShared(Address.Value);
  return Address;
}

/// A term that depends on each register in \p Operand.
Term Assembly::contentsOf(StringRef Operand) {
  llvm::SmallVector<Term, 4> Values;
  for (StringRef Word : ptx::wordsOf(Operand)) {
    Term Value = read(Word).Value;
    Values.push_back(Value ? Value : M.unsure(M.Context.LongTy));
  }
  return Values.size() == 1 ? Values[0] : Pool.opaque(TupleTag, Int64, Values);
}

const Expr *Assembly::outputNamed(StringRef Name) const {
  unsigned Index = 0;
  return Name.consume_front("%") && !Name.getAsInteger(10, Index) &&
                 Index < S->getNumOutputs()
             ? S->getOutputExpr(Index)
             : nullptr;
}

QualType Assembly::typeOf(StringRef Name) const {
  const Expr *Output = outputNamed(Name);
  return Output ? Output->getType().getUnqualifiedType() : M.Context.LongTy;
}

void Assembly::write(StringRef Name, Register Result) {
  if (!Runs->is(1)) {
    Term Old = Registers.lookup(Name).Value;
    Result.Value = Pool.select(
        Runs, Result.Value,
        Pool.cast(Old ? Old : M.unsure(M.Context.LongTy), Result.Value->Type));
  }
  Registers[Name] = Result;
}

/// Gives each register in \p Operand its own function of \p Cause.
void Assembly::writeAll(StringRef Operand, Term Cause) {
  for (auto [Index, Name] : llvm::enumerate(ptx::wordsOf(Operand)))
    write(Name, {M.unknown(typeOf(Name), S, {Cause, Pool.constant(Index)})});
}

bool Assembly::move(const Instruction &I) {
  if (!IsStraight || I.Operands.size() != 2 || I.Operands[0].starts_with("{") ||
      !llvm::all_of(llvm::drop_begin(I.Opcode), integerNamed))
    return false;
  Register From = read(I.Operands[1]);
  if (!From.Value || (From.Source && !From.Source->getType()->isIntegerType() &&
                      !From.Source->getType()->isPointerType()))
    return false;
  // `cvt` names the type of its result first.
  for (StringRef Type : llvm::reverse(llvm::drop_begin(I.Opcode)))
    From.Value = From.Value->IsPointer && integerNamed(Type)->Bits == 64
                     ? From.Value
                     : Pool.cast(From.Value, *integerNamed(Type));
  write(I.Operands[0], From);
  return true;
}

bool Assembly::convertAddress(const Instruction &I) {
  Register From = I.Operands.size() == 2 ? read(I.Operands[1]) : Register();
  if (From.Value && I.has("shared"))
    From.Value = I.has("to") ? M.sharedAddressOf(From.Value)
                             : M.pointerToShared(From.Value);
  if (!IsStraight || !From.Value)
    return false;
  write(I.Operands[0], From);
  return true;
}

bool Assembly::add(const Instruction &I) {
  if (!IsStraight || I.Opcode.size() != 2 || I.Operands.size() != 3 ||
      !integerNamed(I.Opcode[1]))
    return false;
  Register Sum = read((I.Operands[1] + "+" + I.Operands[2]).str());
  if (Sum.Value)
    write(I.Operands[0], Sum);
  return Sum.Value;
}

bool Assembly::compare(const Instruction &I) {
  struct Test {
    Op Kind;
    bool IsSwapped, IsNegated;
  };
  static const NameTable<Test> Tests{
      {"eq", {Op::Equal, false, false}},   {"ne", {Op::Equal, false, true}},
      {"lt lo", {Op::Less, false, false}}, {"ge hs", {Op::Less, false, true}},
      {"gt hi", {Op::Less, true, false}},  {"le ls", {Op::Less, true, true}}};
  if (!IsStraight || I.Opcode.size() != 3 || I.Operands.size() != 3 ||
      I.Operands[0].contains('|'))
    return false;
  const Test *How = Tests.find(I.Opcode[1]);
  std::optional<IntType> Type = integerNamed(I.Opcode[2]);
  Term Left = read(I.Operands[1]).Value, Right = read(I.Operands[2]).Value;
  if (!How || !Type || !Left || !Right)
    return false;
  if (How->IsSwapped)
    std::swap(Left, Right);
  // A C++ condition that was passed as a number stays a condition.
  Term Holds = How->Kind == Op::Equal && Right->is(0)
                   ? Pool.negate(Pool.cast(Left, Bool))
                   : Pool.binary(How->Kind, Pool.cast(Left, *Type), Right);
  write(I.Operands[0], {How->IsNegated ? Pool.negate(Holds) : Holds});
  return true;
}

bool Assembly::choose(const Instruction &I) {
  std::optional<IntType> Type = integerNamed(I.Opcode.back());
  if (!IsStraight || !Type || I.Operands.size() != 4)
    return false;
  Register Then = read(I.Operands[1]), Else = read(I.Operands[2]);
  if (!Then.Value || !Else.Value)
    return false;
  write(I.Operands[0],
        {Pool.select(conditionOf(I.Operands[3]), Pool.cast(Then.Value, *Type),
                     Pool.cast(Else.Value, *Type)),
         Then.Source});
  return true;
}

bool Assembly::load(const Instruction &I) {
  auto [Pointer, Source] = pointerIn(I, 1, I.has("shared"));
  if (!Pointer || !I.bytes() || I.has("param") || I.has("local") ||
      I.has("const"))
    return false;
  const bool IsScalar = !I.Operands[0].starts_with("{") &&
                        M.Types.sizeOf(typeOf(I.Operands[0])) == I.bytes();
  QualType Type = IsScalar ? typeOf(I.Operands[0]) : M.bytesType(I.bytes());
  Term Value = isAtomic(I) ? M.loadAtomically(Pointer, Type, scopeOf(I), Source)
               : I.has("volatile")
                   ? M.load(Pointer, Type.withVolatile(), Source)
                   : M.load(Pointer, Type, Source);
  if (IsScalar)
    write(I.Operands[0], {Value});
  else
    writeAll(I.Operands[0], Value);
  return true;
}

bool Assembly::store(const Instruction &I) {
  auto [Pointer, Source] = pointerIn(I, 0, I.has("shared"));
  if (!Pointer || !I.bytes() || I.Operands.size() < 2 || I.has("param") ||
      I.has("local") || I.has("async") || I.has("bulk"))
    return false;
  QualType Type = M.bytesType(I.bytes());
  Term Value = contentsOf(I.Operands[1]);
  if (isAtomic(I))
    M.updateAtomically(Pointer, Type, Value, scopeOf(I), Source);
  else
    M.storeBytes(Pointer, I.has("volatile") ? Type.withVolatile() : Type, Value,
                 Source);
  return true;
}

/// `atom` gives the old value, and `red` does not.
bool Assembly::update(const Instruction &I) {
  const unsigned At = I.has("atom");
  auto [Pointer, Source] = pointerIn(I, At, I.has("shared"));
  if (!Pointer || !I.bytes() || I.Operands.size() < At + 2 || I.has("async"))
    return false;
  M.updateAtomically(Pointer, M.bytesType(I.bytes()),
                     contentsOf(I.Operands[At + 1]), scopeOf(I), Source);
  if (At)
    writeAll(I.Operands[0], M.unknown(M.Context.LongTy, nullptr, {},
                                      trait::Unsure | trait::Loaded));
  return true;
}

/// For each 8 x 8 matrix, eight lanes each give the address of a row.
bool Assembly::moveMatrix(const Instruction &I) {
  constexpr int64_t RowBytes = 16, Rows = 8;
  const bool Loads = I.has("ldmatrix");
  const Register Row = pointerIn(I, Loads, /*IsShared=*/true);
  if (!Row.Value || !I.has("m8n8") || I.Operands.size() != 2)
    return multiply<WarpSize>(I);
  const int64_t Lanes = Rows * (I.has("x4") ? 4 : I.has("x2") ? 2 : 1);
  Term Value = M.unknown(M.Context.LongTy, nullptr,
                         {contentsOf(I.Operands[1]), Pool.coordinate(ThreadX)},
                         Exchanged | trait::Loaded);
  M.asWarp(S, [&] {
    M.onlyIf(
        Lanes == WarpSize ? Pool.boolean(true)
                          : Pool.less(M.laneOfThread(), Pool.constant(Lanes)),
        [&] {
          if (Loads)
            M.load(Row.Value, M.bytesType(RowBytes), Row.Source);
          else
            M.storeBytes(Row.Value, M.bytesType(RowBytes), Value, Row.Source);
        });
  });
  if (Loads)
    writeAll(I.Operands[0], Value);
  return true;
}

/// `cp.async [to], [from], size`, and the bulk copies that need no tensor map.
bool Assembly::copy(const Instruction &I) {
  if (I.has("prefetch"))
    return true;
  if (I.has("mbarrier") && I.has("arrive")) {
    M.Copies.mayFinishUnseen();
    return true;
  }
  if (I.Operands.size() < 2)
    return awaitCopies(I);
  // The opcode names the destination's space, and then the source's.
  auto Spaces =
      llvm::to_vector(llvm::make_filter_range(I.Opcode, [](StringRef Part) {
        return Part == "global" || Part.starts_with("shared");
      }));
  if (I.has("tensor") || I.has("multicast") || I.has("reduce") ||
      I.has("cp_mask") || Spaces.size() != 2 || I.Operands.size() < 3)
    return false;
  Register To = pointerIn(I, 0, Spaces[0] != "global"),
           From = pointerIn(I, 1, Spaces[1] != "global");
  Term Bytes = read(I.Operands[2]).Value, Read = Bytes;
  // Then comes how much of the source is read, or whether none of it is.
  if (Bytes && !I.has("bulk") &&
      I.Operands.size() > 3U + I.has("L2::cache_hint")) {
    Read = read(I.Operands[3]).Value;
    if (Read && Read->Type == Bool)
      Read = Pool.select(Read, Pool.constant(0, Bytes->Type), Bytes);
  }
  if (!To.Value || !From.Value || !Read)
    return false;
  M.Copies.start(!I.has("bulk")      ? AsyncCopies::Grouped
                 : I.has("mbarrier") ? AsyncCopies::Signalled
                                     : AsyncCopies::BulkGrouped,
                 {To.Value, To.Source}, {From.Value, From.Source}, Bytes, Read);
  return true;
}

bool Assembly::awaitCopies(const Instruction &I) {
  const AsyncCopies::Queue Which =
      I.has("bulk") ? AsyncCopies::BulkGrouped : AsyncCopies::Grouped;
  Term Pending =
      I.Operands.empty() ? Pool.constant(0) : read(I.Operands[0]).Value;
  if (!IsStraight || !Pending) {
    M.Copies.mayFinishUnseen();
    return true;
  }
  if (!I.has("wait_group"))
    M.Copies.commit(Which);
  if (!I.has("commit_group"))
    M.Copies.wait(Which, Pending);
  return true;
}

bool Assembly::barrier(const Instruction &I) {
  if (I.has("cluster")) {
    M.barrier(S, Scope::Cluster, /*IsCertain=*/false);
    return true;
  }
  if (I.has("warp")) {
    Term Mask = I.Operands.empty() ? nullptr : read(I.Operands[0]).Value;
    M.warpBarrier(S, IsStraight && Mask ? Mask : M.unsure(M.Context.IntTy));
    return true;
  }
  // `red` has a result before the barrier's number, and a vote after it. One
  // more operand counts the threads that take part.
  const unsigned At = I.has("red");
  const bool IsForAll =
      (At || I.has("sync")) && I.Operands.size() == 1 + 2 * At;
  if (!IsForAll || !IsStraight)
    M.barrier(S, Scope::Block, /*IsCertain=*/false);
  else if (I.has("barrier") && !I.has("aligned"))
    M.numberedBarrier(S, contentsOf(I.Operands[At]));
  else
    M.barrier(S, Scope::Block, /*IsCertain=*/true);
  return !At;
}

/// It changes nothing but the barrier object, which holds no data.
bool Assembly::memoryBarrier(const Instruction &I) {
  if (I.has("init") || I.has("inval"))
    return true;
  M.barrier(S, Scope::Cluster, /*IsCertain=*/false);
  M.Copies.mayFinishUnseen();
  if (!I.Operands.empty() && !ptx::isAddress(I.Operands[0]))
    writeAll(I.Operands[0], M.unsure(M.Context.LongTy));
  return true;
}

bool Assembly::exchange(const Instruction &I) {
  if (I.Operands.size() < 2)
    return false;
  M.exchange(S, I.has("sync") ? read(I.Operands.back()).Value : nullptr,
             contentsOf(I.Operands[1]));
  return false;
}

/// The threads that multiply or move a matrix together go in step.
template <unsigned Width> bool Assembly::multiply(const Instruction &I) {
  M.barrier(S, Scope::Tile, /*IsCertain=*/false, Width);
  // Descriptors hide the addresses of their operands in shared memory.
  if (I.has("mma_async") || (I.has("tcgen05") && (I.has("mma") || I.has("cp"))))
    M.loseSharedAddresses(/*MayStore=*/false);
  return false;
}

bool Assembly::stop(const Instruction &) {
  if (IsStraight)
    M.terminate();
  return true;
}

Assembly::Meaning Assembly::meaningOf(const Instruction &I) {
  using A = Assembly;
  static const NameTable<Meaning> Table{
      {"mov cvt", &A::move},
      {"cvta", &A::convertAddress},
      {"add", &A::add},
      {"setp", &A::compare},
      {"selp", &A::choose},
      {"ld ldu", &A::load},
      {"st", &A::store},
      {"atom red", &A::update},
      {"ldmatrix stmatrix", &A::moveMatrix},
      {"cp", &A::copy},
      {"bar barrier", &A::barrier},
      {"mbarrier", &A::memoryBarrier},
      {"shfl vote match redux elect", &A::exchange},
      {"mma wmma movmatrix tcgen05", &A::multiply<WarpSize>},
      {"wgmma", &A::multiply<4 * WarpSize>},
      {"exit trap", &A::stop},
      {"bra fence membar prefetch prefetchu applypriority", &A::ignore}};
  const Meaning *Found = Table.find(I.Opcode[0]);
  return Found ? *Found : nullptr;
}

void Assembly::runUnknown(const Instruction &I) {
  static const NameTable<bool> OnlyRead{{"ld ldu ldmatrix mov setp", true}};
  for (auto [Index, Operand] : llvm::enumerate(I.Operands)) {
    if (Operand.contains("%%"))
      M.mayReadCoordinates();
    const bool MayStore =
        !OnlyRead.find(I.Opcode[0]) && (!I.has("cp") || Index == 0);
    bool HasPointer = false;
    for (StringRef Word : ptx::wordsOf(Operand)) {
      auto [Value, Source] = Registers.lookup(Word);
      Term Pointer =
          !Value || Value->IsPointer ? Value : M.pointerToShared(Value);
      if (!Pointer)
        continue;
      HasPointer = true;
      QualType Pointee =
          Source ? Source->getType()->getPointeeType() : QualType();
      const bool Writes =
          MayStore && (Pointee.isNull() || !Pointee.isConstQualified());
      M.escape(Pointer,
               Writes ? M.Context.CharTy : M.Context.CharTy.withConst(), {});
    }
    if (ptx::isAddress(Operand) && !HasPointer &&
        (I.has("shared") || I.Opcode[0].ends_with("matrix")))
      M.loseSharedAddresses(MayStore);
  }
  if (!I.Operands.empty() && !ptx::isAddress(I.Operands[0]))
    for (StringRef Name : ptx::wordsOf(I.Operands[0]))
      Registers[Name] = {
          M.unknown(typeOf(Name), nullptr, Inputs, trait::Unsure)};
}

void Assembly::execute(const Instruction &I) {
  Runs = I.Predicate.empty() || !IsStraight ? Pool.boolean(true)
                                            : conditionOf(I.Predicate);
  M.onlyIf(Runs, [&] {
    if (Meaning Known = meaningOf(I); !Known || !(this->*Known)(I))
      runUnknown(I);
  });
}

void Assembly::run(StringRef Text) {
  const std::string Code = ptx::withoutComments(Text);
  const llvm::SmallVector<Instruction, 2> Program = ptx::parse(Code);
  IsStraight = llvm::none_of(Program, [](const Instruction &I) {
    return I.has("bra") || I.has("brx");
  });
  auto NameOf = [](unsigned Index) { return "%" + llvm::utostr(Index); };
  llvm::SmallVector<Term, 4> Outputs;
  for (auto [Index, Output] : llvm::enumerate(S->outputs())) {
    Outputs.push_back(M.evaluate(Output));
    if (S->isOutputPlusConstraint(Index) && !isAggregate(Output->getType()))
      Registers[NameOf(Index)] = {
          M.load(Outputs.back(), Output->getType(), Output), Output};
  }
  for (auto [Index, Input] : llvm::enumerate(S->inputs())) {
    Inputs.push_back(M.valueOf(Input));
    Registers[NameOf(Outputs.size() + Index)] = {Inputs.back(), Input};
  }
  for (const Instruction &I : Program)
    execute(I);
  for (auto [Index, Output] : llvm::enumerate(S->outputs())) {
    QualType Type = Output->getType();
    Term Value = Registers.lookup(NameOf(Index)).Value;
    if (!Value)
      Value = M.unknown(Type, nullptr, Inputs, trait::Unsure);
    else if (!Type->isIntegralOrEnumerationType() && !Type->isPointerType())
      Value = M.unknown(Type, S, {Value});
    else if (!Value->IsPointer || M.Types.sizeOf(Type) < 8)
      Value = Pool.mark(M.siteOf(S), Pool.cast(Value, M.Types.intTypeOf(Type)));
    M.store(Outputs[Index], Type,
            isAggregate(Type) ? M.temporary(Type, Value) : Value, Output);
  }
}

void DeviceModel::executeAssembly(const GCCAsmStmt *S) {
#if LLVM_VERSION_MAJOR < 21
  Assembly(*this, S).run(S->getAsmString()->getString());
#else
  Assembly(*this, S).run(S->getAsmString());
#endif
}

} // namespace cuda_index
