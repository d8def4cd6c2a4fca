// What a warning says.

#ifndef CUDA_INDEX_SOURCE_ACCOUNT_H
#define CUDA_INDEX_SOURCE_ACCOUNT_H

#include "clang/Basic/SourceLocation.h"
#include <string>
#include <vector>

namespace cuda_index {

struct Note {
  clang::SourceLocation Loc;
  std::string Text;
};

struct Account {
  clang::SourceLocation Loc;
  std::string Message;
  std::vector<Note> Notes;
};

} // namespace cuda_index

#endif
