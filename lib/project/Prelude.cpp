#include "project/Prelude.h"
#include "project/FileReads.h"
#include "project/Frontend.h"
#include "project/ParseAction.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace clang;
namespace path = llvm::sys::path;

namespace cuda_index {
namespace {

using llvm::sys::TimePoint;

class LookupRecorder : public PPCallbacks {
public:
  explicit LookupRecorder(llvm::StringSet<> &Names) : Names(Names) {}

  void InclusionDirective(SourceLocation, const Token &, StringRef Name, bool,
                          CharSourceRange, OptionalFileEntryRef, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    Names.insert(Name);
  }
  void HasInclude(SourceLocation, StringRef Name, bool, OptionalFileEntryRef,
                  SrcMgr::CharacteristicKind) override {
    Names.insert(Name);
  }

private:
  llvm::StringSet<> &Names;
};

class BuildAction : public GeneratePCHAction {
public:
  explicit BuildAction(Prelude &Result) : Result(Result) {}

  /// The files read, and the folders where a new header would be found first.
  llvm::StringSet<> Inputs;
  bool HasErrors = false;

private:
  bool BeginInvocation(CompilerInstance &Compiler) override {
    return Parse.BeginInvocation(Compiler);
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef File) override {
    std::vector<std::unique_ptr<ASTConsumer>> Consumers;
    Consumers.push_back(Parse.CreateASTConsumer(Compiler, File));
    Consumers.push_back(GeneratePCHAction::CreateASTConsumer(Compiler, File));
    if (!Consumers.back())
      return nullptr;
    Preprocessor &PP = Compiler.getPreprocessor();
    PP.addPPCallbacks(std::make_unique<LookupRecorder>(Result.Lookups));
    Result.Macros.watch(PP, [&Sources = PP.getSourceManager()](auto Loc) {
      while (Loc.isValid() && !Sources.isWrittenInMainFile(Loc))
        Loc = Sources.getIncludeLoc(Sources.getFileID(Loc));
      return Loc.isValid();
    });
    return std::make_unique<MultiplexConsumer>(std::move(Consumers));
  }

  void finish(CompilerInstance &Compiler) {
    dropFinalChecks(Compiler);
    HasErrors = Compiler.getDiagnostics().hasErrorOccurred();
    Result.Macros.sort();
    for (const auto &Entry : Compiler.getPreprocessor().getIdentifierTable())
      Result.Identifiers.push_back(llvm::xxh3_64bits(Entry.getKey()));
    llvm::sort(Result.Identifiers);

    const SourceManager &Sources = Compiler.getSourceManager();
    for (auto File = Sources.fileinfo_begin(); File != Sources.fileinfo_end();
         ++File)
      Inputs.insert(File->first.getName());
    for (const auto &Search : Compiler.getHeaderSearchOpts().UserEntries)
      for (StringRef Name : Result.Lookups.keys()) {
        SmallString<128> Path(Search.Path);
        path::append(Path, Name);
        // Creating a missing folder changes its own stamp.
        Inputs.insert(path::parent_path(Path));
      }
  }

  Prelude &Result;
  std::function<void(CompilerInstance &)> Finish =
      [this](CompilerInstance &Compiler) { finish(Compiler); };
  ParseAction Parse{Finish};
};

} // namespace

bool Prelude::isCurrent() const {
  return Stamps.count(Path) && llvm::all_of(Stamps, [](const auto &Entry) {
           return stampOf(changeTime(Entry.first)) == Entry.second;
         });
}

bool Prelude::mayMention(StringRef Name) const {
  return llvm::binary_search(Identifiers, llvm::xxh3_64bits(Name));
}

void startFrom(const Prelude &Base, CompilerInvocation &Invocation) {
  assert(Base.Compiles);
  PreprocessorOptions &Options = Invocation.getPreprocessorOpts();
  Options.ImplicitPCHInclude = Base.Path;
  // isCurrent() is stricter about files, and allows other flags.
  Options.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
}

std::optional<Prelude> buildPrelude(const CompilerInvocation &Invocation,
                                    StringRef MainText, const Prelude *Base,
                                    const std::string &Path) {
  auto Build = std::make_shared<CompilerInvocation>(Invocation);
  Build->getFrontendOpts().OutputFile = Path;
  Build->getLangOpts().PCHInstantiateTemplates = true;
  Build->getPreprocessorOpts().addRemappedFile(
      Build->getFrontendOpts().Inputs.front().getFile(),
      llvm::MemoryBuffer::getMemBuffer(MainText).release());

  TimePoint<> Start = std::chrono::system_clock::now();
  Prelude Result;
  Result.Path = Path;
  if (Base) {
    startFrom(*Base, *Build);
    Result.Macros = Base->Macros;
    Result.Stamps[Base->Path] = Base->Stamps.at(Base->Path);
  }
  // Its stamps stand for these.
  const FileReads Dropped;
  BuildAction Action(Result);
  IgnoringDiagConsumer Silence;
  Result.Compiles = execute(std::move(Build), "/", Action, Silence);
  if (!Result.Compiles && !Action.HasErrors)
    return std::nullopt;
  for (StringRef Input : Action.Inputs.keys()) {
    TimePoint<> Changed = changeTime(Input.str());
    // What changed during the build may or may not be in it.
    Result.Stamps[Input.str()] = Changed < Start ? stampOf(Changed) : "unsure";
  }
  Result.Stamps[Path] = stampOf(changeTime(Path));
  return Result;
}

} // namespace cuda_index
