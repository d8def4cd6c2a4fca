// Library functions that make threads wait for each other, or may. Those of
// cooperative groups are in Groups.cpp.

#include "extract/Syntax.h"
#include "extract/device/DeviceModel.h"

using namespace clang;

namespace cuda_index {

ThreadScope threadScopeOf(QualType Type) {
  enum : uint8_t { OfBlock = 2, OfThread = 10 };
  for (const TemplateArgument &Each : templateArgumentsOf(Type))
    if (Each.getKind() == TemplateArgument::Integral)
      return Each.getAsIntegral() == OfThread  ? ThreadScope::Thread
             : Each.getAsIntegral() == OfBlock ? ThreadScope::Block
                                               : ThreadScope::Wider;
  return ThreadScope::Wider;
}

static Term blockBarrier(DeviceModel &M, const Call &C) {
  M.barrier(C.Whole, Scope::Block, /*IsCertain=*/true);
  return M.opaqueCall(C, Exchanged);
}

static Term numberedBarrier(DeviceModel &M, const Call &C) {
  if (C.size() != 1)
    return nullptr;
  M.numberedBarrier(C.Whole, C.Arguments[0]);
  return M.nothing();
}

static Term warpBarrier(DeviceModel &M, const Call &C) {
  M.warpBarrier(C.Whole, C.size() ? C.Arguments[0] : M.Pool.constant(-1));
  return M.nothing();
}

/// Those whose names end in `_sync` take a mask first.
template <uint32_t Traits = Exchanged>
static Term exchange(DeviceModel &M, const Call &C) {
  Term Result = M.opaqueCall(C, Traits);
  const bool HasMask = C.size() && nameOf(C.Callee).ends_with("_sync");
  M.exchange(C.Whole, HasMask ? M.argumentValue(C, 0) : nullptr,
             isAggregate(C.type()) ? M.contentsOf(Result, C.type()) : Result);
  return Result;
}

template <Scope Among> static Term mayWait(DeviceModel &M, const Call &C) {
  Term Result = M.opaqueCall(C, Exchanged);
  M.barrier(C.Whole, Among, /*IsCertain=*/false);
  return Result;
}

/// The same for an object that copies may signal.
template <Scope Among> static Term awaitSignal(DeviceModel &M, const Call &C) {
  M.Copies.mayFinishUnseen();
  return mayWait<Among>(M, C);
}

/// The same for a library whose threads each take their own part.
template <Scope Among> static Term collective(DeviceModel &M, const Call &C) {
  M.mayReadCoordinates();
  return isa<CXXConstructorDecl>(C.Callee) ? M.opaqueCall(C, Exchanged)
                                           : mayWait<Among>(M, C);
}

static Term perThread(DeviceModel &M, const Call &C) {
  M.mayReadCoordinates();
  return M.opaqueCall(C, Exchanged);
}

/// One of CuTe's, whose body was skipped. It reaches only what its tensors do,
/// and at most the four warps of a `wgmma` wait for each other in it.
static Term tensorAlgorithm(DeviceModel &M, const Call &C) {
  const FunctionDecl *Written = C.Callee->getTemplateInstantiationPattern();
  if (!(Written ? Written : C.Callee)->hasSkippedBody() || !C.size() ||
      C.This || isSystemFunction(C.Callee))
    return nullptr;
  M.Copies.mayFinishUnseen();
  M.barrier(C.Whole, Scope::Tile, /*IsCertain=*/false, 4 * WarpSize);
  return perThread(M, C);
}

/// A member of `cuda::barrier<Scope>` or `cuda::pipeline<Scope>`. How many
/// threads take part is set at run time.
static Term scopedWait(DeviceModel &M, const Call &C) {
  M.Copies.mayFinishUnseen();
  const ThreadScope Which = threadScopeOf(C.This ? C.ThisType : C.typeOf(0));
  return Which == ThreadScope::Thread  ? perThread(M, C)
         : Which == ThreadScope::Block ? mayWait<Scope::Block>(M, C)
                                       : mayWait<Scope::Grid>(M, C);
}

/// `__pipeline_memcpy_async(to, from, size, zeros)`.
static Term startCopy(DeviceModel &M, const Call &C) {
  if (C.size() != 4)
    return nullptr;
  Term Bytes = C.Arguments[2], Zeros = C.Arguments[3];
  M.Copies.start(AsyncCopies::Grouped, {C.Arguments[0], C.Sources[0]},
                 {C.Arguments[1], C.Sources[1]}, Bytes,
                 Zeros->is(0) ? Bytes : M.Pool.sub(Bytes, Zeros));
  return M.nothing();
}

/// `cuda::memcpy_async(to, from, size, pipeline or barrier)`. With a group
/// before these, it is not specified which thread copies what.
static Term startSignalledCopy(DeviceModel &M, const Call &C) {
  if (C.size() != 4 || !C.typeOf(0)->isPointerType() ||
      !C.typeOf(1)->isPointerType() || !C.typeOf(2)->isIntegerType())
    return perThread(M, C);
  M.Copies.start(AsyncCopies::Signalled, {C.Arguments[0], C.Sources[0]},
                 {C.Arguments[1], C.Sources[1]}, C.Arguments[2],
                 C.Arguments[2]);
  return M.unknownResult(C.Whole, {}, trait::Unsure);
}

static Term commitCopies(DeviceModel &M, const Call &) {
  M.Copies.commit(AsyncCopies::Grouped);
  return M.nothing();
}

static Term awaitCopies(DeviceModel &M, const Call &C) {
  if (C.size() != 1)
    return nullptr;
  M.Copies.wait(AsyncCopies::Grouped, C.Arguments[0]);
  return M.nothing();
}

Term modelSynchronization(DeviceModel &M, const Call &C) {
  static const CallTable<DeviceModel> Table{
      {"__syncthreads{,_count,_and,_or} __nvvm_bar_sync "
       "cub::CTA_SYNC{,_AND,_OR}",
       blockBarrier},
      {"__barrier_sync __nvvm_barrier_sync", numberedBarrier},
      {"__syncwarp __nvvm_bar_warp_sync cub::WARP_SYNC", warpBarrier},
      {"__{shfl,shfl_xor,ballot,any,all}{,_sync} __uni_sync "
       "__match_{any,all}_sync __reduce_{add,min,max,and,or,xor}_sync "
       "cub::{ShuffleIndex,WARP_ANY,WARP_ALL,WARP_BALLOT,SHFL_IDX_SYNC} "
       "WARP_{SHFL,SHFL_XOR,BALLOT}",
       exchange<>},
      // These leave each lane with a different part of the whole.
      {"__shfl_{up,down}{,_sync} cub::Shuffle{Up,Down} WARP_SHFL_{UP,DOWN}",
       exchange<trait::Collective | trait::Carried>},
      {"cub::Warp{Exchange,Load,MergeSort,Reduce,Scan,Store}::* "
       "nvcuda::wmma::{load_matrix,store_matrix,mma,bmma}_sync",
       collective<Scope::Tile>},
      {"cub::Block{AdjacentDifference,Discontinuity,Exchange,Histogram,Load,"
       "MergeSort,RadixRank,RadixRankMatch,RadixSort,Reduce,RunLengthDecode,"
       "Scan,Shuffle,Store}::*",
       collective<Scope::Block>},
      {"cute::*", tensorAlgorithm},
      {"cub::GridBarrier::Sync", collective<Scope::Grid>},
      {"__barrier_sync_count __mbarrier_{arrive,arrive_and_drop,test_wait,"
       "test_wait_parity,try_wait,try_wait_parity}",
       awaitSignal<Scope::Block>},
      {"__cluster_barrier_{arrive,arrive_relaxed,wait} "
       "cuda::ptx::barrier_cluster_{arrive,wait} "
       "cuda::ptx::mbarrier_{arrive,arrive_expect_tx,test_wait,"
       "test_wait_parity,try_wait,try_wait_parity}",
       awaitSignal<Scope::Cluster>},
      {"{cuda,std}::barrier::{arrive,arrive_and_wait,arrive_and_drop,wait,"
       "wait_parity,try_wait,try_wait_for,try_wait_until,try_wait_parity} "
       "cuda::pipeline::{producer_acquire,producer_commit,consumer_wait,"
       "consumer_wait_for,consumer_wait_until,consumer_release} "
       "cuda::pipeline_consumer_wait_prior",
       scopedWait},
      {"{cuda,std}::{latch,counting_semaphore}::* cuda::make_pipeline "
       "cudaDeviceSynchronize",
       collective<Scope::Grid>},
      {"__pipeline_memcpy_async", startCopy},
      {"__pipeline_commit", commitCopies},
      {"__pipeline_wait_prior", awaitCopies},
      {"cuda::memcpy_async", startSignalledCopy},
      {"cub::* nvcuda::wmma::* __activemask clock{,64}", perThread},
      // A fence orders one thread's accesses, and makes no other thread wait.
      {"__threadfence{,_block,_system,_cluster} __nv_atomic_thread_fence "
       "{cuda,std}::atomic_thread_fence __nanosleep __prof_trigger "
       "__builtin_prefetch __brkpt "
       "cudaGridDependencySynchronize cudaTriggerProgrammaticLaunchCompletion",
       noEffect<DeviceModel>}};
  return Table.run(M, C);
}

} // namespace cuda_index
