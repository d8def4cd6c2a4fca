// Summaries of the kernels of a translation unit, and of their launches.

#ifndef CUDA_INDEX_EXTRACT_EXTRACTOR_H
#define CUDA_INDEX_EXTRACT_EXTRACTOR_H

#include "extract/Functions.h"
#include "extract/HostBuffers.h"
#include "extract/Patch.h"
#include "extract/Sites.h"
#include "extract/SuppliedShapes.h"
#include <deque>
#include <memory>

namespace cuda_index {

struct Unit;

/// A launch, and the run of a host function that it was found in.
struct FoundLaunch {
  Launch Summary;
  /// Null for a launch that the user supplied.
  const clang::FunctionDecl *Root;
  unsigned Position;
  /// The size of the elements in the case of a dispatch that makes it, or 0.
  int64_t DispatchedBytes = 0;
};

class Extractor {
public:
  Extractor(clang::ASTContext &Context,
            llvm::ArrayRef<const clang::FunctionDecl *> Definitions);
  ~Extractor();

  clang::ASTContext &context() const;
  TermPool &pool() const;
  const Sites &sites() const;
  const Functions &index() const;

  /// Leaves out an instantiation that its launchers rule out, such as the
  /// `float` case of a dispatch after a check for half.
  llvm::ArrayRef<const clang::FunctionDecl *> kernels() const;
  const Kernel &summaryOf(const clang::FunctionDecl *Function);
  /// The kernel and the functions that it calls.
  llvm::ArrayRef<const clang::FunctionDecl *>
  functionsOf(const clang::FunctionDecl *Function);
  llvm::ArrayRef<FoundLaunch> launchesOf(const clang::FunctionDecl *Function);
  /// As in Kernel, without reading the kernel.
  std::vector<const Launch *>
  unseenLaunchesOf(const clang::FunctionDecl *Function) const {
    return Unseen.lookup(Function);
  }
  /// What each run of host code states about its buffers.
  llvm::ArrayRef<HostBuffers> hostBuffers();
  /// The device variable that a Slot's negative \p Parameter stands for.
  const clang::VarDecl *variableOf(int Parameter) const;
  SuppliedShapes &shapes();
  /// Runs the host code again, after a change to the shapes. A kernel that it
  /// no longer reaches keeps its launches, under a false condition.
  void findLaunchesAgain();
  /// No patch to the host code changes these.
  void replaceLaunches(const clang::FunctionDecl *Function,
                       llvm::ArrayRef<Launch> Supplied);

  /// Nothing if the patch would not compile there.
  std::optional<Kernel> patched(const clang::FunctionDecl *Function,
                                const Patch &Edits);
  std::optional<std::vector<Launch>> patched(llvm::ArrayRef<FoundLaunch> Before,
                                             const Patch &Edits);

private:
  struct ReadKernel {
    Kernel Summary;
    std::vector<const clang::FunctionDecl *> Entered;
  };

  void findLaunches();
  void dropInstantiations(
      const llvm::DenseSet<const clang::FunctionDecl *> &RuledOut);
  void coverUnfollowed(llvm::SetVector<const clang::FunctionDecl *> Pending);
  const ReadKernel &read(const clang::FunctionDecl *Function);

  std::unique_ptr<Unit> Shared;
  llvm::DenseMap<const clang::FunctionDecl *, std::unique_ptr<ReadKernel>>
      Summaries;
  llvm::DenseMap<const clang::FunctionDecl *, std::vector<FoundLaunch>>
      Launches;
  /// For Kernel::UnseenLaunches, which point into Covers.
  llvm::DenseMap<const clang::FunctionDecl *, std::vector<const Launch *>>
      Unseen;
  std::deque<Launch> Covers;
  std::vector<const clang::FunctionDecl *> Kernels;
  std::vector<HostBuffers> Buffers;
  /// The functions that the runs behind Buffers have entered.
  llvm::DenseSet<const clang::FunctionDecl *> RunOnHost;
  bool HasAllBuffers = false;
};

} // namespace cuda_index

#endif
