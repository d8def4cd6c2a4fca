// Prints a program as CUDA.

#include "Program.h"

namespace cuda_index::test {

static const char *spell(Type T) {
  static constexpr const char *Names[] = {"int", "unsigned", "long long",
                                          "unsigned char"};
  return Names[static_cast<int>(T)];
}

static std::string nameOf(int64_t Variable) {
  static constexpr const char *Builtins[] = {"threadIdx.", "blockIdx.",
                                             "blockDim.", "gridDim."};
  if (Variable < N)
    return std::string(Builtins[Variable / 3]) + "xyz"[Variable % 3];
  return Variable < FirstLocal ? InputNames[Variable - N]
                               : "v" + std::to_string(Variable);
}

static std::string print(const Expression &E) {
  if (E.Operator == "number")
    return std::to_string(E.Value);
  if (E.Operator == "variable")
    return nameOf(E.Value);
  std::vector<std::string> Parts;
  Parts.reserve(E.Operands.size());
  for (const Expression &Operand : E.Operands)
    Parts.push_back(print(Operand));
  if (E.Operator == "cast")
    return std::string("(") + spell(E.Result) + ")" + Parts[0];
  if (E.Operator == "min")
    return std::string("smaller<") + spell(E.Result) + ">(" + Parts[0] + ", " +
           Parts[1] + ")";
  if (E.Operator == "?")
    return "(" + Parts[0] + " ? " + Parts[1] + " : " + Parts[2] + ")";
  return "(" + Parts[0] + " " + E.Operator + " " + Parts[1] + ")";
}

std::string headOf(const Statement &S) {

  std::string Name = nameOf(S.Variable),
              First = S.Parts.empty() ? "" : print(S.Parts[0]);
  std::string Declaration =
      std::string(spell(S.Declared)) + " " + Name + " = " + First + ";";
  std::string Element =
      MemoryNames[static_cast<int>(S.Array)] + ("[" + First + "]");
  switch (S.Kind) {
  case Statement::Declare:
    return Declaration;
  case Statement::Assign:
    return Name + " = " + First + ";";
  case Statement::If:
    return "if (" + First + ") {";
  case Statement::For:
    return "for (" + Declaration + " " + print(S.Parts[1]) + "; " + Name + " " +
           S.Parts[2].Operator + "= " + print(S.Parts[2].Operands[1]) + ") {";
  case Statement::Load:
    return (S.Array == Memory::Flags ? "int " + Name + " = " : "sum += ") +
           Element + ";";
  case Statement::Store:
    return Element + " = sum + threadIdx.x + 1024 * blockIdx.x;";
  case Statement::Update:
    return Element + " += 1;";
  case Statement::Atomic:
    return "atomicAdd(&" + Element + ", 1);";
  case Statement::BlockBarrier:
    return "__syncthreads();";
  case Statement::WarpBarrier:
    return "__syncwarp();";
  case Statement::Return:
    return "return;";
  case Statement::Break:
    return "break;";
  case Statement::Continue:
    return "continue;";
  }
}

static void addLine(Listing &To, const std::string &Text,
                    const Statement *Starts = nullptr) {
  To.Text += Text + "\n";
  To.Lines.push_back(Starts);
}

static void addLines(Listing &To, const std::vector<Statement> &Body) {
  for (const Statement &S : Body) {
    addLine(To, headOf(S), &S);
    addLines(To, S.Body);
    if (!S.Else.empty())
      addLine(To, "} else {");
    addLines(To, S.Else);
    if (S.Kind == Statement::If || S.Kind == Statement::For)
      addLine(To, "}");
  }
}

static std::string printThree(const Expression *First) {
  return print(First[0]) + ", " + print(First[1]) + ", " + print(First[2]);
}

Listing print(const Program &Code, unsigned Number) {
  std::string
      Id = std::to_string(Number),
      Parameters =
          "(int *out, int *sums, const int *flags, int n, int m, int ld";
  Listing Result;
  addLine(Result, "__global__ void k" + Id + Parameters + ") {");
  addLine(Result,
          "__shared__ int tile[" + std::to_string(Code.TileElements) + "];");
  addLine(Result, "int sum = 0;");
  addLines(Result, Code.Body);
  addLine(Result, "}");
  addLine(Result, "void launch" + Id + Parameters + ", int threads) {");
  for (unsigned I = 0; Code.IsFixed && I < Code.Fixed.size(); ++I)
    addLine(Result,
            nameOf(N + I) + " = " + std::to_string(Code.Fixed[I]) + ";");
  if (Code.Elements)
    addLine(Result, "cudaMalloc((void **)&out, " + print(*Code.Elements) +
                        " * sizeof(int));");
  for (const KernelCall &Call : Code.Launches)
    addLine(Result,
            "k" + Id + "<<<dim3(" + printThree(&Call.Extents[3]) + "), dim3(" +
                printThree(Call.Extents.data()) + ")>>>(out, " +
                (Call.SumsInOut ? "out + " + std::to_string(*Call.SumsInOut)
                                : "sums") +
                ", flags, " + printThree(Call.Arguments.data()) + ");");
  addLine(Result, "}");
  return Result;
}

} // namespace cuda_index::test
