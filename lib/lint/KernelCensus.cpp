#include "lint/KernelCensus.h"
#include "engine/Definitions.h"
#include "engine/Marks.h"
#include "engine/ParseErrorFilter.h"
#include "extract/Syntax.h"
#include "lint/Display.h"
#include "lint/ErrorIndex.h"
#include "project/Outline.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace cuda_index {
namespace {

class Census {
public:
  Census(const Parse &Done, Transcriber &Copier, Report &Result)
      : Done(Done), Sources(Done.Compiler.getSourceManager()), Copier(Copier),
        Result(Result), Filter(Done.Compiler.getASTContext()),
        Errors(Sources, Done.Diagnostics) {}

  void addParsed(const FunctionDecl &Written) {
    KernelStatus &Status =
        add(Written.getLocation(), nameOf(&Written), Written.getEndLoc());
    std::vector<const FunctionDecl *> Versions = {&Written};
    if (const auto *Template = Written.getDescribedFunctionTemplate()) {
      Versions.assign(Template->spec_begin(), Template->spec_end());
      llvm::erase_if(Versions, [&](const FunctionDecl *Version) {
        return Version->getTemplateInstantiationPattern() != &Written ||
               !(Version->hasBody() || Version->isInvalidDecl());
      });
    }
    const FunctionDecl *Broken =
        findMark(Written, MarkKind::ParseError) ? &Written : nullptr;
    for (const FunctionDecl *Version : Versions) {
      if (const FunctionDecl *Lost = Filter.lostCodeIn(*Version)) {
        Broken = Lost;
      } else if (Filter.mayHaveLostLaunch(*Version) && !isLaunched(*Version) &&
                 blame(Status, errorBesideUseOf(Written))) {
        Status.Cause.Text = "its launch does not compile: " + Status.Cause.Text;
      } else {
        Status.Is = KernelStatus::Analysed;
        return;
      }
    }
    if (const FunctionDecl *Pattern =
            Broken ? Broken->getTemplateInstantiationPattern() : nullptr)
      Broken = Pattern;
    if (Status.Cause.Text.empty() &&
        !(Broken && (blame(Status, Errors.in(Broken->getSourceRange())) ||
                     blame(Status, Errors.before(Written.getEndLoc()))))) {
      Status.Is = Written.isTemplated() ? KernelStatus::NotInstantiated
                                        : KernelStatus::Lost;
      Status.Cause.Text =
          Written.isTemplated()
              ? "nothing instantiates it, and no guess at its template "
                "arguments compiles"
              : "it uses a declaration that does not compile";
    }
  }

  /// A macro from a missing header may be what makes a function a kernel.
  void addIfDisguised(const FunctionDecl &Written) {
    if (Done.Diagnostics.empty() || Written.hasAttr<CUDADeviceAttr>())
      return;
    bool ReadsPosition = false;
    forEachStmt(Written.getBody(), [&](const Stmt *Code) {
      // `threadIdx.x` is a property, whose object is not among its children.
      const auto *Object = dyn_cast<OpaqueValueExpr>(Code);
      const auto *Use = dyn_cast_or_null<DeclRefExpr>(
          Object ? Object->getSourceExpr() : Code);
      ReadsPosition |= Use && nameOf(Use->getDecl()) == "threadIdx" &&
                       Sources.isInSystemHeader(Use->getDecl()->getLocation());
      return !isa<LambdaExpr>(Code);
    });
    if (ReadsPosition)
      add(Written.getLocation(), nameOf(&Written), Written.getEndLoc())
          .Cause.Text =
          "it reads threadIdx, but nothing in sight makes it device code";
  }

  /// Damage may leave nothing that looks like a kernel, not even in the text.
  void addIfOnlyRemains() {
    if (!Result.Kernels.empty() || Done.Diagnostics.empty())
      return;
    for (const Token &Word : Done.Tokens) {
      SourceLocation Loc = Sources.getExpansionLoc(Word.getLocation());
      if (Word.is(tok::identifier) &&
          Word.getIdentifierInfo()->getName() == "threadIdx" &&
          !Done.isAppended(Loc) && !Copier.functions().around(Loc).first)
        if (const StoredDiagnostic *Error = Errors.before(Loc)) {
          blame(add(Loc, "(unnamed)", Loc), Error);
          return;
        }
    }
  }

  void addUnparsed(FileID File) {
    // A kernel that lacks a brace swallows the next, which is then lost too.
    auto IsCounted = [&](SourceLocation Loc, StringRef Name) {
      const FunctionDecl *Parsed = Copier.functions().around(Loc).first;
      if (!Parsed || !isKernel(Parsed))
        return false;
      auto Known = Result.Kernels.find(
          Copier.placeOf(Parsed->getLocation(), nameOf(Parsed)));
      return Known == Result.Kernels.end() || !Known->second.isLost() ||
             Parsed->getLocation().isMacroID() || nameOf(Parsed) == Name;
    };
    StringRef Text = Sources.getBufferData(File);
    if (hasWideWord(Text, "__global__") || hasWideWord(Text, "<<<"))
      return Result.fail(
          "'" +
          displayPath(
              Copier.placeOf(Sources.getLocForStartOfFile(File), "").Path) +
          "' is in UTF-16 or UTF-32; save it as UTF-8");
    if (!Text.contains("__global__"))
      return;
    Outline Contents(Text);
    for (const Outline::Function &Kernel : Contents.Functions) {
      SourceLocation Name = Sources.getComposedLoc(File, Kernel.Offset);
      SourceLocation End = Sources.getComposedLoc(File, Kernel.End);
      if (!Kernel.IsKernel || IsCounted(Name, Kernel.Name) ||
          IsCounted(End, Kernel.Name) ||
          Result.Kernels.count(Copier.placeOf(Name, Kernel.Name)))
        continue;
      // Clang may complain only of the token after a damaged head. If it does
      // not at all, a macro makes sense of the text.
      const StoredDiagnostic *Error =
          Errors.in({Name, Kernel.IsDamaged
                               ? Copier.functions().around(End).second.getEnd()
                               : End});
      if (Kernel.IsDamaged && !Error)
        continue;
      KernelStatus &Status = add(Name, Kernel.Name, End);
      if (wasRead({Name, End}) || Kernel.Condition.empty()) {
        if (!blame(Status, Error ? Error : Errors.before(End)))
          Status.Cause.Text = "Clang does not read it as a function";
        continue;
      }
      Status.Is = KernelStatus::SwitchedOff;
      Status.Cause.Text = "it is under " + Kernel.Condition;
      Status.MayNeedOtherGpu = StringRef(Kernel.Condition).contains("ARCH");
      for (StringRef Switch : Kernel.Switches)
        if (!Done.Compiler.getPreprocessor().isMacroDefined(
                Switch.split('=').first))
          Status.Switches.insert(Switch.str());
    }
  }

private:
  KernelStatus &add(SourceLocation Loc, StringRef Name, SourceLocation End) {
    KernelPlace Place = Copier.placeOf(Loc, Name);
    KernelStatus &Status = Result.Kernels[Place];
    Status.End = Sources.getFileOffset(Sources.getExpansionRange(End).getEnd());
    Status.Cause = {Place.Path, Place.Offset, "", {}};
    return Status;
  }

  /// Whether code with no error names \p Kernel.
  bool isLaunched(const FunctionDecl &Kernel) {
    if (!Named) {
      Named.emplace();
      for (const FunctionDecl *User :
           definitionsIn(Done.Compiler.getASTContext()))
        forEachStmt(User->getBody(), [&](const Stmt *Code) {
          if (const auto *Use = dyn_cast<DeclRefExpr>(Code))
            Named->insert(Use->getDecl()->getCanonicalDecl());
          const auto *Call = dyn_cast<CallExpr>(Code);
          return !isa<RecoveryExpr>(Code) &&
                 !(Call && isLaunch(Call) && Call->containsErrors());
        });
    }
    return Named->contains(Kernel.getCanonicalDecl());
  }

  bool blame(KernelStatus &Status, const StoredDiagnostic *Error) {
    if (Error)
      Status.Cause = Copier.copy(*Error);
    return Error;
  }

  /// The first error in the text that names \p Kernel and is not the kernel.
  const StoredDiagnostic *errorBesideUseOf(const FunctionDecl &Kernel) {
    if (ErrorsBesideNames.empty())
      for (const Token &Word : Done.Tokens)
        if (Word.is(tok::identifier))
          if (auto [User, Text] = Copier.functions().around(
                  Sources.getExpansionLoc(Word.getLocation()));
              User && !isKernel(User))
            if (const StoredDiagnostic *&First =
                    ErrorsBesideNames[Word.getIdentifierInfo()];
                !First)
              First = Errors.in(Text);
    return ErrorsBesideNames.lookup(Kernel.getIdentifier());
  }

  /// Whether the preprocessor passed on any token in \p Range.
  bool wasRead(SourceRange Range) {
    if (Read.empty()) {
      for (const Token &Word : Done.Tokens)
        Read.push_back(Sources.getExpansionLoc(Word.getLocation()));
      llvm::sort(Read);
    }
    auto Next = llvm::lower_bound(Read, Range.getBegin());
    return Next != Read.end() && *Next <= Range.getEnd();
  }

  const Parse &Done;
  const SourceManager &Sources;
  Transcriber &Copier;
  Report &Result;
  ParseErrorFilter Filter;
  ErrorIndex Errors;
  llvm::DenseMap<const IdentifierInfo *, const StoredDiagnostic *>
      ErrorsBesideNames;
  std::optional<llvm::DenseSet<const Decl *>> Named;
  std::vector<SourceLocation> Read;
};

} // namespace

void noteIdleKernel(const Parse &Done, const FunctionDecl &Kernel,
                    KernelStatus &Status) {
  const SourceManager &Sources = Done.Compiler.getSourceManager();
  auto LacksCode = [&](const FunctionDecl *Function) {
    if (!Function->getBody())
      return false;
    const CharSourceRange Body =
        Sources.getExpansionRange(Function->getBody()->getSourceRange());
    return llvm::any_of(Done.Skipped, [&](SourceLocation Start) {
      return Body.getBegin() < Start && Start < Body.getEnd();
    });
  };
  if (Status.Is != KernelStatus::Analysed ||
      llvm::none_of(
          ParseErrorFilter(Kernel.getASTContext()).reachedFrom(Kernel),
          LacksCode))
    return;
  Status.Is = KernelStatus::SwitchedOff;
  Status.Cause.Text = "an #if leaves it nothing to store";
  Status.MayNeedOtherGpu = true;
}

void countKernels(const Parse &Done, Transcriber &Copier, Report &Result) {
  ASTContext &Context = Done.Compiler.getASTContext();
  Census Count(Done, Copier, Result);
  for (const FunctionDecl *Written : writtenFunctions(Context)) {
    if (Done.isAppended(Written->getLocation()))
      continue;
    if (isKernel(Written))
      Count.addParsed(*Written);
    else
      Count.addIfDisguised(*Written);
  }
  for (FileID File : Copier.projectFiles())
    if (!Done.isAppended(Context.getSourceManager().getLocForStartOfFile(File)))
      Count.addUnparsed(File);
  Count.addIfOnlyRemains();
}

} // namespace cuda_index
