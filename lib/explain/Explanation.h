// What `cuda-index explain` says about a store, as plain data.

#ifndef CUDA_INDEX_EXPLAIN_EXPLANATION_H
#define CUDA_INDEX_EXPLAIN_EXPLANATION_H

#include "analysis/Fault.h"
#include "engine/Scenario.h"
#include "extract/Extractor.h"

namespace cuda_index {

/// Which threads write each of an array's first elements.
struct Picture {
  static constexpr size_t MaxElements = 32;
  /// Such as "grid (2) and block (4), for n = 8".
  std::string Launch;
  /// It is a smaller launch that fails, or holds, in the same way.
  bool IsReduced = false;
  int64_t FirstElement = 0;
  /// Labels such as "1:3", for thread 3 of block 1. A gap has none.
  std::vector<std::vector<std::string>> Writers;
};

struct Explanation {
  /// "file:line:column"
  std::string Place;
  std::string Kernel, Array, Formula, Guard, Launch;
  Grade Result = Grade::Proved;
  /// The witness, the needs, or why there is no answer.
  std::string Reason;
  /// In elements; empty if not known.
  std::string Range, Coverage;
  std::optional<Picture> Drawing;

  struct Judgement {
    Grade Result;
    std::string Reason;
  };
  /// Whether another thread may read the element meanwhile; nothing if the
  /// kernel never reads the array.
  std::optional<Judgement> Races;
  /// The other three properties.
  Judgement InBounds{}, Covered{}, NoWrap{};
  /// Whether all threads reach the kernel's barriers; empty if it has none.
  std::string Barriers;
};

struct ShownPlace {
  std::string File;
  unsigned Line = 0, Column = 0;
  /// It is in the file, or the notebook's cell, that is asked about.
  bool IsAsked = false;
};

struct Inquiry {
  /// Of a store, or else of the kernel to explain; 0 for all.
  unsigned Line = 0;
  /// Its launch number is ignored.
  Scenario Overrides;
  /// The real path of the file that Line is in.
  std::string File;
  /// Set if a program inside File is parsed: where each offset is written.
  std::function<ShownPlace(unsigned)> OriginOf;
};

/// Each store to global or shared memory, under each different launch.
llvm::Expected<std::vector<Explanation>> explain(Extractor &Source,
                                                 const Inquiry &Asked);

} // namespace cuda_index

#endif
