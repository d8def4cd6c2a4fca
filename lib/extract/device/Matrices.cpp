// The loads and stores of `nvcuda::wmma`, with which a warp moves a tile.

#include "extract/Syntax.h"
#include "extract/device/DeviceModel.h"

using namespace clang;

namespace cuda_index {

namespace {
struct Tile {
  int64_t Rows, Columns;
};
} // namespace

/// As it lies in memory, for a call with `(fragment<Use, M, N, K, T, Layout>,
/// pointer, stride, layout)` in which the first two may be swapped.
static std::optional<Tile> tileOf(const Call &C, QualType Fragment) {
  // Which of M, N and K count its rows and its columns.
  static const NameTable<std::pair<unsigned, unsigned>> Uses{
      {"matrix_a", {1, 3}}, {"matrix_b", {3, 2}}, {"accumulator", {1, 2}}};
  ArrayRef<TemplateArgument> Arguments = templateArgumentsOf(Fragment);
  // A class of `wmma::experimental` may stand for elements of under a byte.
  if (Arguments.size() != 6 ||
      StringRef(qualifiedNameOf(Arguments[4].getAsType()))
          .contains("experimental") ||
      (C.size() == 4 && !C.Arguments[3]->IsConstant))
    return std::nullopt;
  const auto *Axes = Uses.find(recordNameOf(Arguments[0].getAsType()));
  if (!Axes)
    return std::nullopt;
  Tile Result{Arguments[Axes->first].getAsIntegral().getExtValue(),
              Arguments[Axes->second].getAsIntegral().getExtValue()};
  if (C.size() == 4 ? !C.Arguments[3]->is(0)
                    : recordNameOf(Arguments[5].getAsType()) == "col_major")
    std::swap(Result.Rows, Result.Columns);
  return Result;
}

/// Which lane moves which element is not specified, so the first moves all.
template <bool Loads> static Term moveTile(DeviceModel &M, const Call &C) {
  constexpr unsigned Fragment = !Loads, Pointer = Loads;
  std::optional<Tile> Shape =
      C.size() >= 3 && C.typeOf(Pointer)->isPointerType()
          ? tileOf(C, C.typeOf(Fragment))
          : std::nullopt;
  if (!Shape)
    return nullptr;
  TermPool &Pool = M.Pool;
  QualType Element = C.typeOf(Pointer)->getPointeeType();
  QualType Row = M.bytesType(Shape->Columns * M.Types.sizeOf(Element));
  Term Value = M.unknown(
      Row, nullptr,
      {Loads ? C.Arguments[Pointer]
             : M.contentsOf(C.Arguments[Fragment], C.typeOf(Fragment))},
      Exchanged | trait::Loaded);
  auto MoveRow = [&](Term Index) {
    Term Start = M.advance(withoutLimits(Pool, C.Arguments[Pointer]), Element,
                           Pool.mul(Index, C.Arguments[2]), Op::Add);
    if (Loads)
      M.load(Start, Row, C.Sources[Pointer]);
    else
      M.storeBytes(Start, Row, Value, C.Sources[Pointer]);
  };
  M.asWarp(C.Whole, [&] {
    M.onlyIf(Pool.equal(M.laneOfThread(), Pool.constant(0)),
             [&] { M.repeat(Shape->Rows, C.Whole, MoveRow); });
  });
  if (Loads)
    M.storeBytes(C.Arguments[Fragment], C.typeOf(Fragment), Value, C.Whole);
  return M.nothing();
}

Term modelMatrixCall(DeviceModel &M, const Call &C) {
  static const CallTable<DeviceModel> Table{
      {"nvcuda::wmma::load_matrix_sync", moveTile<true>},
      {"nvcuda::wmma::store_matrix_sync", moveTile<false>}};
  return Table.run(M, C);
}

} // namespace cuda_index
