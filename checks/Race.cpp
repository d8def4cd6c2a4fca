// race and divergent-barrier: a barrier is missing, or only some threads reach
// it.

#include "checks/Wordings.h"
#include "checks/fixes/Fixes.h"

namespace cuda_index {

std::string describe(const Race &, Narrator &Tell) {
  const Access &Plain = Tell.access(), &Write = Tell.otherAccess();
  const char *Does = Plain.Kind == Access::Load    ? "reads"
                     : Plain.Kind == Access::Store ? "stores to"
                                                   : "atomically updates",
             *OtherDoes = Write.Kind == Access::Atomic ? "updates it atomically"
                                                       : "writes it";
  Tell.note(Tell.locationOf(Write),
            formatv("{0} {1} here", Tell.secondThread(), OtherDoes));
  const bool BlocksMeet =
      Tell.Found.differingCoordinates(Tell.Pool) & trait::BlockIdx;
  if (Plain.AtomicAmong && Write.AtomicAmong)
    Tell.note(Tell.locationOf(Plain),
              "an atomic of block scope is not atomic for another block");
  else if (Plain.IsInFlight || Write.IsInFlight)
    Tell.note(Tell.locationOf(Plain.IsInFlight ? Plain : Write),
              "nothing has waited for this asynchronous copy, and a barrier "
              "does not");
  else if (BlocksMeet)
    Tell.note(Tell.locationOf(Plain),
              "'__syncthreads()' does not order two blocks; use a second "
              "buffer or a second launch");
  else if (Tell.Found.OtherAccess > Tell.Found.AccessIndex &&
           Plain.Kind == Access::Load && contains(Write.Value, Plain.Value) &&
           !Tell.Found.differingIterations())
    Tell.note(Tell.locationOf(Plain),
              Tell.array().Where == Space::Global
                  ? "write the results to a second buffer"
                  : "read into a variable, wait at a barrier, and then write");
  return formatv(
      "{0} {1} {2} while another thread {3}, with no barrier between",
      Tell.firstThread(), Does, Tell.element(Tell.Found.Byte), OtherDoes);
}

void propose(const Race &, FixContext &Fixes) { proposeBarriers(Fixes); }

std::string describe(const SkippedBarrier &Detail, Narrator &Tell) {
  Term Test = Tell.Found.Root;
  Tell.at(Tell.locationOf(Detail.Wait));
  Tell.note(Tell.locationOf(Test),
            formatv("the two threads part at {0}", Tell.quote(Test)));
  Tell.note(Tell.locationOf(Detail.Next),
            formatv("{0} goes on to this {1}", Tell.secondThread(),
                    Detail.NextIsBarrier ? "barrier" : "use of shared memory"));
  if (Detail.IsOfWarp)
    return formatv(
        "{0} waits here for each lane in the mask, but {1} goes on without it",
        Tell.firstThread(), Tell.secondThread());
  return formatv("{0} waits at this barrier, but {1} goes on without it",
                 Tell.firstThread(), Tell.secondThread());
}

} // namespace cuda_index
