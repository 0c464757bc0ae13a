// Runs in an outside runtime, and has it run one program after another. resident.cpp is the other end.
//
// A request on standard input is a length, in four bytes, and then an assembly. The answer on standard output is
// what the program printed, and then "\0exit CODE\0\n" or "\0threw CLASS\0\n".
using System;
using System.IO;
using System.Reflection;
using System.Text;

static class Loader
{
    static void Main(string[] arguments)
    {
        if (arguments.Length > 0)
        {
            Console.WriteLine(Version());
            return;
        }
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
            return "threw " + wrapper.InnerException.GetType();
        }
        catch (Exception failure)
        {
            return "threw " + failure.GetType();
        }
    }

    static string Version()
    {
        Assembly core = typeof(object).Assembly;
        var attribute = core.GetCustomAttribute<AssemblyInformationalVersionAttribute>();
        return attribute != null ? attribute.InformationalVersion : core.GetName().Version.ToString();
    }
}
