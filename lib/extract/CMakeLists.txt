add_library(CudaIndexExtract STATIC
  Call.cpp Calls.cpp CommonLibrary.cpp Dump.cpp Expressions.cpp Extractor.cpp
  Cute.cpp FastDivisors.cpp Functions.cpp Interpreter.cpp Loops.cpp Memory.cpp
  Operators.cpp Patching.cpp StandInNames.cpp
  Pointers.cpp Recovery.cpp Recurrences.cpp Statements.cpp Storage.cpp Syntax.cpp
  Sequences.cpp SmartPointers.cpp Tuples.cpp TypeLayout.cpp Unknowns.cpp
  device/Accessors.cpp device/Arrays.cpp device/Assembly.cpp
  device/AsyncCopies.cpp device/Builtins.cpp device/Collectives.cpp
  device/DeviceModel.cpp device/Groups.cpp device/Intrinsics.cpp
  device/Matrices.cpp device/Ptx.cpp device/SharedAddresses.cpp
  device/Synchronization.cpp device/Warps.cpp
  host/BufferRecorder.cpp host/BufferRuns.cpp host/Companions.cpp
  host/Exceptions.cpp host/HostMemory.cpp host/HostModel.cpp
  host/KernelAttributes.cpp host/Launches.cpp host/LostLaunches.cpp
  host/Names.cpp host/ProgramInputs.cpp host/Receiver.cpp host/Relations.cpp
  host/Runtime.cpp host/TensorTypes.cpp host/Torch.cpp host/Unrolling.cpp)
target_link_libraries(CudaIndexExtract PUBLIC CudaIndexTerms)
target_precompile_headers(CudaIndexExtract REUSE_FROM CudaIndexAstHeaders)
