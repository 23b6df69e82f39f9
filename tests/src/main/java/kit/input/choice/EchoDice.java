package kit.input.choice;

import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kit.input.choice.Choices.Choice;

/**
 * Dice that repeat the choices of another input, its model. Each variable takes its own, so a list
 * that grows leaves the others as they were.
 */
public final class EchoDice extends Dice {
  /** All but the first stretch the model: they make its lists as long as they may be. */
  public enum Echo {
    /** The same choices. Where they run out, chance takes over. */
    SAME,
    /** Each item is repeated. */
    EACH,
    /** The whole list is. */
    WHOLE,
    /** Only its middle item is, so its ends stay as they are. */
    MIDDLE
  }

  private final Echo echo;
  private final List<Choice> model;
  private final Map<Long, List<Choice>> bySubject = new HashMap<>();
  private final Map<Long, Integer> taken = new HashMap<>();

  public EchoDice(long seed, Echo echo, List<Choice> model, int size) {
    super(seed, echo == Echo.SAME ? Mood.values()[(int) (seed & 3)] : Mood.PLAIN, size);
    this.echo = echo;
    this.model = model;
    for (Choice choice : model) {
      long subject =
          choice.subject() == 0 && echo != Echo.SAME
              ? rangeOf(choice.least(), choice.most())
              : choice.subject();
      bySubject.computeIfAbsent(subject, any -> new ArrayList<>()).add(choice);
    }
  }

  /** Stands for the subject of a generator's choice. */
  private static long rangeOf(long least, long most) {
    return 31 * least + most;
  }

  @Override
  public boolean isFair() {
    return false;
  }

  @Override
  long untold(long least, long most) {
    long drawn = super.untold(least, most);
    if (echo == Echo.SAME) return next(0, least, most, drawn);
    long subject = rangeOf(least, most);
    int turn = taken.merge(subject, 1, Integer::sum) - 1;
    // A generator that draws until values differ would never end.
    return turn > 2L * size
        ? drawn
        : stretched(subject, new ItemIndex(turn % size, size, -1), least, most, drawn);
  }

  @Override
  long value(ItemIndex at, long least, long most, boolean number) {
    long drawn = super.value(at, least, most, number);
    if (echo == Echo.SAME) return next(at.subject(), least, most, drawn);
    return at.isAny() ? drawn : stretched(at.subject(), at, least, most, drawn);
  }

  @Override
  long kind(ItemIndex at, int kinds) {
    long drawn = super.kind(at, kinds);
    return echo == Echo.SAME
        ? next(at.subject(), 0, kinds - 1, drawn)
        : stretched(at.subject(), at, 0, kinds - 1, drawn);
  }

  @Override
  long count(ItemIndex at, long least, long most, long room) {
    long drawn = super.count(at, least, most, room);
    return echo == Echo.SAME
        ? next(-at.subject(), least, Math.min(most, least + size), drawn)
        : drawn;
  }

  @Override
  long cases(ItemIndex at, long least, long most) {
    long drawn = super.cases(at, least, most);
    return echo == Echo.SAME
        ? next(-at.subject(), least, Math.min(most, least + SMALL), drawn)
        : drawn;
  }

  private long next(long subject, long least, long most, long otherwise) {
    List<Choice> own = bySubject.getOrDefault(subject, List.of());
    int turn = taken.merge(subject, 1, Integer::sum) - 1;
    return turn < own.size() ? Choices.clamp(own.get(turn).value(), least, most) : otherwise;
  }

  private long stretched(long subject, ItemIndex at, long least, long most, long otherwise) {
    List<Choice> own = bySubject.get(subject);
    if (own == null) return otherwise;
    int count = own.size();
    long index =
        switch (echo) {
          case EACH -> at.index() * count / at.length();
          case MIDDLE ->
              Math.max(Math.min(at.index(), count / 2), at.index() - at.length() + count);
          default -> at.index();
        };
    Choice like = own.get((int) (index % count));
    if (like.least() == least && like.most() == most) return like.value();
    // The range has grown with the input, and the value keeps its place in it.
    double share = ((double) like.value() - like.least()) / ((double) like.most() - like.least());
    return Double.isNaN(share) ? otherwise : Trend.part(share, least, most);
  }

  @Override
  void write(DataOutput out) throws IOException {
    super.write(out);
    out.writeByte(echo.ordinal());
    Choices.writeChoices(model, out);
  }
}
