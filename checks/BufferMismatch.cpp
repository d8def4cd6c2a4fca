#include "checks/BufferMismatch.h"
#include "analysis/BufferUses.h"
#include "extract/Call.h"
#include "extract/Syntax.h"
#include "index/Print.h"
#include "index/Rewriter.h"
#include "index/Walk.h"
#include "source/Edits.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using llvm::formatv;

namespace cuda_index {

namespace {

class Wording {
public:
  Wording(Extractor &Source, const HostBuffers &History,
          const BufferFault &Found)
      : Pool(Source.pool()), Places(Source.sites()), Context(Source.context()),
        History(History), Found(Found), Use(*Found.Use) {}

  BufferMismatch tell() &&;

private:
  const Buffer &bufferOf(const BufferUse &Each) const {
    return History.Buffers[Each.BufferIndex];
  }
  std::string quote(const Expr *E, StringRef Otherwise) const;
  std::string nameOf(const BufferUse &Each) const;
  std::string kindOf(const BufferUse &Each) const;
  std::string number(Term T) const;
  void warn(SiteId Site, const Twine &Message);
  void note(SiteId Site, const Twine &Text);
  void noteKind(const BufferUse &Each);
  void suggestSizeof(SiteId Size);

  void tellHostAccess();
  void tellWrongMemory();
  void tellHostPointer();
  void tellOverrun();
  void tellShortAllocation();
  void tellShortTransfer();
  void tellUnsetSum();

  TermPool &Pool;
  const Sites &Places;
  const ASTContext &Context;
  const HostBuffers &History;
  const BufferFault &Found;
  const BufferUse &Use;
  BufferMismatch Result;
};

} // namespace

/// The first of \p Calls that \p Others does not share, or 0.
static SiteId firstOwnCall(ArrayRef<SiteId> Calls, ArrayRef<SiteId> Others) {
  const SiteId *Own =
      std::mismatch(Calls.begin(), Calls.end(), Others.begin(), Others.end())
          .first;
  return Own == Calls.end() ? 0 : *Own;
}

/// Where the code around \p Use gets the buffer: the allocation, or the call of
/// a helper that makes it.
static SiteId originOf(const Buffer &Made, const BufferUse &Use) {
  const SiteId Helper = firstOwnCall(Made.Calls, Use.Calls);
  return Helper ? Helper : Made.Site;
}

std::string Wording::quote(const Expr *E, StringRef Otherwise) const {
  constexpr size_t MaxLength = 60;
  const std::string Text = E ? spellingOf(E->IgnoreParenCasts(), Context) : "";
  return Text.empty() || Text.size() > MaxLength || !llvm::isASCII(Text)
             ? Otherwise.str()
             : "'" + Text + "'";
}

/// The pointer, as the use spells it.
std::string Wording::nameOf(const BufferUse &Each) const {
  if (Each.Pointer || Each.Kind != BufferUse::Launch)
    return quote(Places.expr(Each.Pointer), "the buffer");
  return Each.Where.Parameter < 0
             ? "a buffer in constant memory"
             : formatv("the buffer in argument {0}", Each.Where.Parameter + 1)
                   .str();
}

std::string Wording::kindOf(const BufferUse &Each) const {
  return bufferOf(Each).Kind == MemoryKind::Device ? "device memory"
                                                   : "host memory";
}

std::string Wording::number(Term T) const {
  // `argc > 1 ? n : 1000` is what the source calls n.
  Rewriter Simplify(Pool, Rewriter::Simplify);
  walk(T, [&](Term Part) {
    if (Part->Kind == Op::Select && withoutDefault(Part) != Part)
      Simplify.replace(Part, withoutDefault(Part));
    return true;
  });
  return toString(Pool, Simplify(T));
}

void Wording::warn(SiteId Site, const Twine &Message) {
  Result.Loc = Places.stmt(Site)->getBeginLoc();
  Result.Message = Message.str();
  Result.Related.push_back(Places.stmt(Site)->getSourceRange());
}

void Wording::note(SiteId Site, const Twine &Text) {
  Result.Notes.push_back({Places.stmt(Site)->getBeginLoc(), Text.str()});
  Result.Related.push_back(Places.stmt(Site)->getSourceRange());
}

void Wording::noteKind(const BufferUse &Each) {
  note(originOf(bufferOf(Each), Each),
       formatv("{0} gets {1} here", nameOf(Each), kindOf(Each)));
}

/// Offers to multiply the argument \p Size by the size of the use's elements.
void Wording::suggestSizeof(SiteId Size) {
  const Expr *Count = Places.expr(Size);
  const Type *Element = Places.expr(Use.Pointer)
                            ->IgnoreParenCasts()
                            ->getType()
                            ->getPointeeOrArrayElementType();
  const CharSourceRange Text = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(Count->getSourceRange()),
      Context.getSourceManager(), Context.getLangOpts());
  // In a template the type has another name, and a helper has other callers.
  if (Text.isInvalid() || isInMacroBody(Count, Context) ||
      Places.function(Size) != Places.function(Use.Site) ||
      Places.function(Size)->isTemplateInstantiation() ||
      Element->isIncompleteType() ||
      Context.getTypeSizeInChars(Element).getQuantity() != Use.ElementBytes)
    return;
  const std::string Factor =
      formatv("sizeof({0})",
              QualType(Element, 0).getAsString(Context.getPrintingPolicy()));
  const auto *Binary = dyn_cast<BinaryOperator>(Count);
  const bool IsLoose = (Binary && !Binary->isMultiplicativeOp()) ||
                       isa<AbstractConditionalOperator>(Count);
  Result.Suggestion = "multiply by '" + Factor + "'";
  if (IsLoose)
    Result.Edits.push_back(FixItHint::CreateInsertion(Text.getBegin(), "("));
  Result.Edits.push_back(FixItHint::CreateInsertion(
      Text.getEnd(), (IsLoose ? ") * " : " * ") + Factor));
}

void Wording::tellHostAccess() {
  const Expr *Element = Places.expr(Use.Site);
  if (const auto *Assignment = dyn_cast<BinaryOperator>(Element))
    Element = Assignment->getLHS();
  warn(Use.Site, formatv("host code {0} {1}, which is in device memory",
                         Use.Kind == BufferUse::HostRead ? "reads" : "writes",
                         quote(Element, "an element")));
  note(originOf(bufferOf(Use), Use), "the device memory is allocated here");
}

void Wording::tellWrongMemory() {
  if (!Use.Pointer)
    return tellHostAccess();
  const auto *Invocation = cast<CallExpr>(Places.expr(Use.Site));
  const bool IsCopy =
      Use.Kind == BufferUse::CopyTo || Use.Kind == BufferUse::CopyFrom;
  constexpr unsigned Direction = 3;
  const std::string Demand =
      IsCopy ? quote(Invocation->getArg(Direction), "the direction")
             : quote(Invocation->getCallee(), "the function");
  std::string Message =
      formatv("{0} does not fit {1}{2}, which is {3}", Demand,
              !IsCopy                         ? ""
              : Use.Kind == BufferUse::CopyTo ? "the destination "
                                              : "the source ",
              nameOf(Use), kindOf(Use));
  if (Found.Other)
    Message += formatv(", nor the source {0}, which is {1}",
                       nameOf(*Found.Other), kindOf(*Found.Other));
  warn(Use.Site, Message);
  noteKind(Use);
  if (Found.Other)
    noteKind(*Found.Other);
}

void Wording::tellHostPointer() {
  warn(Use.Site, formatv("'{0}' is given {1}, which is host memory",
                         History.Kernels[Use.LaunchIndex]->getNameAsString(),
                         nameOf(Use)));
  noteKind(Use);
  if (Found.AccessSite)
    note(Found.AccessSite, "the kernel uses it here");
  const BufferUse &Meant = *Found.Other;
  if (Meant.Kind == BufferUse::Allocate)
    note(originOf(bufferOf(Meant), Use),
         "no kernel is given this device memory");
  else if (Meant.Kind == BufferUse::Launch)
    noteKind(Meant);
  else
    note(Meant.Site, formatv("its copy on the device is {0}", nameOf(Meant)));
}

static StringRef verbOf(const BufferUse &Use) {
  return Use.Kind == BufferUse::Set ? "set" : "copied";
}

void Wording::tellOverrun() {
  const std::string Length = number(bufferOf(Use).Length.Bytes);
  const std::string From =
      Use.Offset->is(0) ? "" : " from byte " + number(Use.Offset) + " on";
  warn(Use.Site,
       formatv("{0} is {1} past its end: {2} bytes are {3}{4}, and it has {5}",
               nameOf(Use),
               Use.Kind == BufferUse::CopyFrom ? "read" : "written",
               number(Use.Amount.Bytes), verbOf(Use), From, Length));
  note(originOf(bufferOf(Use), Use),
       formatv("{0} gets {1} bytes here", nameOf(Use), Length));
}

void Wording::tellShortAllocation() {
  const Buffer &Short = bufferOf(Use);
  warn(Short.Site,
       formatv("{0} gets only {1} of the {2} bytes that it needs: {3} counts "
               "elements, not bytes",
               nameOf(Use), number(Short.Length.Bytes),
               number(Use.Amount.Bytes),
               quote(Places.expr(Short.Length.Site), "the size")));
  note(Use.Site, formatv("{0} bytes are {1} here", number(Use.Amount.Bytes),
                         verbOf(Use)));
  suggestSizeof(Short.Length.Site);
}

void Wording::tellShortTransfer() {
  const std::string Length = number(bufferOf(Use).Length.Bytes);
  const bool LacksSizeof = Use.Amount.Unit == 1;
  const std::string Cause =
      Use.MeasuresPointer ? "is the size of a pointer"
      : LacksSizeof       ? "counts elements, not bytes"
                          : formatv("counts {0} bytes for each element of {1}",
                                    Use.Amount.Unit, Use.ElementBytes)
                                .str();
  warn(Use.Site,
       formatv("only {0} of the {1} bytes of {2} are {3}: {4} {5}",
               number(Use.Amount.Bytes), Length, nameOf(Use), verbOf(Use),
               quote(Places.expr(Use.Amount.Site), "the size"), Cause));
  note(originOf(bufferOf(Use), Use),
       formatv("{0} gets {1} bytes here", nameOf(Use), Length));
  if (LacksSizeof)
    suggestSizeof(Use.Amount.Site);
}

void Wording::tellUnsetSum() {
  warn(Use.Site, formatv("'{0}' adds to {1}, which nothing has set",
                         History.Kernels[Use.LaunchIndex]->getNameAsString(),
                         nameOf(Use)));
  note(Found.AccessSite, "the kernel adds to it here");
  note(originOf(bufferOf(Use), Use),
       "this allocation does not clear the memory");
}

BufferMismatch Wording::tell() && {
  switch (Found.Is) {
  case BufferFault::WrongMemory:
    tellWrongMemory();
    break;
  case BufferFault::HostPointerInKernel:
    tellHostPointer();
    break;
  case BufferFault::Overrun:
    tellOverrun();
    break;
  case BufferFault::ShortAllocation:
    tellShortAllocation();
    break;
  case BufferFault::ShortTransfer:
    tellShortTransfer();
    break;
  case BufferFault::UnsetSum:
    tellUnsetSum();
    break;
  }
  if (SiteId Caller = firstOwnCall(Use.Calls, bufferOf(Use).Calls))
    note(Caller, "reached from this call");
  Result.Root = History.Root;
  Result.RestsOnSizes = Use.Amount.Site && Found.Is != BufferFault::WrongMemory;
  return std::move(Result);
}

static bool isSum(const Expr *Update, const ASTContext &Context) {
  static const NameTable<bool> Atomics{
      {"atomic{Add,Sub,Inc,Dec}{,_block,_system} gpuAtomicAdd{,NoReturn}",
       true}};
  const auto *Invocation = dyn_cast_or_null<CallExpr>(Update);
  return Invocation
             ? Atomics.find(nameOf(Invocation->getDirectCallee())) != nullptr
             : Update && asAddition(Update, Context);
}

/// The buffer that \p Found mixes up. That is one cause, however often the
/// buffer is then used so. Invalid for other faults.
static SourceLocation mixedUpBy(const Sites &Places, const HostBuffers &History,
                                const BufferFault &Found) {
  const BufferUse &Use = *Found.Use;
  return Found.Is == BufferFault::HostPointerInKernel ||
                 Use.Kind == BufferUse::HostRead ||
                 Use.Kind == BufferUse::HostWrite
             ? Places.stmt(originOf(History.Buffers[Use.BufferIndex], Use))
                   ->getBeginLoc()
             : SourceLocation();
}

std::vector<BufferMismatch>
findBufferMismatches(Extractor &Source,
                     llvm::function_ref<bool(const FunctionDecl &)> IsWhole) {
  std::vector<BufferMismatch> Result;
  llvm::DenseSet<SourceLocation> Reported, MixedUp;
  auto IsSum = [&](const Access &A) {
    return isSum(Source.sites().expr(A.Site), Source.context());
  };
  for (const HostBuffers &History : Source.hostBuffers()) {
    auto SummaryOf = [&](unsigned LaunchIndex) -> const Kernel * {
      const FunctionDecl *Function = History.Kernels[LaunchIndex];
      if (!llvm::is_contained(Source.kernels(), Function) ||
          !IsWhole(*Function))
        return nullptr;
      const Kernel &Code = Source.summaryOf(Function);
      return Code.Incomplete ? nullptr : &Code;
    };
    for (const BufferFault &Found :
         findBufferFaults(Source.pool(), History, {SummaryOf, IsSum})) {
      BufferMismatch Said = Wording(Source, History, Found).tell();
      const SourceLocation Cause = mixedUpBy(Source.sites(), History, Found);
      if ((Cause.isInvalid() || MixedUp.insert(Cause).second) &&
          Reported.insert(Said.Loc).second)
        Result.push_back(std::move(Said));
    }
  }
  return Result;
}

} // namespace cuda_index
