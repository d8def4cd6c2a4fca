#include "lint/Baseline.h"
#include "lint/Fingerprint.h"

using namespace llvm;

namespace cuda_index {

BaselineLine entryFor(const Diagnostic &Found, const FileContents &Sources,
                      const BaselineFile &In) {
  CodePlaces Where;
  for (const CodePlace &Each : Found.Identity)
    Where.insert({In.nameOf(Each.Path), Each.Digest});
  return baselineEntry(In.nameOf(Found.Main.Path), describe(Found, Sources),
                       Where);
}

BaselineLine entryFor(const TalliedKernel &Lost, const BaselineFile &In) {
  assert(Lost.Status.isLost());
  std::string File = In.nameOf(Lost.Where.Path);
  return baselineEntry(File, (NotAnalysed + ": " + Lost.Where.Name).str(),
                       {{File, Lost.Identity.Digest}});
}

std::string format1EntryFor(const Diagnostic &Found,
                            const FileContents &Sources,
                            const BaselineFile &In) {
  return baselineEntry(In.nameOf(Found.Main.Path),
                       describeWithFormula(Found, Sources), {})
      .Text;
}

Baseline::Baseline(BaselineFile Read) : File(std::move(Read)) {
  for (const BaselineLine &Line : File.Lines)
    if (Line.isInFormat1())
      Format1Entries.insert(StringRef(Line.Text).trim().str());
    else
      Known.add(Line.Where);
}

BitVector Baseline::recognise(const Report &Result) const {
  StringMap<size_t> Seen;
  BitVector IsKnown;
  for (const Diagnostic &Found : Result.Findings) {
    std::string Text = format1EntryFor(Found, Result.Sources, File);
    IsKnown.push_back(
        ++Seen[Text] <= Format1Entries.count(Text) ||
        Known.contains(entryFor(Found, Result.Sources, File).Where));
  }
  return IsKnown;
}

bool Baseline::accepts(const TalliedKernel &Lost) const {
  return Known.contains(entryFor(Lost, File).Where);
}

} // namespace cuda_index
