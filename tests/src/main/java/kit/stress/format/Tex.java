package kit.stress.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.stress.describe.Description;

/**
 * Turns TeX, and what people type in its place, into plain signs. Each index ends up as in a_{i}.
 */
final class Tex {
  static final String DOTS = "...";

  /** A name, and perhaps its indices. */
  static final String VARIABLE = "([A-Za-z]+\\d*)(?:_\\{([^{}]*)})?";

  /** Each is an expression and what to put for it, in this order. */
  private static final String[][] STEPS = {
    {"\\\\[()\\[\\]]|\\$|\\\\(left|right|displaystyle|rm|it|[bB]ig[lr]?)\\b", ""},
    {"\\\\vdots|[\u22EE\uFF1A]", ":"},
    {"\\\\lfloor", "("},
    {"\\\\rfloor", ")"},
    {"\\\\[lc]?dots|[\u22EF\u2025]|[\u00B7\u30FB]{3}", DOTS},
    {"\\.{3,}|(?<=[\\w},<] ?)\\.\\.(?= ?[\\w,<])", DOTS},
    {"\\\\hspace\\{[^}]*}|\\\\q?quad|\\\\[ ,;:!\\\\]|[~\u3000]", " "},
    {"\\\\(?:math|text|operator)[a-z]* ?\\{([^{}]*)}", "$1"},
    {"\\\\leq(q|slant)?|\\\\le(?![a-z]{2})|\u2266|\u2A7D|=<", "<="},
    {"\\\\geq(q|slant)?|\\\\ge(?![a-z]{2})|\u2267", ">="},
    {"\\\\neq?|\\\\not ?=", "!="},
    {"\\\\lt|\uFF1C", "<"},
    {"\\\\gt", ">"},
    {"\\\\times|\\\\cdot|[\u00B7\u22C5]", "*"},
    {"\\*\\*", "^"},
    {"\u2223|\\\\[lr]?vert|\\\\mid", "|"},
    {"\\\\in\\b|\u2208", " is in "},
    {"(\\\\sum|[\u03A3\u2211])(_\\{i ?= ?1}\\^\\{?\\w}?)?", "sum of "},
    {"\\blen\\((\\w+)\\)", "|$1|"},
    {"(?<=\\d)['_](?=\\d{3}(?!\\d))", ""},
    {"(?<=\\d) ?x ?(?=10\\^)", "*"},
    {"\\\\(min|max)", "$1"},
    {"is in +\\\\\\{(.*?)\\\\}", "is in {$1}"},
    {"\\\\\\{", "("},
    {"\\\\}", ")"},
    {"\\\\([#%_&])", "$1"},
    {"\\{,}", ","},
    {"\\\\d?frac\\{([^{}]*)}\\{([^{}]*)}", "(($1)/($2))"},
    {"\\^\\{([^{}]*)}", "^($1)"},
    {"(\\d\\.\\d+) ?\\* ?10\\^(?:(\\d+)|\\((\\d+)\\))", "$1e$2$3"},
    {"_\\(([\\w+-]+)\\)", "_{$1}"},
    {"(?<=[A-Za-z])\\[(\\w[\\w+-]*)]\\[(\\w[\\w+-]*)]", "_{$1,$2}"},
    {"(?<=[A-Za-z])\\[(\\w[\\w+-]*)]", "_{$1}"},
    {"_(\\d+[A-Za-z](?![\\w])|\\d+|[A-Za-z][A-Za-z\\d](?!\\w)|[A-Za-z])", "_{$1}"},
    {"(_\\{[^{}]*)_\\{([^{}]*)}", "$1_$2"},
    {"[ \t]+", " "}
  };

  private Tex() {}

  static String plain(String tex) {
    String text = Description.plain(tex);
    for (String[] step : STEPS) text = text.replaceAll(step[0], step[1]);
    return Pattern.compile("_\\{[^{}]*}")
        .matcher(text)
        .replaceAll(index -> Matcher.quoteReplacement(index.group().replace(" ", "")))
        .strip();
  }
}
