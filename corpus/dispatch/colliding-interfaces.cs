// A type argument makes a class list the same interface as its base class does. The derived class wins.
using System;

interface IName<T> { string Name(); }
class Base : IName<int> { string IName<int>.Name() { return "base"; } }
class Derived<T> : Base, IName<T> { string IName<T>.Name() { return "derived"; } }

static class Program {
    static IName<int>[] all = { new Base(), new Derived<int>(), new Derived<long>() };

    static void Main() {
        foreach (IName<int> one in all) Console.WriteLine(one.Name());
    }
}
