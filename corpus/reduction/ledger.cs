// An ordinary program with one line that Mono 6.8 gets wrong, as known-bugs/filter-throws.cs does: an exception
// inside a filter must make that filter false. docs/reduction.md reduces it.
using System;
using System.Collections.Generic;
using System.Text;

enum Kind { Deposit, Withdrawal, Transfer, Interest, Fee }

struct Money : IComparable<Money>
{
    public readonly long Cents;

    public Money(long cents) { Cents = cents; }

    public static Money Of(int whole, int cents) { return new Money(whole * 100L + cents); }
    public static Money operator +(Money a, Money b) { return new Money(checked(a.Cents + b.Cents)); }
    public static Money operator -(Money a, Money b) { return new Money(checked(a.Cents - b.Cents)); }
    public static bool operator <(Money a, Money b) { return a.Cents < b.Cents; }
    public static bool operator >(Money a, Money b) { return a.Cents > b.Cents; }

    public Money Share(int numerator, int denominator)
    {
        long scaled = Cents * numerator;
        long rounded = scaled / denominator;
        if (2 * (scaled % denominator) >= denominator) rounded++;
        return new Money(rounded);
    }

    public int CompareTo(Money other) { return Cents < other.Cents ? -1 : Cents > other.Cents ? 1 : 0; }

    public override string ToString()
    {
        long size = Cents < 0 ? -Cents : Cents;
        return (Cents < 0 ? "-" : "") + size / 100 + (size % 100 < 10 ? ".0" : ".") + size % 100;
    }
}

class Entry
{
    public int Day;
    public Kind Kind;
    public Money Amount;
    public string Note;
}

class OverdraftException : Exception
{
    public readonly Money Shortfall;

    public OverdraftException(Money shortfall) { Shortfall = shortfall; }
}

interface IRule
{
    string Name { get; }
    bool Allows(Account account, Money amount);
}

class LimitRule : IRule
{
    readonly Money limit;

    public LimitRule(Money limit) { this.limit = limit; }

    public string Name { get { return "limit of " + limit; } }
    public bool Allows(Account account, Money amount) { return !(amount > limit); }
}

class FrequencyRule : IRule
{
    readonly int most;

    public FrequencyRule(int most) { this.most = most; }

    public string Name { get { return "at most " + most + " withdrawals"; } }
    public bool Allows(Account account, Money amount) { return account.Count(Kind.Withdrawal) < most; }
}

abstract class Account
{
    static int nextNumber = 1000;

    readonly List<Entry> entries = new List<Entry>();
    readonly List<IRule> rules = new List<IRule>();

    public readonly int Number = nextNumber++;
    public readonly string Owner;

    public event Action<Account, Entry> Posted;

    protected Account(string owner) { Owner = owner; }

    public Money Balance { get; private set; }
    protected virtual Money Floor { get { return new Money(0); } }

    public abstract void CloseMonth(int day);

    public void Require(IRule rule) { rules.Add(rule); }

    public int Count(Kind kind)
    {
        int count = 0;
        foreach (Entry entry in entries)
        {
            if (entry.Kind == kind) count++;
        }
        return count;
    }

    public IEnumerable<Entry> Since(int day)
    {
        foreach (Entry entry in entries)
        {
            if (entry.Day >= day) yield return entry;
        }
    }

    public void Credit(int day, Kind kind, Money amount, string note) { Post(day, kind, amount, note); }

    public bool Debit(int day, Kind kind, Money amount, string note)
    {
        foreach (IRule rule in rules)
        {
            if (rule.Allows(this, amount)) continue;
            Console.WriteLine(Owner + " is refused " + amount + ": " + rule.Name);
            return false;
        }
        if (Balance - amount < Floor) throw new OverdraftException(Floor - (Balance - amount));
        Post(day, kind, new Money(0) - amount, note);
        return true;
    }

    protected void Post(int day, Kind kind, Money amount, string note)
    {
        Entry entry = new Entry { Day = day, Kind = kind, Amount = amount, Note = note };
        Balance += amount;
        entries.Add(entry);
        if (Posted != null) Posted(this, entry);
    }
}

class Savings : Account
{
    readonly int basisPoints;

    public Savings(string owner, int basisPoints) : base(owner) { this.basisPoints = basisPoints; }

    public override void CloseMonth(int day) { Post(day, Kind.Interest, Balance.Share(basisPoints, 120000), "interest"); }
}

class Current : Account
{
    readonly Money overdraft;

    public Current(string owner, Money overdraft) : base(owner) { this.overdraft = overdraft; }

    protected override Money Floor { get { return new Money(0) - overdraft; } }

    public override void CloseMonth(int day)
    {
        if (Balance.Cents < 0) Post(day, Kind.Fee, Money.Of(-5, 0), "overdraft fee");
    }
}

static class Sorting
{
    public static void ByKey<T, TKey>(List<T> items, Func<T, TKey> key) where TKey : IComparable<TKey>
    {
        for (int i = 1; i < items.Count; i++)
        {
            T item = items[i];
            int at = i;
            for (; at > 0 && key(items[at - 1]).CompareTo(key(item)) > 0; at--) items[at] = items[at - 1];
            items[at] = item;
        }
    }
}

class Bank
{
    readonly List<Account> accounts = new List<Account>();
    readonly int[] postings = new int[5];
    uint checksum = 2166136261;

    public T Open<T>(T account) where T : Account
    {
        accounts.Add(account);
        account.Posted += (source, entry) =>
        {
            postings[(int)entry.Kind]++;
            checksum = (checksum ^ (uint)(source.Number + entry.Amount.Cents)) * 16777619;
        };
        return account;
    }

    /// A shortfall is forgiven if it is small beside what the customer usually pays in.
    static bool IsForgivable(Account account, OverdraftException error)
    {
        long paidIn = 0;
        foreach (Entry entry in account.Since(0))
        {
            if (entry.Kind == Kind.Deposit) paidIn += entry.Amount.Cents;
        }
        return error.Shortfall.Cents < paidIn / account.Count(Kind.Deposit) / 10;
    }

    public string Transfer(int day, Account from, Account to, Money amount)
    {
        try
        {
            if (!from.Debit(day, Kind.Transfer, amount, "to " + to.Number)) return "refused";
        }
        catch (OverdraftException error) when (IsForgivable(from, error))
        {
            from.Credit(day, Kind.Transfer, new Money(0) - amount, "to " + to.Number + ", forgiven");
        }
        catch (OverdraftException error)
        {
            return "short by " + error.Shortfall;
        }
        to.Credit(day, Kind.Transfer, amount, "from " + from.Number);
        return "done";
    }

    public void CloseMonth(int day)
    {
        foreach (Account account in accounts) account.CloseMonth(day);
    }

    static string NameOf(Kind kind)
    {
        switch (kind)
        {
            case Kind.Deposit: return "deposit";
            case Kind.Withdrawal: return "withdrawal";
            case Kind.Transfer: return "transfer";
            case Kind.Interest: return "interest";
            default: return "fee";
        }
    }

    public string Statement(int since)
    {
        StringBuilder text = new StringBuilder();
        Sorting.ByKey(accounts, account => account.Balance);
        foreach (Account account in accounts)
        {
            text.Append(account.Number).Append(' ').Append(account.Owner).Append(": ").Append(account.Balance.ToString()).Append('\n');
            foreach (Entry entry in account.Since(since))
            {
                text.Append("  day ").Append(entry.Day).Append(' ').Append(NameOf(entry.Kind));
                text.Append(' ').Append(entry.Amount.ToString()).Append(" (").Append(entry.Note).Append(")\n");
            }
        }
        for (int kind = 0; kind < postings.Length; kind++) text.Append(postings[kind]).Append(' ');
        return text.Append(checksum).ToString();
    }
}

static class Program
{
    static uint state = 12345;

    static int Next(int bound)
    {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        return (int)(state % (uint)bound);
    }

    static void Trade(Bank bank, Account[] customers, int day)
    {
        Account customer = customers[Next(customers.Length)];
        Money amount = Money.Of(Next(300), Next(100));
        if (Next(3) == 0)
        {
            customer.Credit(day, Kind.Deposit, amount, "cash");
            return;
        }
        Account other = customers[Next(customers.Length)];
        if (other != customer) Console.WriteLine("day " + day + ": " + bank.Transfer(day, customer, other, amount));
    }

    static void Main()
    {
        Bank bank = new Bank();
        Account[] customers =
        {
            bank.Open(new Savings("bakery", 250)),
            bank.Open(new Current("garage", Money.Of(100, 0))),
            bank.Open(new Current("library", Money.Of(20, 0))),
        };
        customers[0].Require(new LimitRule(Money.Of(250, 0)));
        customers[1].Require(new FrequencyRule(3));
        foreach (Account customer in customers) customer.Credit(0, Kind.Deposit, Money.Of(200, 0), "opening");
        for (int day = 1; day <= 24; day++)
        {
            Trade(bank, customers, day);
            if (day % 12 == 0) bank.CloseMonth(day);
        }

        Account unused = bank.Open(new Savings("museum", 100));
        try
        {
            Console.WriteLine(bank.Transfer(25, unused, customers[0], Money.Of(1, 50)));
        }
        catch (DivideByZeroException)
        {
            Console.WriteLine("the filter's exception escaped");
        }
        Console.WriteLine(bank.Statement(20));
    }
}
