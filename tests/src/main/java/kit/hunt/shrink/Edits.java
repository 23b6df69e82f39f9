package kit.hunt.shrink;

import java.util.Arrays;
import java.util.stream.IntStream;
import kit.input.choice.Choices;

/**
 * The ways to edit a tape. None knows what the choices mean: the generator makes an input of each
 * edit, and only one that is smaller is run.
 */
public record Edits(Tape tape, Shrinker shrinker) {
  /** How far apart two choices may be for an edit of both, and how wide an item may be. */
  private static final int REACH = 8;

  private static final int MAX_COUNTS_SOUGHT = 300;

  /** The cheap edits come first, and the others only when those achieve nothing. */
  public void run() {
    Guesses guesses = new Guesses(tape, shrinker);
    for (boolean more = true; more && !shrinker.isOver(); ) {
      tape.makeRoom();
      more = removeItems() | removeBlocks() | simplifyEach() | simplifyEquals();
      more = simplifyPairs() || more || shrinker.canGuess() && guesses.improve();
    }
  }

  /** Lowers a count and takes out as many items, from anywhere in its list. */
  boolean removeItems() {
    boolean any = false;
    for (int count = 0; count < Math.min(tape.length(), MAX_COUNTS_SOUGHT); count++) {
      int width = tape.width(count);
      if (width <= 0) continue;
      for (long items = Long.highestOneBit(Math.min(tape.get(count).value(), tape.length()));
          items > 0;
          items /= 2) {
        for (long at = count + 1; at < tape.length() && !shrinker.isOver(); at += items) {
          while (remove(count, (int) items, (int) at, width)) any = true;
        }
      }
    }
    return any;
  }

  private boolean remove(int count, int items, int at, int width) {
    if (at >= tape.length() || tape.get(count).value() - items < tape.get(count).least()) {
      return false;
    }
    long[] fewer = tape.values();
    fewer[count] -= items;
    if (tape.adopts(without(fewer, at, items * width))) return true;
    if (removeFromEachList(fewer, count, items, at, width)) return true;
    return items == 1
        && (removeOtherWidth(fewer, at, width)
            || joinEarlierList(fewer, count, at)
            || removeAndRenumber(fewer, count, at, width));
  }

  /** Lists of the same length, one after the other, lose an item each. The count may start at 1. */
  private boolean removeFromEachList(long[] fewer, int count, int items, int at, int lists) {
    for (int from = 0; from < 2 && lists > 1 && lists < REACH; from++) {
      long[] each = fewer;
      for (int list = 0; list < lists; list++) {
        each = without(each, (int) (at + list * (fewer[count] + from)), items);
      }
      if (tape.adopts(each)) return true;
    }
    return false;
  }

  /** The item may take more or fewer choices than the others do. */
  private boolean removeOtherWidth(long[] fewer, int at, int width) {
    for (int other = 1; other <= REACH; other++) {
      if (other != width && tape.adopts(without(fewer, at, other))) return true;
    }
    return false;
  }

  /** The item may be a list itself, whose own items can join those of an earlier one. */
  private boolean joinEarlierList(long[] fewer, int count, int at) {
    for (int earlier = at - 1; earlier > count && earlier >= at - REACH * REACH; earlier--) {
      long[] joined = without(fewer, at, 1);
      joined[earlier] += fewer[at];
      if (tape.get(earlier).most() == tape.get(at).most() && tape.adopts(joined)) return true;
    }
    return false;
  }

  /** The other items may be indices of the list. */
  private boolean removeAndRenumber(long[] fewer, int count, int at, int width) {
    long[] renumbered = without(fewer, at, width);
    for (int i = count + 1; i < renumbered.length; i++) {
      if (renumbered[i] > 0 && renumbered[i] >= (at - count - 1) / width) renumbered[i]--;
    }
    return tape.adopts(renumbered);
  }

  /** For what has no count, such as a subtree. */
  boolean removeBlocks() {
    boolean any = false;
    for (int size = tape.length() / 2;
        size > 0;
        size = Math.min(size - 1, Math.max(REACH, size / 2))) {
      for (int at = 1; at < tape.length() && !shrinker.isOver(); at += size > REACH ? size : 1) {
        while (at < tape.length() && tape.adopts(without(tape.values(), at, size))) any = true;
        long[] plain = tape.values();
        for (int i = at; i < Math.min(at + size, plain.length); i++) plain[i] = 0;
        any |= tape.adopts(plain);
      }
    }
    return any;
  }

  boolean simplifyEach() {
    boolean any = false;
    for (int i = 0; i < tape.length() && !shrinker.isOver(); i++) any |= simplify(i);
    return any;
  }

  boolean simplifyEquals() {
    boolean any = false;
    for (int i = 1; i < tape.length() && !shrinker.isOver(); i++) {
      long value = tape.get(i).value();
      int[] equal =
          IntStream.range(1, tape.length()).filter(j -> tape.get(j).value() == value).toArray();
      if (equal.length > 1 && equal[0] == i) any |= simplify(equal);
    }
    return any;
  }

  /** Moves these choices together: at one go if that works, and else by ever smaller steps. */
  private boolean simplify(int... indices) {
    Choices.Choice first = tape.get(indices[0]);
    long middle = Choices.middle(first.least(), first.most());
    boolean any = false;
    for (long target :
        new long[] {0, middle, 1, middle + 1, -first.value(), 2 * middle - first.value()}) {
      long[] values = tape.values();
      for (int index : indices) {
        if (index < values.length) values[index] = target;
      }
      any |= tape.adopts(values);
    }
    return slide(indices, 1) || any;
  }

  /** Two choices may have to keep their difference, or their sum, or change places. */
  boolean simplifyPairs() {
    boolean any = false;
    for (int i = 1; i < tape.length() && !shrinker.isOver(); i++) {
      for (int j = i + 1; j < Math.min(tape.length(), i + REACH); j++) {
        long[] swapped = tape.values();
        swapped[i] = swapped[j];
        swapped[j] = tape.get(i).value();
        long[] joined = tape.values();
        joined[i] += joined[j];
        any |= tape.adopts(without(joined, j, 1)) || tape.adopts(swapped);
        any |= slide(new int[] {i, j}, 1) | slide(new int[] {i, j}, -1);
      }
    }
    return any;
  }

  /** Moves the first choice either way, and the others by the same step times the sign. */
  private boolean slide(int[] indices, int sign) {
    if (indices[0] >= tape.length()) return false;
    boolean any = false;
    long span = tape.get(indices[0]).most() - tape.get(indices[0]).least();
    for (long step = Long.highestOneBit(span < 0 ? Long.MAX_VALUE : span); step > 0; step /= 2) {
      for (int times = 0;
          times < 2 && (move(indices, -step, sign) || move(indices, step, sign));
          times++) {
        any = true;
      }
    }
    return any;
  }

  private boolean move(int[] indices, long step, int sign) {
    long[] values = tape.values();
    for (int index : indices) {
      if (index < values.length) values[index] += index == indices[0] ? step : sign * step;
    }
    return tape.adopts(values);
  }

  static long[] without(long[] values, int at, int count) {
    if (at < 0 || at >= values.length) return values.clone();
    int end = (int) Math.min(values.length, (long) at + count);
    long[] rest = Arrays.copyOf(values, values.length - (end - at));
    System.arraycopy(values, end, rest, at, values.length - end);
    return rest;
  }
}
