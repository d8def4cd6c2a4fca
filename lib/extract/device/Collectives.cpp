// CUB's block and warp collectives: the block that they need, the tiles that
// they load and store, and their use of their storage. What is not listed here
// may wait, and may do anything to its storage; see Synchronization.cpp.

#include "extract/Syntax.h"
#include "extract/device/DeviceModel.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace cuda_index {

/// Of the call's class. CUB has spelled one name as `BLOCK_DIM_X` and as
/// `BlockDimX`, so \p Name is in lower case and has no underscores.
static const TemplateArgument *argumentNamed(const Call &C, StringRef Name) {
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      C.This ? C.ThisType->getAsCXXRecordDecl() : nullptr);
  if (!Class)
    return nullptr;
  for (auto [Parameter, Argument] :
       llvm::zip(*Class->getSpecializedTemplate()->getTemplateParameters(),
                 Class->getTemplateArgs().asArray())) {
    std::string Plain = nameOf(Parameter).lower();
    llvm::erase(Plain, '_');
    if (Plain == Name && Argument.getKind() == TemplateArgument::Integral)
      return &Argument;
  }
  return nullptr;
}

/// 0 if the class has no such parameter.
static int64_t numberNamed(const Call &C, StringRef Name) {
  const TemplateArgument *Found = argumentNamed(C, Name);
  return Found ? Found->getAsIntegral().getExtValue() : 0;
}

static StringRef algorithmOf(const Call &C) {
  const TemplateArgument *Found = argumentNamed(C, "algorithm");
  const auto *Choices = dyn_cast_or_null<EnumDecl>(
      Found ? Found->getIntegralType()->getAsTagDecl() : nullptr);
  if (Choices)
    for (const EnumConstantDecl *Each : Choices->enumerators())
      if (llvm::APSInt::isSameValue(Each->getInitVal(), Found->getAsIntegral()))
        return Each->getName();
  return "";
}

static int64_t threadsOf(const Call &C) {
  return numberNamed(C, "blockdimx") * numberNamed(C, "blockdimy") *
         numberNamed(C, "blockdimz");
}

/// A collective holds the address of its storage, and then the size. One that
/// is given none has storage of its own, and holds zeros.
static constexpr int64_t SizeOffset = 8;

static Term construct(DeviceModel &M, const Call &C) {
  if (!threadsOf(C) || C.size() > 1)
    return nullptr;
  M.store(C.This, M.Context.VoidPtrTy,
          C.size() ? C.Arguments[0] : M.Pool.constant(0), C.Whole);
  M.store(M.offsetBy(C.This, SizeOffset), M.Context.IntTy,
          M.Pool.constant(C.size() ? M.Types.sizeOf(C.typeOf(0)) : 0, Int32),
          C.Whole);
  return M.nothing();
}

/// Threads write the storage, wait, and read what others wrote, with no barrier
/// before or after. So it cannot be used again until the caller has waited.
static void passThroughStorage(DeviceModel &M, const Call &C, Scope Among) {
  TermPool &Pool = M.Pool;
  Term Storage = M.load(C.This, M.Context.VoidPtrTy, nullptr),
       Size = M.load(M.offsetBy(C.This, SizeOffset), M.Context.IntTy, nullptr);
  const int64_t Threads = threadsOf(C);
  // A single warp may get by with shuffles.
  if (!Size->IsConstant || Threads <= WarpSize ||
      (Among == Scope::Tile && Threads % WarpSize)) {
    M.escape(Storage, M.Context.CharTy, {});
    return M.barrier(C.Whole, Scope::Block, /*IsCertain=*/false);
  }
  Term Rank = M.rankOfThread(), Last = nullptr;
  int64_t Bytes = Size->Value;
  if (Among == Scope::Tile) {
    Bytes /= Threads / WarpSize;
    Term Warp = Pool.binary(Op::Div, Rank, Pool.constant(WarpSize));
    Storage =
        Pool.add(Storage, Pool.mul(Pool.wide(Warp), Pool.constant(Bytes)));
    Last = Pool.both(Pool.less(Rank, Pool.constant(Threads)),
                     Pool.equal(M.laneOfThread(), Pool.constant(0)));
  } else {
    Last = Pool.equal(Pool.add(Rank, Pool.constant(1)), M.threadsOfBlock());
  }
  Term First = Among == Scope::Tile ? Last : Pool.equal(Rank, Pool.constant(0));
  Term IsGiven = Pool.boolean(Bytes > 0);
  M.asCollective([&] {
    M.onlyIf(Pool.both(IsGiven, Last), [&] {
      M.storeBytes(Storage, M.bytesType(Bytes), M.unsure(M.Context.LongTy),
                   C.Whole);
    });
    M.barrier(C.Whole, Among, /*IsCertain=*/true);
    M.onlyIf(Pool.both(IsGiven, First),
             [&] { M.load(Storage, M.bytesType(Bytes), C.Whole); });
  });
}

/// The call as if it had no object, so that the storage does not escape.
static Term resultOf(DeviceModel &M, Call C) {
  C.This = nullptr;
  M.mayReadCoordinates();
  return M.opaqueCall(C, Exchanged);
}

static Term combine(DeviceModel &M, const Call &C) {
  if (!threadsOf(C))
    return nullptr;
  M.demandBlock(C.Whole, threadsOf(C));
  passThroughStorage(M, C, Scope::Block);
  return resultOf(M, C);
}

/// In groups of a power of two, the lanes only shuffle.
static Term combineInWarp(DeviceModel &M, const Call &C) {
  if (!llvm::isPowerOf2_64(numberNamed(C, "logicalwarpthreads")))
    return nullptr;
  if (isa<CXXConstructorDecl>(C.Callee))
    return M.nothing();
  Term Result = resultOf(M, C);
  M.exchange(C.Whole, nullptr, Result);
  return Result;
}

namespace {
/// How `BlockLoad` or `BlockStore` goes through its tile.
struct Arrangement {
  /// Each thread takes consecutive items, or the threads of a warp or of the
  /// block take turns.
  enum : uint8_t { Blocked, WarpStriped, Striped } Order;
  /// The threads that then exchange their items, if any do.
  std::optional<Scope> Exchanges;
};
} // namespace

/// `Load(pointer, items, count, default)` or `Store(pointer, items, count)`.
template <bool Loads> static Term moveTile(DeviceModel &M, const Call &C) {
  using A = Arrangement;
  static const NameTable<A> Algorithms{
      {"BLOCK_{LOAD,STORE}_{DIRECT,VECTORIZE}", {A::Blocked}},
      {"BLOCK_{LOAD,STORE}_STRIPED", {A::Striped}},
      {"BLOCK_{LOAD,STORE}_TRANSPOSE", {A::Striped, Scope::Block}},
      {"BLOCK_{LOAD,STORE}_WARP_TRANSPOSE", {A::WarpStriped, Scope::Tile}}};
  const A *How = Algorithms.find(algorithmOf(C));
  const int64_t Threads = threadsOf(C),
                Items = numberNamed(C, "itemsperthread");
  if (!How || !Threads || !Items || C.size() < 2 ||
      !C.typeOf(0)->isPointerType())
    return nullptr;
  TermPool &Pool = M.Pool;
  M.demandBlock(C.Whole, Threads);
  QualType Element = C.typeOf(0)->getPointeeType();
  Term Rank = Pool.cast(M.rankOver(ThreadX), Int32), Start = Rank;
  auto Times = [&](Term T, int64_t N) { return Pool.mul(T, Pool.constant(N)); };
  int64_t Step = Threads;
  if (How->Order == A::Blocked) {
    Start = Times(Rank, Items);
    Step = 1;
  } else if (How->Order == A::WarpStriped) {
    Start = Pool.add(Times(Pool.binary(Op::Div, Rank, Pool.constant(WarpSize)),
                           WarpSize * Items),
                     Pool.binary(Op::Rem, Rank, Pool.constant(WarpSize)));
    Step = WarpSize;
  }
  Term Value = M.unknown(
      Element, nullptr,
      {Loads ? C.Arguments[0] : M.contentsOf(C.Arguments[1], C.typeOf(1)),
       Rank},
      trait::Loaded);
  auto MoveItem = [&](Term Item) {
    Term Index = Pool.add(Start, Times(Item, Step));
    Term Address = M.advance(C.Arguments[0], Element, Index, Op::Add);
    M.onlyIf(C.size() > 2 ? Pool.less(Index, C.Arguments[2])
                          : Pool.boolean(true),
             [&] {
               if (Loads)
                 M.load(Address, Element, C.Sources[0]);
               else
                 M.storeBytes(Address, Element, Value, C.Sources[0]);
             });
  };
  if (!Loads && How->Exchanges)
    passThroughStorage(M, C, *How->Exchanges);
  // Some releases hand the count of a partial store round through the storage.
  if (!Loads && How->Exchanges && C.size() > 2)
    M.barrier(C.Whole, Scope::Block, /*IsCertain=*/false);
  M.asCollective([&] {
    M.onlyIf(Pool.less(Rank, Pool.constant(Threads)),
             [&] { M.repeat(Items, C.Whole, MoveItem); });
  });
  if (Loads && How->Exchanges)
    passThroughStorage(M, C, *How->Exchanges);
  if (Loads)
    M.storeBytes(C.Arguments[1], C.typeOf(1), Value, C.Whole);
  return M.nothing();
}

Term modelCollective(DeviceModel &M, const Call &C) {
  static const CallTable<DeviceModel> Table{
      {"cub::Block{AdjacentDifference,Discontinuity,Exchange,Load,RadixSort,"
       "Reduce,Scan,Store}::(constructor)",
       construct},
      {"cub::BlockReduce::{Reduce,Sum} "
       "cub::BlockScan::{In,Ex}clusive{Scan,Sum} "
       "cub::BlockRadixSort::Sort{,Descending}{,BlockedToStriped} "
       "cub::BlockExchange::{BlockedToStriped,StripedToBlocked} "
       "cub::BlockDiscontinuity::Flag{Heads,Tails,HeadsAndTails} "
       "cub::BlockAdjacentDifference::Subtract{Left,Right}{,PartialTile}",
       combine},
      {"cub::BlockLoad::Load", moveTile<true>},
      {"cub::BlockStore::Store", moveTile<false>},
      {"cub::Warp{Reduce,Scan}::*", combineInWarp}};
  return Table.run(M, C);
}

} // namespace cuda_index
