// A resident host for a runtime that is written in C#. Put your runtime in Run().
//
//   mcs Host.cs
//   { "kind": "cmd", "command": "mono Host.exe {}", "resident": "mono Host.exe" }
using System;
using System.Reflection;

static class Host
{
    // Runs the assembly's entry point with a fresh state, and returns its exit code.
    static int Run(string path)
    {
        MethodInfo main = Assembly.LoadFile(path).EntryPoint;
        object result = main.Invoke(null, main.GetParameters().Length == 0 ? null : new object[] { new string[0] });
        return result is int ? (int)result : 0;
    }

    static int ExitCodeOf(string path)
    {
        try
        {
            return Run(path) & 255;
        }
        catch (Exception failure)
        {
            Console.Error.WriteLine(failure);
            return 1;
        }
    }

    static int Main(string[] arguments)
    {
        if (arguments.Length > 0) return ExitCodeOf(arguments[0]);
        for (string path; (path = Console.ReadLine()) != null;)
        {
            Console.Write("\0exit " + ExitCodeOf(path) + "\0\n");
            Console.Out.Flush();
        }
        return 0;
    }
}
