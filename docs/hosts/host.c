/* A resident host for a runtime that is a C library. Link it with your run_assembly().
 *
 *   cc host.c libmyclr.a -o host
 *   { "kind": "cmd", "command": "./host {}", "resident": "./host" }
 */
#include <stdio.h>
#include <string.h>

/* Runs the assembly's entry point with a fresh state, and returns its exit code. */
int run_assembly(const char *path);

int main(int argc, char **argv) {
  char path[4096];
  if (argc > 1) return run_assembly(argv[1]);
  while (fgets(path, sizeof path, stdin) != NULL) {
    path[strcspn(path, "\n")] = '\0';
    const int code = run_assembly(path) & 255;
    printf("%cexit %d%c\n", 0, code, 0);
    fflush(stdout);
  }
  return 0;
}
