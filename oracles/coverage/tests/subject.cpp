// A program to trace. Each letter that it reads is a command, which it answers with a line.
#include <csignal>
#include <cstdio>

#include <unistd.h>

namespace subject {

[[gnu::noinline]] void apple() { std::puts("apple"); }
[[gnu::noinline]] void banana() { std::puts("banana"); }

void on_signal(int /*number*/) {
  std::puts("own handler");
  std::fflush(stdout);
  _exit(7);
}

void block_all_signals() {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, nullptr);
  std::puts("blocked");
}

}  // namespace subject

int main() {
  for (char letter = 0; read(STDIN_FILENO, &letter, 1) == 1 && letter != 'q'; std::fflush(stdout)) {
    if (letter == 'a') subject::apple();
    if (letter == 'b') subject::banana();
    if (letter == 'h')
      std::puts(std::signal(SIGILL, subject::on_signal) == SIG_DFL ? "first handler" : "second handler");
    if (letter == 'm') subject::block_all_signals();
    if (letter == 'x') __builtin_trap();
  }
}
