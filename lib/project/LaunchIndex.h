// Finds, by names in the text, the files that launch another file's kernels.

#ifndef CUDA_INDEX_PROJECT_LAUNCHINDEX_H
#define CUDA_INDEX_PROJECT_LAUNCHINDEX_H

#include "project/Outline.h"
#include "project/Project.h"
#include "project/WordIndex.h"

namespace cuda_index {

/// What the rest of the project has to do with one translation unit.
struct Neighbours {
  /// The source files that launch its kernels and, if they are few and small,
  /// all that call its launchers.
  std::vector<std::string> Launchers, Callers;
  /// The other files that name each of its kernels, by the kernel's name. A
  /// kernel with no entry was not searched for.
  std::map<std::string, std::set<std::string>> Users;

  /// What to parse after it.
  std::vector<std::string> appended() const {
    std::vector<std::string> Files = Launchers;
    llvm::append_range(Files, Callers);
    return Files;
  }
};

/// It is built anew by each run, with one pass over the text of the project,
/// and only if some file asks for it. A name only suggests a file: whether it
/// means the same function there is for Clang to say.
class LaunchIndex {
public:
  /// Searches the projects of \p Subjects, and \p Subjects themselves.
  LaunchIndex(const Project &Owner, std::set<std::string> Subjects)
      : Owner(&Owner), Subjects(std::move(Subjects)) {}

  /// One parse takes only so many files, so there may be several. Each
  /// launching file is in one of them.
  std::vector<Neighbours> neighboursOf(const std::string &File);

  /// The source files whose kernels \p File may launch, or have launched.
  std::set<std::string> definersFor(const std::string &File);

  /// The names that the text of \p File leads to in any branch of any `#if`,
  /// through the macros and functions of its headers. A class leads to its
  /// methods only if \p EntersClasses.
  llvm::StringSet<> namesReachedFrom(const std::string &File,
                                     bool EntersClasses);

  /// Empty for a file that cannot be read.
  const Outline &outlineOf(const std::string &File);

private:
  using Files = std::set<std::string>;

  void build();
  const Files &mentionsOf(llvm::StringRef Name);
  /// The names of its kernels, of its launchers and of the launchers' classes.
  const llvm::StringSet<> &handlesIn(const std::string &File);
  const Files &definersOf(llvm::StringRef Name);
  bool hasKernels(const std::string &File);
  bool declares(const std::string &User, llvm::StringRef Name);
  bool sharesClass(const std::string &User, const std::string &File,
                   llvm::StringRef Class);
  bool standsAlone(const std::string &File);
  /// \p File and the headers that it includes.
  std::vector<std::string> unitOf(const std::string &File) const;
  bool isMeantBy(const std::string &User, llvm::StringRef Name,
                 const std::string &Definer);
  Files usersOf(const Outline::Function &Kernel, const std::string &Definer);
  Files callersOf(const std::string &File);
  std::vector<std::string> callersToAppend(const std::string &File,
                                           const Files &Launching);
  uint64_t costOf(const Files &Added, const std::string &File) const;

  const Project *Owner;
  Files Subjects;
  bool IsBuilt = false;
  std::map<std::string, Outline> Outlines;
  llvm::StringMap<bool> HasKernels;
  WordIndex Words;
  llvm::StringMap<llvm::StringSet<>> Handles;
  llvm::StringMap<Files> Definers, Mentions;
  /// The source files that have each handle. Built when first needed.
  std::optional<llvm::StringMap<Files>> Holders;
};

} // namespace cuda_index

#endif
