cuda_index_add_unit_test(FixOracleTests
  SOURCES Batch.cpp FixOracleTest.cpp Grammar.cpp Memory.cpp Mutants.cpp
    Runner.cpp
  LIBRARIES CudaIndexEngine CudaIndexProject)
