package kit.problem.leetcode.convention;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.literal.LiteralReader;

/**
 * The arguments of one call.
 *
 * @param names one for each value; empty where it has none
 * @param number its place in its input, from 0
 * @param line where it starts there
 */
public record Case(List<String> names, List<Literal> values, int number, int line) {
  /**
   * All cases of an input. With names a case ends where one comes again; without, the API knows.
   */
  public static List<Case> all(Data input, Api api) {
    List<LiteralReader.Named> read = new LiteralReader(input).arguments();
    List<Literal> values = read.stream().map(LiteralReader.Named::value).toList();
    List<String> names = read.stream().map(LiteralReader.Named::name).toList();
    List<Case> cases = new ArrayList<>();
    for (int start = 0, end; start < read.size() || cases.isEmpty(); start = end) {
      if (start < read.size() && !names.get(start).isEmpty()) {
        end = start + 1;
        while (end < read.size() && !names.get(end).equals(names.get(start))) end++;
      } else {
        end = start + api.arity(values.subList(start, values.size()));
      }
      if (end > read.size() || end == start) {
        throw new BadInput(
            input.name(),
            "found " + read.size() + " values, expected " + (end - start) + " a case");
      }
      cases.add(
          new Case(
              names.subList(start, end),
              values.subList(start, end),
              cases.size(),
              read.get(start).line()));
    }
    return cases;
  }

  /** The inverse of {@link #request}. */
  public static Case of(String request) {
    List<String> names = new ArrayList<>();
    List<Literal> values = new ArrayList<>();
    for (int start = 1, end; start < request.length(); start = end + 1) {
      int equals = request.indexOf('=', start);
      end = request.indexOf('\n', equals);
      names.add(request.substring(start, equals));
      values.add(new Literal(request, equals + 1, end));
    }
    return new Case(names, values, 0, 0);
  }

  /** For the driver: one of its orders, then a value a line. */
  public byte[] request(char order) {
    StringBuilder request = new StringBuilder().append(order);
    for (int i = 0; i < values.size(); i++) {
      request.append(names.get(i)).append('=').append(values.get(i)).append('\n');
    }
    return request.toString().getBytes(UTF_8);
  }

  /** With more values, which have no names. */
  public Case and(List<Literal> more) {
    List<Literal> all = Stream.concat(values.stream(), more.stream()).toList();
    return new Case(Collections.nCopies(all.size(), ""), all, number, line);
  }

  public String show() {
    return Text.show(
        IntStream.range(0, values.size())
            .mapToObj(i -> label(i) + values.get(i).show())
            .collect(joining(names.get(0).isEmpty() ? " " : ", ")));
  }

  /** A value a line, as an input has it. */
  public String text() {
    return IntStream.range(0, values.size())
        .mapToObj(i -> label(i) + values.get(i) + "\n")
        .collect(joining());
  }

  private String label(int index) {
    return names.get(index).isEmpty() ? "" : names.get(index) + " = ";
  }
}
