#include "project/Command.h"
#include "project/Hip.h"
#include "project/NvccDialect.h"
#include "project/PyTorch.h"
#include "project/Resources.h"
#include "project/SourceTree.h"
#include "project/Toolkit.h"
#include "clang/Basic/OffloadArch.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include <list>

using namespace llvm;
using namespace clang::options;

namespace cuda_index {
namespace {

/// A command line as Clang's driver reads it.
class ClangFlags {
public:
  explicit ClangFlags(Arguments Flags) : Words(std::move(Flags)) {
    std::vector<const char *> Pointers;
    for (const std::string &Word : Words)
      Pointers.push_back(Word.c_str());
    unsigned MissingIndex = 0, MissingCount = 0;
    Parsed = clang::getDriverOptTable().ParseArgs(
        Pointers, MissingIndex, MissingCount, opt::Visibility(ClangOption));
  }

  Arguments select(function_ref<bool(const opt::Arg &)> Keep) const {
    opt::ArgStringList Kept;
    for (const opt::Arg *Flag : Parsed)
      if (Keep(*Flag))
        Flag->render(Parsed, Kept);
    return {Kept.begin(), Kept.end()};
  }

  const opt::InputArgList *operator->() const { return &Parsed; }

private:
  Arguments Words;
  opt::InputArgList Parsed;
};

bool isOneOf(const opt::Arg &Flag, std::initializer_list<ID> Kinds) {
  return any_of(Kinds, [&](ID Kind) { return Flag.getOption().matches(Kind); });
}

/// It stays on the command line, so that it is reported.
bool isUnreadResponseFile(const opt::Arg &Flag) {
  return isOneOf(Flag, {OPT_INPUT}) && Flag.getValue()[0] == '@';
}

/// Names what to compile or what to produce.
bool isInputOrOutput(const opt::Arg &Flag) {
  return !isUnreadResponseFile(Flag) &&
         isOneOf(Flag, {OPT_INPUT, OPT__DASH_DASH, OPT_o, OPT_Action_Group,
                        OPT_M_Group, OPT_save_temps_EQ, OPT__serialize_diags,
                        OPT_Link_Group, OPT_l});
}

/// Whether a flag meant for another compiler bears on how Clang parses a file.
bool shapesParse(const opt::Arg &Flag) {
  if (isOneOf(Flag, {OPT_W_Group}))
    return !StringRef(Flag.getNumValues() ? Flag.getValue() : "")
                .starts_with("error");
  return isUnreadResponseFile(Flag) || isOneOf(Flag, {OPT_D,
                                                      OPT_U,
                                                      OPT_I_Group,
                                                      OPT_include,
                                                      OPT_imacros,
                                                      OPT_isystem,
                                                      OPT_iquote,
                                                      OPT_idirafter,
                                                      OPT_std_EQ,
                                                      OPT_x,
                                                      OPT__sysroot_EQ,
                                                      OPT_gcc_toolchain,
                                                      OPT_gcc_install_dir_EQ,
                                                      OPT_march_EQ,
                                                      OPT_m_x86_Features_Group,
                                                      OPT_pthread,
                                                      OPT_fsigned_char,
                                                      OPT_funsigned_char,
                                                      OPT_fno_rtti,
                                                      OPT_ftemplate_depth_EQ,
                                                      OPT_fconstexpr_depth_EQ,
                                                      OPT_offload_arch_EQ,
                                                      OPT_cuda_path_EQ,
                                                      OPT_Xclang});
}

/// They are built for the host. CMake includes their source as well.
void dropPrecompiledHeaders(Arguments &Flags) {
  for (auto Flag = find(Flags, "-include-pch"); Flag != Flags.end();
       Flag = find(Flags, "-include-pch")) {
    bool IsForwarded = Flag != Flags.begin() && Flag[-1] == "-Xclang";
    Flags.erase(
        Flag - IsForwarded,
        Flag + std::min<ptrdiff_t>(IsForwarded ? 3 : 2, Flags.end() - Flag));
  }
}

bool isForAmd(const opt::Arg &Flag) {
  return isOneOf(Flag, {OPT_m_Group, OPT_rocm_path_EQ, OPT_hip_path_EQ}) ||
         StringRef(Flag.getSpelling()).starts_with("--amdgpu-target");
}

Arguments respell(const CompileCommand &Command, ArrayRef<std::string> Flags,
                  Commas Style) {
  std::unique_ptr<vfs::FileSystem> Files = vfs::createPhysicalFileSystem();
  // A missing folder is reported when the command runs.
  std::ignore = Files->setCurrentWorkingDirectory(Command.Directory);
  return respellNvccFlags(Flags, Style, *Files);
}

ArrayRef<std::string> flagsOf(const CompileCommand &Command) {
  return ArrayRef(Command.CommandLine)
      .drop_front(Command.CommandLine.empty() ? 0 : 1);
}

/// The newest that Clang knows: it enables the most code.
std::string chooseArchitecture(const Arguments &Names) {
  clang::OffloadArch Newest = clang::OffloadArch::UNUSED;
  for (StringRef Name : Names)
    for (StringRef Spelling : {Name, Name.drop_back(Name.ends_with("f"))})
      if (clang::OffloadArch Known = clang::StringToOffloadArch(Spelling);
          clang::IsNVIDIAOffloadArch(Known))
        Newest = std::max(Newest, Known);
  return Newest == clang::OffloadArch::UNUSED
             ? "sm_80"
             : clang::OffloadArchToString(Newest);
}

/// Keeps the build's other architectures on the line, turned off, for `verify`.
Arguments otherArchitectures(const Arguments &Names) {
  Arguments Flags;
  for (const std::string &Name : Names)
    if (std::string Own = chooseArchitecture({Name});
        Own != chooseArchitecture(Names) && StringRef(Name).starts_with(Own))
      Flags.push_back("--no-offload-arch=" + Own);
  return Flags;
}

std::string fallbackFlag() {
  return "-isystem" + bundledHeaders() + "/fallback";
}

Arguments headerFlags(const ClangFlags &Flags) {
  // With -nocudainc the user brings the declarations.
  if (Flags->hasArg(OPT_no_offload_inc))
    return {};
  std::string Bundled = bundledHeaders();
  std::optional<std::string> Root =
      Flags->hasArg(OPT_cuda_path_EQ)
          ? Flags->getLastArgValue(OPT_cuda_path_EQ).str()
          : findToolkit();
  Arguments Result;
  if (Root)
    Result = {"--cuda-path=" + *Root, "-isystem" + *Root + "/include/cccl",
              "-iquote" + Bundled + "/first"};
  else
    Result = {"--cuda-path=" + Bundled, "-nocudainc", fallbackFlag(),
              "--include=cuda_runtime.h"};
  if (!Root || !sys::fs::exists(*Root + "/nvvm/libdevice"))
    Result.emplace_back("-nocudalib");
  append_values(Result, "-idirafter" + Bundled + "/optional",
                "-isystem" + Bundled + "/hip", "-isystem" + Bundled + "/nvcc",
                dialectFlag());
  return Result;
}

} // namespace

std::string dialectFlag() { return "--include=" + DialectHeader.str(); }

bool compilesCuda(const CompileCommand &Command) {
  return hasCudaExtension(Command.Filename) || compilesHip(Command) ||
         ClangFlags(flagsOf(Command))->getLastArgValue(OPT_x) == "cuda";
}

void translateNvcc(CompileCommand &Command) {
  // Launchers such as ccache or `cmake -E env` may come first.
  ArrayRef<std::string> Line =
      ArrayRef(Command.CommandLine).drop_until([](StringRef Word) {
        return !Word.starts_with("-") &&
               is_contained({"nvcc", "nvcc.exe", "nvcc_wrapper"},
                            sys::path::filename(Word));
      });
  if (Line.empty())
    return;
  Arguments Result = {clangPath(), "-Wno-unknown-warning-option",
                      "-Qunused-arguments"};
  std::optional<std::string> Root = toolkitOf(Line.front());
  if (Root)
    Result.push_back("--cuda-path=" + *Root);
  ClangFlags Flags(respell(Command, Line.drop_front(), Commas::SeparateValues));
  append_range(Result, Flags.select(shapesParse));
  Result.push_back(Command.Filename);
  Command.CommandLine = std::move(Result);

  // nvcc shows the toolkit's headers to host files too.
  if (!Root)
    Root = findToolkit();
  if (Root && !compilesCuda(Command))
    Command.CommandLine.insert(Command.CommandLine.end() - 1,
                               {"-isystem" + *Root + "/include",
                                "-isystem" + *Root + "/include/cccl"});
}

Arguments flagsFromUser(ArrayRef<std::string> Flags) {
  ClangFlags Typed(
      respellNvccFlags(Flags, Commas::Literal, *vfs::getRealFileSystem()));
  std::list<SmallString<128>> Paths;
  for (opt::Arg *Flag :
       Typed->filtered(OPT_I, OPT_isystem, OPT_iquote, OPT_idirafter,
                       OPT_include, OPT_imacros, OPT_cuda_path_EQ))
    if (sys::fs::exists(Flag->getValue()) &&
        !sys::fs::make_absolute(Paths.emplace_back(Flag->getValue())))
      Flag->getValues()[0] = Paths.back().c_str();
  return Typed.select(std::not_fn(isInputOrOutput));
}

void completeForCuda(CompileCommand &Command, ArrayRef<std::string> After,
                     ArrayRef<std::string> Before) {
  Arguments Given = respell(Command, flagsOf(Command), Commas::Literal);
  CompileCommand Whole = Command;
  append_range(Whole.CommandLine, concat<const std::string>(Before, After));
  const bool IsHip = compilesHip(Whole);
  if (IsHip ||
      (!Command.CommandLine.empty() &&
       !sys::path::filename(Command.CommandLine.front()).contains("clang")))
    Given = ClangFlags(Given).select(shapesParse);
  // After a `--` the added flags would be taken for files.
  Given = ClangFlags(Given).select(std::not_fn(isInputOrOutput));
  dropPrecompiledHeaders(Given);
  auto FromEnvironment = [&](const char *Variable) {
    return ClangFlags(
               respell(Command,
                       splitWords(sys::Process::GetEnv(Variable).value_or("")),
                       Commas::SeparateValues))
        .select(shapesParse);
  };
  Arguments Flags = FromEnvironment("NVCC_PREPEND_FLAGS");
  append_range(Flags, Before);
  append_range(Flags, Given);
  append_range(Flags, FromEnvironment("NVCC_APPEND_FLAGS"));
  append_range(Flags, After);
  ClangFlags All(std::move(Flags));

  Arguments Line = {
      clangPath(),
      "-xcuda",
      All->hasFlag(OPT_offload_host_only, OPT_offload_device_only, false)
          ? "--cuda-host-only"
          : "--cuda-device-only",
      "--cuda-gpu-arch=" +
          chooseArchitecture(All->getAllArgValues(OPT_offload_arch_EQ)),
      "--no-cuda-version-check",
      "-Qunused-arguments"};
  append_range(Line, standardLibraryFlags());
  append_range(Line,
               otherArchitectures(All->getAllArgValues(OPT_offload_arch_EQ)));
  append_range(Line, headerFlags(All));
  if (IsHip)
    append_range(Line, hipFlags(Whole.CommandLine));
  append_range(Line, All.select([&](const opt::Arg &Flag) {
    return !isInputOrOutput(Flag) && !(IsHip && isForAmd(Flag)) &&
           !isOneOf(Flag, {OPT_x, OPT_offload_arch_EQ, OPT_cuda_path_EQ});
  }));
  // As system headers, PyTorch's are known by name and their bodies not read.
  for (const opt::Arg *Flag : All->filtered(OPT_I)) {
    SmallString<128> Folder(Flag->getValue());
    sys::path::make_absolute(Command.Directory, Folder);
    if (holdsPyTorch(Folder) &&
        !StringRef(Command.Filename).starts_with(Folder))
      Line.push_back(("-isystem" + Folder).str());
    // That puts it after the stand-ins.
    if (holdsRocm(Folder))
      Line.push_back(("-isystem" + Folder).str());
  }
  // nvcc accepts what these call errors.
  append_values(Line, "-Wno-unknown-cuda-version", "-Wno-c++11-narrowing",
                "-Wno-register", "-Wno-reserved-user-defined-literal",
                "-Wno-missing-template-arg-list-after-template-kw",
                "-Wno-non-pod-varargs", "-Wno-invalid-constexpr",
                Command.Filename);
  Command.CommandLine = std::move(Line);
}

void addHeaderFlags(CompileCommand &Command, const CompileCommand &Other) {
  ClangFlags Theirs(flagsOf(Other));
  for (const opt::Arg *Flag : Theirs->filtered(OPT_I)) {
    SmallString<128> Folder(Flag->getValue());
    sys::path::make_absolute(Other.Directory, Folder);
    std::string Word = ("-I" + Folder).str();
    if (!holdsPyTorch(Folder) && !is_contained(Command.CommandLine, Word))
      Command.CommandLine.push_back(std::move(Word));
  }
  if (usesPyTorchStandIns(Other))
    usePyTorchStandIns(Command);
}

std::optional<std::string> useNextGeneration(CompileCommand &Command) {
  // Each has instructions that neither the older nor the newer ones have.
  static constexpr StringRef Generations[] = {"sm_80", "sm_90a", "sm_100a",
                                              "sm_120a"};
  constexpr StringRef Flag = "--cuda-gpu-arch=";
  for (auto [Older, Newer] : zip(Generations, drop_begin(Generations)))
    if (auto Word = find(Command.CommandLine, (Flag + Older).str());
        Word != Command.CommandLine.end()) {
      *Word = (Flag + Newer).str();
      return Newer.str();
    }
  return std::nullopt;
}

void completeForParsing(CompileCommand &Command) {
  completeForCuda(Command, {"-Xclang", "-fgpu-rdc"});
}

bool usesFallbackHeaders(const CompileCommand &Command) {
  return is_contained(Command.CommandLine, fallbackFlag());
}

} // namespace cuda_index
