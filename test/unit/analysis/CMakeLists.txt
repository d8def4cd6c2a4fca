cuda_index_add_unit_test(BruteForceTests
  SOURCES BruteForceTest.cpp Covered.cpp Exclusive.cpp Generator.cpp InBounds.cpp
    Machine.cpp NoWrap.cpp Program.cpp Reductions.cpp Trial.cpp Witnesses.cpp
  LIBRARIES CudaIndexEngine CudaIndexProject)
