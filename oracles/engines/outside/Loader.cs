// Runs in an outside runtime, and has it run one program after another. resident.cpp is the other end.
//
// A request on standard input is a length, in four bytes, and then an assembly. The answer on standard output is
// what the program printed, and then "\0exit CODE\0\n" or "\0threw CLASS[: MESSAGE]\0\n".
//
// With arguments, it does one thing and exits:
//   --version        prints the version of the core library, and then the process's map of memory
//   --run FILE       runs a program, and exits in good order even if that throws
//   --compile FILE   has a program's methods compiled, and runs none
using System;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;

static class Loader
{
    static void Main(string[] arguments)
    {
        if (arguments.Length == 0) Serve();
        else if (arguments[0] == "--version") Console.Write(Version() + "\n" + File.ReadAllText("/proc/self/maps"));
        else if (arguments[0] == "--run") Run(File.ReadAllBytes(arguments[1]));
        else Compile(File.ReadAllBytes(arguments[1]));
    }

    static void Serve()
    {
        var input = new BinaryReader(Console.OpenStandardInput());
        // A system call for each line would take as long as compiling the code that prints it.
        var output = new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false), 1 << 16);
        for (;;)
        {
            Console.SetOut(output);
            string ending = Run(input.ReadBytes(input.ReadInt32()));
            output.Write("\0" + ending + "\0\n");
            output.Flush();
        }
    }

    static string Run(byte[] assembly)
    {
        try
        {
            Environment.ExitCode = 0;
            MethodInfo main = Assembly.Load(assembly).EntryPoint;
            object result = main.Invoke(null, main.GetParameters().Length == 0 ? null : new object[] { new string[0] });
            return "exit " + ((result == null ? Environment.ExitCode : Convert.ToInt64(result)) & 255);
        }
        catch (TargetInvocationException wrapper)
        {
            return "threw " + Describe(wrapper.InnerException);
        }
        catch (Exception failure)
        {
            return "threw " + Describe(failure);
        }
    }

    // With the messages that the runtime wrote. A program's own Message could do anything.
    static string Describe(Exception failure)
    {
        string text = failure.GetType().ToString();
        for (; failure != null; failure = failure.InnerException)
        {
            if (failure.GetType().Assembly == typeof(object).Assembly) text += ": " + failure.Message.Replace('\0', ' ');
        }
        return text;
    }

    static void Compile(byte[] assembly)
    {
        const BindingFlags all = BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic |
                                 BindingFlags.Static | BindingFlags.Instance;
        foreach (Type type in Assembly.Load(assembly).GetTypes())
        {
            foreach (MemberInfo member in type.GetMembers(all))
            {
                var method = member as MethodBase;
                try
                {
                    if (method != null) RuntimeHelpers.PrepareMethod(method.MethodHandle);
                }
                catch (Exception)
                {
                    // It is abstract, generic or invalid.
                }
            }
        }
    }

    static string Version()
    {
        Assembly core = typeof(object).Assembly;
        var attribute = core.GetCustomAttribute<AssemblyInformationalVersionAttribute>();
        return attribute != null ? attribute.InformationalVersion : core.GetName().Version.ToString();
    }
}
