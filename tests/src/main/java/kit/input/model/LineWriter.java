package kit.input.model;

import java.math.BigDecimal;
import java.util.List;
import kit.input.choice.Choices;
import kit.input.model.Node.Line;
import kit.input.model.Node.OneOf;
import kit.input.model.Node.Repeat;
import kit.input.model.Node.Value;
import kit.input.model.Node.Word;

/** Writes the values of an input as a program reads them. */
final class LineWriter {
  private final Values values;
  private final StringBuilder text = new StringBuilder();
  private boolean midLine;

  /** Where the last blank line that ended a repeat ends. */
  private int endOfRepeat = -1;

  LineWriter(Values values) {
    this.values = values;
  }

  String write(Layout layout) {
    write(layout.nodes(), Values.TOP, true);
    if (text.length() == endOfRepeat) {
      text.setLength(endOfRepeat - 1);
    } // the end of the file does as well
    return text.toString();
  }

  private void write(List<Node> nodes, int[] at, boolean lastRound) {
    for (Node node : nodes) {
      if (node instanceof Value value) {
        word(show(value.variable(), at));
      } else if (node instanceof Word word) {
        word(word.text());
      } else if (node instanceof Repeat repeat) {
        write(repeat, at);
      } else if (node instanceof OneOf choice) {
        write(List.of(choice.parts().get(values.get(choice.form(), at).intValue())), at, lastRound);
      } else if (node instanceof Line || !lastRound) {
        write(node.parts(), at, lastRound);
        text.append('\n');
        midLine = false;
      }
    }
  }

  private void write(Repeat repeat, int[] at) {
    int length = values.length(repeat.axis(), at);
    if (repeat.axis().style().isText() || repeat.axis().style() == Axis.Style.GLUED) {
      Variable item = ((Value) repeat.parts().get(0)).variable();
      word("");
      for (int i = 0; i < length; i++) text.append(show(item, Values.below(at, i)));
      return;
    }
    for (int i = 0; i < length; i++) {
      int start = text.length();
      write(repeat.parts(), Values.below(at, i), i == length - 1);
      if (looksLikeTheEnd(repeat, start)) throw new Choices.Unfit();
    }
    if (repeat.end() == Node.End.MARK || repeat.end() == Node.End.BLANK_LINE) {
      text.append(repeat.mark()).append('\n');
    }
    if (repeat.end() == Node.End.BLANK_LINE) endOfRepeat = text.length();
  }

  /** A program may stop at a line that only starts with the mark. */
  private boolean looksLikeTheEnd(Repeat repeat, int start) {
    if (repeat.end() != Node.End.MARK && repeat.end() != Node.End.BLANK_LINE
        || start == text.length()) {
      return false;
    }
    String line = text.substring(start, text.indexOf("\n", start)).strip();
    return (line + " ").startsWith(repeat.mark() + " ");
  }

  private String show(Variable variable, int[] at) {
    BigDecimal value = values.get(variable, at);
    return variable.type() == Variable.Type.CHARACTER
        ? Character.toString(value.intValue())
        : value.toPlainString();
  }

  private void word(String word) {
    text.append(midLine ? " " : "").append(word);
    midLine = true;
  }
}
