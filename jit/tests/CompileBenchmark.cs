// Mono's half of compile_benchmark.cpp. Mono compiles a method when it is asked for its address.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

static class CompileBenchmark {
  const BindingFlags Declared = BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic |
                                BindingFlags.Static | BindingFlags.Instance;

  [DllImport("libc", EntryPoint = "clock")]
  static extern long CpuMicroseconds();

  static IEnumerable<MethodBase> MethodsToCompile(Assembly assembly) {
    return assembly.GetTypes()
        .SelectMany(type => type.GetMembers(Declared).OfType<MethodBase>())
        .Concat(assembly.ManifestModule.GetMethods(Declared))
        .Where(method => !method.ContainsGenericParameters && method.GetMethodBody() != null);
  }

  static void Main(string[] paths) {
    int count = 0;
    long spent = 0;
    foreach (string path in paths) {
      RuntimeMethodHandle[] methods =
          MethodsToCompile(Assembly.LoadFile(path)).Select(method => method.MethodHandle).ToArray();
      long start = CpuMicroseconds();
      foreach (RuntimeMethodHandle method in methods) method.GetFunctionPointer();
      spent += CpuMicroseconds() - start;
      count += methods.Length;
    }
    Console.WriteLine("{0} {1:F3}", count, spent / 1e6);
  }
}
