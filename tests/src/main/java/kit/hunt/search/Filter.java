package kit.hunt.search;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import kit.base.Data;
import kit.hunt.shrink.Input;

/** Someone's word on which inputs are legal. One that takes a process an input is asked less. */
public final class Filter {
  /** So many inputs are checked whatever that costs, to see whether the hunt makes legal ones. */
  private static final int FIRST = 20;

  private final String name;
  private final boolean quick;
  private final Function<List<Data>, List<Boolean>> test;
  private long seen;
  private long rejected;

  /** The test answers each of the inputs. */
  public Filter(String name, boolean quick, Function<List<Data>, List<Boolean>> test) {
    this.name = name;
    this.quick = quick;
    this.test = test;
  }

  /** Whether it is asked before an input is run, and not only once that has failed. */
  boolean isEager() {
    return quick || seen < FIRST;
  }

  public boolean accepts(Data input) {
    return test.apply(List.of(input)).get(0);
  }

  List<Input> legal(List<Input> inputs) {
    if (inputs.isEmpty()) return inputs;
    Iterator<Boolean> answers =
        test.apply(inputs.stream().map(input -> Data.of(input.text())).toList()).iterator();
    List<Input> legal = new ArrayList<>();
    for (Input input : inputs) {
      if (answers.next()) legal.add(input);
    }
    seen += inputs.size();
    rejected += inputs.size() - legal.size();
    return legal;
  }

  String note() {
    return "%s rejected %,d of %,d inputs%s."
        .formatted(
            name, rejected, seen, quick ? "" : ": it saw the first few, and each that failed");
  }
}
