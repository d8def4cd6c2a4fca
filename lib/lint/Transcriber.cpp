#include "lint/Transcriber.h"
#include "engine/ErrorRecorder.h"
#include "extract/StandInNames.h"
#include "lint/CheckSelection.h"
#include "project/NvccDialect.h"
#include "project/Resources.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Tooling/Core/Diagnostic.h"

using namespace clang;

namespace cuda_index {

Transcriber::Transcriber(const Parse &Done, const FileContents &Replaced,
                         Report &Result)
    : Done(Done), Sources(Done.Compiler.getSourceManager()), Replaced(Replaced),
      Result(Result), Functions(Done.Compiler.getASTContext()) {}

void Transcriber::add(const tooling::Diagnostic &Said, bool IsError) {
  if (!StringRef(Said.DiagnosticName).starts_with(CheckPrefix))
    return Result.fail(Said.Message.Message);
  Diagnostic Copy{Said.DiagnosticName,
                  IsError,
                  copy(Said.Message),
                  {},
                  functionAround(Said.Message)};
  // How one of our own macros expands tells the reader nothing.
  static const std::string StandIns = bundledHeaders() + "/";
  for (const tooling::DiagnosticMessage &Note : Said.Notes)
    if (!StringRef(Note.FilePath).starts_with(StandIns))
      Copy.Notes.push_back(copy(Note));
  Result.Findings.push_back(std::move(Copy));
}

std::string
Transcriber::functionAround(const tooling::DiagnosticMessage &Part) {
  OptionalFileEntryRef File =
      Sources.getFileManager().getOptionalFileRef(Part.FilePath);
  FileID ID = File ? Sources.translateFile(*File) : FileID();
  if (ID.isInvalid())
    return "";
  const FunctionDecl *Function =
      Functions.around(Sources.getComposedLoc(ID, Part.FileOffset)).first;
  return Function ? Function->getNameAsString() : "";
}

/// Whether the error keeps text from being read, so that no count of the
/// kernels can be trusted.
static bool hidesText(unsigned Id) {
  return llvm::is_contained<unsigned>(
      {diag::err_unsupported_bom, diag::err_cannot_open_file,
       diag::err_file_too_large, diag::err_pp_include_too_deep,
       diag::err_unterminated_block_comment, diag::err_unterminated_raw_string,
       diag::err_conflict_marker},
      Id);
}

void Transcriber::addParse() {
  for (const StoredDiagnostic &Each : Done.Diagnostics) {
    if (Each.getLevel() < DiagnosticsEngine::Error)
      continue;
    if (hidesText(Each.getID()))
      Result.Problems.push_back(
          {"clang-diagnostic-error", true, copy(Each), {}});
    else if (Each.getID() == diag::err_pp_file_not_found)
      Result.MissingHeaders.insert(
          Each.getMessage().drop_front().rsplit('\'').first.str());
    else if (!isHarmlessError(Each.getID()) ||
             Each.getID() == diag::err_pp_hash_error)
      Result.Errors.push_back({"clang-diagnostic-error", true, copy(Each), {}});
  }
  for (const Guess &Each : Done.Guesses)
    Result.Guessed.insert(Each.Name);
  for (FileID File : projectFiles()) {
    FileEntryRef Entry = *Sources.getFileEntryRefForID(File);
    std::string Path = realName(Entry);
    SmallString<128> Spelled(Entry.getNameAsRequested());
    Sources.getFileManager().makeAbsolutePath(Spelled);
    if (Spelled != Path)
      Result.Linked[Spelled.str().str()] = Path;
    if (!Done.isAppended(Sources.getLocForStartOfFile(File)))
      Result.Covered.insert(Path);
    Result.Parsed.insert(std::move(Path));
  }
}

std::vector<FileID> Transcriber::projectFiles() const {
  std::vector<FileID> Files;
  for (unsigned I = 0; I < Sources.local_sloc_entry_size(); ++I) {
    const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(I);
    if (Entry.isFile() &&
        !SrcMgr::isSystem(Entry.getFile().getFileCharacteristic()) &&
        Entry.getFile().getContentCache().OrigEntry)
      Files.push_back(Sources.getFileID(
          SourceLocation::getFromRawEncoding(Entry.getOffset())));
  }
  return Files;
}

KernelPlace Transcriber::placeOf(SourceLocation Loc, StringRef Name) {
  auto [File, Offset] = Sources.getDecomposedLoc(Sources.getFileLoc(Loc));
  std::string Path = keep(Sources.getFileEntryRefForID(File));
  // What is appended to the main file is in no file.
  if (!Path.empty())
    Offset = std::min<size_t>(Offset, Result.Sources[Path].size());
  return {Path, Offset, Name.str()};
}

Message Transcriber::copy(const StoredDiagnostic &From) {
  KernelPlace Place = From.getLocation().isValid()
                          ? placeOf(From.getLocation(), "")
                          : KernelPlace();
  return {Place.Path, Place.Offset, withoutStandIns(From.getMessage()), {}};
}

Message Transcriber::copy(const tooling::DiagnosticMessage &From) {
  auto Keep = [&](StringRef Name) {
    return keep(Sources.getFileManager().getOptionalFileRef(Name));
  };
  Message Copy{Keep(From.FilePath), From.FileOffset, From.Message, {}};
  for (const auto &File : From.Fix)
    for (const tooling::Replacement &Change : File.second)
      Copy.Fix.push_back({Keep(Change.getFilePath()), Change.getOffset(),
                          Change.getLength(),
                          Change.getReplacementText().str()});
  if (llvm::any_of(Copy.Fix, [](const Edit &E) { return E.Path.empty(); }))
    Copy.Fix.clear();
  llvm::sort(Copy.Fix);
  return Copy;
}

/// Returns the file's real path, or nothing for a buffer that is no file.
std::string Transcriber::keep(OptionalFileEntryRef File) {
  auto Buffer =
      File ? Sources.getMemoryBufferForFileOrNone(*File) : std::nullopt;
  if (!Buffer)
    return "";
  auto [Kept, IsNew] = Result.Sources.try_emplace(realName(*File));
  if (!IsNew)
    return Kept->first;
  StringRef Parsed = Buffer->getBuffer();
  if (Sources.getFileEntryRefForID(Sources.getMainFileID()) == *File &&
      Done.AppendedAt != NothingAppended)
    Parsed = Parsed.take_front(Done.AppendedAt - AppendedSeparator.size());
  Kept->second = Parsed;
  // Clang may have read a respelt copy. If the file has changed since, the copy
  // stays, and no fix will be written.
  if (Sources.isFileOverridden(*File))
    if (std::optional<std::string> Text = currentText(Kept->first, Replaced);
        Text && respellForClang(*Text) == Parsed)
      Kept->second = std::move(*Text);
  return Kept->first;
}

std::string Transcriber::realName(FileEntryRef File) {
  return Sources.getFileManager().getCanonicalName(File).str();
}

} // namespace cuda_index
