// The analysis of each kernel as it is written.

#ifndef CUDA_INDEX_POLICY_ANALYSISCACHE_H
#define CUDA_INDEX_POLICY_ANALYSISCACHE_H

#include "extract/Extractor.h"
#include "properties/Analyze.h"
#include <map>

namespace cuda_index {

struct Family;

class AnalysisCache {
public:
  AnalysisCache(Extractor &Source, const AnalysisOptions &Options);

  /// Null if other instantiations of its template have spent their budget.
  const Analysis *of(const clang::FunctionDecl *Function);

  /// The instantiations that share a budget with \p Function, and itself.
  llvm::ArrayRef<const clang::FunctionDecl *>
  familyOf(const clang::FunctionDecl *Function) const {
    return Families.at(Function->getLocation());
  }

  /// The kernels that get the host's \p Buffer, each with that launch.
  using User = std::pair<const clang::FunctionDecl *, const Launch *>;
  llvm::ArrayRef<User> usersOf(Term Buffer);

  Extractor &Source;
  const AnalysisOptions &Options;

private:
  std::unique_ptr<Analysis> run(const clang::FunctionDecl *Function,
                                Family &Siblings);

  llvm::DenseMap<const clang::FunctionDecl *, std::unique_ptr<Analysis>> Known;
  /// By where the kernel or its template is written.
  std::map<clang::SourceLocation, std::vector<const clang::FunctionDecl *>>
      Families;
  llvm::DenseMap<Term, std::vector<User>> Users;
};

} // namespace cuda_index

#endif
