using System.Runtime;

// Enough for a program to time itself. There is no calendar.
namespace System {
  public enum DayOfWeek { Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday }

  // Each reading moves it on by at least a millisecond, and by how much follows from the run's variation.
  static class Clock {
    static long ticks;

    public static long Read() => ticks += TimeSpan.TicksPerMillisecond + (Variation.Next() & 0xFFFFFF);
  }

  public static partial class Environment {
    public static int TickCount => (int)TickCount64;
    public static long TickCount64 => Clock.Read() / TimeSpan.TicksPerMillisecond;
  }

  public partial struct TimeSpan {
    public const long TicksPerMillisecond = 10000, TicksPerSecond = 1000 * TicksPerMillisecond,
                      TicksPerMinute = 60 * TicksPerSecond, TicksPerHour = 60 * TicksPerMinute,
                      TicksPerDay = 24 * TicksPerHour;

    public static readonly TimeSpan Zero;

    public TimeSpan(long ticks) { this.ticks = ticks; }

    public TimeSpan(int hours, int minutes, int seconds)
        : this(checked((hours * 3600L + minutes * 60L + seconds) * TicksPerSecond)) {}

    public static TimeSpan FromTicks(long value) => new TimeSpan(value);
    public static TimeSpan FromMilliseconds(double value) => new TimeSpan(checked((long)(value * TicksPerMillisecond)));
    public static TimeSpan FromSeconds(double value) => new TimeSpan(checked((long)(value * TicksPerSecond)));

    public int Days => (int)(ticks / TicksPerDay);
    public int Hours => (int)(ticks / TicksPerHour % 24);
    public int Minutes => (int)(ticks / TicksPerMinute % 60);
    public int Seconds => (int)(ticks / TicksPerSecond % 60);
    public int Milliseconds => (int)(ticks / TicksPerMillisecond % 1000);
    public double TotalMinutes => (double)ticks / TicksPerMinute;
    public double TotalSeconds => (double)ticks / TicksPerSecond;
    public double TotalMilliseconds => (double)ticks / TicksPerMillisecond;

    string Text => string.Format("{0:;-;}{1:0'.';0'.';''}{2:00;00}:{3:00;00}:{4:00;00}{5:'.'0000000;'.'0000000;''}",
                                 ticks, Days, Hours, Minutes, Seconds, ticks % TicksPerSecond);
  }

  public partial struct DateTime {
    const long MaxTicks = 3155378975999999999, Year2000 = 630822816000000000;

    public static readonly DateTime MinValue;

    public DateTime(long ticks) {
      Check.Range((ulong)ticks <= MaxTicks, "ticks");
      this.ticks = ticks;
    }

    public static DateTime Now => UtcNow;
    public static DateTime UtcNow => new DateTime(Year2000 + Clock.Read());

    public TimeSpan TimeOfDay => new TimeSpan(ticks % TimeSpan.TicksPerDay);
    public int Hour => TimeOfDay.Hours;
    public int Minute => TimeOfDay.Minutes;
    public int Second => TimeOfDay.Seconds;
    public int Millisecond => TimeOfDay.Milliseconds;

    string Text => throw VirtualMachine.Refuse("a DateTime as text");
  }
}

namespace System.Diagnostics {
  public class Stopwatch {
    public static readonly long Frequency = TimeSpan.TicksPerSecond;

    long elapsed, started;

    public bool IsRunning { get; private set; }
    public long ElapsedTicks => IsRunning ? elapsed + GetTimestamp() - started : elapsed;
    public long ElapsedMilliseconds => ElapsedTicks / TimeSpan.TicksPerMillisecond;
    public TimeSpan Elapsed => new TimeSpan(ElapsedTicks);

    public static long GetTimestamp() => Clock.Read();

    public static Stopwatch StartNew() {
      var watch = new Stopwatch();
      watch.Start();
      return watch;
    }

    public void Start() {
      if (!IsRunning) started = GetTimestamp();
      IsRunning = true;
    }

    public void Stop() {
      elapsed = ElapsedTicks;
      IsRunning = false;
    }

    public void Reset() {
      elapsed = 0;
      IsRunning = false;
    }

    public void Restart() {
      Reset();
      Start();
    }
  }
}
