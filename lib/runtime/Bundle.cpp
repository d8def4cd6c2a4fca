#include "runtime/Bundle.h"
#include "runtime/Format1.h"
#include "runtime/Journal.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace cuda_index::harness {

constexpr StringLiteral FileName = "cuda-index-bundle.json";
constexpr StringLiteral FormatName = "cuda-index-bundle";

// Each record lists its fields once, for both reading and writing. A field that
// is missing keeps its default, as do those that earlier formats lacked.

template <typename Fn> static void fields(SourceLine &R, Fn Field) {
  Field("file", R.File);
  Field("line", R.Line);
  Field("originalFirst", R.OriginalFirst);
  Field("originalLast", R.OriginalLast);
}

template <typename Fn> static void fields(Site &R, Fn Field) {
  Field("kind", R.Kind);
  Field("bytes", R.Bytes);
  Field("dataDependent", R.DataDependent);
  Field("frames", R.Frames);
  Field("through", R.Through);
  Field("inVariable", R.InVariable);
  Field("dataGuarded", R.DataGuarded);
  Field("sizeDependent", R.SizeDependent);
  Field("later", R.Later);
}

template <typename Fn> static void fields(Variable &R, Fn Field) {
  Field("name", R.Name);
  Field("symbol", R.Symbol);
  Field("bytes", R.Bytes);
  Field("elementBytes", R.ElementBytes);
  Field("portableName", R.PortableName);
  Field("fill", R.Fill);
}

template <typename Fn> static void fields(KernelModule &R, Fn Field) {
  Field("ptx", R.Ptx);
  Field("parameterBytes", R.ParameterBytes);
  Field("variables", R.Variables);
  Field("sites", R.Sites);
  Field("portableName", R.PortableName);
  Field("fields", R.Fields);
  Field("arithmetic", R.Arithmetic);
  Field("hostLaunches", R.HostLaunches);
  Field("barriers", R.Barriers);
  Field("reversible", R.Reversible);
  Field("sumsReals", R.SumsReals);
  Field("seesOrder", R.SeesOrder);
  Field("usesHeap", R.UsesHeap);
  Field("usesTextures", R.UsesTextures);
  Field("hasNamesake", R.HasNamesake);
  Field("ignoredAxes", R.IgnoredAxes);
}

template <typename Fn> static void fields(Slot &R, Fn Field) {
  Field("name", R.Name);
  Field("inVariable", R.InVariable);
  Field("index", R.Index);
  Field("offset", R.Offset);
}

template <typename Fn> static void fields(harness::Field &R, Fn Field) {
  fields(R.Where, Field);
  Field("what", R.What);
  Field("bytes", R.Bytes);
  Field("elementBytes", R.ElementBytes);
  Field("fill", R.Fill);
  Field("depth", R.Depth);
  Field("accessed", R.Accessed);
}

template <typename Fn> static void fields(Operation &R, Fn Field) {
  Field("name", R.Name);
  Field("bits", R.Bits);
  Field("signed", R.Signed);
  Field("value", R.Value);
  Field("operands", R.Operands);
}

template <typename Fn> static void fields(HostArgument &R, Fn Field) {
  fields(R.Where, Field);
  Field("operations", R.Operations);
}

template <typename Fn> static void fields(HostLaunch &R, Fn Field) {
  Field("shape", R.Shape);
  Field("arguments", R.Arguments);
}

template <typename Fn> static void fields(MemoryCopy &R, Fn Field) {
  Field("file", R.File);
  Field("origin", R.Origin);
  Field("holdsPointers", R.HoldsPointers);
  Field("handovers", R.Handovers);
  Field("mayGoOn", R.MayGoOn);
}

template <typename Fn> static void fields(Pointer &R, Fn Field) {
  fields(R.Where, Field);
  Field("origin", R.Origin);
  Field("distance", R.Offset);
}

template <typename Fn> static void fields(Snapshot &R, Fn Field) {
  Field("parameters", R.Parameters);
  Field("pointers", R.Pointers);
  Field("copies", R.Copies);
}

template <typename Fn> static void fields(Scalar &R, Fn Field) {
  fields(R.Where, Field);
  Field("bytes", R.Bytes);
  Field("bits", R.Bits);
  Field("text", R.Text);
}

template <typename Fn> static void fields(NamedElement &R, Fn Field) {
  Field("offset", R.Offset);
  Field("way", R.Way);
}

template <typename Fn> static void fields(Buffer &R, Fn Field) {
  fields(R.Where, Field);
  Field("named", R.Named);
  Field("sized", R.Sized);
  Field("bytes", R.Bytes);
  Field("elementBytes", R.ElementBytes);
  Field("fill", R.Fill);
}

template <typename Fn> static void fields(Launch &R, Fn Field) {
  Field("module", R.Module);
  Field("grid", R.Grid);
  Field("block", R.Block);
  Field("sharedBytes", R.SharedBytes);
  Field("cooperative", R.Cooperative);
  Field("scalars", R.Scalars);
  Field("buffers", R.Buffers);
  Field("cluster", R.Cluster);
  Field("basis", R.Based);
  Field("real", R.Real);
  Field("purpose", R.RunFor);
  Field("reversed", R.Reversed);
  Field("strayBits", R.StrayBits);
  Field("mostSharedBytes", R.MostSharedBytes);
  Field("largeClusters", R.LargeClusters);
}

template <typename Fn> static void fields(Trial &R, Fn Field) {
  Field("name", R.Name);
  Field("before", R.Before);
  Field("after", R.After);
}

template <typename Fn> static void fields(Claim &R, Fn Field) {
  Field("collisions", R.Collisions);
  Field("bounds", R.Bounds);
  Field("coverage", R.Coverage);
  Field("splits", R.Splits);
  Field("barriers", R.Barriers);
}

template <typename Fn> static void fields(Prediction &R, Fn Field) {
  Field("what", R.What);
  Field("lines", R.Lines);
  Field("hasUnreadSizes", R.HasUnreadSizes);
}

template <typename Fn> static void fields(GivenSize &R, Fn Field) {
  Field("name", R.Name);
  Field("elements", R.Elements);
}

template <typename Fn> static void fields(Plan &R, Fn Field) {
  Field("architecture", R.Architecture);
  Field("obstacle", R.Obstacle);
  Field("trials", R.Trials);
  Field("witness", R.Witness);
  Field("modules", R.Modules);
}

template <typename Fn> static void fields(Job &R, Fn Field) {
  Field("location", R.Location);
  Field("check", R.Check);
  Field("kernel", R.Kernel);
  Field("fix", R.Fix);
  Field("group", R.Group);
  Field("claims", R.Claims);
  Field("predicted", R.Predicted);
  Field("focus", R.Focus);
  Field("otherWarnings", R.OtherWarnings);
  fields(static_cast<Plan &>(R), Field);
  Field("newer", R.Newer);
  Field("sizes", R.Sizes);
}

template <typename Fn> static void fields(Bundle &R, Fn Field) {
  Field("modules", R.Modules);
  Field("jobs", R.Jobs);
}

template <typename Fn> static void fields(Event &R, Fn Field) {
  Field("what", R.What);
  Field("module", R.Module);
  Field("text", R.Text);
  Field("launch", R.Shape);
  Field("offset", R.Offset);
}

static std::vector<StringRef> spellings(Event::Kind) {
  return {"started",  "launched",          "failed", "skipped", "handover",
          "in-graph", "allocates-in-graph"};
}
static std::vector<StringRef> spellings(Access) {
  return {"load", "store",   "atomic",       "opaque", "split",
          "peek", "barrier", "block-atomic", "wrap"};
}
static std::vector<StringRef> spellings(Field::Kind) {
  return {"signed", "unsigned", "real", "pointer", "handle"};
}
static std::vector<StringRef> spellings(Basis) {
  return {"assumed", "chosen", "stated", "real"};
}
static std::vector<StringRef> spellings(Purpose) {
  return {"check", "reference", "comparison", "reach"};
}
static std::vector<StringRef> spellings(Direction) {
  return {"loads", "stores"};
}
static std::vector<StringRef> spellings(Trouble) {
  return {"refusal", "conflict", "divergence", "overrun", "misplacement",
          "garbage", "gap",      "repetition", "wrap",    "hidden"};
}
static std::vector<StringRef> spellings(Sizing) {
  return {"allocation", "guards", "measured", "given"};
}
static std::vector<StringRef> spellings(Contents) {
  return {"i8", "i16", "i32", "i64", "f16", "bf16", "f32", "f64"};
}

template <typename T>
using IfRecord = decltype(fields(std::declval<T &>(), nullptr), true);
template <typename T> using IfEnum = decltype(spellings(T()), true);

// ADL finds these from llvm::json's templates for vectors and optionals.
template <typename T, IfEnum<T> = true> json::Value toJSON(T Value) {
  return spellings(Value)[static_cast<size_t>(Value)];
}

template <typename T, IfEnum<T> = true>
bool fromJSON(const json::Value &Json, T &Value, json::Path Where) {
  const std::vector<StringRef> Names = spellings(Value);
  auto Found = find(Names, Json.getAsString());
  if (Found == Names.end()) {
    Where.report("unknown word");
    return false;
  }
  Value = static_cast<T>(Found - Names.begin());
  return true;
}

static bool fromJSON(const json::Value &Json, Sizing &Value, json::Path Where) {
  // Older bundles let a fix give a size, which says nothing of the original.
  return fromJSON<Sizing>(Json == "fixed-guards" ? "measured" : Json, Value,
                          Where);
}

template <typename T, IfRecord<T> = true> json::Value toJSON(T Record) {
  json::Object Result;
  fields(Record, [&](StringLiteral Key, auto &Value) {
    using Type = std::decay_t<decltype(Value)>;
    if constexpr (std::is_same_v<Type, std::string>)
      Result[Key] = json::isUTF8(Value) ? Value : json::fixUTF8(Value);
    else if constexpr (std::is_same_v<Type, Dim3>)
      Result[Key] = json::Array(Value);
    else
      Result[Key] = json::Value(Value);
  });
  return Result;
}

template <typename T, IfRecord<T> = true>
bool fromJSON(const json::Value &Json, T &Record, json::Path Where) {
  json::ObjectMapper Mapper(Json, Where);
  bool Good = static_cast<bool>(Mapper);
  fields(Record, [&](StringLiteral Key, auto &Value) {
    using Type = std::decay_t<decltype(Value)>;
    if constexpr (std::is_same_v<Type, Dim3>) {
      std::vector<int64_t> Axes(Value.begin(), Value.end());
      Good = Good && Mapper.mapOptional(Key, Axes);
      if (Good && Axes.size() != Value.size()) {
        Where.field(Key).report("expected three extents");
        Good = false;
      }
      if (Good)
        copy(Axes, Value.begin());
    } else {
      Good = Good && Mapper.mapOptional(Key, Value);
    }
  });
  return Good;
}

static std::string checksum(const json::Value &Json) {
  return utohexstr(xxh3_64bits(formatv("{0}", Json).str()));
}

static Error damaged(const Twine &Why) {
  return createStringError("the bundle is damaged: " + Why);
}

static bool fits(const Slot &Where, uint64_t Bytes, const KernelModule &In) {
  if (Where.Index >=
      (Where.InVariable ? In.Variables.size() : In.ParameterBytes.size()))
    return false;
  if (Where.InVariable && In.Variables[Where.Index].isShared())
    return false;
  const uint64_t Room = Where.InVariable ? In.Variables[Where.Index].Bytes
                                         : In.ParameterBytes[Where.Index];
  return Bytes <= Room && Where.Offset <= Room - Bytes;
}

static Error validate(const Launch &Shape, const Bundle &In) {
  if (Shape.Module >= In.Modules.size())
    return damaged("a launch names a module that it lacks");
  const KernelModule &Module = In.Modules[Shape.Module];
  if (Module.Variables.size() + Shape.Buffers.size() >
      (Module.Format == 1 ? format1::MaxBuffers : MaxBuffers))
    return damaged("a launch has too many buffers");
  if (Shape.Real || Shape.Based == Basis::Real)
    return damaged("a launch refers to files outside it");
  for (const Scalar &S : Shape.Scalars)
    if (S.Bytes > sizeof S.Bits || !fits(S.Where, S.Bytes, Module))
      return damaged("'" + S.Where.Name + "' does not fit its parameter");
  for (const Buffer &B : Shape.Buffers)
    if (B.ElementBytes == 0 || !fits(B.Where, sizeof(void *), Module))
      return damaged("'" + B.Where.Name + "' does not fit its parameter");
  return Error::success();
}

static bool allBelow(ArrayRef<uint64_t> Indices, size_t Limit) {
  return all_of(Indices, [&](uint64_t Index) { return Index < Limit; });
}

static bool isPossible(const KernelModule &Module) {
  constexpr uint64_t MaxParameterBytes = 32764;
  const size_t Steps = Module.Arithmetic.size();
  auto SoundSite = [&](const Site &S) {
    return !S.Frames.empty() && allBelow(S.Later, Module.Sites.size()) &&
           (!S.InVariable || *S.InVariable < Module.Variables.size()) &&
           (S.Bytes != 0 || S.Kind != Access::Store);
  };
  auto SoundField = [&](const Field &F) {
    return F.Bytes != 0 && F.ElementBytes != 0 &&
           fits(F.Where, F.Bytes, Module) &&
           (F.What != Field::Kind::Pointer || F.Bytes == sizeof(void *));
  };
  auto SoundStep = [](const auto &Step) {
    return Step.value().Bits - 1 < 64 &&
           allBelow(Step.value().Operands, Step.index());
  };
  auto SoundLaunch = [&](const HostLaunch &L) {
    return L.Shape.size() == ShapeValues && allBelow(L.Shape, Steps) &&
           all_of(L.Arguments, [&](const HostArgument &A) {
             return !A.Operations.empty() && allBelow(A.Operations, Steps);
           });
  };
  return allBelow(Module.ParameterBytes, MaxParameterBytes + 1) &&
         all_of(Module.Variables, [](auto &V) { return V.ElementBytes; }) &&
         all_of(Module.Sites, SoundSite) && all_of(Module.Fields, SoundField) &&
         all_of(enumerate(Module.Arithmetic), SoundStep) &&
         all_of(Module.HostLaunches, SoundLaunch);
}

static Error validate(const Plan &Own, const Job &Task, const Bundle &In) {
  if (!allBelow(Own.Modules, In.Modules.size()) ||
      Own.Modules.size() % Task.versions() != 0)
    return damaged("a job names a module that it lacks");
  for (const Trial &T : Own.Trials) {
    if (T.After.has_value() == Task.Fix.empty())
      return damaged("a trial does not match its job");
    if (Error Failure = validate(T.Before, In))
      return Failure;
    if (Error Failure = validate(T.After.value_or(T.Before), In))
      return Failure;
  }
  return Own.Witness ? validate(*Own.Witness, In) : Error::success();
}

static Error validate(const Bundle &Contents) {
  if (!all_of(Contents.Modules, isPossible))
    return damaged("a module's description is impossible");
  for (const Job &Task : Contents.Jobs) {
    if (Error Failure = validate(Task, Task, Contents))
      return Failure;
    for (const Plan &Other : Task.Newer)
      if (Error Failure = validate(Other, Task, Contents))
        return Failure;
  }
  return Error::success();
}

/// LLVM's parser recurses once for each open bracket.
static bool nestsTooDeeply(StringRef Text) {
  constexpr int MaxDepth = 32;
  int Depth = 0;
  bool Quoted = false;
  for (size_t I = 0; I < Text.size() && Depth <= MaxDepth; ++I) {
    const char C = Text[I];
    if (C == '\\')
      ++I;
    else if (C == '"')
      Quoted = !Quoted;
    else if (!Quoted && (C == '[' || C == '{'))
      ++Depth;
    else if (!Quoted && (C == ']' || C == '}'))
      --Depth;
  }
  return Depth > MaxDepth;
}

std::string printBundle(const Bundle &Contents) {
  json::Value Body = toJSON(Contents);
  std::string Sum = checksum(Body);
  return formatv("{0:1}\n", json::Value(json::Object{
                                {"format", FormatName},
                                {"version", BundleVersion},
                                {"checksum", std::move(Sum)},
                                {"contents", std::move(Body)},
                            }));
}

Expected<Bundle> parseBundle(StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  if (nestsTooDeeply(Text))
    return damaged("it nests too deeply");
  Expected<json::Value> Json = json::parse(Text);
  if (!Json)
    return damaged(toString(Json.takeError()));
  const json::Object *Top = Json->getAsObject();
  if (!Top || Top->getString("format") != FormatName)
    return createStringError("this is not a cuda-index bundle");
  const int64_t Version = Top->getInteger("version").value_or(0);
  if (Version > BundleVersion)
    return createStringError(
        formatv("the bundle has format version {0} and this release reads up "
                "to {1}; use a newer cuda-index-run",
                Version, BundleVersion));
  const json::Value *Body = Top->get("contents");
  if (Version < 1 || !Body)
    return damaged("it has no version or no contents");

  Bundle Result;
  json::Path::Root Root("contents");
  if (!fromJSON(*Body, Result, Root))
    return damaged(toString(Root.getError()));
  for (KernelModule &Module : Result.Modules)
    Module.Format = Version;
  if (Error Failure = validate(Result))
    return Failure;
  if (Top->getString("checksum") != checksum(*Body))
    return damaged("its checksum does not match");
  return Result;
}

static SmallString<128> fileIn(StringRef Directory) {
  SmallString<128> Path(Directory);
  sys::path::append(Path, FileName);
  return Path;
}

Error writeBundle(const Bundle &Contents, StringRef Directory) {
  if (std::error_code Failure = sys::fs::create_directories(Directory))
    return createFileError(Directory, Failure);
  return writeToOutput(fileIn(Directory), [&](raw_ostream &Out) {
    Out << printBundle(Contents);
    return Error::success();
  });
}

Expected<Bundle> readBundle(StringRef Directory) {
  const SmallString<128> Path = fileIn(Directory);
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  Expected<Bundle> Result = parseBundle((*File)->getBuffer());
  if (!Result)
    return createFileError(Path, Result.takeError());
  return Result;
}

std::string printLaunch(const Launch &Shape) {
  return formatv("{0}", toJSON(Shape));
}

Expected<Launch> parseLaunch(StringRef Text) {
  return json::parse<Launch>(Text);
}

std::string printEvent(const Event &Happened) {
  return formatv("{0}", toJSON(Happened));
}

Expected<Event> parseEvent(StringRef Line) { return json::parse<Event>(Line); }

/// PTX runs on every later GPU too, unless its architecture has a suffix: "a"
/// ties it to that one GPU and "f" to its family.
static bool runsOn(StringRef Architecture, unsigned Capability) {
  unsigned Number = 0;
  if (!Architecture.consume_front("sm_") ||
      Architecture.consumeInteger(10, Number))
    return true;
  return Architecture == "a"
             ? Capability == Number
             : Capability >= Number &&
                   (Architecture.empty() || Capability / 10 == Number / 10);
}

void choosePlans(Bundle &Contents, unsigned Capability) {
  for (Job &Task : Contents.Jobs) {
    Plan &Own = Task;
    std::string Offered = Own.Architecture;
    for (Plan &Other : std::exchange(Task.Newer, {})) {
      Offered += ", " + Other.Architecture;
      if (runsOn(Other.Architecture, Capability))
        Own = std::move(Other);
    }
    if (!runsOn(Own.Architecture, Capability))
      Own = {"",
             formatv("it was compiled for {0} and this GPU is sm_{1}; pass "
                     "-arch=sm_{1} to 'cuda-index verify' after '--'",
                     Offered, Capability),
             {},
             {}};
  }
}

} // namespace cuda_index::harness
