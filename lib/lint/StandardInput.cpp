#include "lint/StandardInput.h"
#include "project/SourceTree.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace cuda_index {

Expected<std::unique_ptr<StandardInput>> StandardInput::read() {
  auto Bytes = MemoryBuffer::getSTDIN();
  if (!Bytes)
    return createFileError(ShownName, Bytes.getError());
  // A generator that failed must not pass as clean.
  if ((*Bytes)->getBuffer().trim().empty())
    return createStringError("standard input is empty");
  SmallString<128> Folder;
  if (auto Code = sys::fs::createUniqueDirectory("cuda-index", Folder))
    return createStringError("cannot make a temporary folder: " +
                             Code.message());
  auto Result = std::make_unique<StandardInput>();
  if (Error Failure = realPath(Folder).moveInto(Result->Folder))
    return Failure;
  Result->Path = Result->Folder + "/" + FileName.str();
  if (Error Failure = writeToOutput(Result->Path, [&](raw_ostream &Out) {
        Out << (*Bytes)->getBuffer();
        return Error::success();
      }))
    return Failure;
  return Result;
}

StandardInput::~StandardInput() {
  std::ignore = sys::fs::remove(Path);
  std::ignore = sys::fs::remove(Folder);
}

Error StandardInput::print(raw_ostream &Out) const {
  auto Bytes = MemoryBuffer::getFile(Path);
  if (!Bytes)
    return createFileError(Path, Bytes.getError());
  Out << (*Bytes)->getBuffer();
  return Error::success();
}

} // namespace cuda_index
