// Where the files that the tools read at run time are installed.

#ifndef CUDA_INDEX_PROJECT_RESOURCES_H
#define CUDA_INDEX_PROJECT_RESOURCES_H

#include <string>
#include <vector>

namespace cuda_index {

/// The name under which Clang's driver finds its own headers. It is never run.
std::string clangPath();

/// The folder of Clang's own headers and libraries.
std::string clangResourceDirectory();

/// The installed copy of lib/project/include, found from the running program.
std::string bundledHeaders();

/// The installed copy of lib/embedded/python.
std::string pythonReader();

/// The installed copy of docs/checks.
std::string checkPages();

/// On a machine with no C++ compiler, the flags that select the C and C++
/// headers of a self-contained installation. Otherwise none.
std::vector<std::string> standardLibraryFlags();

} // namespace cuda_index

#endif
