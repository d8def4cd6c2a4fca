cuda_index_add_unit_test(BruteForceTests
  SOURCES BruteForceTest.cpp Generator.cpp Machine.cpp Program.cpp Proofs.cpp
    Witnesses.cpp
  LIBRARIES CudaIndexEngine CudaIndexProject)
