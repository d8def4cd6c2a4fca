// What strict mode adds: conditions that nothing confirms, and questions that
// stay open.

#include "checks/Wordings.h"
#include "checks/fixes/Fixes.h"

namespace cuda_index {

std::string describe(const Conditional &Detail, Narrator &Tell) {
  const Need &Given = Tell.Found.Given[0];
  const std::string Condition = toString(Tell.Pool, Given);
  if (!Detail.Asked)
    return "this launch is valid only if " + Condition;
  const std::string &Name = Tell.array().Name;
  switch (*Detail.Asked) {
  case Question::InBounds:
    return formatv("'{0}' is {1} within its bounds only if {2}", Name,
                   Tell.participle(), Condition);
  case Question::Covered:
    return formatv("all that is called for of '{0}' is {1} only if {2}", Name,
                   Tell.participle(), Condition);
  case Question::Unique:
    if (Given.Kind == Need::Data)
      return formatv("'{0}' is updated at an index that is loaded from memory: "
                     "two threads that load the same one lose an update",
                     Name);
    return formatv("this store to '{0}' is unique only if {1}", Name,
                   Condition);
  case Question::Unraced:
    return formatv("this access to '{0}' is free of races only if {1}", Name,
                   Condition);
  case Question::NoWrap:
    Tell.at(Tell.locationOf(Tell.Found.Root));
    return formatv("{0} fits 32 bits only if {1}", Tell.quote(Tell.Found.Root),
                   Condition);
  }
  llvm_unreachable("every question is handled");
}

void propose(const Conditional &, FixContext &Fixes) {
  if (Fixes.Found.Given[0].Kind == Need::Data)
    proposeAtomics(Fixes, "if two threads may load the same index");
  if (Fixes.Found.Given[0].Kind == Need::NarrowOffset)
    proposeWidening(Fixes, Fixes.Found.Root);
}

std::string describe(const Undecided &Detail, Narrator &Tell) {
  constexpr std::array Questions = {
      "stays in bounds", "takes in all that is called for", "is unique",
      "is free of races", "has an offset that fits its type"};
  return formatv("whether this {0} '{1}' {2} is not decided: {3}",
                 Tell.access().Kind == Access::Load ? "load from" : "store to",
                 Tell.array().Name,
                 Questions[static_cast<size_t>(Detail.Asked)], Detail.Reason);
}

} // namespace cuda_index
