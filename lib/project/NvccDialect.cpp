#include "project/NvccDialect.h"
#include "project/Outline.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace clang;

namespace cuda_index {

// Its users pull this file, and so the plugin, out of the library.
const llvm::StringLiteral DialectHeader = "cuda_index_nvcc.h";

namespace {

/// nvcc lets inline PTX say `%smid` for `%%smid`, and omit the comma between
/// operands. Changing tokens leaves the file's text and offsets as they are.
class InlinePtxMender {
public:
  explicit InlinePtxMender(Preprocessor &PP) : PP(PP) {}

  void operator()(const Token &Seen) {
    // The watcher gets the very token that the parser is about to read.
    auto &Next = const_cast<Token &>(Seen);
    if (Next.is(tok::kw_asm)) {
      Where = Part::Template;
      HasOperands = false;
    } else if (Next.is(tok::semi)) {
      Where = Part::Outside;
    } else if (Where == Part::Template &&
               Next.isOneOf(tok::colon, tok::coloncolon)) {
      Where = Part::Operands;
    } else if (Where == Part::Template && Next.is(tok::string_literal)) {
      escapeRegisters(Next);
    } else if (Where == Part::Operands && AfterParenthesis &&
               Next.is(tok::string_literal)) {
      PP.EnterToken(Next, /*IsReinject=*/true);
      SourceLocation Loc = Next.getLocation();
      Next.startToken();
      Next.setKind(tok::comma);
      Next.setLocation(Loc);
    } else if (Where == Part::Operands && Next.is(tok::string_literal)) {
      renameAmdRegisters(Next);
    }
    AfterParenthesis = Next.is(tok::r_paren);
  }

private:
  enum class Part : uint8_t { Outside, Template, Operands };

  /// HIP's vector, scalar and accumulator registers.
  void renameAmdRegisters(Token &Literal) {
    std::string Text = PP.getSpelling(Literal);
    if (!llvm::is_contained({"v", "s", "a"}, StringRef(Text).trim("\"=+&")))
      return;
    Text[Text.find_first_of("vsa")] = 'r';
    Literal.clearFlag(Token::NeedsCleaning);
    PP.CreateString(Text, Literal, Literal.getLocation(),
                    Literal.getLocation());
  }

  void escapeRegisters(Token &Literal) {
    std::string Text = PP.getSpelling(Literal);
    std::vector<size_t> Bare;
    for (size_t At = Text.find('%'); At != std::string::npos;
         At = Text.find('%', At + 2)) {
      StringRef Name = StringRef(Text).substr(At + 1, 2);
      HasOperands |= isDigit(Name.front());
      if (isLetter(Name.front()) && !isDigit(Name.back()))
        Bare.push_back(At);
    }
    // Without operands, `%` is plain text to Clang too.
    if (!HasOperands || Bare.empty())
      return;
    for (size_t At : llvm::reverse(Bare))
      Text.insert(At, "%");
    Literal.clearFlag(Token::NeedsCleaning);
    PP.CreateString(Text, Literal, Literal.getLocation(),
                    Literal.getLocation());
  }

  Preprocessor &PP;
  Part Where = Part::Outside;
  bool HasOperands = false, AfterParenthesis = false;
};

/// `__shared__ cuda::barrier` is the documented use, but its destructor is not
/// empty. nvcc skips the destructor; Clang does if it is trivial.
class BarrierMender : public ASTConsumer {
  void HandleTagDeclDefinition(TagDecl *Tag) override {
    auto *Class = dyn_cast<CXXRecordDecl>(Tag);
    if (!Class || !Class->getIdentifier() || Class->getName() != "barrier" ||
        !StringRef(Class->getQualifiedNameAsString()).starts_with("cuda::"))
      return;
    if (CXXDestructorDecl *Destructor = Class->getDestructor())
      Destructor->setTrivial(true);
  }
};

/// Respells each of the project's files before it is first read.
class Respeller : public PPCallbacks {
public:
  explicit Respeller(SourceManager &Sources) : Sources(Sources) {
    respell(Sources.getFileEntryRefForID(Sources.getMainFileID()));
  }

  void InclusionDirective(SourceLocation, const Token &, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind Kind) override {
    if (!SrcMgr::isSystem(Kind))
      respell(File);
  }

private:
  void respell(OptionalFileEntryRef File) {
    if (!File || !Seen.insert(&File->getFileEntry()).second)
      return;
    if (auto Buffer = Sources.getMemoryBufferForFileOrNone(*File))
      if (auto Text = respellForClang(Buffer->getBuffer()))
        Sources.overrideFileContents(
            *File,
            llvm::MemoryBuffer::getMemBufferCopy(*Text, File->getName()));
  }

  SourceManager &Sources;
  llvm::DenseSet<const FileEntry *> Seen;
};

class DialectPlugin : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &) override {
    return Compiler.getLangOpts().CUDA &&
           llvm::is_contained(
               Compiler.getPreprocessor().getPreprocessorOpts().Includes,
               DialectHeader);
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Preprocessor &PP = Compiler.getPreprocessor();
    PP.setTokenWatcher(InlinePtxMender(PP));
    PP.addPPCallbacks(std::make_unique<Respeller>(PP.getSourceManager()));
    return std::make_unique<BarrierMender>();
  }
};

const FrontendPluginRegistry::Add<DialectPlugin>
    Registration("cuda-index-nvcc", "Accepts nvcc's dialect");

/// Whether two of \p Text's `<` have only spaces between them.
bool hasSpacedBrackets(StringRef Text) {
  for (StringRef Rest = Text.split('<').second; !Rest.empty();
       Rest = Rest.split('<').second)
    if (isWhitespace(Rest.front()) && Rest.ltrim().starts_with("<"))
      return true;
  return false;
}

/// The offset of each `__device__` that stands beside `__shared__`.
std::vector<size_t> deviceBesideShared(StringRef Text) {
  constexpr StringRef Device = "__device__", Shared = "__shared__";
  std::vector<size_t> Offsets;
  for (size_t At = Text.find(Shared); At != StringRef::npos;
       At = Text.find(Shared, At + 1)) {
    StringRef Before = Text.take_front(At).rtrim(" \t");
    StringRef After = Text.substr(At + Shared.size()).ltrim(" \t");
    if (Before.consume_back(Device) && !Before.rtrim(" \t").ends_with("define"))
      Offsets.push_back(Before.size());
    else if (After.starts_with(Device) && !Before.ends_with("define"))
      Offsets.push_back(Text.size() - After.size());
  }
  return Offsets;
}

} // namespace

std::optional<std::string> respellForClang(StringRef Text) {
  std::vector<size_t> Needless = deviceBesideShared(Text);
  if (Needless.empty() && !Text.contains("__NVCC__") &&
      !hasSpacedBrackets(Text) &&
      !(Text.contains("<<<") && Text.contains("__CUDA_ARCH__")))
    return std::nullopt;
  Outline File(Text);
  std::string Result = Text.str();
  auto Overwrite = [&](unsigned Offset, StringRef Word) {
    Result.replace(Offset, Word.size(), Word);
  };
  // The toolkit's headers would use nvcc's built-ins if `__NVCC__` were
  // defined, so the project's tests of it read a macro that Clang defines.
  for (unsigned Offset : File.NvccTests)
    Overwrite(Offset, "__CUDA__");
  // It adds nothing, and Clang refuses it on a local variable.
  for (size_t Offset : Needless)
    Overwrite(Offset, "          ");
  // One parse has to serve for both of nvcc's passes.
  for (unsigned Offset : File.HostOnlyLaunches)
    Overwrite(Offset, "__HOST_PASS__");
  for (const std::vector<unsigned> &Brackets : File.SplitChevrons) {
    // A line break between them stays, so that no later line moves.
    std::stable_partition(
        &Result[Brackets.front()], &Result[Brackets.back()] + 1,
        [&](char Letter) { return Letter == Text[Brackets[0]]; });
  }
  return Result == Text ? std::nullopt : std::optional(std::move(Result));
}

std::function<void(const Token &)> inlinePtxMender(Preprocessor &PP) {
  return InlinePtxMender(PP);
}

} // namespace cuda_index
