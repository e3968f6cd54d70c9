// The C side of the program.
#pragma once

#include <stdint.h>

struct pair {
  long whole;
  double real;
};

long callBack(uintptr_t handle, int depth);
long callBackFromThread(uintptr_t handle, int depth);
struct pair callMix(struct pair given);
int failWith(int code);
