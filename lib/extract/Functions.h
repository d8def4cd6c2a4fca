// The project's functions: which are kernels, and which lead to launches.

#ifndef CUDA_INDEX_EXTRACT_FUNCTIONS_H
#define CUDA_INDEX_EXTRACT_FUNCTIONS_H

#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include <vector>

namespace cuda_index {

/// Whether \p Function only asks about or configures a kernel that it is given.
bool onlyInspectsKernel(const clang::FunctionDecl *Function);

/// Which arguments of a function such as `cudaFuncSetAttribute` are the kernel
/// and the attribute. The value follows the attribute.
struct AttributeSetter {
  unsigned Kernel, Attribute;
};
/// Null for any other call.
const AttributeSetter *attributeSetterOf(const clang::CallExpr *Call);

class Functions {
public:
  struct Facts {
    llvm::SmallVector<const clang::CallExpr *, 1> Launches;
    llvm::SmallVector<const clang::FunctionDecl *, 2> Users, Uses;
    unsigned Size = 0;
    bool HasLoop = false, CallsIndirectly = false, Allocates = false;
    bool LeadsToLaunch = false;
    /// The functions that it names without calling, launching or configuring
    /// them.
    llvm::SmallVector<const clang::FunctionDecl *, 0> Pointed;
  };

  /// Follows what \p Definitions refer to, so it also finds functions in a
  /// precompiled preamble.
  explicit Functions(llvm::ArrayRef<const clang::FunctionDecl *> Definitions);

  llvm::ArrayRef<const clang::FunctionDecl *> kernels() const {
    return Kernels;
  }
  /// Host functions that lead to a launch, users before what they use.
  llvm::ArrayRef<const clang::FunctionDecl *> launchers() const {
    return Launchers;
  }
  /// Null for a function that is neither listed nor used by host code.
  const Facts *factsOf(const clang::FunctionDecl *Definition) const;
  bool leadsToLaunch(const clang::FunctionDecl *Definition) const {
    const Facts *Known = factsOf(Definition);
    return Known && Known->LeadsToLaunch;
  }
  /// The functions that a pointer may lead to.
  llvm::ArrayRef<const clang::FunctionDecl *> pointedTo() const {
    return PointedTo.getArrayRef();
  }
  /// Whether running \p E may launch a kernel.
  bool mayLaunch(const clang::Expr *E) const;
  /// Whether nothing can have changed \p Global since it was initialised.
  bool keepsInitialValue(const clang::VarDecl *Global) const;
  /// Whether only constructors and destructors here may change \p Field.
  bool keepsInitialValue(const clang::FieldDecl *Field) const {
    return !Reassigned.contains(Field);
  }
  /// The calls that may set an attribute of \p Kernel.
  llvm::SmallVector<const clang::CallExpr *, 2>
  settingsOf(const clang::FunctionDecl *Kernel) const;
  /// The host functions that themselves allocate, copy or set device memory.
  llvm::ArrayRef<const clang::FunctionDecl *> memoryUsers() const {
    return MemoryUsers;
  }

private:
  void scan(const clang::FunctionDecl *Function);
  void noteUse(const clang::Decl *Used, const clang::FunctionDecl *User);
  void scanInitializer(const clang::Decl *Used);
  void noteAttributes(const clang::CallExpr *Call);
  void orderLaunchers();

  llvm::MapVector<const clang::FunctionDecl *, Facts> All;
  std::vector<const clang::FunctionDecl *> Kernels, Launchers, MemoryUsers;
  llvm::DenseSet<const clang::VarDecl *> Exposed, Scanned;
  llvm::SetVector<const clang::FunctionDecl *> PointedTo;
  llvm::DenseSet<const clang::FieldDecl *> Reassigned;
  /// By kernel; null stands for all.
  llvm::DenseMap<const clang::Decl *,
                 llvm::SmallVector<const clang::CallExpr *, 2>>
      Settings;
  bool HasMain = false;
};

} // namespace cuda_index

#endif
