// Runs a host function, and records the launches that it makes.

#ifndef CUDA_INDEX_EXTRACT_HOST_HOSTMODEL_H
#define CUDA_INDEX_EXTRACT_HOST_HOSTMODEL_H

#include "extract/Interpreter.h"
#include "extract/host/BufferRecorder.h"
#include "extract/host/Tensors.h"

namespace cuda_index {

struct LaunchOf {
  const clang::FunctionDecl *Callee;
  Launch Summary;
  /// It was made by a loop that was followed iteration by iteration.
  bool IsRepeated = false;
  /// As in FoundLaunch.
  int64_t DispatchedBytes = 0;
};

struct HostTrace {
  std::vector<LaunchOf> Launches;
  /// The launch expressions that ran.
  std::vector<const clang::CallExpr *> Reached;
  /// The kernels of those whose conditions no inputs meet.
  std::vector<const clang::FunctionDecl *> RuledOut;
  /// The kernels and launchers that may also run in a way that is not listed.
  llvm::SetVector<const clang::FunctionDecl *> Unfollowed;
  std::vector<const clang::FunctionDecl *> Entered;
  HostBuffers Buffers;
};

class HostModel final : public Interpreter {
public:
  HostModel(Unit &Shared, const Patch *Edits);

  HostTrace run(const clang::FunctionDecl *Function);

  /// Unknown integers and pointers become inputs, so that a run can still be
  /// made concrete.
  Term unknown(clang::QualType Type, const void *Key,
               llvm::ArrayRef<Term> Operands, uint32_t Traits = 0) override;
  /// The host reads or writes \p Bytes from \p Pointer on. \p OtherSide is
  /// what they are copied to or from.
  void noteCopy(Term Pointer, Term Bytes,
                const clang::Expr *OtherSide = nullptr);
  using Interpreter::addressOf;
  /// Argument \p Index as a pointer, also if it is an array or a function that
  /// is passed by reference.
  Term pointerOf(const Call &C, unsigned Index);
  /// The calls that are running, outermost first.
  llvm::SmallVector<SiteId, 2> calls() const;
  /// The input \p Product multiplies entries of the object \p Table.
  void noteProduct(Term Product, Term Table) { Products[Product] = Table; }

  /// \p Input is called \p Text until a variable holds it.
  void nameAfter(Term Input, std::string Text);

  /// Where an input was read from.
  struct Home {
    Term Table = nullptr;
    int64_t Offset = 0;
    static constexpr int64_t Anywhere = -Unbounded;
  };
  llvm::DenseMap<Term, Home> Homes;
  llvm::DenseMap<Term, Term> Products;
  /// For some free inputs, a Computed one of the same name.
  llvm::DenseMap<Term, Term> ComputedTwins;
  /// The inputs that come from the command line or a stream.
  llvm::DenseSet<Term> Parsed;
  /// By the function that looks an option up, and the address of its name.
  llvm::DenseMap<std::pair<const clang::Decl *, int64_t>, Term> NamedOptions;
  Tensors Torch;
  BufferRecorder Buffers{*this, Recorded};
  /// The `__constant__` variables that this run has copied to.
  llvm::SmallSetVector<const clang::VarDecl *, 4> Constants;
  /// The global integers in use that code in other files may change.
  llvm::SmallVector<const clang::VarDecl *, 4> OpenGlobals;

private:
  // HostModel.cpp
  Term modelCall(const Call &C) override;
  Term unlistedCall(const Call &C) override;
  Term opaqueResult(const clang::Expr *E, clang::QualType Type,
                    llvm::ArrayRef<Term> Numbers, Term Effect) override;
  void noteUnfollowed(const clang::Stmt *Where,
                      const clang::FunctionDecl *Callee) override;
  void noteStore(const Target &Place, clang::QualType Type) override;
  void noteAccess(Access::Action Kind, const Target &Place,
                  clang::QualType Type, const clang::Expr *Where) override;
  void forgetGlobal(const clang::VarDecl *Global, const llvm::Twine &Cause);
  bool isWorthInlining(const clang::FunctionDecl *Definition) const override;
  void noteDiscarded(const clang::Expr *E) override;
  Term addressOfGlobal(const clang::VarDecl *Variable) override;
  Object &createPointee(Symbol Info, clang::QualType Type) override;
  Term createInput(Object &Owner, int64_t Offset, clang::QualType Type,
                   Symbol Info) override;
  Term readTable(Object &Owner, Term Offset, clang::QualType Type) override;
  void addCopies(Launch &Into);

  // Exceptions.cpp
  void executeTry(const clang::CXXTryStmt *S) override;
  void executeHandlers(const clang::CXXTryStmt *S, unsigned First);

  // HostMemory.cpp
  Term allocateNew(const clang::CXXNewExpr *E) override;
  void noteVector(Term Elements, const Call &C) override;

  // KernelAttributes.cpp
  Term sharedOptInOf(const clang::FunctionDecl *Kernel);
  Term unknownOptIn();
  void noteSetting(const Call &C);
  void readAttributes(const clang::FunctionDecl *Kernel, Launch &Into);

  // LostLaunches.cpp
  void noteEscape(const Object &Owner) override;
  void loseCall(const clang::Stmt *Where, const clang::FunctionDecl *Callee);
  void loseRestOf(const clang::FunctionDecl *Function);
  void losePointees(bool AreKernels);
  void lose(const clang::FunctionDecl *Function);

  // Names.cpp
  std::string nameOfPart(const Object &Owner, int64_t Offset) const;
  void nameContentsOf(const Target &Place);
  void nameApart(llvm::ArrayRef<Term> Roots, const TermSet &Preferred);
  void nameInputsApart();

  // ProgramInputs.cpp
  Term optionAfter(const FinishedLoop &Run, const Carried &Item);

  // Receiver.cpp
  void enterRoot(const clang::CXXMethodDecl *Method) override;

  // Unrolling.cpp
  void executeLoop(const LoopParts &Parts) override;
  unsigned iterationsOf(const LoopParts &Parts);
  void unroll(const LoopParts &Parts, unsigned Left);
  Term newCounter() override;
  Term unknownCarried(const FinishedLoop &Run, const Carried &Item,
                      IntType Type, llvm::ArrayRef<Term> Causes) override;
  Term resultOfLoop(const FinishedLoop &Run, const Carried &Item) override;

  // Launches.cpp
  Term launch(const clang::CallExpr *E) override;
  void readShape(Launch &Into, bool IsGrid, llvm::ArrayRef<Term> Extents,
                 const clang::Expr *Source);
  void readShapeAt(Launch &Into, bool IsGrid, Term Address,
                   const clang::Expr *Source);
  void readConfiguration(Launch &Into, const clang::Expr *Pointer);
  void readArgument(Launch &Into, int Position, clang::QualType Type,
                    Term Value, const clang::Expr *Source);
  Argument::Overlap overlapIn(const Object &Buffer);
  void addLaunch(const clang::FunctionDecl *Kernel, Launch Read);

  struct Copy {
    Term Buffer, Bytes, Condition;
    int64_t Row;
  };

  struct Naming {
    /// The call that gave the input.
    std::string Text;
    /// How many calls were open where a variable gave it its name.
    size_t Depth = SIZE_MAX;
  };

  HostTrace Trace;
  llvm::DenseMap<Term, Naming> Namings;
  /// By what a loop makes of an option: whether it is given, and its value.
  llvm::DenseMap<Term, std::pair<Term, Term>> Options;
  std::vector<Copy> Copies;
  /// By kernel, the address of its `MaxDynamicSharedMemorySize`.
  llvm::MapVector<const clang::Decl *, Term> SharedOptIns;
  /// The addresses of the global variables in use that may hold a pointer.
  llvm::SmallVector<Term, 4> GlobalHolders;
  /// The product of the lengths of the loops that are being unrolled.
  unsigned Unrolled = 1;
  /// The library function that is running launches nothing that it is given.
  bool OnlyInspects = false;
};

// The tables of library functions. Each gives null for a call that it does not
// know.
Term modelRuntimeCall(HostModel &M, const Call &C);
Term modelHostMemoryCall(HostModel &M, const Call &C);
Term modelInputCall(HostModel &M, const Call &C);
Term modelTorchCall(HostModel &M, const Call &C);
Term modelTensorTypeCall(HostModel &M, const Call &C);

/// The type of `argv`.
bool isWordList(clang::QualType Type);
/// Whether \p Definition takes one, and itself calls `atoi` or its like.
bool parsesOptions(const clang::FunctionDecl *Definition);
/// Rewrites \p Start with what is known there of how its inputs are related.
/// Its condition becomes false if they cannot meet it.
void relateInputs(HostModel &M, Launch &Start);

/// Sets RestIsComputed and IsPiece. \p Computed are the host's products,
/// quotients, remainders and masks.
void markCompanions(TermPool &Pool, llvm::MutableArrayRef<LaunchOf> Launches,
                    llvm::ArrayRef<Term> Computed);

} // namespace cuda_index

#endif
