// Writes down what host code does with its buffers, while it runs.

#ifndef CUDA_INDEX_EXTRACT_HOST_BUFFERRECORDER_H
#define CUDA_INDEX_EXTRACT_HOST_BUFFERRECORDER_H

#include "extract/Call.h"
#include "extract/HostBuffers.h"
#include "extract/Memory.h"
#include "extract/Records.h"
#include "index/Rewriter.h"

namespace cuda_index {

class HostModel;

class BufferRecorder {
public:
  BufferRecorder(HostModel &M, Records &Recorded);

  void begin(const clang::FunctionDecl *Root) { History.Root = Root; }
  /// \p Resolve puts closed forms in for the variables of loops.
  HostBuffers finish(Rewriter &Resolve);

  /// \p Size is the argument that gave the object's Bytes, if one did.
  void allocate(const Object &Made, MemoryKind Kind, const clang::Expr *Where,
                const clang::Expr *Size);
  /// The same for the elements of an array or a vector.
  void allocateElements(const Object &Made, MemoryKind Kind,
                        const clang::Expr *Where);
  /// The device may use the host memory at \p Pointer.
  void registerWithDevice(Term Pointer);

  /// \p C takes a destination, a source and a size.
  void copy(const Call &C, MemoryKind To, MemoryKind From);
  /// \p C takes a destination, a value and a size.
  void set(const Call &C);
  void pass(const Call &C, unsigned Index, MemoryKind Expects);
  void access(const Target &Place, const clang::Expr *Where, bool IsStore);

  /// Each argument of a launch is passed before the launch is added.
  void passToKernel(const Launch &Start, const Argument &Passed,
                    const clang::Expr *Source);
  void addLaunch(const clang::FunctionDecl *Kernel, const Launch &Start);

  /// \p Owner, and all that it points to, is handed to other code.
  void escape(const Object &Owner);
  void escape(Term Pointer);
  /// The run has stopped before its end.
  void escapeAll() { History.Uses.emplace_back(); }
  /// What has just escaped went to a library, which registers nothing unasked.
  void endLibraryCall() { JustEscaped.clear(); }
  /// It went to code of the project's. \p Callee is null if it is not known.
  void endUnfollowedCall(const clang::FunctionDecl *Callee,
                         llvm::ArrayRef<Term> Globals);

  /// While this is set, what escapes is only copied from or to.
  bool IsCopying = false;

private:
  int indexOf(const Object &Owner);
  int addBuffer(const Object &Owner, MemoryKind Kind, SiteId Site,
                ByteCount Length);
  int addVariable(const Object &Owner, const clang::VarDecl *Variable);
  ByteCount countOf(Term Bytes, const clang::Expr *Source);
  int64_t elementBytesOf(const Call &C, unsigned Index);
  BufferUse transfer(const Call &C, BufferUse::Action Kind, MemoryKind Expects);
  void add(BufferUse Use);
  void addThrough(Term Pointer, const BufferUse &Use);
  void addAt(const Target &Place, BufferUse Use);
  llvm::SmallVector<const Object *, 8> reachedFrom(const Object &Owner);
  void escapeContents(const Object &Owner);

  HostModel &M;
  HostBuffers History;
  llvm::DenseMap<const Object *, int> Indices;
  llvm::SmallVector<const Object *, 8> JustEscaped;
  /// Host memory that may have been registered.
  llvm::DenseSet<const Object *> Registered;
  /// Other code may have changed the global pointers that led to these.
  llvm::DenseSet<const Object *> Replaceable;
};

} // namespace cuda_index

#endif
