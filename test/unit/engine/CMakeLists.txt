cuda_index_add_unit_test(EngineTests
  SOURCES ReuseTest.cpp LIBRARIES CudaIndexEngine CudaIndexProject)
