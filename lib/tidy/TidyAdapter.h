// Passes clang-tidy's options to the engine, and findings to clang-tidy.

#ifndef CUDA_INDEX_TIDY_TIDYADAPTER_H
#define CUDA_INDEX_TIDY_TIDYADAPTER_H

#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "engine/Finding.h"

namespace cuda_index {

/// For the file that \p Tidy is at.
AnalysisOptions optionsOf(clang::tidy::ClangTidyContext &Tidy);
/// Lists the options of the check \p Kind, for `--dump-config`.
void storeOptionsOf(FaultKind Kind, const AnalysisOptions &Options,
                    clang::tidy::ClangTidyOptions::OptionMap &Stored);

void report(clang::tidy::ClangTidyContext &Tidy,
            llvm::ArrayRef<Finding> Findings);

} // namespace cuda_index

#endif
