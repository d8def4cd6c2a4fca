#include "Memory.h"

namespace cuda_index::test {

static constexpr int64_t MaxLength = 1 << 16;
static constexpr const char *Overrun = "an access is out of bounds",
                            *Race = "two threads race";

bool Stamp::racesWith(const Stamp &Other) const {
  constexpr unsigned Lanes = 32;
  if (Launch != Other.Launch || Block != Other.Block)
    return Launch == Other.Launch;
  return Thread != Other.Thread && Barriers == Other.Barriers &&
         (Thread / Lanes != Other.Thread / Lanes ||
          WarpBarriers == Other.WarpBarriers);
}

Buffer::Buffer(std::string Name, std::optional<int64_t> Length)
    : Name(std::move(Name)), Grows(!Length) {
  growTo(std::min(Length.value_or(0), MaxLength));
}

void Buffer::growTo(int64_t Length) {
  for (auto Next = static_cast<int64_t>(Cells.size()); Next < Length; ++Next) {
    uint64_t Mixed = Next * 256 + Name.front();
    for (int Round = 0; Round < 2; ++Round)
      Mixed = (Mixed ^ Mixed >> 29) * 0x9E3779B97F4A7C15;
    // Of either sign, so that a test of loaded data goes both ways.
    Cells.push_back({static_cast<int32_t>(Mixed >> 52) - 1024});
  }
}

bool Buffer::has(int64_t Element) {
  if (Grows && Element < MaxLength)
    growTo(Element + 1);
  return Element >= 0 && Element < static_cast<int64_t>(Cells.size());
}

const char *Buffer::load(int64_t Element, const Stamp &By, int64_t &Value) {
  if (!has(Element))
    return Overrun;
  Cell &At = Cells[Element];
  Value = At.Value;
  if (At.Readers[0].Thread != By.Thread || At.Readers[0].Block != By.Block)
    At.Readers[1] = At.Readers[0];
  At.Readers[0] = By;
  return By.racesWith(At.Writer) ? Race : nullptr;
}

const char *Buffer::store(int64_t Element, const Stamp &By, int64_t Value) {
  if (!has(Element))
    return Overrun;
  Cell &At = Cells[Element];
  // A store that changes nothing harms no other thread.
  const bool Races = At.Value != Value &&
                     (By.racesWith(At.Writer) || By.racesWith(At.Readers[0]) ||
                      By.racesWith(At.Readers[1]));
  At.Value = static_cast<int32_t>(Value);
  At.Writer = By;
  return Races ? Race : nullptr;
}

const char *Buffer::addAtomically(int64_t Element, const Stamp &By,
                                  int64_t Amount) {
  if (!has(Element))
    return Overrun;
  Cell &At = Cells[Element];
  At.Value = static_cast<int32_t>(At.Value + Amount);
  return By.racesWith(At.Writer) ? Race : nullptr;
}

std::vector<int32_t> Buffer::contents() const {
  std::vector<int32_t> Values;
  Values.reserve(Cells.size());
  for (const Cell &Next : Cells)
    Values.push_back(Next.Value);
  return Values;
}

} // namespace cuda_index::test
