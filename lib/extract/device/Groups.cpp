// Cooperative groups. A group object holds a term that says which threads it
// stands for, so that survives conversion to a plainer class.

#include "extract/Syntax.h"
#include "extract/device/DeviceModel.h"

using namespace clang;

namespace cuda_index {

namespace {

struct Group {
  /// Coalesced is any part of a warp.
  enum Form : uint8_t { Unknown, Coalesced, Tile, Block, Cluster, Grid };
  Form Kind = Unknown;
  /// For a tile: its size, and that of the tile that it was cut from. That is
  /// WholeBlock if it was cut from the block, and 0 if it is not known.
  int64_t Size = 0, ParentSize = 0;
  static constexpr int64_t WholeBlock = -1;

  int64_t asParent() const { return Kind == Block ? WholeBlock : Size; }
};

} // namespace

static const char GroupKey = 0;

static Group groupOfType(QualType Type) {
  static const NameTable<Group::Form> Classes{
      {"cooperative_groups::coalesced_group", Group::Coalesced},
      {"cooperative_groups::thread_block_tile", Group::Tile},
      {"cooperative_groups::thread_block", Group::Block},
      {"cooperative_groups::cluster_group", Group::Cluster},
      {"cooperative_groups::grid_group", Group::Grid}};
  const Group::Form *Kind = Classes.find(qualifiedNameOf(Type));
  Group Result{Kind ? *Kind : Group::Unknown};
  ArrayRef<TemplateArgument> Arguments = templateArgumentsOf(Type);
  if (Result.Kind != Group::Tile)
    return Result;
  if (Arguments.empty() || Arguments[0].getKind() != TemplateArgument::Integral)
    return {};
  Result.Size = Arguments[0].getAsIntegral().getExtValue();
  if (Arguments.size() > 1 && Arguments[1].getKind() == TemplateArgument::Type)
    Result.ParentSize = groupOfType(Arguments[1].getAsType()).asParent();
  return Result;
}

static Term describe(DeviceModel &M, Group G) {
  return M.Pool.opaque(M.tagOf(&GroupKey), Int64,
                       {M.Pool.constant(G.Kind), M.Pool.constant(G.Size),
                        M.Pool.constant(G.ParentSize)});
}

static Group groupAt(DeviceModel &M, Term Address, QualType Type) {
  Group Declared = groupOfType(Type);
  if (Declared.Kind != Group::Unknown &&
      (Declared.Kind != Group::Tile || Declared.ParentSize))
    return Declared;
  const uint32_t Tag = M.tagOf(&GroupKey);
  TermSet Found;
  walk(M.contentsOf(Address, Type), [&](Term T) {
    if (T->Kind == Op::Opaque && T->Tag == Tag)
      Found.insert(T);
    return T->has(trait::Opaque);
  });
  if (Found.size() != 1)
    return Declared;
  return {static_cast<Group::Form>(Found[0]->operand(0)->Value),
          Found[0]->operand(1)->Value, Found[0]->operand(2)->Value};
}

/// The object, or else the first argument.
static Group groupOf(DeviceModel &M, const Call &C) {
  if (C.This)
    return groupAt(M, C.This, C.ThisType);
  if (const auto *Method = dyn_cast<CXXMethodDecl>(C.Callee))
    return groupOfType(Method->getFunctionObjectParameterType());
  return C.size() && isAggregate(C.typeOf(0))
             ? groupAt(M, C.Arguments[0],
                       C.Sources[0]->IgnoreParenImpCasts()->getType())
             : Group();
}

static Term ownGroup(DeviceModel &M, const Call &C) {
  return M.temporary(C.type(), describe(M, groupOfType(C.type())));
}

static Term convertGroup(DeviceModel &M, const Call &C) {
  if (!isa<CXXConstructorDecl>(C.Callee))
    return M.temporary(C.type(), describe(M, groupOf(M, C)));
  if (C.size() != 1 || !isAggregate(C.typeOf(0)))
    return nullptr;
  Group Given = groupAt(M, C.Arguments[0], C.typeOf(0));
  M.store(C.This, C.type(), M.temporary(C.type(), describe(M, Given)), C.Whole);
  return M.nothing();
}

static Term partition(DeviceModel &M, const Call &C) {
  Group Parent = groupOf(M, C), Part = groupOfType(C.type());
  if (C.size() == 2 && C.Arguments[1]->IsConstant && Parent.asParent())
    Part = {Group::Tile, C.Arguments[1]->Value};
  else if (Part.Kind != Group::Tile)
    Part = {Group::Coalesced};
  Part.ParentSize = Parent.asParent();
  return M.temporary(C.type(), describe(M, Part));
}

static void wait(DeviceModel &M, const Call &C, bool IsCertain) {
  switch (Group G = groupOf(M, C); G.Kind) {
  case Group::Unknown:
    return M.barrier(C.Whole, Scope::Grid, false);
  case Group::Coalesced:
    return M.barrier(C.Whole, Scope::Tile, false);
  case Group::Tile:
    return M.barrier(C.Whole, Scope::Tile, IsCertain, G.Size);
  case Group::Block:
    return IsCertain ? M.numberedBarrier(C.Whole, M.Pool.constant(0))
                     : M.barrier(C.Whole, Scope::Block, false);
  case Group::Cluster:
    return M.barrier(C.Whole, Scope::Cluster, IsCertain);
  case Group::Grid:
    return M.barrier(C.Whole, Scope::Grid, IsCertain);
  }
}

static Term synchronize(DeviceModel &M, const Call &C) {
  wait(M, C, /*IsCertain=*/true);
  return M.nothing();
}

static Term awaitCopies(DeviceModel &M, const Call &C) {
  M.Copies.mayFinishUnseen();
  return synchronize(M, C);
}

static Term unknownPerThread(DeviceModel &M, const Call &C) {
  M.mayReadCoordinates();
  return M.opaqueCall(C, Exchanged);
}

static Term collective(DeviceModel &M, const Call &C) {
  Term Result = unknownPerThread(M, C);
  wait(M, C, /*IsCertain=*/false);
  return Result;
}

/// These take a value by a reference that is not const, yet only read it.
static Term exchange(DeviceModel &M, const Call &C) {
  llvm::SmallVector<Term, 2> Operands;
  for (unsigned Index = !C.This; Index < C.size(); ++Index) {
    Term Value = M.argumentValue(C, Index);
    Operands.push_back(isAggregate(C.typeOf(Index))
                           ? M.contentsOf(Value, C.typeOf(Index))
                           : Value);
  }
  M.mayReadCoordinates();
  // Within a warp it only shuffles.
  if (Group G = groupOf(M, C); G.Kind == Group::Coalesced ||
                               (G.Kind == Group::Tile && G.Size <= WarpSize))
    M.exchange(C.Whole, nullptr, M.Pool.opaque(TupleTag, Int64, Operands));
  else
    wait(M, C, /*IsCertain=*/false);
  return M.unknownResult(C.Whole, Operands, Exchanged);
}

static Term resultOrUnknown(DeviceModel &M, const Call &C, Term Value) {
  return Value ? M.resultOf(C, Value) : unknownPerThread(M, C);
}

/// For a tile of \p Size, or the whole block.
static Term rankIn(DeviceModel &M, int64_t Size) {
  return Size == Group::WholeBlock ? M.rankOver(ThreadX)
                                   : M.Pool.binary(Op::Rem, M.rankOver(ThreadX),
                                                   M.Pool.constant(Size));
}

static Term sizeOf(DeviceModel &M, int64_t Size) {
  return Size == Group::WholeBlock ? M.sizeOver(ThreadX)
                                   : M.Pool.constant(Size, UInt32);
}

static Term threadRank(DeviceModel &M, const Call &C) {
  Group G = groupOf(M, C);
  if (G.Kind != Group::Grid)
    return resultOrUnknown(M, C,
                           G.asParent() ? rankIn(M, G.asParent()) : nullptr);
  Term Before =
      M.Pool.mul(M.Pool.wide(M.rankOver(BlockX)), M.sizeOver(ThreadX));
  return M.resultOf(C, M.Pool.add(Before, M.rankOver(ThreadX)));
}

static Term threadCount(DeviceModel &M, const Call &C) {
  Group G = groupOf(M, C);
  if (G.Kind != Group::Grid)
    return resultOrUnknown(M, C,
                           G.asParent() ? sizeOf(M, G.asParent()) : nullptr);
  Term Blocks = M.Pool.wide(M.sizeOver(BlockX));
  return M.resultOf(C, M.Pool.mul(Blocks, M.sizeOver(ThreadX)));
}

static Term tileRank(DeviceModel &M, const Call &C) {
  Group G = groupOf(M, C);
  return resultOrUnknown(
      M, C,
      G.ParentSize && G.Size
          ? M.Pool.binary(Op::Div, rankIn(M, G.ParentSize), sizeOf(M, G.Size))
          : nullptr);
}

static Term tileCount(DeviceModel &M, const Call &C) {
  Group G = groupOf(M, C);
  return resultOrUnknown(
      M, C,
      G.ParentSize && G.Size
          ? M.ceilingQuotient(sizeOf(M, G.ParentSize), sizeOf(M, G.Size))
          : nullptr);
}

static Term blockRank(DeviceModel &M, const Call &C) {
  return M.resultOf(C, M.rankOver(BlockX));
}

static Term blockCount(DeviceModel &M, const Call &C) {
  return M.resultOf(C, M.sizeOver(BlockX));
}

template <unsigned First> static Term triple(DeviceModel &M, const Call &C) {
  return M.builtinTriple(C.type(), First);
}

#define CG "cooperative_groups::"
#define EACH_GROUP                                                             \
  CG "{thread_group,coalesced_group,thread_block_tile,thread_block,"           \
     "cluster_group,grid_group,multi_grid_group}::"

Term modelGroupCall(DeviceModel &M, const Call &C) {
  static const CallTable<DeviceModel> Table{
      {CG "this_{thread,thread_block,cluster,grid,multi_grid} " CG
          "coalesced_threads",
       ownGroup},
      {EACH_GROUP "({constructor,conversion})", convertGroup},
      {CG "tiled_partition", partition},
      {EACH_GROUP "sync " CG "{sync,synchronize}", synchronize},
      {CG "{wait,wait_prior}", awaitCopies},
      {EACH_GROUP "thread_rank " CG "thread_rank", threadRank},
      {EACH_GROUP "{size,num_threads} " CG "group_size", threadCount},
      {EACH_GROUP "meta_group_rank", tileRank},
      {EACH_GROUP "meta_group_size", tileCount},
      {CG "grid_group::block_rank", blockRank},
      {CG "grid_group::num_blocks", blockCount},
      {CG "thread_block::thread_index", triple<ThreadX>},
      {CG "thread_block::group_index " CG "grid_group::block_index",
       triple<BlockX>},
      {CG "thread_block::{dim_threads,group_dim}",
       triple<NumCoordinates + ThreadX>},
      {CG "grid_group::{dim_blocks,group_dim}",
       triple<NumCoordinates + BlockX>},
      {CG "cluster_group::{block_rank,block_index,num_blocks,dim_blocks,"
          "thread_index,dim_threads,query_shared_rank,map_shared_rank} " CG
          "grid_group::{is_valid,thread_index,dim_threads,cluster_rank,"
          "cluster_index,num_clusters,dim_clusters} " CG "memcpy_async",
       unknownPerThread},
      {CG "{reduce,inclusive_scan,exclusive_scan} " EACH_GROUP
          "{shfl,shfl_up,shfl_down,shfl_xor,any,all,ballot}",
       exchange},
      {EACH_GROUP "* " CG "* " CG "experimental::*", collective}};
  return Table.run(M, C);
}

} // namespace cuda_index
