#include "clang-tidy/ClangTidyModule.h"
#include "tidy/IndexCheck.h"
#if LLVM_VERSION_MAJOR < 22
#include "clang-tidy/ClangTidyModuleRegistry.h"
#endif

using namespace clang::tidy;

namespace cuda_index {

namespace {

class Module : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    for (const CheckInfo &Check : Checks)
      Factories.registerCheck<IndexCheck>(Check.Name);
  }
};

} // namespace

static const ClangTidyModuleRegistry::Add<Module>
    Registration("cuda-index-module",
                 "Finds faulty index formulas in CUDA kernels.");

} // namespace cuda_index
