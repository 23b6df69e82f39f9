package kit.stress;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Makes a few edits at once, at random, to get out of a corner that no single edit leaves. */
record Guesses(Tape tape, Shrinker shrinker) {
  private static final int MAX_GUESSES = 30_000;
  private static final int MAX_RUNS = 3000;
  private static final int MAX_LENGTH = 200;
  private static final long MAX_NANOS = 3_000_000_000L;

  /** Returns whether it has found a smaller input. */
  boolean improve() {
    SplittableRandom random = new SplittableRandom(tape.length());
    int lastRun = shrinker.runs() + MAX_RUNS;
    long deadline = System.nanoTime() + MAX_NANOS;
    for (int guess = 0;
        guess < MAX_GUESSES && tape.length() > 1 && tape.length() < MAX_LENGTH;
        guess++) {
      if (shrinker.runs() > lastRun || System.nanoTime() > deadline) return false;
      long[] values = tape.values();
      for (int edits = 1 + random.nextInt(4); edits > 0 && values.length > 1; edits--)
        values = edit(values, random);
      if (tape.adopts(values)) return true;
    }
    return false;
  }

  private long[] edit(long[] values, SplittableRandom random) {
    int at = random.nextInt(1, values.length);
    int other = random.nextInt(1, values.length);
    Choices.Choice range = tape.get(Math.min(at, tape.length() - 1));
    int count = 1 + random.nextInt(1 + random.nextInt(values.length - at));
    switch (random.nextInt(8)) {
      case 0 -> values[at] = random.nextInt(-2, 4);
      case 1 -> values[at] = Choices.middle(range.least(), range.most()) + random.nextInt(-2, 3);
      case 2 -> values[at] += random.nextInt(-2, 3);
      case 3 -> values[at] = random.nextBoolean() ? values[other] : range.most();
      case 4 -> values[at] = random.nextInt(1 << random.nextInt(12));
      case 5 -> {
        return Edits.without(values, at, count);
      }
      default -> {
        long[] rest = Edits.without(values, at, count);
        int gap = Math.min(other, rest.length);
        return Stream.of(
                Arrays.stream(rest, 0, gap),
                Arrays.stream(values, at, at + count),
                Arrays.stream(rest, gap, rest.length))
            .flatMapToLong(part -> part)
            .toArray();
      }
    }
    return values;
  }
}
