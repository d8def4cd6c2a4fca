#include "embedded/MappedText.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace cuda_index {

void MappedText::append(StringRef Part, unsigned From, unsigned Length,
                        const Quoting *How) {
  if (Part.empty())
    return;
  Piece Next{static_cast<unsigned>(Text.size()),
             static_cast<unsigned>(Part.size()), From, Length, std::nullopt};
  Text += Part;
  if (How) {
    Next.Quoted = find(Quotings, *How) - Quotings.begin();
    if (Next.Quoted == Quotings.size())
      Quotings.push_back(*How);
  }
  Pieces.push_back(Next);
}

const MappedText::Piece *MappedText::pieceAt(unsigned Offset) const {
  auto After = partition_point(
      Pieces, [&](const Piece &Each) { return Each.At <= Offset; });
  return After == Pieces.begin() ? nullptr : &After[-1];
}

std::optional<unsigned>
MappedText::Piece::exactOriginOf(unsigned Offset) const {
  if (Offset == At + Length)
    return From + FromLength;
  if (Offset == At || isVerbatim())
    return From + std::min(Offset - At, Length);
  return std::nullopt;
}

unsigned MappedText::originOf(unsigned Offset) const {
  const Piece *Part = pieceAt(Offset);
  return Part ? Part->exactOriginOf(Offset).value_or(Part->From) : 0;
}

std::vector<unsigned> MappedText::usesOf(unsigned Origin) const {
  std::vector<unsigned> Uses;
  for (const Piece &Each : Pieces)
    if (Each.Quoted && Each.From <= Origin &&
        Origin < Each.From + Each.FromLength)
      Uses.push_back(Each.At + (Each.isVerbatim() ? Origin - Each.From : 0));
  return Uses;
}

std::optional<Change> MappedText::mapBack(const Change &Wanted) const {
  const unsigned End = Wanted.Offset + Wanted.Length;
  const Piece *First = pieceAt(Wanted.Offset);
  if (!First || !First->Quoted || End > Text.size())
    return std::nullopt;
  const Piece *Last = Wanted.Length ? pieceAt(End - 1) : First;
  for (const Piece *Part = First; Part != Last; ++Part)
    if (Part[1].Quoted != First->Quoted ||
        Part[1].From != Part->From + Part->FromLength)
      return std::nullopt;
  std::optional<unsigned> From = First->exactOriginOf(Wanted.Offset),
                          To = Last->exactOriginOf(End);
  if (!From || !To)
    return std::nullopt;

  Change Result{*From, *To - *From, ""};
  const Quoting &How = Quotings[*First->Quoted];
  for (char Byte : Wanted.Text)
    if (auto Special = How.find(Byte); Special == How.end())
      Result.Text += Byte;
    else if (Special->second.empty())
      return std::nullopt;
    else
      Result.Text += Special->second;
  return Result;
}

} // namespace cuda_index
