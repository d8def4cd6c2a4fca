// Whoever runs a program chooses the sizes that it parses, and each has the
// name of the variable that holds it.
//
// RUN: %dump
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <string>
#include <unistd.h>
#include <vector>

__global__ void k() {}
// CHECK: kernel k

void assigned(int argc, char **argv) {
  int blocks = 8, threads;
  if (argc > 1)
    blocks = atoi(argv[1]);
  threads = std::stoi(argv[2]);
  k<<<blocks, threads>>>();
}
// CHECK-NEXT: launch from assigned
// CHECK-NEXT:   grid ((1 < argc ? blocks : 8), 1, 1), block (threads, 1, 1)

void scanned(int argc, char **argv) {
  int blocks = 8, threads;
  if (argc > 1)
    sscanf(argv[1], "%d", &blocks);
  std::cin >> threads;
  k<<<blocks, threads>>>();
}
// CHECK-NEXT: launch from scanned
// CHECK-NEXT:   grid ((1 < argc ? blocks : 8), 1, 1), block (threads, 1, 1)

void byGetopt(int argc, char **argv) {
  int w = 8, h = 8, threads = 32;
  for (int option; (option = getopt(argc, argv, "s:t:")) != -1;)
    switch (option) {
    case 's':
      w = h = atoi(optarg);
      break;
    case 't':
      threads = atoi(optarg);
    }
  k<<<dim3(w, h), threads>>>();
}
// CHECK-NEXT: launch from byGetopt
// CHECK-NEXT:   grid ((<given> ? [[SIDE:[wh]]] : 8), (<given> ? [[SIDE]] : 8), 1), block ((<given> ? threads : 32), 1, 1)

struct Options {
  int blocks = 8, threads = 32;
};
static Options parse(int argc, char **argv) {
  Options found;
  for (int i = 1; i < argc; ++i)
    if (!strcmp(argv[i], "-b")) {
      found.blocks = atoi(argv[++i]);
      if (found.blocks <= 0)
        exit(1);
    }
  for (int i = 1; i < argc; ++i)
    if (!strcmp(argv[i], "-t")) {
      found.threads = atoi(argv[++i]);
      if (found.threads % 32)
        exit(1);
    }
  return found;
}
// What the loop checks of a number is lost, so no witness may choose it.
void inAHelper(int argc, char **argv) {
  Options given = parse(argc, argv);
  k<<<given.blocks, given.threads>>>();
}
// CHECK-NEXT: launch from inAHelper
// CHECK-NEXT:   grid ((<given> ? given.blocks : 8), 1, 1), block (found.threads, 1, 1)
// CHECK-NEXT:   computed: found.threads

static int option(int argc, char **argv, const char *name) {
  for (int i = 1; i + 1 < argc; ++i)
    if (!strcmp(argv[i], name))
      return atoi(argv[i + 1]);
  return 0;
}
void byName(int argc, char **argv) {
  int blocks = option(argc, argv, "-b"), threads = option(argc, argv, "-t");
  k<<<dim3(blocks, option(argc, argv, "-b")), threads>>>();
}
// CHECK-NEXT: launch from byName
// CHECK-NEXT:   grid (blocks, blocks, 1), block (threads, 1, 1)

void fromAVector() {
  std::vector<int> sizes(2);
  std::fill(sizes.begin(), sizes.end(), rand());
  k<<<sizes[0], sizes[1]>>>();
}
// CHECK-NEXT: launch from fromAVector
// CHECK-NEXT:   grid (sizes[0], 1, 1), block (sizes[1], 1, 1)
// CHECK-NEXT:   computed: sizes[0]
// CHECK-NEXT:   computed: sizes[1]

static int number(const char *text) {
  int value = atoi(text);
  return value;
}
void oneHelperTwice(char **argv) {
  int blocks = number(argv[1]), threads = number(argv[2]);
  k<<<blocks, threads>>>();
}
// CHECK-NEXT: launch from oneHelperTwice
// CHECK-NEXT:   grid (blocks, 1, 1), block (threads, 1, 1)

void oneVariableTwice(char **argv) {
  int size = atoi(argv[1]), blocks = size;
  size = atoi(argv[2]);
  k<<<blocks, size>>>();
}
// CHECK-NEXT: launch from oneVariableTwice
// CHECK-NEXT:   grid (size, 1, 1), block (atoi(argv[2]), 1, 1)

void change(int *size);
void changed(int size) {
  int blocks = size;
  change(&size);
  k<<<blocks, size>>>();
}
// CHECK-NEXT: launch from changed
// CHECK-NEXT:   grid (size, 1, 1), block (size#2, 1, 1)

struct Pair {
  int storage[2];
  int operator[](int axis) const { return storage[axis]; }
};
void wrapped(Pair shape) { k<<<shape[0], shape[1]>>>(); }
// CHECK-NEXT: launch from wrapped
// CHECK-NEXT:   grid (shape[0], 1, 1), block (shape[1], 1, 1)
// CHECK-NOT: {{.+}}
