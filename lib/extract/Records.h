// The lists that a run adds to, so that all can be cut back when a piece of
// code is run again or abandoned.

#ifndef CUDA_INDEX_EXTRACT_RECORDS_H
#define CUDA_INDEX_EXTRACT_RECORDS_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <functional>

namespace cuda_index {

class Records {
public:
  using Sizes = llvm::SmallVector<size_t, 8>;

  template <class... List> void track(List &...Each) {
    (Lists.push_back({[&Each] { return Each.size(); },
                      [&Each](size_t Size) {
                        assert(Size <= Each.size() && "lists only grow");
                        while (Each.size() > Size)
                          Each.pop_back();
                      }}),
     ...);
  }

  Sizes sizes() const {
    Sizes Now;
    for (const Tracked &List : Lists)
      Now.push_back(List.Size());
    return Now;
  }

  void cutBackTo(const Sizes &Earlier) {
    for (auto [List, Size] : llvm::zip_equal(Lists, Earlier))
      List.Truncate(Size);
  }

private:
  struct Tracked {
    std::function<size_t()> Size;
    std::function<void(size_t)> Truncate;
  };
  llvm::SmallVector<Tracked, 8> Lists;
};

} // namespace cuda_index

#endif
