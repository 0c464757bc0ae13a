// Runs in an outside runtime, and runs single methods of its library for the oracle. lender.cpp is the other end.
//
// It first prints a line with the paths of the library's assemblies, each followed by a tab. Then each line of its
// input is a method, as oracles/library/prototype.hpp names it, a tab, and the bytes of the arguments in hexadecimal.
// The answer is a line: "=" and the bytes of the result, "!" and the class of an exception, or "?" for no such method.
// If the method takes a pointer, the 64 bytes that it points to come before the arguments, and again before the result.
using System;
using System.Collections.Generic;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.InteropServices;
using System.Text;

static class Lender
{
    // Takes the arguments from the buffer, and leaves the result there. Returns its size.
    delegate int Stub(IntPtr buffer);

    static readonly List<Assembly> library = new List<Assembly> { typeof(object).Assembly };
    static readonly Dictionary<string, Stub> stubs = new Dictionary<string, Stub>();
    static readonly IntPtr buffer = Marshal.AllocHGlobal(1024);

    static void Main()
    {
        Type vector = Type.GetType("System.Numerics.Vector4, System.Numerics, Version=4.0.0.0, PublicKeyToken=b77a5c561934e089");
        if (vector != null && !library.Contains(vector.Assembly)) library.Add(vector.Assembly);
        foreach (Assembly assembly in library) Console.Write(assembly.Location + "\t");
        Console.WriteLine();

        // Console.In would ask the terminal about itself.
        var input = new System.IO.StreamReader(Console.OpenStandardInput());
        var output = new System.IO.StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true };
        for (string line; (line = input.ReadLine()) != null;)
        {
            int tab = line.IndexOf('\t');
            output.Write(Answer(line.Substring(0, tab), line.Substring(tab + 1)) + "\n");
        }
    }

    static string Answer(string method, string arguments)
    {
        Stub stub;
        if (!stubs.TryGetValue(method, out stub)) stubs[method] = stub = Find(method.Split('|'));
        if (stub == null) return "?";
        for (int at = 0; 2 * at < arguments.Length; at++)
            Marshal.WriteByte(buffer, at, (byte)(Digit(arguments[2 * at]) << 4 | Digit(arguments[2 * at + 1])));
        try
        {
            var result = new byte[stub(buffer)];
            Marshal.Copy(buffer, result, 0, result.Length);
            return "=" + BitConverter.ToString(result).Replace("-", "");
        }
        catch (Exception failure)
        {
            return "!" + failure.GetType();
        }
    }

    static int Digit(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

    static Type TypeNamed(string name)
    {
        return Type.GetType(name, null, (_, plain, ignoresCase) => library.ConvertAll(it => it.GetType(plain)).Find(it => it != null), true);
    }

    static Type[] TypesNamed(string names)
    {
        return Array.ConvertAll(names.Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries), TypeNamed);
    }

    static Stub Find(string[] parts)
    {
        try
        {
            Type owner = TypeNamed(parts[0]);
            Type[] typeArguments = TypesNamed(parts[2]), types = TypesNamed(parts[3]);
            const BindingFlags all = BindingFlags.Public | BindingFlags.DeclaredOnly | BindingFlags.Static | BindingFlags.Instance;
            foreach (MethodBase candidate in owner.GetMember(parts[1], MemberTypes.Method | MemberTypes.Constructor, all))
            {
                if ((candidate.IsGenericMethod ? candidate.GetGenericArguments().Length : 0) != typeArguments.Length) continue;
                MethodBase method = candidate.IsGenericMethod ? ((MethodInfo)candidate).MakeGenericMethod(typeArguments) : candidate;
                if (Has(method, types)) return Compile(method, types);
            }
        }
        catch (Exception failure) when (failure is TypeLoadException || failure is ArgumentException)
        {
        }
        return null;
    }

    static bool TakesThis(MethodBase method) { return !method.IsStatic && !method.IsConstructor; }

    // `types` has the result, and then the operands.
    static bool Has(MethodBase method, Type[] types)
    {
        var own = new List<Type> { method.IsConstructor ? method.DeclaringType : ((MethodInfo)method).ReturnType };
        if (TakesThis(method)) own.Add(method.DeclaringType);
        foreach (ParameterInfo parameter in method.GetParameters()) own.Add(parameter.ParameterType);
        int index = 0;
        return own.Count == types.Length && own.TrueForAll(type => type == types[index++]);
    }

    static Stub Compile(MethodBase method, Type[] types)
    {
        var stub = new DynamicMethod("Stub", typeof(int), new[] { typeof(IntPtr) }, typeof(Lender).Module);
        ILGenerator code = stub.GetILGenerator();
        int window = Array.Exists(types, type => type.IsPointer) ? 64 : 0;
        code.DeclareLocal(typeof(IntPtr));
        code.Emit(OpCodes.Ldarg_0);
        code.Emit(OpCodes.Stloc_0);
        code.Emit(OpCodes.Ldarg_0);
        code.Emit(OpCodes.Ldc_I4, window);
        code.Emit(OpCodes.Add);
        code.Emit(OpCodes.Dup);
        code.Emit(OpCodes.Starg_S, (byte)0);
        for (int operand = 1; operand < types.Length; operand++)
        {
            if (types[operand].IsPointer)
            {
                code.Emit(OpCodes.Ldloc_0);
                continue;
            }
            code.Emit(OpCodes.Ldarg_0);
            if (operand > 1 || !TakesThis(method))
            {
                code.Emit(OpCodes.Unaligned, (byte)1);
                code.Emit(OpCodes.Ldobj, types[operand]);
            }
            code.Emit(OpCodes.Ldarg_0);
            code.Emit(OpCodes.Sizeof, types[operand]);
            code.Emit(OpCodes.Add);
            code.Emit(OpCodes.Starg_S, (byte)0);
        }
        if (method.IsConstructor) code.Emit(OpCodes.Newobj, (ConstructorInfo)method);
        else code.Emit(OpCodes.Call, (MethodInfo)method);
        if (types[0] == typeof(void))
        {
            code.Emit(OpCodes.Pop);
            code.Emit(OpCodes.Ldc_I4_0);
        }
        else
        {
            code.Emit(OpCodes.Unaligned, (byte)1);
            code.Emit(OpCodes.Stobj, types[0]);
            code.Emit(OpCodes.Sizeof, types[0]);
        }
        code.Emit(OpCodes.Ldc_I4, window);
        code.Emit(OpCodes.Add);
        code.Emit(OpCodes.Ret);
        return (Stub)stub.CreateDelegate(typeof(Stub));
    }
}
