// Shows whether reading, verifying and loading grow linearly. Each shape of program is made at a size that is
// large for real code, and at ten times that. Each is measured in a process of its own, which gives its peak
// memory.
#include <ctime>
#include <functional>

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fuzzers/generator/generator.hpp"
#include "fuzzers/targets/checks/loader.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/verifier.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::targets {
namespace {

/// In `text`, {0} is a number from 1 to `count`, and {1} the one before.
std::string times(int count, std::string_view text) {
  std::string all;
  for (int i = 1; i <= count; ++i) all += fmt::format(fmt::runtime(text), i, i - 1) + "\n";
  return all;
}

std::string program(const std::string& types, const std::string& code) {
  return ".assembly extern mscorlib {} .assembly a {}\n" + types +
         ".method static void Main() { .entrypoint .maxstack 60000\n" + code + " ret }";
}

std::string type(const std::string& header, const std::string& members) {
  return ".class " + header + " {\n" + members + "}\n";
}

struct Shape {
  std::string_view name;
  int usual;
  std::string (*text)(int count);
};

constexpr std::string_view kVirtual = ".method public virtual instance void M{0}() {{ ret }}";

const Shape kShapes[] = {
    {"generated instructions", 20'000,
     [](int n) {
       return formats::print_ilasm(generator::generate({1, static_cast<uint32_t>(n)}).module);
     }},
    {"classes", 2000,
     [](int n) { return program(times(n, ".class C{0} {{}}"), times(n, "ldnull isinst C{0} pop")); }},
    {"nested classes", 2000,
     [](int n) { return program(type("C", times(n, ".class nested public N{0} {{}}")), ""); }},
    {"methods of a class", 2000,
     [](int n) {
       return program(type("C", times(n, ".method public static void M{0}() {{ ret }}")),
                      times(n, "call void C::M{0}()"));
     }},
    {"fields of a class", 2000,
     [](int n) {
       return program(type("C", times(n, ".field public object f{0}")),
                      times(n, "ldnull ldfld object C::f{0} pop"));
     }},
    {"overrides", 1000,
     [](int n) {
       return program(type("B", times(n, kVirtual)) + type("D extends B", times(n, kVirtual)), "");
     }},
    {"methods of an interface", 1000,
     [](int n) {
       return program(type("interface abstract I",
                           times(n, ".method public abstract virtual instance void M{0}() {{}}")) +
                          type("C implements I", times(n, kVirtual)),
                      "");
     }},
    {"interfaces of a class", 100,
     [](int n) {
       return program(times(n + 1,
                            ".class interface abstract I{1} {{ .method public abstract virtual instance void "
                            "M{1}() {{}} }}") +
                          type("C implements I0" + times(n, ", I{0}"),
                               times(n + 1, ".method public virtual instance void M{1}() {{ ret }}")),
                      "");
     }},
    {"depth of inheritance", 25,
     [](int n) {
       return program(".class C0 {}" + times(n, ".class C{0} extends C{1} {{ .field object f }}"), "");
     }},
    {"generic instances", 1000,
     [](int n) {
       return program(".class G`1<T> {}" + times(n, ".class C{0} {{}}"),
                      times(n, "ldnull isinst class G`1<class C{0}> pop"));
     }},
    {"locals", 2000,
     [](int n) {
       return program("", times(n, ".locals init (int32 v{0})") + times(n, "ldloc v{0} stloc v{0}"));
     }},
    {"branches", 5000, [](int n) { return program("", times(n, "ldc.i4.0 brtrue L{0} nop L{0}:")); }},
    {"switch cases", 5000,
     [](int n) {
       return program("", "ldc.i4.0 switch (L0" + times(n, ", L{0}") + ") L0: nop " + times(n, "L{0}: nop"));
     }},
    {"try blocks", 1000,
     [](int n) { return program("", times(n, ".try {{ leave L{0} }} finally {{ endfinally }} L{0}: nop")); }},
    {"depth of try blocks", 20,
     [](int n) {
       return program("",
                      times(n, ".try {{ nop") + times(n, "leave L{0} }} finally {{ endfinally }} L{0}: nop"));
     }},
    {"depth of the stack", 100,
     [](int n) { return program("", times(n, "ldc.i4.0") + times(n, "br L{0} L{0}: pop")); }},
    {"strings", 5000, [](int n) { return program("", times(n, "ldstr \"text {0}\" pop")); }},
};

constexpr std::array<std::string_view, 5> kStages{"read text", "write assembly", "read assembly", "verify",
                                                  "load"};

struct Cost {
  std::array<double, kStages.size()> seconds{};
  double kilobytes = 0;
};

double peak_kilobytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss);
}

/// The quickest of three.
double seconds_for(const std::function<void()>& work) {
  std::clock_t best = std::numeric_limits<std::clock_t>::max();
  for (int run = 0; run < 3; ++run) {
    const std::clock_t start = std::clock();
    work();
    best = std::min(best, std::clock() - start + 1);
  }
  return static_cast<double>(best) / CLOCKS_PER_SEC;
}

Cost cost_here(const std::string& text) {
  LoaderCheck loader;
  const double before = peak_kilobytes();
  cil::Module module;
  std::string assembly;
  const std::array libraries{&corlib::core_library()};
  Cost cost{{
      seconds_for([&] { module = formats::read_ilasm(text, "shape.il"); }),
      seconds_for([&] { assembly = formats::write_assembly(module); }),
      seconds_for([&] { formats::read_assembly(assembly, "shape.exe"); }),
      seconds_for([&] { cil::verify(module, libraries); }),
      seconds_for([&] { loader.load(module); }),
  }};
  ensure(cil::validate(module, libraries).empty(), "each shape is valid");
  cost.kilobytes = peak_kilobytes() - before;
  return cost;
}

Cost cost_of(const Shape& shape, int count) {
  std::array<int, 2> ends{};
  ensure(pipe(ends.data()) == 0, "a pipe can be made");
  Cost cost;
  if (fork() == 0) {
    cost = cost_here(shape.text(count));
    _exit(write(ends[1], &cost, sizeof cost) == sizeof cost ? 0 : 1);
  }
  close(ends[1]);
  ensure(read(ends[0], &cost, sizeof cost) == sizeof cost, "each shape can be measured");
  close(ends[0]);
  wait(nullptr);
  return cost;
}

}  // namespace
}  // namespace cilfuzz::targets

int main() {
  using namespace cilfuzz::targets;
  fmt::print("CPU time at ten times the size, and its ratio to that at the first size\n\n{:32}", "");
  for (const std::string_view stage : kStages) fmt::print("{:>17}", stage);
  fmt::print("{:>17}\n", "memory");
  for (const Shape& shape : kShapes) {
    std::fflush(stdout);
    const Cost usual = cost_of(shape, shape.usual);
    const Cost large = cost_of(shape, 10 * shape.usual);
    fmt::print("{:>7} {:24}", shape.usual, shape.name);
    for (size_t i = 0; i < kStages.size(); ++i)
      fmt::print("{:>8.1f} ms x{:<4.0f}", 1000 * large.seconds[i], large.seconds[i] / usual.seconds[i]);
    fmt::print("{:>8.1f} MB x{:<4.0f}\n", large.kilobytes / 1024,
               large.kilobytes / std::max(usual.kilobytes, 1.0));
  }
}
