#include "project/NvccFlags.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace cuda_index {
namespace {

enum class Meaning : uint8_t {
  /// A list, each value of which follows Clang's spelling.
  List,
  Value,
  /// Takes no value.
  Switch,
  Language,
  Architecture,
  DefaultStream,
  Relocatable,
  HostFlags,
  ResponseFile,
};

struct NvccOption {
  StringLiteral Long, Short;
  Meaning Kind;
  StringLiteral ForClang = "";
};

constexpr NvccOption Options[] = {
    {"define-macro", "D", Meaning::List, "-D"},
    {"undefine-macro", "U", Meaning::List, "-U"},
    {"include-path", "I", Meaning::List, "-I"},
    {"system-include", "isystem", Meaning::List, "-isystem"},
    {"pre-include", "include", Meaning::List, "--include="},
    {"std", "std", Meaning::Value, "-std="},
    {"ftemplate-depth", "ftemplate-depth", Meaning::Value, "-ftemplate-depth="},
    {"extended-lambda", "extended-lambda", Meaning::Switch,
     "-D__CUDACC_EXTENDED_LAMBDA__"},
    {"expt-extended-lambda", "expt-extended-lambda", Meaning::Switch,
     "-D__CUDACC_EXTENDED_LAMBDA__"},
    {"expt-relaxed-constexpr", "expt-relaxed-constexpr", Meaning::Switch,
     "-D__CUDACC_RELAXED_CONSTEXPR__"},
    {"device-debug", "G", Meaning::Switch, "-D__CUDACC_DEBUG__"},
    {"device-c", "dc", Meaning::Switch, "-D__CUDACC_RDC__"},
    {"extensible-whole-program", "ewp", Meaning::Switch, "-D__CUDACC_EWP__"},
    {"relocatable-device-code", "rdc", Meaning::Relocatable},
    {"x", "x", Meaning::Language},
    {"gpu-architecture", "arch", Meaning::Architecture},
    {"generate-code", "gencode", Meaning::Architecture},
    {"default-stream", "default-stream", Meaning::DefaultStream},
    {"compiler-options", "Xcompiler", Meaning::HostFlags},
    {"options-file", "optf", Meaning::ResponseFile},
};

/// Options that take a value and have no bearing on a parse, in both spellings.
constexpr StringLiteral IgnoredWithValue =
    " output-file o output-directory odir compiler-bindir ccbin"
    " archiver-binary arbin cudart cudadevrt libdevice-directory ldir"
    " target-directory target-dir optimization-info opt-info optimize"
    " Ofast-compile Ofc dopt ftemplate-backtrace-limit machine"
    " linker-options Xlinker archive-options Xarchive ptxas-options Xptxas"
    " nvlink-options Xnvlink Xcudafe Xcicc Xfatbin fatbin-options"
    " static-global-template-stub device-entity-has-hidden-visibility"
    " threads t split-compile split-compile-extended fdevice-time-trace"
    " keep-dir time run-args dependency-output dependency-target-name"
    " gpu-code code entries e maxrregcount ftz"
    " prec-div prec-sqrt fmad diag-error diag-suppress diag-warn"
    " host-linker-script hls brief-diagnostics brief-diag jump-table-density"
    " jtd device-stack-protector compress-mode frandom-seed sanitize"
    " library library-path input-drive-prefix idp dependency-drive-prefix ddp"
    " drive-prefix dp qpp-config ";

constexpr StringLiteral IgnoredSwitches =
    " cuda cubin fatbin ptx optix-ir ltoir compile device-w dw"
    " generate-dependencies-with-compile"
    " generate-nonsystem-dependencies-with-compile objdir-as-tempdir objtemp"
    " allow-unsupported-compiler use-local-env debug"
    " generate-line-info lineinfo dlink-time-opt dlto lto gen-opt-lto"
    " no-exceptions noeh forward-unknown-to-host-compiler"
    " forward-unknown-to-host-linker forward-unknown-opts keep save-temps"
    " use_fast_math extra-device-vectorization disable-warnings"
    " keep-device-functions source-in-ptx src-in-ptx restrict"
    " Wdefault-stream-launch Wmissing-launch-bounds Wext-lambda-captures-this"
    " Wno-deprecated-gpu-targets resource-usage res-usage"
    " no-compress display-error-number err-no"
    " no-display-error-number no-err-no relocatable-ptx reloc-ptx jobserver"
    " preprocess generate-dependencies generate-nonsystem-dependencies"
    " generate-dependency-targets device-link dlink link lib run profile m64"
    " force-cl-env-setup no-host-device-initializer-list nohdinitlist dryrun"
    " no-host-device-move-forward nohdmoveforward dont-use-profile noprof"
    " fdevice-syntax-only clean-targets clean no-align-double no-device-link"
    " nodlink compile-as-tools-patch astoolspatch augment-host-linker-script"
    " aug-hls relocatable-link list-gpu-code code-ls list-gpu-arch arch-ls"
    " verbose v Wreorder Wno-deprecated-declarations ";

bool isListed(StringRef Names, StringRef Name) {
  return !Name.contains(' ') && Names.contains((" " + Name + " ").str());
}

/// Splits at commas, except in double quotes or after a backslash.
Arguments splitList(StringRef List) {
  Arguments Values(1);
  bool Quoted = false;
  for (; !List.empty(); List = List.drop_front()) {
    if (List.front() == '\\' && List.size() > 1) {
      List = List.drop_front();
      Values.back() += List.front();
      continue;
    }
    Quoted ^= List.front() == '"';
    if (List.front() == ',' && !Quoted) {
      Values.emplace_back();
      continue;
    }
    Values.back() += List.front();
  }
  erase(Values, "");
  return Values;
}

class Reader {
public:
  Reader(Commas Style, vfs::FileSystem &Files) : Style(Style), Files(Files) {}

  void read(ArrayRef<std::string> Words) {
    while (!Words.empty()) {
      StringRef Word = Words.consume_front();
      if (Word.starts_with("@"))
        readResponseFile(Word.drop_front());
      else if (!readOption(Word, Words))
        Result.push_back(Word.str());
    }
  }

  Arguments Result;

private:
  /// Takes the option's value from \p Rest if it is not in \p Word.
  bool readOption(StringRef Word, ArrayRef<std::string> &Rest) {
    StringRef Spelling = Word;
    bool IsLong = Spelling.consume_front("--");
    if (!IsLong && !Spelling.consume_front("-"))
      return false;
    StringRef Name = Spelling.split('=').first;
    auto TakeValue = [&] {
      if (Name != Spelling)
        return Spelling.split('=').second;
      return Rest.empty() ? StringRef() : StringRef(Rest.consume_front());
    };

    const NvccOption *Option = find_if(Options, [&](const NvccOption &Known) {
      return Name == (IsLong ? Known.Long : Known.Short);
    });
    if (Option != std::end(Options)) {
      apply(*Option, Option->Kind == Meaning::Switch ? "" : TakeValue());
      return true;
    }
    // Clang's -Werror stands alone; nvcc's is followed by kinds of warning.
    bool IsNvccWerror = Name == "Werror" && (IsLong || Name != Spelling ||
                                             Style == Commas::SeparateValues);
    if (IsNvccWerror && Name == Spelling && !Rest.empty() &&
        StringRef(Rest.front()).starts_with("-"))
      return true;
    if (IsNvccWerror || isListed(IgnoredWithValue, Name)) {
      TakeValue();
      return true;
    }
    if (isListed(IgnoredSwitches, Spelling))
      return true;
    // `-t4` and `-m 64`.
    if (!IsLong && Spelling.starts_with("t") &&
        all_of(Spelling.drop_front(), isDigit))
      return true;
    if (Word == "-m") {
      TakeValue();
      return true;
    }
    // Belongs to the next word, whatever that looks like.
    if (Word == "-Xclang" && !Rest.empty()) {
      append_values(Result, Word.str(), Rest.consume_front());
      return true;
    }
    for (const NvccOption &Known : Options)
      if (!IsLong && Known.Short.size() == 1 && Known.Kind != Meaning::Switch &&
          Spelling.consume_front(Known.Short)) {
        apply(Known, Spelling);
        return true;
      }
    return false;
  }

  void apply(const NvccOption &Option, StringRef Value) {
    if (Value.empty() && Option.Kind != Meaning::Switch)
      return;
    switch (Option.Kind) {
    case Meaning::List:
      // Escaped quotes can only be meant for nvcc.
      for (std::string Item :
           Style == Commas::SeparateValues || Value.contains("=\\\"")
               ? splitList(Value)
               : Arguments{Value.str()}) {
        // nvcc hands a path to a shell.
        if (Option.ForClang != "-D")
          erase(Item, '"');
        if (!Item.empty())
          Result.push_back(Option.ForClang.str() + Item);
      }
      break;
    case Meaning::Value:
    case Meaning::Switch:
      Result.push_back((Option.ForClang + Value).str());
      break;
    case Meaning::Language:
      Result.push_back(("-x" + (Value == "cu" ? "cuda" : Value)).str());
      break;
    case Meaning::Architecture:
      addArchitecture(Value);
      break;
    case Meaning::DefaultStream:
      if (Value == "per-thread")
        Result.emplace_back("-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1");
      break;
    case Meaning::Relocatable:
      Result.emplace_back(Value == "true" ? "-D__CUDACC_RDC__"
                                          : "-U__CUDACC_RDC__");
      break;
    case Meaning::HostFlags:
      for (const std::string &Item : splitList(Value))
        append_range(Result, splitWords(Item));
      break;
    case Meaning::ResponseFile:
      for (const std::string &Name : splitList(Value))
        readResponseFile(Name);
      break;
    }
  }

  /// The virtual architecture decides `__CUDA_ARCH__`. `native` and `all` name
  /// none, and leave the default.
  void addArchitecture(StringRef Value) {
    if (size_t Key = Value.find("arch="); Key != StringRef::npos)
      Value = Value.drop_front(Key).split('=').second.trim('"');
    if (Value.consume_front("compute_") || Value.consume_front("sm_"))
      Result.push_back("--cuda-gpu-arch=sm_" + Value.take_while(isAlnum).str());
  }

  void readResponseFile(StringRef Name) {
    ErrorOr<vfs::Status> Status = Files.status(Name);
    if (ResponseFilesLeft > 0 && Status && Status->isRegularFile())
      if (auto Buffer = Files.getBufferForFile(Name)) {
        --ResponseFilesLeft;
        StringRef Text = (*Buffer)->getBuffer();
        Text.consume_front("\xEF\xBB\xBF");
        read(splitWords(Text));
        return;
      }
    Result.push_back("@" + Name.str());
  }

  Commas Style;
  vfs::FileSystem &Files;
  /// Ends files that name each other.
  unsigned ResponseFilesLeft = 64;
};

} // namespace

Arguments splitWords(StringRef Text) {
  BumpPtrAllocator Storage;
  StringSaver Saver(Storage);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(Text, Saver, Words);
  return {Words.begin(), Words.end()};
}

Arguments respellNvccFlags(ArrayRef<std::string> Flags, Commas Style,
                           vfs::FileSystem &Files) {
  Reader Respelled(Style, Files);
  Respelled.read(Flags);
  return std::move(Respelled.Result);
}

} // namespace cuda_index
