// The C side of the program.
#include "_cgo_export.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

long callBack(uintptr_t handle, int depth) { return callGo(handle, depth) + depth; }

struct task {
  uintptr_t handle;
  int depth;
  long result;
};

static void *work(void *given) {
  struct task *task = given;
  task->result = callGo(task->handle, task->depth);
  return NULL;
}

long callBackFromThread(uintptr_t handle, int depth) {
  struct task task = {handle, depth, 0};
  pthread_t thread;
  if (pthread_create(&thread, NULL, work, &task) != 0 || pthread_join(thread, NULL) != 0) abort();
  return task.result;
}

struct pair callMix(struct pair given) {
  struct mix_return got = mix(7, 1.5, given, 2.5F);
  return (struct pair){got.r1, got.r0};
}

int failWith(int code) {
  errno = code;
  return -1;
}
