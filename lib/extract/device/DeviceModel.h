// Runs a kernel, and records its accesses and barriers.

#ifndef CUDA_INDEX_EXTRACT_DEVICE_DEVICEMODEL_H
#define CUDA_INDEX_EXTRACT_DEVICE_DEVICEMODEL_H

#include "extract/Interpreter.h"
#include "extract/device/AsyncCopies.h"

namespace cuda_index {

/// The traits of a value that threads have worked out together.
inline constexpr uint32_t Exchanged = trait::Collective | trait::Unsure;

class DeviceModel final : public Interpreter {
public:
  DeviceModel(Unit &Shared, const Patch *Edits);

  Kernel run(const clang::FunctionDecl *Function);

  // DeviceModel.cpp
  /// \p Width is that of a tile.
  void barrier(const clang::Stmt *Where, Scope Among, bool IsCertain,
               unsigned Width = WarpSize);
  /// A barrier of the block that its threads may reach at different places.
  void numberedBarrier(const clang::Stmt *Where, Term Number);
  void demandBlock(const clang::Stmt *Where, int64_t Threads);
  void onlyIf(Term Condition, llvm::function_ref<void()> Body);
  /// A loop within a library's function, whose \p Body changes no variable. It
  /// is given \p Step times the number of earlier iterations, while that is
  /// below \p End.
  void repeat(Term End, int64_t Step, const clang::Stmt *Where,
              llvm::function_ref<void(Term)> Body);
  void repeat(int64_t Count, const clang::Stmt *Where,
              llvm::function_ref<void(Term)> Body) {
    repeat(Pool.constant(Count), 1, Where, Body);
  }
  /// Marks the accesses that \p Body makes; see Access::IsCollective.
  void asCollective(llvm::function_ref<void()> Body);
  int currentLoop() const { return CurrentLoop; }
  /// Code that is not followed may read any of threadIdx and blockIdx.
  void mayReadCoordinates() { Summary.MayRead |= trait::Coordinates; }

  // Builtins.cpp. \p First is ThreadX or BlockX, plus NumCoordinates for the
  // extents.
  Term builtin(unsigned Index) override;
  Term builtinTriple(clang::QualType Type, unsigned First);
  /// The flat position over three axes, and the number of such positions.
  Term rankOver(unsigned First);
  Term sizeOver(unsigned First);
  /// For a library that picks threads to stand for all. The source does not
  /// count as reading these.
  Term rankOfThread();
  Term laneOfThread();
  Term threadsOfBlock();
  /// By its PTX name, such as "tid.x". Null if it is not modelled.
  Term specialRegister(llvm::StringRef Name);

  // Warps.cpp. A null \p Mask is one that is not known.
  void warpBarrier(const clang::Stmt *Where, Term Mask);
  /// A shuffle or vote, to which each lane gives \p Value.
  void exchange(const clang::Stmt *Where, Term Mask, Term Value);
  /// The lanes of a warp make the accesses of \p Body together, in step.
  void asWarp(const clang::Stmt *Where, llvm::function_ref<void()> Body);

  // SharedAddresses.cpp
  Term sharedAddressOf(Term Pointer);
  /// Null if it is not plain which array \p Address leads into.
  Term pointerToShared(Term Address);
  /// Something may use any shared address that has been made.
  void loseSharedAddresses(bool MayStore);

  // Arrays.cpp
  clang::QualType bytesType(int64_t Bytes) const;
  /// As store, but the bytes only depend on \p Value, whatever the \p Type.
  void storeBytes(Term Pointer, clang::QualType Type, Term Value,
                  const clang::Expr *Where);
  Term loadAtomically(Term Pointer, clang::QualType Type, Scope Among,
                      const clang::Expr *Where);
  void updateAtomically(Term Pointer, clang::QualType Type, Term Value,
                        Scope Among, const clang::Expr *Where);
  /// Either pointer may be null; \p Fill is then what each byte is set to.
  void copyBytes(Term To, Term From, Term Fill, Term Bytes,
                 const clang::Expr *Where);
  /// An array that stands for \p Handle, whose rows have a fixed pitch. Null if
  /// the handle is not a parameter.
  Term surfaceOf(Term Handle, clang::QualType Element);
  /// Whoever launches the kernel should put \p Value at \p Address, which lies
  /// in a parameter.
  void imply(Term Address, Term Value);

private:
  // DeviceModel.cpp
  Term modelCall(const Call &C) override;
  Term unlistedCall(const Call &C) override;
  void noteUnfollowed(const clang::Stmt *Where,
                      const clang::FunctionDecl *Callee) override;
  Term opaqueResult(const clang::Expr *E, clang::QualType Type,
                    llvm::ArrayRef<Term> Numbers, Term Effect) override;
  Term launch(const clang::CallExpr *E) override;
  void insertBarrier(const Patch::NewBarrier &Added,
                     const clang::Stmt *Anchor) override;
  void noteReturn(const clang::ReturnStmt *S) override;
  Term newCounter() override;
  void finishLoop(const FinishedLoop &Run) override;
  bool waitsForOthers(const FinishedLoop &Run);
  /// Those of the loop that has just run, and of the loops within it.
  llvm::ArrayRef<Access> accessesOfLoop(int Index) const;
  llvm::SmallVector<SiteId, 2> activeCalls() const;
  void readAttributes(const clang::FunctionDecl *Function);
  void close(Term &T);
  void resolvePlaceholders();

  // Warps.cpp
  void meetWarp(const clang::Stmt *Where, Term Mask);
  void dropIdleExchanges();

  // SharedAddresses.cpp
  Object *arrayBehind(Term Address);

  // Assembly.cpp
  void executeAssembly(const clang::GCCAsmStmt *S) override;

  // Arrays.cpp
  Object &createArray(std::string Name, clang::QualType Type, Space Where);
  Object &createPointee(Symbol Info, clang::QualType Type) override;
  Term addressOfGlobal(const clang::VarDecl *Variable) override;
  Term createInput(Object &Owner, int64_t Offset, clang::QualType Type,
                   Symbol Info) override;
  void adoptUnknownTarget(Target &Place) override;
  Term elementOfView(Term View, const clang::Expr *Name,
                     llvm::ArrayRef<Term> Subscripts) override;
  Access &record(Access::Action Kind, const Target &Place, int64_t Bytes,
                 const clang::Expr *Where);
  Term givenValue(const Target &Place, clang::QualType Type,
                  const clang::Expr *Where);
  Term loadFromArray(const Target &Place, clang::QualType Type,
                     const clang::Expr *Where) override;
  void storeToArray(const Target &Place, clang::QualType Type, Term Value,
                    const clang::Expr *Where) override;
  void escapeArray(Object &Owner, bool MayStore) override;
  void noteAccess(Access::Action Kind, const Target &Place,
                  clang::QualType Type, const clang::Expr *Where) override;
  void noteChange(unsigned ArrayIndex);
  void beginPass(int Index) override;
  bool endPass(int Index) override;
  void spreadUnknownPointers();
  void spreadUnseenStores();

  /// What a load from an array depends on besides its address.
  struct Contents {
    Object *Owner;
    /// Null until it is written. It changes whenever the contents may have.
    Term Version = nullptr;
    /// For a shared array: the traits of all that was stored to it.
    uint32_t Sources = 0;
    /// The array that held the pointer to it, or -1.
    int Holder = -1;
    /// For a shared array: its address in PTX, once that has been taken.
    Term Window = nullptr;
  };

  Kernel Summary;
  /// By array.
  std::vector<Contents> State;
  int64_t Versions = 0;
  /// The arrays that each loop is known to both load and change.
  llvm::DenseMap<SiteId, llvm::SmallSetVector<unsigned, 2>> Rewritten;
  /// The last value loaded from each simplified address.
  llvm::DenseMap<Term, Term> LastLoads;
  /// Into Kernel::LocalArrays.
  llvm::DenseMap<const clang::ValueDecl *, unsigned> LocalArrays;
  Object *UnknownPointers = nullptr, *DynamicShared = nullptr;
  /// A function whose body is elsewhere may have used any global variable.
  bool RanMissingCode = false;
  llvm::DenseSet<const clang::FunctionDecl *> Scanned;
  /// Built-in variables that were copied whole, as into a `dim3`.
  uint32_t CopiedBuiltins = 0;
  Term SmId = nullptr, WarpId = nullptr;
  /// What arrayBehind has found.
  llvm::DenseMap<Term, Object *> Windows;
  /// The barriers that stand for exchanges, by index, with what is exchanged.
  std::vector<std::pair<size_t, Term>> Exchanges;

public:
  AsyncCopies Copies{*this, Summary, Recorded};
};

/// The `cuda::thread_scope` among the template arguments of \p Type.
enum class ThreadScope : uint8_t { Thread, Block, Wider };
ThreadScope threadScopeOf(clang::QualType Type);

// The tables of library functions. Each gives null for a call that it does not
// know.
Term modelIntrinsic(DeviceModel &M, const Call &C);
Term modelSynchronization(DeviceModel &M, const Call &C);
Term modelCollective(DeviceModel &M, const Call &C);
Term modelMatrixCall(DeviceModel &M, const Call &C);
Term modelGroupCall(DeviceModel &M, const Call &C);
Term modelAccessorCall(DeviceModel &M, const Call &C);

} // namespace cuda_index

#endif
