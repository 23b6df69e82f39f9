package kit.input.model;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import kit.input.choice.Choices;
import kit.input.choice.ItemIndex;

/** Draws one value after another, each within the room that the others leave it. */
record ValuePicker(Rules rules, Values values, Bounds bounds, Choices choices) {
  static final int MAX_PROBES = 200;

  private static final Range LONGS = Variable.Type.LONG.range;

  /** Does nothing if the place has its value. Used is null if values may repeat. */
  void draw(Variable variable, int[] at, ItemIndex place, UsedValues used) {
    if (values.get(variable, at) != null) return;
    ItemIndex itemIndex = place.of(variable.number());
    Range range = bounds.range(variable, at);
    if (range.isEmpty()) throw new Choices.Unfit();
    List<BigDecimal> options = rules.options(variable, at);
    if (options != null) {
      pick(variable, at, options, range, itemIndex, used);
    } else {
      settle(
          variable,
          at,
          variable.decimals() > 0
              ? fraction(range, variable.decimals(), itemIndex)
              : whole(range, itemIndex),
          range,
          used);
    }
  }

  private void pick(
      Variable variable,
      int[] at,
      List<BigDecimal> options,
      Range range,
      ItemIndex itemIndex,
      UsedValues used) {
    int drawn = options.isEmpty() ? 0 : (int) choices.at(itemIndex).value(0, options.size() - 1);
    for (int i = 0; i < options.size(); i++) {
      BigDecimal option = options.get((drawn + i) % options.size());
      boolean free = used == null || used.next(option.longValue()) == option.longValue();
      if (free && range.contains(option) && bounds.takeFromRange(variable, at, option)) {
        if (used != null) used.add(option);
        return;
      }
    }
    throw new Choices.Unfit();
  }

  private BigDecimal whole(Range range, ItemIndex itemIndex) {
    if (LONGS.contains(range.least()) && LONGS.contains(range.most())) {
      return BigDecimal.valueOf(
          choices.at(itemIndex).value(range.least().longValue(), range.most().longValue()));
    }
    // Past a long, a number is drawn as a string of digits is.
    boolean negative =
        range.most().signum() <= 0
            || range.least().signum() < 0 && choices.at(itemIndex).value(-1, 0) < 0;
    BigDecimal far = negative ? range.least() : range.most();
    if (Range.isOpen(far)) throw new Choices.Unfit();
    int least = range.nearest(BigDecimal.ZERO).precision();
    long count =
        choices
            .at(itemIndex)
            .count(least, Math.max(least, far.precision()), Maker.MAX_ITEMS / itemIndex.length());
    StringBuilder digits = new StringBuilder(negative ? "-" : "");
    for (int i = 0; i < count; i++) digits.append(choices.at(itemIndex.item(i, count)).value(0, 9));
    return range.nearest(new BigDecimal(digits.toString()));
  }

  private BigDecimal fraction(Range range, int decimals, ItemIndex itemIndex) {
    BigDecimal whole =
        whole(
            new Range(
                range.least().setScale(0, RoundingMode.FLOOR),
                range.most().setScale(0, RoundingMode.FLOOR)),
            itemIndex);
    Range rest =
        range
            .apply(Operator.MINUS, Range.of(whole))
            .and(
                new Range(
                    BigDecimal.ZERO,
                    BigDecimal.ONE.subtract(BigDecimal.ONE.movePointLeft(decimals))));
    long units =
        choices
            .at(itemIndex.of(~itemIndex.variable()))
            .nextLong(
                rest.least().movePointRight(decimals).longValue(),
                rest.most().movePointRight(decimals).longValue() + 1);
    return whole.add(BigDecimal.valueOf(units, decimals));
  }

  /** A length, or a number that decides one. Each of the cases of an input is tried alone too. */
  int count(Range allowed, ItemIndex itemIndex, boolean cases) {
    Range range = allowed.and(Range.of(0, Integer.MAX_VALUE));
    if (range.isEmpty()) throw new Choices.Unfit();
    long least = range.least().longValue();
    long most = range.most().longValue();
    long drawn =
        least == most
            ? least
            : cases
                ? choices.at(itemIndex).cases(least, most)
                : choices.at(itemIndex).count(least, most, Maker.MAX_ITEMS / itemIndex.length());
    if (drawn * itemIndex.length() > 2L * Maker.MAX_ITEMS && least < most) {
      throw new Choices.Unfit();
    }
    return (int) drawn;
  }

  /** Takes the drawn number, or else one near it that is allowed and not used. */
  void settle(Variable variable, int[] at, BigDecimal drawn, Range range, UsedValues used) {
    // From the upper bound it goes down, so that a value which is meant to be large stays so.
    boolean down = used == null && drawn.compareTo(range.most()) == 0;
    BigDecimal step = BigDecimal.valueOf(down ? -1 : 1, variable.decimals());
    BigDecimal value = drawn;
    for (int probe = 1; probe <= MAX_PROBES; probe++) {
      if (used != null && LONGS.contains(range.least()) && LONGS.contains(range.most())) {
        long free = used.next(units(value), units(range.least()), units(range.most()));
        value = BigDecimal.valueOf(free, variable.decimals());
      }
      if (bounds.takeFromRange(variable, at, value)) {
        if (used != null) used.add(value);
        return;
      }
      // Where no neighbour will do, as under n * n <= 100, it tries nearer to 0.
      value =
          probe % (MAX_PROBES / 20) == 0 && probe > MAX_PROBES / 2
              ? range.nearest(
                  value.divide(BigDecimal.valueOf(4), variable.decimals(), RoundingMode.DOWN))
              : value.add(step);
      if (!range.contains(value)) value = down ? range.most() : range.least();
    }
    throw new Choices.Unfit();
  }

  private static long units(BigDecimal value) {
    return value.unscaledValue().longValue();
  }
}
