#include "engine/SourceDigest.h"
#include "engine/Definitions.h"
#include "extract/Syntax.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuda_index {

SourceDigest::SourceDigest(ASTContext &Context)
    : Context(Context), Sources(Context.getSourceManager()) {
  for (const FunctionDecl *Function : writtenFunctions(Context))
    divide(*Function);
  readText();
}

void SourceDigest::divide(const FunctionDecl &Function) {
  const auto *Body = dyn_cast_or_null<CompoundStmt>(Function.getBody());
  if (!Body || Function.isInvalidDecl())
    return;
  SourceLocation Begin = Sources.getExpansionLoc(Function.getBeginLoc()),
                 Open = Body->getLBracLoc(), Close = Body->getRBracLoc();
  // One macro may write several functions.
  if (!llvm::all_of(std::array{Function.getLocation(), Open, Close},
                    [&](SourceLocation Loc) {
                      return Loc.isFileID() &&
                             Sources.isWrittenInSameFile(Begin, Loc);
                    }))
    return;
  const bool IsOnHost =
      !isKernel(&Function) &&
      (!Function.hasAttr<CUDADeviceAttr>() || Function.hasAttr<CUDAHostAttr>());
  // A local class or a lambda may become a kernel's template argument.
  if (llvm::any_of(Function.decls(), llvm::IsaPred<TagDecl>) &&
      (IsOnHost || hasLaunch(Function)))
    return;

  const IdentifierInfo *Name =
      isa<CXXMethodDecl>(Function) ? nullptr : Function.getIdentifier();
  const bool IsSealed = !Function.hasAttr<CUDADeviceAttr>() &&
                        !Function.isConstexpr() &&
                        !Function.getReturnType()->getContainedAutoType();
  if (Name)
    addPiece(Begin, IsSealed ? Open.getLocWithOffset(-1) : Close, Name);
  if (IsSealed)
    addPiece(Open, Close, nullptr);
}

void SourceDigest::addPiece(SourceLocation Begin, SourceLocation Last,
                            const IdentifierInfo *Name) {
  const unsigned Index = Pieces.size();
  Pieces.push_back({Begin});
  Places[Last] = Index;
  if (!Name)
    return;
  ByName[Name->getName()].push_back(Index);
  // A macro or a function of the preamble may name it.
  if (Name->isFromAST())
    Pieces[Rest].Named.push_back(Index);
}

unsigned SourceDigest::pieceAt(SourceLocation Loc) const {
  auto Next = Places.lower_bound(Loc);
  return Next == Places.end() || Loc < Pieces[Next->second].Begin
             ? Rest
             : Next->second;
}

void SourceDigest::addToken(unsigned Index, StringRef Spelling) {
  Piece &Into = Pieces[Index];
  Into.Hash = llvm::hash_combine(Into.Hash, Spelling);
  if (auto Found = ByName.find(Spelling); Found != ByName.end())
    llvm::append_range(Into.Named, Found->second);
}

void SourceDigest::readFile(FileID File) {
  StringRef Text = Sources.getBufferData(File);
  Lexer Raw(Sources.getLocForStartOfFile(File), Context.getLangOpts(),
            Text.begin(), Text.begin(), Text.end());
  bool InDirective = false;
  for (Token Word; Raw.LexFromRawLexer(Word), Word.isNot(tok::eof);) {
    if (Word.isAtStartOfLine())
      InDirective = Word.is(tok::hash);
    auto AddTo = [&](unsigned Index) {
      llvm::hash_code &Hash = Pieces[Index].Hash;
      Hash = llvm::hash_combine(Hash, Word.isAtStartOfLine(),
                                Word.hasLeadingSpace());
      addToken(Index,
               {Raw.getBufferLocation() - Word.getLength(), Word.getLength()});
    };
    const unsigned Index = pieceAt(Word.getLocation());
    // What a piece means depends on how much of the rest comes before it.
    if (Index != Rest && Word.getLocation() == Pieces[Index].Begin)
      Pieces[Index].Hash = Pieces[Rest].Hash;
    AddTo(Index);
    if (InDirective && Index != Rest)
      AddTo(Rest);
  }
}

void SourceDigest::readText() {
  llvm::SmallDenseSet<FileID, 4> Scratch;
  // The first entry is a dummy.
  for (unsigned Index : llvm::seq(1U, Sources.local_sloc_entry_size())) {
    const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(Index);
    if (Entry.isFile()) {
      SourceLocation Start =
          SourceLocation::getFromRawEncoding(Entry.getOffset());
      if (Sources.isWrittenInScratchSpace(Start))
        Scratch.insert(Sources.getFileID(Start));
      else
        readFile(Sources.getFileID(Start));
      continue;
    }
    // The preprocessor makes some tokens up: pasted names, and `__LINE__`.
    const SrcMgr::ExpansionInfo &Use = Entry.getExpansion();
    if (SourceLocation Made = Use.getSpellingLoc();
        Made.isFileID() && Sources.isLocalSourceLocation(Made) &&
        Scratch.contains(Sources.getFileID(Made)))
      addToken(pieceAt(Sources.getExpansionLoc(Use.getExpansionLocStart())),
               Sources.getCharacterData(Made));
  }
}

llvm::hash_code SourceDigest::of(const FunctionDecl &Kernel) const {
  std::string Name;
  llvm::raw_string_ostream Out(Name);
  Kernel.getNameForDiagnostic(Out, Context.getPrintingPolicy(),
                              /*Qualified=*/true);
  Out << ' ' << Kernel.getType().getCanonicalType();

  llvm::SmallVector<unsigned> Pending{
      Rest, pieceAt(Sources.getExpansionLoc(Kernel.getBody()->getBeginLoc()))};
  // Its template arguments may name functions.
  llvm::SmallVector<StringRef> Words;
  llvm::SplitString(Name, Words, " <>(){}[],:&*");
  for (StringRef Word : Words)
    llvm::append_range(Pending, ByName.lookup(Word));
  llvm::BitVector Reached(Pieces.size());
  while (!Pending.empty())
    if (unsigned Index = Pending.pop_back_val(); !Reached[Index]) {
      Reached.set(Index);
      llvm::append_range(Pending, Pieces[Index].Named);
    }

  llvm::hash_code Hash = llvm::hash_value(Name);
  for (unsigned Index : Reached.set_bits())
    Hash = llvm::hash_combine(Hash, Pieces[Index].Hash);
  return Hash;
}

} // namespace cuda_index
