// What the core library lacks costs nothing until the program gets there.
using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Runtime.Serialization;
using System.Threading;

static class Unreached {
  sealed class Mentions : Exception, IDeserializationCallback {
    public static DateTimeOffset When;
    public FileStream Stream;

    public override void GetObjectData(SerializationInfo info, StreamingContext context) {}
    public void OnDeserialization(object sender) {}
  }

  [DllImport("libc")]
  static extern int getpid();

  static void Main(string[] args) {
    try {
      if (args.Length == 1) new Thread(() => {}).Start();
      if (args.Length == 2) Console.WriteLine(getpid());
      if (args.Length == 3) File.Open(args[0], FileMode.Open);
      if (args.Length == 4) typeof(Unreached).GetMethod("Main").Invoke(null, null);
      if (args.Length == 5) Console.WriteLine(Mentions.When.Year);
      throw new Mentions();
    } catch (System.Net.WebException) {
      Console.WriteLine("the wrong handler");
    } catch (Mentions e) {
      Console.WriteLine(e.Stream == null);
    }
  }
}
