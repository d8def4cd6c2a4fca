// Inline PTX: special registers, barriers, and what it may do to memory.

#include "extract/device/DeviceModel.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuda_index {

namespace {

/// `@p bar.sync 0, 64` has the opcode {"bar", "sync"} and two operands.
struct Instruction {
  llvm::SmallVector<StringRef, 4> Opcode;
  StringRef Operands;
  bool IsPredicated;

  bool has(StringRef Part) const { return llvm::is_contained(Opcode, Part); }
};

} // namespace

static llvm::SmallVector<Instruction, 2> parse(StringRef Text) {
  llvm::SmallVector<Instruction, 2> Program;
  for (StringRef Line : llvm::split(Text, ';')) {
    StringRef Word;
    bool IsPredicated = false;
    // Skip labels and the predicate.
    do {
      std::tie(Word, Line) = llvm::getToken(Line, " \t\r\n{}");
      IsPredicated |= Word.starts_with("@");
    } while (Word.starts_with("@") || Word.ends_with(":"));
    if (Word.empty() || Word.starts_with("."))
      continue;
    Program.push_back({{}, Line.trim(), IsPredicated});
    Word.split(Program.back().Opcode, '.');
  }
  return Program;
}

/// \p IsStraight says that nothing in the statement can skip the instruction.
static void addBarrier(DeviceModel &M, const Stmt *Where, const Instruction &I,
                       bool IsStraight) {
  static const NameTable<Scope> Waits{
      {"bar barrier", Scope::Block},
      {"mbarrier", Scope::Cluster},
      {"shfl vote match redux elect mma wmma ldmatrix stmatrix movmatrix",
       Scope::Tile},
      {"wgmma", Scope::Block}};
  const Scope *Widest = Waits.find(I.Opcode[0]);
  if (!Widest || I.has("init") || I.has("inval"))
    return;
  if (I.has("warp") || I.has("cluster"))
    return M.barrier(Where, I.has("warp") ? Scope::Tile : Scope::Cluster,
                     false);
  // An operand after the barrier's number counts the threads that take part.
  const size_t Commas = I.Operands.count(',');
  bool ForAll = I.has("red") ? Commas == 2 : I.has("sync") && Commas == 0;
  M.barrier(Where, *Widest,
            (I.Opcode[0] == "bar" || I.Opcode[0] == "barrier") && ForAll &&
                IsStraight && !I.IsPredicated);
}

void DeviceModel::executeAssembly(const GCCAsmStmt *S) {
  static const NameTable<bool> OnlyRead{
      {"ld ldu ldmatrix prefetch prefetchu mov setp", true}};
#if LLVM_VERSION_MAJOR < 21
  std::string Text(S->getAsmString()->getString());
#else
  std::string Text(S->getAsmString());
#endif
  llvm::SmallVector<Instruction, 2> Program = parse(Text);
  Term Register = nullptr;
  if (Program.size() == 1 && !Program[0].IsPredicated) {
    StringRef Name = Program[0].Opcode[0];
    if (Name == "exit" || Name == "trap")
      return terminate();
    if (Name == "mov" && S->getNumOutputs() == 1)
      Register = specialRegister(Program[0].Operands.rsplit('%').second);
  }
  if (!Register && StringRef(Text).contains("%%"))
    mayReadCoordinates();
  bool IsStraight = true, MayStore = false;
  for (const Instruction &I : Program) {
    IsStraight &= I.Opcode[0] != "bra";
    MayStore |= !OnlyRead.find(I.Opcode[0]);
  }

  llvm::SmallVector<Term, 4> Operands;
  for (const Expr *Input : S->inputs()) {
    Operands.push_back(valueOf(Input));
    QualType Pointee = Input->getType()->getPointeeType();
    bool Writes = MayStore && (Pointee.isNull() || !Pointee.isConstQualified());
    if (Operands.back()->IsPointer)
      escape(Operands.back(),
             Writes ? Context.CharTy : Context.CharTy.withConst(), {});
  }
  for (const Instruction &I : Program)
    addBarrier(*this, S, I, IsStraight);
  for (const Expr *Output : S->outputs()) {
    QualType Type = Output->getType();
    Term Value =
        Register
            ? Pool.mark(siteOf(S), Pool.cast(Register, Types.intTypeOf(Type)))
            : unknown(Type, nullptr, Operands, trait::Unsure);
    store(evaluate(Output), Type,
          isAggregate(Type) ? temporary(Type, Value) : Value, Output);
  }
}

} // namespace cuda_index
