#include "project/Outline.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace cuda_index {
namespace {

struct Word {
  tok::TokenKind Kind;
  StringRef Text;
  unsigned Offset;
  bool StartsLine;

  bool isName() const { return Kind == tok::raw_identifier; }
};

std::vector<Word> wordsOf(StringRef Text) {
  LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
  Language.LineComment = Language.RawStringLiterals = Language.CUDA = true;
  Lexer Raw(SourceLocation(), Language, Text.begin(), Text.begin(), Text.end());
  std::vector<Word> Words;
  Token Next;
  for (Raw.LexFromRawLexer(Next); Next.isNot(tok::eof);
       Raw.LexFromRawLexer(Next)) {
    unsigned Offset = Raw.getCurrentBufferOffset() - Next.getLength();
    Words.push_back({Next.getKind(), Text.substr(Offset, Next.getLength()),
                     Offset, Next.isAtStartOfLine()});
  }
  return Words;
}

/// Whether a CUDA build may be what defines the macro \p Name.
bool isSwitch(StringRef Name) {
  return !Name.starts_with("_") && Name != "defined" &&
         llvm::none_of(ArrayRef<StringRef>{"HIP", "ROCM", "MUSA", "SYCL",
                                           "OPENCL", "WIN"},
                       [&](StringRef Other) { return Name.contains(Other); });
}

/// The definitions that make \p Test true or, if it is \p Negated, false.
std::set<std::string> switchesFor(ArrayRef<Word> Test, bool Negated) {
  std::set<std::string> Found;
  bool Inverted = false;
  for (auto [Position, Next] : llvm::enumerate(Test)) {
    if (Next.Kind == tok::pipepipe && !Found.empty())
      break;
    Inverted |= Next.Kind == tok::exclaim;
    if (!Next.isName() || Next.Text == "defined")
      continue;
    ArrayRef<Word> Rest = Test.drop_front(Position + 1);
    bool HasValue =
        Rest.size() > 1 && Rest[1].Kind == tok::numeric_constant &&
        llvm::is_contained({tok::equalequal, tok::greaterequal}, Rest[0].Kind);
    if (std::exchange(Inverted, false) == Negated && isSwitch(Next.Text))
      Found.insert((Next.Text + "=" + (HasValue ? Rest[1].Text : "1")).str());
  }
  return Found;
}

/// Whether \p Name takes parentheses in the head of a function.
bool isAttribute(StringRef Name) {
  return llvm::is_contained({"__launch_bounds__", "__attribute__", "__align__",
                             "alignas", "__declspec", "decltype", "noexcept",
                             "requires", "__maxnreg__", "__cluster_dims__"},
                            Name);
}

class Reader {
public:
  Reader(StringRef Text, Outline &Result) : Result(Result) {
    std::vector<Word> Words = wordsOf(Text);
    readChevrons(Words);
    for (ArrayRef<Word> Rest = Words; !Rest.empty();) {
      if (Rest[0].Kind != tok::hash || !Rest[0].StartsLine) {
        if (!isDead())
          readCode(Rest[0]);
        Rest = Rest.drop_front();
        continue;
      }
      ArrayRef<Word> Line = Rest.drop_front().take_until(
          [](const Word &Next) { return Next.StartsLine; });
      if (!Line.empty())
        readDirective(Line[0].Text, Line.drop_front(),
                      Text.slice(Rest[0].Offset,
                                 Line.back().Offset + Line.back().Text.size()));
      Rest = Rest.drop_front(Line.size() + 1);
    }
    addIfDamagedKernel();
  }

private:
  /// The braces that are open.
  struct Nesting {
    /// Outside functions: the name of each class, or nothing for a namespace.
    std::vector<StringRef> Scopes;
    /// In a function or an initializer.
    unsigned Depth = 0;
    std::optional<size_t> Function;
    /// The declaration so far.
    std::vector<Word> Head;
  };

  struct Conditional {
    Nesting Before;
    std::string Text;
    /// For this branch, and for the one after `#else`.
    std::set<std::string> Switches, Otherwise;
    bool IsDead = false, IsAlwaysTaken = false;
    std::optional<unsigned> ArchitectureTest;
    bool IsHostBranch = false;
  };

  bool isDead() const {
    return llvm::any_of(Open, std::mem_fn(&Conditional::IsDead));
  }

  /// Joins the brackets that a formatter has split, as nvcc does.
  void readChevrons(MutableArrayRef<Word> Words) {
    bool InLaunch = false;
    for (size_t At = 1; At + 1 < Words.size(); ++At) {
      if (Words[At].Text == "__NVCC__")
        Result.NvccTests.push_back(Words[At].Offset);
      if (Words[At].Kind == tok::semi)
        InLaunch = false;
      char Bracket = InLaunch ? '>' : '<';
      std::vector<unsigned> Offsets;
      size_t End = At;
      for (; End < Words.size() && Offsets.size() < 3 &&
             Words[End].Text.find_first_not_of(Bracket) == StringRef::npos;
           ++End)
        for (unsigned Part = 0; Part < Words[End].Text.size(); ++Part)
          Offsets.push_back(Words[End].Offset + Part);
      if (Offsets.size() != 3 || Words[At - 1].Text == "operator" ||
          (InLaunch &&
           (End == Words.size() || Words[End].Kind != tok::l_paren)))
        continue;
      if (Offsets[2] != Offsets[0] + 2)
        Result.SplitChevrons.push_back(Offsets);
      InLaunch = !InLaunch;
      if (InLaunch) {
        Words[At].Kind = tok::lesslessless;
        if (const Word *Name = nameAtEnd(Words.take_front(At)))
          Result.Launched.insert(Name->Text);
      }
      At = End - 1;
    }
  }

  /// The `k` of `k` or `k<float>`.
  static const Word *nameAtEnd(ArrayRef<Word> Words) {
    int Depth = 0;
    for (const Word &Next : llvm::reverse(Words)) {
      if (Depth <= 0 && Next.Text.front() != '>')
        return Next.isName() ? &Next : nullptr;
      if (Next.Kind == tok::semi)
        break;
      if (Next.Text.find_first_not_of("<>") == StringRef::npos)
        Depth += static_cast<int>(Next.Text.count('>') - Next.Text.count('<'));
    }
    return nullptr;
  }

  void readDirective(StringRef Name, ArrayRef<Word> Operands, StringRef Line) {
    if (Name == "define" && !Operands.empty() && !isDead()) {
      llvm::StringSet<> &Body = Result.Macros[Operands[0].Text];
      for (const Word &Next : Operands.drop_front())
        if (Next.isName()) {
          Body.insert(Next.Text);
          Result.Uses.insert(Next.Text);
        }
      return;
    }
    if (Name.starts_with("if"))
      Open.push_back({Here});
    else if (Open.empty() || (!Name.starts_with("el") && Name != "endif"))
      return;
    if (Name == "endif") {
      Open.pop_back();
      return;
    }
    Conditional &Top = Open.back();
    // Each branch may open the same braces.
    Here = Top.Before;
    if (Name == "else") {
      Top.Text = "the #else of " + Top.Text;
      Top.Switches = Top.Otherwise;
      Top.IsDead = Top.IsAlwaysTaken;
      Top.IsHostBranch = Top.ArchitectureTest && !Top.IsHostBranch;
      return;
    }
    Top.Text = ("'" + Line.take_until(isVerticalWhitespace) + "'").str();
    bool Negated = Name.ends_with("ndef");
    Top.Switches = switchesFor(Operands, Negated);
    Top.Otherwise = switchesFor(Operands, !Negated);
    StringRef Only = Operands.size() == 1 ? Operands[0].Text : "";
    Top.IsDead = Top.IsAlwaysTaken || Only == "0" || Only == "false";
    Top.IsAlwaysTaken |= Only == "1" || Only == "true";
    readArchitectureTest(Operands, Negated, Top);
  }

  static void readArchitectureTest(ArrayRef<Word> Test, bool Negated,
                                   Conditional &Into) {
    Into.ArchitectureTest.reset();
    Into.IsHostBranch = false;
    std::optional<unsigned> Found;
    for (const Word &Next : Test)
      if (Next.Text == "__CUDA_ARCH__")
        Found = Next.Offset;
      else if (Next.Kind == tok::exclaim)
        Negated = !Negated;
      else if (!llvm::is_contained({"defined", "(", ")"}, Next.Text))
        return;
    Into.ArchitectureTest = Found;
    Into.IsHostBranch = Found && Negated;
  }

  void readCode(const Word &Next) {
    // A brace is missing, or is in a macro.
    if (Here.Depth > 0 && Next.Text == "__global__" && Next.StartsLine) {
      Here.Depth = 0;
      Here.Function.reset();
    }
    if (Here.Depth > 0) {
      readBody(Next);
    } else if (Next.Kind == tok::l_brace) {
      openBrace();
    } else if (Next.Kind == tok::r_brace || Next.Kind == tok::semi) {
      if (Next.Kind == tok::r_brace && !Here.Scopes.empty())
        Here.Scopes.pop_back();
      std::optional<Outline::Function> Declared = functionInHead();
      if (!Declared || Next.Kind == tok::r_brace ||
          !endsLikePrototype(*Declared))
        addIfDamagedKernel();
      if (Declared && Declared->Class.empty())
        Result.Prototypes.insert(Declared->Name);
      else if (!Declared)
        for (const Word &Part : Here.Head)
          if (Part.isName())
            Result.Uses.insert(Part.Text);
      Here.Head.clear();
    } else {
      Here.Head.push_back(Next);
    }
  }

  void readBody(const Word &Next) {
    Outline::Function *Function =
        Here.Function ? &Result.Functions[*Here.Function] : nullptr;
    if (Next.isName())
      Result.Uses.insert(Next.Text);
    Here.Depth += Next.Kind == tok::l_brace;
    Here.Depth -= Next.Kind == tok::r_brace;
    if (!Function)
      return;
    Function->End = Next.Offset;
    if (Next.isName())
      Function->Uses.insert(Next.Text);
    Function->HasLaunch |= Next.Kind == tok::lesslessless ||
                           Next.Text.starts_with("cudaLaunch") ||
                           Next.Text.starts_with("hipLaunch");
    if (Next.Kind == tok::lesslessless && !Function->IsOnDevice)
      for (const Conditional &Around : Open)
        if (Around.IsHostBranch)
          Result.HostOnlyLaunches.push_back(*Around.ArchitectureTest);
    if (Here.Depth == 0)
      Here.Function.reset();
  }

  bool headHas(StringRef Text) const {
    return llvm::any_of(Here.Head,
                        [&](const Word &Next) { return Next.Text == Text; });
  }

  /// If not, a statement follows the parameters, and a brace is missing.
  bool endsLikePrototype(const Outline::Function &Declared) const {
    int Depth = 0, Lists = 0;
    for (const Word &Next : Here.Head) {
      if (Next.Offset <= Declared.Offset)
        continue;
      if (Depth == 0 && Lists > 0 && Next.Kind != tok::l_paren &&
          !isAttribute(Next.Text) && Next.Text != "=" && Next.Text != "delete")
        return false;
      Lists += Depth == 0 && Next.Kind == tok::l_paren;
      Depth += (Next.Kind == tok::l_paren) - (Next.Kind == tok::r_paren);
    }
    return Depth == 0;
  }

  void addFunction(Outline::Function Function) {
    for (const Conditional &Around : Open) {
      Function.Condition = Around.Text;
      Function.Switches.insert(Around.Switches.begin(), Around.Switches.end());
    }
    Result.Functions.push_back(std::move(Function));
  }

  /// For a head that is no function's. Within parentheses, `__global__` is in
  /// an argument of a macro.
  bool addIfDamagedKernel() {
    int Depth = 0;
    ArrayRef<Word> Rest = ArrayRef(Here.Head).drop_until([&](const Word &Next) {
      Depth += (Next.Kind == tok::l_paren) - (Next.Kind == tok::r_paren);
      return Depth <= 0 && Next.Text == "__global__";
    });
    if (Rest.empty())
      return false;
    Outline::Function Kernel{"(unnamed)", "", Rest[0].Offset,
                             Rest.back().Offset};
    Kernel.IsKernel = Kernel.IsDamaged = true;
    for (auto [Name, Next] : llvm::zip(Rest, Rest.drop_front()))
      if (Name.isName() && Next.Kind == tok::l_paren &&
          !isAttribute(Name.Text)) {
        Kernel.Name = Name.Text;
        Kernel.Offset = Name.Offset;
        break;
      }
    addFunction(std::move(Kernel));
    return true;
  }

  void openBrace() {
    std::optional<Outline::Function> Function = functionInHead();
    if (headHas("namespace") ||
        (!Here.Head.empty() && Here.Head.back().Kind == tok::string_literal)) {
      Here.Scopes.emplace_back();
    } else if (Function || addIfDamagedKernel()) {
      if (Function)
        addFunction(std::move(*Function));
      Here.Function = Result.Functions.size() - 1;
      Here.Depth = 1;
    } else if (headHas("class") || headHas("struct")) {
      const Word *Name = nameAtEnd(ArrayRef(Here.Head).take_until(
          [](const Word &Next) { return Next.Kind == tok::colon; }));
      Here.Scopes.push_back(Name ? Name->Text : "");
    } else {
      Here.Depth = 1;
    }
    Here.Head.clear();
  }

  /// Its parameters are the last parentheses, but for attributes and for a
  /// constructor's initializers.
  std::optional<Outline::Function> functionInHead() const {
    Outline::Function Found;
    ArrayRef<Word> Head = Here.Head;
    const Word *Name = nullptr;
    int Depth = 0;
    for (auto [Position, Next] : llvm::enumerate(Head)) {
      Found.IsKernel |= Next.Text == "__global__";
      Found.IsOnDevice |= Next.Text == "__device__";
      Found.IsStatic |= Next.Text == "static";
      Depth -= Next.Kind == tok::r_paren;
      // What came before was a macro that needs no semicolon.
      if (Depth == 0 && (Next.Text == "class" || Next.Text == "struct"))
        Name = nullptr;
      if (Depth == 0 && Name && Next.Kind == tok::colon &&
          Head[Position - 1].Kind == tok::r_paren)
        break;
      if (Next.Kind != tok::l_paren || Depth++ > 0)
        continue;
      const Word *Before = nameAtEnd(Head.take_front(Position));
      if (Before && !isAttribute(Before->Text))
        Name = Before;
    }
    if (!Name || Depth != 0)
      return std::nullopt;
    Found.Name = Name->Text;
    Found.Offset = Found.End = Name->Offset;
    ArrayRef<Word> Prefix(Head.begin(), Name);
    if (!Prefix.empty() && Prefix.back().Kind == tok::coloncolon) {
      if (const Word *Class = nameAtEnd(Prefix.drop_back()))
        Found.Class = Class->Text;
    } else if (!Here.Scopes.empty()) {
      Found.Class = Here.Scopes.back();
    }
    return Found;
  }

  Outline &Result;
  Nesting Here;
  std::vector<Conditional> Open;
};

} // namespace

Outline::Outline(StringRef Text) { Reader(Text, *this); }

bool Outline::defines(StringRef Name) const {
  return llvm::any_of(Functions,
                      [&](const Function &Each) { return Each.Name == Name; });
}

bool Outline::hasKernels() const {
  return llvm::any_of(Functions, std::mem_fn(&Function::IsKernel));
}

bool quotesKernel(StringRef Text) {
  static const llvm::Regex Head(
      R"((__global__[^;{}"'`]*void|void[[:space:]]+__global__)[^;"`]*\{)");
  return Text.contains("__global__") && Head.match(Text);
}

bool hasWideWord(StringRef Text, StringRef Word) {
  if (!Text.contains('\0') || Text.contains(Word))
    return false;
  std::string Narrow = Text.str();
  llvm::erase(Narrow, '\0');
  return StringRef(Narrow).contains(Word);
}

bool definesKernels(const std::string &File) {
  auto Buffer = llvm::MemoryBuffer::getFile(File);
  StringRef Text = Buffer ? (*Buffer)->getBuffer() : "";
  return Text.contains("__global__") && Outline(Text).hasKernels();
}

} // namespace cuda_index
