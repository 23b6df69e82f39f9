package kit.input.constraint;

import java.text.Normalizer;
import java.util.Iterator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.base.Patterns;

/**
 * Turns TeX, and what people type in its place, into plain signs. Each index ends up as in a_{i}.
 */
public final class Tex {
  private static final String DOTS = "...";

  /** A character in quotes, which stays as it is. */
  private static final Pattern QUOTED = Pattern.compile("(?<!\\d)('.'|\"[^\\w\\s]\")");

  /** Each is an expression and what to put for it, in this order. */
  private static final String[][] STEPS = {
    {"\\\\[()\\[\\]]|\\$|\\\\(left|right|displaystyle|rm|it|[bB]ig[lr]?)\\b", ""},
    {"\\\\vdots|[\u22EE\uFF1A]", ":"},
    {" *_ *", "_"},
    {"\\\\lfloor", "floor("},
    {"\\\\lbrace", "\\\\{"},
    {"\\\\rbrace", "\\\\}"},
    {"\\\\b?mod\\b", " mod "},
    {"\\\\rfloor", ")"},
    {"\\\\[lc]?dots(?:[bc]\\b)?|[\u22EF\u2025]|[\u00B7\u30FB]{3}", DOTS},
    {"\\.{3,}|(?<=[\\w},<] ?)\\.\\.(?= ?[\\w,<])", DOTS},
    {"\\\\hspace\\{[^}]*}|\\\\q?quad|\\\\[ ,;:!\\\\]|[~\u3000]", " "},
    {"\\\\(?:math|text|operator)[a-z]* ?\\{([^{}]*)}", "$1"},
    {"(?<![\\w^_{}\\\\])\\{([A-Za-z]+ ?)}|(?<![\\w^_{}\\\\])\\{ ([A-Za-z]+)}", "$1$2"},
    {"\\\\leq(q|slant)?|\\\\le(?![a-z]{2})|\u2266|\u2A7D|=<", "<="},
    {"\\\\geq(q|slant)?|\\\\ge(?![a-z]{2})|\u2267", ">="},
    {"\\\\neq?|\\\\not ?=", "!="},
    {"\\\\lt|\uFF1C", "<"},
    {"\\\\gt", ">"},
    {"\\\\times|\\\\cdot|[\u00B7\u22C5]", "*"},
    {"\\*\\*", "^"},
    {"\u2223|\\\\[lr]?vert|\\\\mid", "|"},
    {"\\\\in\\b|\u2208", " is in "},
    {
      "(?:\\\\sum|[\u03A3\u2211])(?:\\\\limits)?_\\{([a-z]) ?= ?(\\d)}\\^(?:\\{([^{}]*)}|(\\w))"
          + " *(\\|?[A-Za-z]+)_(?:\\1|\\{\\1})(\\|?)(?= *[<>=])",
      "$5_{$2}$6 + ... + $5_{$3$4}$6"
    },
    {"(\\\\sum|[\u03A3\u2211])(?![_\\\\])", "sum of "},
    {"\\blen\\((\\w+)\\)", "|$1|"},
    {"(?<=\\d)['_](?=\\d{3}(?!\\d))", ""},
    {"(?<=\\d) ?x ?(?=10\\^)", "*"},
    {"\\\\(min|max)", "$1"},
    {"\\\\(implies|(Long)?[Rr]ightarrow)|\u21D2", " implies "},
    {"\\\\\\{([^\\\\]*)\\\\} *!= *\\\\\\{([^\\\\]*)\\\\}", "{$1} != {$2}"},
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

  /** With ASCII for the signs of print. */
  public static String ascii(String text) {
    String[] signs = {
      "\u2264", "<=", "\u2265", ">=", "\u2260", "!=", "\u00D7", "*", "\u2013", "-", "\u2212", "-",
      "\u2018", "'", "\u2019", "'", "\u201C", "\"", "\u201D", "\"", "\u2026", "...", "<sub>", "",
      "</sub>", "", "&le;", "<=", "&lt;", "<"
    };
    String plain = text;
    for (int i = 0; i < signs.length; i += 2) plain = plain.replace(signs[i], signs[i + 1]);
    return Patterns.of("[\u2070\u00B9\u00B2\u00B3\u2074-\u2079]+")
        .matcher(plain)
        .replaceAll(power -> "^" + Normalizer.normalize(power.group(), Normalizer.Form.NFKC));
  }

  public static String plain(String tex) {
    String text = ascii(tex);
    Iterator<MatchResult> quoted = QUOTED.matcher(text).results().toList().iterator();
    text = QUOTED.matcher(text.replace('\0', ' ')).replaceAll("\0");
    for (String[] step : STEPS) text = Patterns.of(step[0]).matcher(text).replaceAll(step[1]);
    return Patterns.of("_\\{[^{}\0]*}|\0")
        .matcher(text)
        .replaceAll(
            piece ->
                Matcher.quoteReplacement(
                    piece.group().equals("\0")
                        ? quoted.next().group()
                        : piece.group().replace(" ", "")))
        .strip();
  }
}
