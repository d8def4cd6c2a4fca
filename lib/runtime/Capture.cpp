#include "runtime/Capture.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include <map>

using namespace llvm;

namespace cuda_index::harness {

Scalar scalarFor(const Field &Of, uint64_t Bits) {
  const uint64_t Bytes = std::min<uint64_t>(Of.Bytes, sizeof Bits);
  Bits &= maskTrailingOnes<uint64_t>(8 * Bytes);
  SmallString<32> Text;
  if (Of.What == Field::Kind::Real && Bytes == bytesOf(Of.Fill))
    APFloat(Of.Fill == Contents::Half     ? APFloat::IEEEhalf()
            : Of.Fill == Contents::BFloat ? APFloat::BFloat()
            : Of.Fill == Contents::Float  ? APFloat::IEEEsingle()
                                          : APFloat::IEEEdouble(),
            APInt(8 * bytesOf(Of.Fill), Bits))
        .toString(Text, /*FormatPrecision=*/6);
  else
    APInt(8 * Bytes, Bits).toString(Text, 10, Of.What == Field::Kind::Signed);
  return {Of.Where, Bytes, Bits, std::string(Text)};
}

namespace {

/// The variables and allocations of one launch.
class Targets {
public:
  Targets(const KernelModule &Module, ProgramMemory &Memory, Launch &Shape)
      : Module(Module), Memory(Memory), Shape(Shape),
        Copies(Shape.Real->Copies) {
    for (auto [Id, Copy] : enumerate(Copies))
      if (Copy.Origin != 0)
        ByOrigin[Copy.Origin] = Id;
  }

  uint64_t bytesOf(size_t Id) const {
    return Id < Module.Variables.size() ? Module.Variables[Id].Bytes
                                        : bufferAt(Id).Bytes;
  }
  Buffer &bufferAt(size_t Id) const {
    return Shape.Buffers[Id - Module.Variables.size()];
  }

  /// Among those found so far.
  std::optional<size_t> holding(uint64_t Address) const {
    const auto Below = ByOrigin.lower_bound(Address);
    if (Below == ByOrigin.end() ||
        Address - Below->first >= bytesOf(Below->second))
      return std::nullopt;
    return Below->second;
  }

  /// A new buffer is described by \p Model.
  std::optional<size_t> findOrAdd(uint64_t Address, Buffer Model) {
    // Spares the driver a call for each small number.
    if (Address >> 32 == 0 || Address >> 57 != 0)
      return std::nullopt;
    if (const std::optional<size_t> Known = holding(Address))
      return Known;
    const std::optional<Allocation> Found = Memory.allocationAt(Address);
    if (!Found)
      return holding(Address - 1);
    Model.Sized = Sizing::Allocation;
    Model.Bytes = Found->Bytes;
    Shape.Buffers.push_back(std::move(Model));
    Copies.push_back({"", Found->Start});
    Copies.back().MayGoOn = Found->MayGoOn;
    return ByOrigin[Found->Start] = Copies.size() - 1;
  }

private:
  const KernelModule &Module;
  ProgramMemory &Memory;
  Launch &Shape;
  std::vector<MemoryCopy> &Copies;
  std::map<uint64_t, size_t, std::greater<>> ByOrigin;
};

} // namespace

static Error findVariables(const KernelModule &Module, ProgramMemory &Memory,
                           Snapshot &Real) {
  for (const Variable &V : Module.Variables) {
    MemoryCopy &Copy = Real.Copies.emplace_back();
    if (V.isShared())
      continue;
    const std::optional<Allocation> Found = Memory.variable(V.PortableName);
    if (!Found || Found->Bytes != V.Bytes)
      return createStringError(formatv(
          "the program has no variable '{0}' of {1} bytes; was it built from "
          "this source?",
          V.Name, V.Bytes));
    Copy.Origin = Found->Start;
  }
  return Error::success();
}

/// The value of each of the module's fields.
static Expected<std::vector<uint64_t>>
readFields(const KernelModule &Module, ArrayRef<std::string> Parameters,
           ProgramMemory &Memory, const Snapshot &Real) {
  std::vector<std::vector<char>> Variables(Module.Variables.size());
  for (const Field &F : Module.Fields)
    if (F.Where.InVariable) {
      std::vector<char> &Bytes = Variables[F.Where.Index];
      Bytes.resize(std::max(Bytes.size(), F.Where.Offset + F.Bytes));
    }
  for (auto [Bytes, Copy] : zip(Variables, Real.Copies))
    if (!Bytes.empty())
      if (Error Failure = Memory.read(Copy.Origin, Bytes))
        return Failure;
  std::vector<uint64_t> Values;
  for (const Field &F : Module.Fields)
    std::memcpy(&Values.emplace_back(),
                (F.Where.InVariable ? Variables[F.Where.Index].data()
                                    : Parameters[F.Where.Index].data()) +
                    F.Where.Offset,
                std::min<uint64_t>(F.Bytes, sizeof(uint64_t)));
  return Values;
}

/// Element numbers in reports count from the start of the allocation, so one
/// that no pointer starts at is called "(out - 64)".
static void nameBuffers(Launch &Shape) {
  const Snapshot &Real = *Shape.Real;
  for (auto [B, Copy] : Shape.copiedBuffers()) {
    const Pointer *Lowest = nullptr;
    for (const Pointer &P : Real.Pointers)
      if (P.Origin == Copy.Origin && (!Lowest || P.Offset < Lowest->Offset))
        Lowest = &P;
    B.Where = Lowest->Where;
    if (Lowest->Offset != 0)
      B.Where.Name = formatv("({0} - {1})", Lowest->Where.Name,
                             Lowest->Offset / B.ElementBytes);
  }
}

Error readArguments(const KernelModule &Module,
                    ArrayRef<std::string> Parameters, ProgramMemory &Memory,
                    Launch &Shape) {
  if (!equal(Parameters, Module.ParameterBytes,
             [](auto &Bytes, uint64_t Size) { return Bytes.size() == Size; }))
    return createStringError("the program's kernel has other parameters; was "
                             "it built from this source?");
  Shape.Based = Basis::Real;
  Snapshot &Real = Shape.Real.emplace();
  for (const std::string &Bytes : Parameters)
    Real.Parameters.push_back(toHex(Bytes));
  if (Error Failure = findVariables(Module, Memory, Real))
    return Failure;
  std::vector<uint64_t> Values;
  if (Error Failure =
          readFields(Module, Parameters, Memory, Real).moveInto(Values))
    return Failure;

  Targets Found(Module, Memory, Shape);
  // The end of one allocation can be the start of the next. A pointer that no
  // access goes through is taken for an end, so those come last.
  for (const bool Accessed : {true, false})
    for (auto [F, Bits] : zip(Module.Fields, Values)) {
      if (F.Accessed != Accessed)
        continue;
      if (F.What == Field::Kind::Handle && Bits != 0)
        return createStringError("'" + F.Where.Name +
                                 "' means nothing outside the program");
      std::optional<size_t> Id =
          Accessed ? std::nullopt : Found.holding(Bits - 1);
      // An address may also travel as a 64-bit integer.
      if (!Id && F.What != Field::Kind::Real && F.Bytes == sizeof(void *))
        Id = Found.findOrAdd(Bits, {F.Where, {}, 0, F.ElementBytes, F.Fill});
      if (Id) {
        const uint64_t Origin = Real.Copies[*Id].Origin;
        Real.Pointers.push_back({F.Where, Origin, Bits - Origin});
      } else if (F.What != Field::Kind::Pointer || Bits == 0) {
        Shape.Scalars.push_back(scalarFor(F, Bits));
      }
    }
  nameBuffers(Shape);
  return Error::success();
}

std::string identityOf(Launch Shape) {
  Snapshot &Real = *Shape.Real;
  for (Pointer &P : Real.Pointers)
    P.Origin = count_if(Real.Copies, [&, Passed = false](auto &Copy) mutable {
      return Passed |= Copy.Origin == P.Origin;
    });
  Real.Parameters.clear();
  Real.Copies.clear();
  return printLaunch(Shape);
}

/// Calls \p Use with each piece, and its offset.
static Error
writeCopy(ProgramMemory &Memory, const MemoryCopy &Copy, uint64_t Bytes,
          function_ref<void(ArrayRef<uint64_t> Words, uint64_t Offset)> Use) {
  constexpr uint64_t PieceBytes = 8 << 20;
  const StringRef Folder = sys::path::parent_path(Copy.File);
  if (const auto Space = sys::fs::disk_space(Folder);
      Space && Space->available < Bytes)
    return createStringError(
        formatv("a copy of {0} MiB does not fit in {1}; set TMPDIR to a folder "
                "with more room",
                Bytes >> 20, sys::path::parent_path(Folder)));
  std::error_code Code;
  raw_fd_ostream Out(Copy.File, Code);
  std::vector<uint64_t> Words(divideCeil(std::min(Bytes, PieceBytes), 8));
  for (uint64_t Done = 0; !Code && Done < Bytes; Done += PieceBytes) {
    const MutableArrayRef<char> Piece(reinterpret_cast<char *>(Words.data()),
                                      std::min(Bytes - Done, PieceBytes));
    if (Error Failure = Memory.read(Copy.Origin + Done, Piece))
      return Failure;
    Use(ArrayRef(Words).take_front(Piece.size() / 8), Done);
    Out.write(Piece.data(), Piece.size()).flush();
    Code = Out.error();
    Out.clear_error();
  }
  return Code ? createFileError(Copy.File, Code) : Error::success();
}

Error copyMemory(const KernelModule &Module, ProgramMemory &Memory,
                 StringRef Prefix, Launch &Shape) {
  Snapshot &Real = *Shape.Real;
  Targets Found(Module, Memory, Shape);
  // How many more pointers may be followed from each, by its type.
  std::map<size_t, uint64_t> Depths;
  for (const Pointer &P : Real.Pointers)
    for (const Field &F : Module.Fields)
      if (F.Where.sameBytes(P.Where)) {
        uint64_t &Depth = Depths[*Found.holding(P.Origin)];
        Depth = std::max(Depth, F.Depth);
      }

  for (size_t Id = 0; Id < Real.Copies.size(); ++Id) {
    if (Real.Copies[Id].Origin == 0)
      continue;
    const uint64_t Depth = Depths[Id];
    Real.Copies[Id].File = (Prefix + "-" + Twine(Id)).str();
    Real.Copies[Id].HoldsPointers = Depth != 0;
    const bool IsVariable = Id < Module.Variables.size();
    const std::string Name =
        IsVariable ? Module.Variables[Id].Name : Found.bufferAt(Id).Where.Name;
    const uint64_t Each = IsVariable ? Module.Variables[Id].ElementBytes
                                     : Found.bufferAt(Id).ElementBytes;
    auto Follow = [&](ArrayRef<uint64_t> Words, uint64_t Start) {
      for (auto [Index, Word] : enumerate(Words.take_front(Depth ? -1 : 0))) {
        const size_t Known = Real.Copies.size();
        if (Known > MaxBuffers || Found.findOrAdd(Word, {}) != Known)
          continue;
        // Its type is not known here, so reports count bytes.
        const uint64_t Offset = Start + 8 * Index;
        Found.bufferAt(Known).Where.Name =
            Each == sizeof Word
                ? formatv("(char *){0}[{1}]", Name, Offset / Each).str()
                : formatv("(char *){0}[{1}].@{2}", Name, Offset / Each,
                          Offset % Each)
                      .str();
        Found.bufferAt(Known).Fill = Contents::Int8;
        Depths[Known] = Depth - 1;
      }
    };
    if (Error Failure = writeCopy(Memory, MemoryCopy(Real.Copies[Id]),
                                  Found.bytesOf(Id), Follow))
      return Failure;
    if (Real.Copies.size() > MaxBuffers)
      return createStringError(formatv(
          "its arguments lead to more than {0} allocations", MaxBuffers));
  }
  return Error::success();
}

} // namespace cuda_index::harness
