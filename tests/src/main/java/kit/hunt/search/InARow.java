package kit.hunt.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Shrinker;
import kit.input.choice.Extent;

/**
 * Several cases for a LeetCode file, which the judge calls one after another with its static fields
 * as they are.
 */
record InARow(List<RandomInput> inputs) implements Input {
  private List<String> parts() {
    return inputs.stream().map(Input::text).toList();
  }

  @Override
  public String text() {
    return String.join("", parts());
  }

  @Override
  public Extent extent() {
    Extent extent = new Extent();
    inputs.forEach(input -> extent.add(input.extent()));
    return extent;
  }

  /** First it leaves out cases, and then shrinks each of the others where it stands. */
  @Override
  public Optional<String> shrink(Shrinker shrinker) {
    for (int i = 0; i < inputs.size() && inputs.size() > 1; i++) {
      List<RandomInput> fewer = new ArrayList<>(inputs);
      fewer.remove(i);
      if (shrinker.adopts(new InARow(fewer))) return new InARow(fewer).shrink(shrinker);
    }
    List<String> parts = new ArrayList<>(parts());
    for (int i = 0; i < parts.size(); i++) {
      String before = String.join("", parts.subList(0, i));
      String after = String.join("", parts.subList(i + 1, parts.size()));
      inputs.get(i).between(before, after).shrink(shrinker);
      String all = shrinker.smallest().input().text();
      parts.set(i, all.substring(before.length(), all.length() - after.length()));
    }
    return Optional.empty();
  }
}
