package kit.hunt.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import kit.base.BadInput;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Work;
import kit.input.choice.Choices;
import kit.input.choice.Choices.Choice;
import kit.input.choice.EchoDice;

/** Inputs of the pool, each with its choices changed a little. */
final class Variations {
  private static final int MAX_UNFIT = 200;
  private static final int MAX_BLOCK = 6;

  /** So many variations are made of one input in a row. */
  private static final int BROOD = 4;

  private final Pool pool;
  private final SplittableRandom random;
  private final Work work;
  private RandomInput parent;
  private List<Choice> model;
  private int left;

  Variations(Pool pool, long seed, Work work) {
    this.pool = pool;
    this.work = work;
    random = new SplittableRandom(seed);
  }

  Optional<Input> next() {
    for (int unfit = 0; unfit < MAX_UNFIT; unfit++) {
      if (left-- <= 0 && !takeParent()) continue;
      List<Choice> choices = new ArrayList<>(model);
      int size = parent.size();
      for (int edits = 1 << random.nextInt(3); edits > 0 && !choices.isEmpty(); edits--) {
        size += edit(choices);
      }
      long seed = random.nextLong();
      try {
        return Optional.of(
            RandomInput.make(
                parent.recipe(),
                at -> new EchoDice(seed, EchoDice.Echo.SAME, choices, at),
                Math.min(size, Draws.MAX_SIZE),
                work));
      } catch (Choices.Unfit | BadInput e) {
        continue; // a generator need not bear choices that it would never get by chance
      }
    }
    return Optional.empty();
  }

  private boolean takeParent() {
    parent = pool.pick(random).orElse(null);
    model = parent == null ? List.of() : parent.choices().orElse(List.of());
    left = model.isEmpty() ? 0 : BROOD - 1;
    work.made(model.size(), 0);
    return !model.isEmpty();
  }

  /** Returns by how much the input may grow. */
  private int edit(List<Choice> choices) {
    int at = random.nextInt(choices.size());
    Choice choice = choices.get(at);
    List<Choice> block =
        choices.subList(at, Math.min(choices.size(), at + 1 + random.nextInt(MAX_BLOCK)));
    switch (random.nextInt(8)) {
      case 0, 1 -> choices.set(at, choice.with(choice.value() + random.nextInt(-2, 3)));
      case 2 -> choices.set(at, choice.with(choices.get(random.nextInt(choices.size())).value()));
      case 3 ->
          choices.set(
              at, choice.with(choice.subject() < 0 ? choice.value() / 2 : anywhere(choice)));
      case 4 -> choices.addAll(random.nextInt(choices.size()), List.copyOf(block));
      case 5 -> block.clear();
      default -> {
        return lengthen(choices);
      }
    }
    return 0;
  }

  private long anywhere(Choice choice) {
    return switch (random.nextInt(4)) {
      case 0 -> choice.least();
      case 1 -> choice.most();
      case 2 -> (long) (choice.value() * Math.pow(4, random.nextDouble(-1, 1)));
      default ->
          (long)
              (choice.least()
                  + random.nextDouble() * ((double) choice.most() - choice.least() + 1));
    };
  }

  /** A generator does not tell which of its choices are lengths, but the first mostly is. */
  private int lengthen(List<Choice> choices) {
    int[] lengths =
        IntStream.range(0, choices.size()).filter(i -> choices.get(i).subject() < 0).toArray();
    int at = lengths.length == 0 ? 0 : lengths[random.nextInt(lengths.length)];
    Choice length = choices.get(at);
    int more = 1 + random.nextInt(1 + (int) Choices.clamp(length.value(), 0, Draws.MAX_SIZE) / 4);
    choices.set(at, length.with(length.value() + more));
    return more;
  }
}
